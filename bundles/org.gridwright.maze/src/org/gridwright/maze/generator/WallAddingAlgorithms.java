package org.gridwright.maze.generator;

import static org.gridwright.maze.generator.RoomLattice.EAST;
import static org.gridwright.maze.generator.RoomLattice.NORTH;
import static org.gridwright.maze.generator.RoomLattice.SOUTH;
import static org.gridwright.maze.generator.RoomLattice.WEST;

import java.util.ArrayDeque;
import java.util.Deque;

/** The algorithms that start with all inner walls open and add walls. */
final class WallAddingAlgorithms {
  private record Chamber(int column, int row, int columnCount, int rowCount) {}

  private WallAddingAlgorithms() {}

  /**
   * Pole toppling: extends one wall from each post where four rooms meet. Only posts of the top row
   * may extend north, and no wall may overlap that of the western neighbor, so each post is
   * connected to the border by exactly one chain of walls.
   */
  static void buildBoutaoshi(RoomLattice lattice, SeededRandom random) {
    lattice.openAllWalls();
    for (int row = 0; row < lattice.rowCount - 1; row++) {
      int allowedSides = 1 << EAST | 1 << SOUTH | (row == 0 ? 1 << NORTH : 0);
      int wallSide = SOUTH;
      for (int column = 0; column < lattice.columnCount - 1; column++) {
        wallSide = random.selectSide(wallSide == EAST ? allowedSides : allowedSides | 1 << WEST);
        int northWest = lattice.toIndex(column, row);
        switch (wallSide) {
          case NORTH -> lattice.closeWall(northWest, EAST);
          case EAST -> lattice.closeWall(northWest + 1, SOUTH);
          case SOUTH -> lattice.closeWall(northWest + lattice.stride, EAST);
          default -> lattice.closeWall(northWest, SOUTH);
        }
      }
    }
  }

  /** Splits the area by a wall with one gap, then splits each half until it is one room wide. */
  static void buildRecursiveDivision(RoomLattice lattice, SeededRandom random) {
    lattice.openAllWalls();
    Deque<Chamber> chambers = new ArrayDeque<>();
    chambers.push(new Chamber(0, 0, lattice.columnCount, lattice.rowCount));
    while (!chambers.isEmpty()) {
      Chamber chamber = chambers.pop();
      int column = chamber.column();
      int row = chamber.row();
      int columnCount = chamber.columnCount();
      int rowCount = chamber.rowCount();
      if (columnCount < 2 || rowCount < 2) {
        continue;
      }
      if (random.nextInt(columnCount + rowCount) < columnCount) {
        int leftColumnCount = 1 + random.nextInt(columnCount - 1);
        addWallWithGap(
            lattice, random, lattice.toIndex(column + leftColumnCount - 1, row), rowCount, EAST);
        chambers.push(new Chamber(column, row, leftColumnCount, rowCount));
        chambers.push(
            new Chamber(column + leftColumnCount, row, columnCount - leftColumnCount, rowCount));
      } else {
        int upperRowCount = 1 + random.nextInt(rowCount - 1);
        addWallWithGap(
            lattice, random, lattice.toIndex(column, row + upperRowCount - 1), columnCount, SOUTH);
        chambers.push(new Chamber(column, row, columnCount, upperRowCount));
        chambers.push(
            new Chamber(column, row + upperRowCount, columnCount, rowCount - upperRowCount));
      }
    }
  }

  private static void addWallWithGap(
      RoomLattice lattice, SeededRandom random, int firstRoom, int length, int side) {
    int step = side == EAST ? lattice.stride : 1;
    for (int i = 0; i < length; i++) {
      lattice.closeWall(firstRoom + i * step, side);
    }
    lattice.openWall(firstRoom + random.nextInt(length) * step, side);
  }
}
