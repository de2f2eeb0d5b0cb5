package org.gridwright.formats.booklet;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PageLayout;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.model.game.Pack;

/** A PDF document that is built page by page. All pages share tiles and fonts. */
final class PdfDocument implements Closeable {
  private static final int COMPRESSION_LEVEL = 2;
  private static final int PAGE_GAP_PIXELS = 4;

  private final PDDocument document = new PDDocument();
  private final PDDocumentOutline outline = new PDDocumentOutline();
  private final COSDictionary resources = new COSDictionary();
  private final OutlineFonts fonts =
      new OutlineFonts(document, addDictionary(resources, COSName.FONT));
  private final PdfRenderer renderer;
  private final PageGeometry geometry;

  PdfDocument(PageGeometry geometry, Ink ink) {
    this.geometry = geometry;
    renderer = new PdfRenderer(new PdfResources(document, resources), fonts, ink);
  }

  /** Returns the renderer for the next page. */
  PdfRenderer getRenderer() {
    return renderer;
  }

  /**
   * Adds a page with the content drawn since the previous one.
   *
   * @param pageIndex the page's index in the book, which selects the side of the bleed
   * @param bookmark the page's title in the outline, or the empty string for none
   */
  void addPage(int pageIndex, String bookmark) throws IOException {
    float bleed = (float) geometry.bleed();
    float left = (float) geometry.getLeftBleed(pageIndex);
    float width = (float) geometry.width();
    float height = (float) geometry.height();
    PDPage page = new PDPage(new PDRectangle(width + bleed, height + 2 * bleed));
    page.setBleedBox(new PDRectangle(width + bleed, height + 2 * bleed));
    page.setTrimBox(new PDRectangle(left, bleed, width, height));
    page.getCOSObject().setItem(COSName.RESOURCES, resources);
    page.getCOSObject()
        .setItem(
            COSName.CONTENTS,
            createStream(document, renderer.drainPageContent(left, bleed + height)));
    document.addPage(page);
    if (!bookmark.isEmpty()) {
      PDOutlineItem item = new PDOutlineItem();
      item.setTitle(bookmark);
      item.setDestination(page);
      outline.addLast(item);
    }
  }

  /** Embeds the glyphs of all pages. Call it once, after the last page. */
  void embedFonts() throws IOException {
    fonts.embedFonts();
  }

  /** Renders all pages side by side, at {@code scale} pixels per point. */
  BufferedImage renderPages(float scale) throws IOException {
    PDFRenderer rasterizer = new PDFRenderer(document);
    int stride = (int) (scale * (geometry.width() + geometry.bleed())) + PAGE_GAP_PIXELS;
    BufferedImage spread =
        new BufferedImage(
            stride * document.getNumberOfPages() - PAGE_GAP_PIXELS,
            (int) (scale * (geometry.height() + 2 * geometry.bleed())),
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = spread.createGraphics();
    for (int i = 0; i < document.getNumberOfPages(); i++) {
      graphics.drawImage(rasterizer.renderImage(i, scale), i * stride, 0, null);
    }
    graphics.dispose();
    return spread;
  }

  void save(String title, Pack pack, OutputStream out) throws IOException {
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setAuthor(ExportFormat.toSingleLine(pack.author()));
    document.getDocumentInformation().setCreator("Gridwright");
    if (!pack.getLicense().isEmpty()) {
      document.getDocumentInformation().setCustomMetadataValue("License", pack.getLicense());
    }
    document.getDocumentCatalog().setDocumentOutline(outline);
    document.getDocumentCatalog().setPageLayout(PageLayout.TWO_PAGE_RIGHT);
    document.save(out, CompressParameters.NO_COMPRESSION);
  }

  /** Creates a compressed stream that contains the ASCII {@code text}. */
  static COSStream createStream(PDDocument document, String text) throws IOException {
    COSStream stream = document.getDocument().createCOSStream();
    stream.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    // The default level is several times slower on the repetitive operators of a board.
    try (Deflater deflater = new Deflater(COMPRESSION_LEVEL);
        OutputStream out = new DeflaterOutputStream(stream.createRawOutputStream(), deflater)) {
      out.write(text.getBytes(StandardCharsets.US_ASCII));
    }
    return stream;
  }

  /** Adds an empty dictionary to {@code parent} under {@code name} and returns it. */
  static COSDictionary addDictionary(COSDictionary parent, COSName name) {
    COSDictionary dictionary = new COSDictionary();
    parent.setItem(name, dictionary);
    return dictionary;
  }

  static COSArray createNumberArray(float... values) {
    COSArray array = new COSArray();
    array.setFloatArray(values);
    return array;
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
