package org.gridwright.formats.picture;

import static org.gridwright.model.Localization.localize;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.gridwright.model.Budget;

/** Exports levels as PNG images, rendered exactly as on the canvas. */
public final class PngFormat extends ImageExportFormat {
  public PngFormat() {
    super("png", localize("PNG picture"));
  }

  @Override
  byte[] encodeLayout(ImageLayout layout, Budget budget) {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("Title", layout.metadata().title());
    texts.put("Author", layout.metadata().author());
    texts.put("Copyright", layout.metadata().license());
    texts.values().removeIf(String::isEmpty);
    return new PngEncoder().encodeLayout(layout, texts, budget);
  }

  /** Writes {@code image} as PNG without the temporary file that ImageIO uses by default. */
  public static void encodeImage(BufferedImage image, OutputStream out) throws IOException {
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }
}
