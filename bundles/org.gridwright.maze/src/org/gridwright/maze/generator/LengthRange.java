package org.gridwright.maze.generator;

import org.gridwright.model.Settings;

/** The requested number of moves of a maze's shortest route. Both bounds are inclusive. */
public record LengthRange(int min, int max) {
  public static LengthRange of(Settings settings) {
    int requestedMax = settings.getInt(MazeOptions.MAX_LENGTH);
    return new LengthRange(
        Math.max(1, settings.getInt(MazeOptions.MIN_LENGTH)),
        requestedMax == 0 ? Integer.MAX_VALUE : requestedMax);
  }

  /** Returns whether the range excludes any route. */
  public boolean isRestricted() {
    return min > 1 || max < Integer.MAX_VALUE;
  }

  public boolean contains(int length) {
    return length >= min && length <= max;
  }
}
