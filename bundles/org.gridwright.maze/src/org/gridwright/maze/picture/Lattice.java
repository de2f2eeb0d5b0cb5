package org.gridwright.maze.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cell boundaries of a picture, as pixel offsets from the corner of the maze.
 *
 * @param hasWallLines whether narrow wall cells alternate with rooms, instead of all cells being
 *     equal
 * @param edgeDensity the share of the boundaries at which the picture has an edge
 */
record Lattice(
    List<Double> columnEdges, List<Double> rowEdges, boolean hasWallLines, double edgeDensity) {
  /** The lines of three rooms; a shorter pattern may be a coincidence. */
  private static final int MIN_LINE_COUNT = 4;

  /** The error of an edge in pixels that rounding and thresholding can cause. */
  private static final double PIXEL_TOLERANCE = 1.3;

  private static final double RELATIVE_TOLERANCE = 0.12;
  private static final double MAX_ASPECT_RATIO = 2.5;

  int getColumnCount() {
    return columnEdges.size() - 1;
  }

  int getRowCount() {
    return rowEdges.size() - 1;
  }

  /** Returns the mean width of a cell in pixels. */
  double getPitch() {
    return computePitch(columnEdges);
  }

  /** Returns the mean height of a cell in pixels. */
  double getRowPitch() {
    return computePitch(rowEdges);
  }

  /** Returns the ratio of a cell's longer side to its shorter one. */
  double getAspectRatio() {
    return Math.max(getPitch() / getRowPitch(), getRowPitch() / getPitch());
  }

  /** The outer wall lines are excluded, because a margin of their color widens them. */
  private double computePitch(List<Double> edges) {
    List<Double> innerEdges = hasWallLines ? edges.subList(1, edges.size() - 2) : edges;
    return (innerEdges.getLast() - innerEdges.getFirst()) / (innerEdges.size() - 1);
  }

  /**
   * Returns whether the outer wall is as thick as the next one, and no thicker than a room is wide.
   */
  boolean hasUniformWalls() {
    return Stream.of(columnEdges, rowEdges)
        .map(Lattice::listGaps)
        .flatMap(widths -> Stream.of(widths, widths.reversed()))
        .allMatch(widths ->
            isNear(widths.get(0), widths.get(2), widths.get(2))
                && (widths.get(2) < widths.get(1)
                    || isNear(widths.get(2), widths.get(1), widths.get(1))));
  }

  /** Fits walls of one thickness that lie on equidistant lines. */
  static Optional<Lattice> fitWallLines(EdgeProfile columns, EdgeProfile rows, boolean isCrisp) {
    List<Double> columnEdges = fitLines(columns, isCrisp);
    List<Double> rowEdges = fitLines(rows, isCrisp);
    return Math.max(columnEdges.size(), rowEdges.size()) < 2 * MIN_LINE_COUNT
        ? Optional.empty()
        : create(columnEdges, rowEdges, true, columnEdges.size() + rowEdges.size());
  }

  /** Fits cells of equal size. */
  static Optional<Lattice> fitBlocks(EdgeProfile columns, EdgeProfile rows, boolean isCrisp) {
    List<Double> columnPeaks = EdgeProfile.findPeaks(columns.sumDirections(), isCrisp);
    List<Double> rowPeaks = EdgeProfile.findPeaks(rows.sumDirections(), isCrisp);
    List<Double> gaps =
        Stream.concat(listGaps(columnPeaks).stream(), listGaps(rowPeaks).stream()).toList();
    if (gaps.isEmpty()) {
      return Optional.empty();
    }
    int divisor =
        gaps.stream()
            .map(gap -> BigInteger.valueOf(Math.round(gap)))
            .reduce(BigInteger.ZERO, BigInteger::gcd)
            .intValue();
    return isCrisp && (divisor > 1 || Collections.min(gaps) == 1)
        ? create(
            subdivide(columnPeaks, divisor), subdivide(rowPeaks, divisor), false, gaps.size() + 2)
        : create(fitEquidistant(columnPeaks), fitEquidistant(rowPeaks), false, gaps.size() + 2);
  }

  private static Optional<Lattice> create(
      List<Double> columnEdges, List<Double> rowEdges, boolean hasWallLines, double peakCount) {
    if (Math.min(columnEdges.size(), rowEdges.size()) <= 3) {
      return Optional.empty();
    }
    Lattice lattice =
        new Lattice(
            columnEdges,
            rowEdges,
            hasWallLines,
            peakCount / (columnEdges.size() + rowEdges.size()));
    return Optional.of(lattice).filter(_ -> lattice.getAspectRatio() <= MAX_ASPECT_RATIO);
  }

  /** Returns both edges of every line, including lines without a wall, or an empty list. */
  private static List<Double> fitLines(EdgeProfile profile, boolean isCrisp) {
    List<Double> entries = EdgeProfile.findPeaks(profile.entries(), isCrisp);
    List<Double> exits = EdgeProfile.findPeaks(profile.exits(), isCrisp);
    int lastIndex = entries.size() - 1;
    if (entries.size() != exits.size() || lastIndex < 2) {
      return List.of();
    }
    // The outer walls may be thicker than the inner ones, or cut off by the picture's edge.
    double thickness =
        IntStream.range(1, lastIndex)
            .mapToDouble(i -> exits.get(i) - entries.get(i))
            .average()
            .orElseThrow();
    List<Double> centers = new ArrayList<>();
    for (int i = 0; i <= lastIndex; i++) {
      double width = exits.get(i) - entries.get(i);
      boolean isInner = i > 0 && i < lastIndex;
      if (width <= 0
          || i > 0 && entries.get(i) <= exits.get(i - 1)
          || isInner && !isNear(width, thickness, thickness)) {
        return List.of();
      }
      centers.add(
          isInner
              ? entries.get(i) + width / 2
              : i == 0 ? exits.get(i) - thickness / 2 : entries.get(i) + thickness / 2);
    }
    List<Double> edges = new ArrayList<>();
    for (double center : fitEquidistant(centers)) {
      int index = Collections.binarySearch(centers, center);
      edges.add(index < 0 ? center - thickness / 2 : entries.get(index));
      edges.add(index < 0 ? center + thickness / 2 : exits.get(index));
    }
    return edges;
  }

  /** Returns {@code positions} with the missing multiples of their pitch, or an empty list. */
  private static List<Double> fitEquidistant(List<Double> positions) {
    List<Double> gaps = listGaps(positions);
    if (gaps.isEmpty()) {
      return List.of();
    }
    double minGap = Collections.min(gaps);
    return subdivide(
        positions,
        gaps.stream()
            .filter(gap -> gap < 1.7 * minGap)
            .mapToDouble(gap -> gap)
            .average()
            .orElseThrow());
  }

  private static List<Double> subdivide(List<Double> positions, double pitch) {
    List<Double> result = new ArrayList<>(positions.stream().limit(1).toList());
    for (int i = 1; i < positions.size(); i++) {
      double gap = positions.get(i) - positions.get(i - 1);
      long cellCount = Math.round(gap / pitch);
      if (cellCount == 0 || !isNear(gap, cellCount * pitch, pitch)) {
        return List.of();
      }
      for (long remaining = cellCount - 1; remaining >= 0; remaining--) {
        result.add(positions.get(i) - gap * remaining / cellCount);
      }
    }
    return result;
  }

  private static boolean isNear(double actual, double expected, double scale) {
    return Math.abs(actual - expected) <= Math.max(PIXEL_TOLERANCE, RELATIVE_TOLERANCE * scale);
  }

  private static List<Double> listGaps(List<Double> positions) {
    return IntStream.range(1, positions.size())
        .mapToObj(i -> positions.get(i) - positions.get(i - 1))
        .toList();
  }
}
