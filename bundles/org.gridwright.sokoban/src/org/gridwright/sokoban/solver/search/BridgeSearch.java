package org.gridwright.sokoban.solver.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;
import org.gridwright.sokoban.solver.search.WaypointMatcher.Pair;

/**
 * Closes the gap between the two directions by hill climbing on pairs of positions, with random
 * restarts. A <i>run</i> is a short forward and backward search with new {@link RandomWeights}. The
 * closest pair of waypoints that it reaches starts the next run, whose searches target each other.
 * Local differences are thus resolved one after another, whereas a single search tree has to
 * enumerate their combinations. When the distance stops decreasing, a {@link PathRepair} changes
 * the best pair. A <i>chain</i> of runs ends when that fails repeatedly.
 */
final class BridgeSearch implements IncrementalSearch {
  /** How a chain gets its first pair. */
  enum ChainStart {
    /** From a run of two window searches from the initial positions. */
    WINDOW_SEARCH,
    /** From such a run with a planned search in the forward direction, or in both. */
    PLANNED_SEARCH,
    /** From a run of two novelty searches. The later runs of the chain are novelty searches too. */
    NOVELTY_SEARCH,
    /** From the waypoints of the searches that never restart, once they have any. */
    SHARED_WAYPOINTS
  }

  /** The number of runs without progress before the first repair. One suffices after a repair. */
  private static final int MAX_FAILURES = 2;

  /** The number of repairs without a new best pair that ends a chain. */
  private static final int MAX_REPAIRS = 3;

  private static final int RANDOM_PAIR_COUNT = 6;
  private static final int BRIDGE_WAYPOINT_HEIGHT = 2;
  private static final double NOVELTY_BRIDGE_WORK_FACTOR = 1.8;
  private static final int WORK_PER_ALTERNATION = 30_000;
  private static final int MIN_FORWARD_PERCENT = 28;
  private static final int PLANNED_MIN_FORWARD_PERCENT = 48;
  private static final int FORWARD_PERCENT_RANGE = 45;

  /** The work of the runs grows by its initial value with every so many chains. */
  private static final double CHAINS_PER_GROWTH_STEP = 20;

  /** The box count at which the work of a run is twice that on the smallest level. */
  private static final double REFERENCE_BOX_COUNT = 80;

  private final SearchContext forwardContext;
  private final SearchContext backwardContext;
  private final ChainStart chainStart;
  private final WorkBudget budget;
  private final RandomWeights random;
  private final BridgeRunFactory runFactory;
  private final WaypointMatcher matcher;

  /** Both the cost of a node and the length of a solution grow with the box count. */
  private final double sizeFactor;

  /** The waypoints among which {@link #nextPair} was found. */
  private List<Waypoint> forwardWaypoints = List.of();

  private List<Waypoint> backwardWaypoints = List.of();
  private Optional<Pair> nextPair = Optional.empty();

  /** The closest pair of the current chain. */
  private Optional<Pair> bestPair = Optional.empty();

  /** The lowest distance since the start of the chain or since the last repair. */
  private int minDistance;

  private int failureCount;
  private int repairCount;
  private int chainCount;
  private boolean exhausted;

  BridgeSearch(SearchContext forwardContext, ChainStart chainStart, int seed) {
    this.forwardContext = forwardContext;
    this.chainStart = chainStart;
    backwardContext = forwardContext.getOpposite();
    budget = forwardContext.budget;
    long[] boxes = forwardContext.searchDirection.initialBoxes;
    random =
        new RandomWeights(
            CellSets.mixBits((long) forwardContext.sharedState.seed << 32 | seed)
                ^ CellSets.computeHash(boxes));
    runFactory = new BridgeRunFactory(forwardContext, chainStart, random);
    matcher = new WaypointMatcher(forwardContext, random);
    double relativeBoxCount = CellSets.countCells(boxes) / REFERENCE_BOX_COUNT;
    sizeFactor = 1 + relativeBoxCount * relativeBoxCount;
  }

  /** Executes one run, regardless of {@code work}. */
  @Override
  public Status runFor(long work) {
    if (nextPair.isPresent()) {
      nextPair = runBridge(nextPair.get());
    } else if (bestPair.isPresent() && canRepair()) {
      repairCount++;
      minDistance = Integer.MAX_VALUE;
      nextPair = runRepairedBridge(bestPair.get());
    } else {
      chainCount++;
      bestPair = Optional.empty();
      minDistance = Integer.MAX_VALUE;
      nextPair = startChain();
    }
    nextPair = nextPair.filter(this::recordProgress);
    if (forwardContext.sharedState.table.hasSolution()) {
      return Status.SOLVED;
    }
    return exhausted ? Status.EXHAUSTED : Status.RUNNING;
  }

  /** The paths of shared waypoints are in trees that other threads are changing. */
  private boolean canRepair() {
    return chainStart != ChainStart.SHARED_WAYPOINTS && repairCount < MAX_REPAIRS;
  }

  private Optional<Pair> runRepairedBridge(Pair pair) {
    PathRepair repair = new PathRepair(pair, random);
    return runBridge(
        new Pair(
            repair.repairPath(forwardContext, pair.forward()),
            repair.repairPath(backwardContext, pair.backward()),
            pair.distance()));
  }

