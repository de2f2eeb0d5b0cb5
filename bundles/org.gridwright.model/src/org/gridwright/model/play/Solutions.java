package org.gridwright.model.play;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;

/** Validates, ranks and adds a level's stored solutions. */
public final class Solutions {
  private Solutions() {}

  /** Returns the replays of the recordings that solve {@code level}. */
  public static List<Replay> findValid(Play play, Level level) {
    List<Replay> validReplays = new ArrayList<>();
    for (Recording recording : level.recordings()) {
      Replay.verifySolution(play, level, recording.getPlayedMoves() + recording.getUndoneMoves())
          .ifPresent(validReplays::add);
    }
    return validReplays;
  }

  /** Returns the stored solution that is best by the game's first counter. */
  public static Optional<Replay> findBest(Play play, Level level) {
    return selectBest(findValid(play, level));
  }

  /** Returns the one of {@code solutions} that is best by the game's first counter. */
  public static Optional<Replay> selectBest(List<Replay> solutions) {
    return solutions.stream().min(createCounterComparator(0));
  }

  /** Returns the recordings that were stored as solutions but do not solve {@code level}. */
  public static List<Recording> findInvalid(Play play, Level level) {
    return level.recordings().stream()
        .filter(stored ->
            !stored.isSnapshot() && Replay.verifySolution(play, level, stored.moves()).isEmpty())
        .toList();
  }

  /**
   * Adds {@code moves} if they are the first solution or better than all stored ones by some
   * counter; otherwise returns {@code level}. It never removes a recording.
   */
  public static Level addIfBetter(Play play, Level level, String moves) {
    return Replay.verifySolution(play, level, moves)
        .filter(candidate -> isImprovement(candidate, findValid(play, level)))
        .map(candidate ->
            level.withRecording(new Recording(formatTitle(candidate), candidate.moves(), "")))
        .orElse(level);
  }

  /**
   * Parses {@code text} and adds it as a solution, even if the level has a better one. Throws a
   * {@link Refusal} if it is not a solution or is already stored.
   */
  public static Level addSolution(Play play, Level level, String text) {
    Replay replay =
        Replay.of(play.createInitialPosition(level), play.parseMoves(text)).requireSolution();
    if (isStored(play, level, replay.moves())) {
      throw new Refusal(localize("The level already has this solution"));
    }
    return level.withRecording(new Recording(formatTitle(replay), replay.moves(), ""));
  }

  /** Returns whether a recording of {@code level} replays to the solution {@code moves}. */
  public static boolean isStored(Play play, Level level, String moves) {
    return findValid(play, level).stream().anyMatch(stored -> stored.moves().equals(moves));
  }

  /**
   * Returns whether {@code candidate} is better than all {@code others} by some counter. The
   * remaining counters break ties.
   */
  public static boolean isImprovement(Replay candidate, List<Replay> others) {
    for (int counterIndex = 0;
        counterIndex < candidate.finalPosition().getCounters().size();
        counterIndex++) {
      Comparator<Replay> comparator = createCounterComparator(counterIndex);
      if (others.stream().allMatch(other -> comparator.compare(candidate, other) < 0)) {
        return true;
      }
    }
    return others.isEmpty();
  }

  /** Orders by the counter at {@code primaryIndex}, then lexicographically by all counters. */
  static Comparator<Replay> createCounterComparator(int primaryIndex) {
    return (leftReplay, rightReplay) -> {
      int[] leftValues = getCounterValues(leftReplay);
      int[] rightValues = getCounterValues(rightReplay);
      return primaryIndex < Math.min(leftValues.length, rightValues.length)
              && leftValues[primaryIndex] != rightValues[primaryIndex]
          ? Integer.compare(leftValues[primaryIndex], rightValues[primaryIndex])
          : Arrays.compare(leftValues, rightValues);
    };
  }

  private static int[] getCounterValues(Replay replay) {
    return replay.finalPosition().getCounters().values().stream()
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static String formatTitle(Replay replay) {
    StringJoiner joiner = new StringJoiner("/", "Solution ", "");
    replay.finalPosition().getCounters().values().forEach(value -> joiner.add(value.toString()));
    return joiner.toString().strip();
  }
}
