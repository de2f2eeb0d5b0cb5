package org.gridwright.connectfour.analysis;

import static org.gridwright.connectfour.ConnectFourFixtures.GAME;
import static org.gridwright.connectfour.ConnectFourFixtures.createLevelAfter;
import static org.gridwright.connectfour.ConnectFourFixtures.createPuzzle;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.gridwright.connectfour.ConnectFourFixtures;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.junit.jupiter.api.Test;

class ConnectFourAnalysisTest {
  private final Analysis analysis = GAME.getAnalysis();

  private List<String> getProblems(Level level) {
    return analysis.findProblems(level).stream()
        .map(problem -> problem.severity() + " " + problem.message())
        .toList();
  }

  private String getSummary(Level level) {
    return analysis.assessLevel(level, Budget.createUnlimited()).summary();
  }

  @Test
  void reportsImpossiblePositions() {
    assertEquals(
        List.of(Problem.createError("A disc floats above an empty cell", new Cell(1, 1))),
        analysis.findProblems(parseLevel("....|.R..|....|Y...")));
    assertTrue(
        getProblems(parseLevel("....|....|....|Y...")).get(0).contains("0 red and 1 yellow"));
    assertTrue(
        getProblems(parseLevel("....|....|....|RR..")).get(0).contains("2 red and 0 yellow"));
    assertTrue(getProblems(parseLevel("...|...|...")).get(0).contains("cannot be 3×3"));
    assertEquals(
        List.of("WARNING No game in which the sides take turns leads to this position"),
        getProblems(parseLevel("....|....|R...|Y...")));
  }

  @Test
  void reportsFinishedGameForEitherSideToMove() {
    List<String> expected = List.of("ERROR The game is already won: Red has four");
    assertEquals(expected, getProblems(parseLevel("....|....|YYY.|RRRR")));
    assertEquals(expected, getProblems(parseLevel("....|Y...|YYY.|RRRR")));
    assertTrue(
        getProblems(createLevelAfter(ConnectFourFixtures.DRAWN_GAME))
            .get(0)
            .contains("the board is full"));
  }

  @Test
  void hidesPuzzleProblemsWithTheVerdict() {
    for (Level puzzle :
        List.of(createPuzzle("2233", 1), createPuzzle("2233", 3), createPuzzle("4455", 2))) {
      assertEquals(
          List.of(Problem.Kind.SOLVABILITY),
          new ConnectFourAnalysis()
              .findProblems(puzzle).stream().map(Problem::kind).distinct().toList());
    }
  }

  @Test
  void validatesDeclaredPuzzleLength() {
    assertEquals(List.of(), getProblems(createPuzzle("2233", 2)));
    assertEquals(
        List.of("ERROR Red cannot force a win in 1"), getProblems(createPuzzle("2233", 1)));
    assertEquals(
        "WARNING Red wins in 2, sooner than in 3", getProblems(createPuzzle("2233", 3)).get(0));
    assertEquals(
        List.of("WARNING Several first moves win within 2: columns 3 and 6"),
        getProblems(createPuzzle("4455", 2)));
    assertTrue(
        getProblems(createLevelAfter("44").withNote("Win-In", "soon")).get(0).contains("'soon'"));
  }

  @Test
  void verdictStatesWinnerMoveCountAndWinningColumns() {
    assertEquals(
        "Red wins in 2; only column 4 wins within 2", getSummary(createLevelAfter("2233")));
    assertEquals(
        "Red wins in 2; columns 3 and 6 win within 2", getSummary(createLevelAfter("4455")));
    assertEquals("Red wins in 2, not in the puzzle's 1", getSummary(createPuzzle("4455", 1)));
    assertEquals("Yellow to move loses: Red wins in 1", getSummary(createLevelAfter("44553")));
    assertEquals(
        "Draw with best play, Red to move", getSummary(GAME.getDrawing().createBlankLevel(4, 4)));
  }

  @Test
  void canceledBudgetYieldsUnknownWithoutScore() {
    Budget canceledBudget = Budget.createUnlimited();
    canceledBudget.cancel();
    Verdict verdict = analysis.assessLevel(GAME.getDrawing().createBlankLevel(), canceledBudget);
    assertEquals(Verdict.Outcome.UNKNOWN, verdict.outcome());
    assertEquals(Map.of(), verdict.details());
  }

  @Test
  void hintStatesWhetherItIsProven() {
    assertEquals(
        "451",
        analysis.solveForHint(createLevelAfter("2233"), Budget.createUnlimited()).solution());
    Verdict guess =
        analysis.solveForHint(GAME.getDrawing().createBlankLevel(), Budget.createUnlimited());
    assertEquals(
        "Column " + guess.solution() + " looks best, but that is not proven", guess.summary());
  }

  @Test
  void measuresAndOutcomesMatchVerdict() {
    Level level = createLevelAfter("44553");
    Verdict lost = analysis.assessLevel(level, Budget.createUnlimited());
    assertEquals(Map.of("score", -18), lost.details());
    List<String> labels =
        analysis.overlays().get(0).painter().createFigures(level, lost, Theme.LIGHT).stream()
            .filter(Figure.Label.class::isInstance)
            .map(label -> ((Figure.Label) label).text())
            .toList();
    assertEquals("loss1".repeat(7), String.join("", labels));
    Verdict won = analysis.assessLevel(createLevelAfter("2233"), Budget.createUnlimited());
    assertEquals(
        Map.of("Discs", 4, "Win in", 2, "Difficulty", 5L),
        analysis.measure(createLevelAfter("2233"), won));
  }

  @Property(tries = 200)
  void legalGameIsNeverReportedImpossible(
      @ForAll @CharRange(from = '1', to = '7') @StringLength(max = 60) String moves) {
    for (String problem : getProblems(createLevelAfter(moves))) {
      assertTrue(problem.startsWith("ERROR The game is already"), problem);
    }
  }

  @Property(tries = 100)
  void handlesArbitraryGrids(
      @ForAll @IntRange(min = 1, max = 6) int width,
      @ForAll @Chars({'.', 'R', 'Y'}) @StringLength(24) String symbols) {
    Level level = Level.of(Grid.of(List.of(symbols.split("(?<=\\G.{" + width + "})")), '.'));
    Verdict verdict = analysis.assessLevel(level, Budget.createUnlimited());
    if (verdict.outcome() == Verdict.Outcome.UNKNOWN) {
      assertTrue(analysis.findProblems(level).get(0).isError());
    }
    assertNotNull(analysis.measure(level, verdict).get("Discs"));
    analysis
        .overlays()
        .forEach(overlay -> overlay.painter().createFigures(level, verdict, Theme.DARK));
  }
}
