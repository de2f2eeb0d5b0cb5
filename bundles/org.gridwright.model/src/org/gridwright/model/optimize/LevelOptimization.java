package org.gridwright.model.optimize;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.OrderedExecutor;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Optimizer;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.optimize.OptimizationResult.Solution;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;

/**
 * Optimizes one solution in rounds. Every candidate is replayed, and kept only if it is better. One
 * thread at a time runs the rounds; any thread may read the result.
 */
public final class LevelOptimization {
  private static final Duration FIRST_SOLVER_TIMEOUT = Duration.ofSeconds(1);
  private static final int MAX_TIMEOUT_DOUBLINGS = 10;

  private final Game game;
  private final Level level;
  private final Optimizer.Objective objective;
  private final Comparator<Solution> order;
  private Optimizer.Range range = Optimizer.Range.WHOLE;
  private volatile OptimizationResult result = OptimizationResult.PENDING;
  private volatile boolean solvedBySolver;
  private int solverRunCount;
  private int roundCount;
  private Duration elapsedTime = Duration.ZERO;
  private boolean lastCandidateValid;

  /**
   * Starts from the stored solution that is best by {@code objective} or, if there is none, from
   * the solver's. {@code game} must have an optimizer.
   */
  public LevelOptimization(Game game, Level level, Optimizer.Objective objective) {
    this.game = game;
    this.level = level;
    this.objective = objective;
    order =
        Comparator.<Solution>comparingInt(solution -> solution.getMetric(objective.primaryMetric()))
            .thenComparingInt(solution -> solution.getMetric(objective.tieBreakingMetric()));
  }

  /** Starts from {@code moves}; throws a {@link Refusal} unless they solve the level. */
  public void selectSolution(String moves) {
    Replay replay = Replay.of(game.getPlay().createInitialPosition(level), moves).requireSolution();
    result = OptimizationResult.createInitial(Optional.of(measureSolution(replay)));
  }

  /**
   * Restricts changes to the moves {@code firstMove} to {@code lastMove} of the initial solution,
   * counted from 1 and inclusive. Throws a {@link Refusal} if it has no such moves.
   */
  public void selectRange(int firstMove, int lastMove) {
    selectStoredSolutionIfAbsent();
    int moveCount =
        result
            .before()
            .orElseThrow(() -> new Refusal(localize("A range needs a stored solution")))
            .moves()
            .length();
    if (firstMove < 1 || firstMove > lastMove || lastMove > moveCount) {
      throw new Refusal(
          localize(
              "Moves {0} to {1} are not a range of the solution, which has moves 1 to {2}",
              firstMove, lastMove, moveCount));
    }
    range = new Optimizer.Range(firstMove - 1, moveCount - lastMove);
  }

  public Level getLevel() {
    return level;
  }

  public OptimizationResult getResult() {
    return result;
  }

  /** Returns whether the result is an improvement or the level's first solution. */
  public boolean hasNewSolution() {
    return result.isImproved() || solvedBySolver;
  }

  /**
   * Runs rounds on all {@code optimizations} in turn, until {@code budget} is exhausted or each is
   * finished or has run for {@code timeout}. A later call resumes them.
   */
  public static void runAll(
      List<LevelOptimization> optimizations, Duration timeout, Budget budget) {
    optimizations.forEach(LevelOptimization::selectStoredSolutionIfAbsent);
    while (!budget.isExhausted()) {
      List<LevelOptimization> pending =
          optimizations.stream()
              .filter(
                  entry -> !entry.result.isFinished() && entry.elapsedTime.compareTo(timeout) < 0)
              .toList();
      if (pending.isEmpty()) {
        return;
      }
      OrderedExecutor.runTasks(
          pending.size(),
          budget,
          (index, taskBudget) -> pending.get(index).runRound(timeout, taskBudget),
          (_, _) -> {});
    }
  }

  private OptimizationResult runRound(Duration timeout, Budget budget) {
    long startNanos = System.nanoTime();
    Budget roundBudget = budget.withTimeout(timeout.minus(elapsedTime));
    try {
      result
          .after()
          .ifPresentOrElse(
              solution -> improveSolution(solution, roundBudget), () -> solveLevel(roundBudget));
    } catch (Refusal refusal) {
      result = result.withError(refusal.getReason());
    } finally {
      elapsedTime = elapsedTime.plusNanos(System.nanoTime() - startNanos);
    }
    return result;
  }

  private void selectStoredSolutionIfAbsent() {
    if (result.equals(OptimizationResult.PENDING)) {
      result =
          OptimizationResult.createInitial(
              Solutions.findValid(game.getPlay(), level).stream()
                  .map(this::measureSolution)
                  .min(order));
    }
  }

  private void solveLevel(Budget budget) {
    Optional<Problem> error = game.getAnalysis().findFirstError(level);
    if (error.isPresent()) {
      throw new Refusal(error.get().message());
    }
    Duration timeout =
        FIRST_SOLVER_TIMEOUT.multipliedBy(1L << Math.min(solverRunCount++, MAX_TIMEOUT_DOUBLINGS));
    Verdict verdict = game.getAnalysis().solveWithDefaults(level, budget.withTimeout(timeout));
    if (verdict.isWinning()) {
      selectSolution(verdict.solution());
      solvedBySolver = true;
    } else if (verdict.outcome() != Verdict.Outcome.UNKNOWN) {
      throw new Refusal(verdict.summary());
    }
  }

  private void improveSolution(Solution solution, Budget budget) {
    Optimizer.Proof proof =
        game.getOptimizer()
            .orElseThrow()
            .runRound(
                new Optimizer.Round(level, solution.moves(), objective, range, roundCount++),
                budget,
                this::offerCandidate);
    // A proof holds for the last candidate, and so for any solution that is as good.
    if (lastCandidateValid && proof.compareTo(result.proof()) > 0) {
      result = result.withProof(proof);
    }
  }

  private void offerCandidate(String moves) {
    Optional<Solution> candidate =
        Replay.verifySolution(game.getPlay(), level, moves).map(this::measureSolution);
    lastCandidateValid = candidate.isPresent();
    candidate
        .filter(solution -> order.compare(solution, result.after().orElseThrow()) < 0)
        .ifPresent(solution -> result = result.withSolution(solution));
  }

  private Solution measureSolution(Replay replay) {
    return new Solution(replay.moves(), game.getPlay().computeMetrics(level, replay.moves()));
  }
}
