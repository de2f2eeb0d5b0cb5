package org.gridwright.maze.tessellation;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.generateLevel;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.Symmetry;
import org.gridwright.model.edit.BoardEdits;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.PassageGraph;
import org.gridwright.model.game.RoomLayout;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests editing by rooms and walls. */
class RoomLayoutTest {
  private static final Drawing DRAWING = GAME.getDrawing();

  private static RoomLayout getLayout(Level level) {
    return DRAWING.findRoomLayout(level).orElseThrow();
  }

  private static Level toggleWall(Level level, double x, double y) {
    RoomLayout layout = getLayout(level);
    Cell wall = layout.findWall(x, y).orElseThrow();
    return layout.withWalls(CellList.of(wall), !layout.isClosed(wall));
  }

  @Test
  void squareWallGetsItsPostsAndLosesThemAgain() {
    Level blank = DRAWING.createBlankLevel(7, 5);
    Level edited = toggleWall(blank, 2.2, 1.6);
    assertEquals("#######|# #   #|# #   #|#     #|#######", TestPacks.formatRows(edited));
    assertEquals(blank, toggleWall(edited, 2.9, 1.2));
    assertTrue(DRAWING.findRoomLayout(DRAWING.createBlankLevel(6, 5)).isEmpty());
  }

  @Test
  void thinWallLookIsStoredAndCountsRooms() {
    Level level = createLevel("#S#####", "#     #", "#####G#");
    Pack pack = Pack.of(GAME, List.of(level));
    assertEquals("7 × 3", pack.formatSize(level));
    Pack reopened = TestPacks.readPack(TestPacks.writePack(pack.withStyle("thin walls"), "maze"));
    assertEquals("3 × 1 rooms", reopened.formatSize(level));
    assertEquals(1, reopened.getFormatVersion());
    assertEquals(2, getLayout(level).countPassages(solveLevel(level).solution()));
    assertTrue(TestPacks.writePack(reopened, "svg").contains("#28303f"));
    assertFalse(TestPacks.writePack(pack, "svg").contains("#28303f"));
  }

  @Test
  void unitRoomsGivesTheSameSquareMazeAsItsSizeInCells() {
    Settings inRooms =
        MazeFixtures.createSettings(
            "prim", "unit", "rooms", "width", 8, "height", 6, "min-length", 20);
    assertEquals(
        MazeFixtures.createSettings("prim", "width", 17, "height", 13, "min-length", 40), inRooms);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar"})
  void closingAnyPassageOfAPerfectMazeCutsOffRooms(String grid) {
    Level level = generateLevel("wilson", 2, "grid", grid, "width", 7, "height", 7);
    for (PassageGraph.Passage passage :
        GAME.getAnalysis().createPassageGraph(level).orElseThrow().passages()) {
      Level edited = toggleWall(level, passage.midpoint()[0], passage.midpoint()[1]);
      assertFalse(GAME.getAnalysis().findProblems(edited).isEmpty());
    }
  }

  @Test
  void changingTheGridKeepsADrawnBoardAndAnUnrelatedNote() {
    Level drawn = generateLevel("prim", 1);
    Level polar = DRAWING.applyLevelOption(drawn, GridKind.OPTION, "polar");
    assertEquals(drawn, DRAWING.applyLevelOption(polar, GridKind.OPTION, "square"));
    Level blank = DRAWING.applyLevelOption(DRAWING.createBlankLevel(), GridKind.OPTION, "polar");
    assertEquals(new Area(0, 0, 15, 15), getLayout(blank).getRoomBounds());
    Level annotated = drawn.withNote("Grid", "10 by 10");
    assertEquals(annotated, DRAWING.applyLevelOption(annotated, GridKind.OPTION, "square"));
  }

  @Test
  void centerOfAWeaveRoomTogglesACrossing() {
    Level blank = DRAWING.createBlankLevel(7, 7).withNote("Grid", "weave");
    Level edited = toggleWall(blank, 2.5, 2.5);
    TessellatedMaze maze = TessellatedMaze.of(edited);
    assertTrue(maze.isCrossing(maze.tessellation().toRoom(1, 1)));
    assertEquals(blank, toggleWall(edited, 2.5, 2.5));
    assertEquals(' ', toggleWall(edited, 2.5, 2.05).grid().get(3, 3));
    assertEquals(blank, toggleWall(blank, 1.5, 1.5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void draggingTheStartOntoTheOuterWallMovesItsGap(String grid) {
    Level level = generateLevel("prim", 1, "grid", grid, "ends", "border");
    TessellatedMaze maze = TessellatedMaze.of(level);
    int side = grid.equals("hex") ? Tessellation.NORTHEAST : Tessellation.NORTH;
    int room =
        IntStream.of(maze.listOpenRooms())
            .filter(other -> maze.getSymbol(other) == ' ')
            .filter(other -> maze.isOuterSide(other, side))
            .max()
            .orElseThrow();
    Level moved =
        new BoardEdits(DRAWING, true)
            .movePiece(
                level, maze.findStartCells().get(0), maze.tessellation().getWallCell(room, side));
    assertEquals(room, TessellatedMaze.of(moved).findStart());
    assertEquals(1 << side, TessellatedMaze.of(moved).getGaps(room));
    assertEquals(List.of(), GAME.getAnalysis().findProblems(moved));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "polar", "weave"})
  void enlargingMovesTheOuterWallAndRowEditsAreRefused(String grid) {
    Level level = generateLevel("prim", 1, "grid", grid, "width", 7, "height", 7);
    BoardEdits edits = new BoardEdits(DRAWING, true);
    Level enlarged = edits.resizeBoard(level, new Area(0, 0, 23, 23));
    assertEquals(new Area(0, 0, 11, 11), getLayout(enlarged).getRoomBounds());
    assertEquals(List.of(), GAME.getAnalysis().findProblems(enlarged));
    assertEquals(level, edits.resizeBoard(enlarged, new Area(0, 0, 15, 15)));
    assertThrows(Refusal.class, () -> edits.insertRow(level, 1));
    assertThrows(Refusal.class, () -> DRAWING.transformLevel(level, Symmetry.MIRROR));
  }
}
