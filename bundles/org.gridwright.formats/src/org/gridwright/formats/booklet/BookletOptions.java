package org.gridwright.formats.booklet;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.SolutionResolver;
import org.gridwright.model.Option;
import org.gridwright.model.export.PrivateContent;
import org.gridwright.model.game.Game;

/** The keys and definitions of the booklet's options. */
final class BookletOptions {
  static final String PAPER = "paper";
  static final String MARGIN = "margin";
  static final String GUTTER = "gutter";
  static final String BLEED = "bleed";
  static final String INK = "ink";
  static final String PER_PAGE = "per-page";
  static final String MIN_PAGES = "min-pages";
  static final String COVER = "cover";
  static final String RULES = "rules";
  static final String NOTES = PrivateContent.NOTES_OPTION_KEY;
  static final String DIFFICULTY = "difficulty-marks";
  static final String NAME_LINE = "name-line";
  static final String MOVES = "spell-moves";

  static final String AUTOMATIC = "auto";
  static final String BLACK_INK = "black";

  private BookletOptions() {}

  static List<Option> createOptions(Game game) {
    List<Option> contentOptions = new ArrayList<>(ExportStyle.createVectorSkinOptions(game));
    contentOptions.addAll(
        List.of(
            Option.ofFlag(
                COVER,
                localize("Cover"),
                localize("Begin with a cover and a page of credits"),
                true),
            Option.ofFlag(
                RULES,
                localize("Rules and legend"),
                localize("Print a page of rules with a legend"),
                true),
            Option.ofFlag(
                NOTES,
                localize("Level notes"),
                localize("Print each level's notes below it"),
                false),
            Option.ofFlag(
                DIFFICULTY,
                localize("Difficulty marks"),
                localize("Mark each level with one to five stars, relative to the other levels"),
                false),
            Option.ofFlag(
                NAME_LINE,
                localize("Name line"),
                localize("Print lines for a name and a date on each page of levels"),
                false)));
    contentOptions.addAll(SolutionResolver.createOptions(localize("Answers at the back"), true));
    contentOptions.add(
        Option.ofFlag(
            MOVES,
            localize("Spell out the moves"),
            localize("Print the moves of each answer below its board"),
            true));
    return ExportStyle.createOptions(
        game,
        List.of(
            Option.ofSuggestions(
                PAPER,
                localize("Paper"),
                localize("The trim size: A4, A5, Letter, or a size such as 6x9in or 148x210mm"),
                List.of("A4", "A5", "Letter", "6x9in", "8x10in")),
            Option.ofSuggestions(
                MARGIN,
                localize("Margin"),
                localize("The top, bottom and outer margin, such as 0.4in or 12mm"),
                List.of("0.6in", "0.4in", "12mm", "20mm")),
            Option.ofSuggestions(
                GUTTER,
                localize("Gutter"),
                localize(
                    "The whole inner margin, on the left of odd pages; auto grows with the page count"),
                List.of(AUTOMATIC, "0.5in", "0.75in", "20mm")),
            Option.ofSuggestions(
                BLEED,
                localize("Bleed"),
                localize("Extra paper beyond the three cut edges; 0.125in if no length is given"),
                List.of(Option.NONE, PageGeometry.STANDARD_BLEED, "3mm")),
            Option.ofChoice(
                INK,
                localize("Ink"),
                localize("Full color, or pure black without tints"),
                "color",
                List.of("color", BLACK_INK)),
            Option.ofChoice(
                PER_PAGE,
                localize("Levels per page"),
                localize("Levels on a page; auto gives large boards more room"),
                AUTOMATIC,
                List.of(AUTOMATIC, "1", "2", "4", "6", "12")),
            Option.ofInteger(
                MIN_PAGES,
                localize("Minimum pages"),
                localize("Add ruled pages up to this page count; many print shops need 24"),
                0,
                0,
                1000)),
        contentOptions);
  }
}
