package org.gridwright.sokoban.solver.board;

import java.util.Arrays;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;

/**
 * A search direction: forward (pushing from the start to the goals) or backward (pulling from the
 * goals to the start). Searches and deadlock rules use these tables, so one implementation serves
 * both directions. Immutable after construction.
 */
public final class SearchDirection {
  public final TiledBoard board;
  public final boolean backward;
  public final long[] initialBoxes;
  public final long[] targets;

  /** The cells from which a single box on an otherwise empty board can reach a target. */
  public final long[] liveCells;

  /**
   * For each box step, the cell that the player must occupy; the wall cell if the step is illegal
   * or leads to a dead cell.
   */
  public final int[] playerCells;

  /**
   * For each box step, the other cell that must be empty; the wall cell if the step is illegal or
   * leads to a dead cell.
   */
  public final int[] clearanceCells;

  public final MovableBoxFinder movableBoxFinder;

  private final ArticulationPoints emptyArticulationPoints;

  private SearchDirection(
      TiledBoard board, boolean backward, ArticulationPoints emptyArticulationPoints) {
    this.board = board;
    this.backward = backward;
    this.emptyArticulationPoints = emptyArticulationPoints;
    initialBoxes = backward ? board.goals : board.boxes;
    targets = backward ? board.boxes : board.goals;
    liveCells = new BoxDistanceCalculator(this).findSources(targets);
    playerCells = new int[board.cellCount * 4];
    clearanceCells = new int[board.cellCount * 4];
    for (int step = 0; step < playerCells.length; step++) {
      int to = board.neighbors[step];
      int playerCell = backward ? to : board.neighbors[step ^ 2];
      int clearanceCell = backward ? getPlayerCellAfter(step) : to;
      boolean usable =
          CellSets.contains(liveCells, to)
              && playerCell != board.wallCell
              && clearanceCell != board.wallCell;
      playerCells[step] = usable ? playerCell : board.wallCell;
      clearanceCells[step] = usable ? clearanceCell : board.wallCell;
    }
    movableBoxFinder = new MovableBoxFinder(board, backward, playerCells);
  }

  public static SearchDirection createForward(TiledBoard board) {
    return new SearchDirection(board, false, new ArticulationPoints(board));
  }

  public SearchDirection createOpposite() {
    return new SearchDirection(board, !backward, emptyArticulationPoints);
  }

  public ArticulationPoints createArticulationPoints() {
    return new ArticulationPoints(emptyArticulationPoints);
  }

  /**
   * Returns the player's side of a box that moves in {@code direction}. The mapping is its own
   * inverse.
   */
  public int getPlayerSide(int direction) {
    return backward ? direction : direction ^ 2;
  }

  /** Returns the player's cell after the box step {@code step}. */
  public int getPlayerCellAfter(int step) {
    return backward ? board.neighbors[board.neighbors[step] * 4 + (step & 3)] : step >> 2;
  }

  /** Returns the end state of the macro move that consists of the single step {@code step}. */
  public int getEndState(int step) {
    return board.neighbors[step] * 4 + getPlayerSide(step & 3);
  }

  public boolean isLegalStep(SearchPosition position, int step) {
    return CellSets.contains(position.reachable, playerCells[step])
        && !CellSets.contains(position.boxes, clearanceCells[step]);
  }

  /** Moves a box and the player by one step. */
  public void applyStep(SearchPosition position, int step) {
    position.moveBox(step >> 2, board.neighbors[step]);
    position.placePlayer(getPlayerCellAfter(step));
  }

  public boolean isSolved(SearchPosition position) {
    return Arrays.equals(position.boxes, targets)
        && (!backward || CellSets.contains(position.reachable, board.player));
  }

  /** Returns one cell of each region in which the player can be in the initial position. */
  public int[] findInitialPlayerCells() {
    if (!backward) {
      return new int[] {board.player};
    }
    IntList seeds = new IntList();
    new TileFloodFill(board).addRemainingRegions(initialBoxes, board.createCellSet(), seeds);
    return seeds.toArray();
  }
}
