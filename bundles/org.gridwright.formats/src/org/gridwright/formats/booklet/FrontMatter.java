package org.gridwright.formats.booklet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Gatherers;
import org.gridwright.formats.booklet.Block.Alignment;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.TextMetrics;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.PrintGuide;
import org.gridwright.model.scene.Argb;

/**
 * Lays out the cover, the page of credits and the page of rules.
 *
 * @param textScale the factor for the size of running text and icons
 */
record FrontMatter(BookletContent content, PageGeometry geometry, double textScale) {
  private static final int COVER_COLOR = 0xff1f3a5f;
  private static final double COVER_BAND_RATIO = 0.36;
  private static final double MAX_COVER_CELL_SIZE = 56;
  private static final double ICON_SIZE = 24;
  private static final double MIN_LEGEND_COLUMN_WIDTH = 140;
  private static final double MOVE_SYMBOL_WIDTH = 62;
  private static final double SECTION_GAP = 18;
  private static final double MIN_BODY_SIZE = 8;

  /** Text scales that are tried in order to fit the rules on one page. */
  private static final double[] RULE_TEXT_SCALES = {1, 0.93, 0.86, 0.8};

  /** Returns a font size for running text that suits the page width. */
  private double getBodySize() {
    return Math.max(MIN_BODY_SIZE, textScale * Math.min(geometry.getContentWidth() / 36, 11.5));
  }

  Block createCover() {
    Pack pack = content.getPack();
    double width = geometry.getContentWidth();
    double bandHeight = COVER_BAND_RATIO * geometry.getContentHeight();
    Block heading = createCoverHeading(Math.min(width / 11, bandHeight / 4), bandHeight);
    String summary =
        String.format(
            Locale.ENGLISH,
            "%,d %s %s%s",
            pack.size(),
            pack.game().getName(),
            pack.size() == 1 ? "puzzle" : "puzzles",
            !content.solutions().isEnabled()
                ? ""
                : pack.size() == 1 ? ", with its answer" : ", with answers");
    Block footer =
        Block.createText(
            summary, TextMetrics.createPlain(1.25 * getBodySize()), width, 2, Alignment.CENTER);
    double artHeight = geometry.getContentHeight() - bandHeight - footer.height();
    double cellSize =
        Math.min(MAX_COVER_CELL_SIZE, content.computeCellSize(0, 0.85 * width, 0.78 * artHeight));
    Block board = content.createBoard(0, "", width, cellSize);
    return new Block(
        geometry.getContentHeight(),
        (renderer, left, top) -> {
          // Without bleed, ink must stay inside the margins.
          if (geometry.bleed() > 0) {
            renderer.fillRectangle(
                0,
                -geometry.bleed(),
                geometry.width() + geometry.bleed(),
                geometry.bleed() + top + bandHeight,
                COVER_COLOR);
          } else {
            renderer.fillRectangle(left, top, width, bandHeight, COVER_COLOR);
          }
          heading
              .painter()
              .paint(renderer, left + 0.05 * width, top + (bandHeight - heading.height()) / 2);
          board
              .painter()
              .paint(renderer, left, top + bandHeight + (artHeight - board.height()) / 2);
          footer.painter().paint(renderer, left, top + bandHeight + artHeight);
        });
  }

  /**
   * Creates the title and author at {@code fontSize}, or smaller if they exceed {@code maxHeight}.
   */
  private Block createCoverHeading(double fontSize, double maxHeight) {
    double width = 0.9 * geometry.getContentWidth();
    List<Block> lines =
        new ArrayList<>(
            Block.createLines(
                content.title(),
                TextMetrics.createBold(fontSize),
                width,
                6,
                Alignment.CENTER,
                Argb.WHITE));
    lines.add(Block.createSpacer(fontSize / 4));
    lines.addAll(
        Block.createLines(
            ExportFormat.toSingleLine(content.getPack().author()),
            TextMetrics.createSerif(0.45 * fontSize),
            width,
            2,
            Alignment.CENTER,
            Argb.WHITE));
    return Block.sumHeights(lines) > 0.85 * maxHeight
        ? createCoverHeading(0.9 * fontSize, maxHeight)
        : Block.stackBlocks(lines);
  }

  /** Creates the pack's notes, followed by the credits at the foot of the last page. */
  List<List<Block>> createCreditPages() {
    double width = geometry.getContentWidth();
    String notes = content.style().extractDescription();
    List<Block> blocks = new ArrayList<>();
    if (!notes.isEmpty()) {
      blocks.add(Block.createHeading("About this book", 1.6 * getBodySize(), width));
      blocks.addAll(
          Block.createParagraphs(
              notes, TextMetrics.createSerif(0.85 * getBodySize()), width, Alignment.START));
      blocks.add(Block.createSpacer(SECTION_GAP));
    }
    List<Block> credits = createCredits(getBodySize());
    blocks.addAll(credits);
    List<List<Block>> pages = Block.paginateBlocks(blocks, geometry.getContentHeight());
    List<Block> lastPage = pages.getLast();
    lastPage.add(
        Math.max(0, lastPage.size() - credits.size()),
        Block.createSpacer(geometry.getContentHeight() - Block.sumHeights(lastPage)));
    return pages;
  }

