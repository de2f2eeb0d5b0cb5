package org.gridwright.sokoban.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.sokoban.solver.board.BoxDistanceCalculator;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.heuristic.DistanceTable;
import org.gridwright.sokoban.solver.heuristic.MinCostMatching;
import org.gridwright.sokoban.solver.heuristic.WindowCounts;
import org.gridwright.sokoban.solver.heuristic.WindowLayout;
import org.gridwright.sokoban.solver.heuristic.WindowSimilarityHeuristic;

/** Compares bit-parallel and incremental computations with their definitions, across tiles. */
class IncrementalEvaluationTest {
  private static TiledBoard createRandomBoard(Random random) {
    int width = 10 + random.nextInt(16);
    StringBuilder symbols = new StringBuilder("@");
    random
        .ints(width * (10 + random.nextInt(16)) - 1L, 0, 8)
        .forEach(index -> symbols.append("#$.*    ".charAt(index)));
    return new TestBoard(width, symbols.toString()).createValidator().createBoard();
  }

  @Property(tries = 100, seed = "1")
  void movableBoxFinderMatchesTheStepTables(@ForAll long seed, @ForAll boolean backward) {
    TiledBoard board = createRandomBoard(new Random(seed));
    SearchDirection forward = SearchDirection.createForward(board);
    SearchDirection direction = backward ? forward.createOpposite() : forward;
    long[] freeCells = CellSets.subtract(board.floor, board.boxes);
    long[] expectedCells = board.createCellSet();
    for (int step = 0; step < board.cellCount * 4; step++) {
      if (CellSets.contains(freeCells, direction.playerCells[step])
          && CellSets.contains(freeCells, direction.clearanceCells[step])) {
        CellSets.add(expectedCells, step >> 2);
      }
    }
    for (int tile = 0; tile < board.wordCount; tile++) {
      assertEquals(
          expectedCells[tile], direction.movableBoxFinder.findUnblockedCells(board.boxes, tile));
      assertEquals(
          expectedCells[tile], direction.movableBoxFinder.findCellsWithStepIn(freeCells, tile));
    }
  }

  @Property(tries = 30, seed = "2")
  void windowScoreDeltasMatchAFullEvaluation(@ForAll long seed) {
    Random random = new Random(seed);
    TiledBoard board = createRandomBoard(random);
    WorkBudget budget = WorkBudget.createUnlimited();
    WindowCounts counts = new WindowCounts(new WindowLayout(board, board.floor, 6, 0, budget), 8);
    WindowSimilarityHeuristic.Weights weights = new WindowSimilarityHeuristic.Weights(3, 5, 7);
    WindowSimilarityHeuristic incremental =
        new WindowSimilarityHeuristic(counts, false, weights, budget);
    WindowSimilarityHeuristic opposite =
        new WindowSimilarityHeuristic(counts, true, weights, budget);
    long[] boxes = board.boxes.clone();
    int[] cells = CellSets.toCellArray(board.floor);
    for (int trial = 0; trial < 20; trial++) {
      opposite.scoreBoxes(boxes);
      opposite.recordBoxes();
      int score = incremental.scoreBoxes(boxes);
      int cell = cells[random.nextInt(cells.length)];
      CellSets.toggle(boxes, cell);
      int expectedDelta =
          new WindowSimilarityHeuristic(counts, false, weights, budget).scoreBoxes(boxes) - score;
      assertEquals(expectedDelta, incremental.computeDelta(cell));
      assertEquals(expectedDelta, incremental.toggleBox(cell));
      incremental.recordBoxes();
    }
  }

  @Property(tries = 60, seed = "3")
  void incrementalMatchingEqualsTheCheapestPermutation(@ForAll long seed) {
    Random random = new Random(seed);
    SearchDirection forward = SearchDirection.createForward(createRandomBoard(random));
    int[] cells = CellSets.toCellArray(forward.board.floor);
    Assume.that(cells.length > 20);
    int[] targets = drawCells(cells, random);
    BoxDistanceCalculator calculator = new BoxDistanceCalculator(forward);
    List<short[]> distances =
        Arrays.stream(targets).mapToObj(calculator::computeDistancesTo).toList();
    WorkBudget budget = WorkBudget.createUnlimited();
    MinCostMatching matching =
        new MinCostMatching(forward.board, new DistanceTable(calculator, targets, budget), budget);
    for (int trial = 0; trial < 30; trial++) {
      int[] boxCells = drawCells(cells, random);
      long[] boxes = forward.board.createCellSet();
      Arrays.stream(boxCells).forEach(cell -> CellSets.add(boxes, cell));
      int cost = computeCheapestPermutation(distances, boxCells, 0);
      int expectedCost =
          cost < BoxDistanceCalculator.UNREACHABLE ? cost : MinCostMatching.INFEASIBLE;
      assertEquals(expectedCost, matching.computeLowerBound(boxes));
    }
  }

  private static int[] drawCells(int[] cells, Random random) {
    return random.ints(0, cells.length).distinct().limit(4).map(index -> cells[index]).toArray();
  }

  private static int computeCheapestPermutation(
      List<short[]> distances, int[] boxes, int usedTargets) {
    int boxIndex = Integer.bitCount(usedTargets);
    return IntStream.range(0, boxes.length)
        .filter(target -> (usedTargets >> target & 1) == 0)
        .map(target ->
            distances.get(target)[boxes[boxIndex]]
                + computeCheapestPermutation(distances, boxes, usedTargets | 1 << target))
        .min()
        .orElse(0);
  }
}