  private Optional<Pair> startChain() {
    if (chainStart != ChainStart.SHARED_WAYPOINTS) {
      return runFromInitialPositions();
    }
    return findClosestPair(
            SearchTree.Origin.createInitial(forwardContext.waypointPool),
            SearchTree.Origin.createInitial(backwardContext.waypointPool))
        .or(this::runFromInitialPositions);
  }

  private Optional<Pair> runFromInitialPositions() {
    SearchTree.Origin forwardOrigin = SearchTree.Origin.createInitial(createPool());
    SearchTree.Origin backwardOrigin = SearchTree.Origin.createInitial(createPool());

    boolean planned = chainStart == ChainStart.PLANNED_SEARCH;
    // Some levels need one long planned search: each doubling of the length is half as frequent.
    double work =
        random.drawWeight(550_000, 2_700_000)
            * (planned ? sizeFactor * Integer.lowestOneBit(chainCount) : computeWorkFactor());

    Status status =
        alternateSearches(
            runFactory.createInitialRun(forwardOrigin, backwardOrigin, (long) (work / 2)),
            planned ? PLANNED_MIN_FORWARD_PERCENT : MIN_FORWARD_PERCENT,
            work);
    exhausted = status == Status.EXHAUSTED;
    return findClosestPair(forwardOrigin, backwardOrigin);
  }

  /**
   * Returns the closest pair that a run from {@code start} reaches, or another pair of the previous
   * run if {@code start} is deadlocked.
   */
  private Optional<Pair> runBridge(Pair start) {
    matcher.excludePair(start);
    SearchTree.Origin forwardOrigin =
        new SearchTree.Origin(Optional.of(start.forward()), createPool(), BRIDGE_WAYPOINT_HEIGHT);
    SearchTree.Origin backwardOrigin =
        new SearchTree.Origin(Optional.of(start.backward()), createPool(), BRIDGE_WAYPOINT_HEIGHT);

    Status status =
        alternateSearches(
            runFactory.createBridgeRun(start, forwardOrigin, backwardOrigin),
            MIN_FORWARD_PERCENT,
            random.drawWeight(200_000, 800_000)
                * (chainStart == ChainStart.NOVELTY_SEARCH ? NOVELTY_BRIDGE_WORK_FACTOR : 1)
                * Math.sqrt(computeWorkFactor())
                * (1 + 0.6 * failureCount));
    return status == Status.RUNNING
        ? findClosestPair(forwardOrigin, backwardOrigin)
        : matcher.findRandomPair(forwardWaypoints, backwardWaypoints);
  }

  private double computeWorkFactor() {
    return sizeFactor * (1 + chainCount / CHAINS_PER_GROWTH_STEP);
  }

  private WaypointPool createPool() {
    return new WaypointPool(forwardContext.searchDirection.board);
  }

  /** Divides {@code work} between the searches in a random ratio, until one has a result. */
  private Status alternateSearches(BridgeRunFactory.Run run, int minForwardPercent, double work) {
    int forwardWork =
        WORK_PER_ALTERNATION * (minForwardPercent + random.drawIndex(FORWARD_PERCENT_RANGE)) / 100;
    Status status = Status.RUNNING;
    for (double workLimit = budget.getWork() + work;
        status == Status.RUNNING && budget.getWork() < workLimit; ) {
      status = run.forward().runFor(forwardWork);
      if (status == Status.RUNNING) {
        status = run.backward().runFor(WORK_PER_ALTERNATION - forwardWork);
      }
    }
    run.forward().releaseMemory();
    run.backward().releaseMemory();
    return status;
  }

  private Optional<Pair> findClosestPair(
      SearchTree.Origin forwardOrigin, SearchTree.Origin backwardOrigin) {
    forwardWaypoints = forwardOrigin.waypointPool().getSnapshot();
    backwardWaypoints = backwardOrigin.waypointPool().getSnapshot();
    List<Pair> pairs = new ArrayList<>();
    forwardOrigin
        .start()
        .flatMap(start -> matcher.findPair(start, forwardWaypoints, backwardWaypoints))
        .ifPresent(pairs::add);
    backwardOrigin
        .start()
        .flatMap(start -> matcher.findPair(start, backwardWaypoints, forwardWaypoints))
        .ifPresent(pairs::add);
    for (int trial = 0; trial < RANDOM_PAIR_COUNT; trial++) {
      matcher.findRandomPair(forwardWaypoints, backwardWaypoints).ifPresent(pairs::add);
    }
    return pairs.stream().min(Comparator.comparingInt(Pair::distance));
  }

  /** Returns whether the next run starts at {@code pair}, the closest pair of the last run. */
  private boolean recordProgress(Pair pair) {
    failureCount = pair.distance() < minDistance ? 0 : failureCount + 1;
    minDistance = Math.min(minDistance, pair.distance());
    if (bestPair.filter(best -> best.distance() <= pair.distance()).isEmpty()) {
      bestPair = Optional.of(pair);
      repairCount = 0;
    }
    return failureCount < (repairCount > 0 ? 1 : MAX_FAILURES);
  }
}
