package org.gridwright.sokoban.solver.search;

import java.util.Arrays;
import java.util.List;
import org.gridwright.sokoban.solver.board.MacroMoveGenerator;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;
import org.gridwright.sokoban.solver.collections.LongMinHeap;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.PiCorralPruning;
import org.gridwright.sokoban.solver.heuristic.FeatureAdvisor;
import org.gridwright.sokoban.solver.heuristic.PositionEvaluator;
import org.gridwright.sokoban.solver.heuristic.WindowCounts;
import org.gridwright.sokoban.solver.heuristic.WindowSimilarityHeuristic;

/**
 * A best-first search over macro moves, in either direction. The priority of a position is its
 * {@link WindowSimilarityHeuristic} score plus a weighted sum of static features. Children are
 * queued as moves, and built only when they are dequeued. Every single step is queued, so
 * exhausting the queue proves that the root is unsolvable.
 */
final class WindowSearch implements IncrementalSearch {
  /**
   * The parameters of the priority, other than the features.
   *
   * @param localityWeight the cost of a cell of distance between consecutively moved boxes
   * @param requeueMargin a position is requeued if its current priority exceeds that of the next
   *     entry by more
   */
  record Profile(
      WindowSimilarityHeuristic.Weights windowWeights, int localityWeight, int requeueMargin) {}

  /** A queue entry holds, from high bits to low: the node, the box to move and its end state. */
  private static final int MOVE_BITS = 18;

  private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

  /** Sentinel in the box field of a queue entry: expand the node itself. */
  private static final int EXPAND_NODE = MOVE_MASK;

  /** Sentinel in the end state field of such an entry: generate the moves that were deferred. */
  private static final int DEFERRED_BOXES = 1;

  /** The moves of a box within this distance of the last moved box are never deferred. */
  private static final int MAX_NEAR_DISTANCE = 1;

  /** The priority bonus of a box set that the opposite direction has reached. */
  private static final int MEETING_BONUS = 10_000;

  /** The number of moves of more than one step that are queued for each box. */
  private static final int LONG_MOVES_PER_BOX = 2;

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final DeadlockDetector deadlockDetector;
  private final SharedTranspositionTable sharedTable;
  private final WorkBudget budget;
  private final Profile profile;

  private final WindowSimilarityHeuristic similarity;
  private final PositionEvaluator evaluator;
  private final SearchPosition position;
  private final SearchTree tree;
  private final PiCorralPruning corralPruning;
  private final MacroMoveGenerator moveGenerator;

  /** A key holds the priority in its high half, and the static part of it in its low half. */
  private final LongMinHeap queue;

  /** For each cell, the lowest priority delta of a move from it when they were last generated. */
  private final int[] lastMinDeltas;

  private final IntList farBoxes = new IntList();
  private final long[] bestMoves = new long[LONG_MOVES_PER_BOX];

  WindowSearch(
      SearchContext context,
      SearchTree.Origin origin,
      WindowCounts windowCounts,
      Profile profile,
      List<FeatureAdvisor> advisors) {
    searchDirection = context.searchDirection;
    board = searchDirection.board;
    deadlockDetector = context.deadlockDetector;
    sharedTable = context.sharedState.table;
    budget = context.budget;
    this.profile = profile;

    similarity =
        new WindowSimilarityHeuristic(
            windowCounts, searchDirection.backward, profile.windowWeights, budget);
    evaluator = new PositionEvaluator(advisors);
    position = new SearchPosition(board);
    tree = new SearchTree(context, origin, SearchTree.FIRST_CUSTOM_FIELD);
    corralPruning = new PiCorralPruning(searchDirection);
    moveGenerator = new MacroMoveGenerator(searchDirection, budget);
    queue = new LongMinHeap(budget);

    lastMinDeltas = new int[board.cellCount];
    Arrays.fill(lastMinDeltas, Integer.MIN_VALUE / 2);
    for (int root = 0; root < tree.nodes.size(); root++) {
      enqueueEntry(0, 0, root, EXPAND_NODE, 0);
    }
  }

  @Override
  public Status runFor(long work) {
    for (long workLimit = budget.getWork() + work;
        !tree.isSolved() && budget.getWork() < workLimit; ) {
      if (queue.isEmpty()) {
        return Status.EXHAUSTED;
      }
      int staticValue = (int) queue.peekKey();
      long entry = queue.removeMin();
      visitEntry(
          (int) (entry >> 2 * MOVE_BITS),
          (int) (entry >> MOVE_BITS) & MOVE_MASK,
          (int) entry & MOVE_MASK,
          staticValue);
    }
    return tree.isSolved() ? Status.SOLVED : Status.RUNNING;
  }

  private void visitEntry(int parent, int box, int endState, int staticValue) {
    budget.recordStep(30 + 5 * board.wordCount);
    tree.nodes.loadBoxes(parent, position);
    if (tree.matchesNewPattern(parent, position.boxes)) {
      return;
    }
    int node = box == EXPAND_NODE ? parent : tree.addMove(parent, box, endState, position);
    if (node == NodeTable.ABSENT) {
      return;
    }
    // The counts have changed since the entry was queued.
    int priority = staticValue + similarity.scoreBoxes(position.boxes);
    if (box != EXPAND_NODE) {
      similarity.recordBoxes();
    }
    if (!queue.isEmpty() && priority > (queue.peekKey() >> 32) + profile.requeueMargin) {
      enqueueEntry(priority, staticValue, node, EXPAND_NODE, 0);
      return;
    }
    if (box == EXPAND_NODE) {
      position.placePlayer(tree.nodes.getTag(node));
    }
    expandNode(node, box == EXPAND_NODE && endState == DEFERRED_BOXES);
  }

