package org.gridwright.sokoban.solver;

import static org.gridwright.sokoban.solver.TestBoard.UNLIMITED;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.sokoban.solver.board.PlayerPathFinder;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.IntList;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.FrozenBoxDeadlockRule;
import org.junit.jupiter.api.Test;

class DeadlockRulesTest {
  /** Enough calls for the rules that sample, or that search only when a subset recurs. */
  private static final int CALL_COUNT = 70;

  private static SearchPosition createInitialPosition(SearchDirection forward) {
    SearchPosition position = new SearchPosition(forward.board);
    position.setBoxes(forward.initialBoxes);
    position.placePlayer(forward.board.player);
    return position;
  }

  private static DeadlockDetector createDetector(SearchDirection searchDirection) {
    return new DeadlockDetector(searchDirection, new ArrayList<>(), UNLIMITED.createWorkBudget());
  }

  private static boolean isEverDeadlocked(
      DeadlockDetector detector, SearchPosition position, int movedCell) {
    return IntStream.range(0, CALL_COUNT)
        .anyMatch(_ -> detector.isDeadlockedByFastRules(position, movedCell));
  }

  private static boolean hasUnmatchedTarget(String rows) {
    SearchDirection forward = TestBoard.of(rows).createForward();
    return new FrozenBoxDeadlockRule(forward, UNLIMITED.createWorkBudget())
        .isDeadlocked(createInitialPosition(forward), CellSets.findFirst(forward.initialBoxes));
  }

  @Test
  void moreBoxesThanGoalsAlongAWallIsADeadlock() {
    assertTrue(hasUnmatchedTarget("########|# $ $ .#|#      #|#@ .   #|#      #|########"));
    assertFalse(hasUnmatchedTarget("########|# $ $..#|#      #|#@     #|#      #|########"));
  }

  @Test
  void deadlockedCorralIsFoundFarFromTheMovedBox() {
    SearchDirection forward =
        TestBoard.of(
                "###########|#  $    . #|#$$   ..  #|#         #|#.    @$  #|#         #|###########")
            .createForward();
    int[] boxes = CellSets.toCellArray(forward.initialBoxes);
    int farBox = boxes[boxes.length - 1];
    DeadlockDetector detector = createDetector(forward);
    SearchPosition position = createInitialPosition(forward);
    assertFalse(detector.isDeadlockedByFastRules(position, farBox));
    assertTrue(isEverDeadlocked(detector, position, farBox));
  }

  /** The exact search that finds the solution uses none of the rules that prove patterns. */
  @Property(tries = 1000, seed = "1", edgeCases = EdgeCasesMode.NONE)
  void repeatedChecksNeverRejectAPositionOfASolution(@ForAll long seed, @ForAll boolean backward) {
    TestBoard testBoard = TestBoard.createRandom(seed);
    Answer answer = testBoard.createPuzzle().solve(Aim.FEWEST_MOVES, UNLIMITED);
    Assume.that(answer.verdict() == Answer.Verdict.SOLVED);
    SearchDirection forward = testBoard.createForward();
    DeadlockDetector detector = createDetector(backward ? forward.createOpposite() : forward);
    SearchPosition position = createInitialPosition(forward);
    IntList pushes = new PlayerPathFinder(forward.board).parseLurd(answer.solution());
    for (int push : pushes.toArray()) {
      forward.applyStep(position, push);
      assertFalse(
          isEverDeadlocked(detector, position, forward.board.neighbors[push]), testBoard::toString);
    }
  }
}
