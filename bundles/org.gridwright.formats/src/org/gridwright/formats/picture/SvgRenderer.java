package org.gridwright.formats.picture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.Markup;
import org.gridwright.formats.export.SegmentJoiner;
import org.gridwright.formats.export.VectorRenderer;
import org.gridwright.model.Area;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Tile;
import org.gridwright.render.Viewport;

/** Builds one SVG document in which each tile is defined once. */
final class SvgRenderer extends VectorRenderer {
  private static final String DOCUMENT_TEMPLATE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
      width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" font-family="sans-serif">
      <title>%3$s</title>
      <desc>%6$s</desc>
      <defs>
      %4$s</defs>
      <rect width="%1$s" height="%2$s" fill="#fff"/>
      %5$s</svg>
      """;

  /** The maximum length of a path attribute, in characters. XML parsers limit attribute sizes. */
  private static final int MAX_PATH_LENGTH = 50_000;

  private final Map<Tile, String> idsByTile = new LinkedHashMap<>();
  private double cellsPerPixel = 1;

  void draw(ImageLayout.Panel panel) {
    Viewport viewport = panel.viewport();
    cellsPerPixel = 1 / viewport.scale();
    out.append(
        "<g transform=\"translate(%s %s) scale(%s)\">\n"
            .formatted(viewport.left(), viewport.top(), formatNumber(viewport.scale())));
    drawFigures(panel.scene());
    out.append("</g>\n");
  }

  void draw(ImageLayout.Caption caption) {
    if (!caption.text().isEmpty()) {
      drawText(
          caption.text(),
          "translate(" + caption.x() + " " + caption.y() + ")",
          caption.metrics().getFontSize(),
          caption.metrics().font().isBold(),
          caption.color());
    }
  }

  String buildDocument(ImageLayout layout) {
    StringBuilder definitions = new StringBuilder();
    idsByTile.forEach((tile, id) ->
        definitions.append(
            "<g id=\"%1$s\" transform=\"translate(%2$s %2$s) scale(%3$s)\">%4$s</g>\n"
                .formatted(
                    id,
                    formatNumber((1 - TILE_OVERLAP_SCALE) / 2),
                    TILE_OVERLAP_SCALE / 64,
                    Markup.toSizedSvg(tile))));
    return DOCUMENT_TEMPLATE.formatted(
        layout.width(),
        layout.height(),
        Markup.escapeText(layout.metadata().title()),
        definitions,
        out,
        Markup.escapeText(
            ExportStyle.joinDetails(
                List.of(layout.metadata().author(), layout.metadata().license()))));
  }

  private String getTileId(Tile tile) {
    return idsByTile.computeIfAbsent(tile, _ -> "t" + idsByTile.size());
  }

  /** Draws flat colors: one path per row and color, with one stroke per horizontal run of cells. */
  @Override
  protected void drawFlatBoard(Figure.Board board) {
    out.append("<g fill=\"none\" shape-rendering=\"crispEdges\">\n");
    int[] colors = board.symbolColors();
    for (int y = 0; y < board.grid().getHeight(); y++) {
      String row = board.grid().getRow(y);
      Map<Integer, StringBuilder> paths = new TreeMap<>();
      Map<Integer, Integer> lastRunEnds = new TreeMap<>();
      int x = 0;
      while (x < row.length()) {
        int color = colors[row.charAt(x)];
        int start = x;
        while (x < row.length() && colors[row.charAt(x)] == color) {
          x++;
        }
        paths
            .computeIfAbsent(color, _ -> new StringBuilder())
            .append('m')
            .append(start - lastRunEnds.getOrDefault(color, 0))
            .append(" 0h")
            .append(x - start);
        lastRunEnds.put(color, x);
      }
      paths.remove(0);
      String pathPrefix = " d=\"M0 " + y + ".5";
      paths.forEach((color, runs) ->
          out.append("<path" + formatPaint("stroke", color) + pathPrefix + runs + "\"/>\n"));
    }
    out.append("</g>\n");
  }

  @Override
  protected void drawTile(Tile tile, int x, int y) {
    out.append("<use xlink:href=\"#" + getTileId(tile) + "\" x=\"" + x + "\" y=\"" + y + "\"/>\n");
  }

  @Override
  protected void drawSprite(Figure.Sprite sprite) {
    out.append(
        "<use xlink:href=\"#%s\" x=\"-.5\" y=\"-.5\" transform=\"%s rotate(%s) scale(%s)\"/>\n"
            .formatted(
                getTileId(sprite.tile()),
                formatTranslation(sprite.x(), sprite.y()),
                formatNumber(sprite.degrees()),
                formatNumber(
                    Math.max(1, Viewport.MIN_TILE_SIZE * cellsPerPixel) * sprite.scale())));
  }

  @Override
  protected void drawLine(Figure.Line line) {
    out.append("<polyline" + formatStroke(line.color(), line.width()));
    appendPoints(line.points());
  }

  /** Writes one path per run of lines of the same color. */
  @Override
  protected void drawStrokes(Figure.Strokes strokes, Area bounds) {
    int[] pathColor = {0};
    int[] pathOffset = {-1};
    SegmentJoiner.joinSegments(
        strokes,
        bounds,
        line -> {
          if (pathOffset[0] < 0
              || line.color() != pathColor[0]
              || out.length() - pathOffset[0] > MAX_PATH_LENGTH) {
            out.append(pathOffset[0] < 0 ? "" : "\"/>\n");
            out.append("<path" + formatStroke(line.color(), line.width()) + " d=\"");
            pathColor[0] = line.color();
            pathOffset[0] = out.length();
          }
          appendSvgPath(out, line.points());
        });
    out.append(pathOffset[0] < 0 ? "" : "\"/>\n");
  }

  @Override
  protected void drawPolygon(Figure.Polygon polygon) {
    out.append("<polygon" + formatPaint("fill", polygon.color()));
    appendPoints(polygon.points());
  }

  @Override
  protected void drawCircle(Figure.Circle circle) {
    out.append(
        "<circle cx=\"%s\" cy=\"%s\" r=\"%s\"%s/>\n"
            .formatted(
                formatNumber(circle.x()),
                formatNumber(circle.y()),
                formatNumber(circle.radius()),
                circle.lineWidth() > 0
                    ? formatStroke(circle.color(), circle.lineWidth())
                    : formatPaint("fill", circle.color())));
  }

  /**
   * Draws the text at 100 times its size and scales it down, because browsers enforce a minimum
   * font size.
   */
  @Override
  protected void drawLabel(Figure.Label label) {
    String transform =
        formatTranslation(label.x(), label.y() + 0.35 * label.size()) + " scale(.01)";
    drawText(label.text(), transform, 100 * label.size(), true, label.color());
  }

  private void drawText(String text, String transform, double size, boolean isBold, int color) {
    out.append(
        "<text transform=\"%s\" font-size=\"%s\"%s text-anchor=\"middle\"%s>%s</text>\n"
            .formatted(
                transform,
                formatNumber(size),
                isBold ? " font-weight=\"bold\"" : "",
                formatPaint("fill", color),
                Markup.escapeText(text)));
  }

  private void appendPoints(double[] points) {
    out.append(" points=\"");
    for (int i = 0; i < points.length; i++) {
      appendNumber(out.append(i == 0 ? "" : i % 2 == 0 ? " " : ","), points[i]);
    }
    out.append("\"/>\n");
  }

  private static String formatTranslation(double x, double y) {
    return "translate(" + formatNumber(x) + " " + formatNumber(y) + ")";
  }

  private String formatStroke(int color, double width) {
    return " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-width=\""
        + formatNumber(Math.max(cellsPerPixel, width))
        + '"'
        + formatPaint("stroke", color);
  }

  private static String formatPaint(String attribute, int color) {
    int alpha = color >>> 24;
    return " %s=\"%s\"".formatted(attribute, Argb.toCssColor(color))
        + (alpha == 255
            ? ""
            : " %s-opacity=\"%s\"".formatted(attribute, formatNumber(alpha / 255.0)));
  }
}
