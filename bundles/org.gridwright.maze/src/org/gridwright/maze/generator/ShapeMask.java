package org.gridwright.maze.generator;

import static org.gridwright.model.Localization.localize;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gridwright.formats.raster.ImageDecoder;
import org.gridwright.formats.raster.RgbImage;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.Resources;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.io.FileFingerprint;
import org.gridwright.model.io.Source;
import org.gridwright.model.scene.Argb;

/** A shape for a maze to fill, from an image, a text drawing or a word. */
public final class ShapeMask {
  private static final long MAX_FILE_BYTES = 64L << 20;
  private static final String BACKGROUND_SYMBOLS = " \t.-_0";
  private static final int GLYPH_HEIGHT = 7;
  private static final int MIN_ROOMS_PER_EM = 16;

  /** Decoded masks by file name, because each level of a batch reads the file again. */
  private static final Map<String, SoftReference<DecodedFile>> CACHE = new HashMap<>();

  private record DecodedFile(FileFingerprint fingerprint, ShapeMask mask) {}

  /** The shape as walls, with no margin. */
  private final Grid shape;

  private final int maxPixelsPerRoom;

  private ShapeMask(Grid drawing, String name, int maxPixelsPerRoom) {
    this.maxPixelsPerRoom = maxPixelsPerRoom;
    Area bounds = drawing.findCells("#").getBounds();
    if (bounds.isEmpty()) {
      throw new Refusal(
          localize("The mask {0} is blank: draw the shape dark on a light background", name));
    }
    shape = drawing.crop(bounds, ' ');
  }

  /**
   * Reads the dark pixels of an image, the painted part of an SVG document, or the non-background
   * characters of a text file.
   */
  static synchronized ShapeMask read(String file) {
    Source source = loadSource(file);
    FileFingerprint fingerprint = source.getFingerprint();
    SoftReference<DecodedFile> reference = CACHE.get(file);
    DecodedFile decoded = reference == null ? null : reference.get();
    if (decoded == null || !decoded.fingerprint().equals(fingerprint)) {
      decoded = new DecodedFile(fingerprint, decodeSource(source));
      CACHE.put(file, new SoftReference<>(decoded));
    }
    return decoded.mask();
  }

  private static ShapeMask decodeSource(Source source) {
    String file = source.getName();
    if (ImageDecoder.isImage(source)) {
      BufferedImage image = ImageDecoder.decodeImage(source);
      return new ShapeMask(
          ImageDecoder.isBitmap(source)
              ? toWallGrid(RgbImage.of(image))
              : ShapeRasterizer.rasterizePaintedPart(image),
          file,
          1);
    }
    List<String> rows = new ArrayList<>();
    for (String line : source.getLines()) {
      StringBuilder row = new StringBuilder();
      line.codePoints()
          .forEach(character -> row.append(BACKGROUND_SYMBOLS.indexOf(character) < 0 ? '#' : ' '));
      rows.add(row.append(' ').toString());
    }
    rows.add(" ");
    return new ShapeMask(Grid.of(rows, ' '), file, 1);
  }

  private static Source loadSource(String file) {
    try {
      Path path = Path.of(file);
      if (!Files.isRegularFile(path) || Files.size(path) > MAX_FILE_BYTES) {
        throw new Refusal(localize("The mask {0} is not a file of at most 64 MB", file));
      }
      return new Source(file, Optional.of(path), Files.readAllBytes(path));
    } catch (IOException | InvalidPathException e) {
      throw new Refusal(localize("The mask {0} cannot be read: {1}", file, e.getMessage()), e);
    }
  }

  /**
   * Renders {@code text} in the font family {@code fontName}. Without a name, the built-in
   * upper-case font is preferred, because installed fonts differ between machines.
   */
  static ShapeMask fromText(String text, String fontName) {
    Map<Integer, String> glyphs = new HashMap<>(Map.of((int) ' ', ".. ".repeat(GLYPH_HEIGHT)));
    Resources.readText(ShapeMask.class, "font.txt")
        .lines()
        .forEach(line -> glyphs.put(line.codePointAt(0), line.substring(2)));
    String word = text.strip().replaceAll("\\p{javaWhitespace}", " ");
    int[] characters = word.toUpperCase(Locale.ROOT).codePoints().toArray();
    String name = "'" + text + "'";
    if (!fontName.isBlank() || !IntStream.of(characters).allMatch(glyphs::containsKey)) {
      return new ShapeMask(
          ShapeRasterizer.rasterizeText(word, fontName),
          name,
          ShapeRasterizer.FONT_SIZE / MIN_ROOMS_PER_EM);
    }
    String[] rows = new String[GLYPH_HEIGHT];
    Arrays.fill(rows, "");
    for (int character : characters) {
      String[] glyph = glyphs.getOrDefault(character, "").split(" ");
      for (int y = 0; y < GLYPH_HEIGHT; y++) {
        rows[y] += glyph[y] + " ";
      }
    }
    return new ShapeMask(Grid.of(rows), name, 1);
  }

  /** Returns the number of columns of rooms below which the shape's strokes break up. */
  public int getMinColumnCount() {
    return Math.ceilDiv(getWidth(), maxPixelsPerRoom);
  }

  public int getMinRowCount() {
    return Math.ceilDiv(getHeight(), maxPixelsPerRoom);
  }

  private int getWidth() {
    return shape.getWidth();
  }

  private int getHeight() {
    return shape.getHeight();
  }

  /**
   * Returns a test for whether the shape, centered and scaled uniformly to fit {@code maze}, covers
   * a room's cell.
   */
  IntPredicate createCoverageTest(Maze maze) {
    int columnCount = maze.getWidth() / 2;
    int rowCount = maze.getHeight() / 2;
    double pixelsPerRoom =
        Math.max((double) getWidth() / columnCount, (double) getHeight() / rowCount);
    // A margin of whole rooms keeps the pixels of a small shape aligned with the rooms.
    int left = (int) (columnCount - getWidth() / pixelsPerRoom) / 2;
    int top = (int) (rowCount - getHeight() / pixelsPerRoom) / 2;
    return cell ->
        shape.get(
                (int) Math.floor((maze.getX(cell) / 2.0 - left) * pixelsPerRoom),
                (int) Math.floor((maze.getY(cell) / 2.0 - top) * pixelsPerRoom))
            == Maze.WALL;
  }

  /**
   * Returns whether the shape, centered and scaled uniformly to fit a rectangle of {@code width} by
   * {@code height}, covers the point at an offset from the rectangle's center.
   */
  public boolean coversPoint(double offsetX, double offsetY, double width, double height) {
    double scale = Math.max(getWidth() / width, getHeight() / height);
    return shape.get(
            Cell.fromPoint(getWidth() / 2.0 + offsetX * scale, getHeight() / 2.0 + offsetY * scale))
        == Maze.WALL;
  }

  /**
   * Returns a wall for each dark pixel, downsampled if {@code image} exceeds the maximum board
   * size.
   */
  private static Grid toWallGrid(RgbImage image) {
    int step = (Math.max(image.width(), image.height()) - 1) / SizeLimits.MAX_SIDE_LENGTH + 1;
    Maze walls = Maze.createSolid((image.width() - 1) / step + 1, (image.height() - 1) / step + 1);
    for (int cell = 0; cell < walls.getCellCount(); cell++) {
      if (Argb.computeLuma(image.getPixel(walls.getX(cell) * step, walls.getY(cell) * step))
          > Byte.MAX_VALUE) {
        walls.getSymbols()[cell] = Maze.FLOOR;
      }
    }
    return walls.toGrid();
  }
}
