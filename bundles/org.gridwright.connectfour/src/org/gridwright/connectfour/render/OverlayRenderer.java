package org.gridwright.connectfour.render;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.ScoreBounds;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Cell;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;

/**
 * Creates the figures that annotate a board.
 *
 * @param margin the offset, in cells, of the board from the top left corner of the scene
 */
public record OverlayRenderer(int margin) {
  public static final OverlayRenderer WITHOUT_MARGIN = new OverlayRenderer(0);

  private static final int DARK_TEXT_COLOR = 0xff20242e;
  private static final int WIN_COLOR = 0xff15803d;

  double getCenterX(Cell cell) {
    return margin + cell.x() + 0.5;
  }

  double getCenterY(Cell cell) {
    return margin + cell.y() + 0.5;
  }

  Figure createCircle(Cell cell, double radius, int color, double lineWidth) {
    return new Figure.Circle(getCenterX(cell), getCenterY(cell), radius, color, lineWidth);
  }

  /** Creates a sprite of {@code tile} that is {@code elevation} cells above {@code cell}. */
  Figure createSprite(Tile tile, Cell cell, double elevation) {
    return new Figure.Sprite(tile, getCenterX(cell), getCenterY(cell) - elevation, 1, 0);
  }

  /** Renders a small numbered disc for each of {@code moves}, up to the first illegal one. */
  List<Figure> renderMoves(Bitboard start, String moves) {
    List<Figure> figures = new ArrayList<>();
    Bitboard board = start;
    for (int i = 0;
        i < moves.length() && board.canPlay(MoveNotation.toColumn(moves.charAt(i)));
        i++) {
      int column = MoveNotation.toColumn(moves.charAt(i));
      Cell cell = DiscGrids.getLandingCell(board, column);
      Side side = board.getSideToMove();
      figures.add(createCircle(cell, 0.27, ConnectFourTiles.getDiscColor(side), 0));
      figures.add(
          createLabel(
              cell,
              0,
              String.valueOf(i + 1),
              0.3,
              side == Side.RED ? Argb.WHITE : DARK_TEXT_COLOR));
      board = board.playColumn(column);
    }
    figures.addAll(renderWinningDiscs(board, 0.41, 0.06));
    return figures;
  }

  List<Figure> renderWinningDiscs(Bitboard board, double radius, double lineWidth) {
    return DiscGrids.toCells(board.layout(), board.getWinningDiscs()).stream()
        .map(cell -> createCircle(cell, radius, Argb.WHITE, lineWidth))
        .toList();
  }

  /** Renders an arrow in the landing cell of {@code column}. */
  public List<Figure> renderHint(Bitboard board, int column) {
    Cell cell = DiscGrids.getLandingCell(board, column);
    double x = getCenterX(cell);
    double y = getCenterY(cell);
    return List.of(
        createCircle(cell, 0.35, WIN_COLOR, 0),
        new Figure.Line(new double[] {x, y - 0.17, x, y + 0.15}, Argb.WHITE, 0.08),
        new Figure.Line(
            new double[] {x - 0.15, y + 0.02, x, y + 0.17, x + 0.15, y + 0.02}, Argb.WHITE, 0.08));
  }

  /**
   * Renders a small disc in each cell that would complete four. The sides are offset so that both
   * fit in one cell.
   */
  public List<Figure> renderThreats(Bitboard board) {
    List<Figure> figures = new ArrayList<>();
    for (Side side : Side.values()) {
      double offsetX = side == Side.RED ? -0.16 : 0.16;
      for (Cell cell : DiscGrids.toCells(board.layout(), board.getThreats(side))) {
        figures.add(
            new Figure.Sprite(
                ConnectFourTiles.getDiscTile(side),
                getCenterX(cell) + offsetX,
                getCenterY(cell),
                0.38,
                0));
      }
    }
    return figures;
  }

  /**
   * Renders a badge in the landing cell of each playable column; {@code outcomes} is in the order
   * of those columns.
   */
  public List<Figure> renderOutcomes(Bitboard board, List<ScoreBounds> outcomes, Theme theme) {
    List<Figure> figures = new ArrayList<>();
    List<Integer> columns = board.getPlayableColumns();
    for (int i = 0; i < outcomes.size(); i++) {
      Cell cell = DiscGrids.getLandingCell(board, columns.get(i));
      ScoreBounds bounds = outcomes.get(i);
      int textColor = bounds.isWin() ? Argb.WHITE : theme.selectValue(DARK_TEXT_COLOR, 0xffd7dbe6);
      if (bounds.isWin() || bounds.isLoss()) {
        int moveCount =
            board.getMovesToWin(bounds.isWin() ? bounds.lowerBound() : bounds.upperBound());
        figures.add(
            createCircle(
                cell,
                0.35,
                bounds.isWin() ? WIN_COLOR : theme.selectValue(0xfff6cdd1, 0xff5a2530),
                0));
        figures.add(
            createLabel(
                cell, -0.13, bounds.isWin() ? localize("win") : localize("loss"), 0.19, textColor));
        figures.add(
            createLabel(cell, 0.1, (bounds.isExact() ? "" : "≤") + moveCount, 0.26, textColor));
      } else if (bounds.isDraw()) {
        figures.add(createCircle(cell, 0.35, theme.selectValue(0xffcdd4e2, 0xff3a4152), 0));
        figures.add(createLabel(cell, 0, localize("draw"), 0.2, textColor));
      } else {
        figures.add(createLabel(cell, 0, "?", 0.3, textColor));
      }
    }
    return figures;
  }

  private Figure createLabel(Cell cell, double offsetY, String text, double size, int color) {
    return new Figure.Label(text, getCenterX(cell), getCenterY(cell) + offsetY, size, color);
  }
}
