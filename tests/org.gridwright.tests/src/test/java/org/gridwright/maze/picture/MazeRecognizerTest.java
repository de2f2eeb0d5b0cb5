package org.gridwright.maze.picture;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.gridwright.formats.raster.ImageEncoder;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MazeRecognizerTest {
  private static final List<String> FORMATS = List.of("png", "jpeg", "bmp", "gif");

  /** Pairs of wall and floor colors. */
  private static final int[][] PALETTES = {
    {0x000000, 0xffffff}, {0x303030, 0xf5f0e0}, {0xffffff, 0x101010}, {0x1a237e, 0xffffff}
  };

  /**
   * @param pitch the distance between rooms in pixels
   * @param thickness the width of the walls in pixels
   */
  private record Style(
      double pitch,
      double thickness,
      int margin,
      int paletteIndex,
      boolean isAntialiased,
      boolean hasCaps) {}

  private static Grid generateMaze(Random random) {
    int width = 9 + 2 * random.nextInt(10);
    int height = 9 + 2 * random.nextInt(10);
    Grid grid =
        MazeFixtures.generateLevel(
                "kruskal", random.nextInt(1000), "width", width, "height", height)
            .grid();
    int inset = random.nextInt(2);
    return Grid.of(grid.toString().replaceAll("[SG]", " ").split("\n"))
        .withSymbol(1, inset, 'S')
        .withSymbol(width - 2, height - 1 - inset, 'G');
  }

  private static BufferedImage drawMaze(Grid grid, Style style) {
    double step = style.pitch() / 2;
    double origin = style.margin() + style.thickness() / 2;
    return createImage(
        (int) Math.ceil(2 * origin + (grid.getWidth() - 1) * step),
        (int) Math.ceil(2 * origin + (grid.getHeight() - 1) * step),
        (graphics, image) -> {
          graphics.setColor(new Color(PALETTES[style.paletteIndex()][1]));
          graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
          graphics.setRenderingHint(
              RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
          graphics.setRenderingHint(
              RenderingHints.KEY_ANTIALIASING,
              style.isAntialiased()
                  ? RenderingHints.VALUE_ANTIALIAS_ON
                  : RenderingHints.VALUE_ANTIALIAS_OFF);
          graphics.translate(origin, origin);
          double radius = (style.pitch() - style.thickness()) / 2;
          // Ends in the outer wall are unmarked gaps.
          grid.withSymbol(1, 0, ' ')
              .withSymbol(grid.getWidth() - 2, grid.getHeight() - 1, ' ')
              .findCells("SG")
              .forEach((x, y) -> {
                graphics.setColor(grid.get(x, y) == 'S' ? new Color(0x00c000) : Color.RED);
                graphics.fill(
                    new Ellipse2D.Double(
                        x * step - radius, y * step - radius, 2 * radius, 2 * radius));
              });
          Path2D walls = new Path2D.Double();
          grid.findCells("#")
              .forEach((x, y) -> {
                if (x % 2 != y % 2) {
                  walls.moveTo((x - x % 2) * step, (y - y % 2) * step);
                  walls.lineTo((x + x % 2) * step, (y + y % 2) * step);
                }
              });
          graphics.setColor(new Color(PALETTES[style.paletteIndex()][0]));
          graphics.fill(
              new BasicStroke(
                      (float) style.thickness(),
                      style.hasCaps() ? BasicStroke.CAP_SQUARE : BasicStroke.CAP_BUTT,
                      BasicStroke.JOIN_MITER)
                  .createStrokedShape(walls));
        });
  }

  private static BufferedImage createImage(
      int width, int height, BiConsumer<Graphics2D, BufferedImage> painter) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.fillRect(0, 0, width, height);
    graphics.setColor(Color.BLACK);
    painter.accept(graphics, image);
    graphics.dispose();
    return image;
  }

  private static Grid readGrid(byte[] bytes) {
    return TestPacks.openPack("picture", bytes).pack().getLevel(0).grid();
  }

  @Property(tries = 40, shrinking = ShrinkingMode.OFF)
  void randomMazeReadsBackExactly(@ForAll long seed) {
    Random random = new Random(seed);
    Grid grid = generateMaze(random);
    double pitch = random.nextDouble(11, 36);
    boolean isBlock = random.nextInt(3) == 0;
    Style style =
        new Style(
            pitch,
            isBlock ? pitch / 2 : random.nextDouble(1.2, pitch / 4),
            random.nextInt(3) * random.nextInt(20),
            random.nextInt(PALETTES.length),
            random.nextBoolean(),
            isBlock || random.nextBoolean());
    String format = FORMATS.get(random.nextInt(FORMATS.size()));
    float quality = random.nextFloat(0.6f, 1);
    byte[] bytes = ImageEncoder.encodeImage(drawMaze(grid, style), format, quality);
    String description = style + " " + format + " " + quality;
    assertEquals(grid, assertDoesNotThrow(() -> readGrid(bytes), description), description);
  }

  @Property(tries = 15, shrinking = ShrinkingMode.OFF)
  void blocksOffTheRoomLatticeReadBackAtAnyScale(@ForAll long seed) {
    Random random = new Random(seed);
    Grid grid =
        Grid.of(MazeFixtures.REFERENCE.grid().toString().replaceAll("[SG]", " ").split("\n"));
    BufferedImage cells =
        createImage(
            grid.getWidth(),
            grid.getHeight(),
            (graphics, _) -> grid.findCells("#").forEach((x, y) -> graphics.fillRect(x, y, 1, 1)));
    double scale = random.nextDouble(4, 30);
    BufferedImage image =
        createImage(
            400,
            380,
            (graphics, _) -> {
              // A caption and the tick marks of a plot.
              graphics.fill(new Rectangle2D.Double(30, 5, 3 * scale, 3));
              graphics.fillRect(26, 40, 4, 1);
              graphics.drawImage(
                  cells,
                  30,
                  20,
                  (int) (scale * grid.getWidth()),
                  (int) (scale * grid.getHeight()),
                  null);
            });
    Grid actual = readGrid(ImageEncoder.encodeImage(image, FORMATS.get(random.nextInt(2)), 0.8f));
    assertEquals(grid.toString(), actual.toString().replaceAll("[SG]", " "), "scale " + scale);
  }

  /** A plot draws thin lines at a distance from its axes, and blocks of any color up to them. */
  @Property(tries = 12, shrinking = ShrinkingMode.OFF)
  void axesOfAPlotAreNotTheOuterWall(@ForAll long seed, @ForAll boolean isBlock) {
    Random random = new Random(seed);
    Grid grid = generateMaze(random);
    Style style =
        isBlock
            ? new Style(28, 14, 0, 2, false, true)
            : new Style(random.nextDouble(14, 36), 2, random.nextInt(6, 40), 0, true, true);
    BufferedImage plot = drawMaze(grid, style);
    BufferedImage figure =
        createImage(
            plot.getWidth() + 80,
            plot.getHeight() + 80,
            (graphics, _) -> {
              graphics.drawImage(plot, 40, 40, null);
              graphics.drawRect(39, 39, plot.getWidth() + 1, plot.getHeight() + 1);
              graphics.drawLine(35, 60, 39, 60);
            });
    assertEquals(grid, readGrid(ImageEncoder.encodeImage(figure, "png", 1)), style::toString);
  }

  @Property(tries = 80, shrinking = ShrinkingMode.OFF)
  void smallJpegHasTheRightWallsOrIsRefused(@ForAll long seed) {
    Random random = new Random(seed);
    Grid grid = generateMaze(random);
    double pitch = random.nextDouble(4, 9);
    Style style =
        new Style(pitch, random.nextBoolean() ? pitch / 2 : 1.3, 9, random.nextInt(4), true, true);
    byte[] jpeg = ImageEncoder.encodeImage(drawMaze(grid, style), "jpeg", 0.7f);
    try {
      assertEquals(
          grid.toString().replaceAll("[SG]", " "),
          readGrid(jpeg).toString().replaceAll("[SG]", " "),
          style::toString);
    } catch (Refusal refusal) {
      assertTrue(
          refusal.getReason().matches(".*(too small|no maze lattice).*"), refusal::getReason);
    }
  }

  /** Returns a maze whose ends are gaps in the outer wall. */
  private static Grid generateMazeWithGaps(Random random) {
    return Stream.generate(() -> generateMaze(random))
        .filter(grid -> grid.get(1, 0) == 'S')
        .findFirst()
        .orElseThrow();
  }

  @Property(tries = 20, shrinking = ShrinkingMode.OFF)
  void partOfARouteIsNotAMarker(@ForAll long seed, @ForAll boolean isBlock) {
    Random random = new Random(seed);
    Grid grid = generateMazeWithGaps(random);
    Style style = new Style(24, isBlock ? 12 : 2, 10, 0, true, true);
    BufferedImage image = drawMaze(grid, style);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(List.of(Color.RED, Color.GREEN, Color.BLUE).get(random.nextInt(3)));
    int center = 10 + (int) style.thickness() / 2 + 12;
    graphics.fillRect(center - 2, 10, 4, center - 8);
    if (random.nextBoolean()) {
      boolean turnsRight = grid.get(2, 1) == ' ';
      graphics.fillRect(center - 2, center - 2, turnsRight ? 28 : 4, turnsRight ? 4 : 28);
    }
    graphics.dispose();
    assertEquals(grid, readGrid(ImageEncoder.encodeImage(image, "png", 1)));
  }

  /** The margin adjoins the outer wall, in the wall's color or in another. */
  @Property(tries = 30, shrinking = ShrinkingMode.OFF)
  void blackMarginIsNotPartOfTheMaze(@ForAll long seed, @ForAll boolean isBlock) {
    Random random = new Random(seed);
    Grid grid = generateMaze(random);
    Style style = new Style(24, isBlock ? 12 : 3, 0, random.nextInt(2), false, true);
    BufferedImage maze = drawMaze(grid, style);
    // A margin of whole cells would be a thicker outer wall.
    int margin = 12 * random.nextInt(4) + 6;
    BufferedImage image =
        createImage(
            maze.getWidth() + 2 * margin,
            maze.getHeight() + 2 * margin,
            (graphics, canvas) -> {
              graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
              graphics.drawImage(maze, margin, margin, null);
            });
    assertEquals(grid, readGrid(ImageEncoder.encodeImage(image, "png", 1)), style + " " + margin);
  }

  @Test
  void readsSvgOfRectangles() {
    Grid grid = generateMaze(new Random(1));
    StringBuilder svg =
        new StringBuilder(
            "<!-- a maze --><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>"
                .formatted(grid.getWidth(), grid.getHeight()));
    grid.findCells("#SG")
        .forEach((x, y) ->
            svg.append(
                "<rect x='%d' y='%d' width='1' height='1' fill='%s'/>"
                    .formatted(
                        x,
                        y,
                        List.of("black", "green", "red").get("#SG".indexOf(grid.get(x, y))))));
    assertEquals(grid, readGrid((svg + "</svg>").getBytes(StandardCharsets.UTF_8)));
  }

  static Stream<BiConsumer<Graphics2D, BufferedImage>> providePicturesWithoutMaze() {
    Random random = new Random(1);
    return Stream.of(
        (_, _) -> {},
        (graphics, _) ->
            random.ints(25_000, 0, 40_000).forEach(i -> graphics.fillRect(i % 200, i / 200, 1, 1)),
        (graphics, _) ->
            random.ints(450, 0, 625).forEach(i -> graphics.fillRect(i % 25 * 8, i / 25 * 8, 8, 8)),
        (graphics, _) ->
            random
                .ints(9, 3, 95)
                .forEach(radius ->
                    graphics.drawArc(
                        100 - radius, 100 - radius, 2 * radius, 2 * radius, radius * 7, 330)),
        (graphics, _) -> {
          graphics.drawRect(0, 0, 199, 199);
          random.ints(12, 0, 200).forEach(x -> graphics.drawLine(x, 20, 200 - x / 2, 120));
        },
        (graphics, _) ->
            Stream.iterate(0, i -> i < 10, i -> i + 1)
                .forEach(i -> {
                  graphics.drawLine(10, 10 + 20 * i, 190, 10 + 20 * i);
                  graphics.drawLine(10 + 20 * i, 10, 10 + 20 * i, 190);
                }),
        (_, image) -> image.setRGB(0, 0, 200, 200, random.ints(40_000).toArray(), 0, 200));
  }

  @ParameterizedTest
  @MethodSource("providePicturesWithoutMaze")
  void pictureWithoutLatticeIsRefused(BiConsumer<Graphics2D, BufferedImage> painter) {
    byte[] png = ImageEncoder.encodeImage(createImage(200, 200, painter), "png", 1);
    String reason = assertThrows(Refusal.class, () -> readGrid(png)).getReason();
    assertTrue(reason.contains("no maze lattice"), reason);
  }

  @Test
  void readsTiff() throws IOException {
    Grid grid = generateMaze(new Random(1));
    ByteArrayOutputStream tiff = new ByteArrayOutputStream();
    ImageIO.write(drawMaze(grid, new Style(20, 2, 10, 0, true, true)), "tiff", tiff);
    assertEquals(grid, readGrid(tiff.toByteArray()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "thin walls"})
  void exportedSvgReadsBack(String look) {
    Level level = MazeFixtures.generateLevel("kruskal", 2, "width", 21, "height", 21);
    Pack pack = Pack.of(TestPacks.getGame("maze"), List.of(level)).withStyle(look);
    assertEquals(
        level.grid(), TestPacks.readPack(TestPacks.writePack(pack, "svg")).getLevel(0).grid());
  }

  @Test
  void fringeOfAMarkerDoesNotHalveThePitch() {
    Grid grid = MazeFixtures.generateLevel("kruskal", 1, "width", 27, "height", 13).grid();
    for (int step = 0; step <= 20; step++) {
      Style style = new Style(15.4 + step / 100.0, 2, 0, 1, true, true);
      assertEquals(
          grid,
          readGrid(ImageEncoder.encodeImage(drawMaze(grid, style), "png", 1)),
          style::toString);
    }
  }
}
