package org.gridwright.formats.booklet;

import static org.gridwright.formats.booklet.PdfSyntax.formatOperands;
import static org.gridwright.formats.booklet.PdfSyntax.formatPath;

import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.gridwright.formats.export.SegmentJoiner;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.formats.export.VectorRenderer;
import org.gridwright.model.Area;
import org.gridwright.model.Grid;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Tile;

/**
 * Emits the PDF operators of a page, with the y axis pointing down. Each tile, and the walls of
 * each large or tessellated board, are embedded once per document, as a vector form.
 */
final class PdfRenderer extends VectorRenderer {
  /** The thinnest line in points that prints reliably. */
  private static final double MIN_LINE_WIDTH = 0.5;

  private static final double MIN_SPRITE_SIZE = 4;
  private static final double CIRCLE_OUTLINE_RATIO = 0.14;

  /** An embedded tile. {@code solidColor} is 0 unless the tile is a single opaque color. */
  private record TileForm(String name, int solidColor) {}

  private final PdfResources resources;
  private final Ink ink;
  private final OutlineFonts fonts;
  private final Map<Tile, TileForm> formsByTile = new HashMap<>();
  private final Map<Figure, String> formNamesByFigure = new IdentityHashMap<>();
  private double scale = 1;

  PdfRenderer(PdfResources resources, OutlineFonts fonts, Ink ink) {
    this.resources = resources;
    this.fonts = fonts;
    this.ink = ink;
  }

  /**
   * Returns the content stream drawn since the previous call, with its origin at the PDF
   * coordinates ({@code left}, {@code top}), and clears the buffer.
   */
  String drainPageContent(double left, double top) {
    String content = formatOperands(1, 0, 0, -1, left, top) + "cm 1 J 1 j\n" + out;
    out.setLength(0);
    return content;
  }

  void drawScene(Scene scene, double left, double top, double pointsPerCell) {
    scale = pointsPerCell;
    out.append("q " + formatOperands(scale, 0, 0, scale, left, top) + "cm\n");
    drawFigures(scene);
    out.append("Q\n");
  }

  /** Draws one line of text whose baseline starts at ({@code x}, {@code y}). */
  void drawText(String text, TextMetrics metrics, int color, double x, double y) {
    if (!text.isEmpty()) {
      String textMatrix = formatOperands(1, 0, 0, -1, x, y) + "Tm ";
      appendWithColor(color, "BT " + textMatrix + fonts.encodeText(text, metrics) + " ET");
    }
  }

  void fillRectangle(double x, double y, double width, double height, int color) {
    appendWithColor(color, formatOperands(x, y, width, height) + "re f");
  }

  void drawRule(double x, double y, double width) {
    fillRectangle(x, y, width, MIN_LINE_WIDTH, Argb.BLACK);
  }

  /** Draws single-color tiles as merged rectangles, which leaves no seams between them. */
  @Override
  protected void drawBoard(Figure.Board board) {
    Grid grid = board.grid();
    if (grid.getWidth() * grid.getHeight() > MAX_TILED_CELL_COUNT) {
      drawFlatBoard(board);
      return;
    }
    for (Figure.Layer layer : board.layers()) {
      fillCellRuns(
          grid,
          (x, y) -> {
            Tile tile = layer.getTile(x, y);
            if (tile == null) {
              return 0;
            }
            int solidColor = getForm(tile).solidColor();
            if (solidColor == 0) {
              drawTile(tile, x, y);
            }
            return solidColor;
          });
    }
  }

  @Override
  protected void drawFlatBoard(Figure.Board board) {
    int[] colors = Arrays.stream(board.symbolColors()).map(ink::convertColor).toArray();
    drawSharedForm(
        board,
        board.grid().getBounds(),
        () -> fillCellRuns(board.grid(), (x, y) -> colors[board.grid().get(x, y)]));
  }

  /** The form inherits the line width, which depends on the scale. */
  @Override
  protected void drawStrokes(Figure.Strokes strokes, Area bounds) {
    out.append("q " + formatLineWidth(strokes.width()));
    drawSharedForm(
        strokes,
        bounds.expand(1),
        () -> {
          Map<Integer, StringBuilder> pathsByColor = new LinkedHashMap<>();
          SegmentJoiner.joinSegments(
              strokes,
              bounds,
              line ->
                  PdfSyntax.appendPath(
                          pathsByColor.computeIfAbsent(line.color(), _ -> new StringBuilder()),
                          line.points())
                      .append("S\n"));
          pathsByColor.forEach(this::appendWithColor);
        });
    out.append("Q\n");
  }

  /** Draws the output of {@code painter}, which runs only for the first use of {@code figure}. */
  private void drawSharedForm(Figure figure, Area bounds, Runnable painter) {
    String name =
        formNamesByFigure.computeIfAbsent(
            figure,
            _ -> {
              int start = out.length();
              painter.run();
              String content = out.substring(start);
              out.setLength(start);
              return resources.embedForm(content, bounds, 1, 0);
            });
    out.append("/" + name + " Do\n");
  }

