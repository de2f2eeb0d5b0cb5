package org.gridwright.sokoban.edit;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.applyOperation;
import static org.gridwright.tests.TestPacks.formatRows;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.ScenePainter;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.rules.WallGaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SokobanDrawingTest {
  private static final Drawing DRAWING = GAME.getDrawing();

  private static Level paintCells(Level level, String brushId, Cell... cells) {
    Brush brush =
        DRAWING.getBrushes().stream()
            .filter(candidate -> candidate.id().equals(brushId))
            .findFirst()
            .orElseThrow();
    return DRAWING.paintCells(level, brush, CellList.of(cells));
  }

  @ParameterizedTest
  @CsvSource({"goal, box", "box, goal"})
  void boxAndGoalCombineInEitherOrder(String firstBrushId, String secondBrushId) {
    Cell cell = new Cell(4, 1);
    Level level =
        paintCells(
            paintCells(parseLevel("######|#@$. #|######"), firstBrushId, cell),
            secondBrushId,
            cell);
    assertEquals("#@$.*#", level.grid().getRow(1));
    assertTrue(SokobanFixtures.isSolution(level, "R"));
    Level erased = DRAWING.eraseCells(level, CellList.of(cell));
    assertEquals("#@$..#", erased.grid().getRow(1));
    assertEquals("#@$. #", DRAWING.eraseCells(erased, CellList.of(cell)).grid().getRow(1));
  }

  @Test
  void paintingThePlayerMovesItAndLeavesItsGoal() {
    Level level = parseLevel("#+ .#");
    assertEquals(
        "#. +#",
        formatRows(paintCells(level, "player", new Cell(2, 0), new Cell(3, 0), new Cell(9, 0))));
    assertSame(level, paintCells(level, "player", new Cell(1, 0)));
  }

  @Test
  void paintingTheBrushesOfASymbolProducesThatSymbol() {
    for (char symbol : DRAWING.getSymbols().toCharArray()) {
      Level level = parseLevel(" ");
      for (Brush brush : DRAWING.getCellContents(symbol)) {
        level = DRAWING.paintCells(level, brush, CellList.of(new Cell(0, 0)));
      }
      assertEquals(symbol, level.grid().get(0, 0));
    }
  }

  @Test
  void blankLevelIsEnclosedFloor() {
    assertEquals("####|#  #|####", formatRows(DRAWING.createBlankLevel(4, 3)));
  }

  @Test
  void clockwiseRotationTransformsTheSolution() {
    Level level = parseLevel("######|#@$ .#|######").withRecording(Recording.ofSolution("RR"));
    Level rotated = DRAWING.transformLevel(level, Symmetry.CLOCKWISE);
    assertEquals("###|#@#|#$#|# #|#.#|###", formatRows(rotated));
    assertEquals("DD", rotated.recordings().getFirst().moves());
  }

  @Property(tries = 20)
  void fourRotationsRestoreBoardAndSolution(@ForAll long seed) {
    Level level = SokobanFixtures.generateLevel(seed);
    Level rotated = level;
    for (int rotation = 0; rotation < 4; rotation++) {
      rotated = DRAWING.transformLevel(rotated, Symmetry.CLOCKWISE);
      assertTrue(SokobanFixtures.isSolution(rotated, rotated.recordings().getFirst().moves()));
    }
    assertEquals(level, rotated);
  }

  @ParameterizedTest
  @CsvSource({
    "'@$.', '#####|#@$.#|#####'",
    "'## ##|#@$.#|#####', '#####|#@$.#|#####'",
    "'       | ## ## | #@$.# | ##### ', '| #####| #@$.#| #####'",
    "'#####|#@$ .|#####', '######|#@$ .#|######'",
    "'#####|# $.#|##@##', '#####|# $.#|##@##| ###'",
    "'## ##|#   #|#####', '#####|#   #|#####'"
  })
  void encloseFloorClosesTheWall(String rows, String expectedRows) {
    assertEquals(
        expectedRows, formatRows(applyOperation(GAME, "Wall In the Floor", parseLevel(rows))));
  }

  @Property(tries = 100)
  void encloseFloorClosesAllGapsAndIsIdempotent(@ForAll long seed) {
    Random random = new Random(seed);
    Level level = SokobanFixtures.createRandomLevel(random, 2);
    CellList walls = level.grid().findCells("#");
    for (int gap = 0; gap < 4; gap++) {
      level = DRAWING.eraseCells(level, CellList.of(walls.get(random.nextInt(walls.size()))));
    }
    Level walled = applyOperation(GAME, "Wall In the Floor", level);
    assertEquals(0, WallGaps.findGaps(walled.grid()).size(), formatRows(level));
    assertEquals(5, walled.grid().findCells("@$.").size());
    assertEquals(formatRows(walled), formatRows(applyOperation(GAME, "Wall In the Floor", walled)));
  }

  @Test
  void removingRedundantWallsKeepsDecoration() {
    Level level = parseLevel("##########|##########|#@$.####*#|##########");
    assertEquals(
        "|#####  ###|#@$.#  #*#|#####  ###",
        formatRows(applyOperation(GAME, "Remove Needless Walls", level)));
  }

  @Test
  void unusedFloorIsReplacedWithWalls() {
    Level level = parseLevel("#####|#@$.#|#   #|#####");
    assertEquals(
        "#####|#@$.#|#####|", formatRows(applyOperation(GAME, "Wall Up Unused Floor", level)));
  }

  @Test
  void boxesAndGoalsAreClearedIndependently() {
    assertEquals("#+ ..#", formatRows(applyOperation(GAME, "Clear Boxes", parseLevel("#+$*.#"))));
    assertEquals("#@$$ #", formatRows(applyOperation(GAME, "Clear Goals", parseLevel("#+$*.#"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Shorten Solution by Pushes", "Shorten Solution by Moves"})
  void shorteningAddsABetterSolutionOnce(String operationName) {
    Level level =
        parseLevel("######|#@$ .#|#    #|######").withRecording(Recording.ofSolution("duRR"));
    Level shortened = applyOperation(GAME, operationName, level);
    assertEquals(
        List.of("duRR", "RR"), shortened.recordings().stream().map(Recording::moves).toList());
    assertThrows(Refusal.class, () -> applyOperation(GAME, operationName, shortened));
  }

  @ParameterizedTest
  @CsvSource({
    "' #####|##@$.#|#  ###|####', ' #####|##...#|#..###|####'",
    "'#######|#@$.# #|#######', '#######|#...# #|#######'",
    "'#######|#   # #|#######', '#######|#...#.#|#######'",
    "' ## ##| #@$.#| #####', ' ##.##| #...#| #####'",
    "' ## ##| #   #| #####', ' ##.##| #...#| #####'",
    "'#####  *|#@$.#|#####', '#####|#...#|#####'"
  })
  void floorIsRenderedOnlyInTheInterior(String rows, String expectedRows) {
    Level level = parseLevel(rows);
    Figure.Board board =
        (Figure.Board) GAME.getArt().createScene(level, Theme.LIGHT).figures().getFirst();
    Grid.Builder rendered = level.grid().toBuilder();
    level
        .grid()
        .findCells(Symbols.NON_WALL)
        .forEach((x, y) ->
            rendered.set(x, y, board.layers().getFirst().getTile(x, y) == null ? ' ' : '.'));
    assertEquals(expectedRows, formatRows(Level.of(rendered.build())));
  }

  @Test
  void everySymbolRendersDistinctlyInBothThemes() {
    for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
      Set<Integer> imageHashes = new HashSet<>();
      for (char symbol : DRAWING.getSymbols().toCharArray()) {
        Scene scene = GAME.getArt().createScene(parseLevel("###|#" + symbol + "#|###"), theme);
        imageHashes.add(
            Arrays.hashCode(
                ScenePainter.renderScene(scene, 16, theme.getBackgroundColor()).getPixels()));
      }
      assertEquals(DRAWING.getSymbols().length(), imageHashes.size());
    }
  }
}
