package org.gridwright.sokoban.solver.search;

import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.LongMinHeap;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.PiCorralPruning;
import org.gridwright.sokoban.solver.heuristic.WindowSimilarityHeuristic;

/**
 * A best-first search over single steps, in either direction. It prefers few regions, boxes near
 * the last moved box, and positions similar to those of the opposite direction ({@code
 * WindowSimilarityHeuristic}). Its nodes are cheap, which suits small, dense levels where no
 * packing plan helps and a forward and a backward search have to meet.
 */
public final class SingleStepSearch implements IncrementalSearch {
  private static final long REGION_WEIGHT = 420;
  private static final long DISTANCE_WEIGHT = 80;
  private static final WindowSimilarityHeuristic.Weights WINDOW_WEIGHTS =
      new WindowSimilarityHeuristic.Weights(9, 8, 6);

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final DeadlockDetector deadlockDetector;
  private final WindowSimilarityHeuristic similarityHeuristic;
  private final WorkBudget budget;
  private final SearchPosition position;
  private final SearchPosition child;
  private final SearchTree tree;

  /** An entry holds the region count in its high half, and the node in its low half. */
  private final LongMinHeap queue;

  private final PiCorralPruning corralPruning;

  public SingleStepSearch(SearchContext context) {
    searchDirection = context.searchDirection;
    board = searchDirection.board;
    deadlockDetector = context.deadlockDetector;
    similarityHeuristic =
        new WindowSimilarityHeuristic(
            context.sharedState.getSingleStepCounts(context.budget),
            searchDirection.backward,
            WINDOW_WEIGHTS,
            context.budget);
    budget = context.budget;
    position = new SearchPosition(board);
    child = new SearchPosition(board);
    tree =
        new SearchTree(
            context,
            SearchTree.Origin.createInitial(context.waypointPool),
            SearchTree.FIRST_CUSTOM_FIELD);
    queue = new LongMinHeap(budget);
    corralPruning = new PiCorralPruning(searchDirection);

    for (int root = 0; root < tree.nodes.size(); root++) {
      queue.add(0, root);
    }
  }

  @Override
  public Status runFor(long work) {
    for (long workLimit = budget.getWork() + work;
        !tree.isSolved() && budget.getWork() < workLimit; ) {
      if (queue.isEmpty()) {
        return Status.EXHAUSTED;
      }
      long entry = queue.removeMin();
      expandNode((int) entry, (int) (entry >> 32));
    }
    return tree.isSolved() ? Status.SOLVED : Status.RUNNING;
  }

  private void expandNode(int node, int regionCount) {
    budget.recordWork(30 + 8L * board.wordCount);
    tree.nodes.loadBoxes(node, position);
    if (tree.matchesNewPattern(node, position.boxes)) {
      return;
    }
    position.placePlayer(tree.nodes.getTag(node));
    if (!corralPruning.restrictMoves(position)
        || !tree.isRoot(node)
            && deadlockDetector.isDeadlockedByFastRules(position, tree.getMovedBox(node))) {
      return;
    }
    tree.recordExpansion(node, regionCount);
    long[] movableBoxes = corralPruning.movableBoxes;
    for (int box = CellSets.findFirst(movableBoxes);
        box >= 0;
        box = CellSets.findNext(movableBoxes, box + 1)) {
      for (int step = box * 4; step < box * 4 + 4; step++) {
        if (searchDirection.isLegalStep(position, step)) {
          tryStep(node, step);
        }
      }
    }
  }

  private void tryStep(int parent, int step) {
    tree.nodes.loadBoxes(parent, child);
    int node = tree.addStep(parent, step, child);
    if (node != NodeTable.ABSENT) {
      budget.recordWork(4L * board.wordCount);
      int regionCount = child.countRegions();
      long key =
          REGION_WEIGHT * regionCount
              + DISTANCE_WEIGHT * tree.getDistanceFromMovedBox(parent, step >> 2)
              + similarityHeuristic.scoreBoxes(child.boxes);
      similarityHeuristic.recordBoxes();
      queue.add((key << 32) + node, (long) regionCount << 32 | node);
    }
  }
}
