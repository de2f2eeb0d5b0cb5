package org.gridwright.sokoban.rules;

import java.util.Arrays;
import org.gridwright.model.Grid;

/**
 * Distinguishes floor from the exterior, for which XSB uses the same symbol. In a finished level,
 * the floor is the enclosed region around the pieces. While the wall is open, it is the cells
 * between walls.
 */
public final class InteriorMask {
  /** The symbol of exterior cells in the result of {@link #markExterior}. */
  public static final char OUTSIDE = '_';

  private static final byte UNVISITED = 0;
  private static final byte SOLID = 1;
  private static final byte FLOOR = 2;
  private static final byte EXTERIOR = 3;

  private final int width;
  private final int height;
  private final int stride;
  private final byte[] symbols;

  /** The kind of each cell, padded with a solid border. */
  private final byte[] kinds;

  private int[] stack = new int[64];

  private InteriorMask(Grid grid) {
    width = grid.getWidth();
    height = grid.getHeight();
    stride = width + 2;
    symbols = new byte[stride * (height + 2)];
    kinds = new byte[symbols.length];
    for (int y = 0; y < height; y++) {
      grid.copyRow(0, y, width, symbols, toIndex(0, y));
    }
    for (int i = 0; i < symbols.length; i++) {
      kinds[i] = Symbols.isWall((char) symbols[i]) ? SOLID : UNVISITED;
    }
  }

  public static InteriorMask of(Grid grid) {
    InteriorMask mask = new InteriorMask(grid);
    grid.findBorderCells(Symbols.NON_WALL)
        .forEach((x, y) -> mask.fillRegion(mask.toIndex(x, y), EXTERIOR));
    mask.classifyRegions();
    return mask;
  }

  private int toIndex(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  /** Scanline flood fill, which is several times faster than filling cell by cell. */
  private void fillRegion(int start, byte kind) {
    int stackSize = 0;
    stack[stackSize++] = start;
    while (stackSize > 0) {
      int index = stack[--stackSize];
      if (kinds[index] != UNVISITED) {
        continue;
      }
      while (kinds[index - 1] == UNVISITED) {
        index--;
      }
      if (stackSize + stride > stack.length) {
        stack = Arrays.copyOf(stack, 2 * (stackSize + stride));
      }
      boolean openAbove = false;
      boolean openBelow = false;
      for (; kinds[index] == UNVISITED; index++) {
        kinds[index] = kind;
        if (!openAbove && kinds[index - stride] == UNVISITED) {
          stack[stackSize++] = index - stride;
        }
        if (!openBelow && kinds[index + stride] == UNVISITED) {
          stack[stackSize++] = index + stride;
        }
        openAbove = kinds[index - stride] == UNVISITED;
        openBelow = kinds[index + stride] == UNVISITED;
      }
    }
  }

  private void classifyRegions() {
    boolean hasExteriorPiece = false;
    boolean hasPlayer = false;
    boolean hasEnclosedRegion = false;
    for (int i = 0; i < symbols.length; i++) {
      hasEnclosedRegion |= kinds[i] == UNVISITED;
      if (kinds[i] != SOLID && symbols[i] != Symbols.FLOOR && symbols[i] != Symbols.BOX_ON_GOAL) {
        hasExteriorPiece |= kinds[i] == EXTERIOR;
        hasPlayer |= Symbols.isPlayer((char) symbols[i]);
        if (kinds[i] == UNVISITED) {
          fillRegion(i, FLOOR);
        }
      }
    }
    // Enclosed regions without pieces are exterior in a finished level, and floor in a draft.
    byte emptyRegionKind = hasPlayer && !hasExteriorPiece ? EXTERIOR : FLOOR;
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i] == UNVISITED) {
        kinds[i] = emptyRegionKind;
      }
    }
    if (hasExteriorPiece || !hasEnclosedRegion) {
      markFloorBetweenWalls();
    }
  }

  private void markFloorBetweenWalls() {
    for (int y = 0; y < height; y++) {
      markFloorInLine(toIndex(0, y), 1, width);
    }
    for (int x = 0; x < width; x++) {
      markFloorInLine(toIndex(x, 0), stride, height);
    }
  }

  /** Marks as floor the cells of a row or column that lie between its outermost walls or pieces. */
  private void markFloorInLine(int start, int step, int length) {
    int first = start;
    int last = start + (length - 1) * step;
    while (first <= last && symbols[first] == Symbols.FLOOR) {
      first += step;
    }
    while (first <= last && symbols[last] == Symbols.FLOOR) {
      last -= step;
    }
    for (int i = first; i <= last; i += step) {
      if (kinds[i] == EXTERIOR) {
        kinds[i] = FLOOR;
      }
    }
  }

  public boolean isFloor(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && kinds[toIndex(x, y)] == FLOOR;
  }

  /**
   * Returns {@code grid}, which must have the same walls, with {@link #OUTSIDE} on its empty
   * exterior cells.
   */
  public Grid markExterior(Grid grid) {
    byte[] marked = grid.toBytes();
    for (int y = 0; y < height; y++) {
      int rowStart = toIndex(0, y);
      for (int x = 0; x < width; x++) {
        if (kinds[rowStart + x] == EXTERIOR && marked[y * width + x] == Symbols.FLOOR) {
          marked[y * width + x] = OUTSIDE;
        }
      }
    }
    return Grid.of(width, height, marked);
  }
}
