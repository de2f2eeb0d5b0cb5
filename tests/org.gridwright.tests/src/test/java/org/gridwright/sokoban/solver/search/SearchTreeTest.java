package org.gridwright.sokoban.solver.search;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.gridwright.sokoban.solver.TestBoard;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockPatternTable;
import org.junit.jupiter.api.Test;

class SearchTreeTest {
  private static final int RIGHT = 1;

  @Test
  void laterPatternPrunesDescendantsThatMoveOtherBoxes() {
    SearchDirection forward =
        TestBoard.of("#########|#@$    .#|# $    .#|#       #|#########").createForward();
    TiledBoard board = forward.board;
    SharedSearchState sharedState = new SharedSearchState(forward, 0);
    SearchContext context = new SearchContext(sharedState, false, WorkBudget.createUnlimited());
    SearchTree tree =
        new SearchTree(
            context,
            SearchTree.Origin.createInitial(context.waypointPool),
            SearchTree.FIRST_CUSTOM_FIELD);
    SearchPosition position = new SearchPosition(board);
    tree.loadPosition(0, position);
    int[] boxes = CellSets.toCellArray(board.boxes);
    int child = tree.addStep(0, boxes[0] * 4 + RIGHT, position);
    assertFalse(tree.matchesNewPattern(child, position.boxes));

    long[] patternBoxes = board.createCellSet();
    CellSets.add(patternBoxes, tree.getMovedBox(child));
    sharedState
        .getDirectionState(false)
        .patterns()
        .add(new DeadlockPatternTable.Pattern(patternBoxes, board.floor, board.wallCell));
    context.deadlockDetector.patternTable.importSharedPatterns();
    int grandchild = tree.addStep(child, boxes[1] * 4 + RIGHT, position);

    assertTrue(tree.matchesNewPattern(grandchild, position.boxes));
    assertFalse(tree.matchesNewPattern(0, board.boxes));
  }
}
