package org.gridwright.sokoban.solver.deadlock;

import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TileFloodFill;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;

/**
 * Restricts the candidate pushes to the boundary of a PI-corral. A corral is a floor region that
 * boxes separate from the player. If it is unsolved, its boundary boxes can only be pushed inward,
 * and the player can make all those pushes now, then one of them can be made first without
 * increasing the push count of any solution.
 */
public final class PiCorralPruning {
  /**
   * Bounds the corral analysis, because on a dense board every corral can grow to cover the whole
   * board.
   */
  private static final int MAX_CHECKED_BOXES = 2000;

  /** The boxes whose moves must be searched, as of the last {@link #restrictMoves} call. */
  public final long[] movableBoxes;

  private final SearchDirection searchDirection;
  private final TiledBoard board;
  private final long[] unvisited;

  /**
   * The boxes that can be pushed outward, and the seed cell of each corral whose analysis has
   * reached such a box.
   */
  private final long[] openCells;

  private final long[] corral;
  private final long[] boundary;
  private final long[] adjacentCells;
  private final long[] singleTarget;
  private final IntList boundaryQueue = new IntList();
  private final TileFloodFill floodFill;
  private boolean opensOutward;

  public PiCorralPruning(SearchDirection searchDirection) {
    this.searchDirection = searchDirection;
    board = searchDirection.board;
    movableBoxes = board.createCellSet();
    unvisited = board.createCellSet();
    corral = board.createCellSet();
    openCells = board.createCellSet();
    boundary = board.createCellSet();
    adjacentCells = board.createCellSet();
    floodFill = new TileFloodFill(board);
    singleTarget = board.createCellSet();
  }

  /** Sets {@link #movableBoxes}; returns false if they are a corral boundary with no legal push. */
  public boolean restrictMoves(SearchPosition position) {
    return restrictMoves(position, searchDirection.targets);
  }

  /**
   * Sets {@link #movableBoxes} for a subset of the boxes. Of the empty targets, only {@code
   * vacantCell} must be filled, or none if it is the wall cell.
   */
  void restrictSubproblemMoves(SearchPosition position, int vacantCell) {
    CellSets.add(singleTarget, vacantCell);
    restrictMoves(position, singleTarget);
    CellSets.remove(singleTarget, vacantCell);
  }

  /**
   * Returns the {@link #movableBoxes} in {@code tile} that are adjacent to the player's region and
   * not blocked by other boxes. They include every box with a legal step.
   */
  public long findCandidateBoxes(SearchPosition position, int tile) {
    return movableBoxes[tile] == 0
        ? 0
        : movableBoxes[tile]
            & floodFill.findAdjacentCells(position.reachable, tile)
            & searchDirection.movableBoxFinder.findUnblockedCells(position.boxes, tile);
  }

  private boolean restrictMoves(SearchPosition position, long[] requiredTargets) {
    CellSets.copy(position.boxes, movableBoxes);
    if (searchDirection.backward) {
      return true;
    }
    for (int tile = 0; tile < unvisited.length; tile++) {
      unvisited[tile] = board.floor[tile] & ~position.boxes[tile] & ~position.reachable[tile];
    }
    if (CellSets.findFirst(unvisited) < 0) {
      return true;
    }
    for (int tile = 0; tile < openCells.length; tile++) {
      openCells[tile] =
          position.boxes[tile]
              & searchDirection.movableBoxFinder.findCellsWithStepIn(position.reachable, tile);
    }
    int minPushCount = Integer.MAX_VALUE;
    int checkedCount = 0;
    for (int seed = CellSets.findFirst(unvisited);
        seed >= 0 && checkedCount < MAX_CHECKED_BOXES;
        seed = CellSets.findNext(unvisited, seed + 1)) {
      int pushCount = countInwardPushes(position, seed, requiredTargets);
      checkedCount += boundaryQueue.size();
      if (pushCount < minPushCount) {
        minPushCount = pushCount;
        CellSets.copy(boundary, movableBoxes);
      }
    }
    return minPushCount > 0;
  }

  /**
   * Grows the corral at {@code seed} until nothing outside it can block its boundary boxes. Returns
   * the number of pushes that open it, or {@link Integer#MAX_VALUE} if it can be opened outward or
   * need not be opened.
   */
  private int countInwardPushes(SearchPosition position, int seed, long[] requiredTargets) {
    floodFill.fillRegion(position.boxes, seed, corral);
    for (int wordIndex = 0; wordIndex < corral.length; wordIndex++) {
      unvisited[wordIndex] &= ~corral[wordIndex];
      boundary[wordIndex] = 0;
    }
    boundaryQueue.clear();
    opensOutward = false;
    includeAdjacentBoxes(position);
    int pushCount = 0;
    for (int index = 0; index < boundaryQueue.size() && !opensOutward; index++) {
      pushCount += checkBoundaryBox(position, boundaryQueue.get(index));
    }
    if (opensOutward) {
      CellSets.add(openCells, seed);
      return Integer.MAX_VALUE;
    }
    boolean unfinished =
        !CellSets.isSubset(boundary, searchDirection.targets)
            || CellSets.countIntersection(corral, requiredTargets) > 0;
    return unfinished ? pushCount : Integer.MAX_VALUE;
  }

  /**
   * Adds to the corral whatever blocks a push of the boundary box {@code box}. Returns the box's
   * inward push count.
   */
  private int checkBoundaryBox(SearchPosition position, int box) {
    int pushCount = 0;
    for (int step = box * 4; step < box * 4 + 4 && !opensOutward; step++) {
      int playerCell = searchDirection.playerCells[step];
      int to = searchDirection.clearanceCells[step];
      if (CellSets.contains(position.reachable, playerCell)) {
        pushCount += CellSets.contains(position.boxes, to) ? 0 : 1;
        includeCell(position, to);
      } else if (playerCell != board.wallCell && !CellSets.contains(boundary, to)) {
        includeCell(position, playerCell);
      }
    }
    return pushCount;
  }

  private void includeCell(SearchPosition position, int cell) {
    if (CellSets.contains(openCells, cell)) {
      opensOutward = true;
    } else if (CellSets.contains(position.boxes, cell)) {
      if (!CellSets.contains(boundary, cell)) {
        CellSets.add(boundary, cell);
        boundaryQueue.add(cell);
      }
    } else if (!CellSets.contains(corral, cell)) {
      floodFill.addRegion(position.boxes, cell, corral);
      includeAdjacentBoxes(position);
    }
  }

  private void includeAdjacentBoxes(SearchPosition position) {
    floodFill.findAdjacentCells(corral, adjacentCells);
    for (int wordIndex = 0; wordIndex < adjacentCells.length; wordIndex++) {
      long newBits = adjacentCells[wordIndex] & position.boxes[wordIndex] & ~boundary[wordIndex];
      boundary[wordIndex] |= newBits;
      opensOutward |= ((newBits | corral[wordIndex]) & openCells[wordIndex]) != 0;
      for (; newBits != 0 && !opensOutward; newBits &= newBits - 1) {
        boundaryQueue.add(CellSets.getLowestCell(wordIndex, newBits));
      }
    }
  }
}
