package org.gridwright.model.session;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;

/** Finds a solution from the current position, for the Hint and Solve commands. */
final class HintProvider {
  private static final Duration SEARCH_TIMEOUT = Duration.ofMinutes(1);

  private final Game game;
  private final MoveHistory moveHistory;

  /**
   * The last suggested solution, from the initial position. It is reused while the player follows
   * it, because a non-optimal solver could otherwise produce hints that loop.
   */
  private String lastSolution = "";

  private String hintMoves = "";

  /** The moves that led to the position of {@link #hintMoves}. */
  private String movesBeforeHint = "";

  HintProvider(Game game, MoveHistory moveHistory) {
    this.game = game;
    this.moveHistory = moveHistory;
  }

  /**
   * Computes the verdict for the current position in the background. Known solutions are tried
   * before a search.
   */
  void requestVerdict(Level level, LatestTask searchTask, Consumer<Verdict> verdictConsumer) {
    Position position = moveHistory.getCurrentPosition();
    String playedMoves = moveHistory.getPlayedMoves();
    String previousSolution = lastSolution;
    searchTask.submit(
        budget -> {
          Level currentLevel = position.toLevel();
          return findKnownSolution(level, currentLevel, playedMoves, previousSolution)
              .orElseGet(() ->
                  game.getAnalysis()
                      .solveForHint(currentLevel, budget.withTimeout(SEARCH_TIMEOUT)));
        },
        verdict -> {
          lastSolution = playedMoves + verdict.solution();
          verdictConsumer.accept(verdict);
        });
  }

  String getHintMoves() {
    return hintMoves;
  }

  /** Sets the hint to the first moves of {@code solution}, which starts at the current position. */
  void revealHint(String solution) {
    movesBeforeHint = moveHistory.getPlayedMoves();
    hintMoves = solution.isEmpty() ? "" : game.getPlay().extractHint(solution);
  }

  /** Shortens the hint if the moves since the last call follow it, and clears it otherwise. */
  void updateHint() {
    if (hintMoves.isEmpty()) {
      return;
    }
    String hintedLine = movesBeforeHint + hintMoves;
    String playedMoves = moveHistory.getPlayedMoves();
    boolean followed =
        playedMoves.startsWith(movesBeforeHint) && hintedLine.startsWith(playedMoves);
    movesBeforeHint = playedMoves;
    hintMoves = followed ? hintedLine.substring(playedMoves.length()) : "";
  }

  private Optional<Verdict> findKnownSolution(
      Level level, Level currentLevel, String playedMoves, String previousSolution) {
    Stream<String> continuations =
        Stream.concat(Stream.of(previousSolution), streamStoredSolutions(level))
            .filter(moves -> moves.startsWith(playedMoves))
            .map(moves -> moves.substring(playedMoves.length()));
    return Stream.concat(continuations, streamStoredSolutions(currentLevel))
        .sorted(Comparator.comparingInt(String::length))
        .flatMap(moves -> game.getAnalysis().confirm(currentLevel, moves).stream())
        .findFirst();
  }

  private Stream<String> streamStoredSolutions(Level level) {
    return Solutions.findValid(game.getPlay(), level).stream().map(Replay::moves);
  }
}
