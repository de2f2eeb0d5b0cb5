package org.gridwright.connectfour.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.rules.PuzzleLength;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Area;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.PrintGuide;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;

/**
 * The rules, legend and numbered boards of a printed Connect Four book. In monochrome, Red is named
 * and drawn Black, and Yellow White.
 */
public final class ConnectFourPrintGuide extends PrintGuide {
  private static final double DISC_RADIUS = 0.38;

  /** Enlarges the numbered discs, because answers are printed small. */
  private static final double MOVE_SCALE = 1.4;

  public ConnectFourPrintGuide(Game game) {
    super(game);
  }

  private static String getSideName(Side side, Style style) {
    if (!style.monochrome()) {
      return side == Side.RED ? "Red" : "Yellow";
    }
    return side == Side.RED ? "Black" : "White";
  }

  @Override
  public List<String> getRules(Pack pack, Style style) {
    return List.of(
        getSideName(Side.RED, style)
            + " and "
            + getSideName(Side.YELLOW, style)
            + " take turns to drop a disc into a column. It falls to the lowest empty cell. The first side with four discs in a line, across, upright or diagonal, wins.",
        "Each puzzle names the side to move. Find the moves with which it wins against every defense. “Win in 3” means that its third disc makes four in a line.");
  }

  @Override
  public List<MoveSymbol> getMoveKey(Pack pack) {
    List<MoveSymbol> key = new ArrayList<>();
    key.add(
        new MoveSymbol("1 2 3 …", "the column played, counted from the left; the sides alternate"));
    if (pack.levels().stream().anyMatch(level -> level.getWidth() > 9)) {
      key.add(new MoveSymbol("a b c", "columns 10, 11 and 12"));
    }
    return key;
  }

  @Override
  public int getMoveGroupSize() {
    return 1;
  }

  @Override
  public Optional<String> describeTask(Level level, Style style) {
    return DiscGrids.toBitboardIfValid(level.grid())
        .map(board -> getSideName(board.getSideToMove(), style))
        .map(side ->
            level
                .findNote(PuzzleLength.OPTION.key())
                .filter(count -> !count.equals(PuzzleLength.OPTION.defaultValue()))
                .map(count -> side + " to move and win in " + count)
                .orElse(side + " to move"));
  }

  @Override
  public List<LegendEntry> createLegend(Pack pack, Style style) {
    List<LegendEntry> legend = new ArrayList<>();
    for (Side side : Side.values()) {
      legend.add(createEntry(DiscGrids.getSymbol(side), getSideName(side, style), style));
    }
    legend.add(createEntry(DiscGrids.EMPTY, "Empty cell", style));
    Level blankLevel = Level.of(Grid.createFilled(4, 4, DiscGrids.EMPTY));
    List<Figure> numberedDisc =
        createSolutionFigures(blankLevel, "1", style).stream()
            .map(figure -> transformFigure(figure, -3, 1))
            .toList();
    legend.add(
        new LegendEntry(new Scene(1, 1, numberedDisc), "Order of the moves, in the answers"));
    return legend;
  }

  private LegendEntry createEntry(char symbol, String name, Style style) {
    return new LegendEntry(
        createBoardScene(Level.of(Grid.createFilled(1, 1, symbol)), style), name);
  }

  /** Adds a row with the column numbers below the board. */
  @Override
  public Scene createScene(Level level, Style style) {
    List<Figure> figures = new ArrayList<>(createBoardScene(level, style).figures());
    for (int column = 0; column < level.getWidth(); column++) {
      figures.add(
          new Figure.Label(
              String.valueOf(MoveNotation.toSymbol(column)),
              column + 0.5,
              level.getHeight() + 0.45,
              0.42,
              Argb.BLACK));
    }
    return new Scene(level.getWidth(), level.getHeight() + 1, figures);
  }

  private Scene createBoardScene(Level level, Style style) {
    if (!style.monochrome()) {
      return super.createScene(level, style);
    }
    List<Figure> figures = new ArrayList<>();
    for (int y = 0; y < level.getHeight(); y++) {
      for (int x = 0; x < level.getWidth(); x++) {
        char symbol = level.grid().get(x, y);
        figures.add(Figure.Line.fromOutline(new Area(x, y, 1, 1), Argb.BLACK, 0.02));
        if (symbol != DiscGrids.EMPTY) {
          int color = ConnectFourTiles.getDiscColor(DiscGrids.getSide(symbol));
          figures.add(new Figure.Circle(x + 0.5, y + 0.5, DISC_RADIUS, color, 0));
        }
      }
    }
    figures.add(Figure.Line.fromOutline(level.grid().getBounds(), Argb.BLACK, 0.06));
    return new Scene(level.getWidth(), level.getHeight(), figures);
  }

  /** Omits the white rings around the winning discs in monochrome, where the board is white. */
  @Override
  public List<Figure> createSolutionFigures(Level level, String moves, Style style) {
    return super.createSolutionFigures(level, moves, style).stream()
        .filter(figure ->
            !(style.monochrome() && figure instanceof Figure.Circle ring && ring.lineWidth() > 0))
        .map(figure -> transformFigure(figure, 0, MOVE_SCALE))
        .toList();
  }

  /** Moves a disc or label down by {@code offsetY} cells and enlarges it by {@code scale}. */
  private static Figure transformFigure(Figure figure, double offsetY, double scale) {
    return switch (figure) {
      case Figure.Circle(double x, double y, double radius, int color, double lineWidth)
          when lineWidth == 0 ->
          new Figure.Circle(x, y + offsetY, radius * scale, color, 0);
      case Figure.Label(String text, double x, double y, double size, int color) ->
          new Figure.Label(text, x, y + offsetY, size * scale, color);
      default -> figure;
    };
  }
}
