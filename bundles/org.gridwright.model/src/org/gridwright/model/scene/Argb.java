package org.gridwright.model.scene;

/** Operations on colors that are packed into an int as alpha, red, green and blue. */
public final class Argb {
  public static final int BLACK = 0xff000000;
  public static final int WHITE = 0xffffffff;

  private Argb() {}

  /** Returns {@code color} with its alpha channel replaced by {@code alpha}, from 0 to 255. */
  public static int withAlpha(int color, int alpha) {
    return alpha << 24 | color & 0xffffff;
  }

  /** Returns {@code color} with the given {@code opacity}, from 0 to 1. */
  public static int withOpacity(int color, double opacity) {
    return withAlpha(color, (int) Math.round(255 * opacity));
  }

  /** Interpolates linearly between {@code from} and {@code to}; {@code fraction} is from 0 to 1. */
  public static int blendColors(int from, int to, double fraction) {
    int blended = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int start = from >> shift & 0xff;
      int end = to >> shift & 0xff;
      blended |= (int) (start + (end - start) * fraction) << shift;
    }
    return blended;
  }

  /** Returns the Rec. 601 luma of {@code color}, from 0 to 255. It ignores the alpha. */
  public static int computeLuma(int color) {
    return (299 * (color >> 16 & 0xff) + 587 * (color >> 8 & 0xff) + 114 * (color & 0xff)) / 1000;
  }

  /** Formats {@code color} as {@code #rrggbb}, without its alpha. */
  public static String toCssColor(int color) {
    return "#" + Integer.toHexString(color | BLACK).substring(2);
  }
}
