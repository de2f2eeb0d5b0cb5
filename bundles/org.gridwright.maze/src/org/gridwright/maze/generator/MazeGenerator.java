package org.gridwright.maze.generator;

import static org.gridwright.maze.generator.MazeOptions.BORDER;
import static org.gridwright.maze.generator.MazeOptions.BRAID;
import static org.gridwright.maze.generator.MazeOptions.ENDPOINTS;
import static org.gridwright.maze.generator.MazeOptions.HEIGHT;
import static org.gridwright.maze.generator.MazeOptions.KEYS;
import static org.gridwright.maze.generator.MazeOptions.MASK_TEXT;
import static org.gridwright.maze.generator.MazeOptions.MAX_LENGTH;
import static org.gridwright.maze.generator.MazeOptions.MIN_LENGTH;
import static org.gridwright.maze.generator.MazeOptions.MIN_PICTURE_SIDE_LENGTH;
import static org.gridwright.maze.generator.MazeOptions.PICTURE;
import static org.gridwright.maze.generator.MazeOptions.ROOMS;
import static org.gridwright.maze.generator.MazeOptions.WIDTH;
import static org.gridwright.maze.generator.MazeOptions.hasPicture;
import static org.gridwright.maze.generator.MazeOptions.loadMask;
import static org.gridwright.model.Localization.localize;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.gridwright.maze.render.MazeArt;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.StartPosition;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;

/** Exposes one algorithm as a generator, and validates its settings. */
public final class MazeGenerator implements Generator {
  private final MazeAlgorithm algorithm;

  private MazeGenerator(MazeAlgorithm algorithm) {
    this.algorithm = algorithm;
  }

  public static List<MazeGenerator> createAll() {
    return Arrays.stream(MazeAlgorithm.values()).map(MazeGenerator::new).toList();
  }

  public MazeAlgorithm getAlgorithm() {
    return algorithm;
  }

  @Override
  public String id() {
    return algorithm.getId();
  }

  @Override
  public String getName() {
    return algorithm.getLabel();
  }

  @Override
  public String getDescription() {
    return algorithm.getDescription();
  }

  @Override
  public List<Option> getOptions() {
    return MazeOptions.createAll(algorithm);
  }

  @Override
  public List<Option> getApplicableOptions(Basis basis) {
    return Generator.super.getApplicableOptions(basis).stream()
        .filter(option -> basis == Basis.NONE || !Set.of(KEYS, PICTURE).contains(option.key()))
        .toList();
  }

  @Override
  public Set<Basis> bases() {
    return Set.of(Basis.NONE, Basis.SELECTION);
  }

  /** Duplicates occur only on very small boards, where rejecting them is not useful. */
  @Override
  public boolean requiresDistinctLevels() {
    return false;
  }

  @Override
  public Settings adjust(Settings settings, Consumer<String> notices) {
    int width = roundDownToOdd(settings.getInt(WIDTH));
    int height = roundDownToOdd(settings.getInt(HEIGHT));
    if (!settings.getString(MASK_TEXT).isBlank()) {
      ShapeMask textMask = loadMask(settings).orElseThrow();
      if (width / 2 < textMask.getMinColumnCount() || height / 2 < textMask.getMinRowCount()) {
        // Glyph strokes two rooms wide leave space for junctions.
        width = Math.max(width, 4 * textMask.getMinColumnCount() + 1);
        height = Math.max(height, 4 * textMask.getMinRowCount() + 1);
        SizeLimits.checkSize(width, height);
        notices.accept(localize("The word needs more room: using {0}×{1}", width, height));
      }
    }
    if (hasPicture(settings)) {
      if (loadMask(settings).isPresent()
          || Stream.of(BRAID, ROOMS, KEYS).anyMatch(key -> settings.getInt(key) > 0)) {
        throw new Refusal(
            localize("A hidden picture cannot be combined with a shape, braiding, rooms or keys"));
      }
      if (Math.max(width, height) < MIN_PICTURE_SIDE_LENGTH || Math.min(width, height) < 5) {
        width = Math.max(width, 2 * MIN_PICTURE_SIDE_LENGTH - 1);
        height = Math.max(height, 2 * MIN_PICTURE_SIDE_LENGTH - 1);
        notices.accept(localize("The picture needs more room: using {0}×{1}", width, height));
      }
    }
    if (width == 3 && height == 3) {
      throw new Refusal(
          localize("A maze needs at least 5×3 cells, to keep its start apart from its goal"));
    }
    boolean hasEvenSide = settings.getInt(WIDTH) % 2 == 0 || settings.getInt(HEIGHT) % 2 == 0;
    if (hasEvenSide && width <= settings.getInt(WIDTH) && height <= settings.getInt(HEIGHT)) {
      notices.accept(
          localize(
              "A maze's sides are odd: using {0}×{1} instead of {2}×{3}",
              width, height, settings.getInt(WIDTH), settings.getInt(HEIGHT)));
    }
    int maxLength = settings.getInt(MAX_LENGTH);
    if (maxLength != 0 && (maxLength & ~1) < Math.max(2, settings.getInt(MIN_LENGTH))) {
      throw new Refusal(
          localize(
              "No route has from {0} to {1} moves: the range must hold an even number",
              settings.getInt(MIN_LENGTH), maxLength));
    }
    return settings.withValue(WIDTH, width).withValue(HEIGHT, height);
  }

  static int roundDownToOdd(int length) {
    return (length - 1) | 1;
  }

  @Override
  public DoubleFunction<Settings> createRamp(Settings finalSettings, Budget budget) {
    return new DifficultyRamp(algorithm, finalSettings, budget)::interpolateSettings;
  }

  @Override
  public Level generateLevel(Request request, Budget budget) {
    GenerationPipeline pipeline =
        new GenerationPipeline(algorithm, request.settings(), request.seed(), budget);
    if (request.baseLevel().isPresent() && request.selection().isPresent()) {
      Level base = request.baseLevel().get();
      Area area = request.selection().get();
      RegionGenerator regionGenerator = new RegionGenerator(Maze.of(base.grid()), area);
      return base.withGrid(pipeline.generateRegion(regionGenerator).toGrid())
          .withNote(
              "Selection",
              area.width() + "×" + area.height() + " at " + new Cell(area.x(), area.y()));
    }
    Maze maze = pipeline.generateMaze();
    Level level = Level.of(maze.toGrid());
    if (pipeline.hasMask()) {
      level = level.withNote(Exterior.OPTION.key(), Exterior.BLANK);
    }
    if (hasPicture(request.settings())) {
      level = level.withNote(MazeArt.ROUTE_OPTION.key(), MazeArt.SHADED_ROUTE);
    }
    return request.settings().getString(ENDPOINTS).equals(BORDER)
        ? StartPosition.withFacing(level, Direction.DOWN)
        : level;
  }
}
