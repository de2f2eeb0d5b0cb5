package org.gridwright.maze.generator;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.createSettings;
import static org.gridwright.maze.MazeFixtures.findGenerator;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.getMeasure;
import static org.gridwright.maze.MazeFixtures.isConnected;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.BreadthFirstSearch;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.batch.Batch;
import org.gridwright.model.generate.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MazeGeneratorTest {
  @ParameterizedTest
  @EnumSource(MazeAlgorithm.class)
  void isPerfectAtEverySmallSize(MazeAlgorithm algorithm) {
    for (int width = 3; width <= 17; width += 2) {
      for (int height = width == 3 ? 5 : 3; height <= 17; height += 2) {
        for (int seed = 0; seed < 5; seed++) {
          Level level = generateLevel(algorithm.getId(), seed, "width", width, "height", height);
          assertEquals(new Area(0, 0, width, height), level.grid().getBounds());
          assertPerfect(level);
          assertEquals(2 * (width / 2) * (height / 2) - 1, level.grid().findCells(" SG").size());
        }
      }
    }
  }

  @Property(tries = 300)
  void isPerfectForAnySeed(@ForAll MazeAlgorithm algorithm, @ForAll long seed) {
    assertPerfect(generateLevel(algorithm.getId(), seed));
  }

  /** Asserts that the open cells form a tree: connected, with one edge fewer than cells. */
  private static void assertPerfect(Level level) {
    assertValid(level);
    Maze maze = Maze.of(level.grid());
    int[] exitCount = {0};
    level.grid().findCells(" SG").forEach((x, y) -> exitCount[0] += maze.countExits(x, y));
    assertEquals(
        level.grid().findCells(" SG").size() - 1, exitCount[0] / 2, level.grid()::toString);
  }

  private static void assertValid(Level level) {
    assertTrue(isConnected(level.grid()), level.grid()::toString);
    assertEquals(1, level.grid().findCells("S").size());
    assertEquals(1, level.grid().findCells("G").size());
    assertEquals(0, Maze.of(level.grid()).findOpenBorderCells().length);
  }

  /**
   * The expected percentages were measured for Daedalus. They detect degenerate mazes that are
   * still perfect.
   */
  @ParameterizedTest
  @CsvSource({
    "backtracker, 10.03, 0.5",
    "hunt-and-kill, 10.20, 3",
    "division, 23.23, 3",
    "binary-tree, 25.00, 0.5",
    "sidewinder, 27.69, 0.5",
    "eller, 30.01, 3",
    "wilson, 29.33, 0.5",
    "kruskal, 30.47, 0.5",
    "prim, 35.41, 0.5"
  })
  void deadEndPercentageMatchesReference(String id, double expectedPercent, double tolerance) {
    assertEquals(expectedPercent, measureDeadEndPercent(id, 100, 20), tolerance);
  }

  @Test
  void boutaoshiDeadEndPercentageMatchesReference() {
    assertEquals(28.3, measureDeadEndPercent("boutaoshi", 10, 1000), 0.5);
  }

  private static double measureDeadEndPercent(String id, int roomsPerSide, int seedCount) {
    int[] deadEndCount = {0};
    for (int seed = 0; seed < seedCount; seed++) {
      Grid grid =
          generateLevel(id, seed, "width", 2 * roomsPerSide + 1, "height", 2 * roomsPerSide + 1)
              .grid();
      Maze maze = Maze.of(grid);
      grid.findCells(" SG")
          .forEach((x, y) -> deadEndCount[0] += maze.countExits(x, y) == 1 ? 1 : 0);
    }
    return 100.0 * deadEndCount[0] / seedCount / roomsPerSide / roomsPerSide;
  }

  @Test
  void seedProducesExpectedMaze() {
    assertEquals(
        Grid.of(
            "###########",
            "#S# #     #",
            "# # ### ###",
            "# #   #   #",
            "# ### ### #",
            "#        G#",
            "###########"),
        generateLevel("backtracker", 7, "width", 11, "height", 7).grid());
    assertNotEquals(generateLevel("backtracker", 7).grid(), generateLevel("backtracker", 8).grid());
  }

  @Test
  void adjustsEvenSizeWithNotice() {
    List<String> notices = new ArrayList<>();
    Settings requested =
        Settings.fromDefaults(findGenerator("prim").getOptions())
            .withValue("width", 6)
            .withValue("height", 6);
    Settings adjusted = findGenerator("prim").adjust(requested, notices::add);
    assertEquals(List.of("A maze's sides are odd: using 5×5 instead of 6×6"), notices);
    assertPerfect(
        findGenerator("prim").generateLevel(Request.of(adjusted, 1), Budget.createUnlimited()));
  }

  @Test
  void rejectsUnsatisfiableOptions() {
    assertThrows(Refusal.class, () -> createSettings("prim", "width", 4, "height", 3));
    assertThrows(Refusal.class, () -> createSettings("prim", "min-length", 50, "max-length", 40));
    assertThrows(Refusal.class, () -> createSettings("prim", "min-length", 41, "max-length", 41));
    assertThrows(
        Refusal.class, () -> createSettings("prim", "mask-text", "A", "mask-font", "No Such Font"));
    assertThrows(Refusal.class, () -> generateLevel("prim", 1, "mask", "no-such-file.png"));
    assertThrows(
        Refusal.class, () -> generateLevel("prim", 1, "width", 7, "height", 7, "min-length", 18));
  }

  @Property(tries = 150)
  void isConnectedForAnyOptionCombination(
      @ForAll MazeAlgorithm algorithm,
      @ForAll long seed,
      @ForAll @IntRange(min = 5, max = 45) int width,
      @ForAll @IntRange(min = 3, max = 45) int height,
      @ForAll @IntRange(max = 100) int braidPercent,
      @ForAll @IntRange(max = 9) int openRoomCount,
      @ForAll boolean useTextMask,
      @ForAll boolean useFarthestEndpoints) {
    assertValid(
        generateLevel(
            algorithm.getId(),
            seed,
            "width",
            width,
            "height",
            height,
            "braid",
            braidPercent,
            "rooms",
            openRoomCount,
            "mask-text",
            useTextMask ? "Hi!" : "",
            "ends",
            useFarthestEndpoints ? "farthest" : "corners"));
  }

  @Test
  void braidingRemovesRequestedPercentageOfDeadEnds() {
    int unbraidedCount =
        getMeasure(generateLevel("kruskal", 3, "width", 101, "height", 101), "Dead ends");
    int halfBraidedCount =
        getMeasure(
            generateLevel("kruskal", 3, "width", 101, "height", 101, "braid", 50), "Dead ends");
    assertEquals(0.5, (double) halfBraidedCount / unbraidedCount, 0.06);
    assertEquals(0, getMeasure(generateLevel("kruskal", 3, "braid", 100), "Dead ends"));
  }

  @Property(tries = 40)
  void openRoomsAddFloorButNoLoops(@ForAll MazeAlgorithm algorithm, @ForAll long seed) {
    Level level = generateLevel(algorithm.getId(), seed, "width", 31, "height", 31, "rooms", 3);
    assertTrue(level.grid().findCells(" SG").size() >= 2 * 15 * 15 - 1 + 3 * 2);
    assertEquals(0, getMeasure(level, "Loops"));
  }

  @Property(tries = 60)
  void routeLengthIsInRequestedRange(
      @ForAll MazeAlgorithm algorithm,
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 70) int minLength) {
    int moves =
        getMeasure(
            generateLevel(
                algorithm.getId(), seed, "min-length", minLength, "max-length", minLength + 5),
            "Moves");
    assertTrue(moves >= minLength && moves <= minLength + 5, "moves: " + moves);
  }

  @Test
  void keepsCornerEndpointsWithLengthRange() {
    Level level = generateLevel("wilson", 5, "ends", "corners", "min-length", 80);
    assertEquals("SG", "" + level.grid().get(1, 1) + level.grid().get(19, 19));
    assertTrue(getMeasure(level, "Moves") >= 80);
  }

  @Property(tries = 30)
  void farthestEndpointsHaveMaximumDistance(@ForAll MazeAlgorithm algorithm, @ForAll long seed) {
    Level level =
        generateLevel(algorithm.getId(), seed, "width", 13, "height", 11, "ends", "farthest");
    Maze maze = Maze.of(level.grid());
    int[] maxDistance = {0};
    level
        .grid()
        .findCells(" SG")
        .forEach((x, y) -> {
          for (int distance : BreadthFirstSearch.computeDistances(maze, maze.toIndex(x, y))) {
            maxDistance[0] = Math.max(maxDistance[0], distance);
          }
        });
    assertEquals(maxDistance[0], getMeasure(level, "Moves"));
  }

  @Property(tries = 40)
  void connectsSeparateGlyphsIntoPerfectMaze(@ForAll MazeAlgorithm algorithm, @ForAll long seed) {
    assertPerfect(generateLevel(algorithm.getId(), seed, "mask-text", "Go 4!"));
  }

  @Test
  void decodesMaskAgainOnlyAfterItsFileChanges(@TempDir Path directory) throws IOException {
    Path file = Files.writeString(directory.resolve("mask.txt"), "XX.\nXX.\n");
    ShapeMask mask = ShapeMask.read(file.toString());
    assertSame(mask, ShapeMask.read(file.toString()));

    Files.writeString(file, "XXX\nXXX\n");
    assertEquals(3, ShapeMask.read(file.toString()).getMinColumnCount());
  }

  @Test
  void textAndImageMasksProduceSameMaze(@TempDir Path directory) throws IOException {
    Path textFile = Files.writeString(directory.resolve("l.txt"), "X..\r\nX..\r\nXXX\r\n");
    BufferedImage image = new BufferedImage(50, 50, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < 30; y++) {
      for (int x = 0; x < (y < 20 ? 10 : 30); x++) {
        image.setRGB(x + 7, y + 11, 0xff202020);
      }
    }
    Path imageFile = directory.resolve("l.png");
    ImageIO.write(image, "png", imageFile.toFile());
    Level level = generateLevel("eller", 2, "width", 13, "height", 13, "mask", textFile);
    assertPerfect(level);
    assertEquals(2 * 20 - 1, level.grid().findCells(" SG").size());
    assertEquals(Grid.createFilled(9, 9, '#'), level.grid().crop(new Area(4, 0, 9, 9), '#'));
    assertEquals(level, generateLevel("eller", 2, "width", 13, "height", 13, "mask", imageFile));
  }

  @Property(tries = 200)
  void fillsAndConnectsSelectionWithoutChangingOtherCells(
      @ForAll MazeAlgorithm algorithm,
      @ForAll long seed,
      @ForAll boolean useEmptyBase,
      @ForAll @IntRange(min = -1, max = 12) int x,
      @ForAll @IntRange(min = -1, max = 12) int y,
      @ForAll @IntRange(min = 7, max = 16) int sideLength) {
    Level base =
        useEmptyBase
            ? Level.of(
                GAME.getDrawing()
                    .createBlankLevel(24, 22)
                    .grid()
                    .withSymbol(2, 2, 'S')
                    .withSymbol(20, 19, 'G'))
            : generateLevel("backtracker", seed, "width", 23, "height", 23);
    Area selection = new Area(x, y, sideLength, sideLength);
    Grid filled = fillSelection(algorithm.getId(), base, selection, seed).grid();
    assertValid(Level.of(filled));
    for (int row = 0; row < filled.getHeight(); row++) {
      for (int column = 0; column < filled.getWidth(); column++) {
        if (!selection.contains(column, row)) {
          assertEquals(base.grid().get(column, row), filled.get(column, row));
        }
      }
    }
  }

  @Test
  void connectsSelectionSurroundedBySolidWall() {
    Grid base = Grid.createFilled(21, 11, '#').withSymbol(1, 5, 'S').withSymbol(2, 5, 'G');
    Level filled = fillSelection("prim", Level.of(base), new Area(9, 1, 11, 9), 1);
    assertValid(filled);
    assertTrue(filled.grid().findCells(" ").size() > 50);
  }

  @Test
  void fillsSelectionWhoseRoomsAreSeparatedByADoorway() {
    Level base = createLevel("###", "#S#", "# #", "  #", "# #", "#G#", "###");
    Request request =
        new Request(
            createSettings("prim", "ends", "farthest"),
            1,
            Optional.of(base),
            Optional.of(base.grid().getBounds()));
    assertTrue(
        isConnected(findGenerator("prim").generateLevel(request, Budget.createUnlimited()).grid()));
  }

  @Test
  void fullySelectedBlankMazeGetsEndpoints() {
    Level blank = GAME.getDrawing().createBlankLevel(21, 21);
    Level filled = fillSelection("prim", blank, blank.grid().getBounds(), 4);
    assertEquals(generateLevel("prim", 4).grid(), filled.grid());
    assertEquals("Selection: 21×21 at (0, 0)", filled.notes());
  }

  @Test
  void difficultyRampIncreasesSize() {
    List<Integer> widths = new ArrayList<>();
    Request request = Request.of(createSettings("eller", "width", 41, "min-length", 90), 1);
    new Batch(GAME, findGenerator("eller"), request, 3, true)
        .run(Budget.createUnlimited(), _ -> {}, level -> widths.add(level.getWidth()));
    assertEquals(List.of(9, 25, 41), widths);
  }

  @ParameterizedTest
  @CsvSource({"backtracker, 41, 41", "prim, 61, 31", "binary-tree, 41, 41", "wilson, 3, 101"})
  void difficultyRampIncreasesRouteLength(String id, int width, int height) {
    List<Integer> moves = new ArrayList<>();
    Request request = Request.of(createSettings(id, "width", width, "height", height), 1);
    new Batch(GAME, findGenerator(id), request, 8, true)
        .run(
            Budget.createUnlimited(),
            _ -> {},
            level -> moves.add(MazeFixtures.getMeasure(level, "Moves")));
    assertEquals(moves.stream().sorted().distinct().toList(), moves);
  }

  @Test
  void rejectsTooSmallSelection() {
    assertThrows(
        Refusal.class,
        () -> fillSelection("prim", MazeFixtures.REFERENCE, new Area(2, 2, 2, 2), 1));
    assertThrows(
        Refusal.class,
        () -> fillSelection("prim", MazeFixtures.REFERENCE, new Area(40, 40, 9, 9), 1));
  }

  private static Level fillSelection(String id, Level base, Area selection, long seed) {
    Request request =
        new Request(createSettings(id), seed, Optional.of(base), Optional.of(selection));
    return findGenerator(id).generateLevel(request, Budget.createUnlimited());
  }
}
