package org.gridwright.formats.booklet;

import static org.gridwright.model.Localization.localize;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.formats.booklet.Block.Alignment;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.model.Budget;
import org.gridwright.model.Settings;
import org.gridwright.model.export.PagePreviewProvider;

/** The laid-out pages of a book, which it writes as PDF or previews as facing pages. */
final class Booklet implements PagePreviewProvider.Preview {
  private static final double RULED_LINE_SPACING = 24;
  private static final double PAGE_NUMBER_WIDTH = 34;

  private final BookletContent content;
  private final PageGeometry geometry;
  private final boolean hasCover;
  private final List<Block> pages = new ArrayList<>();
  private final Map<Integer, String> bookmarksByPageIndex = new HashMap<>();

  /** Repeats the layout while the page count calls for a wider gutter. */
  static Booklet createLayout(BookletContent content, Budget budget) {
    Booklet booklet =
        new Booklet(content, PageGeometry.parseSettings(content.settings(), 0), budget);
    while (true) {
      PageGeometry requiredGeometry =
          PageGeometry.parseSettings(content.settings(), booklet.pages.size());
      if (requiredGeometry.gutter() <= booklet.geometry.gutter()) {
        return booklet;
      }
      booklet = new Booklet(content, requiredGeometry, budget);
    }
  }

  private Booklet(BookletContent content, PageGeometry geometry, Budget budget) {
    this.content = content;
    this.geometry = geometry;
    Settings settings = content.settings();
    hasCover = settings.getBoolean(BookletOptions.COVER);
    FrontMatter frontMatter = new FrontMatter(content, geometry, 1);
    if (hasCover) {
      pages.add(frontMatter.createCover());
      frontMatter.createCreditPages().forEach(page -> pages.add(Block.stackBlocks(page)));
    }
    if (settings.getBoolean(BookletOptions.RULES)) {
      addSection("How to play", frontMatter.createRulePages());
    }
    addSection(
        "Levels",
        new LevelPages(content, geometry).createPages(budget).stream().map(List::of).toList());
    if (content.solutions().isEnabled()) {
      addSection("Answers", new AnswerPages(content, geometry).createPages(budget));
    }
    int minPageCount = settings.getInt(BookletOptions.MIN_PAGES);
    int pageCount = Math.max(minPageCount, pages.size());
    // Both options imply a bound book, in which every leaf has two pages.
    if (minPageCount > 0 || geometry.bleed() > 0) {
      pageCount += pageCount % 2;
    }
    addSection("Notes", Collections.nCopies(pageCount - pages.size(), createRuledPage()));
  }

  private void addSection(String bookmark, List<List<Block>> sectionPages) {
    if (!sectionPages.isEmpty()) {
      bookmarksByPageIndex.put(pages.size(), bookmark);
      sectionPages.forEach(page -> pages.add(Block.stackBlocks(page)));
    }
  }

  private List<Block> createRuledPage() {
    double width = geometry.getContentWidth();
    List<Block> blocks = new ArrayList<>(List.of(Block.createHeading("Notes", 16, width)));
    while (Block.sumHeights(blocks) + RULED_LINE_SPACING < geometry.getContentHeight()) {
      blocks.add(
          new Block(
              RULED_LINE_SPACING,
              (renderer, left, top) ->
                  renderer.drawRule(left, top + RULED_LINE_SPACING / 2, width)));
    }
    return blocks;
  }

  void writePdf(OutputStream out, Budget budget) throws IOException {
    try (PdfDocument document = drawPages(0, pages.size(), budget)) {
      document.save(content.title(), content.getPack(), out);
    }
  }

  private PdfDocument drawPages(int firstIndex, int endIndex, Budget budget) throws IOException {
    PdfDocument document = new PdfDocument(geometry, content.getInk());
    for (int pageIndex = firstIndex; pageIndex < endIndex; pageIndex++) {
      ExportFormat.reportProgress(budget, pageIndex - firstIndex, endIndex - firstIndex);
      PdfRenderer renderer = document.getRenderer();
      pages
          .get(pageIndex)
          .painter()
          .paint(renderer, geometry.getContentLeft(pageIndex), geometry.margin());
      if (!hasCover || pageIndex > 1) {
        drawFooter(renderer, pageIndex);
      }
      document.addPage(pageIndex, bookmarksByPageIndex.getOrDefault(pageIndex, ""));
    }
    document.embedFonts();
    return document;
  }

  /**
   * Draws the page number at the outer edge. Without a cover, each page also carries the credits.
   */
  private void drawFooter(PdfRenderer renderer, int pageIndex) {
    double left = geometry.getContentLeft(pageIndex);
    double bottom = geometry.height() - geometry.margin();
    double width = geometry.getContentWidth();
    List<String> parts = new ArrayList<>(List.of(content.title()));
    parts.addAll(hasCover ? List.of() : content.style().formatPackCredits());
    TextMetrics metrics = TextMetrics.createSerif(8);
    Block number =
        Block.createText(
            String.valueOf(pageIndex + 1),
            metrics,
            width,
            1,
            PageGeometry.isRightHandPage(pageIndex) ? Alignment.END : Alignment.START);
    number.painter().paint(renderer, left, bottom - number.height());
    Block footer =
        Block.createText(
            ExportStyle.joinDetails(parts),
            metrics,
            width - 2 * PAGE_NUMBER_WIDTH,
            2,
            Alignment.CENTER);
    footer.painter().paint(renderer, left + PAGE_NUMBER_WIDTH, bottom - footer.height());
  }

  @Override
  public int getViewCount() {
    return pages.size() / 2 + 1;
  }

  private static int getFirstPageIndex(int viewIndex) {
    return Math.max(0, 2 * viewIndex - 1);
  }

  private int getEndPageIndex(int viewIndex) {
    return Math.min(pages.size(), 2 * viewIndex + 1);
  }

  @Override
  public String describeView(int viewIndex) {
    int firstNumber = getFirstPageIndex(viewIndex) + 1;
    int lastNumber = getEndPageIndex(viewIndex);
    return firstNumber == lastNumber
        ? localize("Page {0} of {1}", firstNumber, pages.size())
        : localize("Pages {0}–{1} of {2}", firstNumber, lastNumber, pages.size());
  }

  @Override
  public BufferedImage renderView(int viewIndex, int preferredHeight, Budget budget)
      throws IOException {
    try (PdfDocument document =
        drawPages(getFirstPageIndex(viewIndex), getEndPageIndex(viewIndex), budget)) {
      // Rendering at twice the size and scaling down keeps thin lines even.
      return document.renderPages(
          (float) (2 * preferredHeight / Math.max(geometry.height(), geometry.width())));
    }
  }
}
