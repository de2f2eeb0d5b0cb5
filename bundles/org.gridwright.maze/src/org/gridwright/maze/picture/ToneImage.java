package org.gridwright.maze.picture;

import static org.gridwright.formats.raster.RgbImage.computeSquaredDistance;
import static org.gridwright.formats.raster.RgbImage.getChannel;

import org.gridwright.formats.raster.RgbImage;
import org.gridwright.model.scene.Argb;

/**
 * A picture reduced to its two main colors. A pixel's tone is its position between the floor color,
 * 0, and the wall color, {@link #MAX_TONE}. A pixel of a third color has the tone {@link #MARKER}.
 */
final class ToneImage {
  static final int MAX_TONE = 100;
  static final byte MARKER = -1;

  private static final int BIN_COUNT = 4096;
  private static final int MAX_SAMPLED_ROWS = 500;
  private static final int MIN_EDGE_DISTANCE = 40;

  /** A marker's minimum distances from the blends of the two colors, and from the wall color. */
  private static final int MIN_MARKER_RESIDUAL = 60;

  private static final int MIN_MARKER_WALL_DISTANCE = 115;
  private static final int MAX_PURE_TONE_ERROR = 3;
  private static final int MAX_EXACT_EDGE_LENGTH = 2;

  /** The two main colors of a picture. */
  record Palette(int darkColor, int lightColor) {}

  private final RgbImage image;
  private final byte[] tones;
  private final long[] toneCounts = new long[MAX_TONE + 2];

  ToneImage(RgbImage image, int wallColor, int floorColor) {
    this.image = image;
    int[] pixels = image.pixels();
    tones = new byte[pixels.length];
    // A direct-mapped cache: even a noisy picture repeats few colors. No opaque pixel is zero.
    int[] cachedColors = new int[BIN_COUNT];
    byte[] cachedTones = new byte[BIN_COUNT];
    for (int i = 0; i < pixels.length; i++) {
      int color = pixels[i] | 0xff000000;
      int slot = (color * 0x9e3779b1 >>> 20) % BIN_COUNT;
      if (cachedColors[slot] != color) {
        cachedColors[slot] = color;
        cachedTones[slot] = computeTone(color, wallColor, floorColor);
      }
      byte tone = cachedTones[slot];
      tones[i] = tone;
      toneCounts[tone + 1]++;
    }
  }

  /**
   * Returns the most frequent color and the color with the most contrast along edges. By area, a
   * marker could outweigh thin walls.
   */
  static Palette findPalette(RgbImage image) {
    long[] pixelCounts = new long[BIN_COUNT];
    long[] edgeCounts = new long[BIN_COUNT];
    int[] colors = new int[BIN_COUNT];
    // An odd step does not lock onto the rows of rooms or of walls.
    int step = image.height() / MAX_SAMPLED_ROWS | 1;
    for (int y = 0; y < image.height(); y += step) {
      for (int x = 0; x < image.width(); x++) {
        int color = image.getPixel(x, y);
        int bin = color >> 12 & 0xf00 | color >> 8 & 0xf0 | color >> 4 & 0xf;
        pixelCounts[bin]++;
        colors[bin] = color;
        int neighbor = image.getPixel(Math.max(0, x - 2), y);
        if (color != neighbor
                && computeSquaredDistance(color, neighbor) > MIN_EDGE_DISTANCE * MIN_EDGE_DISTANCE
            || x > 0 && x % 2 == 0 && color == neighbor && color != image.getPixel(x - 1, y)) {
          edgeCounts[bin]++;
        }
      }
    }
    int first = colors[findMaxIndex(pixelCounts)];
    for (int bin = 0; bin < BIN_COUNT; bin++) {
      edgeCounts[bin] *= computeSquaredDistance(colors[bin], first);
    }
    int secondBin = findMaxIndex(edgeCounts);
    int second = edgeCounts[secondBin] == 0 ? first : colors[secondBin];
    return Argb.computeLuma(first) < Argb.computeLuma(second)
        ? new Palette(first, second)
        : new Palette(second, first);
  }

  private static int findMaxIndex(long[] values) {
    int maxIndex = 0;
    for (int i = 1; i < values.length; i++) {
      maxIndex = values[i] > values[maxIndex] ? i : maxIndex;
    }
    return maxIndex;
  }

  private static byte computeTone(int color, int wallColor, int floorColor) {
    long dotProduct = 0;
    for (int channel = 0; channel < 3; channel++) {
      int floorValue = getChannel(floorColor, channel);
      dotProduct +=
          (long) (getChannel(color, channel) - floorValue)
              * (getChannel(wallColor, channel) - floorValue);
    }
    int squaredLength = Math.max(1, computeSquaredDistance(wallColor, floorColor));
    long squaredResidual =
        computeSquaredDistance(color, floorColor) - dotProduct * dotProduct / squaredLength;
    return squaredResidual > MIN_MARKER_RESIDUAL * MIN_MARKER_RESIDUAL
            && computeSquaredDistance(color, wallColor)
                > MIN_MARKER_WALL_DISTANCE * MIN_MARKER_WALL_DISTANCE
        ? MARKER
        : (byte) Math.clamp(dotProduct * MAX_TONE / squaredLength, 0, MAX_TONE);
  }

  RgbImage getImage() {
    return image;
  }

  /** Returns the tones in row-major order. */
  byte[] getTones() {
    return tones;
  }

  /** Returns the share of the pixels with a tone from {@code minTone} to {@code maxTone}. */
  double getFraction(int minTone, int maxTone) {
    long count = 0;
    for (int tone = minTone; tone <= maxTone; tone++) {
      count += toneCounts[tone + 1];
    }
    return (double) count / tones.length;
  }

  /** Returns whether the picture has neither antialiasing nor compression noise. */
  boolean isCrisp() {
    return getFraction(MAX_PURE_TONE_ERROR + 1, MAX_TONE - MAX_PURE_TONE_ERROR - 1) < 0.002;
  }

  /** Rounding can shift parts of a long edge by a pixel even in a crisp picture. */
  boolean hasExactEdges(int edgeLength) {
    return edgeLength <= MAX_EXACT_EDGE_LENGTH && isCrisp();
  }
}
