package org.gridwright.maze.tessellation;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.scene.Figure;

/**
 * The shapes and adjacency of a maze's rooms, without its walls. A room is an index that packs its
 * row and column; not every index below {@link #getIndexLimit} is a room. Sides are numbered
 * clockwise from north in steps of 45°, and a set of sides is a bit mask. Lengths are in scene
 * units, in which a room is about 1 wide.
 */
public abstract sealed class Tessellation permits LatticeTessellation, PolarTessellation {
  public static final int NO_ROOM = -1;
  public static final int SIDE_COUNT = 8;
  public static final int NORTH = 0;
  public static final int NORTHEAST = 1;
  public static final int EAST = 2;

  public static final int SOUTH = 4;

  public static final int WEST = 6;
  public static final int NORTHWEST = 7;

  /** The move through each side. */
  public static final String MOVE_SYMBOLS = "uercdzlq";

  /** The space around the rooms, which holds the arrows at the entrances. */
  public static final int MARGIN = 1;

  final int columnCount;
  final int rowCount;
  private final int columnBitCount;

  Tessellation(int columnCount, int rowCount) {
    this.columnCount = columnCount;
    this.rowCount = rowCount;
    columnBitCount = Integer.SIZE - Integer.numberOfLeadingZeros(columnCount - 1);
  }

  public final int getRowCount() {
    return rowCount;
  }

  /** Returns the number of rooms in {@code row}. */
  public int getColumnCount(int row) {
    return columnCount;
  }

  /** Returns the exclusive upper bound of the room indices. */
  public final int getIndexLimit() {
    return rowCount << columnBitCount;
  }

  public final int toRoom(int column, int row) {
    return row << columnBitCount | column;
  }

  public final int getColumn(int room) {
    return room & (1 << columnBitCount) - 1;
  }

  public final int getRow(int room) {
    return room >> columnBitCount;
  }

  /** Returns the room in {@code column} and {@code row}, or {@link #NO_ROOM}. */
  final int findRoom(int column, int row) {
    return row >= 0 && row < rowCount && column >= 0 && column < getColumnCount(row)
        ? toRoom(column, row)
        : NO_ROOM;
  }

  /** Returns the room that the board stores in {@code cell}, or {@link #NO_ROOM}. */
  public final int findRoom(Cell cell) {
    return (cell.x() & cell.y() & 1) == 0 ? NO_ROOM : findRoom(cell.x() >> 1, cell.y() >> 1);
  }

  public final Cell toCell(int room) {
    return new Cell(2 * getColumn(room) + 1, 2 * getRow(room) + 1);
  }

  public final int countRooms() {
    return IntStream.range(0, rowCount).map(this::getColumnCount).sum();
  }

  /** Returns all rooms in ascending order. */
  public final int[] listRooms() {
    int[] rooms = new int[countRooms()];
    int count = 0;
    for (int row = 0; row < rowCount; row++) {
      for (int column = 0; column < getColumnCount(row); column++) {
        rooms[count++] = toRoom(column, row);
      }
    }
    return rooms;
  }

  /** Returns the set of the sides that {@code room} has. */
  public abstract int getSides(int room);

  public final boolean hasSide(int room, int side) {
    return (getSides(room) >> side & 1) != 0;
  }

  /** Returns the room beyond {@code side}, or {@link #NO_ROOM} at the border. */
  public abstract int getNeighbor(int room, int side);

  /** Returns the side of the neighbor beyond {@code side} that faces {@code room}. */
  public abstract int getOppositeSide(int room, int side);

  /** Returns the board cell that stores the wall on {@code side}. */
  public abstract Cell getWallCell(int room, int side);

  public abstract Area getSceneBounds();

  public abstract double getCenterX(int room);

  public abstract double getCenterY(int room);

  public final double[] getCenter(int room) {
    return new double[] {getCenterX(room), getCenterY(room)};
  }

  /** Returns the point {x, y} in the middle of {@code side}. */
  public abstract double[] getSideMidpoint(int room, int side);

  /** Returns the direction from the center to {@code side}, in radians clockwise from east. */
  public final double getHeading(int room, int side) {
    double[] midpoint = getSideMidpoint(room, side);
    return Math.atan2(midpoint[1] - getCenterY(room), midpoint[0] - getCenterX(room));
  }

  /** Passes the segments of {@code side} to {@code visitor}, clockwise around {@code room}. */
  public abstract void traceSide(int room, int side, int color, Figure.SegmentVisitor visitor);

  /** Returns the room that contains the point, or {@link #NO_ROOM}. */
  public abstract int findRoomAt(double x, double y);

  /** Passes at least the rooms that touch {@code area} to {@code visitor}. */
  public abstract void visitRooms(Area area, IntConsumer visitor);
}
