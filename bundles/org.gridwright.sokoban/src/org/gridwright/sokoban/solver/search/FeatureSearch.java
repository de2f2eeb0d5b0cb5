package org.gridwright.sokoban.solver.search;

import java.util.List;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.BucketScheduler;
import org.gridwright.sokoban.solver.collections.LongMinHeap;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.PiCorralPruning;
import org.gridwright.sokoban.solver.heuristic.FeatureAdvisor;
import org.gridwright.sokoban.solver.heuristic.NoveltyTable;
import org.gridwright.sokoban.solver.heuristic.PositionEvaluator;

/**
 * A feature-space search over macro moves, in either direction, guided by a list of {@code
 * FeatureAdvisor}s.
 *
 * <p>Positions are grouped into buckets by their features. Within a bucket, the next move is the
 * one whose path has the fewest discrepancies, that is, moves that no advisor recommended. No move
 * is discarded without proof, so exhausting the moves proves that there is no solution.
 */
final class FeatureSearch implements IncrementalSearch {
  private static final int DISCREPANCIES = SearchTree.FIRST_CUSTOM_FIELD;
  private static final int BUCKET = SearchTree.FIRST_CUSTOM_FIELD + 1;
  private static final int BEST_VALUE = SearchTree.FIRST_CUSTOM_FIELD + 2;

  private static final int UNADVISED_MOVE_DISCREPANCIES = 2;
  private static final long DISCREPANCY_WEIGHT = 100_000;

  private final TiledBoard board;
  private final boolean alwaysUsesOwnBucket;
  private final DeadlockDetector deadlockDetector;
  private final WorkBudget budget;
  private final SearchPosition position;
  private final PositionEvaluator evaluator;
  private final MoveQueue moveQueue;
  private final PiCorralPruning corralPruning;
  private final SearchTree tree;
  private final NodeTable nodes;
  private final BucketScheduler buckets;
  private final NoveltyTable noveltyTable;

  /**
   * Creates a search and opens its root nodes.
   *
   * @param alwaysUsesOwnBucket whether a position that is no better than an ancestor still goes
   *     into the bucket of its own features, instead of the ancestor's bucket
   */
  FeatureSearch(
      SearchContext context,
      SearchTree.Origin origin,
      List<FeatureAdvisor> advisors,
      boolean alwaysUsesOwnBucket) {
    this.alwaysUsesOwnBucket = alwaysUsesOwnBucket;
    board = context.searchDirection.board;
    deadlockDetector = context.deadlockDetector;
    budget = context.budget;
    position = new SearchPosition(board);
    evaluator = new PositionEvaluator(advisors);
    moveQueue = new MoveQueue(context, evaluator);
    corralPruning = new PiCorralPruning(context.searchDirection);
    tree = new SearchTree(context, origin, BEST_VALUE + 1);
    nodes = tree.nodes;
    buckets = new BucketScheduler(budget);
    noveltyTable = new NoveltyTable(board, budget);
    for (int root = 0; root < nodes.size(); root++) {
      tree.loadPosition(root, position);
      openNode(root, 0);
    }
  }

  @Override
  public Status runFor(long work) {
    for (long workLimit = budget.getWork() + work;
        !tree.isSolved() && budget.getWork() < workLimit; ) {
      LongMinHeap queue = buckets.selectQueue();
      if (queue == null) {
        return Status.EXHAUSTED;
      }
      long entry = queue.removeMin();
      visitMoveList((int) (entry >> 32), (int) entry);
    }
    return tree.isSolved() ? Status.SOLVED : Status.RUNNING;
  }

  @Override
  public void releaseMemory() {
    moveQueue.releaseMemory();
    buckets.releaseMemory();
    noveltyTable.releaseMemory();
  }

  /**
   * Applies the first move of the list at {@code firstOffset} that leads to a new position with no
   * known deadlock.
   */
  private void visitMoveList(int parent, int firstOffset) {
    budget.recordWork(20);
    nodes.loadBoxes(parent, position);
    if (tree.matchesNewPattern(parent, position.boxes)) {
      return;
    }
    int offset = firstOffset;
    for (; moveQueue.getBox(offset) >= 0; offset += MoveQueue.ENTRY_SIZE) {
      if (tryMove(parent, offset)) {
        if (!moveQueue.isAdvised(offset)) {
          enqueueMove(parent, offset + MoveQueue.ENTRY_SIZE);
        }
        return;
      }
      nodes.loadBoxes(parent, position);
    }
    if (moveQueue.getBox(offset) == MoveQueue.TRUNCATED) {
      tree.loadPosition(parent, position);
      corralPruning.restrictMoves(position);
      evaluator.evaluatePosition(position);
      moveQueue.generateMoves(position, corralPruning.movableBoxes, true);
      enqueueMove(parent, moveQueue.appendBestMoves());
    }
  }

  private boolean tryMove(int parent, int offset) {
    budget.recordStep(20 + 5 * board.wordCount);
    int box = moveQueue.getBox(offset);
    int endState = moveQueue.getEndState(offset);
    position.moveBox(box, endState >> 2);
    position.placePlayer(board.neighbors[endState]);
    int node = tree.addNode(parent, box, endState, position);
    return node != NodeTable.ABSENT
        && !deadlockDetector.isDeadlockedByAnyRule(position, endState >> 2)
        && openNode(node, getDiscrepanciesAfter(parent, offset));
  }

  /** Enqueues the moves of a new node; returns false if the node is deadlocked. */
  private boolean openNode(int node, int discrepancies) {
    if (!corralPruning.restrictMoves(position) || !evaluator.evaluatePosition(position)) {
      return false;
    }
    budget.recordWork(200 + 50L * board.wordCount);
    tree.publishNode(node, position);
    tree.recordExpansion(node, position.countRegions());
    int parent = tree.getParent(node);
    int value = evaluator.getValue();

    if (tree.isRoot(node) || alwaysUsesOwnBucket || value < nodes.get(parent, BEST_VALUE)) {
      nodes.set(
          node,
          BUCKET,
          buckets.registerBucket(evaluator.getBucketKey(), evaluator.getRemainingPacking(), value));
      nodes.set(node, BEST_VALUE, value);
    } else {
      nodes.set(node, BUCKET, nodes.get(parent, BUCKET));
      nodes.set(node, BEST_VALUE, nodes.get(parent, BEST_VALUE));
    }
    // A novel position caps the discrepancy count of its path.
    nodes.set(
        node,
        DISCREPANCIES,
        Math.min(discrepancies, noveltyTable.recordPosition(nodes.get(node, BUCKET), position)));

    moveQueue.generateMoves(position, corralPruning.movableBoxes, false);
    for (int advisorIndex = 0; advisorIndex < evaluator.getAdvisorCount(); advisorIndex++) {
      enqueueMove(node, moveQueue.appendAdvisedMoves(advisorIndex));
    }
    enqueueMove(node, moveQueue.appendBestMoves());
    return true;
  }

  private int getDiscrepanciesAfter(int node, int offset) {
    return nodes.get(node, DISCREPANCIES)
        + (moveQueue.isAdvised(offset) ? 0 : UNADVISED_MOVE_DISCREPANCIES);
  }

  private void enqueueMove(int node, int offset) {
    if (moveQueue.getBox(offset) != MoveQueue.END_OF_LIST) {
      long key =
          getDiscrepanciesAfter(node, offset) * DISCREPANCY_WEIGHT + moveQueue.getValue(offset);
      buckets.add(nodes.get(node, BUCKET), (key << 24) + node, (long) node << 32 | offset);
    }
  }
}
