package org.gridwright.sokoban.solver.heuristic;

import java.util.Arrays;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * Counts how often a search has made each step in each configuration of the step's neighborhood.
 * The configuration consists of the boxes and the reachable cells near the box, and the approximate
 * size of the player's region. Hash collisions are ignored.
 */
public final class LocalNoveltyTable {
  private static final int SLOT_BITS = 16;

  /** Region sizes that are equal after division by this value belong to one configuration. */
  private static final int REGION_SIZE_DIVISOR = 4;

  private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private final SearchDirection searchDirection;
  private final int neighborhoodSize;
  private final WorkBudget budget;
  private final char[] counts = new char[1 << SLOT_BITS];

  /** For each cell, its neighborhood; an empty array until it is needed. */
  private final long[][] neighborhoods;

  /** {@code neighborhoodSize} is the minimum number of live cells in a neighborhood. */
  public LocalNoveltyTable(
      SearchDirection searchDirection, int neighborhoodSize, WorkBudget budget) {
    this.searchDirection = searchDirection;
    this.neighborhoodSize = neighborhoodSize;
    this.budget = budget;
    neighborhoods = new long[searchDirection.board.cellCount][];
    Arrays.fill(neighborhoods, new long[0]);
  }

  /**
   * Returns the hash of the configuration around {@code box}.
   *
   * @param regionSize the number of reachable cells of {@code position}
   */
  public long hashNeighborhood(SearchPosition position, int regionSize, int box) {
    if (neighborhoods[box].length == 0) {
      neighborhoods[box] = findNeighborhood(box);
    }
    long[] cells = neighborhoods[box];
    budget.recordWork(cells.length);
    long hash = regionSize / REGION_SIZE_DIVISOR * HASH_MULTIPLIER;
    for (int tile = 0; tile < cells.length; tile++) {
      if (cells[tile] != 0) {
        hash = (Long.rotateLeft(hash, 23) ^ position.boxes[tile] & cells[tile]) * HASH_MULTIPLIER;
        hash =
            (Long.rotateLeft(hash, 23) ^ position.reachable[tile] & cells[tile]) * HASH_MULTIPLIER;
      }
    }
    return hash;
  }

  private long[] findNeighborhood(int center) {
    TiledBoard board = searchDirection.board;
    long[] cells = board.createCellSet();
    CellSets.add(cells, center);
    IntList queue = new IntList();
    queue.add(center);
    for (int head = 0, liveCount = 1; head < queue.size() && liveCount < neighborhoodSize; head++) {
      for (int direction = 0; direction < 4; direction++) {
        int neighbor = board.neighbors[queue.get(head) * 4 + direction];
        if (neighbor != board.wallCell && !CellSets.contains(cells, neighbor)) {
          CellSets.add(cells, neighbor);
          queue.add(neighbor);
          liveCount += CellSets.contains(searchDirection.liveCells, neighbor) ? 1 : 0;
        }
      }
    }
    budget.recordWork(4L * queue.size());
    return cells;
  }

  /** Returns the slot that counts {@code step} in the configuration {@code neighborhoodHash}. */
  public static int getSlot(long neighborhoodHash, int step) {
    return (int) CellSets.mixBits(neighborhoodHash + step) & (1 << SLOT_BITS) - 1;
  }

  /** Returns twice the binary logarithm of the slot's count plus one, approximately: 0 to 32. */
  public int getLogCount(int slot) {
    return (Float.floatToRawIntBits(counts[slot] + 1) >> 22) - 2 * Float.MAX_EXPONENT;
  }

  public void incrementCount(int slot) {
    counts[slot] = (char) Math.min(Character.MAX_VALUE, counts[slot] + 1);
  }
}
