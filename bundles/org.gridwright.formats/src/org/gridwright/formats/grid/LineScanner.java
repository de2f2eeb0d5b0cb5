package org.gridwright.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridwright.formats.grid.RowSplitter.SplitRows;
import org.gridwright.formats.text.LineRange;
import org.gridwright.model.Budget;

/**
 * Finds the boards of a text with one row per line, and separates them from headers and banners.
 */
final class LineScanner {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
  private static final Pattern NUMBER_LINE =
      Pattern.compile("\\s*+(?:\\d{1,6}+[\\s,;xX×]*+){1,6}+");
  private static final Pattern RULE = Pattern.compile("\\s*+(\\S)\\1{2,}+\\s*+");
  private static final Pattern CODE_BRACKET = Pattern.compile("[\\[\\]{}]");

  /** Matches the empty fields after a title, and Excel's declaration of the separator. */
  private static final Pattern TABLE_MARKUP = Pattern.compile("[,;\\t]{2,}+$|^sep=.$");

  private final List<String> lines;
  private final SymbolAlphabet alphabet;
  private final LineKind[] kinds;
  private final List<SymbolBoard> boards = new ArrayList<>();

  /** The index of the first line after the last board. */
  private int textStart;

  LineScanner(List<String> lines, SymbolAlphabet alphabet, Budget budget) {
    this.lines = lines;
    this.alphabet = alphabet;
    kinds = new LineKind[lines.size()];
    for (int i = 0; i < kinds.length; i++) {
      kinds[i] = LineKind.classify(lines.get(i));
      if (i % 4096 == 0) {
        budget.stopIfSpent();
      }
    }
    for (int i = 0; i < kinds.length; i++) {
      if (!kinds[i].isRow() && isRowByContext(i)) {
        kinds[i] = LineKind.PLAIN;
      } else if (kinds[i] == LineKind.TEXT || kinds[i] == LineKind.PLAIN) {
        kinds[i] = findTableKind(i);
      }
    }
    for (int from = 0; from < kinds.length; ) {
      int to = kinds[from].isRow() ? findBlockEnd(from) : from + 1;
      if (to - from >= SymbolBoard.MIN_SIDE_LENGTH) {
        budget.stopIfSpent();
        addBoard(from, to);
      }
      from = to;
    }
  }

  List<SymbolBoard> getBoards() {
    return boards;
  }

  List<String> getTrailingText() {
    return extractText(textStart, lines.size());
  }

  /**
   * Returns whether the line at {@code index} is a row of spaces, or a row whose letters happen to
   * form a word. Either is as long as both adjacent lines.
   */
  private boolean isRowByContext(int index) {
    if (index == 0 || index + 1 == kinds.length || kinds[index - 1] != LineKind.PLAIN) {
      return false;
    }
    String line = lines.get(index);
    String previous = lines.get(index - 1);
    return line.length() > 1
        && previous.length() == line.length()
        && lines.get(index + 1).length() == line.length()
        && (line.isBlank()
            || previous.indexOf(line.charAt(0)) >= 0
                && (Character.isLetter(line.charAt(0))
                    || !RULE.matcher(previous).matches()
                    || !previous.equals(lines.get(index + 1))));
  }

  /**
   * Returns the kind of an adjacent table row if the line at {@code index} is such a row with a few
   * invalid fields, so that they are reported instead of splitting the board. Otherwise returns its
   * own kind.
   */
  private LineKind findTableKind(int index) {
    for (int neighbor : new int[] {index - 1, index + 1}) {
      if (neighbor >= 0
          && neighbor < kinds.length
          && kinds[neighbor].isRow()
          && kinds[neighbor] != LineKind.PLAIN) {
        List<String> fields = kinds[neighbor].splitFields(lines.get(index));
        List<String> neighborFields = kinds[neighbor].splitFields(lines.get(neighbor));
        long sharedCount =
            fields.stream()
                .filter(field -> !field.isBlank())
                .filter(Set.copyOf(neighborFields)::contains)
                .count();
        long shortCount = fields.stream().filter(field -> field.strip().length() == 1).count();
        if (fields.size() == neighborFields.size()
            && !CODE_BRACKET.matcher(lines.get(index)).find()
            && 2 * Math.max(sharedCount, shortCount) > fields.size()) {
          return kinds[neighbor];
        }
      }
    }
    return kinds[index];
  }

  private int findRunEnd(int from, LineKind kind) {
    int to = from;
    while (to < kinds.length && kinds[to] == kind) {
      to++;
    }
    return to;
  }

  /** Returns the end of the rows that start at {@code from}, across empty lines inside a table. */
  private int findBlockEnd(int from) {
    LineKind kind = kinds[from];
    int runStart = from;
    int to = findRunEnd(from, kind);
    while (true) {
      int next = findRunEnd(to, LineKind.BLANK);
      int nextEnd = findRunEnd(next, kind);
      if (nextEnd == next || !isContinuation(from, runStart, to, next, nextEnd)) {
        return to;
      }
      runStart = next;
      to = nextEnd;
    }
  }