  /** {@code resumes} is true if only the deferred moves of {@code node} remain to be enqueued. */
  private void expandNode(int node, boolean resumes) {
    budget.recordWork(100 + 25L * board.wordCount);
    if (!corralPruning.restrictMoves(position)
        || !resumes
            && !tree.isRoot(node)
            && deadlockDetector.isDeadlockedByFastRules(position, tree.getMovedBox(node))
        || !evaluator.evaluatePosition(position)) {
      return;
    }
    if (!resumes) {
      tree.recordExpansion(node, position.countRegions());
    }
    int windowScore = similarity.scoreBoxes(position.boxes);
    farBoxes.clear();

    for (int tile = 0; tile < board.wordCount; tile++) {
      for (long bits = corralPruning.findCandidateBoxes(position, tile);
          bits != 0;
          bits &= bits - 1) {
        int box = CellSets.getLowestCell(tile, bits);
        if (tree.getDistanceFromMovedBox(node, box) > MAX_NEAR_DISTANCE) {
          farBoxes.add(box);
        } else if (!resumes) {
          enqueueMoves(node, box, windowScore);
        }
      }
    }
    enqueueFarMoves(node, windowScore, resumes);
  }

  /**
   * Enqueues the moves of the {@link #farBoxes} whose last deltas would compete with the head of
   * the queue, and one entry for all the others. Most such entries are never dequeued.
   */
  private void enqueueFarMoves(int node, int windowScore, boolean enqueuesAll) {
    int minDeferredValue = Integer.MAX_VALUE;
    for (int index = 0; index < farBoxes.size(); index++) {
      int box = farBoxes.get(index);
      int value = evaluator.getValue() + computeLocalityCost(node, box) + lastMinDeltas[box];
      if (enqueuesAll || queue.isEmpty() || value + windowScore < queue.peekKey() >> 32) {
        enqueueMoves(node, box, windowScore);
      } else {
        minDeferredValue = Math.min(minDeferredValue, value);
      }
    }
    if (minDeferredValue != Integer.MAX_VALUE) {
      enqueueEntry(
          minDeferredValue + windowScore, minDeferredValue, node, EXPAND_NODE, DEFERRED_BOXES);
    }
  }

  private int computeLocalityCost(int node, int box) {
    return profile.localityWeight * tree.getDistanceFromMovedBox(node, box);
  }

  /** Enqueues the single steps and the best longer moves of {@code box}. */
  private void enqueueMoves(int node, int box, int windowScore) {
    int moveCount = moveGenerator.generateMoves(position, box);
    if (moveCount == 0) {
      return;
    }
    budget.recordWork(30 + 6L * moveCount);
    evaluator.evaluateMoves(moveGenerator);
    Arrays.fill(bestMoves, Long.MAX_VALUE);
    int localityCost = computeLocalityCost(node, box);
    int basePriority = localityCost + windowScore + similarity.toggleBox(box);
    int minPriority = Integer.MAX_VALUE;
    for (int move = 1; move <= moveCount; move++) {
      int priority =
          basePriority
              + evaluator.getValueAfter(move)
              + similarity.computeDelta(moveGenerator.getDestination(move));
      minPriority = Math.min(minPriority, priority);
      if (moveGenerator.getStepCount(move) == 1) {
        enqueueMove(priority, localityCost, node, move);
      } else {
        MoveQueue.insertIntoTopMoves(bestMoves, 0, bestMoves.length, (long) priority << 32 | move);
      }
    }
    similarity.toggleBox(box);
    lastMinDeltas[box] = minPriority - localityCost - windowScore - evaluator.getValue();
    for (long bestMove : bestMoves) {
      if (bestMove != Long.MAX_VALUE) {
        enqueueMove((int) (bestMove >> 32), localityCost, node, (int) bestMove);
      }
    }
  }

  private void enqueueMove(int priority, int localityCost, int node, int move) {
    int box = moveGenerator.getBox();
    long boxHash =
        position.hash
            ^ CellSets.mixBits(box)
            ^ CellSets.mixBits(moveGenerator.getDestination(move));
    boolean meets = sharedTable.containsOppositeBoxes(searchDirection.backward, boxHash);
    enqueueEntry(
        meets ? priority - MEETING_BONUS : priority,
        evaluator.getValueAfter(move) + localityCost,
        node,
        box,
        moveGenerator.getEndState(move));
  }

  private void enqueueEntry(int priority, int staticValue, int node, int box, int endState) {
    budget.recordWork(6);
    queue.add(
        (long) priority << 32 | staticValue & 0xFFFFFFFFL,
        ((long) node << MOVE_BITS | box) << MOVE_BITS | endState);
  }

  @Override
  public void releaseMemory() {
    queue.releaseMemory();
  }
}
