package org.gridwright.sokoban.difficulty;

import java.util.Objects;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.rules.Symbols;

/**
 * How hard people find a level. It is deterministic, and depends on the solution only where the
 * state space is too large to be explored.
 *
 * @param surprisalBits a {@link PlayerModel} wins one attempt in 2 to this power
 * @param directPushCount the pushes that would win if no box were in another's way
 */
public record DifficultyEstimate(double surprisalBits, int directPushCount) {
  private static final int MAX_NODE_COUNT = 4000;

  /** Bounds the floor cells times the explored positions, which the time is proportional to. */
  private static final int MAX_EXPLORATION_WORK = 100 * MAX_NODE_COUNT;

  /** The same bound for following the solution. The rest of a longer one is extrapolated. */
  private static final int MAX_SOLUTION_WORK = 5_000_000;

  /**
   * Estimates {@code grid} from {@code solution}, which must be verified and have its pushes in
   * uppercase.
   */
  public static DifficultyEstimate of(Grid grid, String solution) {
    GoalDistanceMap map = new GoalDistanceMap(grid);
    int[] boxes =
        grid.findCells(Symbols.BOXES).stream()
            .mapToInt(box -> map.toIndex(box.x(), box.y()))
            .filter(box -> map.distances[box] != GoalDistanceMap.WALL)
            .toArray();
    Cell start = SokobanGrids.requirePlayer(grid);
    int player = map.toIndex(start.x(), start.y());
    PushGraph graph = new PushGraph(map, boxes, player);
    int pushCount = SolutionMetrics.countPushes(solution);
    int followedCount = Math.clamp(MAX_SOLUTION_WORK / map.floorCount, 1, pushCount);
    for (int index = 0, remaining = followedCount; remaining > 0; index++) {
      Direction direction = Objects.requireNonNull(Direction.of(solution.charAt(index)));
      int offset = direction.getDeltaX() + direction.getDeltaY() * map.stride;
      player += offset;
      if (Character.isUpperCase(solution.charAt(index))) {
        graph.followPush(player, player + offset);
        remaining--;
      }
    }
    graph.explore(Math.min(MAX_NODE_COUNT, MAX_EXPLORATION_WORK / map.floorCount));
    double bits = graph.computeSurprisal() / StrictMath.log(2) * pushCount / followedCount;
    return new DifficultyEstimate(Math.max(0, bits), graph.getDirectPushCount());
  }

  /**
   * Returns 10 for a level without a choice, and about 10 more for each doubling of the surprisal.
   * Distance is discounted, because people cover it more easily than the model does.
   */
  public double getScore() {
    double discounted = surprisalBits / StrictMath.pow(1 + directPushCount, 0.25);
    return Math.round(100 * StrictMath.log(2 + 3 * discounted) / StrictMath.log(2)) / 10.0;
  }
}
