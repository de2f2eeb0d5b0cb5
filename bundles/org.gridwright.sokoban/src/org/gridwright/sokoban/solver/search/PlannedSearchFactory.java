package org.gridwright.sokoban.solver.search;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.heuristic.BasicFeatures;
import org.gridwright.sokoban.solver.heuristic.DistanceTable;
import org.gridwright.sokoban.solver.heuristic.FeatureAdvisor;
import org.gridwright.sokoban.solver.heuristic.MatchingDistanceFeature;
import org.gridwright.sokoban.solver.heuristic.PackingFeature;
import org.gridwright.sokoban.solver.heuristic.PackingPlan;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;
import org.jspecify.annotations.Nullable;

/** Creates feature searches, in one direction, that fill the targets in the order of a plan. */
final class PlannedSearchFactory {
  /**
   * The advisor weights that differ between planned searches.
   *
   * @param proximityWeight the cost of a box being one step closer to the targets
   * @param alwaysUsesOwnBucket see {@link FeatureSearch}
   */
  private record WeightProfile(
      int blockedCycleWeight,
      int distanceWeight,
      int blockedBoxWeight,
      int prematurePackingWeight,
      int obstructionWeight,
      int proximityWeight,
      boolean alwaysUsesOwnBucket) {}

  /** Gives priority to moving the boxes that the plan would cut off. */
  private static final WeightProfile DEFAULT_PROFILE =
      new WeightProfile(200, 1, 8000, 500, 0, 0, false);

  /** Keeps the paths of the plan free of boxes. */
  private static final WeightProfile CLEAR_PATHS_PROFILE =
      new WeightProfile(200, 1, 1000, 500, 100, 0, true);

  /** Keeps the rooms connected, and keeps boxes away from the targets until their stage. */
  private static final WeightProfile DELAY_PACKING_PROFILE =
      new WeightProfile(500, 0, 3000, 4000, 100, 1, true);

  /** Strongly prefers free space near the targets. */
  private static final WeightProfile CLEAR_TARGET_AREA_PROFILE =
      new WeightProfile(200, 1, 8000, 500, 0, 5, true);

  /** The profiles that half of the random searches use, each listed in proportion to its share. */
  private static final List<WeightProfile> FIXED_PROFILES =
      List.of(DELAY_PACKING_PROFILE, DELAY_PACKING_PROFILE, CLEAR_TARGET_AREA_PROFILE);

  private static final long DEFAULT_PLANNING_WORK = 2_000_000;
  private static final int MAX_PLANNING_RETRIES = 40;
  private static final int SERIES_PER_ROUND = 100;
  private static final int SEED_COUNT = 1 << 20;
  private static final int PROGRESS_WEIGHT = 4000;
  private static final int REGION_WEIGHT = 1000;
  private static final int CONFLICT_WEIGHT = 10;
  private static final int MAX_PROXIMITY_DISTANCE = 200;

  /** A feature with at least this weight also splits buckets. */
  private static final int SPLITTING_CYCLE_WEIGHT = 500;

  private static final int SPLITTING_BLOCKED_BOX_WEIGHT = 8000;

  private final SearchContext context;
  private @Nullable PackingPlan bestPlan;

  PlannedSearchFactory(SearchContext context) {
    this.context = context;
  }

  /** Creates a search with the default weights, and in the first round an unrandomized plan. */
  IncrementalSearch createDefaultSearch() {
    return createSearch(
        SearchTree.Origin.createInitial(context.waypointPool),
        PackingPlanner.createPlan(context, false, context.sharedState.seed, DEFAULT_PLANNING_WORK),
        DEFAULT_PROFILE);
  }

  /** Creates a search with the best of many plans. The plans and the weights vary by attempt. */
  IncrementalSearch createLongSearch(int attempt) {
    int series = context.sharedState.seed * SERIES_PER_ROUND + attempt;
    return createSearch(
        SearchTree.Origin.createInitial(context.waypointPool),
        createBestPlan(
            attempt % 2 == 1, series * (MAX_PLANNING_RETRIES + 1), 3 * DEFAULT_PLANNING_WORK),
        attempt % 3 == 0 ? CLEAR_PATHS_PROFILE : DELAY_PACKING_PROFILE);
  }

