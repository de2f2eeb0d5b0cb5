package org.gridwright.formats.export;

import static org.gridwright.model.Localization.localize;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.gridwright.model.Level;
import org.gridwright.model.Notes;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.export.PrivateContent;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.ScenePainter;

/**
 * Renders the levels of a pack for export, in the selected look and skin of the game's {@code Art}.
 */
public record ExportStyle(Pack pack, String artStyle, Theme theme) {
  private static final String SKIN_KEY = "skin";
  private static final String LOOK_KEY = "look";

  /** The longer side of a preview image, in pixels. */
  public static final int PREVIEW_SIZE = 900;

  /**
   * Concatenates {@code leadingOptions}, the look option (if the game has several looks) and {@code
   * trailingOptions}.
   */
  public static List<Option> createOptions(
      Game game, List<Option> leadingOptions, List<Option> trailingOptions) {
    List<Option> options = new ArrayList<>(leadingOptions);
    List<String> artStyles = game.getArt().getStyles();
    if (artStyles.size() > 1) {
      options.add(
          Option.ofChoice(
              LOOK_KEY,
              localize("Look"),
              localize("How boards are drawn; by default, the look stored with the pack"),
              artStyles.getFirst(),
              artStyles));
    }
    options.addAll(trailingOptions);
    return options;
  }

  /** Returns the option that selects a built-in skin or an image file, if the game has skins. */
  public static List<Option> createSkinOptions(Game game) {
    List<String> names = game.getArt().getSkinNames();
    return names.isEmpty()
        ? List.of()
        : List.of(
            Option.ofSuggestions(
                SKIN_KEY,
                localize("Skin"),
                localize(
                    "The tiles: {0}, or a picture file in the common skin layout",
                    String.join(", ", names)),
                names));
  }

  /** Returns the option that selects a built-in skin, for formats that hold only vector art. */
  public static List<Option> createVectorSkinOptions(Game game) {
    List<String> names = game.getArt().getSkinNames();
    return names.isEmpty()
        ? List.of()
        : List.of(
            Option.ofChoice(
                SKIN_KEY,
                localize("Skin"),
                localize("The tiles; a black-and-white skin also selects black ink"),
                names.getFirst(),
                names));
  }

  public static ExportStyle of(Pack pack, Settings settings) {
    return new ExportStyle(
        pack,
        settings.isSet(LOOK_KEY) ? settings.getString(LOOK_KEY) : pack.getStyle(),
        Theme.LIGHT.withSkin(
            settings.isSet(SKIN_KEY)
                ? pack.game().getArt().loadSkin(settings.getString(SKIN_KEY))
                : Optional.empty()));
  }

  public Scene createScene(int index) {
    return pack.game().getArt().createScene(pack.getLevel(index), artStyle, theme);
  }

  /** Creates the scene of a level, including the solution path if there is a solution. */
  public Scene createScene(int index, SolutionResolver solutions) {
    Scene scene = createScene(index);
    return solutions
        .getSolution(index)
        .map(solution ->
            pack.game().getArt().createPathFigures(pack.getLevel(index), solution.moves(), theme))
        .map(scene::withAddedFigures)
        .orElse(scene);
  }

  /** Renders the first level as a preview image. */
  public BufferedImage renderPreview() {
    return ScenePainter.renderThumbnail(
            createScene(0), PREVIEW_SIZE, PREVIEW_SIZE, Theme.LIGHT.getBackgroundColor())
        .getImage();
  }

  /** Returns the number and title of a level as a single line. */
  public String formatCaption(int index) {
    return pack.getLevel(index)
        .findNumberedTitle(index)
        .map(ExportFormat::toSingleLine)
        .orElse("Level " + (index + 1));
  }

  /**
   * Returns the level's conditions that the board does not show, such as the side to move or the
   * move limit.
   */
  public String formatConditions(int index) {
    Level level = pack.getLevel(index);
    StringJoiner conditions = new StringJoiner(", ");
    findSideToMove(level).ifPresent(side -> conditions.add("To move: " + side));
    for (Option option : pack.game().getDrawing().getCaptionOptions()) {
      // The label is localized and exports are English, so the name comes from the key.
      String name =
          option.key().charAt(0)
              + option.key().substring(1).replace('-', ' ').toLowerCase(Locale.ROOT);

      level.findNote(option.key()).ifPresent(value -> conditions.add(name + ": " + value));
    }
    return ExportFormat.toSingleLine(conditions.toString());
  }

  /** Returns the side that moves first in a two-player game. */
  private Optional<Object> findSideToMove(Level level) {
    try {
      return Optional.ofNullable(
          pack.game().getPlay().createInitialPosition(level).getDetails().get("turn"));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  /** Returns "by" and the author of a level, or the empty string if that is the pack's author. */
  public String formatLevelCredit(int index) {
    String author = pack.getLevel(index).author();
    return author.isBlank() || author.equals(pack.author()) ? "" : formatAuthor(author);
  }

  /** Returns one line each for the pack's author, copyright and license, if it has them. */
  public List<String> formatPackCredits() {
    List<String> lines = new ArrayList<>();
    if (!pack.author().isBlank()) {
      lines.add(formatAuthor(pack.author()));
    }
    Notes.findValue(pack.notes(), "Copyright")
        .filter(holder -> !holder.isEmpty())
        .ifPresent(holder -> lines.add("Copyright: " + ExportFormat.toSingleLine(holder)));
    if (!pack.getLicense().isEmpty()) {
      lines.add("License: " + ExportFormat.toSingleLine(pack.getLicense()));
    }
    return lines;
  }

  /**
   * Returns the pack's notes that are meant for readers, without the lines that the credits show.
   */
  public String extractDescription() {
    return PrivateContent.extractReadableNotes(
        pack, Notes.setValue(pack.withLicense("").notes(), "Copyright", ""));
  }

  private static String formatAuthor(String author) {
    return "by " + ExportFormat.toSingleLine(author);
  }

  /** Joins the non-empty {@code parts} with middle dots. */
  public static String joinDetails(List<String> parts) {
    return String.join(" · ", parts.stream().filter(part -> !part.isEmpty()).toList());
  }
}
