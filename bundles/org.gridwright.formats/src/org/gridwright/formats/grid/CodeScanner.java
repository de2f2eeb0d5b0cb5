package org.gridwright.formats.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridwright.formats.text.DetectionSample;
import org.gridwright.model.Budget;

/**
 * Finds the boards in source code or JSON: consecutive string literals, consecutive lists of
 * scalars, and multi-line strings. It relies only on the lexical syntax that most languages share.
 */
final class CodeScanner {
  /** The group {@code raw} is the content of a raw string of C++, Rust, C# or Lua. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "```++|//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|# [^\\n\"'#]*+(?=\\n)"
              + "|(?:\\bR\"\\(|\\br#\"|@\"(?=[^\"\\n]*+\\n)|\\[\\[(?=\\n[^\\[\\],]*+\\]\\]))(?<raw>[^\"\\])]*+)(?:\\)?\"|\\]\\])"
              + "|(?<triple>\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)''')"
              + "|(?<string>`[^`]*+`|\"(?:[^\"\\\\\\n]++|\\\\(?s:.))*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')"
              + "|(?<scalar>-?\\w[\\w.]*+)|(?<open>[\\[{(])|(?<close>[\\]})])");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|(?s:.))");
  private static final Pattern TITLE_KEY = Pattern.compile("(?i)name|title");
  private static final Pattern KEY_SUFFIX = Pattern.compile("\\s*+[:=]");
  private static final Pattern COORDINATE = Pattern.compile("\\d{1,6}(?:\\.0*)?");
  private static final int MAX_DEPTH = 200;
  private static final int MAX_SYMBOL_LENGTH = 16;

  /** The content of one pair of brackets. */
  private final class Scope {
    final int firstBoardIndex = boards.size();
    final Map<Integer, List<String>> scalarsByLine = new LinkedHashMap<>();
    final List<String> rows = new ArrayList<>();
    final List<String> boardKeys = new ArrayList<>();
    final Map<String, Integer> numbersByKey = new LinkedHashMap<>();
    boolean isScalarList = true;
    boolean hasQuotedRows;
    int firstRowLine;
    int lastRowLine;
    int keyLine;

    /** The key on the line of the opening bracket, if there is one. */
    String name = "";

    String key = "";
    String title = "";
  }

  private final SymbolAlphabet alphabet;
  private final Budget budget;
  private final List<SymbolBoard> boards = new ArrayList<>();
  private final Deque<Scope> scopes = new ArrayDeque<>();
  private int lineNumber = 1;

  CodeScanner(SymbolAlphabet alphabet, Budget budget) {
    this.alphabet = alphabet;
    this.budget = budget;
  }

  List<SymbolBoard> findBoards(String text) {
    scopes.push(new Scope());
    Matcher token = TOKEN.matcher(text);
    Matcher keySuffix = KEY_SUFFIX.matcher(text);
    int offset = 0;
    while (scopes.size() < MAX_DEPTH && token.find()) {
      for (; offset < token.start(); offset++) {
        lineNumber += text.charAt(offset) == '\n' ? 1 : 0;
      }
      if (token.start("open") >= 0) {
        budget.stopIfSpent();
        openScope();
      } else if (token.start("close") >= 0 && scopes.size() > 1) {
        closeScope();
      } else if (token.start("raw") >= 0) {
        addValue(token.group("raw"), true);
      } else if (token.start("triple") >= 0) {
        addValue(unescape(text.substring(token.start() + 3, token.end() - 3)), true);
      } else if (token.start("string") >= 0 || token.start("scalar") >= 0) {
        boolean isQuoted = token.start("string") >= 0;
        String value =
            isQuoted ? unescape(text.substring(token.start() + 1, token.end() - 1)) : token.group();
        if (keySuffix.region(token.end(), text.length()).lookingAt()) {
          scopes.element().key = value;
          scopes.element().keyLine = lineNumber;
          scopes.element().isScalarList = false;
        } else {
          addValue(value, isQuoted);
        }
      }
    }
    while (!scopes.isEmpty()) {
      flushRows(scopes.element());
      attachNumbers(scopes.pop());
    }
    return boards;
  }

  private static String unescape(String literal) {
    return ESCAPE
        .matcher(literal)
        .replaceAll(escape ->
            Matcher.quoteReplacement(
                switch (escape.group(1)) {
                  case "n" -> "\n";
                  case "t" -> "\t";
                  case "r", "\n" -> "";
                  case String code when code.length() > 1 ->
                      Character.toString(Integer.parseInt(code.substring(1), 16));
                  case String symbol -> symbol;
                }));
  }

  private void addValue(String value, boolean isQuoted) {
    Scope scope = scopes.element();
    scope.isScalarList &= value.length() <= MAX_SYMBOL_LENGTH;
    if (scope.isScalarList) {
      scope.scalarsByLine.computeIfAbsent(lineNumber, _ -> new ArrayList<>()).add(value);
    }
    if (scope.keyLine == lineNumber && COORDINATE.matcher(value).matches()) {
      scope.numbersByKey.putIfAbsent(scope.key, parseCoordinate(value));
    }
    if (!isQuoted) {
      return;
    }
    String row = value.endsWith("\n") ? value.substring(0, value.length() - 1) : value;
    if (TITLE_KEY.matcher(scope.key).matches()) {
      scope.title = value.strip().replaceAll("\\s+", " ");
      scope.key = "";
    } else if (row.indexOf('\n') >= 0) {
      flushRows(scope);
      addBoards(scope, value.lines().toList(), lineNumber);
    } else if (alphabet.encodeLine(row).length() >= SymbolBoard.MIN_SIDE_LENGTH
        && (!DetectionSample.hasWord(row)
            || !scope.rows.isEmpty() && scope.rows.getLast().length() == row.length())) {
      addRow(scope, row, true);
    } else {
      flushRows(scope);
    }
  }

