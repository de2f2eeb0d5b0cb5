package org.gridwright.maze;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.REFERENCE;
import static org.gridwright.maze.MazeFixtures.getMeasure;
import static org.gridwright.maze.MazeFixtures.solveLevel;
import static org.gridwright.model.play.PlayFixtures.replayMoves;
import static org.gridwright.tests.TestPacks.applyOperation;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Replay;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.ScenePainter;
import org.junit.jupiter.api.Test;

class MazeGameTest {
  @Test
  void solvesReferenceMazeInFifteenMoves() {
    assertEquals("rrrrdddddrrdrrd", solveLevel(REFERENCE).solution());
    assertTrue(replayMoves(GAME, REFERENCE, "RRRR DDDDD RRDRRD").isSolution());
    assertEquals(2, getMeasure(REFERENCE, "Loops"));
    assertEquals(List.of(), GAME.getAnalysis().findProblems(REFERENCE));
  }

  @Test
  void turnsAndForwardMovesUpdateState() {
    Replay replay = replayMoves(GAME, REFERENCE, ">fff<ff<f");
    assertEquals(Map.of("x", 3, "y", 2, "facing", "north"), replay.finalPosition().getDetails());
    assertEquals(List.of(4), replay.blockedSteps());
    assertEquals(Map.of("Moves", 5), replay.finalPosition().getCounters());
    assertEquals("Facing: north", replay.finalPosition().toLevel().notes());
    assertEquals('S', replay.finalPosition().toLevel().grid().get(3, 2));
    assertThrows(Refusal.class, () -> GAME.getPlay().parseMoves("rrx"));
  }

  @Property
  void symmetryTransformsSolutionsAndFacing(@ForAll Symmetry symmetry) {
    Level level = REFERENCE.withRecording(Recording.ofSolution("ffff>fffff<ff>f<rr>f"));
    Level transformed = GAME.getDrawing().transformLevel(level, symmetry);
    assertTrue(
        replayMoves(GAME, transformed, transformed.recordings().get(0).moves()).isSolution());
    assertEquals(
        GAME.getAnalysis().computeCanonicalKey(level),
        GAME.getAnalysis().computeCanonicalKey(transformed));
  }

