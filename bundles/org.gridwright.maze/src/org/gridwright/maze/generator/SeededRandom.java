package org.gridwright.maze.generator;

import java.util.SplittableRandom;

/**
 * A random number generator that is reproducible on every machine. It uses only the raw SplitMix64
 * sequence, because the JDK does not specify how it derives bounded values.
 */
public final class SeededRandom {
  /** Divisible by 1, 2, 3 and 4, so one sample selects uniformly from any set of sides. */
  private static final int SAMPLE_RANGE = 12;

  private static final byte[] SIDE_BY_SAMPLE_AND_MASK = createSideTable();

  private final SplittableRandom random;

  public SeededRandom(long seed) {
    random = new SplittableRandom(seed);
  }

  long nextLong() {
    return random.nextLong();
  }

  public int nextInt(int bound) {
    return (int) ((nextLong() >>> 32) * bound >>> 32);
  }

  /** Returns 0 or 1. */
  public int nextBit() {
    return (int) (nextLong() >>> 63);
  }

  public boolean nextBoolean(int percent) {
    return nextInt(100) < percent;
  }

  /** Returns a random side from the non-empty {@code sideMask}. */
  int selectSide(int sideMask) {
    return SIDE_BY_SAMPLE_AND_MASK[nextInt(SAMPLE_RANGE) << 4 | sideMask];
  }

  public void shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int swapIndex = nextInt(i + 1);
      int value = values[swapIndex];
      values[swapIndex] = values[i];
      values[i] = value;
    }
  }

  private static byte[] createSideTable() {
    byte[] table = new byte[SAMPLE_RANGE << 4];
    for (int sideMask = 1; sideMask < 16; sideMask++) {
      int remainingSides = sideMask;
      for (int sample = 0; sample < SAMPLE_RANGE; sample++) {
        table[sample << 4 | sideMask] = (byte) Integer.numberOfTrailingZeros(remainingSides);
        remainingSides &= remainingSides - 1;
        remainingSides = remainingSides == 0 ? sideMask : remainingSides;
      }
    }
    return table;
  }
}
