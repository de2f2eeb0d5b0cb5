package org.gridwright.sokoban.solver;

import static org.gridwright.sokoban.solver.TestBoard.UNLIMITED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridwright.sokoban.solver.Answer.Verdict;
import org.gridwright.sokoban.solver.board.PlayerPathFinder;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.deadlock.FrozenBoxDeadlockRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
  /** Too large for the initial exact search, but easy for the portfolio. */
  private static final TestBoard MEDIUM_LEVEL =
      TestBoard.of(
          "################|#      #       #|# $ $  #  ...  #|#  $ $    ...  #|# $ $  #  ...  #"
              + "|#  $ $ #  ...  #|# $ $  ####  ###|#  $ $         #|#@     #       #"
              + "|################");

  private static Puzzle createPuzzle(String rows) {
    return TestBoard.of(rows).createPuzzle();
  }

  @Test
  void stepLimitOfOneReturnsUnknown() {
    Answer answer = createPuzzle("######|#@$ .#|######").solve(Aim.ANY, UNLIMITED.withSteps(1));
    assertEquals(Verdict.UNKNOWN, answer.verdict());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#######|#@$ *.#|#######",
        "######|# $  #|#@  .#|######",
        "#######|#     #|# $$ .#|# $$ .#|#@  ..#|#######"
      })
  void staticDeadlockIsUnsolvableAndHasAReason(String rows) {
    Answer answer = createPuzzle(rows).solve(Aim.ANY, UNLIMITED);
    assertEquals(Verdict.UNSOLVABLE, answer.verdict());
    assertEquals(createPuzzle(rows).findDeadlock(), answer.deadlock());
  }

  @Test
  void frozenBlockOfBoxesIsADeadlockOnlyOffGoals() {
    Puzzle offGoals = createPuzzle("#######|#     #|# $$ .#|# $$ .#|#@  ..#|#######");
    assertEquals(List.of(16, 17, 23, 24), offGoals.findDeadlock().orElseThrow().cells());
    Puzzle onGoals = createPuzzle("#######|#**   #|#**   #|# @$ .#|#######");
    assertEquals(Optional.empty(), onGoals.findDeadlock());
    assertEquals("RR", onGoals.solve(Aim.ANY, UNLIMITED).solution());
  }

  @Test
  void solvedRegionBehindFrozenBoxesIsNotADeadlock() {
    SearchDirection searchDirection =
        TestBoard.of("###########|#@$.** *  #|###########").createForward();
    SearchPosition position = new SearchPosition(searchDirection.board);
    position.setBoxes(searchDirection.initialBoxes);
    searchDirection.applyStep(position, 1 * 4 + 1);
    assertFalse(
        new FrozenBoxDeadlockRule(searchDirection, UNLIMITED.createWorkBudget())
            .isDeadlocked(position, 2));
  }

  @ParameterizedTest
  @EnumSource(Aim.class)
  void initiallySolvedLevelRequiresAPush(Aim aim) {
    Answer answer = createPuzzle("#######|#     #|# @*  #|#     #|#######").solve(aim, UNLIMITED);
    assertEquals(List.of(6, 2), List.of(answer.getMoveCount(), answer.getPushCount()));
    assertEquals(
        Verdict.UNSOLVABLE, createPuzzle("####|#@*#|####").solve(aim, UNLIMITED).verdict());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 16})
  void solvesAndStopsWithAnyThreadCount(int threadCount) {
    Limits limits = UNLIMITED.withThreads(threadCount);
    Answer answer = MEDIUM_LEVEL.createPuzzle().solve(Aim.ANY, limits);
    assertEquals(
        answer.getPushCount(),
        new PlayerPathFinder(MEDIUM_LEVEL.createValidator().createBoard())
            .parseLurd(answer.solution())
            .size());
    assertEquals(
        Verdict.UNKNOWN,
        MEDIUM_LEVEL
            .createPuzzle()
            .solve(Aim.ANY, Limits.until(() -> true).withThreads(threadCount))
            .verdict());
  }

  @Test
  void singleThreadedSolveIsDeterministic() {
    assertEquals(
        MEDIUM_LEVEL.createPuzzle().solve(Aim.ANY, UNLIMITED),
        MEDIUM_LEVEL.createPuzzle().solve(Aim.ANY, UNLIMITED));
  }

  @Test
  void memoryLimitNeverReturnsUnsolvable() {
    assertEquals(
        Verdict.UNKNOWN,
        MEDIUM_LEVEL.createPuzzle().solve(Aim.ANY, UNLIMITED.withBytes(0)).verdict());
    for (long maxBytes = 1000; maxBytes < 10_000_000; maxBytes *= 2) {
      Answer answer = MEDIUM_LEVEL.createPuzzle().solve(Aim.ANY, UNLIMITED.withBytes(maxBytes));
      assertTrue(answer.verdict() != Verdict.UNSOLVABLE, maxBytes + " bytes");
    }
  }

  @Test
  void stepLimitDuringOptimalSearchReturnsSolutionNotMarkedOptimal() {
    Answer answer =
        MEDIUM_LEVEL.createPuzzle().solve(Aim.FEWEST_MOVES, UNLIMITED.withSteps(300_000));
    assertEquals(Verdict.SOLVED, answer.verdict());
    assertEquals(Aim.ANY, answer.optimalFor());
  }

  @Test
  void stopSignalEndsSearchOnHugeLevel() {
    List<String> rows = new ArrayList<>(List.of("#".repeat(200), "#@" + " ".repeat(197) + "#"));
    for (int y = 2; y < 198; y++) {
      rows.add("# " + (y % 7 == 0 ? "   " : y % 2 == 0 ? "$ ." : ". $").repeat(65) + "  #");
    }
    rows.addAll(List.of("#" + " ".repeat(198) + "#", "#".repeat(200)));
    AtomicInteger pollCount = new AtomicInteger();
    Answer answer =
        TestBoard.of(rows)
            .createPuzzle()
            .solve(Aim.ANY, Limits.until(() -> pollCount.incrementAndGet() > 200));
    assertEquals(Verdict.UNKNOWN, answer.verdict());
    assertEquals(201, pollCount.get());
  }

  @ParameterizedTest
  @EnumSource(names = {"FEWEST_PUSHES", "FEWEST_MOVES"})
  void shortenRemovesDetour(Aim aim) {
    Answer answer =
        createPuzzle("########|#@$ .  #|#      #|########").shorten("RRRdrruL", aim, UNLIMITED);
    assertEquals("RR", answer.solution());
    assertEquals(aim, answer.optimalFor());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "R", "RRR", "Rx"})
  void shortenRejectsInvalidSolution(String moves) {
    Puzzle puzzle = createPuzzle("######|#@$ .#|######");
    assertThrows(IllegalArgumentException.class, () -> puzzle.shorten(moves, Aim.ANY, UNLIMITED));
  }
}
