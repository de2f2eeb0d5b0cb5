package org.gridwright.formats.raster;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.gridwright.model.Area;
import org.gridwright.model.scene.Argb;

/** An opaque image with direct access to its pixels, in row-major order. */
public record RgbImage(int width, int height, int[] pixels) {
  private static final int MIN_LIGHT_LUMA = 200;

  /** Composites {@code image} on white, or on black if all that it draws is light. */
  public static RgbImage of(BufferedImage image) {
    RgbImage onWhite = compositeImage(image, Color.WHITE);
    return image.getColorModel().hasAlpha()
            && Arrays.stream(onWhite.pixels).allMatch(rgb -> Argb.computeLuma(rgb) > MIN_LIGHT_LUMA)
        ? compositeImage(image, Color.BLACK)
        : onWhite;
  }

  private static RgbImage compositeImage(BufferedImage image, Color background) {
    BufferedImage opaque =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = opaque.createGraphics();
    graphics.drawImage(image, 0, 0, background, null);
    graphics.dispose();
    return new RgbImage(
        image.getWidth(),
        image.getHeight(),
        ((DataBufferInt) opaque.getRaster().getDataBuffer()).getData());
  }

  public int getPixel(int x, int y) {
    return pixels[y * width + x];
  }

  public RgbImage cropTo(Area area) {
    int[] cropped = new int[area.width() * area.height()];
    for (int y = 0; y < area.height(); y++) {
      System.arraycopy(
          pixels, (area.y() + y) * width + area.x(), cropped, y * area.width(), area.width());
    }
    return new RgbImage(area.width(), area.height(), cropped);
  }

  /** Returns the red, green or blue value of {@code rgb} for {@code channel} 0, 1 or 2. */
  public static int getChannel(int rgb, int channel) {
    return rgb >> 16 - 8 * channel & 0xff;
  }

  /** Returns the squared Euclidean distance of two colors. */
  public static int computeSquaredDistance(int first, int second) {
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
      int difference = getChannel(first, channel) - getChannel(second, channel);
      sum += difference * difference;
    }
    return sum;
  }
}
