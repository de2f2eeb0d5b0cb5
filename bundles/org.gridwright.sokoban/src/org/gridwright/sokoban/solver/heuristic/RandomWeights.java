package org.gridwright.sokoban.solver.heuristic;

import java.util.Random;

/**
 * Draws the parameters of a search. A search with suitable parameters usually succeeds early, and
 * they differ from level to level, so many short runs with different parameters outperform one long
 * run. Equal seeds give equal values on every platform.
 */
public final class RandomWeights {
  private final Random random;

  public RandomWeights(long seed) {
    random = new Random(seed);
  }

  /** Returns a value between {@code min} and {@code max} whose logarithm is uniform. */
  public int drawWeight(int min, int max) {
    return (int) Math.round(min * StrictMath.pow((double) max / min, random.nextDouble()));
  }

  /** Returns {@link #drawWeight} with a probability of {@code percent}, and 0 otherwise. */
  public int drawOptionalWeight(int percent, int min, int max) {
    return drawBoolean(percent) ? drawWeight(min, max) : 0;
  }

  /** Returns true with a probability of {@code percent}. */
  public boolean drawBoolean(int percent) {
    return drawIndex(100) < percent;
  }

  /** Returns a uniform value from 0 to {@code size - 1}. */
  public int drawIndex(int size) {
    return random.nextInt(size);
  }
}
