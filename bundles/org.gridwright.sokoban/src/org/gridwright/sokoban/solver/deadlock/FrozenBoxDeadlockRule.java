package org.gridwright.sokoban.solver.deadlock;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gridwright.sokoban.solver.board.BoxDistanceCalculator;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;

/**
 * Treats the boxes frozen on targets, if any, as walls, and checks that the other boxes can still
 * be matched to the remaining targets.
 */
public final class FrozenBoxDeadlockRule implements DeadlockRule {
  private static final int MAX_CACHED_WORDS = 1 << 20;

  /** With more targets, matching every position costs more than it saves. */
  private static final int MAX_TARGETS_WITHOUT_FROZEN_BOX = 200;

  private final SearchDirection searchDirection;
  private final WorkBudget budget;
  private final boolean matchesOnlyIfFrozen;
  private final FreezeDetector freezeDetector;
  private final BoxDistanceCalculator distanceCalculator;
  private final BipartiteMatching bipartiteMatching;
  private final SearchPosition frozenPosition;
  private final NodeTable cache;
  private final List<long[][]> sourcesByNode = new ArrayList<>();
  private long cachedWordCount;

  /** The sources of each empty target of {@link #frozenPosition}. */
  private long[][] lastSources = new long[0][];

  public FrozenBoxDeadlockRule(SearchDirection searchDirection, WorkBudget budget) {
    this.searchDirection = searchDirection;
    this.budget = budget;
    matchesOnlyIfFrozen =
        CellSets.countCells(searchDirection.targets) > MAX_TARGETS_WITHOUT_FROZEN_BOX;
    freezeDetector = new FreezeDetector(searchDirection);
    distanceCalculator = new BoxDistanceCalculator(searchDirection);
    bipartiteMatching = new BipartiteMatching(searchDirection.board);
    frozenPosition = new SearchPosition(searchDirection.board);
    cache = new NodeTable(searchDirection.board, 0, budget);
  }

  @Override
  public boolean isDeadlocked(SearchPosition position, int movedCell) {
    budget.recordWork(3L * position.boxes.length);
    if (freezeDetector.isDeadlocked(position.boxes)) {
      return true;
    }

    if (matchesOnlyIfFrozen && CellSets.findFirst(freezeDetector.frozenBoxes) < 0) {
      return false;
    }
    // Consecutive positions usually have the same frozen boxes.
    if (!Arrays.equals(frozenPosition.boxes, freezeDetector.frozenBoxes)
        || !CellSets.contains(frozenPosition.reachable, position.player)) {
      frozenPosition.setBoxes(freezeDetector.frozenBoxes);
      frozenPosition.placePlayer(position.player);
      int node = cache.findNode(frozenPosition, frozenPosition.getPlayerRegion());
      lastSources = node == NodeTable.ABSENT ? computeSources() : sourcesByNode.get(node);
    }
    budget.recordWork(lastSources.length);
    return !bipartiteMatching.canMatchAllTargets(lastSources, position.boxes);
  }

  private long[][] computeSources() {
    if (cachedWordCount > MAX_CACHED_WORDS) {
      cache.clear();
      sourcesByNode.clear();
      cachedWordCount = 0;
    }
    TiledBoard board = searchDirection.board;
    distanceCalculator.setObstacles(CellSets.subtract(board.floor, frozenPosition.reachable));
    long[] emptyTargets = CellSets.subtract(searchDirection.targets, frozenPosition.boxes);
    long[][] sources = distanceCalculator.findSourcesByTarget(emptyTargets, budget);
    int[] targetCells = CellSets.toCellArray(emptyTargets);
    for (int target = 0; target < targetCells.length; target++) {
      // A target that frozen boxes isolate is still satisfied by a box that is already on it.
      CellSets.add(sources[target], targetCells[target]);
    }
    cachedWordCount += (sources.length + 1L) * (board.wordCount + 3);
    cache.addNode(frozenPosition, frozenPosition.getPlayerRegion());
    sourcesByNode.add(sources);
    return sources;
  }
}
