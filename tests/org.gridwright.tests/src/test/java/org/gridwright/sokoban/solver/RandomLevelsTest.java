package org.gridwright.sokoban.solver;

import static org.gridwright.sokoban.solver.TestBoard.UNLIMITED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.statistics.Statistics;
import org.gridwright.sokoban.solver.board.PlayerPathFinder;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.optimize.SolutionOptimizer;
import org.gridwright.sokoban.solver.search.SearchPortfolio;
import org.gridwright.sokoban.solver.search.SearchStrategies;
import org.gridwright.sokoban.solver.search.SearchStrategy;

/**
 * Tests the solver and each of its searches against a brute-force search, on small random levels.
 */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class RandomLevelsTest {
  @Property(tries = 3000, seed = "1")
  void verdictAndOptimumMatchBruteForce(@ForAll long seed) {
    TestBoard testBoard = TestBoard.createRandom(seed);
    BruteForceSolver oracle = new BruteForceSolver(testBoard);
    for (Aim aim : List.of(Aim.FEWEST_PUSHES, Aim.FEWEST_MOVES)) {
      int expectedLength = oracle.computeOptimum(aim);
      Answer answer = testBoard.createPuzzle().solve(aim, UNLIMITED);
      Statistics.collect(answer.verdict());
      if (expectedLength == BruteForceSolver.UNSOLVABLE) {
        assertEquals(Answer.Verdict.UNSOLVABLE, answer.verdict(), testBoard::toString);
        break;
      }
      assertTrue(oracle.isSolvedBy(answer.solution()), testBoard::toString);
      assertEquals(expectedLength, getSolutionLength(answer, aim), testBoard::toString);
      assertEquals(aim, answer.optimalFor());
    }
    Statistics.coverage(coverage -> {
      coverage.check(Answer.Verdict.SOLVED).count(count -> count > 1000);
      coverage.check(Answer.Verdict.UNSOLVABLE).count(count -> count > 1000);
    });
  }

  /**
   * Runs the strategies directly, because on levels this small the exact search would finish first.
   */
  @Property(tries = 600, seed = "2")
  void eachStrategyAloneMatchesBruteForceVerdict(@ForAll long seed) {
    TestBoard testBoard = TestBoard.createRandom(seed);
    Assume.that(testBoard.createValidator().findStructuralDeadlock().isEmpty());
    BruteForceSolver oracle = new BruteForceSolver(testBoard);
    boolean solvable = oracle.computeOptimum(Aim.FEWEST_MOVES) != BruteForceSolver.UNSOLVABLE;
    List<SearchStrategy> strategies =
        SearchStrategies.createStrategies(testBoard.createForward(), 1);
    for (SearchStrategy strategy : strategies) {
      Optional<String> solution = solveWithPortfolio(testBoard, List.of(strategy), 1);
      assertEquals(
          solvable, solution.isPresent(), () -> strategies.indexOf(strategy) + " on " + testBoard);
      solution.ifPresent(moves -> assertTrue(oracle.isSolvedBy(moves), testBoard::toString));
    }
    assertEquals(
        solvable,
        solveWithPortfolio(testBoard, strategies, 2).filter(oracle::isSolvedBy).isPresent());
  }

  @Property(tries = 400, seed = "3")
  void optimizerKeepsSolutionValidAndNeverLengthensIt(
      @ForAll long seed, @ForAll boolean countsMoves) {
    TestBoard testBoard = TestBoard.createRandom(seed);
    Assume.that(
        testBoard.createPuzzle().solve(Aim.ANY, UNLIMITED).verdict() == Answer.Verdict.SOLVED);
    SearchDirection searchDirection = testBoard.createForward();
    Aim aim = countsMoves ? Aim.FEWEST_MOVES : Aim.FEWEST_PUSHES;
    String initialSolution =
        solveWithPortfolio(testBoard, SearchStrategies.createStrategies(searchDirection, 1), 1)
            .orElseThrow();
    PlayerPathFinder pathFinder = new PlayerPathFinder(searchDirection.board);
    BruteForceSolver oracle = new BruteForceSolver(testBoard);

    SolutionOptimizer optimizer =
        new SolutionOptimizer(
            searchDirection,
            pathFinder.parseLurd(initialSolution),
            countsMoves,
            UNLIMITED.createWorkBudget());
    int initialLength = optimizer.getSolutionLength();
    optimizer.runFor(100_000);
    assertTrue(oracle.isSolvedBy(pathFinder.toLurd(optimizer.getSolution())), testBoard::toString);
    assertTrue(optimizer.getSolutionLength() <= initialLength, testBoard::toString);

    Answer shortened =
        testBoard.createPuzzle().shorten(initialSolution, aim, UNLIMITED.withSteps(200_000));
    assertTrue(oracle.isSolvedBy(shortened.solution()), testBoard::toString);
    assertEquals(
        oracle.computeOptimum(aim), getSolutionLength(shortened, aim), testBoard::toString);
  }

  private static Optional<String> solveWithPortfolio(
      TestBoard testBoard, List<SearchStrategy> strategies, int threadCount) {
    TiledBoard board = testBoard.createValidator().createBoard();
    return new SearchPortfolio(SearchDirection.createForward(board), strategies)
        .findSolution(threadCount, UNLIMITED.createWorkBudget())
        .map(new PlayerPathFinder(board)::toLurd);
  }

  private static int getSolutionLength(Answer answer, Aim aim) {
    return aim == Aim.FEWEST_MOVES ? answer.getMoveCount() : answer.getPushCount();
  }
}
