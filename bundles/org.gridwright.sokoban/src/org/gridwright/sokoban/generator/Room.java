package org.gridwright.sokoban.generator;

import static org.gridwright.model.Localization.localize;

import java.util.Arrays;
import java.util.BitSet;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;

/**
 * Connected floor with goals, inside a rectangle whose edge is never floor. A cell's index is
 * {@code y * width + x}. The bit sets must not be modified after construction.
 */
public record Room(int width, int height, BitSet floor, BitSet goals) {
  /** A row must be shorter than a {@code long}, and the goal bits must fit into one. */
  private static final int MAX_SIDE_LENGTH = 60;

  private static final int MAX_BOX_COUNT = 60;

  /**
   * The distance assigned to the first pull off the goals, so that the search favors moving every
   * box.
   */
  private static final int OFF_GOAL_DISTANCE = 3;

  /**
   * Returns the enclosed region of {@code grid} that contains the player or, without a player, the
   * largest.
   */
  static Room of(Grid grid) {
    if (Math.max(grid.getWidth(), grid.getHeight()) > MAX_SIDE_LENGTH + 2) {
      throw new Refusal(
          localize("The generator works on levels of at most {0} cells a side", MAX_SIDE_LENGTH));
    }
    BitSet enclosed = new BitSet();
    FloodFill exterior = SokobanGrids.findExterior(grid);
    grid.findCells(Symbols.NON_WALL)
        .forEach((x, y) -> enclosed.set(y * grid.getWidth() + x, !exterior.isReachable(x, y)));
    Room enclosedRoom = new Room(grid.getWidth(), grid.getHeight(), enclosed, new BitSet());
    BitSet floor = new BitSet();
    CellList players = grid.findCells(Symbols.PLAYERS);
    CellList starts = players.isEmpty() ? grid.findCells(Symbols.NON_WALL) : players;
    for (int i = 0; i < starts.size(); i++) {
      int cellIndex = enclosedRoom.toIndex(starts.get(i));
      if (enclosed.get(cellIndex) && !floor.get(cellIndex)) {
        BitSet region = enclosedRoom.findRegion(cellIndex);
        floor = region.cardinality() > floor.cardinality() ? region : floor;
      }
    }
    if (floor.isEmpty()) {
      throw new Refusal(
          localize("The level's wall is open: close it, or use Wall In the Floor, first"));
    }
    BitSet goals = new BitSet();
    grid.findCells(Symbols.GOALS).forEach((x, y) -> goals.set(y * grid.getWidth() + x));
    goals.and(floor);
    if (goals.cardinality() > MAX_BOX_COUNT) {
      throw new Refusal(
          localize("The generator works on levels with at most {0} goals", MAX_BOX_COUNT));
    }
    return new Room(grid.getWidth(), grid.getHeight(), floor, goals);
  }

  public int toIndex(Cell cell) {
    return cell.y() * width + cell.x();
  }

  public Cell toCell(int cellIndex) {
    return new Cell(cellIndex % width, cellIndex / width);
  }

  /** Returns the cell index offset of one step, indexed by direction ordinal. */
  public int[] createOffsets() {
    return new int[] {-1, -width, 1, width};
  }

  boolean isInterior(int cellIndex) {
    int x = cellIndex % width;
    return x > 0 && x < width - 1 && cellIndex > width && cellIndex < width * (height - 1);
  }

  Room withFloorAndGoals(BitSet newFloor, BitSet newGoals) {
    return new Room(width, height, newFloor, newGoals);
  }

  boolean isConnected() {
    return !floor.isEmpty() && findRegion(floor.nextSetBit(0)).equals(floor);
  }

  private BitSet findRegion(int start) {
    BitSet region = new BitSet();
    int[] queue = new int[floor.cardinality()];
    int[] offsets = createOffsets();
    int count = 0;
    queue[count++] = start;
    region.set(start);
    for (int head = 0; head < count; head++) {
      for (int offset : offsets) {
        int next = queue[head] + offset;
        if (floor.get(next) && !region.get(next)) {
          region.set(next);
          queue[count++] = next;
        }
      }
    }
    return region;
  }

  /**
   * Returns whether the walls allow pulling a box from {@code cellIndex} by {@code offset},
   * ignoring other boxes.
   */
  boolean canPull(int cellIndex, int offset) {
    return floor.get(cellIndex + offset) && floor.get(cellIndex + 2 * offset);
  }

  /**
   * Fills two tables for the cells that a box can be pulled to.
   *
   * @param pullDirections a bit for each direction in which the walls allow a pull
   * @param distances off the goals, the pull count from the nearest goal plus a bonus; on a goal,
   *     at most 0, and lower the more pulls it takes to leave the goals
   */
  public void computePullTables(byte[] pullDirections, int[] distances) {
    int[] offsets = createOffsets();
    int[] queue = Arrays.copyOf(goals.stream().toArray(), floor.cardinality());
    int goalCount = goals.cardinality();
    int count = goalCount;
    Arrays.fill(distances, 0);
    for (int head = 0; head < count; head++) {
      int cellIndex = queue[head];
      pullDirections[cellIndex] = 0;
      for (int direction = 0; direction < offsets.length; direction++) {
        int next = cellIndex + offsets[direction];
        if (canPull(cellIndex, offsets[direction])) {
          pullDirections[cellIndex] |= (byte) (1 << direction);
          if (distances[next] == 0 && !goals.get(next)) {
            distances[next] = head < goalCount ? OFF_GOAL_DISTANCE : distances[cellIndex] + 1;
            queue[count++] = next;
          }
        }
      }
    }
    // Each iteration lowers the distance of the goals that lead only to other goals.
    for (int depth = 0; depth < goalCount; depth++) {
      for (int i = 0; i < goalCount; i++) {
        int maxDistance = -goalCount;
        for (int direction = 0; direction < offsets.length; direction++) {
          if ((pullDirections[queue[i]] >> direction & 1) != 0) {
            maxDistance = Math.max(maxDistance, distances[queue[i] + offsets[direction]] - 1);
          }
        }
        distances[queue[i]] = Math.min(0, maxDistance);
      }
    }
  }

  /**
   * Returns the number of changed floor cells plus moved goals in {@code other}, which has the same
   * size.
   */
  int countDifferences(Room other) {
    BitSet changedFloor = (BitSet) floor.clone();
    changedFloor.xor(other.floor);
    BitSet movedGoals = (BitSet) goals.clone();
    movedGoals.andNot(other.goals);
    return changedFloor.cardinality() + movedGoals.cardinality();
  }

  /** Returns the floor and goals as a grid in which every other cell is a wall. */
  Grid toGrid() {
    Grid.Builder builder = Grid.createFilled(width, height, Symbols.WALL).toBuilder();
    floor.stream()
        .forEach(cellIndex ->
            builder.set(
                cellIndex % width,
                cellIndex / width,
                goals.get(cellIndex) ? Symbols.GOAL : Symbols.FLOOR));
    return builder.build();
  }
}
