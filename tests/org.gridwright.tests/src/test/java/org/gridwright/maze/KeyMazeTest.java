package org.gridwright.maze;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.findProblemMessages;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.generator.MazeAlgorithm;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.Exploration;
import org.gridwright.maze.solver.Explorer;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyMazeTest {
  private record State(Cell cell, Set<Character> keys) {}

  /** The reference: a plain breadth-first search over (cell, keys). Returns -1 without a route. */
  private static int computeRouteLength(Grid grid) {
    State start = new State(grid.findCells("S").get(0), Set.of());
    Map<State, Integer> distances = new HashMap<>(Map.of(start, 0));
    Deque<State> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      State state = queue.remove();
      if (grid.get(state.cell()) == 'G') {
        return distances.get(state);
      }
      for (Direction direction : Direction.ALL) {
        Cell cell = state.cell().getNeighbor(direction);
        char symbol = grid.get(cell);
        Set<Character> keys = new HashSet<>(state.keys());
        if ("abcdef".indexOf(symbol) >= 0) {
          keys.add(symbol);
        }
        boolean isOpen = " SG".indexOf(symbol) >= 0 || keys.contains(Character.toLowerCase(symbol));
        State next = new State(cell, keys);
        if (isOpen && distances.putIfAbsent(next, distances.get(state) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return -1;
  }

  private static Level createRandomLevel(long seed) {
    Random random = new Random(seed);
    Grid grid =
        MazeFixtures.createRandomLevel(4 + random.nextInt(8), 4 + random.nextInt(6), 0.2, seed)
            .grid();
    Grid.Builder builder = grid.toBuilder();
    String symbols = "abcdefABCDEFABCDEF" + " ".repeat(25);
    grid.findCells(" ")
        .forEach((x, y) -> builder.set(x, y, symbols.charAt(random.nextInt(symbols.length()))));
    if (random.nextBoolean()) {
      builder.set(1 + random.nextInt(3), 3, 'G');
    }
    return Level.of(builder.build());
  }

  @Property(tries = 1500)
  void verdictProblemsAndExplorersMatchPlainSearch(@ForAll long seed) {
    Level level = createRandomLevel(seed);
    int expectedLength = computeRouteLength(level.grid());
    Verdict verdict = solveLevel(level);
    assertEquals(expectedLength, verdict.isWinning() ? verdict.solution().length() : -1);
    assertEquals(
        expectedLength < 0,
        GAME.getAnalysis().findProblems(level).stream().anyMatch(Problem::isError));
    for (Explorer explorer : Explorer.values()) {
      Exploration exploration = explorer.exploreMaze(Maze.of(level.grid()), 0, Direction.RIGHT);
      Replay replay = Replay.of(GAME.getPlay().createInitialPosition(level), exploration.moves());
      assertEquals(List.of(), replay.blockedSteps());
      if (explorer == Explorer.TREMAUX || explorer == Explorer.BREADTH_FIRST) {
        assertEquals(expectedLength > 0, replay.isSolution());
      }
    }
  }

  @Property(tries = 100)
  void textAndJsonPacksRoundTripAsVersion2(@ForAll long seed) {
    Pack pack =
        Pack.of(
            GAME,
            List.of(
                MazeFixtures.REFERENCE.withTitle("Cafe"),
                createLevel("Sa A G"),
                createRandomLevel(seed).withNotes("dead\nA")));
    assertTrue(TestPacks.writePack(pack, "maze").contains("Format-Version: 2"));
    assertTrue(TestPacks.writePack(pack, "json").contains("\"version\": 2"));
    for (String formatId : List.of("maze", "json")) {
      assertEquals(pack.levels(), TestPacks.readPack(TestPacks.writePack(pack, formatId)).levels());
    }
  }

  @Test
  void packWithoutKeysIsVersion1AndCannotHoldKeys() {
    Pack pack = Pack.of(GAME, List.of(MazeFixtures.REFERENCE));
    String text = TestPacks.writePack(pack, "maze");
    assertTrue(text.contains("Format-Version: 1"));
    assertTrue(TestPacks.writePack(pack, "json").contains("\"version\": 1"));
    for (String withKey :
        List.of(
            text.replace("S ", "Sa"), "Game: maze\nFormat-Version: 1\n\n#####\n#SaG#\n#####\n")) {
      Level level = TestPacks.readPack(withKey).getLevel(0);
      assertTrue(
          GAME.getAnalysis().checkLevel(level).getFirst().message().contains("Format-Version: 2"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "#aSAG#|",
        "#SAaG#|Red Key: it lies behind its own door",
        "#bASBaG#|Blue Key: it cannot be collected",
        "#CcSG#|Green Door: it can be bypassed, so its key is not needed",
        "#SDG#|Yellow Door: there is no key for it",
        "#eSG#|Purple Key: there is no door for it"
      })
  void reportsKeyProblem(String row, String expectedMessage) {
    String wall = "#".repeat(row.length());
    List<String> messages = findProblemMessages(createLevel(wall, row, wall));
    assertTrue(
        expectedMessage == null ? messages.isEmpty() : messages.contains(expectedMessage),
        messages::toString);
  }

  @Test
  void positionConvertsToLevelWithCollectedKeysApplied() {
    Position position =
        Replay.of(GAME.getPlay().createInitialPosition(createLevel("aSAbBG")), "lr")
            .finalPosition();
    assertEquals(Grid.of(" S bBG"), position.toLevel().grid());
    assertEquals(Map.of("Moves", 2, "Keys", 1), position.getCounters());
  }

  @Property(tries = 120)
  void everyGeneratedKeyIsNeeded(
      @ForAll long seed,
      @ForAll MazeAlgorithm algorithm,
      @ForAll @IntRange(min = 1, max = 6) int keyCount) {
    Random random = new Random(seed);
    Level level =
        generateLevel(
            algorithm.getId(),
            seed,
            "keys",
            keyCount,
            "braid",
            50 * random.nextInt(3),
            "rooms",
            random.nextInt(3),
            "ends",
            List.of("auto", "farthest", "border").get(random.nextInt(3)),
            "mask-text",
            random.nextBoolean() ? "" : "O");
    assertEquals(List.of(), findProblemMessages(level));
    assertEquals(keyCount, level.grid().findCells("abcdef").size());
    assertEquals(computeRouteLength(level.grid()), solveLevel(level).solution().length());
    level
        .grid()
        .findCells("abcdef")
        .forEach(
            (x, y) -> assertEquals(-1, computeRouteLength(level.grid().withSymbol(x, y, ' '))));
  }

  @Test
  void rejectsMoreDoorsThanTheRouteHolds() {
    assertThrows(Refusal.class, () -> generateLevel("prim", 1, "width", 5, "height", 5, "keys", 6));
  }

  @Test
  void solutionsWithAndWithoutKeysAreComparable() {
    Level level = Level.of(Grid.of("######", "#aS G#", "######"));
    Level withKey = Solutions.addIfBetter(GAME.getPlay(), level, "lrrr");
    Level withBoth = Solutions.addIfBetter(GAME.getPlay(), withKey, "rr");
    assertEquals(2, withBoth.recordings().size());
    assertEquals(
        withBoth,
        Solutions.addIfBetter(
            GAME.getPlay(), Solutions.addIfBetter(GAME.getPlay(), withBoth, "rr"), "lrlrrr"));
  }
}
