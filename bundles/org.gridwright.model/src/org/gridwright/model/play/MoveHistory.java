package org.gridwright.model.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The moves of one game, with undo and redo. A move takes effect immediately and the animation
 * follows it, so animation never delays or drops input.
 */
public final class MoveHistory {
  /**
   * The number of moves between stored positions. It limits the memory use of long solutions on
   * large boards.
   */
  private static final int CHECKPOINT_INTERVAL = 32;

  /**
   * A move in progress. When no animation runs, {@code from} equals {@code to} and {@code progress}
   * is 1.
   */
  public record AnimationFrame(Position from, Position to, double progress) {}

  private final List<Position> checkpoints = new ArrayList<>();
  private final StringBuilder recordedMoves = new StringBuilder();
  private final BitSet commitFlags = new BitSet();
  private Position currentPosition;
  private int moveIndex;
  private double animationIndex;

  public MoveHistory(Position initialPosition) {
    checkpoints.add(initialPosition);
    currentPosition = initialPosition;
  }

  public Position getCurrentPosition() {
    return currentPosition;
  }

  /** Returns the number of moves that lead to the current position. */
  public int getMoveIndex() {
    return moveIndex;
  }

  /** Returns the total number of moves, including those that can be redone. */
  public int getMoveCount() {
    return recordedMoves.length();
  }

  public String getPlayedMoves() {
    return recordedMoves.substring(0, moveIndex);
  }

  public String getUndoneMoves() {
    return recordedMoves.substring(moveIndex);
  }

  /**
   * Returns the ascending one-based indices of the played moves for which {@link Position#commits}
   * is true.
   */
  public int[] getCommitIndices() {
    return commitFlags.get(0, moveIndex + 1).stream().toArray();
  }

  /** Returns the position after {@code targetIndex} moves, from 0 to {@link #getMoveCount}. */
  public Position getPositionAt(int targetIndex) {
    if (targetIndex == moveIndex) {
      return currentPosition;
    }
    int checkpointIndex = targetIndex / CHECKPOINT_INTERVAL;
    boolean startsFromCurrent =
        moveIndex < targetIndex && moveIndex / CHECKPOINT_INTERVAL == checkpointIndex;
    Position position = startsFromCurrent ? currentPosition : checkpoints.get(checkpointIndex);
    for (int i = startsFromCurrent ? moveIndex : checkpointIndex * CHECKPOINT_INTERVAL;
        i < targetIndex;
        i++) {
      Position next = position.applyMove(recordedMoves.charAt(i));
      if (next == null) {
        throw new IllegalStateException("Position.applyMove rejected recorded move " + (i + 1));
      }
      position = next;
    }
    return position;
  }

  public boolean playMove(char move) {
    return playMoves(String.valueOf(move)) == 1;
  }

  /** Plays {@code moves} until one is blocked or the game ends, and returns the number played. */
  public int playMoves(CharSequence moves) {
    int startIndex = moveIndex;
    for (int i = 0;
        i < moves.length() && currentPosition.getStatus() == Position.Status.PLAYING;
        i++) {
      Position next = currentPosition.applyMove(moves.charAt(i));
      if (next == null) {
        break;
      }
      appendPosition(next);
    }
    if (moveIndex > startIndex) {
      animationIndex = Math.max(animationIndex, startIndex - 0.5);
    }
    return moveIndex - startIndex;
  }

  private void appendPosition(Position next) {
    recordedMoves.setLength(moveIndex);
    checkpoints.subList(moveIndex / CHECKPOINT_INTERVAL + 1, checkpoints.size()).clear();
    recordedMoves.append(next.getLastMove());
    currentPosition = next;
    moveIndex++;
    commitFlags.set(moveIndex, next.commits());
    if (moveIndex % CHECKPOINT_INTERVAL == 0) {
      checkpoints.add(next);
    }
  }

  /** Moves to {@code requestedIndex}, clamped to the history, without animation. */
  public void jumpTo(int requestedIndex) {
    int targetIndex = Math.clamp(requestedIndex, 0, getMoveCount());
    currentPosition = getPositionAt(targetIndex);
    moveIndex = targetIndex;
    animationIndex = targetIndex;
  }

  /** Moves forward to {@code requestedIndex} with animation. */
  public void animateTo(int requestedIndex) {
    double previousAnimationIndex = animationIndex;
    jumpTo(requestedIndex);
    animationIndex = Math.min(previousAnimationIndex, moveIndex);
  }

  /** Advances the animation by {@code steps} moves and returns whether it is still running. */
  public boolean advanceAnimation(double steps) {
    animationIndex = Math.min(moveIndex, animationIndex + steps);
    return isAnimating();
  }

  /** Returns the number of moves by which the animation trails the current position. */
  public double getAnimationLag() {
    return moveIndex - animationIndex;
  }

  public boolean isAnimating() {
    return animationIndex < moveIndex;
  }

  /** Returns the number of moves whose animation has started. */
  public int getDisplayedIndex() {
    return (int) Math.ceil(animationIndex);
  }

  public AnimationFrame getAnimationFrame() {
    if (!isAnimating()) {
      return new AnimationFrame(currentPosition, currentPosition, 1);
    }
    int fromIndex = (int) animationIndex;
    return new AnimationFrame(
        getPositionAt(fromIndex), getPositionAt(fromIndex + 1), animationIndex - fromIndex);
  }
}