  /**
   * Fills one path per color. Calls {@code colorFunction} once per cell; 0 leaves a cell unpainted.
   */
  private void fillCellRuns(Grid grid, IntBinaryOperator colorFunction) {
    Map<Integer, StringBuilder> pathsByColor = new LinkedHashMap<>();
    for (int y = 0; y < grid.getHeight(); y++) {
      int runStart = 0;
      int runColor = 0;
      for (int x = 0; x <= grid.getWidth(); x++) {
        int color = x < grid.getWidth() ? colorFunction.applyAsInt(x, y) : 0;
        if (color != runColor) {
          if (runColor != 0) {
            pathsByColor
                .computeIfAbsent(runColor, _ -> new StringBuilder())
                .append(runStart)
                .append(' ')
                .append(y)
                .append(' ')
                .append(x - runStart)
                .append(" 1 re\n");
          }
          runStart = x;
          runColor = color;
        }
      }
    }
    pathsByColor.forEach((color, path) -> appendWithColor(color, path.append('f')));
  }

  @Override
  protected void drawTile(Tile tile, int x, int y) {
    out.append("q 1 0 0 1 ")
        .append(x)
        .append(' ')
        .append(y)
        .append(" cm/")
        .append(getForm(tile).name())
        .append(" Do Q\n");
  }

  @Override
  protected void drawSprite(Figure.Sprite sprite) {
    double size = Math.max(1, MIN_SPRITE_SIZE / scale) * sprite.scale();
    double cos = size * Math.cos(Math.toRadians(sprite.degrees()));
    double sin = size * Math.sin(Math.toRadians(sprite.degrees()));
    double x = sprite.x() - (cos - sin) / 2;
    double y = sprite.y() - (sin + cos) / 2;
    out.append(
        "q "
            + formatOperands(cos, sin, -sin, cos, x, y)
            + "cm/"
            + getForm(sprite.tile()).name()
            + " Do Q\n");
  }

  @Override
  protected void drawLine(Figure.Line line) {
    strokePath(line.color(), line.width(), formatPath(line.points()));
  }

  @Override
  protected void drawPolygon(Figure.Polygon polygon) {
    appendWithColor(polygon.color(), formatPath(polygon.points()) + "f");
  }

  @Override
  protected void drawCircle(Figure.Circle circle) {
    double radius = circle.radius();
    String path =
        formatPath(
            new Ellipse2D.Double(circle.x() - radius, circle.y() - radius, 2 * radius, 2 * radius));
    if (circle.lineWidth() > 0) {
      strokePath(circle.color(), circle.lineWidth(), path);
      return;
    }
    appendWithColor(circle.color(), path + "f");
    if (ink.needsOutline(circle.color())) {
      strokePath(Argb.BLACK, radius * CIRCLE_OUTLINE_RATIO, path);
    }
  }

  /**
   * Lays out the text at 100 times its size and scales it down, because fonts round very small
   * sizes.
   */
  @Override
  protected void drawLabel(Figure.Label label) {
    TextMetrics metrics = TextMetrics.createBold(100 * label.size());
    out.append("q " + formatOperands(0.01, 0, 0, 0.01, label.x(), label.y()) + "cm\n");
    double left = -metrics.measureWidth(label.text()) / 2;
    drawText(label.text(), metrics, label.color(), left, 0.35 * metrics.getFontSize());
    out.append("Q\n");
  }

  private TileForm getForm(Tile tile) {
    return formsByTile.computeIfAbsent(tile, _ -> embedTile(VectorTile.convertTile(tile, ink)));
  }

  private TileForm embedTile(VectorTile tile) {
    StringBuilder content = new StringBuilder();
    tile.fills()
        .forEach(fill ->
            content.append(
                resources.formatColor(fill.color()) + PdfSyntax.formatFill(fill.shape()) + " Q\n"));
    float unit = (float) TILE_OVERLAP_SCALE / VectorTile.SIZE;
    float origin = (float) (1 - TILE_OVERLAP_SCALE) / 2;
    Area bounds = new Area(0, 0, VectorTile.SIZE, VectorTile.SIZE);
    return new TileForm(
        resources.embedForm(content.toString(), bounds, unit, origin), tile.findSolidColor());
  }

  private void strokePath(int color, double width, String path) {
    appendWithColor(color, formatLineWidth(width) + path + "S");
  }

  private String formatLineWidth(double width) {
    return formatOperands(Math.max(Math.min(1, MIN_LINE_WIDTH / scale), width)) + "w ";
  }

  private void appendWithColor(int color, CharSequence operators) {
    if (ink.convertColor(color) != 0) {
      out.append(resources.formatColor(ink.convertColor(color))).append(operators).append(" Q\n");
    }
  }
}
