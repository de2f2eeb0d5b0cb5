package org.gridwright.connectfour.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;

/** Builds one animation frame: the board on its stand, with a margin above it for the next disc. */
public final class PlaySceneBuilder {
  public static final OverlayRenderer OVERLAY_RENDERER = new OverlayRenderer(1);
  public static final double CELEBRATION_SECONDS = 1.8;

  /** In cells per second squared. */
  private static final double GRAVITY = 130;

  /** The fraction of its speed that a disc retains in each of its two bounces. */
  private static final double RESTITUTION = 0.25;

  private static final double DROP_TO_FALL_TIME_RATIO =
      1 + 2 * RESTITUTION + 2 * RESTITUTION * RESTITUTION;
  private static final int CONFETTI_PER_DISC = 22;

  private final Bitboard board;
  private final Theme theme;
  private final List<Figure> discs = new ArrayList<>();
  private final List<Figure> overlays = new ArrayList<>();

  public PlaySceneBuilder(Bitboard board, Theme theme) {
    this.board = board;
    this.theme = theme;
    for (Side side : Side.values()) {
      for (Cell cell : DiscGrids.toCells(board.layout(), board.getDiscs(side))) {
        addDisc(side, cell, 0);
      }
    }
  }

  /** Returns the duration of a drop into {@code column}, including the bounces. */
  public static double getDropSeconds(Bitboard board, int column) {
    return DROP_TO_FALL_TIME_RATIO
        * Math.sqrt(2 * (DiscGrids.getLandingCell(board, column).y() + 1) / GRAVITY);
  }

  /**
   * Returns a disc's height as a fraction of its initial height, for {@code progress} from 0 to 1.
   */
  public static double getHeightFraction(double progress) {
    double time = progress * DROP_TO_FALL_TIME_RATIO;
    double peakTime = 0;
    double speed = 1;
    while (time > peakTime + speed && speed > RESTITUTION * RESTITUTION) {
      peakTime += speed + speed * RESTITUTION;
      speed *= RESTITUTION;
    }
    return Math.max(0, speed * speed - (time - peakTime) * (time - peakTime));
  }

  public void addFallingDisc(int column, double progress) {
    Cell landing = DiscGrids.getLandingCell(board, column);
    addDisc(board.getSideToMove(), landing, getHeightFraction(progress) * (landing.y() + 1));
  }

  /** Adds the disc of the side to move above {@code column}. */
  public void addPendingDisc(int column) {
    addDisc(board.getSideToMove(), new Cell(column, -1), 0);
  }

  public void addLandingMarker(int column) {
    overlays.add(
        OVERLAY_RENDERER.createCircle(
            DiscGrids.getLandingCell(board, column),
            0.36,
            ConnectFourTiles.getDiscColor(board.getSideToMove()),
            0.05));
  }

  public void addLastMoveMarker(int column) {
    overlays.add(
        OVERLAY_RENDERER.createCircle(
            DiscGrids.getLandingCell(board, column).translate(0, 1), 0.42, 0x99ffffff, 0.035));
  }

  public void addOverlays(List<Figure> figures) {
    overlays.addAll(figures);
  }

  /** Dims all discs except the winning ones, whose rings pulse for {@code CELEBRATION_SECONDS}. */
  public void addWinHighlight(double seconds) {
    long otherDiscs = (board.currentDiscs() | board.opponentDiscs()) & ~board.getWinningDiscs();
    int dimColor = Argb.withAlpha(ConnectFourTiles.getBackgroundColor(theme), 0x80);
    DiscGrids.toCells(board.layout(), otherDiscs)
        .forEach(cell -> overlays.add(OVERLAY_RENDERER.createCircle(cell, 0.39, dimColor, 0)));
    double pulse = Math.abs(Math.sin(3 * Math.PI * Math.min(1, seconds / CELEBRATION_SECONDS)));
    overlays.addAll(
        OVERLAY_RENDERER.renderWinningDiscs(board, 0.42 + 0.03 * pulse, 0.07 + 0.05 * pulse));
  }

