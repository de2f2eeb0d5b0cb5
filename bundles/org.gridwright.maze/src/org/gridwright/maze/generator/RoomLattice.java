package org.gridwright.maze.generator;

import java.util.Arrays;
import org.gridwright.maze.rules.Maze;

/**
 * The rooms of a maze under construction and the passages between them. One byte per room, a
 * quarter of the cell count, lets a million rooms fit in the CPU cache. A border of sentinel rooms
 * that are never free makes bounds checks unnecessary.
 *
 * <p>Sides are numbered clockwise from north, and a set of sides is a bit mask.
 */
final class RoomLattice implements RoomGraph {
  static final int NORTH = 0;
  static final int EAST = 1;
  static final int SOUTH = 2;
  static final int WEST = 3;

  private static final int FREE_BIT = 4;
  private static final int CONNECTED_BIT = 5;

  final int columnCount;
  final int rowCount;

  /** The index difference between a room and the room below it. */
  final int stride;

  private final int[] neighborOffsets;

  /** Per room: the sides opened from it in the low four bits, then the two state bits. */
  private final byte[] rooms;

  RoomLattice(int columnCount, int rowCount) {
    this.columnCount = columnCount;
    this.rowCount = rowCount;
    stride = columnCount + 2;
    neighborOffsets = new int[] {-stride, 1, stride, -1};
    rooms = new byte[stride * (rowCount + 2)];
    for (int row = 0; row < rowCount; row++) {
      Arrays.fill(rooms, toIndex(0, row), toIndex(columnCount, row), (byte) (1 << FREE_BIT));
    }
  }

  int toIndex(int column, int row) {
    return (row + 1) * stride + column + 1;
  }

  @Override
  public int getIndexLimit() {
    return rooms.length;
  }

  @Override
  public int getRoomCount() {
    return columnCount * rowCount;
  }

  @Override
  public int selectRandomRoom(SeededRandom random) {
    return toIndex(random.nextInt(columnCount), random.nextInt(rowCount));
  }

  @Override
  public int getNeighbor(int room, int side) {
    return room + neighborOffsets[side & 3];
  }

  @Override
  public boolean isFree(int room) {
    return (rooms[room] & 1 << FREE_BIT) != 0;
  }

  private boolean isConnected(int room) {
    return (rooms[room] & 1 << CONNECTED_BIT) != 0;
  }

  @Override
  public int getFreeSides(int room) {
    return getSidesWithState(room, FREE_BIT);
  }

  @Override
  public int getConnectedSides(int room) {
    return getSidesWithState(room, CONNECTED_BIT);
  }

  private int getSidesWithState(int room, int bit) {
    int state = 1 << bit;
    int sides =
        (rooms[room - stride] & state)
            | (rooms[room + 1] & state) << EAST
            | (rooms[room + stride] & state) << SOUTH
            | (rooms[room - 1] & state) << WEST;
    return sides >> bit;
  }

  @Override
  public void setRoot(int room) {
    rooms[room] = 1 << CONNECTED_BIT;
  }

  @Override
  public void attachRoom(int room, int side) {
    rooms[room] = (byte) (1 << CONNECTED_BIT | 1 << side);
  }

  @Override
  public int attachNeighbor(int room, int side) {
    int next = getNeighbor(room, side);
    attachRoom(next, side ^ 2);
    return next;
  }

  @Override
  public int getSideCount() {
    return 4;
  }

  /**
   * Branch-free: the neighbor is always written to {@code frontier}, but counted only if it was
   * free.
   */
  @Override
  public int reserveNeighbor(int room, int side, int[] frontier, int size) {
    int neighbor = getNeighbor(room, side);
    frontier[size] = neighbor;
    int state = rooms[neighbor];
    rooms[neighbor] = (byte) (state & ~(1 << FREE_BIT));
    return state >> FREE_BIT & 1;
  }

  @Override
  public void walkToTree(int start, byte[] lastExit, SeededRandom random) {
    int room = start;
    while (true) {
      long randomBits = random.nextLong();
      for (int i = 0; i < Long.SIZE / 2; i++) {
        int side = (int) randomBits & 3;
        randomBits >>>= 2;
        lastExit[room] = (byte) side;
        int next = getNeighbor(room, side);
        if (isFree(next)) {
          room = next;
        } else if (isConnected(next)) {
          return;
        }
      }
    }
  }

  @Override
  public int getFirstRoom() {
    return toIndex(0, 0);
  }

  @Override
  public int getCentralRoom() {
    return toIndex(columnCount / 2, rowCount / 2);
  }

  @Override
  public int selectSide(int sides, SeededRandom random) {
    return random.selectSide(sides);
  }

  void openWall(int room, int side) {
    openWallIf(1, room, side);
  }

  /** Opens {@code side} if {@code flag} is 1, and does nothing if it is 0. */
  void openWallIf(int flag, int room, int side) {
    rooms[room] |= (byte) (flag << side);
  }

  /** Reverts an {@link #openWall} call with the same room and side. */
  void closeWall(int room, int side) {
    rooms[room] &= (byte) ~(1 << side);
  }

  /** Opens every inner wall, towards the east and the south, for the algorithms that add walls. */
  void openAllWalls() {
    for (int row = 0; row < rowCount; row++) {
      int sides = 1 << EAST | (row < rowCount - 1 ? 1 << SOUTH : 0);
      Arrays.fill(rooms, toIndex(0, row), toIndex(columnCount, row), (byte) sides);
      closeWall(toIndex(columnCount - 1, row), EAST);
    }
  }

  /** Converts to cells, with room (x, y) at cell (2x + 1, 2y + 1). */
  Maze toMaze() {
    Maze maze = Maze.createSolid(2 * columnCount + 1, 2 * rowCount + 1);
    for (int row = 0; row < rowCount; row++) {
      writeRow(row, maze.getSymbols(), maze.getWidth());
    }
    return maze;
  }

  private void writeRow(int row, byte[] symbols, int width) {
    int cellIndex = (2 * row + 1) * width + 1;
    int end = toIndex(columnCount, row);
    for (int room = toIndex(0, row); room < end; room++) {
      int east = (rooms[room] >> EAST | rooms[room + 1] >> WEST) & 1;
      int south = (rooms[room] >> SOUTH | rooms[room + stride] >> NORTH) & 1;
      symbols[cellIndex] = Maze.FLOOR;
      symbols[cellIndex + 1] = (byte) (Maze.WALL + east * (Maze.FLOOR - Maze.WALL));
      symbols[cellIndex + width] = (byte) (Maze.WALL + south * (Maze.FLOOR - Maze.WALL));
      cellIndex += 2;
    }
  }
}
