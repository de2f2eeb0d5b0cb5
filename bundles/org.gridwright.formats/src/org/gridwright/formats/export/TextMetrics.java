package org.gridwright.formats.export;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measures text in a logical font, which falls back to the system fonts for each script. */
public record TextMetrics(Font font) {
  public static final FontRenderContext RENDER_CONTEXT = new FontRenderContext(null, true, true);

  /**
   * Text of up to this many characters often fits on one line, so it is first measured as a whole.
   */
  private static final int MAX_LINE_LENGTH = 100;

  public static TextMetrics createPlain(double size) {
    return of(Font.SANS_SERIF, Font.PLAIN, size);
  }

  public static TextMetrics createBold(double size) {
    return of(Font.SANS_SERIF, Font.BOLD, size);
  }

  public static TextMetrics createSerif(double size) {
    return of(Font.SERIF, Font.PLAIN, size);
  }

  public static TextMetrics createMonospaced(double size) {
    return of(Font.MONOSPACED, Font.PLAIN, size);
  }

  private static TextMetrics of(String family, int style, double size) {
    return new TextMetrics(new Font(family, style, 1).deriveFont((float) size));
  }

  public double getFontSize() {
    return font.getSize2D();
  }

  public double measureWidth(String text) {
    return font.getStringBounds(text, RENDER_CONTEXT).getWidth();
  }

  /** Returns {@code text}, truncated with an ellipsis if it is wider than {@code maxWidth}. */
  public String truncateText(String text, double maxWidth) {
    return findFittingEnd(text, 0, maxWidth) == text.length()
        ? text
        : text.substring(0, findFittingEnd(text, 0, maxWidth - getFontSize())).stripTrailing()
            + "…";
  }

  /** Breaks {@code text} into at most {@code maxLines} lines, at word boundaries where possible. */
  public List<String> wrapText(String text, double maxWidth, int maxLines) {
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length() && lines.size() < maxLines - 1) {
      int end = findFittingEnd(text, start, maxWidth);
      if (end < text.length() && breaks.preceding(end + 1) > start) {
        end = breaks.current();
      }
      lines.add(text.substring(start, end).stripTrailing());
      start = end;
    }
    if (start < text.length()) {
      lines.add(truncateText(text.substring(start), maxWidth));
    }
    return lines;
  }

  /**
   * Returns the end index of the longest substring from {@code start} that fits in {@code
   * maxWidth}. The substring has at least one code point.
   */
  private int findFittingEnd(String text, int start, double maxWidth) {
    if (text.length() - start <= MAX_LINE_LENGTH
        && measureWidth(text.substring(start)) <= maxWidth) {
      return text.length();
    }
    double usedWidth = 0;
    int end = start;
    while (end < text.length()) {
      int next = text.offsetByCodePoints(end, 1);
      usedWidth += measureWidth(text.substring(end, next));
      if (usedWidth > maxWidth && end > start) {
        break;
      }
      end = next;
    }
    return end;
  }

  /** Returns whether an installed font has an outline for {@code codePoint}, or none is needed. */
  public boolean canDraw(int codePoint) {
    if (codePoint < 0x80
        || Character.isSpaceChar(codePoint)
        || Character.getType(codePoint) == Character.FORMAT
        || Character.getType(codePoint) == Character.NON_SPACING_MARK
            && font.canDisplay(codePoint)) {
      return true;
    }
    // A color emoji font has bitmaps instead of outlines.
    return font.canDisplay(codePoint)
        && !font.createGlyphVector(RENDER_CONTEXT, Character.toString(codePoint))
            .getOutline()
            .getBounds2D()
            .isEmpty();
  }

  /** Returns {@code text} without the characters that would print as empty boxes. */
  public String removeMissingGlyphs(String text) {
    StringBuilder drawableText = new StringBuilder();
    text.codePoints().filter(this::canDraw).forEach(drawableText::appendCodePoint);
    return drawableText.toString();
  }
}
