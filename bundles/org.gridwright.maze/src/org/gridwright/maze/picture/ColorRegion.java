package org.gridwright.maze.picture;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Area;

/** The cells of a picture that have one hue. They are a marker, or a route or decoration. */
final class ColorRegion {
  /** A marker spans at most this many cells. */
  private static final int MAX_MARKER_SPAN = 5;

  /** A disk has the compactness 1, a triangle 0.83, and a rectangle of 2 by 1 has 0.76. */
  private static final double MIN_MARKER_COMPACTNESS = 0.78;

  private Optional<Area> cells = Optional.empty();
  private double weight;
  private double xMoment;
  private double yMoment;

  void addCell(int x, int y, double pixelCount) {
    Area cell = new Area(x, y, 1, 1);
    cells = Optional.of(cells.map(cell::union).orElse(cell));
    weight += pixelCount;
    xMoment += pixelCount * x;
    yMoment += pixelCount * y;
  }

  /** Returns the bounds of the cells, unless there are none or they span too many for a marker. */
  Optional<Area> findSmallBounds() {
    return cells.filter(area -> Math.max(area.width(), area.height()) <= MAX_MARKER_SPAN);
  }

  /** Sets the cell at the centroid to {@code symbol}, unless it is a wall. */
  void markCell(Maze maze, byte symbol) {
    int x = (int) Math.round(xMoment / weight);
    int y = (int) Math.round(yMoment / weight);
    if (maze.isOpen(x, y)) {
      maze.setSymbol(x, y, symbol);
    }
  }

  /**
   * Returns whether the pixels of {@code area} that match {@code hasHue} form a spot rather than a
   * line. The compactness is their count relative to that of a disk with the same variance.
   */
  static boolean isCompact(Area area, int imageWidth, IntPredicate hasHue) {
    double count = 0;
    double xSum = 0;
    double ySum = 0;
    double squareSum = 0;
    for (int y = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++) {
        if (hasHue.test((area.y() + y) * imageWidth + area.x() + x)) {
          count++;
          xSum += x;
          ySum += y;
          squareSum += x * x + y * y;
        }
      }
    }
    double variance = (squareSum - (xSum * xSum + ySum * ySum) / count) / count;
    return count >= MIN_MARKER_COMPACTNESS * 2 * Math.PI * variance;
  }
}