  @Property(tries = 300)
  void routeLengthMatchesFloodFillToNearestGoal(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 9) int width,
      @ForAll @IntRange(min = 3, max = 9) int height) {
    Grid grid =
        MazeFixtures.createRandomLevel(width, height, 0.25, seed)
            .grid()
            .withSymbol(0, height - 1, 'G');
    FloodFill floodFill = new FloodFill(grid, new Cell(0, 0), " G");
    List<Integer> lengths = new ArrayList<>();
    grid.findCells("G")
        .forEach((x, y) ->
            floodFill.findPathTo(new Cell(x, y)).ifPresent(route -> lengths.add(route.length())));
    Verdict verdict = solveLevel(Level.of(grid));
    assertEquals(
        lengths.isEmpty() ? Verdict.Outcome.UNSOLVABLE : Verdict.Outcome.SOLVED, verdict.outcome());
    assertEquals(lengths.stream().min(Integer::compare).orElse(0), verdict.solution().length());
  }

  @Test
  void problemsListAffectedCells() {
    assertEquals(
        List.of(
            Problem.createMissingPiece("There is no start"),
            Problem.createMissingPiece("There is no goal")),
        GAME.getAnalysis().findProblems(GAME.getDrawing().createBlankLevel()));
    assertEquals(
        List.of(
            Problem.createError("No route: the goal is out of reach", new Cell(3, 1))
                .withKind(Problem.Kind.SOLVABILITY),
            Problem.createWarning("1 open cell cannot be reached", new Cell(4, 1))
                .withKind(Problem.Kind.SOLVABILITY)),
        GAME.getAnalysis().findProblems(createLevel("######", "#S#G #", "######")));
    assertEquals(
        List.of(
            Problem.createError("There are 2 starts; a maze has one", new Cell(2, 1)),
            Problem.createWarning("The outer wall is open", new Cell(2, 2))),
        GAME.getAnalysis().findProblems(createLevel("#####", "#SSG#", "## ##")));
    assertEquals(
        List.of(), GAME.getAnalysis().findProblems(createLevel("####  ", "#SG#  ", "####  ")));
  }

  @Test
  void rejectsLevelWithTwoStarts() {
    Level twoStarts = createLevel("######", "#SS G#", "######");
    Verdict verdict = MazeFixtures.solveLevel(twoStarts);
    assertEquals(Verdict.Outcome.UNSOLVABLE, verdict.outcome());
    assertEquals("There are 2 starts; a maze has one", verdict.summary());
    assertThrows(Refusal.class, () -> GAME.getPlay().createInitialPosition(twoStarts));
  }

  @Test
  void paintingTheStartMovesIt() {
    Brush start = GAME.getDrawing().getCellContents('S').get(0);
    Level moved =
        GAME.getDrawing().paintCells(REFERENCE, start, CellList.of(new Cell(2, 1), new Cell(3, 1)));
    assertEquals("#  S  #   #", moved.grid().getRow(1));
    assertSame(moved, GAME.getDrawing().paintCells(moved, start, CellList.of(new Cell(3, 1))));
  }

  @Test
  void overlaysTintExpectedCells() {
    Level level =
        createLevel(
            "#########",
            "#S  #  G#",
            "# # # ###",
            "#     # #",
            "### #####",
            "### #####",
            "#########");
    assertEquals(
        List.of(
            "#########",
            "#xxx#  G#",
            "#x#x# ###",
            "#xxx  # #",
            "### #####",
            "### #####",
            "#########"),
        renderOverlayRows(level, "Loops"));
    assertEquals(
        List.of(
            "#########",
            "#S  #  G#",
            "# # # ###",
            "#     # #",
            "###x#####",
            "###x#####",
            "#########"),
        renderOverlayRows(level, "Dead Ends"));
    assertEquals("#     #x#", renderOverlayRows(level, "Unreachable Areas").get(3));
    assertEquals("#xxxxx# #", renderOverlayRows(level, "Distance Heat Map").get(3));
    assertEquals(
        1, getMeasure(createLevel("#####", "#S  #", "#   #", "# # #", "#  G#", "#####"), "Loops"));
  }

  private static List<String> renderOverlayRows(Level level, String overlayName) {
    Figure.Tint tint =
        (Figure.Tint)
            GAME.getAnalysis().overlays().stream()
                .filter(candidate -> candidate.name().equals(overlayName))
                .findFirst()
                .orElseThrow()
                .painter()
                .createFigures(level, solveLevel(level), Theme.LIGHT)
                .get(0);
    Grid.Builder builder = level.grid().toBuilder();
    level
        .grid()
        .findCells(" SG#")
        .forEach((x, y) ->
            builder.set(
                x, y, tint.colorFunction().applyAsInt(x, y) == 0 ? builder.get(x, y) : 'x'));
    return builder.build().getRows();
  }

  @Test
  void operationsProduceExpectedLevels() {
    assertEquals(
        createLevel("#####", "#S G#", "#####"),
        applyOperation(GAME, "Wall In the Floor", createLevel("S G")));
    assertEquals(
        createLevel("#### ", "#SG# ", "#### "),
        applyOperation(GAME, "Remove Needless Walls", createLevel("#####", "#SG##", "#####")));
    assertEquals(
        createLevel("######", "#SG###", "######"),
        applyOperation(GAME, "Fill Unreachable Areas", createLevel("######", "#SG# #", "######")));
    assertEquals(
        createLevel("###### ", "#S  G# ", "###### "),
        applyOperation(GAME, "Join Separate Areas", createLevel("###### ", "#S##G# ", "###### ")));
    assertEquals(
        createLevel("######", "#S  G#", "######"),
        applyOperation(
            GAME, "Move Start and Goal Far Apart", createLevel("######", "# GS #", "######")));
    assertEquals(
        0,
        getMeasure(
            applyOperation(GAME, "Open Dead Ends", MazeFixtures.generateLevel("prim", 1)),
            "Dead ends"));
  }

  @Test
  void thinWallsCoverOnlyPartOfWallCell() {
    for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
      int[] pixels =
          ScenePainter.renderScene(
                  GAME.getArt().createScene(createLevel("###", "S G"), "thin walls", theme), 16, 0)
              .getPixels();
      int wallColor = pixels[8 * 48 + 24];
      int floorColor = pixels[24 * 48 + 24];
      assertNotEquals(floorColor, wallColor);
      assertEquals(wallColor, pixels[8 * 48 + 16]);
      assertEquals(floorColor, pixels[14 * 48 + 24]);
    }
  }
}
