package org.gridwright.model.play;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;

/**
 * The result of applying moves until they are used up or the game ends.
 *
 * @param moves the applied moves, in the notation of stored solutions
 * @param blockedSteps the one-based indices of the moves that were blocked
 */
public record Replay(Position finalPosition, String moves, List<Integer> blockedSteps) {
  public static Replay of(Position initialPosition, CharSequence moves) {
    Position position = initialPosition;
    StringBuilder appliedMoves = new StringBuilder(moves.length());
    List<Integer> blockedSteps = new ArrayList<>();
    for (int i = 0; i < moves.length() && position.getStatus() == Position.Status.PLAYING; i++) {
      Position next = position.applyMove(moves.charAt(i));
      if (next == null) {
        blockedSteps.add(i + 1);
      } else {
        position = next;
        appliedMoves.append(next.getLastMove());
      }
    }
    return new Replay(position, appliedMoves.toString(), blockedSteps);
  }

  /** Returns the replay of {@code moves} if they solve {@code level}. */
  public static Optional<Replay> verifySolution(Play play, Level level, String moves) {
    try {
      return Optional.of(of(play.createInitialPosition(level), moves)).filter(Replay::isSolution);
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  public boolean isWon() {
    return finalPosition.getStatus() == Position.Status.WON;
  }

  /** Returns whether the moves win without a blocked step, as a stored solution must. */
  public boolean isSolution() {
    return isWon() && blockedSteps.isEmpty();
  }

  /** Returns this replay, or throws a {@link Refusal} with the reason unless it is a solution. */
  public Replay requireSolution() {
    if (!isSolution()) {
      throw new Refusal(localize("These moves are not a solution. {0}", describeFailure()));
    }
    return this;
  }

  /** Returns a sentence on why the moves are not a solution, or the empty string if they are. */
  public String describeFailure() {
    if (!blockedSteps.isEmpty()) {
      return localize("Step {0} is illegal.", blockedSteps.getFirst());
    }
    return isWon() ? "" : localize("The level is not won after step {0}.", moves.length());
  }

  /** Returns the moves before the first blocked step. */
  public String getLegalPrefix() {
    return blockedSteps.isEmpty() ? moves : moves.substring(0, blockedSteps.getFirst() - 1);
  }
}
