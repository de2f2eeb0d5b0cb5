package org.gridwright.maze.tessellation;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.findProblemMessages;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.getMeasure;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.generator.MazeAlgorithm;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.PassageGraph;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.Raster;
import org.gridwright.render.ScenePainter;
import org.gridwright.tests.PlaySessionDriver;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests generating, checking, solving and playing mazes on the non-square grids. */
class TessellatedMazeTest {
  private static PassageGraph createGraph(Level level) {
    return GAME.getAnalysis().createPassageGraph(level).orElseThrow();
  }

  @Property(tries = 250)
  void everySuitableAlgorithmGivesAPerfectMaze(
      @ForAll MazeAlgorithm algorithm,
      @ForAll @IntRange(min = 1, max = 4) int kindIndex,
      @ForAll @IntRange(min = 3, max = 17) int width,
      @ForAll @IntRange(min = 3, max = 17) int height,
      @ForAll long seed) {
    GridKind kind = GridKind.values()[kindIndex];
    Object[] options = {"grid", kind.getId(), "width", width, "height", height, "ends", "border"};
    if (kind != GridKind.WEAVE
        && Set.of(MazeAlgorithm.DIVISION, MazeAlgorithm.BOUTAOSHI).contains(algorithm)) {
      assertThrows(Refusal.class, () -> generateLevel(algorithm.getId(), seed, options));
      return;
    }
    Level level = generateLevel(algorithm.getId(), seed, options);
    PassageGraph graph = createGraph(level);
    assertEquals(List.of(), findProblemMessages(level));
    assertEquals(graph.centers().size() - 1, graph.passages().size());
    TessellatedMaze maze = TessellatedMaze.of(level);
    assertEquals(2, IntStream.of(maze.listOpenRooms()).flatMap(maze::findGaps).count());
    assertEquals(level, generateLevel(algorithm.getId(), seed, options));
  }

