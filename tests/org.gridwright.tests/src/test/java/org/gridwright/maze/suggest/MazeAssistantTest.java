package org.gridwright.maze.suggest;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.createSettings;
import static org.gridwright.maze.MazeFixtures.findGenerator;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.LockedCells;
import org.gridwright.model.batch.Batch;
import org.gridwright.model.game.Assistant.Goal;
import org.gridwright.model.generate.Request;
import org.gridwright.model.suggest.CellMarkers;
import org.gridwright.model.suggest.Suggestion;
import org.gridwright.model.suggest.SuggestionSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeAssistantTest {
  private static List<Suggestion> findSuggestions(Level level, Goal goal) {
    return new SuggestionSearch(GAME, level, goal, 6)
        .findSuggestions(Duration.ofMinutes(5), Budget.createUnlimited(), _ -> {})
        .suggestions();
  }

  @Test
  void startAndGoalAreJoinedThroughTheFewestWalls() {
    Level level = createLevel("########", "#S ## G#", "#  ### #", "########");
    assertEquals(
        "Remove 2 walls, from (3, 1) to (4, 1)",
        findSuggestions(level, Goal.SOLVABLE).getFirst().description());
  }

  @ParameterizedTest
  @CsvSource({"grid, hex", "grid, triangle", "grid, polar", "grid, weave", "keys, 2"})
  void brokenMazeOfAnyKindIsRepairedByOneWall(String option, String value) {
    Level level = generateLevel("backtracker", 3, option, value, "width", 11, "height", 11);
    CellList floor = level.grid().findCells(" ");
    Level broken =
        IntStream.range(0, floor.size())
            .mapToObj(floor::get)
            .filter(cell -> cell.x() % 2 == 0 || cell.y() % 2 == 0)
            .map(cell -> level.withGrid(level.grid().withSymbol(cell.x(), cell.y(), '#')))
            .filter(edited -> !solveLevel(edited).isWinning())
            .findFirst()
            .orElseThrow();
    Suggestion best = findSuggestions(broken, Goal.SOLVABLE).getFirst();
    assertEquals(1, new CellMarkers(GAME, best.level()).findChanges(broken.grid()).size());
    assertTrue(solveLevel(best.level()).isWinning());
  }

  @Test
  void lockedCellsAreUnchanged() {
    Level level =
        LockedCells.NONE
            .withArea(new Area(0, 1, 5, 1))
            .storeIn(createLevel("#####", "#S#G#", "# # #", "# # #", "#####"));
    assertEquals(
        List.of("Remove the wall at (2, 3)"),
        findSuggestions(level, Goal.SOLVABLE).stream().map(Suggestion::description).toList());
  }

  @Property(tries = 15)
  void routeChangesInTheRequestedDirection(
      @ForAll long seed, @ForAll boolean harder, @ForAll boolean braided) {
    Level level = generateLevel("backtracker", seed, "braid", braided ? 30 : 0);
    int baseLength = solveLevel(level).solution().length();
    List<Suggestion> suggestions = findSuggestions(level, harder ? Goal.HARDER : Goal.EASIER);
    assertFalse(suggestions.isEmpty());
    for (Suggestion suggestion : suggestions) {
      int length = solveLevel(suggestion.level()).solution().length();
      assertEquals(
          1,
          suggestions.stream()
              .filter(other -> other.verdict().solution().equals(suggestion.verdict().solution()))
              .count());
      assertEquals(length, suggestion.verdict().solution().length());
      assertTrue(harder ? length > baseLength : length < baseLength);
    }
  }

  @Property(tries = 10)
  void generatorKeepsLockedCells(@ForAll long seed) {
    Area locked = new Area(4, 4, 5, 5);
    Level base = LockedCells.NONE.withArea(locked).storeIn(generateLevel("backtracker", 1));
    List<Level> levels = new ArrayList<>();
    Request request =
        new Request(
            createSettings("backtracker"),
            seed,
            Optional.of(base),
            Optional.of(base.grid().getBounds()));
    new Batch(GAME, findGenerator("backtracker"), request, 1, false)
        .run(Budget.createUnlimited(), _ -> {}, levels::add);
    assertEquals(base.grid().crop(locked, ' '), levels.getFirst().grid().crop(locked, ' '));
    assertTrue(solveLevel(levels.getFirst()).isWinning());
  }
}
