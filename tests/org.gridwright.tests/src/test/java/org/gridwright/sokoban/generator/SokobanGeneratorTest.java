package org.gridwright.sokoban.generator;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.formatRows;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.model.Budget;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.Symmetry;
import org.gridwright.model.batch.Batch;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.sokoban.edit.WallCleanup;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.rules.WallGaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanGeneratorTest {
  private static final Generator LEVEL_GENERATOR = GAME.generators().get(0);
  private static final Generator VARIANT_GENERATOR = GAME.generators().get(1);
  private static final Settings LOW_EFFORT_SETTINGS =
      Settings.fromDefaults(LEVEL_GENERATOR.getOptions()).withValue("effort", 10);
  private static final Level BASE_LEVEL =
      parseLevel("#########  *|#   #   #|# .   . #|#   #   #|## ### ##|#   . @ #|#########");

  private static Level generateLevel(
      Generator generator, Settings settings, long seed, Level base) {
    return generator.generateLevel(
        new Request(settings, seed, Optional.ofNullable(base), Optional.empty()),
        Budget.createUnlimited());
  }

  private static List<Level> generateBatch(
      Request request, int levelCount, boolean rising, int threadCount) {
    List<Level> levels = new ArrayList<>();
    new Batch(GAME, LEVEL_GENERATOR, request, levelCount, rising)
        .run(Budget.createUnlimited().withThreads(threadCount), _ -> {}, levels::add);
    return levels;
  }

  private static SolutionMetrics assertValidAndMeasure(Level level) {
    String solution = level.recordings().getFirst().moves();
    assertTrue(SokobanFixtures.isSolution(level, solution), formatRows(level));
    assertTrue(GAME.getAnalysis().findProblems(level).stream().noneMatch(Problem::isError));
    assertTrue(WallGaps.findGaps(level.grid()).isEmpty());
    SolutionMetrics metrics = SolutionMetrics.of(level.grid(), solution);
    assertEquals(List.of(), metrics.findIdleBoxes(), formatRows(level));
    return metrics;
  }

  @Property(tries = 40)
  void levelMatchesOptionsAndHasNoRedundantWalls(
      @ForAll long seed,
      @ForAll @IntRange(min = 8, max = 16) int width,
      @ForAll @IntRange(min = 7, max = 13) int height,
      @ForAll @IntRange(min = 1, max = 6) int boxCount) {
    Level level =
        generateLevel(
            LEVEL_GENERATOR,
            LOW_EFFORT_SETTINGS
                .withValue("width", width)
                .withValue("height", height)
                .withValue("boxes", boxCount),
            seed,
            null);
    SolutionMetrics metrics = assertValidAndMeasure(level);
    assertTrue(level.getWidth() <= width && level.getHeight() <= height);
    assertEquals(boxCount, level.grid().findCells(Symbols.BOXES).size());
    assertEquals(
        level.grid(), WallCleanup.trimMargins(WallCleanup.removeRedundantWalls(level.grid())));
    FloodFill interior = SokobanGrids.findInterior(level.grid());
    assertTrue(
        interior.getCells().stream().filter(cell -> metrics.isCellUsed(cell.x(), cell.y())).count()
            > interior.getCellCount() / 2);
  }

  @Property(tries = 25)
  void solutionOfSmallLevelIsPushOptimal(@ForAll long seed) {
    Level level = SokobanFixtures.generateLevel(seed);
    assertEquals(
        SokobanFixtures.solveOptimally(level, "pushes").details().get("pushes"),
        assertValidAndMeasure(level).getPushCount());
  }

  @ParameterizedTest
  @CsvSource({"mirror, MIRROR", "rotate, HALF_TURN", "fourfold, FLIP", "fourfold, MIRROR"})
  void wallsHaveTheSelectedSymmetry(String name, Symmetry symmetry) {
    for (int seed = 0; seed < 12; seed++) {
      Settings settings =
          LOW_EFFORT_SETTINGS
              .withValue("symmetry", name)
              .withValue("difficulty", "easy")
              .withValue("boxes", 1 + seed % 3)
              .withValue("width", 9 + seed % 4);
      Level level = generateLevel(LEVEL_GENERATOR, settings, seed, null);
      assertValidAndMeasure(level);
      Grid walls = SokobanGrids.replaceSymbols(level.grid(), Symbols.PIECES, _ -> ' ');
      assertEquals(walls, walls.transform(symmetry));
    }
  }

  @Test
  void outputIsIndependentOfThreadCount() {
    Request request =
        Request.of(LOW_EFFORT_SETTINGS.withValue("boxes", 6).withValue("width", 13), 7);
    assertEquals(generateBatch(request, 4, false, 1), generateBatch(request, 4, false, 3));
  }

  @Test
  void fixedSeedProducesExpectedLevel() {
    Settings settings =
        LOW_EFFORT_SETTINGS.withValue("width", 8).withValue("height", 7).withValue("boxes", 3);
    assertEquals(
        parseLevel("#####|# . ##|#  $ #|#$$  ##|#+#  .#|#######").grid(),
        generateLevel(LEVEL_GENERATOR, settings, 7, null).grid());
  }

  @Test
  void higherDifficultyIncreasesDecisionCount() {
    int previousDecisions = 0;
    for (String difficulty : List.of("easy", "medium", "hard")) {
      Request request =
          Request.of(
              LOW_EFFORT_SETTINGS.withValue("difficulty", difficulty).withValue("effort", 60), 1);
      int decisions =
          generateBatch(request, 5, false, 1).stream()
              .mapToInt(level -> assertValidAndMeasure(level).countDecisions())
              .sum();
      assertTrue(decisions > previousDecisions, difficulty);
      previousDecisions = decisions;
    }
  }

  @Test
  void risingBatchIncreasesBoxCountAndDifficulty() {
    List<Level> levels =
        generateBatch(
            Request.of(
                LOW_EFFORT_SETTINGS.withValue("effort", 60).withValue("difficulty", "hard"), 1),
            3,
            true,
            1);
    assertEquals(
        List.of(2, 3, 4),
        levels.stream().map(level -> level.grid().findCells(Symbols.BOXES).size()).toList());
    for (int i = 1; i < levels.size(); i++) {
      assertTrue(
          assertValidAndMeasure(levels.get(i)).countDecisions()
              > assertValidAndMeasure(levels.get(i - 1)).countDecisions());
    }
  }

  @Test
  void baseWallsAndDecorationArePreserved() {
    Level level =
        generateLevel(LEVEL_GENERATOR, LOW_EFFORT_SETTINGS.withValue("boxes", 2), 1, BASE_LEVEL);
    assertValidAndMeasure(level);
    assertEquals(3, level.grid().findCells(Symbols.GOALS).size());
    assertEquals('*', level.grid().get(11, 0));
    assertEquals(
        SokobanGrids.replaceSymbols(BASE_LEVEL.grid(), Symbols.PIECES, _ -> ' '),
        SokobanGrids.replaceSymbols(level.grid(), Symbols.PIECES, _ -> ' '));
  }

  @Test
  void baseGoalsArePreservedInDistinctLevels() {
    Settings settings =
        LOW_EFFORT_SETTINGS.withValue("keep", "walls-and-goals").withValue("difficulty", "hard");
    List<Level> levels =
        generateBatch(
            new Request(settings, 1, Optional.of(BASE_LEVEL), Optional.empty()), 6, false, 1);
    assertEquals(6, levels.size());
    for (Level level : levels) {
      assertValidAndMeasure(level);
      assertEquals(
          SokobanGrids.replaceSymbols(BASE_LEVEL.grid(), Symbols.PIECES, Symbols::withoutOccupant),
          SokobanGrids.replaceSymbols(level.grid(), Symbols.PIECES, Symbols::withoutOccupant));
    }
  }

  @Property(tries = 8)
  void harderVariantHasMoreDecisions(@ForAll long seed) {
    Level easy =
        generateLevel(
                LEVEL_GENERATOR,
                LOW_EFFORT_SETTINGS.withValue("difficulty", "easy").withValue("boxes", 3),
                seed,
                null)
            .withTitle("Yard");
    Level harder =
        generateLevel(
            VARIANT_GENERATOR,
            Settings.fromDefaults(VARIANT_GENERATOR.getOptions()).withValue("effort", 10),
            seed,
            easy);
    assertEquals("Yard", harder.title());
    assertTrue(
        assertValidAndMeasure(harder).countDecisions()
            > assertValidAndMeasure(easy).countDecisions());
  }

  @ParameterizedTest
  @CsvSource({
    "'## ###|#@ . #|######', wall is open",
    "'######|#@   #|######', no goals",
    "'#######|#@  ###|#   #.#|#######', no goals",
    "'######|#@   #|##.###|######', '(2, 2)'"
  })
  void invalidBaseLevelIsRejectedWithReason(String rows, String expectedReason) {
    Refusal refusal =
        assertThrows(
            Refusal.class,
            () ->
                generateLevel(
                    LEVEL_GENERATOR,
                    LOW_EFFORT_SETTINGS.withValue("keep", "walls-and-goals"),
                    1,
                    parseLevel(rows)));
    assertTrue(refusal.getReason().contains(expectedReason), refusal.getReason());
  }

  @Test
  void tooManyBoxesAreRejected() {
    Settings minimumSizeSettings = LOW_EFFORT_SETTINGS.withValue("width", 5).withValue("height", 5);
    assertThrows(
        Refusal.class,
        () -> generateLevel(LEVEL_GENERATOR, minimumSizeSettings.withValue("boxes", 4), 1, null));
    assertThrows(
        Refusal.class,
        () -> generateLevel(LEVEL_GENERATOR, minimumSizeSettings.withValue("boxes", 9), 1, null));
  }

  @Test
  void canceledBudgetThrowsCancellationException() {
    Budget budget = Budget.createUnlimited();
    budget.cancel();
    assertThrows(
        CancellationException.class,
        () -> LEVEL_GENERATOR.generateLevel(Request.of(LOW_EFFORT_SETTINGS, 1), budget));
  }
}