  @Test
  void weavePassagesSkipTheirCrossings() {
    PassageGraph graph = createGraph(generateLevel("kruskal", 1, "grid", "weave"));
    int crossingCount = 21 * 21 - graph.centers().size();
    assertTrue(crossingCount > 10);
    assertEquals(
        2 * crossingCount,
        graph.passages().stream()
            .filter(passage -> {
              double[] from = graph.centers().get(passage.from());
              double[] to = graph.centers().get(passage.to());
              return Math.hypot(from[0] - to[0], from[1] - to[1]) > 1.5;
            })
            .count());
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void everyGeneratedKeyIsNeededDespiteLoops(String grid) {
    for (int seed = 0; seed < 5; seed++) {
      Level level = generateLevel("prim", seed, "grid", grid, "keys", 4, "braid", 100);
      assertEquals(List.of(), findProblemMessages(level));
      assertTrue(getMeasure(level, "Loops") > 0);
      CellList keys = level.grid().findCells("abcdef");
      assertEquals(4, keys.size());
      keys.forEach((x, y) ->
          assertFalse(solveLevel(level.withGrid(level.grid().withSymbol(x, y, ' '))).isWinning()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void honorsTheRouteLengthAndJoinsTheLettersOfAWord(String grid) {
    Level level = generateLevel("wilson", 1, "grid", grid, "min-length", 50, "max-length", 51);
    assertTrue(Set.of(50, 51).contains(getMeasure(level, "Moves")));
    Level word =
        generateLevel("eller", 1, "grid", grid, "mask-text", "HI", "width", 40, "height", 40);
    assertEquals(List.of(), findProblemMessages(word));
    assertEquals(0, getMeasure(word, "Loops"));
    TessellatedMaze maze = TessellatedMaze.of(word);
    assertTrue(maze.listOpenRooms().length < maze.tessellation().listRooms().length / 2);
  }

  @Property(tries = 150)
  void solverMatchesAPlainSearchOnRandomBoards(
      @ForAll @IntRange(min = 1, max = 4) int kindIndex, @ForAll long seed) {
    Random random = new Random(seed);
    Grid.Builder builder = Grid.createFilled(17, 9, ' ').toBuilder();
    String symbols = "#######                     abAB";
    for (int i = 0; i < 17 * 9; i++) {
      builder.set(i % 17, i / 17, symbols.charAt(random.nextInt(symbols.length())));
    }
    Level level =
        Level.of(builder.set(1, 3, 'S').set(11, 7, 'G').build())
            .withNote("Grid", GridKind.values()[kindIndex].getId());
    Deque<TessellatedState> queue =
        new ArrayDeque<>(List.of(TessellatedState.createInitial(level)));
    Set<List<Integer>> visited = new HashSet<>();
    while (!queue.isEmpty() && queue.getFirst().getStatus() != Position.Status.WON) {
      TessellatedState state = queue.removeFirst();
      for (char move : Tessellation.MOVE_SYMBOLS.toCharArray()) {
        TessellatedState next = state.applyMove(move);
        if (next != null && visited.add(List.of(next.room(), next.keyMask()))) {
          queue.add(next);
        }
      }
    }
    assertEquals(
        queue.isEmpty() ? 0 : queue.getFirst().moveCount(), solveLevel(level).solution().length());
    assertEquals(
        queue.isEmpty(),
        GAME.getAnalysis().findProblems(level).stream().anyMatch(Problem::isError));
  }

  @Test
  void loopRoomsExcludeTheCorridorBetweenTwoLoops() {
    Level level =
        createLevel("###########", "#S        #", "# # ### # #", "#   #G#   #", "###########")
            .withNote("Grid", "weave");
    TessellatedMaze maze = TessellatedMaze.of(level);
    BitSet loopRooms = new TessellatedMetrics(maze).findLoopRooms();
    assertEquals(8, loopRooms.cardinality());
    assertFalse(loopRooms.get(maze.tessellation().toRoom(2, 0)));
    assertEquals(List.of("No route: the goal is out of reach"), findProblemMessages(level));
  }

  /** With all walls open, no other passage can be excluded, which is the hardest case. */
  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void everyPassageCanBeTakenByAKeyAndByAClick(String grid) {
    Level open = Level.of(Grid.createFilled(129, 19, ' ')).withNote("Grid", grid);
    TessellatedMaze maze = TessellatedMaze.of(open);
    for (int room : maze.listOpenRooms()) {
      Cell cell = maze.tessellation().toCell(room);
      Level level = open.withGrid(open.grid().withSymbol(cell.x(), cell.y(), 'S'));
      PlaySessionDriver driver =
          new PlaySessionDriver(GAME, level, GAME.getPlay().getModes(level).getFirst());
      int takenSides = 0;
      for (char key : "12346789".toCharArray()) {
        driver.controls.handleKey(key);
        for (char move : driver.moveHistory.getPlayedMoves().toCharArray()) {
          takenSides |= 1 << Tessellation.MOVE_SYMBOLS.indexOf(move);
        }
        driver.moveHistory.jumpTo(0);
      }
      assertEquals(maze.getExits(room), takenSides, cell::toString);
      double[] target = maze.tessellation().getCenter(0);
      driver.controls.handleMouseDown(target[0], target[1], 1);
      driver.advanceFrame(0);
      assertEquals(0, ((TessellatedState) driver.moveHistory.getCurrentPosition()).room());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void isSavedAsVersionTwoAndRefusedByFormatsWithSquareCells(String grid) {
    Level generated = generateLevel("backtracker", 1, "grid", grid, "keys", 6, "ends", "border");
    Level level =
        generated.withRecording(new Recording("Solution", solveLevel(generated).solution(), ""));
    Pack pack = Pack.of(GAME, List.of(level));
    assertTrue(TestPacks.writePack(pack, "maze").contains("Format-Version: 2"));
    for (String format : List.of("maze", "json")) {
      assertEquals(pack.levels(), TestPacks.readPack(TestPacks.writePack(pack, format)).levels());
    }
    List<String> acceptingFormats = new ArrayList<>();
    for (PackWriter writer : TestPacks.CATALOG.getWriters(pack.game())) {
      if (writer.supportsTessellations()) {
        acceptingFormats.add(writer.id());
        assertFalse(TestPacks.writePack(pack, writer.id()).isEmpty());
      } else {
        Refusal refusal = assertThrows(Refusal.class, () -> TestPacks.writePack(pack, writer.id()));
        assertTrue(refusal.getReason().contains("not on a square grid"), refusal::getReason);
      }
    }
    assertTrue(acceptingFormats.containsAll(List.of("maze", "json", "svg", "png", "pdf", "html")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar"})
  void paintsExactlyTheClosedWalls(String grid) {
    Level level = generateLevel("kruskal", 1, "grid", grid, "width", 9, "height", 9);
    TessellatedMaze maze = TessellatedMaze.of(level);
    Raster raster = ScenePainter.renderScene(GAME.getArt().createScene(level, Theme.LIGHT), 40, 0);
    for (int room : maze.listOpenRooms()) {
      for (int side = 0; side < 8 && maze.getSymbol(room) == ' '; side++) {
        if (maze.tessellation().hasSide(room, side)) {
          double[] point = maze.tessellation().getSideMidpoint(room, side);
          int color = raster.getImage().getRGB((int) (40 * point[0]), (int) (40 * point[1]));
          assertEquals(maze.isWallOpen(room, side), (color & 0xff) > 128);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void defaultGeneratorSupportsEveryGrid(String grid) {
    Level level = generateLevel(GAME.generators().getFirst().id(), 1, "grid", grid);
    assertEquals(List.of(), findProblemMessages(level));
  }
}
