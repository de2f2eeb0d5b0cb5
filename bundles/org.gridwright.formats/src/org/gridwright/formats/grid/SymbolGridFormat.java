package org.gridwright.formats.grid;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.formats.text.DetectionSample;
import org.gridwright.formats.text.TextPack;
import org.gridwright.model.AmbiguityRefusal;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.AbstractFormat;
import org.gridwright.model.io.Confidence;
import org.gridwright.model.io.ExpansionLimit;
import org.gridwright.model.io.LegendReader;
import org.gridwright.model.io.Source;

/** Imports the boards of one game from text in any row syntax and with any symbols. */
public final class SymbolGridFormat extends AbstractFormat implements LegendReader {
  private static final int MAX_RATED_BOARDS = 20;

  private final Game game;
  private final GridRules rules;
  private final Legend legend;

  public SymbolGridFormat(
      Game game, String id, String name, List<String> extensions, GridRules rules) {
    this(game, id, name, extensions, rules, Legend.NONE);
  }

  private SymbolGridFormat(
      Game game, String id, String name, List<String> extensions, GridRules rules, Legend legend) {
    super(id, name, extensions);
    this.game = game;
    this.rules = rules;
    this.legend = legend;
  }

  /** Creates the reader {@code <game id>-grid}. */
  public static SymbolGridFormat create(Game game, GridRules rules) {
    return new SymbolGridFormat(
        game,
        game.getId() + "-grid",
        localize("Symbol grid ({0})", localizeName(game.getName())),
        List.of("txt", "csv", "tsv", "md"),
        rules);
  }

  @Override
  public Game getGame() {
    return game;
  }

  @Override
  public LegendReader withLegend(Legend newLegend) {
    return new SymbolGridFormat(game, id(), getName(), getExtensions(), rules, newLegend);
  }

  @Override
  public int confidence(Source source) {
    try {
      if (DetectionSample.isBinary(source)) {
        return Confidence.NONE;
      }
      SymbolText text = GridTokenizer.tokenizeSample(source);
      return text.boards().isEmpty()
              || text.histogram().listCodes().size() > LegendResolution.MAX_SYMBOL_COUNT
          ? Confidence.NONE
          : rateText(text, new LegendResolution(text, game, rules, legend));
    } catch (Refusal _) {
      return Confidence.DIAGNOSTIC;
    }
  }

  private int rateText(SymbolText text, LegendResolution resolution) {
    // The median disregards a few unfinished boards.
    List<Integer> ratings =
        text.boards().stream()
            .limit(MAX_RATED_BOARDS)
            .map(board -> rateBoard(resolution.createGrid(board), board))
            .sorted()
            .toList();
    int rating = ratings.get(ratings.size() / 2);
    List<Character> unclearCodes = resolution.listUnclearCodes();
    boolean isStructured =
        text.hasLayout(SymbolBoard.Layout.STRUCTURED)
            || rules.isIndentationSignificant() && text.hasLayout(SymbolBoard.Layout.INDENTED);
    if (!text.objectNames().isEmpty() && rating > Confidence.NONE) {
      return rating >= Confidence.COMPLETE && unclearCodes.isEmpty()
          ? Confidence.HEADER
          : Confidence.STRUCTURED;
    }
    if (!unclearCodes.isEmpty()) {
      return rating >= Confidence.GENERIC && unclearCodes.stream().allMatch(resolution::hasMeaning)
          ? isStructured ? Confidence.PLAUSIBLE : Confidence.GENERIC
          : Math.min(rating, Confidence.WEAK);
    }
    if (rating >= Confidence.COMPLETE) {
      // A game's own text format takes precedence for plain rows, because it can save them.
      return isStructured ? Confidence.STRUCTURED : Confidence.PLAUSIBLE;
    }
    return isStructured && rating >= Confidence.GENERIC ? Confidence.PLAUSIBLE : rating;
  }

  private int rateBoard(Grid grid, SymbolBoard board) {
    try {
      return rules.rateGrid(rules.completeGrid(grid, board));
    } catch (Refusal _) {
      // The file states pieces of this game, and reading it reports why they do not fit.
      return Confidence.COMPLETE;
    }
  }

  @Override
  public List<SymbolUsage> listSymbols(Source source, Budget budget) {
    SymbolText text = tokenizeSource(source, budget);
    LegendResolution resolution = new LegendResolution(text, game, rules, legend);
    return text.histogram().listCodes().stream()
        .limit(LegendResolution.MAX_SYMBOL_COUNT)
        .map(code ->
            new SymbolUsage(
                text.alphabet().decodeSymbol(code),
                text.histogram().getCount(code),
                Optional.of(code).filter(resolution::hasMeaning).map(resolution::getMeaning),
                Optional.empty()))
        .toList();
  }

  private SymbolText tokenizeSource(Source source, Budget budget) {
    List<String> lines = source.getLines();
    SymbolText text =
        DetectionSample.sliceLines(lines).size() == lines.size()
            ? GridTokenizer.tokenizeSample(source)
            : GridTokenizer.tokenizeLines(lines, budget);
    if (text.boards().isEmpty()) {
      throw source.refusal(
          1, localize("No levels were found: there is no grid of at least 3×3 symbols"));
    }
    return text;
  }

  @Override
  public Pack read(Source source, Budget budget) {
    SymbolText text = tokenizeSource(source, budget);
    LegendResolution resolution = new LegendResolution(text, game, rules, legend);
    List<Character> unclearCodes = resolution.listUnclearCodes();
    if (!unclearCodes.isEmpty()) {
      throw new AmbiguityRefusal(
          source
              .refusal(findLineNumber(text, unclearCodes), resolution.describeAmbiguity())
              .getReason());
    }
    ExpansionLimit expansionLimit = new ExpansionLimit(source);
    List<Grid> grids = new ArrayList<>();
    StringBuilder packText = new StringBuilder();
    for (SymbolBoard board : text.boards()) {
      budget.stopIfSpent();
      expansionLimit.add((long) board.getWidth() * board.rows().size(), board.lineNumber());
      board.textAbove().forEach(line -> appendText(packText, line));
      packText.append(PlaceholderDialect.formatPlaceholder(grids.size()));
      if (!board.title().isEmpty()) {
        appendText(packText, "Title: " + board.title());
      }
      try {
        grids.add(rules.completeGrid(resolution.createGrid(board), board));
        game.getDrawing().checkSize(grids.getLast().getWidth(), grids.getLast().getHeight());
      } catch (Refusal refusal) {
        throw source.refusal(board.lineNumber(), refusal.getReason());
      }
    }
    text.trailingText().forEach(line -> appendText(packText, line));
    return new TextPack(game, id(), getName(), getExtensions(), new PlaceholderDialect(grids))
        .read(Source.ofText(source.getName(), packText.toString()), budget);
  }

  private static void appendText(StringBuilder packText, String line) {
    packText.append(line.replace(PlaceholderDialect.PREFIX, "")).append('\n');
  }

  private static int findLineNumber(SymbolText text, List<Character> codes) {
    for (SymbolBoard board : text.boards()) {
      for (int y = 0; y < board.rows().size(); y++) {
        if (board.rows().get(y).chars().anyMatch(code -> codes.contains((char) code))) {
          return board.lineNumber() + y;
        }
      }
    }
    return 1;
  }
}
