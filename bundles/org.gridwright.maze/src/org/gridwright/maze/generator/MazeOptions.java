package org.gridwright.maze.generator;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.SizeLimits;

/** The keys and declarations of the options that all maze algorithms share. */
public final class MazeOptions {
  public static final String WIDTH = "width";
  public static final String HEIGHT = "height";
  public static final String BRAID = "braid";
  public static final String ROOMS = "rooms";
  public static final String ENDPOINTS = "ends";
  public static final String AUTO = "auto";
  private static final String CORNERS = "corners";
  public static final String FARTHEST = "farthest";
  public static final String BORDER = "border";
  public static final String KEYS = "keys";
  static final String PICTURE = "picture";
  public static final String MIN_LENGTH = "min-length";
  public static final String MAX_LENGTH = "max-length";
  public static final String NEWEST_PERCENT = "newest";

  private static final String MASK = "mask";
  public static final String MASK_TEXT = "mask-text";
  private static final String MASK_FONT = "mask-font";

  /** A pixel of a picture maze is four cells wide, so a smaller board shows no picture. */
  static final int MIN_PICTURE_SIDE_LENGTH = 41;

  private static final int MAX_ROUTE_LENGTH =
      SizeLimits.MAX_SIDE_LENGTH * SizeLimits.MAX_SIDE_LENGTH / 2;

  private MazeOptions() {}

  static List<Option> createAll(MazeAlgorithm algorithm) {
    List<Option> options = new ArrayList<>();
    options.add(
        Option.ofInteger(
            WIDTH,
            localize("Width"),
            localize("In cells, walls included, and odd; or in rooms"),
            21,
            3,
            SizeLimits.MAX_SIDE_LENGTH));
    options.add(
        Option.ofInteger(
            HEIGHT,
            localize("Height"),
            localize("In cells, walls included, and odd; or in rooms"),
            21,
            3,
            SizeLimits.MAX_SIDE_LENGTH));
    if (algorithm == MazeAlgorithm.GROWING_TREE) {
      options.add(
          Option.ofInteger(
              NEWEST_PERCENT,
              localize("Winding (%)"),
              localize("How often the newest cell grows on, rather than a random one"),
              75,
              0,
              100));
    }
    options.add(
        Option.ofInteger(
            BRAID,
            localize("Braiding (%)"),
            localize("The share of dead ends to open into loops"),
            0,
            0,
            100));
    options.add(
        Option.ofInteger(
            ROOMS,
            localize("Rooms"),
            localize("How many open rooms to add, as far as they fit"),
            0,
            0,
            100_000));
    options.add(
        Option.ofChoice(
            ENDPOINTS,
            localize("Start and goal"),
            localize(
                "Where they go; auto is the corners, unless the route's length needs other places; border is gaps in the outer wall"),
            AUTO,
            List.of(AUTO, CORNERS, FARTHEST, BORDER)));
    options.add(
        Option.ofInteger(
            KEYS,
            localizeName("Keys"),
            localize("How many keys the player needs, each for one door"),
            0,
            0,
            KeyColor.ALL.size()));
    options.add(
        Option.ofInteger(
            MIN_LENGTH,
            localize("Route at least"),
            localize("The fewest moves that the shortest route may have"),
            0,
            0,
            MAX_ROUTE_LENGTH));
    options.add(
        Option.ofInteger(
            MAX_LENGTH,
            localize("Route at most"),
            localize("The most moves that the shortest route may have; 0 for no limit"),
            0,
            0,
            MAX_ROUTE_LENGTH));
    addShapeOptions(options);
    return options;
  }

  private static void addShapeOptions(List<Option> options) {
    options.add(
        Option.ofFile(
            MASK,
            localize("Shape from a file"),
            localize("A picture whose dark part, or a text drawing whose marks, the maze fills")));
    options.add(
        Option.ofText(
            MASK_TEXT,
            localize("Shape of a word"),
            localize("A word whose letters the maze fills"),
            ""));
    options.add(
        Option.ofText(
            MASK_FONT,
            localize("Font of the word"),
            localize("An installed font family, such as Serif; empty for the built-in letters"),
            ""));
    options.add(
        Option.ofFile(
            PICTURE,
            localize("Hidden picture"),
            localize(
                "A picture whose dark part the route covers, so that shading it reveals the picture")));
  }

  public static boolean hasPicture(Settings settings) {
    return !settings.getString(PICTURE).isEmpty();
  }

  public static Optional<ShapeMask> loadMask(Settings settings) {
    String file = settings.getString(MASK);
    String word = settings.getString(MASK_TEXT);
    if (word.isBlank()) {
      return file.isEmpty() ? Optional.empty() : Optional.of(ShapeMask.read(file));
    }
    if (!file.isEmpty()) {
      throw new Refusal(localize("Choose a shape from a file or the shape of a word, not both"));
    }
    return Optional.of(ShapeMask.fromText(word, settings.getString(MASK_FONT)));
  }
}
