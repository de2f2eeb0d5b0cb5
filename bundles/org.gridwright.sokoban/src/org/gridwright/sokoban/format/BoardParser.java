package org.gridwright.sokoban.format;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridwright.formats.text.RowRefusal;
import org.gridwright.model.Area;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.SizeLimits;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;

/**
 * Parses the lines of one board into a grid. Throws a {@link Refusal} for invalid or ambiguous
 * input.
 */
final class BoardParser {
  private static final int MAX_EXPANDED_LENGTH =
      SizeLimits.MAX_SIDE_LENGTH * (SizeLimits.MAX_SIDE_LENGTH + 1);
  private static final int[] TAB_WIDTHS = {8, 4};
  private static final Pattern ROW_NUMBER = Pattern.compile("\\s*(\\d{1,4})(?: ?\\|| )");
  private static final Pattern AMBIGUOUS_COUNT = Pattern.compile("\\d |(?<!\\d)1(?!\\d)");

  private BoardParser() {}

  /** Parses {@code lines}, which may be run-length encoded, numbered or indented with tabs. */
  static Grid parse(List<String> lines) {
    SizeLimits.checkRowCount(lines.size());
    List<String> rows = new ArrayList<>(lines);
    SymbolCounts symbols = new SymbolCounts();
    rows.forEach(symbols::add);
    if (symbols.hasUnknownSymbol()) {
      rows = stripRowNumbers(rows);
      for (int y = 0; y < rows.size(); y++) {
        checkSymbols(rows.get(y), y);
      }
    }
    if (!symbols.isPlain()) {
      rows = expandRuns(stripRowNumbers(rows));
    }
    Grid grid = symbols.containsAny("\t") ? parseRowsWithTabs(rows) : parsePlainRows(rows, 0);
    if (symbols.containsAny("PB") && grid.findCells("$").size() != grid.findCells(".+").size()) {
      throw new Refusal(
          localize(
              "With P as the player on a goal and B as a box on a goal, boxes and goals do not match,"
                  + " so the symbols seem to mean something else here. {0}",
              XsbAlphabet.LEGEND));
    }
    return grid;
  }

  /** Parses {@code rows} with one character per cell into a grid at least {@code minWidth} wide. */
  static Grid parsePlainRows(List<String> rows, int minWidth) {
    int width = minWidth;
    for (String row : rows) {
      int end = row.length();
      while (end > width && XsbAlphabet.isFloor(row.charAt(end - 1))) {
        end--;
      }
      width = Math.max(width, end);
    }
    SizeLimits.checkSize(width, rows.size());
    byte[] cells = new byte[width * rows.size()];
    Arrays.fill(cells, (byte) ' ');
    for (int y = 0; y < rows.size(); y++) {
      parseRow(rows.get(y), y, width, cells);
    }
    return Grid.of(width, rows.size(), cells);
  }

  private static void parseRow(String row, int y, int width, byte[] cells) {
    char[] characters = row.toCharArray();
    int length = Math.min(width, characters.length);
    for (int x = 0; x < length; x++) {
      char symbol = XsbAlphabet.toCanonicalSymbol(characters[x]);
      if (symbol == XsbAlphabet.NONE || characters[x] == '\t') {
        throw createUnknownSymbolRefusal(row, x, y);
      }
      cells[y * width + x] = (byte) symbol;
    }
  }

  private static void checkSymbols(String row, int y) {
    for (int x = 0; x < row.length(); x++) {
      char c = row.charAt(x);
      if (XsbAlphabet.isUnknown(c)) {
        throw createUnknownSymbolRefusal(row, x, y);
      }
    }
  }

  private static RowRefusal createUnknownSymbolRefusal(String row, int x, int y) {
    int codePoint = row.codePointAt(x);
    String displayText =
        Character.isISOControl(codePoint) || Character.isSpaceChar(codePoint)
            ? "U+%04X".formatted(codePoint)
            : "'" + Character.toString(codePoint) + "'";
    return new RowRefusal(
        y,
        localize(
            "{0} in column {1} is not a cell symbol. {2}", displayText, x + 1, XsbAlphabet.LEGEND));
  }

