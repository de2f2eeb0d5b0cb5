package org.gridwright.maze;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.StartPosition;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.edit.BoardEdits;
import org.gridwright.model.edit.Strokes;
import org.gridwright.model.generate.Request;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OuterWallTest {
  private static final BoardEdits EDITS = new BoardEdits(GAME.getDrawing(), false);

  /** The route around the outside has 5 moves. */
  private static final Level SHAPED_LEVEL =
      createLevel(
          "         ",
          " #S##G## ",
          " # ##  # ",
          " # ### # ",
          " #     # ",
          " ####### ",
          "         ");

  private static boolean isBlank(Level level, String style, int x, int y) {
    Figure.Board board =
        (Figure.Board) GAME.getArt().createScene(level, style, Theme.LIGHT).figures().getFirst();
    return board.layers().stream().allMatch(layer -> layer.getTile(x, y) == null)
        && board.symbolColors()[board.grid().get(x, y)] == 0;
  }

  @Test
  void routeAndPlayerStayInside() {
    assertEquals("dddrrrruulu", solveLevel(SHAPED_LEVEL).solution());
    assertNull(GAME.getPlay().createInitialPosition(SHAPED_LEVEL).applyMove('u'));
    assertEquals(List.of(), GAME.getAnalysis().findProblems(SHAPED_LEVEL));
    assertFalse(
        solveLevel(SHAPED_LEVEL.withGrid(SHAPED_LEVEL.grid().withSymbol(4, 4, '#'))).isWinning());
  }

  @Test
  void openFieldWithOneEndpointInADoorwayHasNoExterior() {
    assertEquals(
        "urrr", solveLevel(createLevel("     G", " #S#  ", " # #  ", " ###  ")).solution());
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "thin walls"})
  void exteriorIsBlank(String style) {
    assertTrue(isBlank(SHAPED_LEVEL, style, 0, 0));
    assertFalse(isBlank(SHAPED_LEVEL, style, 2, 2));
    Level shapedLevel =
        generateLevel("prim", 1, "mask-text", "O", "width", 201, "height", 201, "ends", "border");
    assertTrue(isBlank(shapedLevel, style, 0, 0));
    assertTrue(isBlank(shapedLevel, style, 100, 100));
    assertEquals(
        Direction.UP,
        Exterior.findOutwardSide(
            Exterior.markCells(shapedLevel), shapedLevel.grid().findCells("S").get(0)));
    assertEquals(
        Direction.DOWN,
        Exterior.findOutwardSide(
            Exterior.markCells(shapedLevel), shapedLevel.grid().findCells("G").get(0)));
  }

  @Test
  void draggedEndpointOpensAndClosesTheOuterWall() {
    Level level = createLevel("#####", "#S G#", "# # #", "#####");
    Level atTop = EDITS.movePiece(level, new Cell(1, 1), new Cell(1, 0));
    assertEquals(Grid.of("#S###", "#  G#", "# # #", "#####"), atTop.grid());
    assertEquals(Direction.DOWN, StartPosition.getFacing(atTop));
    assertEquals(
        Grid.of("#####", "#  G#", "S # #", "#####"),
        EDITS.movePiece(atTop, new Cell(1, 0), new Cell(0, 2)).grid());
    assertEquals(level.grid(), EDITS.movePiece(atTop, new Cell(1, 0), new Cell(1, 1)).grid());
    assertEquals(level, EDITS.movePiece(level, new Cell(1, 1), new Cell(2, 2)));
  }

  @Test
  void resizingMovesTheOuterWallWithItsEntrances() {
    Level level = createLevel("#S##", "#  #", "#  G", "####");
    Level enlarged = EDITS.resizeBoard(level, new Area(0, -1, 6, 6));
    assertEquals(
        Grid.of("#S####", "#    #", "#    #", "#    G", "#    #", "######"), enlarged.grid());
    assertEquals(level, EDITS.resizeBoard(enlarged, new Area(0, 1, 4, 4)));
  }

  @Property(tries = 150)
  void generatingIntoSelectionKeepsEveryDoorway(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int offset) {
    Level base = generateLevel("wilson", seed, "width", 25, "height", 25);
    Area selection = new Area(offset + 1, 11 - offset, 11, 12);
    Level filled =
        MazeFixtures.findGenerator("prim")
            .generateLevel(
                new Request(
                    MazeFixtures.createSettings("prim"),
                    seed,
                    Optional.of(base),
                    Optional.of(selection)),
                Budget.createUnlimited());
    Strokes.rasterizeArea(selection)
        .forEach((x, y) -> {
          for (Direction side : Direction.ALL) {
            Cell outer = new Cell(x, y).getNeighbor(side);
            // A corridor that runs along the selection is one doorway, so only crossings count.
            boolean isDoorway =
                !selection.contains(outer)
                    && base.grid().get(outer) != '#'
                    && base.grid().get(x, y) != '#'
                    && IntStream.of(-1, 1)
                        .mapToObj(side::rotateClockwise)
                        .allMatch(lateral ->
                            base.grid().get(outer.getNeighbor(lateral)) == '#'
                                || base.grid().get(new Cell(x, y).getNeighbor(lateral)) == '#');
            assertFalse(isDoorway && filled.grid().get(x, y) == '#', filled.grid()::toString);
          }
        });
    assertTrue(MazeFixtures.isConnected(filled.grid()), filled.grid()::toString);
  }

  @Test
  void endpointsBeforeTheGapsAreEntrances() {
    Level level = createLevel(" #####", "S    #", " ### #", "G    #", " #####");
    assertEquals("rrrrddllll", solveLevel(level).solution());
    assertEquals(List.of(), GAME.getAnalysis().findProblems(level));
    assertTrue(isBlank(level, "blocks", 0, 2));
    assertFalse(solveLevel(level.withGrid(level.grid().withSymbol(4, 2, '#'))).isWinning());
  }

  /** The endpoints are in the openings of two niches, but most of the enclosed floor is not. */
  @Test
  void fieldOfObstaclesHasNoExterior() {
    Level level =
        createLevel(
            "               ",
            " #S# #G# ##### ",
            " # # # # #   # ",
            " ### ### #   # ",
            "         ##### ");
    assertEquals("urrrrd", solveLevel(level).solution());
  }

  @Property(tries = 100, seed = "1")
  void wallIsBlankUnlessItTouchesFloor(
      @ForAll @IntRange(min = 1, max = 26) int width,
      @ForAll @IntRange(min = 1, max = 9) int height,
      @ForAll long seed) {
    Random random = new Random(seed);
    byte[] symbols = new byte[width * height];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = (byte) (random.nextInt(10) == 0 ? ' ' : '#');
    }
    Grid grid = Grid.of(width, height, symbols);
    Grid marked =
        Exterior.markCells(Level.of(grid).withNote(Exterior.OPTION.key(), Exterior.BLANK));
    for (int i = 0; i < symbols.length; i++) {
      Cell cell = new Cell(i % width, i / width);
      boolean touchesFloor =
          IntStream.range(0, 9)
              .anyMatch(n -> grid.get(cell.translate(n % 3 - 1, n / 3 - 1)) == ' ');
      assertEquals(touchesFloor ? grid.get(cell) : '~', marked.get(cell), cell.toString());
    }
  }
}
