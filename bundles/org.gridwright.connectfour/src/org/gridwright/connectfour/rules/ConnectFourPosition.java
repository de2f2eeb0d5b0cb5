package org.gridwright.connectfour.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Level;
import org.gridwright.model.play.Position;
import org.jspecify.annotations.Nullable;

/**
 * A position in a game in progress.
 *
 * @param level the level at the start of the game
 * @param winIn the move limit of the starting side in a puzzle, otherwise {@link PuzzleLength#NONE}
 * @param playedCount the number of discs that both sides have played since the start
 */
public record ConnectFourPosition(
    Level level, Bitboard board, int winIn, int playedCount, char lastMoveSymbol)
    implements Position {
  public static ConnectFourPosition createInitial(Level level, int winIn) {
    return new ConnectFourPosition(level, DiscGrids.toBitboard(level.grid()), winIn, 0, ' ');
  }

  public boolean isPuzzle() {
    return winIn != PuzzleLength.NONE;
  }

  public Side getStartingSide() {
    return playedCount % 2 == 0 ? board.getSideToMove() : board.getSideToMove().getOpponent();
  }

  /** Returns the number of discs that the starting side of a puzzle may still play. */
  public int getRemainingMoves() {
    return winIn - (playedCount + 1) / 2;
  }

  @Override
  public char getLastMove() {
    return lastMoveSymbol;
  }

  @Override
  public @Nullable Position applyMove(char move) {
    int column = MoveNotation.toColumn(move);
    if (getStatus() != Status.PLAYING || !board.canPlay(column)) {
      return null;
    }
    return new ConnectFourPosition(
        level, board.playColumn(column), winIn, playedCount + 1, MoveNotation.toSymbol(column));
  }

  @Override
  public Status getStatus() {
    if (board.isWon()) {
      boolean wonByDefender = isPuzzle() && board.getSideToMove() == getStartingSide();
      return wonByDefender || playedCount == 0 ? Status.LOST : Status.WON;
    }
    if (isPuzzle() && getRemainingMoves() == 0) {
      return Status.LOST;
    }
    return board.isOver() ? Status.DRAWN : Status.PLAYING;
  }

  @Override
  public Map<String, Integer> getCounters() {
    return Map.of("Moves", playedCount);
  }

  @Override
  public Map<String, Object> getDetails() {
    Map<String, Object> details = new LinkedHashMap<>();
    if (board.isWon()) {
      details.put("winner", board.getSideToMove().getOpponent().name().toLowerCase(Locale.ROOT));
    } else if (board.isOver()) {
      details.put("winner", "none");
    } else {
      details.put("turn", board.getSideToMove().name().toLowerCase(Locale.ROOT));
    }
    return details;
  }

  @Override
  public Level toLevel() {
    boolean stillPuzzle = isPuzzle() && board.getSideToMove() == getStartingSide();
    Level updatedLevel =
        playedCount == 0
            ? level
            : level.withGrid(DiscGrids.toGrid(board)).withRecordings(List.of());
    return PuzzleLength.applyToLevel(
        updatedLevel, stillPuzzle ? getRemainingMoves() : PuzzleLength.NONE);
  }
}
