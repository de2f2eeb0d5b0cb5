package org.gridwright.sokoban.analysis;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizePlural;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.game.Verdict;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.solver.Aim;
import org.gridwright.sokoban.solver.Answer;
import org.gridwright.sokoban.solver.Limits;
import org.gridwright.sokoban.solver.Puzzle;

/** Converts between the model's types and the solver's, and verifies each solution by replay. */
public final class SolverAdapter {
  private SolverAdapter() {}

  /**
   * Returns limits with the time and threads of {@code budget}, and a share of the memory equal to
   * its share of the cores.
   */
  public static Limits createLimits(Budget budget) {
    Limits defaults = Limits.until(budget::isExhausted).withThreads(budget.getThreadCount());
    int concurrentSolverCount =
        Math.max(1, Runtime.getRuntime().availableProcessors() / budget.getThreadCount());
    return defaults.withBytes(defaults.maxBytes() / concurrentSolverCount);
  }

  /**
   * Returns the solution in {@code answer}; throws {@link IllegalStateException} unless it solves
   * {@code grid}.
   */
  public static String verifySolution(Grid grid, Answer answer) {
    return PushState.verifySolution(grid, answer.solution())
        .orElseThrow(() -> new IllegalStateException("The solver's moves do not solve\n" + grid));
  }

  /**
   * Returns the verdict for {@code answer} after optimizing its solution, if any, for {@code
   * metric}.
   */
  static Verdict optimizeToVerdict(
      Grid grid, Puzzle puzzle, Answer answer, Aim metric, Limits limits) {
    if (answer.verdict() != Answer.Verdict.SOLVED) {
      return toVerdict(grid, puzzle, answer);
    }
    Answer optimized = puzzle.shorten(answer.solution(), metric, limits);
    return createSolvedVerdict(
        verifySolution(grid, optimized),
        answer.optimalFor() == metric ? metric : optimized.optimalFor());
  }

  static Verdict toVerdict(Grid grid, Puzzle puzzle, Answer answer) {
    return switch (answer.verdict()) {
      case SOLVED -> createSolvedVerdict(verifySolution(grid, answer), answer.optimalFor());
      case UNKNOWN ->
          Verdict.createUnknown(
              puzzle.isTooLarge()
                  ? localize("Unknown: the solver takes up to a million cells")
                  : localize("Unknown: the search reached its limit"));
      case UNSOLVABLE ->
          answer
              .deadlock()
              .map(deadlock ->
                  Verdict.createUnsolvable(
                      localize("Unsolvable. {0}", deadlock.reason()),
                      SokobanGrids.getDeadlockCells(grid, deadlock)))
              .orElseGet(() ->
                  Verdict.createUnsolvable(
                      localize("Unsolvable. No order of pushes wins."), List.of()));
    };
  }

  /** Creates the verdict for a {@code solution} that has been verified by replay. */
  static Verdict createSolvedVerdict(String solution, Aim optimalFor) {
    int pushCount = SolutionMetrics.countPushes(solution);
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("moves", solution.length());
    details.put("pushes", pushCount);
    String moveText = localizePlural(solution.length(), "{1} move", "{1} moves", solution.length());
    String pushText = localizePlural(pushCount, "{1} push", "{1} pushes", pushCount);
    String summary = localize("Solvable in {0}, {1}", moveText, pushText);
    return new Verdict(Verdict.Outcome.SOLVED, summary, solution, false, List.of(), details)
        .markOptimal(
            switch (optimalFor) {
              case FEWEST_MOVES -> List.of("moves");
              case FEWEST_PUSHES -> List.of("pushes");
              case ANY -> List.<String>of();
            });
  }
}
