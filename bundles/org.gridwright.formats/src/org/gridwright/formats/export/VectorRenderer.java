package org.gridwright.formats.export;

import org.gridwright.model.Area;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Tile;

/** Renders scenes to a vector format. The coordinate unit is one cell. */
public abstract class VectorRenderer {
  /**
   * A board with more cells overloads viewers if drawn tile by tile, and goes to {@link
   * #drawFlatBoard}.
   */
  protected static final int MAX_TILED_CELL_COUNT = 256 * 256;

  /**
   * The factor by which tiles are enlarged, because viewers show hairline gaps between abutting
   * tiles.
   */
  protected static final double TILE_OVERLAP_SCALE = 1.02;

  /** The drawing commands emitted so far. */
  protected final StringBuilder out = new StringBuilder();

  protected final void drawFigures(Scene scene) {
    for (Figure figure : scene.figures()) {
      switch (figure) {
        case Figure.Board board -> drawBoard(board);
        case Figure.Tint tint -> drawTint(tint, scene);
        case Figure.Strokes strokes ->
            drawStrokes(strokes, new Area(0, 0, scene.width(), scene.height()));
        case Figure.Sprite sprite -> drawSprite(sprite);
        case Figure.Line line -> drawLine(line);
        case Figure.Polygon polygon -> drawPolygon(polygon);
        case Figure.Circle circle -> drawCircle(circle);
        case Figure.Label label -> drawLabel(label);
      }
    }
  }

  protected void drawBoard(Figure.Board board) {
    if (board.grid().getWidth() * board.grid().getHeight() > MAX_TILED_CELL_COUNT) {
      drawFlatBoard(board);
      return;
    }
    for (Figure.Layer layer : board.layers()) {
      for (int y = 0; y < board.grid().getHeight(); y++) {
        for (int x = 0; x < board.grid().getWidth(); x++) {
          Tile tile = layer.getTile(x, y);
          if (tile != null) {
            drawTile(tile, x, y);
          }
        }
      }
    }
  }

  /** Draws the segments in {@code bounds}, joining consecutive ones into lines. */
  protected void drawStrokes(Figure.Strokes strokes, Area bounds) {
    SegmentJoiner.joinSegments(strokes, bounds, this::drawLine);
  }

  private void drawTint(Figure.Tint tint, Scene scene) {
    for (int y = 0; y < scene.height(); y++) {
      for (int x = 0; x < scene.width(); x++) {
        int color = tint.colorFunction().applyAsInt(x, y);
        if (color != 0) {
          drawPolygon(Figure.Polygon.fromRectangle(x, y, 1, 1, color));
        }
      }
    }
  }

  /**
   * Formats {@code value} with at most four decimals and no exponent, which is valid in both SVG
   * and PDF.
   */
  public static String formatNumber(double value) {
    return appendNumber(new StringBuilder(), value).toString();
  }

  /** Appends the SVG path data of the polyline through {@code points}, and returns {@code path}. */
  public static StringBuilder appendSvgPath(StringBuilder path, double[] points) {
    for (int i = 0; i < points.length; i++) {
      appendNumber(path.append(i == 0 ? 'M' : ' '), points[i]);
    }
    return path;
  }

  /** Appends the result of {@link #formatNumber} to {@code text}, and returns {@code text}. */
  public static StringBuilder appendNumber(StringBuilder text, double value) {
    long scaledValue = Math.round(value * 10_000);
    text.append(scaledValue < 0 ? "-" : "").append(Math.abs(scaledValue) / 10_000);
    int fraction = (int) (Math.abs(scaledValue) % 10_000);
    text.append(fraction == 0 ? "" : ".");
    for (; fraction > 0; fraction = fraction % 1_000 * 10) {
      text.append((char) ('0' + fraction / 1_000));
    }
    return text;
  }

  protected abstract void drawFlatBoard(Figure.Board board);

  protected abstract void drawTile(Tile tile, int x, int y);

  protected abstract void drawSprite(Figure.Sprite sprite);

  protected abstract void drawLine(Figure.Line line);

  protected abstract void drawPolygon(Figure.Polygon polygon);

  protected abstract void drawCircle(Figure.Circle circle);

  protected abstract void drawLabel(Figure.Label label);
}
