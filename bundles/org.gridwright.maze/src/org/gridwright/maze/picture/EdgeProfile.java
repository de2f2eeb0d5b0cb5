package org.gridwright.maze.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gridwright.model.Area;

/**
 * The straight edges of the walls across one axis.
 *
 * @param entries for each pixel offset, the length of the edges at which a wall begins
 * @param exits for each pixel offset, the length of the edges at which a wall ends
 */
record EdgeProfile(int[] entries, int[] exits) {
  private static final int MAX_SAMPLED_LINES = 400;

  /** The wall pixels within {@code bounds}, in which {@code x} runs along the examined axis. */
  record WallMask(ToneImage image, int threshold, Area bounds, boolean isTransposed) {
    int getLength() {
      return isTransposed ? bounds.height() : bounds.width();
    }

    int getLineCount() {
      return isTransposed ? bounds.width() : bounds.height();
    }

    /**
     * Stores the offsets at which line {@code y} changes in {@code offsets}; returns their count.
     */
    int findTransitions(int y, int[] offsets) {
      byte[] tones = image.getTones();
      int width = image.getImage().width();
      int step = isTransposed ? width : 1;
      int index = bounds.y() * width + bounds.x() + y * (isTransposed ? 1 : width);
      int length = getLength();
      int count = 0;
      for (int x = 0; x < length; x++, index += step) {
        if (tones[index] > threshold == (count % 2 == 0)) {
          offsets[count++] = x;
        }
      }
      if (count % 2 == 1) {
        offsets[count++] = length;
      }
      return count;
    }

    /** Returns the lower quartile of the distances between two walls: the width of a corridor. */
    int measureCorridorWidth() {
      int[] offsets = new int[getLength() + 2];
      int[] gapCounts = new int[getLength() + 1];
      for (int y = 0; y < getLineCount(); y += getLineCount() / MAX_SAMPLED_LINES | 1) {
        for (int i = 2, count = findTransitions(y, offsets); i < count; i += 2) {
          gapCounts[offsets[i] - offsets[i - 1]]++;
        }
      }
      int width = 0;
      for (int remaining = Arrays.stream(gapCounts).sum() / 4; remaining > 0; ) {
        remaining -= gapCounts[++width];
      }
      return width;
    }
  }

  /**
   * Counts only edges of at least {@code minEdgeLength}, which excludes line caps and lettering.
   */
  static EdgeProfile measure(WallMask mask, int minEdgeLength) {
    int size = mask.getLength() + 1;
    int[][] counts = new int[2][size];
    // Indexed by offset + 1. An inexact edge may shift by one pixel per line.
    int[][] lengths = new int[2][size + 2];
    int[][] previousLengths = new int[2][size + 2];
    int[] offsets = new int[size + 1];
    int shift = mask.image().hasExactEdges(minEdgeLength) ? 0 : 1;
    for (int y = 0; y < mask.getLineCount(); y++) {
      int[][] recycled = previousLengths;
      previousLengths = lengths;
      lengths = recycled;
      Arrays.fill(lengths[0], 0);
      Arrays.fill(lengths[1], 0);
      for (int i = 0, count = mask.findTransitions(y, offsets); i < count; i++) {
        int x = offsets[i];
        int[] previous = previousLengths[i % 2];
        int length =
            1
                + Math.max(
                    previous[x + 1], Math.max(previous[x + 1 - shift], previous[x + 1 + shift]));
        lengths[i % 2][x + 1] = length;
        counts[i % 2][x] += length >= minEdgeLength ? 1 : 0;
      }
    }
    return new EdgeProfile(counts[0], counts[1]);
  }

  /** Returns the lengths of the edges of both directions. */
  int[] sumDirections() {
    int[] sums = new int[entries.length];
    Arrays.setAll(sums, x -> entries[x] + exits[x]);
    return sums;
  }

  /**
   * Returns the offsets of the edges in {@code counts}. Unless {@code isCrisp}, adjacent offsets
   * are one blurred edge at their weighted mean.
   */
  static List<Double> findPeaks(int[] counts, boolean isCrisp) {
    List<Double> peaks = new ArrayList<>();
    for (int from = 0; from < counts.length; from++) {
      double weight = 0;
      double moment = 0;
      int to = from;
      for (; to < counts.length && counts[to] > 0 && (to == from || !isCrisp); to++) {
        weight += counts[to];
        moment += (double) counts[to] * to;
      }
      if (to > from) {
        peaks.add(moment / weight);
        from = to - 1;
      }
    }
    return peaks;
  }
}
