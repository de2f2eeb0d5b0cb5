package org.gridwright.connectfour.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.gridwright.model.Budget;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactSolverTest {
  private final Budget budget = Budget.createUnlimited();

  static Bitboard createBoardAfter(String moves) {
    Bitboard board = Bitboard.createEmpty(BitboardLayout.STANDARD);
    for (char move : moves.toCharArray()) {
      board = board.playColumn(move - '1');
    }
    return board;
  }

  private static ScoreBounds createExactBounds(int score) {
    return new ScoreBounds(score, score);
  }

  @Provide
  Arbitrary<NaiveGame> generateEndgames() {
    Arbitrary<int[]> sizes =
        Combinators.combine(
                Arbitraries.integers().between(4, 12), Arbitraries.integers().between(4, 15))
            .as((width, height) -> new int[] {width, height})
            .filter(size -> BitboardLayout.isValidSize(size[0], size[1]));
    return Combinators.combine(sizes, Arbitraries.integers().between(1, 14), Arbitraries.longs())
        .as((size, emptyCount, seed) ->
            NaiveGame.createRandom(size[0], size[1], emptyCount, new Random(seed)));
  }

  @Property(tries = 300)
  void agreesWithANaiveSearchOnEverySize(@ForAll("generateEndgames") NaiveGame game) {
    Assume.that(game.getEmptyCount() <= 14);
    Bitboard board = game.toBitboard();
    ExactSolver solver = new ExactSolver(board.layout());
    assertEquals(createExactBounds(game.computeScore()), solver.solve(board, budget));
    assertEquals(
        board.getPlayableColumns().stream()
            .map(game::computeScore)
            .map(ExactSolverTest::createExactBounds)
            .toList(),
        solver.solveColumns(board, budget));
    for (int moves = 1; moves <= 3; moves++) {
      int limit = moves;
      assertEquals(
          game.getPlayableColumns().stream()
              .filter(column -> game.canWinWithin(column, limit))
              .toList(),
          solver.findWinningColumns(board, moves, budget));
    }
  }

  @Property(tries = 100)
  void principalVariationMatchesScore(@ForAll("generateEndgames") NaiveGame game) {
    Bitboard board = game.toBitboard();
    ExactSolver solver = new ExactSolver(board.layout());
    int score = solver.solve(board, budget).lowerBound();
    List<Integer> variation = solver.findPrincipalVariation(board, score, budget);
    int expected =
        score == 0 ? game.getEmptyCount() : 2 * board.getMovesToWin(score) - (score > 0 ? 1 : 0);
    assertEquals(expected, variation.size());
    for (int column : variation) {
      board = board.playColumn(column);
    }
    assertEquals(score != 0, board.isWon());
  }

  /**
   * An empty board is symmetric, so mirrored positions share table entries throughout the search.
   */
  @Test
  void solvesTheSmallestBoardLikeANaiveSearch() {
    NaiveGame game = new NaiveGame(4, 4, List.of());
    Bitboard board = game.toBitboard();
    assertEquals(
        board.getPlayableColumns().stream()
            .map(game::computeScore)
            .map(ExactSolverTest::createExactBounds)
            .toList(),
        new ExactSolver(board.layout()).solveColumns(board, budget));
  }

  @Test
  void yellowWinsOnSixByFourAndFiveByFiveIsDrawn() {
    assertTrue(solveEmptyBoard(new BitboardLayout(6, 4)).isLoss());
    assertTrue(solveEmptyBoard(new BitboardLayout(5, 5)).isDraw());
  }

  private ScoreBounds solveEmptyBoard(BitboardLayout layout) {
    return new ExactSolver(layout).solve(Bitboard.createEmpty(layout), budget);
  }

  @ParameterizedTest
  @CsvSource({"L3_R1,1000", "L2_R1,1000", "L2_R2,200", "L1_R1,500", "L1_R2,10"})
  void matchesPonsTestSets(String testSet, int count) throws IOException {
    Path file = TestPacks.resolveDataPath("connect4/Test_" + testSet);
    for (String line : Files.readAllLines(file).subList(0, count)) {
      String[] parts = line.split(" ");
      ScoreBounds actual =
          new ExactSolver(BitboardLayout.STANDARD).solve(createBoardAfter(parts[0]), budget);
      assertEquals(createExactBounds(Integer.parseInt(parts[1])), actual, line);
    }
  }

  @Test
  void stoppedSearchReturnsValidBoundsAndKeepsTableConsistent() {
    Bitboard board = createBoardAfter("4444433335");
    int score = new ExactSolver(BitboardLayout.STANDARD).solve(board, budget).lowerBound();
    ExactSolver solver = new ExactSolver(BitboardLayout.STANDARD);
    AtomicInteger pollCount = new AtomicInteger();
    Budget shortBudget = Budget.createMonitored(() -> pollCount.incrementAndGet() > 3, _ -> {});
    ScoreBounds partial = solver.solve(board, shortBudget);
    assertFalse(partial.isExact());
    assertTrue(partial.lowerBound() <= score && score <= partial.upperBound());
    assertEquals(createExactBounds(score), solver.solve(board, budget));
  }
}
