package org.gridwright.sokoban.solver.board;

import java.util.Arrays;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;

/**
 * Determines in constant time how a box on a given cell would split the floor.
 *
 * <p>Walls and boxes form 8-connected components. In the ring of eight neighbors of a cell, runs of
 * obstacles called <i>barriers</i> separate its free sides. A box on the cell splits the floor
 * exactly where two barriers belong to the same component, because it then closes a cycle of
 * obstacles. Tracking a moving box therefore needs no flood fill.
 */
public final class ArticulationPoints {
  private static final int[] RING_X = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] RING_Y = {-1, -1, 0, 1, 1, 1, 0, -1};

  /** For each ring mask of obstacles, the ring index at which each barrier starts. */
  private static final int[][] BARRIERS = new int[256][];

  /** For each ring mask of obstacles, the mask of free sides. */
  private static final int[] FREE_SIDES = new int[256];

  static {
    for (int ringMask = 0; ringMask < 256; ringMask++) {
      int[] starts = new int[4];
      int count = 0;
      for (int side = 0; side < 4; side++) {
        int rotatedMask = (ringMask | ringMask << 8) >> side * 2;
        if ((rotatedMask & 1) == 0) {
          FREE_SIDES[ringMask] |= 1 << side;
          if ((rotatedMask & 6) != 0) {
            starts[count++] = side * 2 + ((rotatedMask & 2) != 0 ? 1 : 2);
          }
        }
      }
      BARRIERS[ringMask] = Arrays.copyOf(starts, count);
    }
  }

  /**
   * Eight entries per cell. A floor neighbor is its cell plus {@link #wallComponentCount}; a wall
   * neighbor is its component.
   */
  private final int[] ringNeighbors;

  private final int wallComponentCount;

  /**
   * For each cell, the ring mask of the neighbors that {@link #unionWithNeighbors} visits: the
   * lower-indexed floor cells, and one wall of each component.
   */
  private final byte[] unionMasks;

  private final byte[] ringMasks;
  private final long[] boxes;
  private final int[] parents;
  private final int[] parentsWithoutRemovedBox;
  private final int[] barrierComponents = new int[4];
  private int[] activeParents;
  private boolean stale = true;
  private boolean staleWithoutRemovedBox = true;
  private int removedBox = -1;
  private int regionCount;
  private int blockedCycleCount;

  ArticulationPoints(TiledBoard board) {
    int stride = board.getWidth() + 2;
    int[] labels = new int[stride * (board.getHeight() + 2)];
    wallComponentCount = labelWallComponents(board, stride, labels);
    ringNeighbors = new int[board.cellCount * 8];
    ringMasks = new byte[board.cellCount];
    unionMasks = new byte[board.cellCount];
    int[] cells = CellSets.toCellArray(board.floor);
    for (int cell : cells) {
      labels[(board.getY(cell) + 1) * stride + board.getX(cell) + 1] = wallComponentCount + cell;
    }
    for (int cell : cells) {
      int center = (board.getY(cell) + 1) * stride + board.getX(cell) + 1;
      for (int ringIndex = 0; ringIndex < 8; ringIndex++) {
        int label = labels[center + RING_Y[ringIndex] * stride + RING_X[ringIndex]];
        ringNeighbors[cell * 8 + ringIndex] = label;
        ringMasks[cell] |= (byte) (label < wallComponentCount ? 1 << ringIndex : 0);
        boolean visits = label < wallComponentCount + cell;
        for (int previous = 0; previous < ringIndex; previous++) {
          visits &= ringNeighbors[cell * 8 + previous] != label;
        }
        unionMasks[cell] |= (byte) (visits ? 1 << ringIndex : 0);
      }
    }
    boxes = board.createCellSet();
    parents = new int[wallComponentCount + board.cellCount];
    parentsWithoutRemovedBox = parents.clone();
    activeParents = parents;
  }

  /** Copies {@code template}, which must have no boxes, for use by another search. */
  ArticulationPoints(ArticulationPoints template) {
    ringNeighbors = template.ringNeighbors;
    wallComponentCount = template.wallComponentCount;
    ringMasks = template.ringMasks.clone();
    unionMasks = template.unionMasks;
    boxes = template.boxes.clone();
    parents = new int[template.parents.length];
    parentsWithoutRemovedBox = parents.clone();
    activeParents = parents;
  }

  /**
   * Labels the wall components of the board, padded with a one-cell border, and returns their
   * count.
   */
  private static int labelWallComponents(TiledBoard board, int stride, int[] labels) {
    int unlabeled = -1;
    for (int index = 0; index < labels.length; index++) {
      labels[index] =
          board.getFloorCell(index % stride - 1, index / stride - 1) == board.wallCell
              ? unlabeled
              : 0;
    }
    int count = 0;
    IntList stack = new IntList();
    for (int seed = 0; seed < labels.length; seed++) {
      if (labels[seed] == unlabeled) {
        labels[seed] = count++;
        stack.add(seed);
      }
      while (!stack.isEmpty()) {
        int index = stack.removeLast();
        for (int ringIndex = 0; ringIndex < 8; ringIndex++) {
          // An index that wraps around a row end only links one border cell to another.
          int neighborIndex = index + RING_Y[ringIndex] * stride + RING_X[ringIndex];
          if (neighborIndex >= 0
              && neighborIndex < labels.length
              && labels[neighborIndex] == unlabeled) {
            labels[neighborIndex] = labels[index];
            stack.add(neighborIndex);
          }
        }
      }
    }
    return count;
  }

  public void setBoxes(long[] cells) {
    for (int wordIndex = 0; wordIndex < cells.length; wordIndex++) {
      for (long bits = cells[wordIndex] ^ boxes[wordIndex]; bits != 0; bits &= bits - 1) {
        toggleBox(CellSets.getLowestCell(wordIndex, bits));
        stale = true;
      }
    }
  }

  /** Removes {@code box} until {@link #restoreBox} is called. */
  void removeBox(int box) {
    // Removing a box with at most one barrier leaves the other obstacles connected.
    if (BARRIERS[ringMasks[box] & 255].length > 1) {
      activeParents = parentsWithoutRemovedBox;
      staleWithoutRemovedBox = true;
    } else if (stale) {
      computeComponents();
    }
    toggleBox(box);
    removedBox = box;
  }

  void restoreBox() {
    toggleBox(removedBox);
    activeParents = parents;
  }

  private void toggleBox(int cell) {
    CellSets.toggle(boxes, cell);
    for (int ringIndex = 0; ringIndex < 8; ringIndex++) {
      int neighbor = ringNeighbors[cell * 8 + ringIndex] - wallComponentCount;
      if (neighbor >= 0) {
        ringMasks[neighbor] ^= (byte) (1 << (ringIndex ^ 4));
      }
    }
  }

  /**
   * Analyzes a hypothetical box on the empty {@code cell}. Returns four bits for each free side:
   * the sides that the player can reach from it. See {@link #getConnectedSides}.
   */
  public int analyzeCell(int cell) {
    int ringMask = ringMasks[cell] & 255;
    int[] barriers = BARRIERS[ringMask];
    int freeSides = FREE_SIDES[ringMask];
    regionCount = freeSides == 0 ? 0 : 1;
    blockedCycleCount = 0;
    return barriers.length < 2
        ? freeSides * 0x1111
        : splitSides(cell, barriers, freeSides * 0x1111);
  }

  private int splitSides(int cell, int[] barriers, int initialConnections) {
    if (activeParents == parents ? stale : staleWithoutRemovedBox) {
      computeComponents();
    }
    int sideConnections = initialConnections;
    int wallCount = 0;
    for (int i = 0; i < barriers.length; i++) {
      barrierComponents[i] = findRoot(ringNeighbors[cell * 8 + (barriers[i] & 7)]);
      int matchIndex = i - 1;
      while (matchIndex >= 0 && barrierComponents[matchIndex] != barrierComponents[i]) {
        matchIndex--;
      }
      if (matchIndex >= 0) {
        int sidesBetween = (1 << (barriers[i] + 1) / 2) - (1 << (barriers[matchIndex] + 1) / 2);
        int sideGroupMask = (sidesBetween * 0x249 & 0x1111) * 15;
        sideConnections &= ~(sidesBetween * 0x1111 ^ sideGroupMask);
        regionCount++;
      } else if (barrierComponents[i] < wallComponentCount) {
        wallCount++;
      }
    }
    blockedCycleCount = Math.max(0, wallCount - 1);
    return sideConnections;
  }

  /**
   * Extracts the mask of the sides connected to {@code side} from a result of {@link #analyzeCell}.
   */
  static int getConnectedSides(int sideConnections, int side) {
    return sideConnections >> side * 4 & 15;
  }

  /**
   * Returns the number of regions into which a box on the last analyzed cell would split that
   * cell's region.
   */
  public int getRegionCount() {
    return regionCount;
  }

  /** Returns the number of cycles around walls that a box on the last analyzed cell would block. */
  public int getBlockedCycleCount() {
    return blockedCycleCount;
  }

  /** Returns the number of cycles around walls that all boxes together block. */
  public int countAllBlockedCycles() {
    if (stale) {
      computeComponents();
    }
    int blockedCount = 0;
    for (int component = 0; component < wallComponentCount; component++) {
      blockedCount += parents[component] == component ? 0 : 1;
    }
    return blockedCount;
  }

  private void computeComponents() {
    for (int component = 0; component < wallComponentCount; component++) {
      activeParents[component] = component;
    }
    for (int wordIndex = 0; wordIndex < boxes.length; wordIndex++) {
      for (long bits = boxes[wordIndex]; bits != 0; bits &= bits - 1) {
        unionWithNeighbors(CellSets.getLowestCell(wordIndex, bits));
      }
    }
    if (activeParents == parents) {
      stale = false;
    } else {
      staleWithoutRemovedBox = false;
    }
  }

  /**
   * Merges {@code box} with its adjacent walls and lower-indexed boxes. The root of a component is
   * its lowest element.
   */
  private void unionWithNeighbors(int box) {
    int boxElement = wallComponentCount + box;
    int root = boxElement;
    activeParents[boxElement] = boxElement;
    for (int ringMask = ringMasks[box] & unionMasks[box] & 255;
        ringMask != 0;
        ringMask &= ringMask - 1) {
      int neighborRoot = findRoot(ringNeighbors[box * 8 + Integer.numberOfTrailingZeros(ringMask)]);
      activeParents[Math.max(root, neighborRoot)] = Math.min(root, neighborRoot);
      root = Math.min(root, neighborRoot);
    }
  }

  private int findRoot(int element) {
    int[] parentLinks = activeParents;
    // Most paths have at most two links, and following those unconditionally avoids branches.
    int ancestor = parentLinks[parentLinks[element]];
    while (parentLinks[ancestor] != ancestor) {
      parentLinks[ancestor] = parentLinks[parentLinks[ancestor]];
      ancestor = parentLinks[ancestor];
    }
    parentLinks[element] = ancestor;
    return ancestor;
  }
}
