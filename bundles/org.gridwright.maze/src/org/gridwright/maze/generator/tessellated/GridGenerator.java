package org.gridwright.maze.generator.tessellated;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.gridwright.maze.generator.MazeGenerator;
import org.gridwright.maze.generator.MazeOptions;
import org.gridwright.maze.generator.ShapeMask;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;

/** Adds the choice of a grid, and of the unit of sizes and lengths, to a square maze generator. */
public record GridGenerator(MazeGenerator squareGenerator) implements Generator {
  static final String GRID = "grid";
  private static final String UNIT = "unit";
  private static final String CELLS = "cells";
  private static final String ROOMS = "rooms";
  private static final List<String> SIZE_KEYS = List.of(MazeOptions.WIDTH, MazeOptions.HEIGHT);
  private static final List<String> LENGTH_KEYS =
      List.of(MazeOptions.MIN_LENGTH, MazeOptions.MAX_LENGTH);
  private static final int MIN_INITIAL_SIDE_LENGTH = 5;

  @Override
  public String id() {
    return squareGenerator.id();
  }

  @Override
  public String getName() {
    return squareGenerator.getName();
  }

  @Override
  public String getDescription() {
    return squareGenerator.getDescription();
  }

  @Override
  public List<Option> getOptions() {
    List<Option> options = new ArrayList<>(squareGenerator.getOptions());
    Option levelOption = GridKind.OPTION;
    options.addAll(
        SIZE_KEYS.size(),
        List.of(
            Option.ofChoice(
                GRID,
                levelOption.label(),
                levelOption.help(),
                levelOption.defaultValue(),
                levelOption.choices()),
            Option.ofChoice(
                UNIT,
                localize("Unit"),
                localize(
                    "Of the size and the route length on the square grid; the others always count rooms"),
                CELLS,
                List.of(CELLS, ROOMS))));
    return options;
  }

  @Override
  public List<Option> getApplicableOptions(Basis basis) {
    return basis == Basis.NONE ? getOptions() : squareGenerator.getApplicableOptions(basis);
  }

  @Override
  public Set<Basis> bases() {
    return squareGenerator.bases();
  }

  @Override
  public boolean requiresDistinctLevels() {
    return squareGenerator.requiresDistinctLevels();
  }

  static GridKind getKind(Settings settings) {
    return GridKind.fromId(settings.getString(GRID));
  }

  @Override
  public Settings adjust(Settings settings, Consumer<String> noticeConsumer) {
    if (getKind(settings) == GridKind.SQUARE) {
      return squareGenerator.adjust(convertToCells(settings), noticeConsumer);
    }
    checkTessellatedSettings(settings);
    Settings adjusted = settings.withValue(UNIT, ROOMS);
    if (!settings.getString(MazeOptions.MASK_TEXT).isBlank()) {
      adjusted = enlargeForWord(adjusted, noticeConsumer);
    }
    TessellatedPipeline.computeBoardBounds(adjusted);
    return adjusted;
  }

  private void checkTessellatedSettings(Settings settings) {
    if (!TessellatedAlgorithms.isSupported(squareGenerator.getAlgorithm(), getKind(settings))) {
      throw new Refusal(
          localize(
              "{0} needs the square or the weave grid: choose another generator, such as Backtracker",
              localizeName(getName())));
    }
    if (settings.getInt(MazeOptions.ROOMS) > 0 || MazeOptions.hasPicture(settings)) {
      throw new Refusal(localize("Open rooms and a hidden picture need the square grid"));
    }
    int minLength = settings.getInt(MazeOptions.MIN_LENGTH);
    int maxLength = settings.getInt(MazeOptions.MAX_LENGTH);
    if (maxLength != 0 && maxLength < minLength) {
      throw new Refusal(localize("No route has from {0} to {1} moves", minLength, maxLength));
    }
  }

  /** Enlarges a maze in which the strokes of the word would be less than two rooms wide. */
  private static Settings enlargeForWord(Settings settings, Consumer<String> noticeConsumer) {
    ShapeMask mask = MazeOptions.loadMask(settings).orElseThrow();
    int width = Math.max(settings.getInt(MazeOptions.WIDTH), 2 * mask.getMinColumnCount());
    int height = Math.max(settings.getInt(MazeOptions.HEIGHT), 2 * mask.getMinRowCount());
    if (getKind(settings) == GridKind.POLAR) {
      width = Math.max(width, height);
      height = width;
    }
    Settings enlarged =
        settings.withValue(MazeOptions.WIDTH, width).withValue(MazeOptions.HEIGHT, height);
    if (!enlarged.equals(settings)) {
      noticeConsumer.accept(localize("The word needs more room: using {0}×{1}", width, height));
    }
    return enlarged;
  }

  private static Settings convertToCells(Settings settings) {
    if (settings.getString(UNIT).equals(CELLS)) {
      return settings;
    }
    Area bounds = TessellatedPipeline.computeBoardBounds(settings);
    Settings converted =
        settings
            .withValue(UNIT, CELLS)
            .withValue(MazeOptions.WIDTH, bounds.width())
            .withValue(MazeOptions.HEIGHT, bounds.height());
    for (String key : LENGTH_KEYS) {
      converted = converted.withValue(key, 2 * settings.getInt(key));
    }
    return converted;
  }

  @Override
  public DoubleFunction<Settings> createRamp(Settings hardestSettings, Budget budget) {
    if (getKind(hardestSettings) == GridKind.SQUARE) {
      return squareGenerator.createRamp(hardestSettings, budget);
    }
    boolean hasMask = MazeOptions.loadMask(hardestSettings).isPresent();
    return fraction -> hasMask ? hardestSettings : interpolateSize(hardestSettings, fraction);
  }

  private static Settings interpolateSize(Settings hardestSettings, double fraction) {
    int minLength = MIN_INITIAL_SIDE_LENGTH + 2 * hardestSettings.getInt(MazeOptions.KEYS);
    Settings settings = hardestSettings;
    for (String key : SIZE_KEYS) {
      int finalLength = hardestSettings.getInt(key);
      int initialLength = Math.min(finalLength, Math.max(minLength, finalLength / 4));
      settings =
          settings.withValue(
              key, Math.round(initialLength + fraction * (finalLength - initialLength)));
    }
    return fraction < 1 ? settings.withValue(MazeOptions.MIN_LENGTH, 0) : settings;
  }

  @Override
  public Level generateLevel(Request request, Budget budget) {
    GridKind kind = getKind(request.settings());
    if (request.baseLevel().isPresent()
        && (kind != GridKind.SQUARE || GridKind.isTessellated(request.baseLevel().get()))) {
      throw new Refusal(localize("Only a selection on the square grid can be filled"));
    }
    if (kind == GridKind.SQUARE) {
      return squareGenerator.generateLevel(request, budget);
    }
    return new TessellatedPipeline(squareGenerator.getAlgorithm(), request, budget).generateLevel();
  }
}
