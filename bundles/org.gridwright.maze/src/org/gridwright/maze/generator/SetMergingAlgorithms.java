package org.gridwright.maze.generator;

import static org.gridwright.maze.generator.RoomLattice.EAST;
import static org.gridwright.maze.generator.RoomLattice.NORTH;
import static org.gridwright.maze.generator.RoomLattice.SOUTH;
import static org.gridwright.maze.generator.RoomLattice.WEST;

import org.gridwright.maze.rules.DisjointSets;

/** The algorithms that open walls between rooms that are not yet connected. */
final class SetMergingAlgorithms {
  private SetMergingAlgorithms() {}

  /** Tries all walls in random order. */
  static void carveKruskal(RoomLattice lattice, SeededRandom random) {
    int[] walls = listInnerWalls(lattice);
    random.shuffle(walls);
    DisjointSets sets = new DisjointSets(lattice.getIndexLimit());
    for (int wall : walls) {
      int room = wall >> 2;
      int side = wall & 3;
      if (sets.union(room, lattice.getNeighbor(room, side))) {
        lattice.openWall(room, side);
      }
    }
  }

  private static int[] listInnerWalls(RoomLattice lattice) {
    int[] walls = new int[2 * lattice.getRoomCount() - lattice.columnCount - lattice.rowCount];
    int count = 0;
    for (int row = 0; row < lattice.rowCount; row++) {
      for (int column = 0; column < lattice.columnCount; column++) {
        if (column > 0) {
          walls[count++] = lattice.toIndex(column, row) << 2 | WEST;
        }
        if (row > 0) {
          walls[count++] = lattice.toIndex(column, row) << 2 | NORTH;
        }
      }
    }
    return walls;
  }

  /**
   * Works row by row and stores only which rooms of the current row are connected. Each set is a
   * circular linked list of its columns in order. Sets never cross, so two neighbors are in the
   * same set exactly when one follows the other in a list.
   */
  static void carveEller(RoomLattice lattice, SeededRandom random) {
    int[] next = new int[lattice.columnCount];
    int[] previous = new int[lattice.columnCount];
    for (int column = 0; column < lattice.columnCount; column++) {
      next[column] = column;
      previous[column] = column;
    }
    for (int row = 0; row < lattice.rowCount; row++) {
      boolean isLastRow = row == lattice.rowCount - 1;
      mergeHorizontally(lattice, random, lattice.toIndex(0, row), isLastRow, next, previous);
      if (!isLastRow) {
        connectDownward(lattice, random, lattice.toIndex(0, row), next, previous);
      }
    }
  }

  /** Branch-free, because a branch on a random bit is mispredicted half the time. */
  private static void mergeHorizontally(
      RoomLattice lattice,
      SeededRandom random,
      int firstRoom,
      boolean mergeAll,
      int[] next,
      int[] previous) {
    for (int left = 0; left < next.length - 1; left++) {
      int right = left + 1;
      int afterLeft = next[left];
      int beforeRight = previous[right];
      int mergeFlag = (mergeAll ? 1 : random.nextBit()) & computeInequalityFlag(afterLeft, right);
      next[beforeRight] = selectByFlag(mergeFlag, afterLeft, right);
      previous[afterLeft] = selectByFlag(mergeFlag, beforeRight, left);
      next[left] = selectByFlag(mergeFlag, right, afterLeft);
      previous[right] = selectByFlag(mergeFlag, left, beforeRight);
      lattice.openWallIf(mergeFlag, firstRoom + left, EAST);
    }
  }

  /**
   * A room without a south passage is removed from its set, which the last room of a set must not
   * be.
   */
  private static void connectDownward(
      RoomLattice lattice, SeededRandom random, int firstRoom, int[] next, int[] previous) {
    for (int column = 0; column < next.length; column++) {
      int after = next[column];
      int before = previous[column];
      int detachFlag = random.nextBit() & computeInequalityFlag(after, column);
      next[before] = selectByFlag(detachFlag, after, column);
      previous[after] = selectByFlag(detachFlag, before, column);
      next[column] = selectByFlag(detachFlag, column, after);
      previous[column] = selectByFlag(detachFlag, column, before);
      lattice.openWallIf(1 - detachFlag, firstRoom + column, SOUTH);
    }
  }

  /** Returns 1 if the two column indices differ, else 0. */
  private static int computeInequalityFlag(int firstColumn, int secondColumn) {
    return -(firstColumn ^ secondColumn) >>> 31;
  }

  private static int selectByFlag(int flag, int ifOne, int ifZero) {
    return ifZero ^ (ifOne ^ ifZero) & -flag;
  }

  /** Splits each row into runs and opens one north passage per run. */
  static void carveSidewinder(RoomLattice lattice, SeededRandom random) {
    for (int row = 0; row < lattice.rowCount; row++) {
      int runStart = lattice.toIndex(0, row);
      int lastRoom = lattice.toIndex(lattice.columnCount - 1, row);
      for (int room = runStart; room <= lastRoom; room++) {
        if (room < lastRoom && (row == 0 || random.nextBit() == 1)) {
          lattice.openWall(room, EAST);
        } else if (row > 0) {
          lattice.openWall(runStart + random.nextInt(room - runStart + 1), NORTH);
          runStart = room + 1;
        }
      }
    }
  }

  /** Opens each room to the north or the west. */
  static void carveBinaryTree(RoomLattice lattice, SeededRandom random) {
    for (int row = 0; row < lattice.rowCount; row++) {
      for (int column = 0; column < lattice.columnCount; column++) {
        int sides = (row > 0 ? 1 << NORTH : 0) | (column > 0 ? 1 << WEST : 0);
        if (sides != 0) {
          lattice.openWall(lattice.toIndex(column, row), random.selectSide(sides));
        }
      }
    }
  }
}
