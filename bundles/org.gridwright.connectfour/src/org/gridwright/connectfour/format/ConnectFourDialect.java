package org.gridwright.connectfour.format;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.solver.BitboardLayout;
import org.gridwright.formats.text.Dialect;
import org.gridwright.formats.text.LineRange;
import org.gridwright.formats.text.RowRefusal;
import org.gridwright.model.Grid;
import org.gridwright.model.io.Confidence;

/** Parses the board rows of a text pack, ignoring case, spaces, tabs and vertical bars. */
public final class ConnectFourDialect implements Dialect {
  /**
   * Includes the symbols of other programs, so that such a row is rejected instead of parsed as a
   * note.
   */
  private static final String ROW_SYMBOLS = DiscGrids.SYMBOLS + "XO";

  private static final int MIN_ROW_LENGTH = 3;

  @Override
  public boolean isRow(String line) {
    String cells = normalizeRow(line);
    int maxInvalidCount = cells.length() > MIN_ROW_LENGTH ? 1 : 0;
    return cells.length() >= MIN_ROW_LENGTH
        && countInvalidSymbols(cells, ROW_SYMBOLS) <= maxInvalidCount;
  }

  /** Excludes a line such as "Try..." if it is isolated or adjacent to a board of another width. */
  @Override
  public LineRange findBoard(List<String> lines) {
    int width = normalizeRow(lines.get(lines.size() / 2)).length();
    int startIndex = isText(lines.getFirst(), width) ? 1 : 0;
    int endIndex = lines.size() - (isText(lines.getLast(), width) ? 1 : 0);
    return endIndex - startIndex < 2 ? new LineRange(0, 0) : new LineRange(startIndex, endIndex);
  }

  @Override
  public Grid parseGrid(List<String> rows) {
    List<String> normalizedRows = new ArrayList<>();
    for (String row : rows) {
      String cells = normalizeRow(row);
      for (int symbol : cells.codePoints().toArray()) {
        if (DiscGrids.SYMBOLS.indexOf(symbol) < 0) {
          throw new RowRefusal(
              normalizedRows.size(),
              localize(
                  "'{0}' is not a cell symbol: write . for empty, R for red, who moves first, and Y for yellow",
                  Character.toString(symbol)));
        }
      }
      if (!normalizedRows.isEmpty() && cells.length() != normalizedRows.getFirst().length()) {
        throw new RowRefusal(
            normalizedRows.size(),
            localize(
                "This row has {0} cells, but the board's first row has {1}",
                cells.length(), normalizedRows.getFirst().length()));
      }
      normalizedRows.add(cells);
    }
    return Grid.of(normalizedRows, DiscGrids.EMPTY);
  }

  @Override
  public int confidence(List<String> rows) {
    List<String> cells = rows.stream().map(ConnectFourDialect::normalizeRow).toList();
    int width = cells.isEmpty() ? 0 : cells.getFirst().length();
    boolean hasValidShape =
        BitboardLayout.isValidSize(width, cells.size())
            && cells.stream().allMatch(row -> row.length() == width);
    if (cells.stream().allMatch(row -> countInvalidSymbols(row, DiscGrids.SYMBOLS) == 0)) {
      return hasValidShape ? Confidence.COMPLETE : Confidence.GENERIC;
    }
    // Nonzero so that the invalid symbol is reported, but lower than for any game that accepts it.
    return hasValidShape && cells.getFirst().indexOf(DiscGrids.EMPTY) >= 0
        ? Confidence.DIAGNOSTIC
        : Confidence.NONE;
  }

  private static boolean isText(String line, int width) {
    String cells = normalizeRow(line);
    return cells.length() != width && countInvalidSymbols(cells, DiscGrids.SYMBOLS) > 0;
  }

  private static String normalizeRow(String line) {
    return line.replace(" ", "").replace("\t", "").replace("|", "").toUpperCase(Locale.ROOT);
  }

  private static long countInvalidSymbols(String cells, String validSymbols) {
    return cells.chars().filter(symbol -> validSymbols.indexOf(symbol) < 0).count();
  }

  @Override
  public String toSymbolRow(String row) {
    return normalizeRow(row);
  }
}
