package org.gridwright.sokoban.solver.deadlock;

import java.util.Arrays;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TileFloodFill;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * Passes the boundary boxes of each corral adjacent to the moved box to a {@link DeadlockProver}.
 * It also samples the boxes around the other corrals, so that a deadlock is examined more closely
 * the more positions a search wastes on it.
 */
final class CorralDeadlockRule implements DeadlockRule {
  private static final int CALLS_PER_SAMPLE = 6;
  private static final int OCCURRENCES_PER_SAMPLE = 4;
  private static final int[] SAMPLE_BOX_COUNTS = {7, 10, 13};

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final DeadlockProver prover;
  private final TileFloodFill floodFill;
  private final long[] enclosed;
  private final long[] corral;
  private final long[] visited;
  private final long[] boundaryBoxes;
  private long callCount;

  CorralDeadlockRule(
      SearchDirection searchDirection, DeadlockPatternTable patternTable, WorkBudget budget) {
    this.searchDirection = searchDirection;

    board = searchDirection.board;

    floodFill = new TileFloodFill(board);
    enclosed = board.createCellSet();
    corral = board.createCellSet();
    visited = board.createCellSet();
    boundaryBoxes = board.createCellSet();
    prover =
        new DeadlockProver(searchDirection, this::removeNonBoundaryBoxes, patternTable, budget);
  }

  @Override
  public boolean isDeadlocked(SearchPosition position, int movedCell) {
    return hasDeadlockedCorralAt(position, movedCell)
        || ++callCount % CALLS_PER_SAMPLE == 0 && isSampleDeadlocked(position);
  }

  private boolean hasDeadlockedCorralAt(SearchPosition position, int movedCell) {
    CellSets.copy(position.reachable, visited);
    for (int step = movedCell * 4; step < movedCell * 4 + 4; step++) {
      int seed = board.neighbors[step];
      if (seed != board.wallCell
          && !CellSets.contains(position.boxes, seed)
          && !CellSets.contains(visited, seed)) {
        floodFill.fillRegion(position.boxes, seed, corral);
        floodFill.findAdjacentCells(corral, boundaryBoxes);
        for (int wordIndex = 0; wordIndex < boundaryBoxes.length; wordIndex++) {
          visited[wordIndex] |= corral[wordIndex];
          boundaryBoxes[wordIndex] &= position.boxes[wordIndex];
        }
        if (isCorralDeadlocked(position, 1)) {
          return true;
        }
      }
    }
    // Then test all boxes and unreachable floor that are connected to the moved box.
    floodFill.fillRegion(position.reachable, movedCell, corral);
    return isAreaDeadlocked(position, 1);
  }

  /** Tests the boxes that are nearest to a pseudorandom box on the boundary of any corral. */
  private boolean isSampleDeadlocked(SearchPosition position) {
    for (int tile = 0; tile < enclosed.length; tile++) {
      enclosed[tile] = board.floor[tile] & ~position.reachable[tile] & ~position.boxes[tile];
    }
    floodFill.findAdjacentCells(enclosed, visited);
    int[] centers = CellSets.toCellArray(CellSets.intersect(visited, position.boxes));
    if (centers.length == 0) {
      return false;
    }
    Arrays.fill(corral, 0);
    CellSets.add(corral, centers[Math.floorMod(CellSets.mixBits(callCount), centers.length)]);
    int boxCount =
        SAMPLE_BOX_COUNTS[Math.floorMod(CellSets.mixBits(~callCount), SAMPLE_BOX_COUNTS.length)];
    long[] unreachableCells = CellSets.subtract(board.floor, position.reachable);
    boolean grown = true;
    while (grown && CellSets.countIntersection(corral, position.boxes) < boxCount) {
      grown = floodFill.growByOneCell(corral, unreachableCells);
    }
    return isAreaDeadlocked(position, OCCURRENCES_PER_SAMPLE);
  }

  /** Tests the area in {@link #corral}, which consists of boxes and unreachable floor. */
  private boolean isAreaDeadlocked(SearchPosition position, int occurrenceWeight) {
    for (int wordIndex = 0; wordIndex < boundaryBoxes.length; wordIndex++) {
      boundaryBoxes[wordIndex] = corral[wordIndex] & position.boxes[wordIndex];
      corral[wordIndex] &= ~position.boxes[wordIndex];
    }
    return CellSets.findFirst(corral) >= 0 && isCorralDeadlocked(position, occurrenceWeight);
  }

  private boolean isCorralDeadlocked(SearchPosition position, int occurrenceWeight) {
    if (!CellSets.isSubset(boundaryBoxes, searchDirection.targets)
        && prover.proveDeadlock(boundaryBoxes, position.player, board.wallCell, occurrenceWeight)) {
      return true;
    }
    for (int wordIndex = 0; wordIndex < corral.length; wordIndex++) {
      long sealedTargets = corral[wordIndex] & searchDirection.targets[wordIndex];
      if (sealedTargets != 0) {
        return prover.proveDeadlock(
            boundaryBoxes,
            position.player,
            CellSets.getLowestCell(wordIndex, sealedTargets),
            occurrenceWeight);
      }
    }
    return false;
  }

  /** Removes the boxes that are not connected to a corral; returns the number of enclosed cells. */
  private int removeNonBoundaryBoxes(SearchPosition position) {
    Arrays.fill(enclosed, 0);
    for (int wordIndex = 0; wordIndex < enclosed.length; wordIndex++) {
      long unreachable =
          board.floor[wordIndex] & ~position.reachable[wordIndex] & ~position.boxes[wordIndex];
      while ((unreachable & ~enclosed[wordIndex]) != 0) {
        floodFill.addRegion(
            position.reachable,
            CellSets.getLowestCell(wordIndex, unreachable & ~enclosed[wordIndex]),
            enclosed);
      }
    }
    for (int wordIndex = 0; wordIndex < enclosed.length; wordIndex++) {
      for (long unrelatedBoxes = position.boxes[wordIndex] & ~enclosed[wordIndex];
          unrelatedBoxes != 0;
          unrelatedBoxes &= unrelatedBoxes - 1) {
        position.toggleBox(CellSets.getLowestCell(wordIndex, unrelatedBoxes));
      }
      position.reachable[wordIndex] = board.floor[wordIndex] & ~enclosed[wordIndex];
    }
    return CellSets.countCells(enclosed);
  }
}
