package org.gridwright.formats.grid;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.AmbiguityRefusal;
import org.gridwright.model.Budget;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.FormatDetector;
import org.gridwright.model.io.Source;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymbolGridTest {
  private static final String MAZE = "#######|#S  # #|### # #|#   # #|# ### #|#    G#|#######";
  private static final String SOKOBAN = "#######|#     #|# $$. #|#@ *. #|#######";
  private static final String CONNECT_FOUR = ".......|.......|.......|.......|...Y...|..YRR..";

  /**
   * A row syntax: the text before the board, before, between and after cells, and after the board.
   */
  private record Syntax(
      String header, String prefix, String separator, String suffix, String footer) {
    String formatBoard(String board, UnaryOperator<String> toSymbol) {
      return Arrays.stream(board.split("\\|"))
          .map(row ->
              Arrays.stream(row.split(""))
                  .map(toSymbol)
                  .collect(Collectors.joining(separator, prefix, suffix)))
          .collect(Collectors.joining("", header, footer));
    }
  }

  private static final List<Syntax> CHARACTER_SYNTAXES =
      List.of(
          new Syntax("", "", "", "\n", ""),
          new Syntax("Level one\n\n", "", " ", "\r\n", "\nThe end.\n"),
          new Syntax("", "", ",", ",\n", ""),
          new Syntax("My board;;;;\n;;;;\n", "", ";", "\n", ";;;;\n"),
          new Syntax("sep=;\n", "", ";", "\n", ""),
          new Syntax("", "", "\t", "\n", ""),
          new Syntax("", "\"", "\",\"", "\"\n", ""),
          new Syntax("", "", ", ", "\n\n", ""),
          new Syntax("A,B,C,D,E,F,G\n", "", ",", "\n", ""),
          new Syntax("# Notes\n\nIt's small.\n\n~~~text\n", "", "", "\n", "~~~\n"),
          new Syntax("1. A list item\n\n   ```\n", "   ", "", "\n", "   ```\n"),
          new Syntax(
              "# don't edit\nLEVEL = [\n", "    '", "", "',\n", "]\nprint(len(LEVEL), 'rows')\n"),
          new Syntax("LEVEL = [\n", "    list(\"", "", "\"),  # a row\n", "]\n"),
          new Syntax("String level =\n", "    + \"", "", "\\n\"\n", ";\n"),
          new Syntax("level = \"\"\"\\\n", "", "", "\n", "\"\"\"\n"),
          new Syntax("auto level = R\"(", "", "", "\n", ")\";"),
          new Syntax("level = [[\n", "", "", "\n", "]]"),
          new Syntax("## Title\n\n", "    ", "", "\n", ""),
          new Syntax(("#".repeat(20) + "\n").repeat(3) + "\n", "", "", "\n", ""),
          new Syntax("#".repeat(20) + "\nTitle\n" + "#".repeat(20) + "\n", "", "", "\n", ""),
          new Syntax("# by me\n", "", "", "\n", ""),
          new Syntax("{\"name\": \"A\", \"map\": \"", "", "", "\\n", "\"}"),
          new Syntax("char map[7][7] = {\n", "  {'", "', '", "'},\n", "};\n"),
          new Syntax("{\"width\":7,\"grid\":[", "[\"", "\",\"", "\"],", "]}"));

  private static final List<Syntax> FIELD_SYNTAXES =
      List.of(
          new Syntax("", "", ",", "\n", ""),
          new Syntax("", "", " ", "\n", ""),
          new Syntax("", " ", "  ", "\n", ""),
          new Syntax(
              "int[][] board = {\n",
              "  {",
              ", ",
              "}, // row\n",
              "};\nint[][] steps = {{0, 1}, {1, 0}, {0, -1}};"),
          new Syntax("[", "[", " ", "]\n", "]"),
          new Syntax("const int board[] = { ", "", ",", ",\n", "};"),
          new Syntax("{\"board\": [\n", "[\n", ",\n", "\n],\n", "]}"));

  static Stream<Arguments> provideBoards() {
    return Stream.of(
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "#, ,S,G"),
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "1,0,2,3"),
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "0,1,S,E"),
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "X,.,A,B"),
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "⬛,⬜️,🐭,🧀"),
            combine(CHARACTER_SYNTAXES, MAZE, "# SG", "⬜,⬛,🟢,🔴"),
            combine(CHARACTER_SYNTAXES, SOKOBAN, "# $.@*", "#, ,$,.,@,*"),
            combine(CHARACTER_SYNTAXES, SOKOBAN, "# $.@*", "W,.,B,G,P,*"),
            combine(CHARACTER_SYNTAXES, SOKOBAN, "# $.@*", "🟫,⬜,📦,❌,😀,✅"),
            combine(CHARACTER_SYNTAXES, CONNECT_FOUR, ".RY", "⚪,🔴,🟡"),
            combine(FIELD_SYNTAXES, MAZE, "# SG", "1,0,2,3"),
            combine(FIELD_SYNTAXES, MAZE, "# SG", "1.0,0.0,2.0,3.0"),
            combine(FIELD_SYNTAXES, MAZE, "# SG", "-1,0,S,G"),
            combine(FIELD_SYNTAXES, MAZE, "# SG", "WALL,PATH,START,EXIT"),
            combine(FIELD_SYNTAXES, CONNECT_FOUR, ".RY", "0,1,2"))
        .flatMap(stream -> stream);
  }

  private static Stream<Arguments> combine(
      List<Syntax> syntaxes, String board, String ownSymbols, String foreignSymbols) {
    String[] symbols = foreignSymbols.split(",");
    return syntaxes.stream()
        .map(syntax ->
            arguments(
                syntax.formatBoard(board, symbol -> symbols[ownSymbols.indexOf(symbol)]), board));
  }

  @ParameterizedTest
  @MethodSource("provideBoards")
  void readsEverySyntaxWithEveryConvention(String text, String expectedRows) {
    assertEquals(List.of(expectedRows), formatBoards(TestPacks.readPack(text)), text);
  }

  private static List<String> formatBoards(Pack pack) {
    return pack.levels().stream().map(TestPacks::formatRows).toList();
  }

  private static Pack readWithLegend(String text, String legend) {
    return FormatDetector.readPack(
            FormatDetector.applyLegend(TestPacks.CATALOG.getReaders(), Legend.parse(legend)),
            Source.ofText("pack", text),
            Budget.createUnlimited())
        .orElseThrow()
        .pack();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          "#####/#o#*#/#...#/#####"     ~ '*=goal,o=start' ~ o=start       ~ "#####|#S#G#|#   #|#####"
          S011/0110/1100/100G           ~ '0=floor,1=wall' ~ 1=wall        ~ "S ##| ##|##|#  G"
          111111/142301/102301/111111   ~ '2=box,3=goal,4=player' ~ 2=box,3=goal,4=player,0=floor ~ "######|#@$. #|# $. #|######"
          """)
  void ambiguousSymbolsAreRefusedUntilALegendDecides(
      String lines, String expectedHint, String legend, String expectedRows) {
    String text = lines.replace('/', '\n');
    String reason =
        assertThrows(AmbiguityRefusal.class, () -> TestPacks.readPack(text)).getReason();
    assertTrue(reason.contains("--legend " + expectedHint), reason);
    assertEquals(List.of(expectedRows), formatBoards(readWithLegend(text, legend)));
  }

  @Test
  void textOfTwoGamesNamesBothFormats() {
    String reason = TestPacks.getRefusalReason((MAZE + "||" + CONNECT_FOUR).replace('|', '\n'));
    assertTrue(reason.contains("(--from maze)") && reason.contains("(--from c4)"), reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 cup of flour\n2 eggs\n3 spoons of sugar",
        "2024 revenue\n1999 costs",
        "1,Alice,34\n2,Bob,27\n3,Carol,45",
        "5.1,3.5,1.4\n4.9,3.0,1.4\n4.7,3.2,1.3\n4.6,3.1,1.5",
        "1,2,3,4\n5,6,7,8\n2,4,6,8\n1,3,5,7",
        "530070000\n600195000\n098000060\n800060003",
        "draw(a, b, c);\ndraw(a, b, a);\ndraw(a, a, c);"
      })
  void otherTextIsNotClaimed(String text) {
    assertThrows(Refusal.class, () -> TestPacks.readPack(text));
  }

  @Test
  void scatteredObstaclesInsideOpenBorderAreWalls() {
    assertEquals(
        List.of("| # #|| # #|"),
        formatBoards(TestPacks.readPack("0,0,0,0,0\n0,1,0,1,0\n0,0,0,0,0\n0,1,0,1,0\n0,0,0,0,0")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"N/A", "#DIV/0!", "see note"})
  void invalidFieldIsNamedInsteadOfSplittingTheBoard(String field) {
    String rows = "1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n";
    String reason = TestPacks.getRefusalReason(rows + "1,0," + field + ",0,1\n" + rows);
    assertTrue(reason.startsWith("pack:4: the meaning of the symbols '" + field + "'"), reason);
  }

  @Test
  void dataFrameRulersAreNotCells() {
    List<String> rows = List.of(MAZE.replace(" ", ".").split("\\|"));
    String text =
        IntStream.range(0, rows.size())
            .mapToObj(y -> y + "," + String.join(",", rows.get(y).split("")))
            .collect(Collectors.joining("\n", ",0,1,2,3,4,5,6\n", "\n"));
    assertEquals(List.of(MAZE), formatBoards(TestPacks.readPack(text)));
  }

  @Test
  void headerCoordinatesFollowTheOrderOfTheSize() {
    assertEquals(
        List.of("#####|#S  #|#  G#|#####"),
        formatBoards(TestPacks.readPack("4 5\n1 1\n2 3\n11111\n10001\n10001\n11111")));
  }

  private static final String MATRIX =
      "[[1,1,1,1,1,1],\n[1,0,0,0,0,1],\n[1,0,0,0,0,1],\n[1,1,1,1,1,1]]";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"maze\": %s, \"start\": [2, 1], \"end\": [1, 4]}",
        "{\"start\": [1, 2], \"goal\": [4, 1], \"grid\": %s}",
        "[{\"grid\": %s,\n\"start\": {\n\"y\": 2,\n\"x\": 1},\n\"exit\": {\"row\": 1, \"col\": 4}}]",
        "{\"grid\": %s, \"startX\": 1, \"startY\": 2, \"end_row\": 1, \"end_col\": 4}",
        "{\"grid\": %s, \"end\": [1.0, 4.0], \"start\": {\"x\": \"1\", \"y\": \"2\"}}",
        "maze = %s\nstart_pos = (3, 2)\ngoal_pos = (2, 5)\n"
      })
  void keysBesideAMatrixMarkTheEnds(String template) {
    assertEquals(
        List.of("######|#   G#|#S   #|######"),
        formatBoards(TestPacks.readPack(template.formatted(MATRIX))));
  }

  @Test
  void keysThatFitNoOrTwoPairsOfCellsAreRefused() {
    String template = "{\"maze\": " + MATRIX + ", \"start\": [1, 1], \"end\": %s}";
    String reason = TestPacks.getRefusalReason(template.formatted("[1, 2]"));
    assertTrue(reason.contains("x and y, or row and column"), reason);
    reason = TestPacks.getRefusalReason(template.formatted("[9, 9]"));
    assertTrue(reason.contains("on a wall or outside the board"), reason);
  }

  @Test
  void titlesAndSolutionsInsideACodeFenceAreKept() {
    String levels = "; One\n#####\n#@$.#\n#####\n\n; Two\n#####\n#.$@#\n#####\nSolution: L\n";
    assertEquals(
        TestPacks.readPack(levels),
        TestPacks.readPack("Try these:\n\n```\n" + levels + "```\n\nEnjoy!\n"));
  }

  @Test
  void titlesComeFromKeysAndHeadings() {
    String rows = "[\"" + SOKOBAN.replace("|", "\", \"") + "\"]";
    assertEquals(
        List.of("Dock", "Yard"),
        TestPacks.getTitles(
            TestPacks.readPack(
                "[{name: 'Dock', rows: %s},\n{rows: %s, title: 'Yard'}]".formatted(rows, rows))));
    assertEquals(
        List.of("easy", "hard"),
        TestPacks.getTitles(
            TestPacks.readPack("{\"easy\": %s, \"hard\": %s}".formatted(rows, rows))));
    String board = MAZE.replace('#', '%').replace('|', '\n');
    assertEquals(
        List.of("First", "Second"),
        TestPacks.getTitles(TestPacks.readPack("First\n" + board + "\n\nSecond\n" + board)));
  }

  @ParameterizedTest
  @ValueSource(strings = {SOKOBAN, MAZE})
  void exportedPuzzleScriptReadsBack(String board) {
    Pack pack = TestPacks.readPack("Collection: Pair\n\nFirst\n" + board.replace('|', '\n'));
    assertEquals(pack, TestPacks.readPack(TestPacks.writePack(pack, "puzzlescript")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Some words of a preface.\n", "; remark\n\n", "-----\nA heading\n"})
  void prefaceMayHaveAnyLength(String paragraph) {
    for (String board : List.of(SOKOBAN, MAZE, CONNECT_FOUR)) {
      assertEquals(
          List.of(board),
          formatBoards(
              TestPacks.readPack(paragraph.repeat(3_000) + "\n" + board.replace('|', '\n'))));
    }
  }

  @Property(tries = 400)
  void mistypedGridYieldsPackOrRefusal(@ForAll long seed) {
    Random random = new Random(seed);
    List<Syntax> syntaxes = random.nextBoolean() ? CHARACTER_SYNTAXES : FIELD_SYNTAXES;
    String board = List.of(MAZE, SOKOBAN, CONNECT_FOUR).get(random.nextInt(3));
    StringBuilder text =
        new StringBuilder(
            syntaxes.get(random.nextInt(syntaxes.size())).formatBoard(board, symbol -> symbol));
    String symbols = "#01 ,;|\t\n\"'[]";
    for (int i = random.nextInt(6); i >= 0; i--) {
      int index = random.nextInt(text.length() + 1);
      text.replace(
          index,
          index + random.nextInt(9),
          String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
    }
    try {
      assertTrue(TestPacks.readPack(text.toString()).size() > 0);
    } catch (Refusal refusal) {
      assertTrue(refusal.getReason().startsWith("pack:"), refusal.getReason());
    }
  }

  @Test
  void legendTextRoundTrips() {
    Legend legend = new Legend(Map.of(",", "floor", "=", "wall", " ", "goal+box", "🧱", "wall"));
    assertEquals(legend, Legend.parse(legend.toString()));
    assertThrows(Refusal.class, () -> Legend.parse("0=wall,1"));
    assertThrows(Refusal.class, () -> readWithLegend("111\n101\n111", "1=lava"));
  }
}
