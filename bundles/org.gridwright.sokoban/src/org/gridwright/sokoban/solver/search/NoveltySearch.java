package org.gridwright.sokoban.solver.search;

import java.util.Arrays;
import org.gridwright.sokoban.solver.board.BoxDistanceCalculator;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.LongMinHeap;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.PiCorralPruning;
import org.gridwright.sokoban.solver.heuristic.BasicFeatures;
import org.gridwright.sokoban.solver.heuristic.LocalNoveltyTable;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;
import org.gridwright.sokoban.solver.heuristic.WindowSimilarityHeuristic;

/**
 * A best-first search over single steps, in either direction, that prefers steps with a low count
 * in a {@link LocalNoveltyTable}. It thus tries each local maneuver a few times, in the positions
 * closest to its reference boxes, instead of in every combination with the maneuvers elsewhere.
 * Steps are queued, and their positions are built only when they are dequeued. Every step is
 * queued, so exhausting the queue proves that the root is unsolvable.
 */
final class NoveltySearch implements IncrementalSearch {
  /** The cost of one unit of {@link LocalNoveltyTable#getLogCount}. */
  private static final long LOG_COUNT_WEIGHT = 50;

  private static final int LOG_COUNT_BITS = 8;
  private static final int MAX_BOX_DISTANCE = 30;

  /** The patterns that the rules prove also prune the nodes that they skip. */
  private static final int NODES_PER_RULE_CHECK = 3;

  private static final WindowSimilarityHeuristic.Weights WINDOW_WEIGHTS =
      new WindowSimilarityHeuristic.Weights(2, 2, 8);

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final DeadlockDetector deadlockDetector;
  private final WorkBudget budget;
  private final SearchPosition position;
  private final SearchTree tree;
  private final PiCorralPruning corralPruning;
  private final LocalNoveltyTable noveltyTable;
  private final WindowSimilarityHeuristic similarity;
  private final BasicFeatures.CellCosts cellCosts;
  private final int regionWeight;

  private final int localityWeight;

  /**
   * A key holds, from high bits to low: the priority, the step's slot in {@link #noveltyTable} and
   * the log count that the priority includes. An entry holds the node and the step.
   */
  private final LongMinHeap queue;

  /** Draws the weights. The search prefers positions that are close to {@code referenceBoxes}. */
  NoveltySearch(
      SearchContext context,
      SearchTree.Origin origin,
      long[] referenceBoxes,
      RandomWeights random) {
    searchDirection = context.searchDirection;
    board = searchDirection.board;
    deadlockDetector = context.deadlockDetector;
    budget = context.budget;
    position = new SearchPosition(board);
    tree = new SearchTree(context, origin, SearchTree.FIRST_CUSTOM_FIELD);
    corralPruning = new PiCorralPruning(searchDirection);
    noveltyTable = new LocalNoveltyTable(searchDirection, random.drawWeight(5, 12), budget);
    similarity =
        new WindowSimilarityHeuristic(
            context.sharedState.getSingleStepCounts(budget),
            searchDirection.backward,
            WINDOW_WEIGHTS,
            budget);
    cellCosts =
        createCellCosts(
            referenceBoxes, random.drawWeight(60, 280), random.drawOptionalWeight(85, 4, 50));
    regionWeight = random.drawWeight(15, 120);
    localityWeight = random.drawWeight(10, 60);
    queue = new LongMinHeap(budget);
    for (int root = 0; root < tree.nodes.size(); root++) {
      tree.loadPosition(root, position);
      expandNode(root);
    }
  }

  private BasicFeatures.CellCosts createCellCosts(
      long[] referenceBoxes, int placementWeight, int distanceWeight) {
    budget.recordWork(8L * board.cellCount);
    short[] distances =
        new BoxDistanceCalculator(searchDirection)
            .computeDistancesTo(CellSets.toCellArray(referenceBoxes));
    int[] costs = new int[board.cellCount];
    Arrays.setAll(
        costs,
        cell ->
            placementWeight * Math.min(distances[cell], 1)
                + distanceWeight * Math.min(distances[cell], MAX_BOX_DISTANCE));
    return new BasicFeatures.CellCosts(costs);
  }

  @Override
  public Status runFor(long work) {
    for (long workLimit = budget.getWork() + work;
        !tree.isSolved() && budget.getWork() < workLimit; ) {
      if (queue.isEmpty()) {
        return Status.EXHAUSTED;
      }
      visitEntry(queue.peekKey(), queue.removeMin());
    }
    return tree.isSolved() ? Status.SOLVED : Status.RUNNING;
  }

  private void visitEntry(long key, long entry) {
    budget.recordWork(8);
    int slot = (int) key >> LOG_COUNT_BITS;
    // The count can have grown since the entry was queued.
    int growth = noveltyTable.getLogCount(slot) - ((int) key & (1 << LOG_COUNT_BITS) - 1);
    long currentKey = key + (growth * LOG_COUNT_WEIGHT << 32) + growth;
    if (!queue.isEmpty() && currentKey > queue.peekKey()) {
      queue.add(currentKey, entry);
      return;
    }
    int parent = (int) (entry >> 32);
    tree.nodes.loadBoxes(parent, position);
    int node =
        tree.matchesNewPattern(parent, position.boxes)
            ? NodeTable.ABSENT
            : tree.addStep(parent, (int) entry, position);
    if (node != NodeTable.ABSENT) {
      noveltyTable.incrementCount(slot);
      if (node % NODES_PER_RULE_CHECK != 0
          || !deadlockDetector.isDeadlockedByAnyRule(position, tree.getMovedBox(node))) {
        expandNode(node);
      }
    }
  }

  private void expandNode(int node) {
    budget.recordWork(30 + 10L * board.wordCount);
    if (!corralPruning.restrictMoves(position)) {
      return;
    }
    tree.recordExpansion(node, position.countRegions());
    int value =
        regionWeight * position.countRegions()
            + cellCosts.computeValue(position)
            + similarity.scoreBoxes(position.boxes) / WindowSimilarityHeuristic.UNITS_PER_DOUBLING;
    similarity.recordBoxes();
    int regionSize = CellSets.countCells(position.reachable);
    for (int tile = 0; tile < board.wordCount; tile++) {
      for (long bits = corralPruning.findCandidateBoxes(position, tile);
          bits != 0;
          bits &= bits - 1) {
        enqueueSteps(node, CellSets.getLowestCell(tile, bits), value, regionSize);
      }
    }
  }

  private void enqueueSteps(int node, int box, int nodeValue, int regionSize) {
    long neighborhoodHash = noveltyTable.hashNeighborhood(position, regionSize, box);
    int[] costs = cellCosts.costsByCell();
    int value = nodeValue - costs[box] + localityWeight * tree.getDistanceFromMovedBox(node, box);
    for (int step = box * 4; step < box * 4 + 4; step++) {
      if (searchDirection.isLegalStep(position, step)) {
        budget.recordWork(6);
        int slot = LocalNoveltyTable.getSlot(neighborhoodHash, step);
        int logCount = noveltyTable.getLogCount(slot);
        long priority = value + costs[board.neighbors[step]] + logCount * LOG_COUNT_WEIGHT;
        queue.add(priority << 32 | slot << LOG_COUNT_BITS | logCount, (long) node << 32 | step);
      }
    }
  }

  @Override
  public void releaseMemory() {
    queue.releaseMemory();
  }
}
