package org.gridwright.sokoban.solver.search;

import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;
import org.gridwright.sokoban.solver.search.BridgeSearch.ChainStart;
import org.gridwright.sokoban.solver.search.WaypointMatcher.Pair;

/** Creates the two opposite searches of each run of a {@link BridgeSearch}. */
final class BridgeRunFactory {
  /** The searches of one run. */
  record Run(IncrementalSearch forward, IncrementalSearch backward) {}

  /** The probability that a first novelty search stays close to its root instead of its targets. */
  private static final int ROOT_REFERENCE_PERCENT = 35;

  private final SearchContext forwardContext;
  private final SearchContext backwardContext;
  private final ChainStart chainStart;
  private final RandomWeights random;
  private final PlannedSearchFactory forwardPlanner;
  private final PlannedSearchFactory backwardPlanner;

  BridgeRunFactory(SearchContext forwardContext, ChainStart chainStart, RandomWeights random) {
    this.forwardContext = forwardContext;
    this.chainStart = chainStart;
    this.random = random;
    backwardContext = forwardContext.getOpposite();
    forwardPlanner = new PlannedSearchFactory(forwardContext);
    backwardPlanner = new PlannedSearchFactory(backwardContext);
  }

  /**
   * Creates the first run of a chain, from the initial positions.
   *
   * @param planningWork the work limit for a packing plan
   */
  Run createInitialRun(
      SearchTree.Origin forwardOrigin, SearchTree.Origin backwardOrigin, long planningWork) {
    if (chainStart == ChainStart.NOVELTY_SEARCH) {
      return new Run(
          createInitialNoveltySearch(forwardContext, forwardOrigin),
          createInitialNoveltySearch(backwardContext, backwardOrigin));
    }
    WindowSearchFactory factory = new WindowSearchFactory(forwardContext, random, false);
    boolean planned = chainStart == ChainStart.PLANNED_SEARCH;
    return new Run(
        planned
            ? forwardPlanner.createRandomSearch(forwardOrigin, random, planningWork)
            : factory.createSearch(forwardContext, forwardOrigin),
        planned && random.drawBoolean(50)
            ? backwardPlanner.createRandomSearch(backwardOrigin, random, planningWork / 2)
            : factory.createSearch(backwardContext, backwardOrigin));
  }

  private IncrementalSearch createInitialNoveltySearch(
      SearchContext context, SearchTree.Origin origin) {
    SearchDirection searchDirection = context.searchDirection;
    long[] referenceBoxes =
        random.drawBoolean(ROOT_REFERENCE_PERCENT)
            ? searchDirection.initialBoxes
            : searchDirection.targets;
    return new NoveltySearch(context, origin, referenceBoxes, random);
  }

  /** Creates a run whose searches start at the waypoints of {@code start} and target each other. */
  Run createBridgeRun(
      Pair start, SearchTree.Origin forwardOrigin, SearchTree.Origin backwardOrigin) {
    if (chainStart == ChainStart.NOVELTY_SEARCH) {
      return new Run(
          new NoveltySearch(forwardContext, forwardOrigin, start.backward().boxes(), random),
          new NoveltySearch(backwardContext, backwardOrigin, start.forward().boxes(), random));
    }
    WindowSearchFactory factory = new WindowSearchFactory(forwardContext, random, true);
    return new Run(
        factory.createSearch(forwardContext, forwardOrigin, start.backward()),
        factory.createSearch(backwardContext, backwardOrigin, start.forward()));
  }
}