  /**
   * Strips leading numbers that increase or decrease by 1 per row: they are row numbers, not run
   * lengths.
   */
  private static List<String> stripRowNumbers(List<String> rows) {
    List<String> strippedRows = new ArrayList<>(rows.size());
    int previousNumber = 0;
    for (String row : rows) {
      Matcher number = ROW_NUMBER.matcher(row);
      if (!number.lookingAt()
          || !strippedRows.isEmpty()
              && Math.abs(Integer.parseInt(number.group(1)) - previousNumber) != 1) {
        return rows;
      }
      previousNumber = Integer.parseInt(number.group(1));
      strippedRows.add(row.substring(number.end()).replaceFirst("\\|$", ""));
    }
    return strippedRows.size() > 2 ? strippedRows : rows;
  }

  private static List<String> expandRuns(List<String> lines) {
    boolean partlyPlain = lines.stream().anyMatch(line -> line.contains("####"));
    List<String> rows = new ArrayList<>();
    int remainingLength = MAX_EXPANDED_LENGTH;
    for (int y = 0; y < lines.size(); y++) {
      String line = lines.get(y);
      // Among plain rows, "1" or a digit before a space is a numbered box, not a count.
      Matcher ambiguousCount = AMBIGUOUS_COUNT.matcher(line);
      if (partlyPlain && line.indexOf('|') < 0 && ambiguousCount.find()) {
        throw createUnknownSymbolRefusal(line, ambiguousCount.start(), y);
      }
      try {
        String decoded =
            RunLengthDecoder.decode(
                line,
                remainingLength,
                limit -> localize("This expands to more than {0} cells", limit));
        remainingLength = Math.max(SizeLimits.MAX_SIDE_LENGTH, remainingLength - decoded.length());
        String joined =
            decoded.endsWith("|") ? decoded.substring(0, decoded.length() - 1) : decoded;
        SizeLimits.checkRowCount(rows.size() + 1 + joined.chars().filter(c -> c == '|').count());
        rows.addAll(List.of(joined.split("\\|", -1)));
      } catch (Refusal refusal) {
        throw new RowRefusal(y, refusal.getReason());
      }
    }
    return rows;
  }

  /**
   * Strips the leading tabs common to all rows, and expands the others with the first tab width
   * that closes the walls.
   */
  private static Grid parseRowsWithTabs(List<String> rows) {
    int indent =
        rows.stream()
            .mapToInt(row -> (int) row.chars().takeWhile(c -> c == '\t').count())
            .min()
            .orElse(0);
    List<String> unindentedRows = rows.stream().map(row -> row.substring(indent)).toList();
    if (unindentedRows.stream().noneMatch(row -> row.contains("\t"))) {
      return parsePlainRows(unindentedRows, 0);
    }
    for (int width : TAB_WIDTHS) {
      Grid grid =
          parsePlainRows(unindentedRows.stream().map(row -> expandTabs(row, width)).toList(), 0);
      if (isEnclosed(grid)) {
        return grid;
      }
    }
    throw new Refusal(
        localize("This board has tabs whose width is unclear: replace them with spaces"));
  }

  private static String expandTabs(String row, int tabWidth) {
    StringBuilder expandedRow = new StringBuilder();
    for (int i = 0; i < row.length(); i++) {
      if (row.charAt(i) == '\t') {
        expandedRow.append(" ".repeat(tabWidth - expandedRow.length() % tabWidth));
      } else {
        expandedRow.append(row.charAt(i));
      }
    }
    return expandedRow.toString();
  }

  private static boolean isEnclosed(Grid grid) {
    CellList players = grid.findCells(Symbols.PLAYERS);
    Area interiorBounds = SokobanGrids.findInterior(grid).getCells().getBounds();
    return !players.isEmpty()
        && interiorBounds.x() > 0
        && interiorBounds.y() > 0
        && interiorBounds.getRight() < grid.getWidth()
        && interiorBounds.getBottom() < grid.getHeight();
  }
}