  /** Adds particles emitted from the winning discs, {@code seconds} after the win. */
  public void addConfetti(double seconds) {
    double opacity = Math.min(1, 3 * (1 - seconds / CELEBRATION_SECONDS));
    if (opacity <= 0) {
      return;
    }
    int[] colors = {
      ConnectFourTiles.getDiscColor(board.getSideToMove().getOpponent()),
      0xffffffff,
      0xff4ade80,
      0xff7dd3fc
    };
    // Using the same seed in every frame keeps each particle on its trajectory.
    Random random = new Random(board.opponentDiscs());
    for (Cell cell : DiscGrids.toCells(board.layout(), board.getWinningDiscs())) {
      for (int particleIndex = 0; particleIndex < CONFETTI_PER_DISC; particleIndex++) {
        double x = OVERLAY_RENDERER.getCenterX(cell) + random.nextDouble(-2.2, 2.2) * seconds;
        double y =
            OVERLAY_RENDERER.getCenterY(cell) + (4 * seconds - random.nextDouble(2, 7.5)) * seconds;
        double angle = random.nextDouble(Math.PI) + random.nextDouble(-9, 9) * seconds;
        double dx = 0.06 * Math.cos(angle);
        double dy = 0.06 * Math.sin(angle);
        int color = Argb.withAlpha(colors[particleIndex % colors.length], (int) (255 * opacity));
        overlays.add(new Figure.Line(new double[] {x - dx, y - dy, x + dx, y + dy}, color, 0.07));
      }
    }
  }

  public Scene build() {
    Grid grid = DiscGrids.toGrid(board);
    List<Figure> figures = new ArrayList<>(createStandFigures(grid));
    List<Cell> cells = DiscGrids.toCells(board.layout(), -1L);
    for (Cell cell : cells) {
      figures.add(
          OVERLAY_RENDERER.createSprite(ConnectFourTiles.getBackgroundTile(theme), cell, 0));
    }
    figures.addAll(discs);
    for (Cell cell : cells) {
      figures.add(
          OVERLAY_RENDERER.createSprite(
              ConnectFourTiles.getFaceTile(grid, cell.x(), cell.y(), theme), cell, 0));
    }
    figures.addAll(overlays);
    int totalMargin = 2 * OVERLAY_RENDERER.margin();
    return new Scene(grid.getWidth() + totalMargin, grid.getHeight() + totalMargin, figures);
  }

  /**
   * Creates the border of the board and the base below it, which is labeled with the column keys.
   */
  private List<Figure> createStandFigures(Grid grid) {
    int color = ConnectFourTiles.getEdgeColor(theme);
    double left = OVERLAY_RENDERER.margin() + 0.13;
    double right = OVERLAY_RENDERER.margin() + grid.getWidth() - 0.13;
    double top = left;
    double baseY = OVERLAY_RENDERER.margin() + grid.getHeight() + 0.27;
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure.Line(
            new double[] {left, baseY, left, top, right, top, right, baseY}, color, 0.5));
    figures.add(Figure.Polygon.fromRectangle(left, top, right - left, baseY - top, color));
    figures.add(new Figure.Line(new double[] {left - 0.4, baseY, right + 0.4, baseY}, color, 0.56));
    for (int column = 0; column < grid.getWidth(); column++) {
      String key = String.valueOf(MoveNotation.toSymbol(column));
      figures.add(
          new Figure.Label(
              key, OVERLAY_RENDERER.getCenterX(new Cell(column, 0)), baseY, 0.28, 0xffdbe5ff));
    }
    return figures;
  }

  private void addDisc(Side side, Cell cell, double elevation) {
    discs.add(OVERLAY_RENDERER.createSprite(ConnectFourTiles.getDiscTile(side), cell, elevation));
  }
}
