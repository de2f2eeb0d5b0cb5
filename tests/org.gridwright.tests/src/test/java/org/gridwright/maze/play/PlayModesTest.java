package org.gridwright.maze.play;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.maze.MazeFixtures.REFERENCE;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Level;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.Raster;
import org.gridwright.render.ScenePainter;
import org.gridwright.tests.PlaySessionDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayModesTest {
  private static final Level OPEN_LEVEL =
      createLevel(
          "############",
          "#S         #",
          "#          #",
          "#          #",
          "#         G#",
          "############");

  private static final class MazePlayFixture extends PlaySessionDriver {
    MazePlayFixture(Level level, String modeName) {
      super(
          GAME,
          level,
          GAME.getPlay().getModes(level).stream()
              .filter(candidate -> candidate.getName().equals(modeName))
              .findFirst()
              .orElseThrow());
    }

    Cell getPlayerCell() {
      return ((MazeState) moveHistory.getCurrentPosition()).cell();
    }

    double[] getPlayerPosition() {
      return controls.getFocusPoint().orElseThrow();
    }
  }

  @Test
  void clickFollowsShortestRouteAndSecondClickReroutes() {
    MazePlayFixture fixture = new MazePlayFixture(REFERENCE, "From above");
    fixture.controls.handleMouseDown(5.5, 5.5, 1);
    assertEquals("rrrrdddd", fixture.moveHistory.getPlayedMoves());
    fixture.moveHistory.advanceAnimation(2);
    fixture.controls.handleMouseDown(3.2, 3.9, 1);
    assertEquals("rrdd", fixture.moveHistory.getPlayedMoves());
    fixture.controls.handleMouseDown(0.5, 0.5, 1);
    assertEquals(new Cell(3, 3), fixture.getPlayerCell());
  }

  @Test
  void fogClearsOnSeenCellsAndIsRestoredOnUndo() {
    MazePlayFixture fixture = new MazePlayFixture(REFERENCE, "From above");
    fixture.setOption("fog", true);
    assertEquals(0, getFogColor(fixture, 5, 1));
    assertNotEquals(0, getFogColor(fixture, 5, 6));
    fixture.controls.handleMouseDown(5.5, 6.5, 1);
    assertEquals("", fixture.moveHistory.getPlayedMoves());
    fixture.controls.handleMouseDown(5.5, 1.5, 1);
    fixture.runUntilIdle(0.02);
    assertEquals(0, getFogColor(fixture, 5, 6));
    fixture.session.jumpTo(3);
    assertNotEquals(0, getFogColor(fixture, 5, 6));
  }

  private static int getFogColor(MazePlayFixture fixture, int x, int y) {
    return ((Figure.Tint) fixture.controls.createScene(Theme.LIGHT).figures().get(1))
        .colorFunction()
        .applyAsInt(x, y);
  }

  @Test
  void firstPersonTurnsAndRendersFacedWall() {
    MazePlayFixture fixture = new MazePlayFixture(REFERENCE, "First person");
    int floorColor = getPixelBelowCenter(fixture);
    fixture.controls.handleDirection(Direction.LEFT);
    fixture.controls.handleDirection(Direction.UP);
    fixture.runUntilIdle(0.02);
    int wallColor = getPixelBelowCenter(fixture);
    assertTrue((wallColor >> 8 & 0xff) > (wallColor >> 16 & 0xff) + 20, "expected the wall color");
    assertTrue((floorColor >> 16 & 0xff) >= (floorColor >> 8 & 0xff), "expected the floor color");
    fixture.controls.handleDirection(Direction.DOWN);
    fixture.controls.handleDirection(Direction.UP);
    assertEquals("<>>d", fixture.moveHistory.getPlayedMoves());
  }

  private static int getPixelBelowCenter(MazePlayFixture fixture) {
    Raster raster = ScenePainter.renderScene(fixture.controls.createScene(Theme.LIGHT), 4, 0);
    return raster
        .getPixels()[raster.getHeight() * 7 / 10 * raster.getWidth() + raster.getWidth() / 2];
  }

  @Test
  void freeRoamSpeedIsIndependentOfFrameRate() {
    for (int frameCount : new int[] {1, 7, 120}) {
      MazePlayFixture fixture = new MazePlayFixture(OPEN_LEVEL, "Free roam");
      fixture.setOption("speed", 5);
      fixture.controls.handleMouseDown(5.5, 4.5, 1);
      for (int frame = 0; frame < frameCount; frame++) {
        fixture.advanceFrame(0.5 / frameCount);
      }
      assertArrayEquals(new double[] {3.5, 3}, fixture.getPlayerPosition(), 1e-9);
      fixture.controls.handleMouseDown(1.25, 3, 1);
      fixture.advanceFrame(0.2);
      assertArrayEquals(new double[] {2.5, 3}, fixture.getPlayerPosition(), 1e-5);
    }
  }

  @Test
  void freeRoamStopsAtCrossedGoal() {
    MazePlayFixture fixture = new MazePlayFixture(createLevel("S G  "), "Free roam");
    fixture.controls.handleMouseDown(4.5, 0.5, 1);
    fixture.runUntilIdle(0.02);
    assertEquals(Position.Status.WON, fixture.moveHistory.getCurrentPosition().getStatus());
    assertArrayEquals(new double[] {2.5, 0.5}, fixture.getPlayerPosition());
  }

  @Property(tries = 300)
  void freeRoamReachesClickWithSameStepsAtAnyFrameRate(@ForAll long seed) {
    Level randomLevel = MazeFixtures.createRandomLevel(12, 10, 0.3, seed);
    Level level = randomLevel.withGrid(randomLevel.grid().withSymbol(11, 9, ' '));
    CellList reachable = new FloodFill(level.grid(), new Cell(0, 0), " ").getCells();
    MazePlayFixture lowFrameRate = new MazePlayFixture(level, "Free roam");
    MazePlayFixture highFrameRate = new MazePlayFixture(level, "Free roam");
    Random random = new Random(seed);
    for (int click = 0; click < 4; click++) {
      Cell cell = reachable.get(random.nextInt(reachable.size()));
      double[] target = {
        cell.x() + (1 + random.nextInt(3)) / 4.0, cell.y() + (1 + random.nextInt(3)) / 4.0
      };
      lowFrameRate.controls.handleMouseDown(target[0], target[1], 1);
      highFrameRate.controls.handleMouseDown(target[0], target[1], 1);
      lowFrameRate.runUntilIdle(0.9);
      highFrameRate.runUntilIdle(0.013);
      assertArrayEquals(target, highFrameRate.getPlayerPosition());
      assertEquals(cell, highFrameRate.getPlayerCell());
      assertEquals(
          lowFrameRate.moveHistory.getPlayedMoves(), highFrameRate.moveHistory.getPlayedMoves());
    }
  }

  @Test
  void playbackRunsSelectedExplorerAndReportsResult() {
    MazePlayFixture fixture = new MazePlayFixture(REFERENCE, "Watch an explorer");
    fixture.advanceFrame(0.25);
    assertEquals("rrr", fixture.moveHistory.getPlayedMoves());
    fixture.controls.handleKey(' ');
    fixture.runUntilIdle(0.25);
    assertEquals("Paused", fixture.controls.getStatusMessage());
    fixture.setOption("explorer", "breadth first");
    fixture.runUntilIdle(0.05);
    assertEquals("rrrrdddddrrdrrd", fixture.moveHistory.getPlayedMoves());
    assertTrue(fixture.controls.getStatusMessage().endsWith("the shortest route has 15 moves"));
  }

  @Test
  void replayPreservesExplorerRoute() {
    MazePlayFixture fixture = new MazePlayFixture(REFERENCE, "Watch an explorer");
    fixture.advanceFrame(0.5);
    fixture.session.jumpTo(1);
    fixture.session.startReplay();
    fixture.runUntilIdle(0.02);
    assertEquals("rrrrdd", fixture.moveHistory.getPlayedMoves());
    assertArrayEquals(new double[] {5.5, 3.5}, fixture.getPlayerPosition());
  }

  @ParameterizedTest
  @ValueSource(strings = {"From above", "Free roam"})
  void clickPassesDoorOnlyAfterItsKeyIsCollected(String modeName) {
    MazePlayFixture fixture = new MazePlayFixture(createLevel("a  SA    G"), modeName);
    for (double x : new double[] {9.5, 0.5, 9.5}) {
      assertEquals(Position.Status.PLAYING, fixture.moveHistory.getCurrentPosition().getStatus());
      fixture.controls.handleMouseDown(x, 0.5, 1);
      fixture.runUntilIdle(0.02);
    }
    assertEquals("lllrrrrrrrrr", fixture.moveHistory.getPlayedMoves());
  }
}
