package org.gridwright.sokoban.analysis;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Optimizer.Objective;
import org.gridwright.model.optimize.LevelOptimization;
import org.gridwright.model.optimize.OptimizationResult;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.junit.jupiter.api.Test;

class SokobanOptimizerTest {
  private static final List<Objective> OBJECTIVES = new SokobanOptimizer().getObjectives();
  private static final Level ROOM = parseLevel("#######|#     #|#@$  .#|#     #|#######");

  /** A move sequence of the oracle, with its primary and tie-breaking metric as one number. */
  private record Entry(PushState state, String moves, int cost) {}

  private static OptimizationResult runToEnd(LevelOptimization optimization) {
    LevelOptimization.runAll(
        List.of(optimization), Duration.ofMinutes(1), Budget.createUnlimited().withThreads(1));
    return optimization.getResult();
  }

  private static PushState replayMoves(Level level, String moves) {
    return (PushState) Replay.of(PushState.start(level), moves).finalPosition();
  }

  private static int computeCost(Level level, String moves, Objective objective) {
    Map<String, Integer> metrics = SolutionMetrics.of(level.grid(), moves).getMeasures();
    return 1000 * metrics.get(objective.primaryMetric())
        + metrics.get(objective.tieBreakingMetric());
  }

  /** Runs Dijkstra's algorithm on single moves, using only the rules and the displayed metrics. */
  private static int computeOptimum(
      Level level, String solution, int fromIndex, int toIndex, Objective objective) {
    String prefix = solution.substring(0, fromIndex);
    String suffix = solution.substring(toIndex);
    PushState target = replayMoves(level, solution.substring(0, toIndex));
    PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingInt(Entry::cost));
    queue.add(new Entry(replayMoves(level, prefix), prefix, 0));
    Set<List<Object>> visited = new HashSet<>();
    int optimum = computeCost(level, solution, objective);
    while (!queue.isEmpty() && queue.peek().cost < optimum) {
      Entry entry = queue.remove();
      String lastPushAndWalk = entry.moves.replaceFirst(".*(?=[A-Z])", "");
      String beforeWalk = entry.moves.replaceFirst("[a-z]*$", "");
      PushState lastPush = replayMoves(level, beforeWalk);
      if (!visited.add(
          List.of(
              entry.state.toGrid(),
              beforeWalk.isEmpty()
                  ? ""
                  : lastPush.getPlayer().getNeighbor(lastPush.getMoveDirection()),
              lastPushAndWalk.length() == 1))) {
        continue;
      }
      if (suffix.isEmpty()
          ? entry.state.getStatus() == Position.Status.WON
          : entry.state.toGrid().equals(target.toGrid())) {
        optimum = Math.min(optimum, computeCost(level, entry.moves + suffix, objective));
      }
      for (char move : "lurd".toCharArray()) {
        PushState next = entry.state.applyMove(move);
        if (entry.state.getStatus() == Position.Status.PLAYING
            && next != null
            && !hasDeadBox(next)) {
          String moves = entry.moves + next.getLastMove();
          queue.add(new Entry(next, moves, computeCost(level, moves, objective)));
        }
      }
    }
    return optimum;
  }

  private static boolean hasDeadBox(PushState state) {
    return state.hasMovedBox() && SokobanGrids.toPuzzle(state.toGrid()).findDeadlock().isPresent();
  }

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void provenResultMatchesBruteForceAndKeepsMovesOutsideRange(@ForAll long seed) {
    Random random = new Random(seed);
    Level level;
    String solution;
    do {
      level = SokobanFixtures.createRandomLevel(random, 2);
      solution = createSolutionWithDetours(level, random);
    } while (solution.isEmpty());
    int fromIndex = random.nextBoolean() ? 0 : random.nextInt(solution.length());
    int toIndex =
        random.nextBoolean() ? solution.length() : random.nextInt(fromIndex, solution.length()) + 1;
    for (Objective objective : OBJECTIVES) {
      LevelOptimization optimization = new LevelOptimization(GAME, level, objective);
      optimization.selectSolution(solution);
      optimization.selectRange(fromIndex + 1, toIndex);
      OptimizationResult result = runToEnd(optimization);
      String moves = result.after().orElseThrow().moves();
      String message =
          "%s %s %d-%d %s".formatted(level.grid(), solution, fromIndex, toIndex, objective);
      assertTrue(result.isOptimal() && SokobanFixtures.isSolution(level, moves), message);
      assertTrue(moves.startsWith(solution.substring(0, fromIndex)), message);
      assertTrue(moves.endsWith(solution.substring(toIndex)), message);
      assertEquals(
          computeOptimum(level, solution, fromIndex, toIndex, objective),
          computeCost(level, moves, objective),
          message);
    }
  }

  /** Returns random moves followed by the solver's, or the empty string if they do not solve. */
  private static String createSolutionWithDetours(Level level, Random random) {
    StringBuilder detour = new StringBuilder();
    random.ints(20, 0, 4).forEach(direction -> detour.append("lurd".charAt(direction)));
    String prefix = SolutionMetrics.of(level.grid(), detour.toString()).getMoves();
    String moves =
        prefix
            + SokobanFixtures.solveOptimally(
                    Level.of(replayMoves(level, prefix).toGrid()), "pushes")
                .solution();
    return SokobanFixtures.isSolution(level, moves) ? moves : "";
  }

  @Test
  void addsImprovementBesideBestStoredSolution() {
    Level level =
        ROOM.withRecording(Recording.ofSolution("RududRR"))
            .withRecording(Recording.ofSolution("RudRR"));
    OptimizationResult result = runToEnd(new LevelOptimization(GAME, level, OBJECTIVES.get(2)));
    assertEquals("2 → 1", result.formatChange(SolutionMetrics.BOX_LINES));
    Level stored = result.addSolutionTo(GAME.getPlay(), level);
    assertEquals(
        List.of("RududRR", "RudRR", "RRR"),
        stored.recordings().stream().map(Recording::moves).toList());
    assertSame(stored, result.addSolutionTo(GAME.getPlay(), stored));
  }

  @Test
  void optimizesLevelThatStartsSolved() {
    Level level = parseLevel("#######|#     #|#@*   #|#     #|#######");
    LevelOptimization optimization = new LevelOptimization(GAME, level, OBJECTIVES.getFirst());
    optimization.selectSolution("RRurrdLL");
    assertEquals("4 → 2", runToEnd(optimization).formatChange(SolutionMetrics.PUSHES));
  }

  @Test
  void solvesLevelWithoutSolutionAndReportsUnsolvableLevel() {
    LevelOptimization solvable = new LevelOptimization(GAME, ROOM, OBJECTIVES.getFirst());
    assertEquals("RRR", runToEnd(solvable).after().orElseThrow().moves());
    assertTrue(solvable.hasNewSolution());
    OptimizationResult result =
        runToEnd(
            new LevelOptimization(GAME, parseLevel("#####|#$@.#|#####"), OBJECTIVES.getFirst()));
    assertFalse(result.errorMessage().isEmpty());
    assertTrue(result.after().isEmpty());
  }

  @Test
  void refusesInvalidSolutionAndRange() {
    LevelOptimization optimization = new LevelOptimization(GAME, ROOM, OBJECTIVES.getFirst());
    assertThrows(Refusal.class, () -> optimization.selectRange(1, 1));
    assertThrows(Refusal.class, () -> optimization.selectSolution("RR"));
    optimization.selectSolution("RRR");
    assertThrows(Refusal.class, () -> optimization.selectRange(2, 4));
    assertThrows(Refusal.class, () -> optimization.selectRange(3, 2));
  }
}
