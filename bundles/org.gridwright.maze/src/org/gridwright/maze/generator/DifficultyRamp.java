package org.gridwright.maze.generator;

import static org.gridwright.maze.generator.MazeOptions.AUTO;
import static org.gridwright.maze.generator.MazeOptions.BRAID;
import static org.gridwright.maze.generator.MazeOptions.ENDPOINTS;
import static org.gridwright.maze.generator.MazeOptions.HEIGHT;
import static org.gridwright.maze.generator.MazeOptions.MAX_LENGTH;
import static org.gridwright.maze.generator.MazeOptions.MIN_LENGTH;
import static org.gridwright.maze.generator.MazeOptions.WIDTH;

import java.util.Arrays;
import java.util.stream.Stream;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.BreadthFirstSearch;
import org.gridwright.model.Budget;
import org.gridwright.model.Settings;

/** Interpolates generator settings from an easy maze to the hardest maze of a pack. */
final class DifficultyRamp {
  private static final int MIN_INITIAL_SIDE_LENGTH = 9;
  private static final int SAMPLE_COUNT = 5;

  /** A route may exceed its target length by that length divided by this value. */
  private static final int TOLERANCE_DIVISOR = 16;

  private final MazeAlgorithm algorithm;
  private final Settings finalSettings;
  private final boolean hasMask;

  /** Whether the options leave the goal free to be placed at a target distance. */
  private final boolean controlsRouteLength;

  private final double initialRouteLength;
  private final double finalRouteLength;

  /** Samples the route lengths of the smallest and the largest size, within {@code budget}. */
  DifficultyRamp(MazeAlgorithm algorithm, Settings finalSettings, Budget budget) {
    this.algorithm = algorithm;
    this.finalSettings = finalSettings;
    hasMask = MazeOptions.loadMask(finalSettings).isPresent();
    controlsRouteLength =
        !hasMask
            && !MazeOptions.hasPicture(finalSettings)
            && Stream.of(MIN_LENGTH, MAX_LENGTH, MazeOptions.KEYS)
                .allMatch(key -> finalSettings.getInt(key) == 0)
            && finalSettings.getString(ENDPOINTS).equals(AUTO);
    initialRouteLength =
        controlsRouteLength ? estimateMedianRouteLength(interpolateSize(0), budget) : 0;
    finalRouteLength = controlsRouteLength ? estimateMedianRouteLength(finalSettings, budget) : 0;
  }

  /**
   * Increases the size and route length with {@code fraction}. A masked maze keeps its size and
   * reduces braiding instead.
   */
  Settings interpolateSettings(double fraction) {
    int minLength = finalSettings.getInt(MIN_LENGTH);
    if (hasMask) {
      return finalSettings
          .withValue(BRAID, (int) Math.round(100 - fraction * (100 - finalSettings.getInt(BRAID))))
          .withValue(MIN_LENGTH, fraction < 1 ? 0 : minLength);
    }
    Settings scaled = interpolateSize(fraction);
    if (!controlsRouteLength) {
      return scaled.withValue(
          MIN_LENGTH, (int) (minLength * countRooms(scaled) / countRooms(finalSettings)));
    }
    // Unconstrained route lengths vary more within one size than between consecutive sizes.
    Settings initialSettings = interpolateSize(0);
    double logGrowth = StrictMath.log(countRooms(finalSettings) / countRooms(initialSettings));
    double progress =
        logGrowth == 0
            ? 1
            : StrictMath.log(countRooms(scaled) / countRooms(initialSettings)) / logGrowth;

    int targetLength =
        (int)
            Math.round(
                initialRouteLength
                    * StrictMath.pow(finalRouteLength / initialRouteLength, progress));
    return scaled
        .withValue(MIN_LENGTH, targetLength - targetLength % 2)
        .withValue(MAX_LENGTH, targetLength + targetLength / TOLERANCE_DIVISOR);
  }

  private Settings interpolateSize(double fraction) {
    return finalSettings
        .withValue(WIDTH, interpolateSideLength(finalSettings.getInt(WIDTH), fraction))
        .withValue(HEIGHT, interpolateSideLength(finalSettings.getInt(HEIGHT), fraction));
  }

  private int interpolateSideLength(int finalLength, double fraction) {
    int minLength =
        MazeOptions.hasPicture(finalSettings)
            ? MazeOptions.MIN_PICTURE_SIDE_LENGTH
            : MIN_INITIAL_SIDE_LENGTH + 2 * finalSettings.getInt(MazeOptions.KEYS);
    int initialLength = Math.min(finalLength, Math.max(minLength, finalLength / 4));
    return MazeGenerator.roundDownToOdd(
        (int) Math.round(initialLength + fraction * (finalLength - initialLength)));
  }

  private static double countRooms(Settings settings) {
    return (settings.getInt(WIDTH) - 1.0) * (settings.getInt(HEIGHT) - 1) / 4;
  }

  private int estimateMedianRouteLength(Settings settings, Budget budget) {
    int[] routeLengths = new int[SAMPLE_COUNT];
    for (int seed = 0; seed < SAMPLE_COUNT; seed++) {
      Maze maze = new GenerationPipeline(algorithm, settings, seed, budget).generateMaze();
      routeLengths[seed] =
          BreadthFirstSearch.findRoute(maze, maze.findFirst(Maze.START)).length - 1;
    }
    Arrays.sort(routeLengths);
    return routeLengths[SAMPLE_COUNT / 2];
  }
}
