package org.gridwright.formats.picture;

import static org.gridwright.model.Localization.localize;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.model.Refusal;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Scene;
import org.gridwright.render.Raster;
import org.gridwright.render.ScenePainter;
import org.gridwright.render.Viewport;

/** The layout of one image, in pixels: either a single level or a grid of levels with captions. */
record ImageLayout(
    int width, int height, Metadata metadata, List<Panel> panels, List<Caption> captions) {
  /** An image with this many pixels takes 256 MB, and many viewers cannot open a larger one. */
  static final long MAX_PIXELS = 64_000_000;

  /** The single-line credits stored in the file. Absent text is the empty string. */
  record Metadata(String title, String author, String license) {}

  /** A scene and its position in the image. */
  record Panel(Scene scene, Viewport viewport) {}

  /** A line of text, anchored at the center of its baseline. */
  record Caption(String text, TextMetrics metrics, int color, int x, int y) {}

  /** Throws a {@link Refusal} if the image is too large to rasterize. */
  void checkPixelCount() {
    if ((long) width() * height() > MAX_PIXELS) {
      throw new Refusal(
          localize(
              "'{0}' would be {1}×{2} pixels, and a picture may have {3} million: choose fewer pixels per cell",
              metadata.title(), width(), height(), MAX_PIXELS / 1_000_000));
    }
  }

  /** Renders {@code rowCount} pixel rows, starting at row {@code top}. */
  Raster renderRows(int top, int rowCount) {
    Raster raster = new Raster(width, rowCount);
    raster.fill(Argb.WHITE);
    for (Panel panel : panels) {
      Viewport viewport = panel.viewport();
      // Sprites may overhang their scene by up to a cell.
      double overhang = Math.max(viewport.scale(), Viewport.MIN_TILE_SIZE);
      double panelTop = viewport.top() - top;
      if (panelTop - overhang < rowCount
          && panelTop + panel.scene().height() * viewport.scale() + overhang > 0) {
        ScenePainter.paintScene(
            panel.scene(),
            new Viewport(viewport.scale(), viewport.left(), viewport.top() - top),
            raster);
      }
    }
    Graphics2D graphics = raster.getImage().createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    for (Caption caption : captions) {
      int baseline = caption.y() - top;
      double maxOverhang = 2 * caption.metrics().getFontSize();
      if (baseline > -maxOverhang && baseline < rowCount + maxOverhang) {
        String text = caption.metrics().removeMissingGlyphs(caption.text());
        graphics.setFont(caption.metrics().font());
        graphics.setColor(new Color(caption.color()));
        graphics.drawString(
            text, Math.round(caption.x() - caption.metrics().measureWidth(text) / 2), baseline);
      }
    }
    graphics.dispose();
    return raster;
  }
}
