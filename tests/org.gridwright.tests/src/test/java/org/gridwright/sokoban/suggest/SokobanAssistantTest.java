package org.gridwright.sokoban.suggest;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.sokoban.SokobanFixtures.createRandomLevel;
import static org.gridwright.sokoban.SokobanFixtures.generateLevel;
import static org.gridwright.sokoban.SokobanFixtures.isSolution;
import static org.gridwright.sokoban.SokobanFixtures.solveOptimally;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.LockedCells;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Assistant;
import org.gridwright.model.game.Assistant.Goal;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;
import org.gridwright.model.suggest.Suggestion;
import org.gridwright.model.suggest.SuggestionReport;
import org.gridwright.model.suggest.SuggestionSearch;
import org.gridwright.sokoban.analysis.ImpactAnalysis;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanAssistantTest {
  private static final Duration TIMEOUT = Duration.ofMinutes(5);
  private static final Assistant ASSISTANT = GAME.getAssistant().orElseThrow();

  private static SuggestionReport findSuggestions(Level level, Goal goal) {
    return new SuggestionSearch(GAME, level, goal, 6)
        .findSuggestions(TIMEOUT, Budget.createUnlimited(), _ -> {});
  }

  /** Returns the minimum push count, or 0 if {@code grid} is unsolvable. */
  private static int countPushes(Grid grid) {
    return SolutionMetrics.countPushes(solveOptimally(Level.of(grid), "pushes").solution());
  }

  @Property(tries = 20)
  void singleEditsMatchSolvingEachEdit(@ForAll long seed, @ForAll Goal goal) {
    Level level =
        goal == Goal.SOLVABLE ? createRandomLevel(new Random(seed), 2) : generateLevel(seed);
    Verdict baseline = ASSISTANT.solveBaseline(level, TIMEOUT, Budget.createUnlimited());
    int basePushCount = countPushes(level.grid());
    Map<Grid, Integer> expected = new HashMap<>();
    for (LevelEdit edit : EditEnumerator.listEdits(level.grid(), LockedCells.NONE, goal)) {
      Grid grid = edit.applyTo(level.grid());
      int pushCount = grid.findCells("$").isEmpty() ? 0 : countPushes(grid);
      if (pushCount > 0
          && (goal == Goal.EASIER ? pushCount < basePushCount : pushCount > basePushCount)) {
        expected.put(grid, pushCount);
      }
    }
    if (!expected.isEmpty() && baseline.isWinning() != (goal == Goal.SOLVABLE)) {
      Map<Grid, Object> actual = new HashMap<>();
      ASSISTANT.findCandidates(
          level,
          baseline,
          goal,
          Budget.createUnlimited(),
          candidate ->
              actual.put(
                  candidate.grid(), candidate.verdict().details().getOrDefault("pushes", 0)));
      assertEquals(expected, actual);
    }
  }

  @Property(tries = 10)
  void suggestionsKeepLockedCellsAndAreSortedByDifficulty(@ForAll long seed) {
    Level unlocked = generateLevel(seed);
    LockedCells locks = LockedCells.NONE.withArea(new Area(0, 0, 3, unlocked.getHeight()));
    List<Suggestion> suggestions =
        findSuggestions(locks.storeIn(unlocked), Goal.HARDER).suggestions();
    for (Suggestion suggestion : suggestions) {
      assertEquals(
          unlocked.grid().crop(locks.areas().getFirst(), ' '),
          suggestion.level().grid().crop(locks.areas().getFirst(), ' '));
      assertTrue(isSolution(suggestion.level(), suggestion.verdict().solution()));
    }
    assertEquals(
        suggestions.stream()
            .sorted(Comparator.comparingDouble(Suggestion::getDifficulty).reversed())
            .toList(),
        suggestions);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "#######|#$   $#|#     #|# .@. #|#######; Move the box .*\\. Move the box .*",
        "#######|#     #|# $ $ #|# .@  #|#######; Add a goal at [^.]*",
        "#######|#$   $#|#     #|# .@. #|#     #|#$ .  #|#######; Move [^.]*\\. Move [^.]*\\. Move [^.]*",
        "#######|#     #|# $ $ #|#  @$ #|#     #|#######; (Add a goal at [^.]*\\.? ?){3}",
        "#######|#     #|# $ . #|#     #|#######; Add the player at [^.]*",
        "########|#      #|# $$#..#|#@  #  #|#   ####|########; Remove the wall at [^.]*|Move [^.]*"
      })
  void draftIsRepairedWithoutRemovingABox(String rows, String expectedPattern) {
    Suggestion best = findSuggestions(parseLevel(rows), Goal.SOLVABLE).suggestions().getFirst();
    assertTrue(best.description().matches(expectedPattern), best.description());
    assertEquals(
        parseLevel(rows).grid().findCells("$").size(),
        SolutionMetrics.of(best.level().grid(), best.verdict().solution()).getBoxPaths().size());
  }

  @Test
  void goalThatDoesNotApplyIsReported() {
    assertEquals(
        SuggestionReport.Status.ALREADY_SOLVABLE,
        findSuggestions(parseLevel("#####|#@$.#|#####"), Goal.SOLVABLE).status());
    assertEquals(
        SuggestionReport.Status.NO_BASELINE,
        findSuggestions(parseLevel("#####|#@.$#|#####"), Goal.HARDER).status());
  }

  @Test
  void cancellationEndsTheSearchAfterItsFirstReport() {
    Budget budget = Budget.createUnlimited();
    SuggestionSearch search = new SuggestionSearch(GAME, generateLevel(1), Goal.EASIER, 6);
    assertThrows(
        CancellationException.class,
        () ->
            search.findSuggestions(
                TIMEOUT,
                budget,
                report -> {
                  assertFalse(report.suggestions().isEmpty());
                  budget.cancel();
                }));
  }

  @Test
  void explanationNamesOnlyTheConflictingBoxes() {
    Level level = parseLevel("########|#. $$ .#|#      #|#@ $ . #|########");
    Assistant.Explanation explanation =
        ASSISTANT
            .explainFailure(level, solveOptimally(level, "pushes"), Budget.createUnlimited())
            .orElseThrow();
    assertEquals(List.of(new Cell(3, 1), new Cell(4, 1)), explanation.cells());
    assertEquals("1 of 3 boxes on goals", explanation.closestSummary());
    assertEquals(1, explanation.closestPosition().orElseThrow().grid().findCells("*").size());
  }

  @Property(tries = 8)
  void impactOfEachWallMatchesTheSolver(@ForAll long seed) {
    Grid grid = generateLevel(seed).grid();
    ImpactAnalysis analysis = ImpactAnalysis.of(grid, Budget.createUnlimited());
    assertFalse(analysis.getToggledCells().isEmpty());
    for (Cell cell : analysis.getToggledCells()) {
      int pushCount =
          countPushes(grid.withSymbol(cell.x(), cell.y(), grid.get(cell) == '#' ? ' ' : '#'));
      assertEquals(
          Optional.of(pushCount == 0 ? ImpactAnalysis.UNSOLVABLE : pushCount),
          analysis.findPushCount(cell));
    }
  }

  @Test
  void onlyABoxThatAffectsNoOtherIsIndependent() {
    Grid grid = parseLevel("########|#@$  . #|#  #   #|#      #|# $.   #|########").grid();
    Grid interlocked = parseLevel("#########|#   #####|#@$ *  .#|#     ###|#########").grid();
    assertTrue(
        ImpactAnalysis.of(grid, Budget.createUnlimited())
            .getIndependentBoxes()
            .contains(new Cell(2, 4)));
    assertEquals(
        List.of(), ImpactAnalysis.of(interlocked, Budget.createUnlimited()).getIndependentBoxes());
  }

  @Property(tries = 6)
  void harderVariantKeepsLockedCellsAndTitle(@ForAll long seed) {
    Level unlocked =
        parseLevel("#########|#       #|# @$.#  #|#  #    #|# $.  # #|#       #|#########")
            .withTitle("Yard");
    Area area = new Area(0, 0, 4, 3);
    Generator generator = GAME.generators().getLast();
    Settings settings = Settings.fromDefaults(generator.getOptions()).withValue("effort", 10);
    Level variant =
        generator.generateLevel(
            new Request(
                settings,
                seed,
                Optional.of(LockedCells.NONE.withArea(area).storeIn(unlocked)),
                Optional.empty()),
            Budget.createUnlimited());
    assertEquals(unlocked.grid().getBounds(), variant.grid().getBounds());
    assertEquals(unlocked.grid().crop(area, ' '), variant.grid().crop(area, ' '));
    assertEquals("Yard", variant.title());
  }
}
