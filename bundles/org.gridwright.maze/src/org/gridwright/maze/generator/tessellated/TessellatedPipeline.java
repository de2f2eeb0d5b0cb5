package org.gridwright.maze.generator.tessellated;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.gridwright.maze.generator.GenerationPipeline;
import org.gridwright.maze.generator.LengthRange;
import org.gridwright.maze.generator.MazeAlgorithm;
import org.gridwright.maze.generator.MazeOptions;
import org.gridwright.maze.generator.SeededRandom;
import org.gridwright.maze.generator.ShapeMask;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.TessellatedMaze;
import org.gridwright.maze.tessellation.TessellatedState;
import org.gridwright.maze.tessellation.Tessellation;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.generate.Request;

/** Generates one tessellated maze, and retries until the route length is in range. */
final class TessellatedPipeline {
  private final MazeAlgorithm algorithm;
  private final Settings settings;
  private final Budget budget;
  private final GridKind kind;
  private final SeededRandom random;
  private final Area boardBounds;
  private final Tessellation tessellation;
  private final Optional<int[]> shapeRooms;
  private final LengthRange lengthRange;

  TessellatedPipeline(MazeAlgorithm algorithm, Request request, Budget budget) {
    this.algorithm = algorithm;
    this.budget = budget;
    settings = request.settings();
    kind = GridGenerator.getKind(settings);
    random = new SeededRandom(request.seed());
    boardBounds = computeBoardBounds(settings);
    tessellation = kind.createTessellation(boardBounds.width(), boardBounds.height());
    shapeRooms =
        MazeOptions.loadMask(settings)
            .map(mask -> TreeRebuilder.selectRooms(tessellation, createShapeTest(mask)));
    lengthRange = LengthRange.of(settings);
  }

  static Area computeBoardBounds(Settings settings) {
    return GridGenerator.getKind(settings)
        .computeBoardBounds(
            settings.getInt(MazeOptions.WIDTH), settings.getInt(MazeOptions.HEIGHT));
  }

  /** In a polar maze, the shape's diagonal is the diameter. */
  private IntPredicate createShapeTest(ShapeMask mask) {
    Area bounds = tessellation.getSceneBounds();
    double width = bounds.width() - 2.0 * Tessellation.MARGIN;
    double height = bounds.height() - 2.0 * Tessellation.MARGIN;
    int longerSide = Math.max(mask.getMinColumnCount(), mask.getMinRowCount());
    double scale =
        kind == GridKind.POLAR
            ? longerSide / Math.hypot(mask.getMinColumnCount(), mask.getMinRowCount())
            : 1;
    return room ->
        mask.coversPoint(
            tessellation.getCenterX(room) - bounds.width() / 2.0,
            tessellation.getCenterY(room) - bounds.height() / 2.0,
            scale * width,
            scale * height);
  }

  Level generateLevel() {
    int attemptLimit =
        GenerationPipeline.computeAttemptLimit(boardBounds.width() * boardBounds.height());
    IntSummaryStatistics lengths = new IntSummaryStatistics();
    for (int i = 0; i < attemptLimit; i++) {
      budget.stopIfSpent();
      Optional<Level> candidate = addFeatures(carveMaze());
      if (candidate.isEmpty()) {
        continue;
      }
      if (!lengthRange.isRestricted()) {
        return candidate.get();
      }
      TessellatedState start = TessellatedState.createInitial(candidate.get());
      int length = start.findRoute(start.maze()::isGoal, budget).orElseThrow().length();
      if (lengthRange.contains(length)) {
        return candidate.get();
      }
      lengths.accept(length);
    }
    throw lengths.getCount() == 0
        ? GenerationPipeline.createKeyRefusal(settings.getInt(MazeOptions.KEYS))
        : GenerationPipeline.createLengthRefusal(attemptLimit, lengths.getMin(), lengths.getMax());
  }

  private TessellatedMaze carveMaze() {
    int newestPercent = algorithm.getNewestPercent(settings);
    Maze board;
    if (kind == GridKind.WEAVE) {
      board =
          algorithm.carveMaze(
              tessellation.getColumnCount(0), tessellation.getRowCount(), newestPercent, random);
    } else {
      TessellatedRooms graph =
          new TessellatedRooms(tessellation, tessellation.listRooms(), boardBounds);
      new TessellatedAlgorithms(graph, random).carveMaze(algorithm, newestPercent);
      board = graph.board;
    }
    TessellatedMaze maze = new TessellatedMaze(kind, tessellation, board.toGrid());
    return kind == GridKind.WEAVE || shapeRooms.isPresent()
        ? maze.withGrid(
            TreeRebuilder.rebuildMaze(maze, shapeRooms.orElseGet(tessellation::listRooms), random)
                .toGrid())
        : maze;
  }

  /** Returns empty if the route is too short for the doors. */
  private Optional<Level> addFeatures(TessellatedMaze maze) {
    TessellatedFeatures features = new TessellatedFeatures(maze, random);
    int keyCount = settings.getInt(MazeOptions.KEYS);
    int braidPercent = settings.getInt(MazeOptions.BRAID);
    String placement = settings.getString(MazeOptions.ENDPOINTS);
    if (keyCount == 0) {
      features.braidMaze(braidPercent);
    }
    if (placement.equals(MazeOptions.FARTHEST)) {
      features.selectFarthestPair();
    } else {
      features.selectCorners(placement.equals(MazeOptions.BORDER));
    }
    if (placement.equals(MazeOptions.AUTO) && lengthRange.isRestricted() && keyCount == 0) {
      features.selectDistance(lengthRange.min(), lengthRange.max());
    }
    features.writeEndpoints();
    if (keyCount > 0) {
      if (!features.placeKeys(keyCount)) {
        return Optional.empty();
      }
      features.braidMaze(braidPercent);
    }
    if (placement.equals(MazeOptions.BORDER)) {
      features.openEntrances();
    }
    return Optional.of(Level.of(features.getGrid()).withNote(GridKind.OPTION.key(), kind.getId()));
  }
}
