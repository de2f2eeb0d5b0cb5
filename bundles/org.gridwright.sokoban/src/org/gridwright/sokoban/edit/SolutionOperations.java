package org.gridwright.sokoban.edit;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.play.Solutions;
import org.gridwright.sokoban.analysis.SolverAdapter;
import org.gridwright.sokoban.play.SokobanPlay;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.solver.Aim;
import org.gridwright.sokoban.solver.Answer;

/** The editor operations that require a solution of the level. */
final class SolutionOperations {
  private static final Duration SOLVER_TIMEOUT = Duration.ofSeconds(5);

  private SolutionOperations() {}

  /** Adds a solution that is shorter than the best stored one. Existing recordings are kept. */
  static Level addOptimizedSolution(Level level, Aim aim, Budget budget) {
    Comparator<String> byMoves = Comparator.comparingInt(String::length);
    Comparator<String> byPushes = Comparator.comparingInt(SolutionMetrics::countPushes);
    Comparator<String> order =
        aim == Aim.FEWEST_MOVES ? byMoves.thenComparing(byPushes) : byPushes.thenComparing(byMoves);
    String initialSolution = Collections.min(findSolutions(level, budget), order);
    Answer answer =
        SokobanGrids.toPuzzle(level.grid())
            .shorten(
                initialSolution,
                aim,
                SolverAdapter.createLimits(budget.withTimeout(SOLVER_TIMEOUT)));
    String optimizedSolution = SolverAdapter.verifySolution(level.grid(), answer);
    if (PushState.findValidSolutions(level).contains(initialSolution)
        && order.compare(optimizedSolution, initialSolution) >= 0) {
      throw new Refusal(localize("No shorter solution was found"));
    }
    return Solutions.addSolution(new SokobanPlay(), level, optimizedSolution);
  }

  /**
   * Replaces the floor that no solution uses with walls. Every valid stored solution stays valid.
   */
  static Level removeUnusedFloor(Level level, Budget budget) {
    Grid grid = level.grid();
    List<SolutionMetrics> solutionMetrics =
        findSolutions(level, budget).stream()
            .map(moves -> SolutionMetrics.of(grid, moves))
            .toList();
    return level.withGrid(
        WallCleanup.fillUnusedFloor(
            grid,
            (x, y) -> solutionMetrics.stream().anyMatch(metrics -> metrics.isCellUsed(x, y))));
  }

  /** Returns the valid stored solutions or, if there are none, one from the solver. */
  private static List<String> findSolutions(Level level, Budget budget) {
    List<String> storedSolutions = PushState.findValidSolutions(level);
    if (!storedSolutions.isEmpty()) {
      return storedSolutions;
    }
    Answer answer =
        SokobanGrids.toPuzzle(level.grid())
            .solve(Aim.ANY, SolverAdapter.createLimits(budget.withTimeout(SOLVER_TIMEOUT)));
    return switch (answer.verdict()) {
      case SOLVED -> List.of(SolverAdapter.verifySolution(level.grid(), answer));
      case UNSOLVABLE ->
          throw new Refusal(localize("This needs a solution, and the level has none"));
      case UNKNOWN ->
          throw new Refusal(localize("This needs a solution: win the level or solve it first"));
    };
  }
}
