package org.gridwright.maze.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.play.Position;
import org.jspecify.annotations.Nullable;

/**
 * An immutable game state. A step moves the player to an open neighbor and faces that direction. A
 * turn in place does not count as a move. A forward move is recorded as its absolute direction.
 *
 * @param grid the level's grid with the exterior as wall
 * @param keyMask the colors of the keys held
 * @param moveCount the number of steps made so far
 */
public record MazeState(
    Level level, Grid grid, Cell cell, Direction facing, int keyMask, int moveCount, char lastMove)
    implements Position {
  /** The name of the counter and the measure of steps. */
  public static final String MOVES = "Moves";

  public static final char FORWARD = 'f';
  public static final char TURN_LEFT = '<';
  public static final char TURN_RIGHT = '>';

  /** Returns the state before the first move. */
  public static MazeState createInitial(Level level, Cell start) {
    return new MazeState(
        level,
        Exterior.getWalkableGrid(level, start),
        start,
        StartPosition.getFacing(level),
        0,
        0,
        ' ');
  }

  /** Returns whether the player can enter the cell at ({@code x}, {@code y}). */
  public boolean isOpen(int x, int y) {
    return isEnterable(grid.get(x, y));
  }

  private boolean isEnterable(char symbol) {
    return symbol != Maze.WALL && symbol != Grid.OFF_BOARD && !KeyColor.isLocked(symbol, keyMask);
  }

  /** Returns the symbol of a cell, or floor for a collected key or an unlocked door. */
  public char getSymbol(int x, int y) {
    return KeyColor.hideCollected(grid.get(x, y), keyMask);
  }

  @Override
  public @Nullable MazeState applyMove(char move) {
    if (move == TURN_LEFT || move == TURN_RIGHT) {
      return new MazeState(
          level,
          grid,
          cell,
          facing.rotateClockwise(move == TURN_LEFT ? -1 : 1),
          keyMask,
          moveCount,
          move);
    }
    Direction direction = Character.toLowerCase(move) == FORWARD ? facing : Direction.of(move);
    if (direction == null) {
      return null;
    }
    Cell target = cell.getNeighbor(direction);
    char symbol = grid.get(target);
    return isEnterable(symbol)
        ? new MazeState(
            level,
            grid,
            target,
            direction,
            KeyColor.collectKey(keyMask, symbol),
            moveCount + 1,
            direction.getSymbol())
        : null;
  }

  @Override
  public Status getStatus() {
    return level.grid().get(cell) == Maze.GOAL ? Status.WON : Status.PLAYING;
  }

  @Override
  public Map<String, Integer> getCounters() {
    return createCounters(moveCount, keyMask);
  }

  /** Returns the counters of a position on any grid. */
  public static Map<String, Integer> createCounters(int moveCount, int keyMask) {
    Map<String, Integer> counters = new LinkedHashMap<>();
    counters.put(MOVES, moveCount);
    if (keyMask != 0) {
      counters.put("Keys", Integer.bitCount(keyMask));
    }
    return counters;
  }

  @Override
  public Map<String, Object> getDetails() {
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("x", cell.x());
    details.put("y", cell.y());
    details.put("facing", facing.getCompassName());
    return details;
  }

  @Override
  public Level toLevel() {
    Grid.Builder builder = (moveCount == 0 ? level.grid() : grid).toBuilder();
    if (keyMask != 0) {
      grid.findCells(KeyColor.SYMBOLS).forEach((x, y) -> builder.set(x, y, getSymbol(x, y)));
    }
    Level current =
        StartPosition.withFacing(
            level.withGrid(StartPosition.moveTo(builder.build(), cell)), facing);
    return current == level ? level : current.withRecordings(List.of());
  }

  @Override
  public char getLastMove() {
    return lastMove;
  }
}
