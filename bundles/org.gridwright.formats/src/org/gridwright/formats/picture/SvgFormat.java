package org.gridwright.formats.picture;

import static org.gridwright.model.Localization.localize;

import java.nio.charset.StandardCharsets;
import org.gridwright.model.Budget;

/** Exports levels as SVG images composed of the game's tiles. */
public final class SvgFormat extends ImageExportFormat {
  public SvgFormat() {
    super("svg", localize("SVG picture"));
  }

  @Override
  byte[] encodeLayout(ImageLayout layout, Budget budget) {
    SvgRenderer renderer = new SvgRenderer();
    for (ImageLayout.Panel panel : layout.panels()) {
      budget.stopIfSpent();
      renderer.draw(panel);
    }
    layout.captions().forEach(renderer::draw);
    return renderer.buildDocument(layout).getBytes(StandardCharsets.UTF_8);
  }
}
