package org.gridwright.sokoban.solver.board;

import java.util.Arrays;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;

/** A bit-parallel flood fill that finds the reachable cells one tile at a time. Not thread-safe. */
public final class TileFloodFill {
  private static final long LEFT_COLUMN = 0x0101010101010101L;
  private static final long RIGHT_COLUMN = LEFT_COLUMN << 7;

  private final long[] floor;
  private final int tileColumnCount;
  private final long[] leftEdgeMasks;
  private final long[] rightEdgeMasks;
  private final long[] neighborCells;
  private final int[] pendingTiles;

  public TileFloodFill(TiledBoard board) {
    floor = board.floor;
    tileColumnCount = board.tileColumnCount;
    leftEdgeMasks = board.createCellSet();
    rightEdgeMasks = board.createCellSet();
    neighborCells = board.createCellSet();
    pendingTiles = new int[board.wordCount * 32];
    for (int tile = 0; tile < board.wordCount; tile++) {
      leftEdgeMasks[tile] = tile % tileColumnCount > 0 ? LEFT_COLUMN : 0;
      rightEdgeMasks[tile] = tile % tileColumnCount < tileColumnCount - 1 ? RIGHT_COLUMN : 0;
    }
  }

  /** Sets {@code reachable} to the region that contains {@code startCell}. */
  public void fillRegion(long[] boxes, int startCell, long[] reachable) {
    Arrays.fill(reachable, 0);
    addRegion(boxes, startCell, reachable);
  }

  /** Adds the region that contains {@code startCell} to {@code reachable}. */
  public void addRegion(long[] boxes, int startCell, long[] reachable) {
    CellSets.add(reachable, startCell);
    pendingTiles[0] = startCell >> 6;
    int pendingCount = 1;
    while (pendingCount > 0) {
      int tile = pendingTiles[--pendingCount];
      long bits = fillTile(reachable[tile], floor[tile] & ~boxes[tile]);
      reachable[tile] = bits;
      pendingCount =
          propagateToTile(
              tile - 1, (bits & leftEdgeMasks[tile]) << 7, boxes, reachable, pendingCount);
      pendingCount =
          propagateToTile(
              tile + 1, (bits & rightEdgeMasks[tile]) >>> 7, boxes, reachable, pendingCount);
      pendingCount =
          propagateToTile(tile - tileColumnCount, bits << 56, boxes, reachable, pendingCount);
      pendingCount =
          propagateToTile(tile + tileColumnCount, bits >>> 56, boxes, reachable, pendingCount);
    }
  }

  private int propagateToTile(
      int tile, long incomingBits, long[] boxes, long[] reachable, int pendingCount) {
    if (tile < 0 || tile >= reachable.length) {
      return pendingCount;
    }
    long newBits = incomingBits & floor[tile] & ~boxes[tile] & ~reachable[tile];
    reachable[tile] |= newBits;
    pendingTiles[pendingCount] = tile;
    return newBits == 0 ? pendingCount : pendingCount + 1;
  }

  private static long fillTile(long seed, long freeBits) {
    long fromLeft = freeBits & ~LEFT_COLUMN;
    long fromRight = freeBits & ~RIGHT_COLUMN;
    long bits = seed;
    long previousBits;
    do {
      previousBits = bits;
      bits |= bits << 1 & fromLeft | bits >>> 1 & fromRight | (bits << 8 | bits >>> 8) & freeBits;
      bits |= bits << 1 & fromLeft | bits >>> 1 & fromRight | (bits << 8 | bits >>> 8) & freeBits;
    } while (bits != previousBits);
    return bits;
  }

  /**
   * Sets {@code adjacentCells} to the neighbors of the cells in {@code set}, which can include
   * cells of {@code set}.
   */
  public void findAdjacentCells(long[] set, long[] adjacentCells) {
    for (int tile = 0; tile < set.length; tile++) {
      adjacentCells[tile] = findAdjacentCells(set, tile);
    }
  }

  /** Returns the cells of {@code tile} that are neighbors of the cells in {@code set}. */
  public long findAdjacentCells(long[] set, int tile) {
    long bits = set[tile];
    return bits << 1 & ~LEFT_COLUMN
        | bits >>> 1 & ~RIGHT_COLUMN
        | bits << 8
        | bits >>> 8
        | getTileBits(set, tile - 1) >>> 7 & leftEdgeMasks[tile]
        | getTileBits(set, tile + 1) << 7 & rightEdgeMasks[tile]
        | getTileBits(set, tile - tileColumnCount) >>> 56
        | getTileBits(set, tile + tileColumnCount) << 56;
  }

  /** Adds to {@code area} its neighbors in {@code allowedCells}; returns whether there were any. */
  public boolean growByOneCell(long[] area, long[] allowedCells) {
    findAdjacentCells(area, neighborCells);
    long anyNewBits = 0;
    for (int tile = 0; tile < area.length; tile++) {
      long newBits = neighborCells[tile] & allowedCells[tile] & ~area[tile];
      area[tile] |= newBits;
      anyNewBits |= newBits;
    }
    return anyNewBits != 0;
  }

  static long getTileBits(long[] set, int tile) {
    return tile < 0 || tile >= set.length ? 0 : set[tile];
  }

  /**
   * Adds every region that is missing from {@code covered}, and sets {@code seeds} to one cell of
   * each.
   */
  void addRemainingRegions(long[] boxes, long[] covered, IntList seeds) {
    seeds.clear();
    for (int tile = 0; tile < covered.length; tile++) {
      long freeBits = floor[tile] & ~boxes[tile];
      while ((freeBits & ~covered[tile]) != 0) {
        int seed = CellSets.getLowestCell(tile, freeBits & ~covered[tile]);
        seeds.add(seed);
        addRegion(boxes, seed, covered);
      }
    }
  }
}
