package org.gridwright.sokoban.solver.deadlock;

import org.gridwright.sokoban.solver.board.MacroMoveGenerator;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TileFloodFill;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * Finds boxes that block each other from the targets without forming a corral. It removes every box
 * that has a macro move to a target, and passes each cluster of the remaining boxes to a {@link
 * DeadlockProver}. This is slow, so the rule skips positions to stay within a fixed share of the
 * work.
 */
final class ClusterDeadlockRule implements DeadlockRule {
  /** The units of other work that must elapse for each unit of this rule's work. */
  private static final int COOLDOWN_FACTOR = 6;

  private static final int OCCURRENCES_PER_CHECK = 16;

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final WorkBudget budget;
  private final MacroMoveGenerator moveGenerator;
  private final TileFloodFill floodFill;
  private final SearchPosition reducedPosition;
  private final DeadlockProver prover;
  private long nextCheckWork;

  ClusterDeadlockRule(
      SearchDirection searchDirection, DeadlockPatternTable patternTable, WorkBudget budget) {
    this.searchDirection = searchDirection;
    this.budget = budget;
    board = searchDirection.board;
    moveGenerator = new MacroMoveGenerator(searchDirection, budget);
    floodFill = new TileFloodFill(board);
    reducedPosition = new SearchPosition(board);
    prover = new DeadlockProver(searchDirection, this::removeSolvableBoxes, patternTable, budget);
  }

  @Override
  public boolean isDeadlocked(SearchPosition position, int movedCell) {
    long startWork = budget.getWork();
    if (startWork < nextCheckWork) {
      return false;
    }
    boolean deadlocked = hasDeadlockedCluster(position);

    nextCheckWork = budget.getWork() + COOLDOWN_FACTOR * (budget.getWork() - startWork);
    return deadlocked;
  }

  private boolean hasDeadlockedCluster(SearchPosition position) {
    reducedPosition.setBoxes(position.boxes);
    reducedPosition.placePlayer(position.player);
    removeSolvableBoxes(reducedPosition);
    for (long[] remainingBoxes = reducedPosition.boxes;
        !CellSets.isSubset(remainingBoxes, searchDirection.targets); ) {
      long[] cluster =
          findCluster(
              CellSets.findFirst(CellSets.subtract(remainingBoxes, searchDirection.targets)));
      if (prover.proveDeadlock(cluster, position.player, board.wallCell, OCCURRENCES_PER_CHECK)) {
        return true;
      }
      remainingBoxes = CellSets.subtract(remainingBoxes, cluster);
    }
    return false;
  }

  /** Returns the boxes connected to {@code box} across gaps of up to two cells. */
  private long[] findCluster(int box) {
    long[] nearCells = reducedPosition.boxes.clone();
    floodFill.growByOneCell(nearCells, board.floor);
    long[] farCells = CellSets.subtract(board.floor, nearCells);
    floodFill.fillRegion(farCells, box, nearCells);
    return CellSets.intersect(nearCells, reducedPosition.boxes);
  }

  private int removeSolvableBoxes(SearchPosition position) {
    for (boolean removed = true; removed; ) {
      removed = false;
      for (int box = CellSets.findFirst(position.boxes);
          box >= 0;
          box = CellSets.findNext(position.boxes, box + 1)) {
        if (moveGenerator.canReach(position, box, searchDirection.targets)) {
          position.toggleBox(box);
          floodFill.addRegion(position.boxes, box, position.reachable);
          removed = true;
        }
      }
    }
    return 0;
  }
}
