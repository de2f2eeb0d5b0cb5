package org.gridwright.sokoban.solver.search;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.heuristic.BoxSetDistance;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;

/** Finds close pairs of a forward and a backward waypoint by alternating nearest-neighbor scans. */
final class WaypointMatcher {
  /**
   * Two waypoints and their distance: a weighted sum of the boxes that differ, the region counts
   * and the {@link BoxSetDistance}.
   */
  record Pair(Waypoint forward, Waypoint backward, int distance) {}

  private static final int BOX_WEIGHT = 8;
  private static final int REGION_WEIGHT = 4;

  private final BoxSetDistance boxSetDistance;
  private final WorkBudget budget;
  private final RandomWeights random;
  private final Set<Long> excludedHashes = new HashSet<>();

  WaypointMatcher(SearchContext forwardContext, RandomWeights random) {
    this.random = random;
    budget = forwardContext.budget;
    boxSetDistance = new BoxSetDistance(forwardContext.searchDirection, budget);
  }

  /** Excludes both positions of {@code pair} from later results. */
  void excludePair(Pair pair) {
    budget.reserveBytes(128);
    excludedHashes.add(pair.forward.hash());
    excludedHashes.add(pair.backward.hash());
  }

  /**
   * Finds the waypoint of {@code opposites} that is nearest to {@code seed}, then its nearest
   * waypoint of {@code peers}, which have the direction of {@code seed}.
   */
  Optional<Pair> findPair(Waypoint seed, List<Waypoint> peers, List<Waypoint> opposites) {
    return findNearest(seed, opposites)
        .flatMap(pair -> findNearest(pair.forward == seed ? pair.backward : pair.forward, peers));
  }

  /** Applies {@link #findPair} to a random waypoint of either direction. */
  Optional<Pair> findRandomPair(List<Waypoint> forward, List<Waypoint> backward) {
    boolean seedsForward = random.drawBoolean(50);
    List<Waypoint> peers = seedsForward ? forward : backward;
    return peers.isEmpty()
        ? Optional.empty()
        : findPair(
            peers.get(random.drawIndex(peers.size())), peers, seedsForward ? backward : forward);
  }

  /** Computes the step distance only for the candidates that are best in the other two terms. */
  private Optional<Pair> findNearest(Waypoint waypoint, List<Waypoint> candidates) {
    budget.recordWork(candidates.size() * (3L + waypoint.boxes().length) / 4);
    int baseDistance =
        BOX_WEIGHT * CellSets.countCells(waypoint.boxes()) + REGION_WEIGHT * waypoint.regionCount();
    int[] distances = new int[candidates.size()];
    int minDistance = Integer.MAX_VALUE / 2;
    for (int index = 0; index < distances.length; index++) {
      Waypoint candidate = candidates.get(index);
      distances[index] =
          baseDistance
              + REGION_WEIGHT * candidate.regionCount()
              - BOX_WEIGHT * CellSets.countIntersection(candidate.boxes(), waypoint.boxes());
      if (distances[index] < minDistance && !excludedHashes.contains(candidate.hash())) {
        minDistance = distances[index];
      }
    }
    Pair nearest = null;
    for (int index = 0; index < distances.length; index++) {
      if (distances[index] <= minDistance + BOX_WEIGHT
          && (nearest == null || distances[index] < nearest.distance)
          && !excludedHashes.contains(candidates.get(index).hash())) {
        Pair pair = createPair(waypoint, candidates.get(index), distances[index]);
        nearest = nearest == null || pair.distance <= nearest.distance ? pair : nearest;
      }
    }
    return Optional.ofNullable(nearest);
  }

  private Pair createPair(Waypoint first, Waypoint second, int baseDistance) {
    return first.tree().searchDirection.backward
        ? createPair(second, first, baseDistance)
        : new Pair(
            first,
            second,
            baseDistance + boxSetDistance.computeDistance(first.boxes(), second.boxes()));
  }
}
