package org.gridwright.formats.booklet;

import java.awt.Dimension;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.SceneLayers;
import org.gridwright.formats.export.SolutionResolver;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.model.Budget;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.PrintGuide;
import org.gridwright.model.play.Replay;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;

/**
 * What a booklet shows, independent of its page size.
 *
 * @param scenes the scene of each level, which its page and its answer share
 * @param difficultyMarks the stars of each level; the empty string if it has none
 */
record BookletContent(
    String title,
    ExportStyle style,
    Settings settings,
    SolutionResolver solutions,
    List<Scene> scenes,
    List<String> difficultyMarks) {
  private static final int MAX_STARS = 5;
  private static final int MAX_PIECE_MARKERS = 4;

  /** Pieces are circled on boards with smaller cells than this, in points. */
  private static final double MIN_UNMARKED_CELL_SIZE = 3.5;

  /** The distance in points by which the circle of a piece may extend beyond its board. */
  private static final double MARKER_OVERHANG = 9;

  static BookletContent create(Pack pack, Settings settings, String title, Budget budget) {
    // Invalid lengths are refused before the solver runs.
    PageGeometry.parseSettings(settings, 0);
    boolean hasMarks = settings.getBoolean(BookletOptions.DIFFICULTY);
    SolutionResolver solutions =
        hasMarks
            ? SolutionResolver.solveLevels(pack, settings, budget)
            : SolutionResolver.resolveSolutions(pack, settings, budget);
    List<Scene> scenes = new ArrayList<>();
    BookletContent content =
        new BookletContent(
            title,
            ExportStyle.of(pack, settings),
            settings,
            solutions,
            scenes,
            hasMarks
                ? formatDifficultyMarks(pack, solutions)
                : Collections.nCopies(pack.size(), ""));
    for (Level level : pack.levels()) {
      budget.stopIfSpent();
      scenes.add(content.getGuide().createScene(level, content.getPrintStyle()));
    }
    return content;
  }

  /**
   * Returns a level's size in cells. A room of any other grid counts as two cells of a square maze.
   */
  private Dimension getSceneSize(int index) {
    int cellsPerUnit =
        getPack().game().getDrawing().hasSquareCells(getPack().getLevel(index)) ? 1 : 2;
    return new Dimension(
        cellsPerUnit * scenes.get(index).width(), cellsPerUnit * scenes.get(index).height());
  }

  /** Maps the range of the pack's difficulties linearly to one to {@link #MAX_STARS} stars. */
  private static List<String> formatDifficultyMarks(Pack pack, SolutionResolver solutions) {
    List<Optional<Double>> difficulties =
        IntStream.range(0, pack.size())
            .mapToObj(index ->
                pack.game()
                    .getAnalysis()
                    .measure(pack.getLevel(index), solutions.getVerdict(index)))
            .map(measures ->
                Optional.ofNullable(measures.get(Analysis.DIFFICULTY)).map(Number::doubleValue))
            .toList();
    DoubleSummaryStatistics range =
        difficulties.stream()
            .flatMap(Optional::stream)
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    double span = range.getMax() - range.getMin();
    return difficulties.stream()
        .map(difficulty ->
            difficulty
                .map(value ->
                    1
                        + (int)
                            Math.round(
                                (MAX_STARS - 1)
                                    * (span == 0 ? 0.5 : (value - range.getMin()) / span)))
                .map(starCount -> "★".repeat(starCount) + "☆".repeat(MAX_STARS - starCount))
                .orElse(""))
        .toList();
  }

  Pack getPack() {
    return style.pack();
  }

  /** Returns the indices of up to {@code count} levels, from {@code firstIndex}. */
  IntStream streamLevelIndices(int firstIndex, int count) {
    return IntStream.range(firstIndex, Math.min(getPack().size(), firstIndex + count));
  }

  PrintGuide getGuide() {
    return getPack().game().getPrintGuide();
  }

  Ink getInk() {
    return settings.getString(BookletOptions.INK).equals(BookletOptions.BLACK_INK)
            || style.theme().isMonochrome()
        ? Ink.BLACK
        : Ink.COLOR;
  }

  PrintGuide.Style getPrintStyle() {
    return new PrintGuide.Style(style.artStyle(), getInk() == Ink.BLACK);
  }

  /** Wraps a level's title. A truncated title begins with the level number, which must stay. */
  List<Block> createTitleLines(int index, double fontSize, double width, int maxLines) {
    TextMetrics metrics = TextMetrics.createBold(fontSize);
    String caption = style.formatCaption(index);
    String title = ExportFormat.toSingleLine(getPack().getLevel(index).title());
    boolean isTruncated = metrics.wrapText(caption, width, maxLines + 1).size() > maxLines;
    String numberPrefix = (index + 1) + ". ";
    return Block.createLines(
        isTruncated && !caption.startsWith(numberPrefix) ? numberPrefix + title : caption,
        metrics,
        width,
        maxLines,
        Block.Alignment.CENTER);
  }

  /** Returns the moves of a level's answer, or the empty string if it has none. */
  String getMoves(int index) {
    return solutions.getSolution(index).map(Replay::moves).orElse("");
  }

  /** Returns the largest cell size at which a level fits in {@code width} by {@code height}. */
  double computeCellSize(int index, double width, double height) {
    Dimension size = getSceneSize(index);
    double cellSize = Math.min(width / size.width, height / size.height);
    return cellSize >= MIN_UNMARKED_CELL_SIZE
        ? cellSize
        : Math.min(cellSize, Math.max(width / 2, width - 2 * MARKER_OVERHANG) / size.width);
  }

  /**
   * Creates a level's board, centered in {@code width}, with the solution {@code moves} if there
   * are any.
   */
  Block createBoard(int index, String moves, double width, double cellSize) {
    Dimension size = getSceneSize(index);
    return new Block(
        size.height * cellSize,
        (renderer, left, top) -> {
          Level level = getPack().getLevel(index);
          Scene scene = scenes.get(index);
          if (!moves.isEmpty()) {
            scene =
                scene.withAddedFigures(
                    getGuide().createSolutionFigures(level, moves, getPrintStyle()));
          } else if (cellSize < MIN_UNMARKED_CELL_SIZE
              && scene.figures().stream().anyMatch(Figure.Board.class::isInstance)) {
            scene = scene.withAddedFigures(createPieceMarkers(level, cellSize));
          }
          renderer.drawScene(
              scene,
              left + (width - size.width * cellSize) / 2,
              top,
              cellSize * size.width / scene.width());
        });
  }

  /** Circles the pieces of each type that occurs at most {@link #MAX_PIECE_MARKERS} times. */
  private List<Figure> createPieceMarkers(Level level, double cellSize) {
    SceneLayers sceneLayers = new SceneLayers(getPack().game(), style.artStyle());
    List<Figure> markers = new ArrayList<>();
    for (Brush piece : sceneLayers.getPieceBrushesBottomFirst()) {
      CellList cells = level.grid().findCells(sceneLayers.getSymbolsWithPiece(piece));
      int color = sceneLayers.getBrushColor(piece);
      if (cells.size() <= MAX_PIECE_MARKERS) {
        cells.forEach((x, y) -> {
          markers.add(new Figure.Circle(x + 0.5, y + 0.5, 7 / cellSize, Argb.WHITE, 4 / cellSize));
          markers.add(new Figure.Circle(x + 0.5, y + 0.5, 7 / cellSize, color, 1.5 / cellSize));
        });
      }
    }
    return markers;
  }
}
