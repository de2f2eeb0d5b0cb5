package org.gridwright.model;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board whose cells hold game-specific ASCII symbols.
 *
 * <p>Cells are stored in 64×64 chunks that edited copies share, so an undo step on a large board
 * only costs the memory of the modified chunks.
 */
public final class Grid {
  /** The value that {@link #get} returns for coordinates outside the grid. */
  public static final char OFF_BOARD = 0;

  private static final int CHUNK_SHIFT = 6;
  private static final int CHUNK_SIZE = 1 << CHUNK_SHIFT;
  private static final int CHUNK_MASK = CHUNK_SIZE - 1;

  private final int width;
  private final int height;
  private final int stride;
  private final int chunkColumnCount;
  private final byte[][] chunks;
  private int hash;

  private Grid(int width, int height, byte[][] chunks) {
    this.width = width;
    this.height = height;
    this.stride = Math.min(width, CHUNK_SIZE);
    this.chunkColumnCount = countChunks(width);
    this.chunks = chunks;
  }

  private static int countChunks(int cellCount) {
    return (cellCount + CHUNK_MASK) >> CHUNK_SHIFT;
  }

  /** Creates a grid from a copy of {@code symbols}, in row-major order. */
  public static Grid of(int width, int height, byte[] symbols) {
    SizeLimits.checkSize(width, height);
    Grid grid = new Grid(width, height, new byte[countChunks(width) * countChunks(height)][]);
    for (int i = 0; i < grid.chunks.length; i++) {
      grid.chunks[i] = new byte[grid.stride * Math.min(height, CHUNK_SIZE)];
    }
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x += CHUNK_SIZE) {
        System.arraycopy(
            symbols,
            y * width + x,
            grid.chunks[grid.getChunkIndex(x, y)],
            grid.getChunkOffset(x, y),
            Math.min(CHUNK_SIZE, width - x));
      }
    }
    return grid;
  }

  /** Creates a grid from {@code rows}, right-padding short rows with {@code paddingSymbol}. */
  public static Grid of(List<String> rows, char paddingSymbol) {
    int width = 0;
    for (String row : rows) {
      width = Math.max(width, row.length());
    }
    byte[] symbols = createFilledArray(width, rows.size(), paddingSymbol);
    for (int y = 0; y < rows.size(); y++) {
      byte[] row = rows.get(y).getBytes(StandardCharsets.ISO_8859_1);
      System.arraycopy(row, 0, symbols, y * width, row.length);
    }
    return of(width, rows.size(), symbols);
  }

  /** Creates a grid from {@code rows}, right-padding short rows with spaces. */
  public static Grid of(String... rows) {
    return of(List.of(rows), ' ');
  }

  public static Grid createFilled(int width, int height, char symbol) {
    return of(width, height, createFilledArray(width, height, symbol));
  }

  private static byte[] createFilledArray(int width, int height, char symbol) {
    SizeLimits.checkSize(width, height);
    byte[] symbols = new byte[width * height];
    Arrays.fill(symbols, (byte) symbol);
    return symbols;
  }

  private int getChunkIndex(int x, int y) {
    return (y >> CHUNK_SHIFT) * chunkColumnCount + (x >> CHUNK_SHIFT);
  }

  private int getChunkOffset(int x, int y) {
    return (y & CHUNK_MASK) * stride + (x & CHUNK_MASK);
  }

  public int getWidth() {
    return width;
  }

  public int getHeight() {
    return height;
  }

  public Area getBounds() {
    return new Area(0, 0, width, height);
  }

  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** Returns the symbol of a cell, or {@link #OFF_BOARD}. */
  public char get(int x, int y) {
    return contains(x, y) ? (char) chunks[getChunkIndex(x, y)][getChunkOffset(x, y)] : OFF_BOARD;
  }

  public char get(Cell cell) {
    return get(cell.x(), cell.y());
  }

  /**
   * Copies {@code length} symbols of row {@code y}, starting at column {@code x}, into {@code
   * target}.
   */
  public void copyRow(int x, int y, int length, byte[] target, int targetOffset) {
    int copiedCount = 0;
    while (copiedCount < length) {
      int column = x + copiedCount;
      int runLength = Math.min(length - copiedCount, CHUNK_SIZE - (column & CHUNK_MASK));
      System.arraycopy(
          chunks[getChunkIndex(column, y)],
          getChunkOffset(column, y),
          target,
          targetOffset + copiedCount,
          runLength);
      copiedCount += runLength;
    }
  }

  /**
   * Returns a new array of all symbols in row-major order. Faster than {@link #get} for whole-board
   * scans.
   */
  public byte[] toBytes() {
    byte[] symbols = new byte[width * height];
    for (int y = 0; y < height; y++) {
      copyRow(0, y, width, symbols, y * width);
    }
    return symbols;
  }

  /** Returns row {@code y}, including its padding. */
  public String getRow(int y) {
    byte[] symbols = new byte[width];
    copyRow(0, y, width, symbols, 0);
    return new String(symbols, StandardCharsets.ISO_8859_1);
  }

  public List<String> getRows() {
    List<String> rows = new ArrayList<>(height);
    for (int y = 0; y < height; y++) {
      rows.add(getRow(y));
    }
    return rows;
  }

  /** Returns the cells that hold any of {@code symbols}, in row-major order. */
  public CellList findCells(String symbols) {
    boolean[] isRequested = createSymbolTable(symbols);
    CellList matches = new CellList();
    byte[] row = new byte[width];
    for (int y = 0; y < height; y++) {
      copyRow(0, y, width, row, 0);
      for (int x = 0; x < width; x++) {
        if (isRequested[row[x] & 0xff]) {
          matches.add(x, y);
        }
      }
    }
    return matches;
  }

  /** Returns the cells on the grid's edge that hold any of {@code symbols}, in row-major order. */
  public CellList findBorderCells(String symbols) {
    CellList matches = new CellList();
    for (int y = 0; y < height; y++) {
      int step = y == 0 || y == height - 1 ? 1 : Math.max(1, width - 1);
      for (int x = 0; x < width; x += step) {
        if (symbols.indexOf(get(x, y)) >= 0) {
          matches.add(x, y);
        }
      }
    }
    return matches;
  }

  static boolean[] createSymbolTable(String symbols) {
    boolean[] symbolTable = new boolean[256];
    for (int i = 0; i < symbols.length(); i++) {
      symbolTable[symbols.charAt(i)] = true;
    }
    return symbolTable;
  }

  public Grid withSymbol(int x, int y, char symbol) {
    return toBuilder().set(x, y, symbol).build();
  }

  /**
   * Returns the part of the grid in {@code area}. Cells outside the grid get {@code paddingSymbol}.
   */
  public Grid crop(Area area, char paddingSymbol) {
    if (area.equals(getBounds())) {
      return this;
    }
    byte[] symbols = createFilledArray(area.width(), area.height(), paddingSymbol);
    Area overlap = area.intersection(getBounds());
    for (int y = overlap.y(); y < overlap.getBottom() && !overlap.isEmpty(); y++) {
      copyRow(
          overlap.x(),
          y,
          overlap.width(),
          symbols,
          (y - area.y()) * area.width() + overlap.x() - area.x());
    }
    return of(area.width(), area.height(), symbols);
  }

  public Grid transform(Symmetry symmetry) {
    int newWidth = symmetry.swapsAxes() ? height : width;
    byte[] sourceSymbols = toBytes();
    byte[] targetSymbols = new byte[sourceSymbols.length];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        targetSymbols[
                symmetry.transformY(x, y, width, height) * newWidth
                    + symmetry.transformX(x, y, width, height)] =
            sourceSymbols[y * width + x];
      }
    }
    return of(newWidth, targetSymbols.length / newWidth, targetSymbols);
  }

  /**
   * Returns a text that is equal for two grids if and only if one of {@code symmetries} maps one to
   * the other.
   */
  public String toCanonicalText(Collection<Symmetry> symmetries) {
    String minimum = toString();
    for (Symmetry symmetry : symmetries) {
      String candidate = transform(symmetry).toString();
      minimum = candidate.compareTo(minimum) < 0 ? candidate : minimum;
    }
    return minimum;
  }

  public Builder toBuilder() {
    return new Builder();
  }

  /** A mutable copy-on-write view. A chunk is copied when its first cell changes. */
  public final class Builder {
    private byte[][] editedChunks = chunks;

    public char get(int x, int y) {
      return contains(x, y)
          ? (char) editedChunks[getChunkIndex(x, y)][getChunkOffset(x, y)]
          : OFF_BOARD;
    }

    /** Sets a cell's symbol. Coordinates outside the grid are ignored. */
    public Builder set(int x, int y, char symbol) {
      if (contains(x, y) && get(x, y) != symbol) {
        if (editedChunks == chunks) {
          editedChunks = chunks.clone();
        }
        int index = getChunkIndex(x, y);
        if (editedChunks[index] == chunks[index]) {
          editedChunks[index] = chunks[index].clone();
        }
        editedChunks[index][getChunkOffset(x, y)] = (byte) symbol;
      }
      return this;
    }

    /**
     * Returns the edited grid, or the original instance if nothing changed, and resets this
     * builder.
     */
    public Grid build() {
      Grid result = editedChunks == chunks ? Grid.this : new Grid(width, height, editedChunks);
      editedChunks = chunks;
      return result;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid
        && width == grid.width
        && height == grid.height
        && Arrays.deepEquals(chunks, grid.chunks);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      // A checksum is many times faster than Arrays.hashCode, and this runs after every stroke.
      CRC32C checksum = new CRC32C();
      for (byte[] chunk : chunks) {
        checksum.update(chunk);
      }
      hash = 31 * (int) checksum.getValue() + width;
    }
    return hash;
  }

  /** Returns the rows, joined by line feeds. */
  @Override
  public String toString() {
    return String.join("\n", getRows());
  }
}
