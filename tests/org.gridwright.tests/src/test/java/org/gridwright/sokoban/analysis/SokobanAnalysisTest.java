package org.gridwright.sokoban.analysis;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Settings;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.sokoban.rules.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanAnalysisTest {
  private static final Analysis ANALYSIS = GAME.getAnalysis();

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "'#####|# $.#|#####'; ERROR; no player; []",
        "'######|#@$.@#|######'; ERROR; 2 players; [(1, 1), (4, 1)]",
        "'###|#@#|###'; ERROR; no box; []",
        "'######|#@$..#|######'; ERROR; 1 box and 2 goals; []",
        "'######|#@$#.#|######'; ERROR; goal is out of reach; [(4, 1)]",
        "'######|#@.#$#|######'; ERROR; box is out of reach; [(4, 1)]",
        "'#######|#@$.#*#|#######'; WARNING; decoration; [(5, 1)]",
        "'#####|#@* #|#####'; WARNING; starts solved; []",
        "'### #|#@$.#|#####'; WARNING; open; [(3, 0)]",
        "'#####|# $.#|#@###'; WARNING; open; [(1, 2)]",
        "'        |        |  ## ## |  #@$.# |  ### # |        '; WARNING; open; [(4, 2), (5, 4)]"
      })
  void problemReportsSeverityMessageAndCells(
      String rows,
      Problem.Severity expectedSeverity,
      String expectedMessage,
      String expectedCells) {
    List<Problem> problems = ANALYSIS.findProblems(parseLevel(rows));
    assertEquals(1, problems.size(), problems.toString());
    assertEquals(expectedSeverity, problems.getFirst().severity());
    assertTrue(problems.getFirst().message().contains(expectedMessage), problems.toString());
    assertEquals(expectedCells, problems.getFirst().cells().toString());
  }

  @Property(tries = 200)
  void anyGridOfValidSymbolsCanBeAnalyzed(@ForAll long seed) {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(5);
    byte[] symbols = new byte[width * (1 + random.nextInt(4))];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = (byte) "      ###.$*@+".charAt(random.nextInt(14));
    }
    Level level = Level.of(Grid.of(width, symbols.length / width, symbols));
    Verdict verdict = ANALYSIS.assessLevel(level, Budget.createUnlimited().withThreads(1));
    ANALYSIS
        .overlays()
        .forEach(overlay -> overlay.painter().createFigures(level, verdict, Theme.DARK));
    assertEquals(
        verdict.isWinning(), ANALYSIS.measure(level, verdict).containsKey(Analysis.DIFFICULTY));
    assertFalse(
        verdict.isWinning() && ANALYSIS.findProblems(level).stream().anyMatch(Problem::isError));
    assertEquals(
        ANALYSIS.computeCanonicalKey(level),
        ANALYSIS.computeCanonicalKey(GAME.getDrawing().transformLevel(level, Symmetry.TRANSPOSE)));
  }

  @Test
  void optimalityIsReportedOnlyForTheProvenMetric() {
    Level level = parseLevel("######|#@$ .#|######");
    assertEquals(
        "Solvable in 2 moves, 2 pushes (optimal for pushes)",
        SokobanFixtures.solveOptimally(level, "pushes").summary());
    assertEquals(
        "Solvable in 2 moves, 2 pushes (optimal for moves)",
        SokobanFixtures.solveOptimally(level, "moves").summary());
    Verdict replayed = ANALYSIS.confirm(level, "rr").orElseThrow();
    assertEquals("RR", replayed.solution());
    assertFalse(replayed.optimal());
    assertEquals(Optional.empty(), ANALYSIS.confirm(level, "R"));
  }

  @Test
  void unsolvableVerdictReportsTheDeadlockedBox() {
    Verdict verdict =
        ANALYSIS.assessLevel(parseLevel("######|# $  #|#@  .#|######"), Budget.createUnlimited());
    assertEquals(Verdict.Outcome.UNSOLVABLE, verdict.outcome());
    assertEquals(List.of(new Cell(2, 1)), verdict.cells());
  }

  @Test
  void canceledBudgetDoesNotYieldUnsolvable() {
    Budget budget = Budget.createUnlimited();
    budget.cancel();
    assertNotEquals(
        Verdict.Outcome.UNSOLVABLE,
        ANALYSIS.assessLevel(SokobanFixtures.generateLevel(1), budget).outcome());
  }

  @Test
  void optimizationPreservesProvenOptimality() {
    Level level = SokobanFixtures.generateLevel(2);
    Settings settings =
        Settings.fromDefaults(ANALYSIS.getSolverOptions())
            .withValue("optimal", "pushes")
            .withValue("shorten", 0.1);
    Verdict verdict = ANALYSIS.solveLevel(level, settings, Budget.createUnlimited().withThreads(1));
    assertTrue(verdict.optimal());
    assertEquals(
        SokobanFixtures.solveOptimally(level, "pushes").details().get("pushes"),
        verdict.details().get("pushes"));
  }

  @Test
  void assessmentOptimizesTheSolution() {
    Level level = parseLevel("#########|#@$    .#|#       #|#       #|# $    .#|#########");
    assertEquals(
        "Solvable in 18 moves, 10 pushes (optimal for pushes)",
        ANALYSIS.assessLevel(level, Budget.createUnlimited()).summary());
  }

  @Test
  void levelWithOverAMillionCellsIsNotSearched() {
    Level level = parseLevel("@$." + " ".repeat(1100) + "| ".repeat(1100));
    assertEquals(
        "Unknown: the solver takes up to a million cells",
        ANALYSIS.assessLevel(level, Budget.createUnlimited()).summary());
  }

  @Test
  void difficultyGrowsWithChoicesAndNotWithLength() {
    assertEquals(10.0, measureDifficulty("#####|#@$.#|#####"));
    assertEquals(10.0, measureDifficulty("##########|#@$     .#|##########"));
    assertTrue(measureDifficulty("######|#    #|#@$$ #|# .. #|######").doubleValue() > 10);
  }

  private static Number measureDifficulty(String rows) {
    Level level = parseLevel(rows);
    return ANALYSIS
        .measure(level, SokobanFixtures.solveOptimally(level, "pushes"))
        .get(Analysis.DIFFICULTY);
  }

  @Test
  void canonicalFormIgnoresDecorationAndPlayerCellWithinRegion() {
    Object canonicalForm = ANALYSIS.computeCanonicalKey(parseLevel("#######|#@ $ .#|#######"));
    assertEquals(
        canonicalForm,
        ANALYSIS.computeCanonicalKey(parseLevel("  *| #######| #. $@ ##*| #######")));
    assertNotEquals(
        canonicalForm, ANALYSIS.computeCanonicalKey(parseLevel("#######|#  $@.#|#######")));
    assertNotEquals(
        canonicalForm, ANALYSIS.computeCanonicalKey(parseLevel("#########|#@ $ .#$#|#########")));
  }

  @Test
  void overlaysMarkDeadCellsUnusedFloorAndIdleBoxes() {
    Level level = parseLevel("######|#@$.*#|#    #|######");
    assertEquals(
        "[(1, 1), (1, 2), (2, 2), (3, 2), (4, 2)]",
        findMarkedCells("Dead Squares", level).toString());
    assertEquals(
        "[(1, 2), (2, 2), (3, 2), (4, 2)]", findMarkedCells("Unused Floor", level).toString());
    assertEquals("[(4, 1)]", findMarkedCells("Idle Boxes", level).toString());
  }

  private static List<Cell> findMarkedCells(String overlayName, Level level) {
    Overlay overlay =
        ANALYSIS.overlays().stream()
            .filter(candidate -> candidate.name().equals(overlayName))
            .findFirst()
            .orElseThrow();
    List<Cell> cells = new ArrayList<>();
    for (Figure figure :
        overlay
            .painter()
            .createFigures(level, SokobanFixtures.solveOptimally(level, "moves"), Theme.LIGHT)) {
      if (figure instanceof Figure.Sprite sprite) {
        cells.add(Cell.fromPoint(sprite.x(), sprite.y()));
      } else if (figure instanceof Figure.Board board) {
        level
            .grid()
            .findCells(Symbols.ALL)
            .forEach((x, y) -> {
              if (board.layers().getFirst().getTile(x, y) != null) {
                cells.add(new Cell(x, y));
              }
            });
      }
    }
    return cells;
  }

  @Test
  void checkReportsStaticDeadlockWithItsCell() {
    Level level = parseLevel("#####|#$ .#|# @ #|#####");
    Analysis analysis = SokobanFixtures.GAME.getAnalysis();
    assertEquals(List.of(), analysis.findProblems(level));
    assertEquals(
        List.of(Problem.createError("A box can never reach a goal.", new Cell(1, 1))),
        analysis.checkLevel(level));
  }
}
