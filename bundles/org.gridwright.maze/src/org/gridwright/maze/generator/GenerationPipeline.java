package org.gridwright.maze.generator;

import static org.gridwright.model.Localization.localize;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.RouteFinder;
import org.gridwright.model.Budget;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;

/** Generates one maze: carves, post-processes, and retries until the route length is in range. */
public final class GenerationPipeline {
  /** Attempts are limited by count, not by time, so that a seed always gives the same result. */
  private static final int MAX_ATTEMPTS = 5000;

  private static final int MIN_ATTEMPTS = 10;
  private static final int TOTAL_CELL_BUDGET = 40_000_000;

  private final MazeAlgorithm algorithm;
  private final Settings settings;
  private final SeededRandom random;
  private final Budget budget;
  private final Optional<ShapeMask> mask;
  private final LengthRange lengthRange;

  GenerationPipeline(MazeAlgorithm algorithm, Settings settings, long seed, Budget budget) {
    this.algorithm = algorithm;
    this.settings = settings;
    this.budget = budget;
    random = new SeededRandom(seed);
    mask = MazeOptions.loadMask(settings);
    lengthRange = LengthRange.of(settings);
  }

  boolean hasMask() {
    return mask.isPresent();
  }

  Maze generateMaze() {
    int columnCount = settings.getInt(MazeOptions.WIDTH) / 2;
    int rowCount = settings.getInt(MazeOptions.HEIGHT) / 2;
    if (MazeOptions.hasPicture(settings)) {
      ShapeMask picture = ShapeMask.read(settings.getString(MazeOptions.PICTURE));
      return retryUntilLengthInRange(() -> generatePictureMaze(columnCount, rowCount, picture));
    }
    return retryUntilLengthInRange(() -> {
      Maze maze =
          settings.getInt(MazeOptions.KEYS) > 0
              ? generateKeyMaze(columnCount, rowCount)
              : braidAndPlaceEndpoints(carveShape(columnCount, rowCount, Optional.empty()));
      return hasBorderEndpoints() ? Endpoints.moveIntoOuterWall(maze) : maze;
    });
  }

  Maze generateRegion(RegionGenerator regionGenerator) {
    boolean allowsLoops = settings.getInt(MazeOptions.BRAID) > 0;
    return retryUntilLengthInRange(() -> {
      Maze region =
          carveShape(
              regionGenerator.getColumnCount(),
              regionGenerator.getRowCount(),
              Optional.of(regionGenerator));
      return regionGenerator.mergeRegion(braidAndPlaceEndpoints(region), allowsLoops, random);
    });
  }

  private boolean hasBorderEndpoints() {
    return settings.getString(MazeOptions.ENDPOINTS).equals(MazeOptions.BORDER);
  }

  private Maze generatePictureMaze(int columnCount, int rowCount, ShapeMask picture) {
    // Long corridors would double in length along the route and give the picture away.
    Maze pixelTree = MazeAlgorithm.KRUSKAL.carveMaze(columnCount / 2, rowCount / 2, 0, random);
    retainShape(pixelTree, picture.createCoverageTest(pixelTree));
    ComponentConnector.connectAll(
        pixelTree, random, ComponentConnector.createNonPostFilter(pixelTree));
    return PictureMazeBuilder.drawRoute(
        carveMaze(columnCount, rowCount), pixelTree, hasBorderEndpoints(), random);
  }

  /** Braids last and only within each zone, so that no loop bypasses a door. */
  private Maze generateKeyMaze(int columnCount, int rowCount) {
    int keyCount = settings.getInt(MazeOptions.KEYS);
    for (int i = 0; i < computeAttemptLimit(4 * columnCount * rowCount); i++) {
      budget.stopIfSpent();
      Maze maze = carveShape(columnCount, rowCount, Optional.empty());
      Endpoints endpoints = placeEndpoints(maze);
      KeyPlacer keyPlacer = new KeyPlacer(endpoints.writeTo(maze), endpoints);
      if (keyPlacer.placeKeys(keyCount)) {
        PostProcessing.braidMaze(
            maze, settings.getInt(MazeOptions.BRAID), random, keyPlacer::getZone);
        return maze;
      }
    }
    throw createKeyRefusal(keyCount);
  }

  public static Refusal createKeyRefusal(int keyCount) {
    return new Refusal(
        localize(
            "The route is too short for {0} doors: make the maze larger or ask for fewer keys",
            keyCount));
  }