  private void addRow(Scope scope, String row, boolean isQuoted) {
    if (scope.hasQuotedRows != isQuoted || isQuoted && lineNumber > scope.lastRowLine + 1) {
      flushRows(scope);
    }
    scope.firstRowLine = scope.rows.isEmpty() ? lineNumber : scope.firstRowLine;
    scope.lastRowLine = lineNumber;
    scope.hasQuotedRows = isQuoted;
    scope.rows.add(row);
  }

  private void openScope() {
    Scope parent = scopes.element();
    parent.isScalarList = false;
    scopes.push(new Scope());
    scopes.element().name = parent.keyLine == lineNumber ? parent.key : "";
  }

  /**
   * Passes a pair of numbers, with or without keys, to {@code parent} under the name of {@code
   * scope}.
   */
  private static void collectPair(Scope scope, Scope parent) {
    if (scope.name.isEmpty()) {
      return;
    }
    List<String> scalars =
        scope.scalarsByLine.values().stream().flatMap(List::stream).limit(3).toList();
    if (scope.numbersByKey.size() == 2) {
      scope.numbersByKey.forEach(
          (key, number) -> parent.numbersByKey.putIfAbsent(scope.name + "." + key, number));
    } else if (scope.isScalarList
        && scalars.size() == 2
        && scalars.stream().allMatch(COORDINATE.asMatchPredicate())) {
      for (int i = 0; i < scalars.size(); i++) {
        parent.numbersByKey.putIfAbsent(scope.name + "." + i, parseCoordinate(scalars.get(i)));
      }
    }
  }

  private static int parseCoordinate(String text) {
    return (int) Double.parseDouble(text);
  }

  /** Gives the numbers of {@code scope} to its only board, unless an inner scope gave it some. */
  private void attachNumbers(Scope scope) {
    if (boards.size() == scope.firstBoardIndex + 1 && boards.getLast().numbersByKey().isEmpty()) {
      boards.add(boards.removeLast().withNumbers(scope.numbersByKey));
    }
  }

  private void closeScope() {
    Scope scope = scopes.pop();
    Scope parent = scopes.element();
    collectPair(scope, parent);
    List<String> scalarRows =
        scope.scalarsByLine.values().stream().map(alphabet::encodeFields).toList();
    String scalars = String.join("", scalarRows);
    if (scope.isScalarList && scope.rows.size() == 1 && scalars.length() == 1
        || scope.rows.size() == 1 && scope.hasQuotedRows && scope.key.isEmpty()) {
      // A call with one argument, such as list("#####").
      addRow(parent, scope.rows.getFirst(), true);
      return;
    }
    flushRows(scope);
    if (boards.size() == scope.firstBoardIndex && scope.isScalarList) {
      if (LineScanner.isBoard(scalarRows) && RowSplitter.isRectangle(scalarRows)) {
        addBoard(scope, scalarRows, lineNumber - scalarRows.size());
      } else if (scalars.length() >= SymbolBoard.MIN_SIDE_LENGTH) {
        addRow(parent, scalars, false);
      }
    }
    attachNumbers(scope);
    int boardCount = boards.size() - scope.firstBoardIndex;
    boolean hasKeyPerBoard =
        boardCount > 1 && scope.boardKeys.stream().distinct().count() == boardCount;
    for (int i = 0; i < boardCount && (hasKeyPerBoard || boardCount == 1); i++) {
      SymbolBoard board = boards.get(scope.firstBoardIndex + i);
      if (board.title().isEmpty()) {
        boards.set(
            scope.firstBoardIndex + i,
            board.withText(List.of(), hasKeyPerBoard ? scope.boardKeys.get(i) : scope.title));
      }
    }
    if (boardCount == 1) {
      parent.boardKeys.add(parent.key);
    }
  }

  private void flushRows(Scope scope) {
    List<String> rows = List.copyOf(scope.rows);
    scope.rows.clear();
    if (rows.size() < SymbolBoard.MIN_SIDE_LENGTH) {
      return;
    }
    if (scope.hasQuotedRows) {
      addBoards(scope, rows, scope.firstRowLine);
    } else if (LineScanner.isBoard(rows) && hasRepeatedSymbols(rows)) {
      addBoard(scope, rows, scope.firstRowLine);
    }
  }

  /** Distinguishes a board from a table of measurements or from consecutive argument lists. */
  private static boolean hasRepeatedSymbols(List<String> rows) {
    return 2 * SymbolHistogram.ofRows(rows).listCodes().size() < String.join("", rows).length();
  }

  private void addBoards(Scope scope, List<String> lines, int firstLine) {
    for (SymbolBoard board : new LineScanner(lines, alphabet, budget).getBoards()) {
      addBoard(scope, board.rows(), firstLine + board.lineNumber() - 1);
    }
  }

  private void addBoard(Scope scope, List<String> rows, int firstLine) {
    boards.add(SymbolBoard.of(Math.max(1, firstLine), rows, SymbolBoard.Layout.STRUCTURED));
    scope.boardKeys.add(scope.key);
  }
}
