package org.gridwright.formats.booklet;

import org.gridwright.model.scene.Argb;

/** Converts ARGB colors to those that are printed. */
enum Ink {
  COLOR,

  /** Only black and white: dark colors become black, light ones white, translucent ones vanish. */
  BLACK;

  private static final int MIN_VISIBLE_ALPHA = 140;
  private static final int MIN_WHITE_LUMA = 166;

  /** Returns the printed color, or 0 if nothing is printed. */
  int convertColor(int color) {
    if (this == COLOR) {
      return color >>> 24 == 0 ? 0 : color;
    }
    if (color >>> 24 < MIN_VISIBLE_ALPHA) {
      return 0;
    }
    return Argb.computeLuma(color) < MIN_WHITE_LUMA ? Argb.BLACK : Argb.WHITE;
  }

  /** Returns whether a shape of {@code color} needs an outline, because its fill becomes white. */
  boolean needsOutline(int color) {
    return this == BLACK && color != Argb.WHITE && convertColor(color) == Argb.WHITE;
  }
}
