package org.gridwright.sokoban.solver.search;

import java.util.List;
import java.util.stream.Stream;
import org.gridwright.sokoban.solver.heuristic.BasicFeatures;
import org.gridwright.sokoban.solver.heuristic.DistanceTable;
import org.gridwright.sokoban.solver.heuristic.FeatureAdvisor;
import org.gridwright.sokoban.solver.heuristic.MatchingDistanceFeature;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;
import org.gridwright.sokoban.solver.heuristic.WindowCounts;
import org.gridwright.sokoban.solver.heuristic.WindowSimilarityHeuristic;

/** Creates the two opposite {@link WindowSearch}es of one run, with equal weights and one table. */
final class WindowSearchFactory {
  /** The number of steps that a box counts for if it cannot reach its target. */
  private static final int BLOCKED_BOX_STEPS = 24;

  private static final int MAX_PROXIMITY_DISTANCE = 12;
  private static final int ROOT_SLOT_BITS = 16;
  private static final int BRIDGE_SLOT_BITS = 14;

  private final DistanceTable goalDistances;
  private final WindowCounts counts;
  private final WindowSearch.Profile profile;
  private final int regionWeight;
  private final int blockedCycleWeight;
  private final int unreachableAreaWeight;
  private final int distanceWeight;
  private final int placementWeight;
  private final int proximityWeight;

  /**
   * Draws the weights.
   *
   * @param bridges whether the searches start at waypoints instead of the initial positions
   */
  WindowSearchFactory(SearchContext forwardContext, RandomWeights random, boolean bridges) {
    goalDistances = forwardContext.distances;
    int windowSize = 4 * random.drawWeight(2, 8);
    counts =
        new WindowCounts(
            forwardContext.sharedState.getWindowLayout(windowSize, forwardContext.budget),
            bridges ? BRIDGE_SLOT_BITS : ROOT_SLOT_BITS);
    profile =
        new WindowSearch.Profile(
            new WindowSimilarityHeuristic.Weights(
                random.drawWeight(3, 20), random.drawWeight(5, 44), random.drawWeight(20, 200)),
            random.drawWeight(16, 320),
            random.drawWeight(60, 1100));
    regionWeight = random.drawWeight(750, 10_000);
    blockedCycleWeight = random.drawOptionalWeight(55, 75, 1200);
    unreachableAreaWeight = random.drawOptionalWeight(45, 14, 180);
    // Negative weights lead away from the targets, which unpacks a level that starts nearly solved.
    int sign = !bridges && random.drawBoolean(12) ? -1 : 1;
    distanceWeight = sign * random.drawWeight(16, 320);
    placementWeight = sign * random.drawOptionalWeight(75, 80, 2000);
    proximityWeight = bridges ? 0 : random.drawOptionalWeight(35, 22, 300);
  }

  /** Creates a search from {@code origin} to the targets of its direction. */
  IncrementalSearch createSearch(SearchContext context, SearchTree.Origin origin) {
    return createSearch(context, origin, context.searchDirection.targets, context.distances);
  }

  /** Creates a search from {@code origin} to a waypoint of the opposite direction. */
  IncrementalSearch createSearch(SearchContext context, SearchTree.Origin origin, Waypoint target) {
    return createSearch(
        context,
        origin,
        target.boxes(),
        DistanceTable.createForCells(context.searchDirection, target.boxes(), context.budget));
  }

  private IncrementalSearch createSearch(
      SearchContext context, SearchTree.Origin origin, long[] targets, DistanceTable distances) {
    MatchingDistanceFeature distanceFeature =
        new MatchingDistanceFeature(context.searchDirection.board, distances, context.budget);
    List<FeatureAdvisor> advisors =
        Stream.of(
                FeatureAdvisor.of(new BasicFeatures.RegionCount(), regionWeight),
                FeatureAdvisor.of(
                    new BasicFeatures.BlockedCycleCount(
                        context.searchDirection.createArticulationPoints()),
                    blockedCycleWeight),
                FeatureAdvisor.of(new BasicFeatures.UnreachableArea(), unreachableAreaWeight),
                FeatureAdvisor.of(distanceFeature, distanceWeight),
                FeatureAdvisor.of(
                    distanceFeature.createBlockedBoxFeature(), BLOCKED_BOX_STEPS * distanceWeight),
                FeatureAdvisor.of(
                    BasicFeatures.CellCosts.createOffTargetCosts(targets), placementWeight),
                FeatureAdvisor.of(
                    BasicFeatures.CellCosts.createProximityCosts(
                        goalDistances, MAX_PROXIMITY_DISTANCE),
                    proximityWeight))
            .filter(advisor -> advisor.weight() != 0)
            .toList();
    return new WindowSearch(context, origin, counts, profile, advisors);
  }
}
