package org.gridwright.sokoban.solver.deadlock;

import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * Proves a subset of boxes deadlocked by a bounded {@link SubproblemSearch} with all other boxes
 * removed, and adds it to the {@link DeadlockPatternTable}. A subset is searched only when it
 * recurs, with a node limit that grows with its occurrence count.
 */
final class DeadlockProver {
  private static final int BASE_NODE_LIMIT = 40;
  private static final int NODES_PER_OCCURRENCE = 10;
  private static final int MAX_NODES = 20_000;
  private static final int MAX_BOXES = 16;
  private static final int MAX_CACHE_SIZE = 1 << 18;

  /** The node field that counts the occurrences of a subset. */
  private static final int OCCURRENCE_COUNT = 0;

  private static final int CLEARED = -1;

  private final TiledBoard board;
  private final DeadlockPatternTable patternTable;
  private final WorkBudget budget;
  private final SubproblemSearch subproblemSearch;
  private final NodeTable cache;
  private final SearchPosition subset;

  DeadlockProver(
      SearchDirection searchDirection,
      SubproblemSearch.BoxReducer reducer,
      DeadlockPatternTable patternTable,
      WorkBudget budget) {
    this.patternTable = patternTable;
    this.budget = budget;
    board = searchDirection.board;
    subproblemSearch = new SubproblemSearch(searchDirection, reducer, patternTable, budget);
    cache = new NodeTable(board, 1, budget);
    subset = new SearchPosition(board);
  }

  /**
   * Returns whether this call proves {@code boxes} deadlocked.
   *
   * @param vacantCell a target that must become accessible to the player, or the wall cell
   * @param occurrenceWeight the number of occurrences that this call represents
   */
  boolean proveDeadlock(long[] boxes, int player, int vacantCell, int occurrenceWeight) {
    if (CellSets.countCells(boxes) > MAX_BOXES) {
      return false;
    }
    budget.recordWork(15 + 8L * board.wordCount);
    subset.setBoxes(boxes);
    subset.placePlayer(player);
    int node = findOrAddEntry(vacantCell * board.cellCount + subset.getPlayerRegion());
    if (cache.get(node, OCCURRENCE_COUNT) == CLEARED) {
      return false;
    }
    int previousCount = cache.get(node, OCCURRENCE_COUNT);
    int occurrenceCount = previousCount + occurrenceWeight;
    cache.set(node, OCCURRENCE_COUNT, occurrenceCount);
    // Search when the count reaches or passes 4, 16, 64 and so on.
    boolean due =
        Integer.numberOfLeadingZeros(occurrenceCount) / 2
            != Integer.numberOfLeadingZeros(previousCount | 1) / 2;
    long nodeLimit = BASE_NODE_LIMIT + (long) occurrenceCount * NODES_PER_OCCURRENCE;
    if (!due || nodeLimit > MAX_NODES) {
      return false;
    }
    SubproblemSearch.Result result =
        subproblemSearch.searchSubproblem(boxes, player, vacantCell, (int) nodeLimit);
    if (result == SubproblemSearch.Result.CLEARED) {
      cache.set(node, OCCURRENCE_COUNT, CLEARED);
    } else if (result == SubproblemSearch.Result.DEADLOCKED) {
      cache.set(node, OCCURRENCE_COUNT, 0);
      addMinimalPattern(vacantCell, (int) nodeLimit);
    }
    return result == SubproblemSearch.Result.DEADLOCKED;
  }

  private int findOrAddEntry(int tag) {
    if (cache.size() == MAX_CACHE_SIZE) {
      cache.clear();
    }
    int node = cache.findNode(subset, tag);
    if (node == NodeTable.ABSENT) {
      node = cache.addNode(subset, tag);
      cache.set(node, OCCURRENCE_COUNT, 0);
    }
    return node;
  }

  /**
   * Adds a pattern with only the boxes that the deadlock needs, so that it matches as many
   * positions as possible.
   */
  private void addMinimalPattern(int vacantCell, int nodeLimit) {
    for (int box : CellSets.toCellArray(subset.boxes)) {
      subset.toggleBox(box);
      if (subproblemSearch.searchSubproblem(subset.boxes, subset.player, vacantCell, nodeLimit)
          != SubproblemSearch.Result.DEADLOCKED) {
        subset.toggleBox(box);
      }
    }
    subset.placePlayer(subset.player);
    patternTable.addPattern(
        new DeadlockPatternTable.Pattern(
            subset.boxes.clone(), subset.reachable.clone(), vacantCell));
  }
}
