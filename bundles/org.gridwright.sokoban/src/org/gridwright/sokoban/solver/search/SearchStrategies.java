package org.gridwright.sokoban.solver.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gridwright.sokoban.solver.board.BoxDistanceCalculator;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.search.BridgeSearch.ChainStart;

/** Defines the searches of the {@link SearchPortfolio}. No single search suits every level. */
public final class SearchStrategies {
  /**
   * The work shares of the searches. A search gets more on the kinds of level that it solves most
   * often.
   */
  private record WorkShares(
      int singleStep,
      int defaultPlan,
      int replanning,
      int backwardPlan,
      int sharedBridge,
      int windowBridge,
      int noveltyBridge,
      int plannedBridge) {}

  /** With few live cells, macro moves are short and single steps are more efficient. */
  private static final WorkShares DENSE = new WorkShares(14, 2, 1, 2, 3, 5, 9, 4);

  private static final WorkShares DENSE_TRANSPORT = new WorkShares(14, 4, 2, 1, 3, 3, 2, 10);
  private static final WorkShares SPARSE = new WorkShares(2, 2, 1, 1, 3, 11, 20, 6);

  /** A packing plan pays where the boxes have to be transported to the goals. */
  private static final WorkShares SPARSE_TRANSPORT = new WorkShares(2, 4, 13, 2, 2, 5, 2, 20);

  private static final long SHORT_DELAY = 50_000;
  private static final long MEDIUM_DELAY = 300_000;
  private static final long LONG_DELAY = 800_000;
  private static final int MAX_DENSE_LEVEL_CELLS = 64;
  private static final double MIN_TRANSPORT_DISTANCE = 3.5;
  private static final int MAX_THREADS = 16;

  private SearchStrategies() {}

  /** Returns whether the board is small enough for the searches over macro moves. */
  public static boolean supportsMacroMoves(SearchDirection searchDirection) {
    return CellSets.countCells(searchDirection.targets) <= MoveQueue.MAX_BOXES
        && searchDirection.board.cellCount <= MoveQueue.MAX_CELLS;
  }

  /** Returns the strategies, which are assigned to threads round-robin. */
  public static List<SearchStrategy> createStrategies(
      SearchDirection searchDirection, int threadCount) {
    WorkShares shares = selectShares(searchDirection);
    // Every thread has its own restarting searches, whereas the others exist once.
    int copyCount = Math.min(threadCount, MAX_THREADS);
    int singleStepShare = copyCount * shares.singleStep;
    List<SearchStrategy> strategies = new ArrayList<>();
    strategies.add(
        SearchStrategy.createForward(singleStepShare, SHORT_DELAY, SingleStepSearch::new));
    strategies.add(
        SearchStrategy.createBackward(singleStepShare, SHORT_DELAY, SingleStepSearch::new));
    if (!supportsMacroMoves(searchDirection)) {
      return strategies;
    }
    strategies.add(
        SearchStrategy.createForward(
            copyCount * shares.defaultPlan,
            0,
            context -> new PlannedSearchFactory(context).createDefaultSearch()));
    addBridgeSearches(
        strategies, 1, ChainStart.SHARED_WAYPOINTS, copyCount * shares.sharedBridge, LONG_DELAY);
    strategies.add(
        SearchStrategy.createBackward(
            copyCount * shares.backwardPlan,
            MEDIUM_DELAY,
            context -> new PlannedSearchFactory(context).createDefaultSearch()));
    strategies.add(
        SearchStrategy.createForward(
            copyCount * shares.replanning, LONG_DELAY, ReplanningSearch::new));
    addBridgeSearches(
        strategies, copyCount, ChainStart.WINDOW_SEARCH, shares.windowBridge, SHORT_DELAY);
    addBridgeSearches(
        strategies, copyCount, ChainStart.NOVELTY_SEARCH, shares.noveltyBridge, SHORT_DELAY);
    addBridgeSearches(
        strategies, copyCount, ChainStart.PLANNED_SEARCH, shares.plannedBridge, MEDIUM_DELAY);
    return strategies;
  }

  private static WorkShares selectShares(SearchDirection searchDirection) {
    boolean needsTransport = computeMeanGoalDistance(searchDirection) >= MIN_TRANSPORT_DISTANCE;
    if (CellSets.countCells(searchDirection.liveCells) <= MAX_DENSE_LEVEL_CELLS) {
      return needsTransport ? DENSE_TRANSPORT : DENSE;
    }
    return needsTransport ? SPARSE_TRANSPORT : SPARSE;
  }

  /** Returns the mean number of pushes from a box to its nearest goal. */
  private static double computeMeanGoalDistance(SearchDirection searchDirection) {
    short[] distances =
        new BoxDistanceCalculator(searchDirection)
            .computeDistancesTo(CellSets.toCellArray(searchDirection.targets));
    return Arrays.stream(CellSets.toCellArray(searchDirection.initialBoxes))
        .map(box -> distances[box])
        .average()
        .orElse(0);
  }

  private static void addBridgeSearches(
      List<SearchStrategy> strategies,
      int count,
      ChainStart chainStart,
      int workShare,
      long delay) {
    for (int copy = 0; copy < count; copy++) {
      int seed = strategies.size();
      strategies.add(
          SearchStrategy.createForward(
              workShare, delay, context -> new BridgeSearch(context, chainStart, seed)));
    }
  }
}