  /**
   * Creates a search with random weights, and with a new plan or the best plan so far.
   *
   * @param planningWork the work limit for the new plan
   */
  IncrementalSearch createRandomSearch(
      SearchTree.Origin origin, RandomWeights random, long planningWork) {
    PackingPlan plan =
        createBestPlan(random.drawBoolean(50), random.drawIndex(SEED_COUNT), planningWork);
    PackingPlan best = bestPlan;
    best = best == null || plan.computePenalty() <= best.computePenalty() ? plan : best;
    bestPlan = best;
    return createSearch(
        origin,
        best.unplannedBoxCount() < plan.unplannedBoxCount() || random.drawBoolean(25) ? best : plan,
        random.drawBoolean(50)
            ? drawProfile(random)
            : FIXED_PROFILES.get(random.drawIndex(FIXED_PROFILES.size())));
  }

  private static WeightProfile drawProfile(RandomWeights random) {
    return new WeightProfile(
        random.drawWeight(120, 850),
        random.drawOptionalWeight(75, 1, 6),
        random.drawWeight(1000, 16_000),
        random.drawWeight(250, 4000),
        random.drawOptionalWeight(60, 25, 400),
        random.drawOptionalWeight(65, 1, 10),
        random.drawBoolean(70));
  }

  /**
   * Returns the plan with the lowest penalty among the seeded attempts that fit into {@code work}.
   */
  private PackingPlan createBestPlan(boolean parksNear, int firstSeed, long work) {
    long workLimit = context.budget.getWork() + work;
    PackingPlan best = PackingPlanner.createPlan(context, parksNear, firstSeed, work / 2);
    for (int retry = 1;
        retry <= MAX_PLANNING_RETRIES
            && best.computePenalty() > 0
            && context.budget.getWork() < workLimit;
        retry++) {
      PackingPlan plan = PackingPlanner.createPlan(context, parksNear, firstSeed + retry, work / 8);
      best = plan.computePenalty() < best.computePenalty() ? plan : best;
    }
    return best;
  }

  private IncrementalSearch createSearch(
      SearchTree.Origin origin, PackingPlan plan, WeightProfile profile) {
    SearchDirection searchDirection = context.searchDirection;

    PackingFeature packing = new PackingFeature(plan);
    MatchingDistanceFeature distanceFeature =
        new MatchingDistanceFeature(
            searchDirection.board,
            new DistanceTable(searchDirection, context.distances, plan, context.budget),
            context.budget);
    List<FeatureAdvisor> advisors = new ArrayList<>();
    advisors.add(FeatureAdvisor.createSplitting(packing, PROGRESS_WEIGHT));
    advisors.add(FeatureAdvisor.createSplitting(new BasicFeatures.RegionCount(), REGION_WEIGHT));
    advisors.add(
        new FeatureAdvisor(
            new BasicFeatures.BlockedCycleCount(searchDirection.createArticulationPoints()),
            profile.blockedCycleWeight,
            profile.blockedCycleWeight >= SPLITTING_CYCLE_WEIGHT));
    advisors.add(FeatureAdvisor.of(distanceFeature, profile.distanceWeight));
    advisors.add(
        new FeatureAdvisor(
            distanceFeature.createBlockedBoxFeature(),
            profile.blockedBoxWeight,
            profile.blockedBoxWeight >= SPLITTING_BLOCKED_BOX_WEIGHT));
    advisors.add(FeatureAdvisor.of(context.getConflictFeature(), CONFLICT_WEIGHT));
    advisors.add(FeatureAdvisor.of(new BasicFeatures.CorralOpening(), 0));
    advisors.add(
        FeatureAdvisor.of(packing.createPrematurePackingFeature(), profile.prematurePackingWeight));
    advisors.add(
        FeatureAdvisor.createSplitting(
            packing.createFrozenObstructionFeature(searchDirection), 8 * PROGRESS_WEIGHT));
    if (profile.obstructionWeight > 0) {
      advisors.add(
          FeatureAdvisor.of(
              packing.createObstructionFeature(context.budget), profile.obstructionWeight));
    }
    if (profile.proximityWeight > 0) {
      advisors.add(
          FeatureAdvisor.of(
              BasicFeatures.CellCosts.createProximityCosts(
                  context.distances, MAX_PROXIMITY_DISTANCE),
              profile.proximityWeight));
    }
    return new FeatureSearch(context, origin, advisors, profile.alwaysUsesOwnBucket);
  }
}
