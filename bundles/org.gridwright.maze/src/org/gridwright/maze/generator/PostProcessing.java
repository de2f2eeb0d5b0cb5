package org.gridwright.maze.generator;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Direction;

/**
 * Post-processing steps that apply to the output of any algorithm. Removing rooms and adding open
 * rooms (rectangles of floor that span several rooms) leave separate components, which {@link
 * ComponentConnector} connects.
 */
final class PostProcessing {
  /** The number of placement attempts per requested open room. */
  private static final int ATTEMPTS_PER_OPEN_ROOM = 30;

  private static final int MAX_OPEN_ROOM_SIDE = 6;

  private PostProcessing() {}

  /**
   * Fills the rooms whose cell fails {@code filter} with wall. Returns the number of remaining
   * rooms.
   */
  static int retainRooms(Maze maze, IntPredicate filter) {
    int retainedCount = 0;
    for (int y = 1; y < maze.getHeight(); y += 2) {
      for (int x = 1; x < maze.getWidth(); x += 2) {
        if (filter.test(maze.toIndex(x, y))) {
          retainedCount++;
        } else {
          maze.fillRectangle(x - 1, y - 1, x + 1, y + 1, Maze.WALL);
        }
      }
    }
    return retainedCount;
  }

  /**
   * Places up to {@code requestedCount} walled open rooms over existing floor. Returns the number
   * placed.
   */
  static int addOpenRooms(Maze maze, int requestedCount, SeededRandom random) {
    int columnCount = maze.getWidth() / 2;
    int rowCount = maze.getHeight() / 2;
    if (columnCount < 2 || rowCount < 2) {
      return 0;
    }
    int sizeCount =
        Math.max(1, Math.min(MAX_OPEN_ROOM_SIDE, Math.min(columnCount, rowCount) / 3) - 1);
    BitSet reserved = new BitSet();
    int placedCount = 0;
    for (int remainingAttempts = requestedCount * ATTEMPTS_PER_OPEN_ROOM;
        remainingAttempts > 0 && placedCount < requestedCount;
        remainingAttempts--) {
      int roomColumns = 2 + random.nextInt(sizeCount);
      int roomRows = 2 + random.nextInt(sizeCount);
      int left = 2 * random.nextInt(columnCount - roomColumns + 1);
      int top = 2 * random.nextInt(rowCount - roomRows + 1);
      int right = left + 2 * roomColumns;
      int bottom = top + 2 * roomRows;
      if (isAreaFree(maze, reserved, left, top, right, bottom)) {
        maze.fillRectangle(left, top, right, bottom, Maze.WALL);
        maze.fillRectangle(left + 1, top + 1, right - 1, bottom - 1, Maze.FLOOR);
        // A margin of one room leaves space for a corridor between open rooms.
        for (int y = Math.max(0, top - 1); y <= bottom + 1; y++) {
          reserved.set(
              maze.toIndex(Math.max(0, left - 1), y),
              maze.toIndex(Math.min(maze.getWidth(), right + 2), y));
        }
        placedCount++;
      }
    }
    return placedCount;
  }

  private static boolean isAreaFree(
      Maze maze, BitSet reserved, int left, int top, int right, int bottom) {
    for (int y = top + 1; y < bottom; y += 2) {
      for (int x = left + 1; x < right; x += 2) {
        if (!maze.isOpen(x, y) || reserved.get(maze.toIndex(x, y))) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Removes about {@code percent} of the dead ends by opening a wall, preferably into another
   * selected dead end. A wall is opened only between cells of the same zone.
   */
  static void braidMaze(Maze maze, int percent, SeededRandom random, IntUnaryOperator zoneByCell) {
    BitSet selectedDeadEnds = new BitSet();
    for (int y = 0; y < maze.getHeight(); y++) {
      for (int x = 0; x < maze.getWidth(); x++) {
        if (maze.isOpen(x, y) && maze.countExits(x, y) == 1 && random.nextBoolean(percent)) {
          selectedDeadEnds.set(maze.toIndex(x, y));
        }
      }
    }
    for (int cell = selectedDeadEnds.nextSetBit(0);
        cell >= 0;
        cell = selectedDeadEnds.nextSetBit(cell + 1)) {
      openDeadEnd(maze, maze.getX(cell), maze.getY(cell), selectedDeadEnds, random, zoneByCell);
    }
  }

  private static void openDeadEnd(
      Maze maze,
      int x,
      int y,
      BitSet selectedDeadEnds,
      SeededRandom random,
      IntUnaryOperator zoneByCell) {
    int candidateSides = 0;
    int sidesToSelected = 0;
    int sidesToCorridors = 0;
    for (Direction direction : Direction.ALL) {
      int side = direction.ordinal();
      int neighborX = x + 2 * direction.getDeltaX();
      int neighborY = y + 2 * direction.getDeltaY();
      if (maze.isOpen(neighborX, neighborY)
          && !maze.isOpen(x + direction.getDeltaX(), y + direction.getDeltaY())
          && zoneByCell.applyAsInt(maze.toIndex(x, y))
              == zoneByCell.applyAsInt(maze.toIndex(neighborX, neighborY))) {
        candidateSides |= 1 << side;
        sidesToSelected |= selectedDeadEnds.get(maze.toIndex(neighborX, neighborY)) ? 1 << side : 0;
        sidesToCorridors |= maze.countExits(neighborX, neighborY) > 1 ? 1 << side : 0;
      }
    }
    if (candidateSides != 0) {
      // Opening into an unselected dead end would remove more than the requested percentage.
      int preferredSides = sidesToSelected != 0 ? sidesToSelected : sidesToCorridors;
      Direction direction =
          Direction.ALL.get(
              random.selectSide(preferredSides != 0 ? preferredSides : candidateSides));
      maze.setSymbol(x + direction.getDeltaX(), y + direction.getDeltaY(), Maze.FLOOR);
      selectedDeadEnds.clear(
          maze.toIndex(x + 2 * direction.getDeltaX(), y + 2 * direction.getDeltaY()));
    }
    selectedDeadEnds.clear(maze.toIndex(x, y));
  }
}