  public static Refusal createMaskRefusal() {
    return new Refusal(
        localize("The mask covers less than two cells: make the maze larger or the shape bolder"));
  }

  public static int computeAttemptLimit(int cellCount) {
    return Math.clamp(TOTAL_CELL_BUDGET / cellCount, MIN_ATTEMPTS, MAX_ATTEMPTS);
  }

  private Maze retryUntilLengthInRange(Supplier<Maze> attempt) {
    int shortest = Integer.MAX_VALUE;
    int longest = 0;
    int attemptLimit = MIN_ATTEMPTS;
    for (int i = 0; i < attemptLimit; i++) {
      budget.stopIfSpent();
      Maze maze = attempt.get();
      if (!lengthRange.isRestricted()) {
        return maze;
      }
      int start = maze.findFirst(Maze.START);
      int routeLength =
          start == Maze.NO_CELL ? -1 : RouteFinder.findRoute(maze, start, budget).length - 1;
      if (routeLength < 0) {
        throw new Refusal(
            localize("A route's length can be asked for only if a way joins start and goal"));
      }
      if (lengthRange.contains(routeLength)) {
        return maze;
      }
      shortest = Math.min(shortest, routeLength);
      longest = Math.max(longest, routeLength);
      attemptLimit = computeAttemptLimit(maze.getCellCount());
    }
    throw createLengthRefusal(attemptLimit, shortest, longest);
  }

  public static Refusal createLengthRefusal(int attemptLimit, int shortest, int longest) {
    return new Refusal(
        localize(
            "No route of that length came up in {0} mazes; theirs had {1} to {2} moves. Change the range, the size or the algorithm",
            attemptLimit, shortest, longest));
  }

  private Maze carveMaze(int columnCount, int rowCount) {
    int newestPercent = algorithm.getNewestPercent(settings);
    return algorithm.carveMaze(columnCount, rowCount, newestPercent, random);
  }

  private static void retainShape(Maze maze, IntPredicate isCovered) {
    if (PostProcessing.retainRooms(maze, isCovered) < 2) {
      throw createMaskRefusal();
    }
  }

  /** Returns a connected maze without loops or endpoints, with the mask and the open rooms. */
  private Maze carveShape(
      int columnCount, int rowCount, Optional<RegionGenerator> regionGenerator) {
    Maze maze = carveMaze(columnCount, rowCount);
    IntPredicate isIsolated =
        regionGenerator.isPresent() ? regionGenerator.get().createIsolationTest(maze) : _ -> true;
    if (regionGenerator.isPresent() && PostProcessing.retainRooms(maze, isIsolated) < 2) {
      throw RegionGenerator.createTooSmallError();
    }
    mask.ifPresent(shape -> retainShape(maze, shape.createCoverageTest(maze).and(isIsolated)));
    int openRoomCount =
        PostProcessing.addOpenRooms(maze, settings.getInt(MazeOptions.ROOMS), random);
    if (regionGenerator.isPresent() || mask.isPresent() || openRoomCount > 0) {
      ComponentConnector.connectAll(
          maze, random, ComponentConnector.createNonPostFilter(maze).and(isIsolated));
    }
    return maze;
  }

  private Maze braidAndPlaceEndpoints(Maze maze) {
    int braidPercent = settings.getInt(MazeOptions.BRAID);
    if (braidPercent > 0) {
      PostProcessing.braidMaze(maze, braidPercent, random, _ -> 0);
    }
    return placeEndpoints(maze).writeTo(maze);
  }

  private Endpoints placeEndpoints(Maze maze) {
    String placement = settings.getString(MazeOptions.ENDPOINTS);
    if (placement.equals(MazeOptions.FARTHEST)) {
      return Endpoints.findFarthestPair(maze);
    }
    Endpoints endpoints = Endpoints.findCorners(maze);
    if (!placement.equals(MazeOptions.AUTO) || !lengthRange.isRestricted()) {
      return endpoints;
    }
    int routeLength = endpoints.computeRouteLength(maze);
    if (lengthRange.contains(routeLength)) {
      return endpoints;
    }
    return (routeLength < lengthRange.min() ? Endpoints.findFarthestPair(maze) : endpoints)
        .withGoalBetween(maze, lengthRange.min(), lengthRange.max(), random);
  }
}
