package org.gridwright.formats.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gridwright.model.Area;
import org.gridwright.model.scene.Argb;

/** Finds the main figure of a picture, without its margins, captions and toolbars. */
public final class ContentBounds {
  /** A band with less than this share of the largest band's pixels is a caption. */
  private static final double MIN_BAND_FRACTION = 0.3;

  /** The share of the fullest line that excludes the tick marks and labels of a plot. */
  public static final double MIN_AXIS_FRACTION = 0.3;

  private static final int MIN_FRAME_CONTRAST = 100;
  private static final int MIN_MARGIN_DISTANCE = 60;

  /** The corners of an antialiased frame are faint. */
  private static final double MIN_FRAME_COVERAGE = 0.99;

  /** Consecutive rows or columns with content. */
  private record Band(int from, int to, long pixelCount) {}

  private ContentBounds() {}

  /**
   * Returns the bounds of the content, which are empty if there is none.
   *
   * @param isContent tests the pixel at a row-major index
   * @param minLineFraction the share of the fullest row or column that an outermost one must have
   */
  public static Area findBounds(
      int width, int height, IntPredicate isContent, double minLineFraction) {
    Area bounds = new Area(0, 0, width, height);
    // Removing a caption can separate further columns, and the reverse.
    for (int pass = 0; pass < 2; pass++) {
      int[] columnCounts = new int[width];
      int[] rowCounts = new int[height];
      for (int y = bounds.y(); y < bounds.getBottom(); y++) {
        for (int x = bounds.x(), right = bounds.getRight(); x < right; x++) {
          if (isContent.test(y * width + x)) {
            columnCounts[x]++;
            rowCounts[y]++;
          }
        }
      }
      Band columns = findMainBand(columnCounts, minLineFraction);
      Band rows = findMainBand(rowCounts, minLineFraction);
      bounds =
          new Area(
              columns.from(), rows.from(), columns.to() - columns.from(), rows.to() - rows.from());
    }
    return bounds;
  }

  /** Returns the area inside a closed rectangle around the content, such as the axes of a plot. */
  public static Optional<Area> findFrameInterior(RgbImage image) {
    int background = Argb.computeLuma(image.getPixel(0, 0));
    IntPredicate isInk =
        index ->
            Math.abs(Argb.computeLuma(image.pixels()[index]) - background) > MIN_FRAME_CONTRAST;
    Area bounds = findBounds(image.width(), image.height(), isInk, MIN_AXIS_FRACTION);
    Area interior = bounds;
    while (!interior.isEmpty() && isClosed(interior, image.width(), isInk)) {
      interior = interior.expand(-1);
    }
    return interior.isEmpty() || interior.equals(bounds) ? Optional.empty() : Optional.of(interior);
  }

  /**
   * Returns the area inside a margin of the corner's color. If the figure's outline has that color
   * too, the depth of its gaps gives its thickness.
   */
  public static Optional<Area> findMarginInterior(RgbImage image) {
    int background = image.getPixel(0, 0);
    IntPredicate isContent =
        index ->
            RgbImage.computeSquaredDistance(image.pixels()[index], background)
                > MIN_MARGIN_DISTANCE * MIN_MARGIN_DISTANCE;
    Area outer = findBounds(image.width(), image.height(), isContent, 0);
    Area inner = findBounds(image.width(), image.height(), isContent, MIN_AXIS_FRACTION);
    int thickness =
        Math.max(
            Math.max(inner.x() - outer.x(), inner.y() - outer.y()),
            Math.max(outer.getRight() - inner.getRight(), outer.getBottom() - inner.getBottom()));
    // A side with a gap ends exactly where the gap does.
    int left = outer.x() < inner.x() ? outer.x() : inner.x() - thickness;
    int top = outer.y() < inner.y() ? outer.y() : inner.y() - thickness;
    int right =
        outer.getRight() > inner.getRight() ? outer.getRight() : inner.getRight() + thickness;
    int bottom =
        outer.getBottom() > inner.getBottom() ? outer.getBottom() : inner.getBottom() + thickness;
    Area whole = new Area(0, 0, image.width(), image.height());
    return Optional.of(new Area(left, top, right - left, bottom - top).intersection(whole))
        .filter(area -> !inner.isEmpty() && !area.equals(whole));
  }

  private static boolean isClosed(Area area, int imageWidth, IntPredicate isInk) {
    int first = area.y() * imageWidth + area.x();
    return isLine(first, 1, area.width(), isInk)
        && isLine(first + (area.height() - 1) * imageWidth, 1, area.width(), isInk)
        && isLine(first, imageWidth, area.height(), isInk)
        && isLine(first + area.width() - 1, imageWidth, area.height(), isInk);
  }

  private static boolean isLine(int firstIndex, int step, int length, IntPredicate isInk) {
    return IntStream.range(0, length).map(i -> firstIndex + i * step).filter(isInk).count()
        >= MIN_FRAME_COVERAGE * length;
  }

  private static Band findMainBand(int[] counts, double minLineFraction) {
    List<Band> bands = new ArrayList<>();
    int maxCount = 0;
    for (int from = 0; from < counts.length; from++) {
      int to = from;
      long pixelCount = 0;
      for (; to < counts.length && counts[to] > 0; to++) {
        pixelCount += counts[to];
        maxCount = Math.max(maxCount, counts[to]);
      }
      if (to > from) {
        bands.add(new Band(from, to, pixelCount));
        from = to;
      }
    }
    long maxPixelCount = bands.stream().mapToLong(Band::pixelCount).max().orElse(0);
    bands.removeIf(band -> band.pixelCount() < MIN_BAND_FRACTION * maxPixelCount);
    int from = bands.isEmpty() ? 0 : bands.getFirst().from();
    int to = bands.isEmpty() ? 0 : bands.getLast().to();
    while (from < to && counts[from] < minLineFraction * maxCount) {
      from++;
    }
    while (from < to && counts[to - 1] < minLineFraction * maxCount) {
      to--;
    }
    return new Band(from, to, maxPixelCount);
  }
}
