package org.gridwright.sokoban.solver;

import static org.gridwright.sokoban.solver.TestBoard.UNLIMITED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Budget;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.PackFiles;
import org.gridwright.sokoban.solver.board.PlayerPathFinder;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.IntList;
import org.gridwright.sokoban.solver.deadlock.PiCorralPruning;
import org.gridwright.sokoban.solver.heuristic.MinCostMatching;
import org.gridwright.sokoban.solver.search.SearchContext;
import org.gridwright.sokoban.solver.search.SharedSearchState;
import org.gridwright.sokoban.solver.search.SingleStepSearch;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the solver against the solutions that other solvers found for published levels. */
class PublishedSolutionsTest {
  private record PublishedSolution(String name, TestBoard testBoard, int pushCount, String moves) {}

  /** Reads the solved rows of a table whose name has the form {@code solver_set}. */
  private static List<PublishedSolution> readSolutions(String tableName) throws IOException {
    String setName = tableName.substring(tableName.indexOf('_') + 1);
    Path file =
        TestPacks.resolveDataPath(
            "sokoban/" + setName + (setName.startsWith("boxoban") ? ".txt" : ".xsb"));
    Pack pack =
        PackFiles.openPack(TestPacks.CATALOG, file, Optional.empty(), Budget.createUnlimited())
            .pack();
    List<PublishedSolution> rows = new ArrayList<>();
    for (String line :
        Files.readAllLines(TestPacks.resolveDataPath("peers/" + tableName + ".tsv"))) {
      String[] columns = line.split("\t");
      if (columns[1].equals("1")) {
        TestBoard testBoard =
            TestBoard.of(pack.getLevel(Integer.parseInt(columns[0]) - 1).grid().getRows());
        rows.add(
            new PublishedSolution(
                setName + " " + columns[0], testBoard, Integer.parseInt(columns[4]), columns[5]));
      }
    }
    assertFalse(rows.isEmpty());
    return rows;
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs-optimal_boxoban-hard", "bfs-optimal_microban1"})
  void optimalPushCountMatchesBreadthFirstSearch(String tableName) throws IOException {
    for (PublishedSolution row : readSolutions(tableName)) {
      Answer answer = row.testBoard.createPuzzle().solve(Aim.FEWEST_PUSHES, UNLIMITED);
      assertEquals(row.pushCount, answer.getPushCount(), row.name);
      assertEquals(Aim.FEWEST_PUSHES, answer.optimalFor(), row.name);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bfs-optimal_boxoban-hard",
        "bfs-optimal_microban1",
        "festival-smalltables_boxoban-hard",
        "festival-smalltables_microban1",
        "festival_sasquatch1",
        "festival_xsokoban",
        "jsoko-any_sasquatch1",
        "jsoko-any_xsokoban",
        "yass_microban1",
        "yass_sasquatch1",
        "yass_xsokoban"
      })
  void noRulePrunesASolutionPositionInEitherDirection(String tableName) throws IOException {
    for (PublishedSolution row : readSolutions(tableName)) {
      SearchDirection forward = row.testBoard.createForward();
      TiledBoard board = forward.board;
      IntList steps = new PlayerPathFinder(board).parseLurd(row.moves);
      assertEquals(Optional.empty(), new StaticDeadlockAnalyzer(forward).findDeadlock(), row.name);
      assertNoStepIsPruned(forward, forward, steps, row.name);
      steps.reverseFrom(0);
      for (int i = 0; i < steps.size(); i++) {
        steps.set(i, board.neighbors[steps.get(i)] * 4 + (steps.get(i) & 3 ^ 2));
      }
      assertNoStepIsPruned(forward, forward.createOpposite(), steps, row.name + " backward");
    }
  }

  private static void assertNoStepIsPruned(
      SearchDirection forward, SearchDirection searchDirection, IntList steps, String name) {
    SearchContext context =
        new SearchContext(
            new SharedSearchState(forward, 0),
            searchDirection.backward,
            UNLIMITED.createWorkBudget());
    // Run a short search first, so that the patterns that it proves are tested too.
    new SingleStepSearch(context).runFor(100_000);
    MinCostMatching matching =
        new MinCostMatching(searchDirection.board, context.distances, context.budget);
    PiCorralPruning corralPruning = new PiCorralPruning(searchDirection);
    SearchPosition position = new SearchPosition(searchDirection.board);
    position.setBoxes(searchDirection.initialBoxes);
    for (int i = 0; i < steps.size(); i++) {
      int step = steps.get(i);
      String message = name + ", step " + i;
      assertNotEquals(searchDirection.board.wallCell, searchDirection.playerCells[step], message);
      searchDirection.applyStep(position, step);
      assertFalse(
          context.deadlockDetector.isDeadlockedByAnyRule(
              position, searchDirection.board.neighbors[step]),
          message);
      assertFalse(
          context.deadlockDetector.patternTable.matchesPatternFrom(
              0, position.boxes, position.player),
          message);
      assertTrue(corralPruning.restrictMoves(position), message);
      assertTrue(matching.computeLowerBound(position.boxes) < steps.size() - i, message);
    }
  }
}
