package org.gridwright.editor.verdict;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizePlural;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;
import org.gridwright.ui.Messages;

/**
 * The result of comparing a verdict with the solutions stored in the level.
 *
 * @param message the message for the user; may be empty
 * @param improvement whether the verdict's solution is the first one or improves on the stored ones
 */
public record SolutionComparison(String message, boolean improvement) {
  static final SolutionComparison NONE = new SolutionComparison("", false);

  static SolutionComparison of(Game game, Level level, Verdict verdict) {
    List<Replay> storedSolutions = Solutions.findValid(game.getPlay(), level);
    Optional<Replay> betterSolution =
        Replay.verifySolution(game.getPlay(), level, verdict.solution())
            .filter(
                replay -> verdict.isWinning() && Solutions.isImprovement(replay, storedSolutions));
    StringJoiner message = new StringJoiner(" ");
    if (betterSolution.filter(replay -> isShortcut(replay, storedSolutions)).isPresent()) {
      message.add(
          localize(
              "Shorter than the stored solution ({0}): is this shortcut intended?",
              Messages.formatMeasures(
                  Solutions.selectBest(storedSolutions)
                      .orElseThrow()
                      .finalPosition()
                      .getCounters())));
    }
    int invalidCount =
        storedSolutions.size() == level.recordings().size()
            ? 0
            : Solutions.findInvalid(game.getPlay(), level).size();
    if (invalidCount > 0) {
      message.add(
          localizePlural(
              invalidCount,
              "{0} stored solution no longer works.",
              "{0} stored solutions no longer work."));
    }
    return new SolutionComparison(message.toString(), betterSolution.isPresent());
  }

  /**
   * Whether {@code candidate} undercuts every stored solution in length. Less walking between the
   * same number of pushes is no shortcut.
   */
  private static boolean isShortcut(Replay candidate, List<Replay> storedSolutions) {
    return !storedSolutions.isEmpty()
        && storedSolutions.stream()
            .allMatch(stored ->
                candidate.finalPosition().getSolutionLength()
                    < stored.finalPosition().getSolutionLength());
  }
}