  private List<Block> createCredits(double titleSize) {
    double width = geometry.getContentWidth();
    List<Block> blocks =
        new ArrayList<>(
            List.of(
                Block.createText(
                    content.title(), TextMetrics.createBold(titleSize), width, 3, Alignment.LEFT)));
    blocks.addAll(
        Block.createParagraphs(
            String.join("\n", content.style().formatPackCredits()),
            TextMetrics.createSerif(0.85 * getBodySize()),
            width,
            Alignment.START));
    return blocks;
  }

  /**
   * Creates the rules, the legend and the key to the answers. Without a cover, the credits precede
   * them.
   */
  List<List<Block>> createRulePages() {
    return Arrays.stream(RULE_TEXT_SCALES)
        .mapToObj(scale -> new FrontMatter(content, geometry, scale).paginateRules())
        .filter(pages -> pages.size() == 1)
        .findFirst()
        .orElseGet(this::paginateRules);
  }

  private List<List<Block>> paginateRules() {
    Pack pack = content.getPack();
    double width = geometry.getContentWidth();
    List<Block> blocks = new ArrayList<>();
    if (!content.settings().getBoolean(BookletOptions.COVER)) {
      blocks.addAll(createCredits(2 * getBodySize()));
      blocks.add(Block.createSpacer(SECTION_GAP));
    }
    List<String> rules =
        new ArrayList<>(content.getGuide().getRules(pack, content.getPrintStyle()));
    if (content.settings().getBoolean(BookletOptions.DIFFICULTY)) {
      rules.add("Stars compare the puzzles in this book: one marks the easiest, five the hardest.");
    }
    addSection(
        blocks,
        "How to play",
        Block.createParagraphs(
            String.join("\n\n", rules),
            TextMetrics.createSerif(getBodySize()),
            width,
            Alignment.START));
    int columnCount = Math.clamp((int) (width / MIN_LEGEND_COLUMN_WIDTH), 1, 3);
    addSection(
        blocks,
        "Legend",
        content.getGuide().createLegend(pack, content.getPrintStyle()).stream()
            .map(entry -> createLegendEntry(entry, width / columnCount))
            .gather(Gatherers.windowFixed(columnCount))
            .map(row -> Block.createRow(row, width / columnCount))
            .toList());
    if (content.solutions().isEnabled() && content.settings().getBoolean(BookletOptions.MOVES)) {
      addSection(
          blocks,
          "Reading the answers",
          content.getGuide().getMoveKey(pack).stream().map(this::createMoveSymbol).toList());
    }
    return Block.paginateBlocks(blocks, geometry.getContentHeight());
  }

  /**
   * Appends a section, unless {@code body} is empty. A section of at most half a page is not split,
   * and any other heading stays with the first block of the body.
   */
  private void addSection(List<Block> blocks, String heading, List<Block> body) {
    if (!body.isEmpty()) {
      int unsplitCount =
          Block.sumHeights(body) <= geometry.getContentHeight() / 2 ? body.size() : 1;
      Block start =
          Block.stackBlocks(
              List.of(
                  Block.createHeading(heading, 1.4 * getBodySize(), geometry.getContentWidth()),
                  Block.stackBlocks(body.subList(0, unsplitCount))));
      blocks.add(blocks.isEmpty() ? start : start.withTopPadding(getBodySize() * 1.4));
      blocks.addAll(body.subList(unsplitCount, body.size()));
    }
  }

  private Block createLegendEntry(PrintGuide.LegendEntry entry, double width) {
    double iconSize = textScale * ICON_SIZE;
    double textOffset = iconSize + 8;
    Block name =
        Block.createText(
            entry.name(),
            TextMetrics.createSerif(0.85 * getBodySize()),
            width - textOffset - 4,
            3,
            Alignment.START);
    return Block.stackBlocks(
        List.of(
            Block.createRow(
                List.of(
                    Block.createPicture(entry.icon(), iconSize, iconSize),
                    name.withTopPadding(Math.max(0, iconSize - name.height()) / 2)),
                textOffset),
            Block.createSpacer(5)));
  }

  private Block createMoveSymbol(PrintGuide.MoveSymbol symbol) {
    return Block.createRow(
        List.of(
            Block.createText(
                symbol.symbols(),
                TextMetrics.createMonospaced(getBodySize()),
                MOVE_SYMBOL_WIDTH,
                2,
                Alignment.START),
            Block.createText(
                symbol.meaning(),
                TextMetrics.createSerif(getBodySize()),
                geometry.getContentWidth() - MOVE_SYMBOL_WIDTH,
                4,
                Alignment.START)),
        MOVE_SYMBOL_WIDTH);
  }
}
