package org.gridwright.sokoban.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.play.Position;

/**
 * A state of forward or reverse play. A move that pushes or pulls a box is written in uppercase.
 */
public abstract sealed class SokobanState implements Position permits PushState, PullState {
  final Level level;
  final Grid board;
  final Cell player;
  final char lastMove;
  final int moveCount;
  final int boxMoveCount;

  SokobanState(Level level, Grid board, Cell player) {
    this.level = level;
    this.board = board;
    this.player = player;
    lastMove = Direction.DOWN.getSymbol();
    moveCount = 0;
    boxMoveCount = 0;
  }

  /**
   * Creates the successor of {@code previous}. A different {@code board} instance means that a box
   * has moved.
   */
  SokobanState(SokobanState previous, Direction direction, Grid board) {
    boolean boxMoved = board != previous.board;
    level = previous.level;
    this.board = board;
    player = previous.player.getNeighbor(direction);
    lastMove = boxMoved ? Character.toUpperCase(direction.getSymbol()) : direction.getSymbol();
    moveCount = previous.moveCount + 1;
    boxMoveCount = previous.boxMoveCount + (boxMoved ? 1 : 0);
  }

  /** Returns the walls, goals and boxes, without the player. */
  public Grid getBoard() {
    return board;
  }

  public Cell getPlayer() {
    return player;
  }

  @Override
  public char getLastMove() {
    return lastMove;
  }

  /** Returns the direction of the last move; down in the initial state. */
  public Direction getMoveDirection() {
    Direction direction = Direction.of(lastMove);
    return direction == null ? Direction.DOWN : direction;
  }

  public Direction getFacingDirection() {
    return getMoveDirection();
  }

  /** Returns whether the last move pushed or pulled a box, which is then in front of the player. */
  public boolean hasMovedBox() {
    return Character.isUpperCase(lastMove);
  }

  /** Returns the cells that the player can reach without moving a box. */
  public FloodFill findWalkableCells() {
    return new FloodFill(board, player, Symbols.FREE);
  }

  /** Returns the board including the player. */
  public Grid toGrid() {
    return board.withSymbol(player.x(), player.y(), Symbols.withPlayer(board.get(player)));
  }

  Map<String, Integer> createCounters(String boxMoveLabel) {
    Map<String, Integer> counters = new LinkedHashMap<>();
    counters.put(SolutionMetrics.MOVES, moveCount);
    counters.put(boxMoveLabel, boxMoveCount);
    return counters;
  }
}