  /**
   * Returns whether two runs of equally long rows are one board: the rows are double-spaced, or the
   * empty line interrupts the outer wall of a table.
   */
  private boolean isContinuation(int from, int runStart, int to, int next, int nextEnd) {
    String topRow = lines.get(from);
    if (measureWidth(from) != measureWidth(next) || measureWidth(from) != measureWidth(to - 1)) {
      return false;
    }
    if (kinds[from] == LineKind.PLAIN
        && !RowSplitter.isSpaceSeparated(List.of(topRow, topRow, topRow))) {
      return to - runStart == 1 && nextEnd - next == 1;
    }
    if (Math.min(to - from, nextEnd - next) < SymbolBoard.MIN_SIDE_LENGTH) {
      return true;
    }
    List<String> rows =
        RowSplitter.splitRows(
                List.of(topRow, lines.get(to - 1), lines.get(next), lines.get(nextEnd - 1)),
                kinds[from],
                alphabet)
            .rows();
    if (rows.size() < 4) {
      return false;
    }
    char wall = SymbolHistogram.ofRows(rows.subList(0, 1)).findDominantCode();
    List<Boolean> isWallRow =
        rows.stream().map(row -> row.chars().filter(code -> code != wall).count() <= 1).toList();
    boolean hasSideWalls = rows.get(1).indexOf(wall) == 0 && rows.get(2).indexOf(wall) == 0;
    return isWallRow.get(0)
        && isWallRow.get(3)
        && hasSideWalls
        && !(isWallRow.get(1) && isWallRow.get(2));
  }

  /** Returns the number of characters of a plain line, or of delimiters of any other. */
  private long measureWidth(int index) {
    LineKind kind = kinds[index];
    return lines
        .get(index)
        .chars()
        .filter(symbol -> kind == LineKind.PLAIN || symbol == kind.getDelimiter())
        .count();
  }

  private void addBoard(int blockStart, int blockEnd) {
    LineKind kind = kinds[blockStart];
    int from = blockStart;
    int to = blockEnd;
    if (kind == LineKind.PLAIN) {
      LineRange range = Banners.trimRules(lines, new LineRange(from, to));
      from = range.from();
      to = range.to();
      if (range.isEmpty()) {
        return;
      }
      char dominantSymbol = SymbolHistogram.ofRows(lines.subList(from, to)).findDominantCode();
      while (to - from > 2 && isLabel(from, from + 1, dominantSymbol)) {
        from++;
      }
      while (to - from > 2 && isLabel(to - 1, to - 2, dominantSymbol)) {
        to--;
      }
    }
    SplitRows split =
        RowSplitter.splitRows(
            IntStream.range(from, to).filter(i -> kinds[i].isRow()).mapToObj(lines::get).toList(),
            kind,
            alphabet);
    List<String> rows = split.rows();
    while (split.layout() == SymbolBoard.Layout.STRUCTURED && hasNumericHeader(rows, from)) {
      rows = rows.subList(1, rows.size());
      from++;
    }
    rows = Rulers.removeRulers(rows, alphabet);
    if (isBoard(rows)) {
      int headerStart = findHeaderStart(from);
      boards.add(
          new SymbolBoard(
              from + 1,
              rows,
              split.layout(),
              extractText(textStart, headerStart),
              "",
              NUMBER
                  .matcher(String.join(" ", lines.subList(headerStart, from)))
                  .results()
                  .map(number -> Integer.valueOf(number.group()))
                  .toList(),
              Map.of()));
      textStart = to;
    }
  }

  /** Returns whether the outermost line of a block is a rule, a number or a short title. */
  private boolean isLabel(int index, int neighborIndex, char dominantSymbol) {
    String line = lines.get(index).stripTrailing();
    String neighbor = lines.get(neighborIndex).stripTrailing();
    if (lines.get(index).length() == lines.get(neighborIndex).length()) {
      return RULE.matcher(line).matches()
          && "=-~".contains(line.strip().substring(0, 1))
          && neighbor.indexOf(line.strip().charAt(0)) < 0;
    }
    return line.length() != neighbor.length()
        && line.indexOf(dominantSymbol) < 0
        && line.chars().noneMatch(symbol -> symbol != ' ' && neighbor.indexOf(symbol) >= 0);
  }

  /** Returns whether the first of {@code rows} is a few numbers above a wider rectangle. */
  private boolean hasNumericHeader(List<String> rows, int lineIndex) {
    return rows.size() > SymbolBoard.MIN_SIDE_LENGTH
        && 2 * rows.getFirst().length() <= rows.getLast().length()
        && NUMBER_LINE.matcher(lines.get(lineIndex)).matches();
  }

  /** Returns whether {@code rows} are large enough, and are not a banner of one repeated symbol. */
  static boolean isBoard(List<String> rows) {
    return rows.size() >= SymbolBoard.MIN_SIDE_LENGTH
        && rows.stream().anyMatch(row -> row.length() >= SymbolBoard.MIN_SIDE_LENGTH)
        && !rows.stream().allMatch(RULE.asMatchPredicate());
  }

  /** Returns the first of the numeric lines above {@code from}. A single number is a title. */
  private int findHeaderStart(int from) {
    int start = from;
    while (start > textStart && NUMBER_LINE.matcher(lines.get(start - 1)).matches()) {
      start--;
    }
    return start == from - 1 && NUMBER.matcher(lines.get(start).strip()).matches() ? from : start;
  }

  private List<String> extractText(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i ->
            kinds[i] == LineKind.BLANK ? "" : TABLE_MARKUP.matcher(lines.get(i)).replaceFirst(""))
        .toList();
  }
}
