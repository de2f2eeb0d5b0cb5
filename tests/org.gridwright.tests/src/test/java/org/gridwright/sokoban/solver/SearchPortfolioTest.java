package org.gridwright.sokoban.solver;

import static org.gridwright.sokoban.solver.TestBoard.UNLIMITED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.search.IncrementalSearch.Status;
import org.gridwright.sokoban.solver.search.SearchPortfolio;
import org.gridwright.sokoban.solver.search.SearchStrategies;
import org.gridwright.sokoban.solver.search.SearchStrategy;
import org.junit.jupiter.api.Test;

class SearchPortfolioTest {
  private static final SearchDirection SMALL_LEVEL =
      TestBoard.of("#####|#@$.#|#####").createForward();

  /** Creates a portfolio whose search reserves 1 MB per slice, and is exhausted in round 3. */
  private static SearchPortfolio createMemoryFillingPortfolio(AtomicInteger roundCount) {
    SearchStrategy strategy =
        new SearchStrategy(
            false,
            1,
            0,
            context -> {
              int round = roundCount.incrementAndGet();
              return _ -> {
                context.budget.recordWork(1_000_000);
                context.budget.reserveBytes(1_000_000);
                return round == 3 ? Status.EXHAUSTED : Status.RUNNING;
              };
            });
    return new SearchPortfolio(SMALL_LEVEL, List.of(strategy));
  }

  @Test
  void fullMemoryStartsANewRound() {
    AtomicInteger roundCount = new AtomicInteger();
    WorkBudget budget = UNLIMITED.withBytes(20_000_000).createWorkBudget();
    assertEquals(
        Optional.empty(), createMemoryFillingPortfolio(roundCount).findSolution(1, budget));
    assertEquals(3, roundCount.get());
  }

  @Test
  void memoryTooSmallForAnySearchEndsAfterOneRound() {
    AtomicInteger roundCount = new AtomicInteger();
    WorkBudget budget = UNLIMITED.withBytes(500_000).createWorkBudget();
    assertThrows(
        WorkBudget.LimitReachedException.class,
        () -> createMemoryFillingPortfolio(roundCount).findSolution(1, budget));
    assertEquals(1, roundCount.get());
  }

  @Test
  void levelWithHundredsOfBoxesIsSolvedByTheFullPortfolio() {
    List<String> rows = new ArrayList<>(List.of("#".repeat(63), "#@" + " ".repeat(60) + "#"));
    for (int row = 0; row < 26; row++) {
      rows.addAll(List.of("#" + " $.".repeat(20) + " #", "#" + " ".repeat(61) + "#"));
    }
    rows.add("#".repeat(63));
    TestBoard testBoard = TestBoard.of(rows);
    SearchDirection forward = testBoard.createForward();
    List<SearchStrategy> strategies = SearchStrategies.createStrategies(forward, 1);
    assertEquals(SearchStrategies.createStrategies(SMALL_LEVEL, 1).size(), strategies.size());
    assertEquals(520, testBoard.createPuzzle().solve(Aim.ANY, UNLIMITED).getPushCount());
  }
}
