package org.gridwright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class ImageExportTest {
  private static final int WHITE = 0xffffffff;

  @TempDir Path directory;

  private BufferedImage exportPng(Pack pack, String... options) throws Exception {
    return TestImages.readImage(ExportFixtures.writePack(pack, directory, "png", options));
  }

  private BufferedImage exportAndRenderSvg(Pack pack, String... options) throws Exception {
    SVGDocument svg =
        new SVGLoader()
            .load(ExportFixtures.writePack(pack, directory, "svg", options).toUri().toURL());
    BufferedImage image =
        new BufferedImage(
            (int) svg.size().width, (int) svg.size().height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    svg.render(null, graphics);
    return image;
  }

  private static Pack createStripedPack(int side) {
    Grid.Builder builder = Grid.createFilled(side, side, ' ').toBuilder();
    for (int i = 0; i < side * side; i += 7) {
      builder.set(i % side, i / side, '#');
    }
    return Pack.of(TestPacks.getGame("maze"), List.of(Level.of(builder.build())));
  }

  @Test
  void singleLevelMatchesCanvasRendering() throws Exception {
    Pack pack = ExportFixtures.loadFirstLevels(1, "sokoban");
    assertEquals(
        0,
        TestImages.computeDifferenceRatio(
            TestImages.renderLevel(pack, 0, 48, WHITE), exportPng(pack), 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sokoban", "maze", "connectfour"})
  void svgMatchesPng(String gameId) throws Exception {
    Pack pack = ExportFixtures.loadFirstLevels(1, gameId);
    String[] options = {"scale=32", "solution=true"};
    assertEquals(
        0,
        TestImages.computeDifferenceRatio(
            exportPng(pack, options), exportAndRenderSvg(pack, options), 64),
        0.01);
  }

  @Test
  void largeBoardUsesFlatColorsInPngAndSvg() throws Exception {
    Pack pack = createStripedPack(300);
    assertEquals(
        0,
        TestImages.computeDifferenceRatio(
            exportPng(pack, "scale=2"), exportAndRenderSvg(pack, "scale=2"), 0));
  }

  @Test
  void runsSolverIfNoSolutionIsStored() throws Exception {
    Pack pack = ExportFixtures.createPack("maze", "#####", "#S G#", "#####");
    BufferedImage imageWithoutSolution = exportPng(pack);
    assertTrue(
        TestImages.computeColorDistance(
                imageWithoutSolution.getRGB(120, 72),
                exportPng(pack, "solution=true").getRGB(120, 72))
            > 50);
    assertEquals(
        0,
        TestImages.computeDifferenceRatio(
            imageWithoutSolution, exportPng(pack, "solution=true", "solve-seconds=0"), 0));
  }

  @Test
  void lookOptionChangesImage() throws Exception {
    Pack pack = ExportFixtures.loadFirstLevels(1, "maze");
    assertTrue(
        TestImages.computeDifferenceRatio(exportPng(pack), exportPng(pack, "look=thin walls"), 32)
            > 0.2);
  }

  @Test
  void writesSelectedFileThenNumberedFiles() throws Exception {
    Pack pack = ExportFixtures.loadFirstLevels(5, "sokoban");
    exportPng(pack);
    assertEquals(List.of("out.png"), listFileNames());
    exportPng(pack, "per-picture=2");
    assertEquals(
        List.of(".out.png.gridwright", "out-2.png", "out-3.png", "out.png"), listFileNames());
  }

  private List<String> listFileNames() throws Exception {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @Test
  void rejectsOversizedImage() {
    Refusal refusal =
        assertThrows(Refusal.class, () -> exportPng(createStripedPack(300), "scale=512"));
    assertTrue(refusal.getReason().contains("153600×153600"), refusal.getReason());
    assertFalse(Files.exists(directory.resolve("out.png")));
  }

  @Test
  void escapesTitlesInSvg() throws Exception {
    Pack pack =
        ExportFixtures.loadFirstLevels(2, "sokoban")
            .withHeader(ExportFixtures.SPECIAL_CHARACTERS + "\0", "", "");
    pack = pack.withLevel(0, pack.getLevel(0).withTitle("<b>&\ufffe"));
    Document svg =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(ExportFixtures.writePack(pack, directory, "svg").toFile());
    assertEquals(
        ExportFixtures.SPECIAL_CHARACTERS,
        svg.getElementsByTagName("title").item(0).getTextContent());
    assertEquals("1. <b>&\ufffd", svg.getElementsByTagName("text").item(0).getTextContent());
  }

  @Test
  void pngOfSeveralBandsMatchesCanvasAndHasValidChecksum() throws Exception {
    Pack pack = ExportFixtures.loadFirstLevels(1, "maze");
    Path file = ExportFixtures.writePack(pack, directory, "png", "scale=180");
    assertEquals(
        0,
        TestImages.computeDifferenceRatio(
            TestImages.renderLevel(pack, 0, 180, 0xffffffff), TestImages.readImage(file), 0));
    // ImageIO stops before the checksum, so the whole stream is inflated here.
    ByteBuffer chunks = ByteBuffer.wrap(Files.readAllBytes(file)).position(8);
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    while (chunks.hasRemaining()) {
      byte[] data = new byte[chunks.getInt()];
      boolean isImageData = chunks.getInt() == 0x49444154;
      chunks.get(data).getInt();
      stream.write(data, 0, isImageData ? data.length : 0);
    }
    Level level = pack.getLevel(0);
    try (InputStream rows =
        new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray()))) {
      assertEquals(
          180 * level.getHeight() * (1 + 3 * 180 * level.getWidth()), rows.readAllBytes().length);
    }
  }

  @Test
  void creditsPackAndLevelAuthors() throws Exception {
    Pack sample = ExportFixtures.loadFirstLevels(1, "maze");
    Pack pack =
        sample
            .withLevel(0, sample.getLevel(0).withAuthor("Bo"))
            .withHeader("Paths", "Ann", "")
            .withLicense("CC0");
    String bareSvg = Files.readString(ExportFixtures.writePack(pack, directory, "svg"));
    assertTrue(bareSvg.contains("<desc>Bo · CC0</desc>"));
    String captionedSvg =
        Files.readString(ExportFixtures.writePack(pack, directory, "svg", "caption=true"));
    assertTrue(
        captionedSvg.contains(">by Bo</text>")
            && captionedSvg.contains(">Paths · by Ann · License: CC0</text>"));
  }
}
