package org.gridwright.sokoban.solver.heuristic;

import java.util.Arrays;
import org.gridwright.sokoban.solver.board.BoxDistanceCalculator;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * The minimum-cost perfect matching of boxes to targets. Its cost is a lower bound on the remaining
 * steps, and its absence is a deadlock. Uses the Hungarian method, updated incrementally for the
 * boxes that differ from the previous position. If the board is too large for per-target tables,
 * each box counts the distance to its nearest target instead.
 */
public final class MinCostMatching {
  public static final int INFEASIBLE = Integer.MAX_VALUE / 2;

  private static final int UNMATCHED = -1;

  private final DistanceTable distances;
  private final short[] table;
  private final int targetCount;
  private final WorkBudget budget;
  private final long[] matchedBoxes;
  private final int[] targetByBox;
  private final int[] boxByTarget;
  private final int[] potentials;

  /** For each target: its slack in the high half, and the box that gives it in the low half. */
  private final long[] labels;

  private final int[] targetOrder;

  public MinCostMatching(TiledBoard board, DistanceTable distances, WorkBudget budget) {
    this.distances = distances;
    this.budget = budget;
    table = distances.table;
    targetCount = distances.targetCount;
    matchedBoxes = board.createCellSet();
    targetByBox = new int[board.cellCount];
    boxByTarget = new int[targetCount];
    potentials = new int[targetCount];
    labels = new long[targetCount];
    targetOrder = new int[targetCount];
    Arrays.fill(boxByTarget, UNMATCHED);
  }

  /**
   * Returns the lower bound for {@code boxes}, or {@link #INFEASIBLE}. The box count must equal the
   * target count.
   */
  public int computeLowerBound(long[] boxes) {
    if (targetCount == 0) {
      return sumNearestDistances(boxes);
    }
    for (int wordIndex = 0; wordIndex < boxes.length; wordIndex++) {
      for (long removedBits = matchedBoxes[wordIndex] & ~boxes[wordIndex];
          removedBits != 0;
          removedBits &= removedBits - 1) {
        boxByTarget[targetByBox[CellSets.getLowestCell(wordIndex, removedBits)]] = UNMATCHED;
      }
      matchedBoxes[wordIndex] &= boxes[wordIndex];
    }
    for (int wordIndex = 0; wordIndex < boxes.length; wordIndex++) {
      for (long addedBits = boxes[wordIndex] & ~matchedBoxes[wordIndex];
          addedBits != 0;
          addedBits &= addedBits - 1) {
        if (!assignBox(CellSets.getLowestCell(wordIndex, addedBits))) {
          return INFEASIBLE;
        }
      }
    }
    int sum = 0;
    int potentialOffset = potentials[0];
    for (int target = 0; target < targetCount; target++) {
      sum += table[boxByTarget[target] * targetCount + target];
      potentials[target] -= potentialOffset;
    }
    return sum;
  }

  /**
   * Returns the cost of a box on {@code cell}. Moving a box changes the lower bound by at least the
   * cost of its new cell minus the cost of its old cell. Valid after {@link #computeLowerBound}.
   */
  public int computeCellCost(int cell) {
    if (targetCount == 0) {
      return distances.nearestTargetDistances[cell];
    }
    int minCost = INFEASIBLE;
    for (int target = 0, rowOffset = cell * targetCount; target < targetCount; target++) {
      minCost = Math.min(minCost, table[rowOffset + target] + potentials[target]);
    }
    return minCost;
  }

  /**
   * Returns the number of boxes matched at a cost of at least {@link
   * DistanceTable#BLOCKED_PENALTY}. Valid after {@link #computeLowerBound}.
   */
  int countBlockedBoxes() {
    int blockedCount = 0;
    for (int target = 0; target < targetCount; target++) {
      blockedCount +=
          table[boxByTarget[target] * targetCount + target] >= DistanceTable.BLOCKED_PENALTY
              ? 1
              : 0;
    }
    return blockedCount;
  }

  private int sumNearestDistances(long[] boxes) {
    long sum = 0;
    for (int box = CellSets.findFirst(boxes); box >= 0; box = CellSets.findNext(boxes, box + 1)) {
      sum += distances.nearestTargetDistances[box];
    }
    budget.recordWork(boxes.length * 8L);
    return (int) Math.min(sum, INFEASIBLE / 2);
  }

  /** Matches {@code newBox} along the shortest augmenting path; returns false if there is none. */
  private boolean assignBox(int newBox) {
    for (int target = 0; target < targetCount; target++) {
      labels[target] = (long) INFEASIBLE << 32;
      targetOrder[target] = target;
    }
    int box = newBox;
    int baseCost = 0;
    for (int settledCount = 0; ; settledCount++) {
      int closestIndex = relaxEdges(box, baseCost, settledCount);
      int target = targetOrder[closestIndex];
      if (getSlack(target) > INFEASIBLE / 2) {
        return false;
      }
      targetOrder[closestIndex] = targetOrder[settledCount];
      targetOrder[settledCount] = target;
      box = boxByTarget[target];
      if (box == UNMATCHED) {
        for (int i = 0; i < settledCount; i++) {
          potentials[targetOrder[i]] += getSlack(target) - getSlack(targetOrder[i]);
        }
        augmentPath(target, newBox);
        budget.recordWork(2 + (settledCount + 1) * targetCount / 5);
        return true;
      }
      baseCost = getSlack(target) - table[box * targetCount + target] - potentials[target];
    }
  }

  /**
   * Relaxes the edges from {@code box} to the unsettled targets; returns the index in {@link
   * #targetOrder} of the closest one.
   */
  private int relaxEdges(int box, int baseCost, int settledCount) {
    // Packed keys replace the branches, which are unpredictable.
    long minKey = Long.MAX_VALUE;
    for (int i = settledCount, rowOffset = box * targetCount; i < targetCount; i++) {
      int target = targetOrder[i];
      int distance = table[rowOffset + target];
      int unreachableMask = BoxDistanceCalculator.UNREACHABLE - 1 - distance >> 31;
      long cost = baseCost + distance + potentials[target] + (unreachableMask & INFEASIBLE);
      long label = Math.min(labels[target], cost << 32 | box);
      labels[target] = label;
      // Among equally close targets, an unmatched one ends the path.
      minKey = Math.min(minKey, label & -1L << 32 | ~boxByTarget[target] >>> 31 << 16 | i);
    }
    return (char) minKey;
  }

  private int getSlack(int target) {
    return (int) (labels[target] >> 32);
  }

  private void augmentPath(int freeTarget, int newBox) {
    int target = freeTarget;
    int box;
    do {
      box = (int) labels[target];
      int previousTarget = targetByBox[box];
      boxByTarget[target] = box;
      targetByBox[box] = target;
      target = previousTarget;
    } while (box != newBox);
    CellSets.add(matchedBoxes, newBox);
  }
}
