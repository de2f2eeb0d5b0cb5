package org.gridwright.formats.web;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.SolutionResolver;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.OrderedExecutor;
import org.gridwright.model.Problem;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;

/** Finds the levels of a pack that players cannot finish. */
final class SolvabilityCheck {
  /** After this many levels have timed out, the search of the others gets a shorter timeout. */
  private static final int MAX_FULL_TIMEOUT_COUNT = 4;

  private static final int TIMEOUT_DIVISOR = 10;

  private final Game game;
  private final Settings settings;
  private final AtomicInteger timeoutCount = new AtomicInteger();

  private SolvabilityCheck(Game game, Settings settings) {
    this.game = game;
    this.settings = settings;
  }

  /**
   * Returns one message for each level that has an error or is proven to have no solution. If
   * {@code settings} includes solutions, it also names the levels on which the solver timed out.
   */
  static List<String> describeUnsolvedLevels(Pack pack, Settings settings, Budget budget) {
    SolvabilityCheck check = new SolvabilityCheck(pack.game(), settings);
    List<String> messages = new ArrayList<>();
    OrderedExecutor.<Optional<String>>runTasks(
        pack.size(),
        budget,
        (index, taskBudget) -> check.findFailure(pack.getLevel(index), taskBudget),
        (failure, index) ->
            failure.ifPresent(
                reason -> messages.add(formatMessage(pack.getLevel(index), index, reason))));
    return messages;
  }

  private static String formatMessage(Level level, int index, String reason) {
    String title = ExportFormat.toSingleLine(level.title());
    return title.isEmpty()
        ? localize("Level {0} has no solution: {1}", index + 1, reason)
        : localize("Level {0} ({1}) has no solution: {2}", index + 1, title, reason);
  }

  private Optional<String> findFailure(Level level, Budget budget) {
    Optional<String> error = game.getAnalysis().findFirstError(level).map(Problem::message);
    if (error.isPresent() || Solutions.findBest(game.getPlay(), level).isPresent()) {
      return error;
    }
    Verdict verdict = findVerdict(level, budget);
    if (verdict.isWinning()
        && Replay.verifySolution(game.getPlay(), level, verdict.solution()).isPresent()) {
      return Optional.empty();
    }
    boolean isTimedOut =
        verdict.outcome() == Verdict.Outcome.UNKNOWN
            || (verdict.isWinning() && verdict.solution().isEmpty());
    if (!isTimedOut) {
      return Optional.of(verdict.summary());
    }
    timeoutCount.incrementAndGet();
    return settings.getBoolean(SolutionResolver.ENABLED_KEY)
        ? Optional.of(localize("None is stored or was found in time, but one may exist"))
        : Optional.empty();
  }

  /** Reuses the export's search, or else runs a faster one that does not shorten the solution. */
  private Verdict findVerdict(Level level, Budget budget) {
    Duration timeout = SolutionResolver.getTimeout(settings);
    if (settings.getBoolean(SolutionResolver.ENABLED_KEY) || timeout.isZero()) {
      return SolutionResolver.searchLevel(game, level, settings, budget);
    }
    int divisor = timeoutCount.get() < MAX_FULL_TIMEOUT_COUNT ? 1 : TIMEOUT_DIVISOR;
    return game.getAnalysis()
        .solveWithDefaults(level, budget.withTimeout(timeout.dividedBy(divisor)));
  }
}
