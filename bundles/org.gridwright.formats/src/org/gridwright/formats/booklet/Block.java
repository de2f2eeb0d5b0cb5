package org.gridwright.formats.booklet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Scene;

/** Content of a known height that a page break never splits. It is drawn only when its page is. */
record Block(double height, Painter painter) {
  static final double LINE_SPACING = 1.4;

  /** Draws content at a position in points. */
  @FunctionalInterface
  interface Painter {
    void paint(PdfRenderer renderer, double left, double top);
  }

  /** The horizontal position of a line. START is the right edge for right-to-left text. */
  enum Alignment {
    START,
    LEFT,
    CENTER,
    END
  }

  static Block createSpacer(double height) {
    return new Block(height, (_, _, _) -> {});
  }

  /** Like {@link #createLines}, but as one block. */
  static Block createText(
      String text, TextMetrics metrics, double width, int maxLines, Alignment alignment) {
    return stackBlocks(createLines(text, metrics, width, maxLines, alignment));
  }

  /** Wraps {@code text} into one black block for each of at most {@code maxLines} lines. */
  static List<Block> createLines(
      String text, TextMetrics metrics, double width, int maxLines, Alignment alignment) {
    return createLines(text, metrics, width, maxLines, alignment, Argb.BLACK);
  }

  static List<Block> createLines(
      String text,
      TextMetrics metrics,
      double width,
      int maxLines,
      Alignment alignment,
      int color) {
    String drawableText = metrics.removeMissingGlyphs(text).strip();
    boolean isRightToLeft = TextShaper.isRightToLeft(drawableText);
    double alignmentRatio =
        switch (alignment) {
          case START -> isRightToLeft ? 1 : 0;
          case LEFT -> 0;
          case CENTER -> 0.5;
          case END -> 1;
        };
    return metrics.wrapText(drawableText, width, maxLines).stream()
        .map(line ->
            new Block(
                metrics.getFontSize() * LINE_SPACING,
                (renderer, left, top) ->
                    renderer.drawText(
                        line,
                        metrics,
                        color,
                        left + alignmentRatio * (width - metrics.measureWidth(line)),
                        top + metrics.getFontSize())))
        .toList();
  }

  /** Wraps the paragraphs of {@code text}. A blank line becomes a half-height spacer. */
  static List<Block> createParagraphs(
      String text, TextMetrics metrics, double width, Alignment alignment) {
    return joinWrappedLines(text)
        .lines()
        .map(ExportFormat::toSingleLine)
        .flatMap(line ->
            line.isEmpty()
                ? Stream.of(createSpacer(metrics.getFontSize() * LINE_SPACING / 2))
                : createLines(line, metrics, width, Integer.MAX_VALUE, alignment).stream())
        .toList();
  }

  /**
   * Removes the comment markers of text files, and joins a long line to the next one unless that is
   * blank, a list item or a {@code Key: value} line.
   */
  private static String joinWrappedLines(String text) {
    return text.replaceAll("(?m)^;+ ?", "")
        .replaceAll("(?<=[^\\n]{55})\\n(?![\\s*•-]|\\d+[.)] |[\\w-]+: )", " ");
  }

  /** Creates a section heading with a rule below it. */
  static Block createHeading(String text, double fontSize, double width) {
    Block line = createText(text, TextMetrics.createBold(fontSize), width, 2, Alignment.START);
    return new Block(
        line.height() + fontSize,
        (renderer, left, top) -> {
          line.painter().paint(renderer, left, top);
          renderer.drawRule(left, top + line.height() + 2, width);
        });
  }

  /** Creates a block that draws {@code scene} centered in {@code width}. */
  static Block createPicture(Scene scene, double width, double height) {
    double scale = Math.min(width / scene.width(), height / scene.height());
    return new Block(
        height,
        (renderer, left, top) ->
            renderer.drawScene(
                scene,
                left + (width - scale * scene.width()) / 2,
                top + (height - scale * scene.height()) / 2,
                scale));
  }

  /** Combines {@code blocks} from top to bottom. */
  static Block stackBlocks(List<Block> blocks) {
    return new Block(
        sumHeights(blocks),
        (renderer, left, top) -> {
          double y = top;
          for (Block block : blocks) {
            block.painter().paint(renderer, left, y);
            y += block.height();
          }
        });
  }

  /** Combines {@code blocks} from left to right, {@code stride} points apart. */
  static Block createRow(List<Block> blocks, double stride) {
    return new Block(
        blocks.stream().mapToDouble(Block::height).max().orElse(0),
        (renderer, left, top) -> {
          for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).painter().paint(renderer, left + i * stride, top);
          }
        });
  }

  /** Returns a copy that is drawn {@code offset} points lower. */
  Block withTopPadding(double offset) {
    return stackBlocks(List.of(createSpacer(offset), this));
  }

  static double sumHeights(List<Block> blocks) {
    return blocks.stream().mapToDouble(Block::height).sum();
  }

  /** Fills pages of {@code pageHeight} with {@code blocks} in order. The lists are mutable. */
  static List<List<Block>> paginateBlocks(List<Block> blocks, double pageHeight) {
    List<List<Block>> pages = new ArrayList<>();
    double usedHeight = 0;
    for (Block block : blocks) {
      if (pages.isEmpty() || usedHeight + block.height() > pageHeight) {
        pages.add(new ArrayList<>());
        usedHeight = 0;
      }
      pages.getLast().add(block);
      usedHeight += block.height();
    }
    return pages;
  }
}
