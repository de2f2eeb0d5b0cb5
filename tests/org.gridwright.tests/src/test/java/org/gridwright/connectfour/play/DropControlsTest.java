package org.gridwright.connectfour.play;

import static org.gridwright.connectfour.ConnectFourFixtures.GAME;
import static org.gridwright.connectfour.ConnectFourFixtures.createLevelAfter;
import static org.gridwright.connectfour.ConnectFourFixtures.createPuzzle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.gridwright.connectfour.render.PlaySceneBuilder;
import org.gridwright.model.Budget;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position.Status;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.tests.PlaySessionDriver;
import org.junit.jupiter.api.Test;

class DropControlsTest {
  private static final class DropSession extends PlaySessionDriver {
    DropSession(Level level, PlayMode mode) {
      super(GAME, level, mode);
    }

    void runUntilIdle() {
      runUntilIdle(0.02);
    }

    void typeKeys(String keys) {
      for (char key : keys.toCharArray()) {
        controls.handleKey(key);
        runUntilIdle();
      }
    }
  }

  @Test
  void ignoresInputDuringDropAnimation() {
    DropSession fixture = new DropSession(createLevelAfter(""), PlayerConfiguration.TWO_HUMANS);
    fixture.controls.handleMouseDown(3.5, 2, 1);
    fixture.controls.handleKey('5');
    fixture.controls.handleMouseDown(1.5, 2, 1);
    fixture.runUntilIdle();
    fixture.controls.handleMouseDown(3.5, 2, 2);
    assertEquals("3", fixture.moveHistory.getPlayedMoves());
    assertEquals("Yellow to move", fixture.controls.getStatusMessage());
    fixture.controls.handleDirection(Direction.LEFT);
    fixture.controls.handleDirection(Direction.DOWN);
    assertEquals("32", fixture.moveHistory.getPlayedMoves());
  }

  @Test
  void ignoresInputDuringComputerTurn() {
    DropSession fixture =
        new DropSession(createLevelAfter(""), PlayerConfiguration.AGAINST_COMPUTER);
    fixture.setOption("color", "yellow");
    fixture.controls.advanceTime(0);
    fixture.controls.handleKey('1');
    assertEquals("Red is thinking…", fixture.controls.getStatusMessage());
    assertEquals(0, fixture.moveHistory.getMoveIndex());
    fixture.runUntilIdle();
    fixture.typeKeys("1");
    assertEquals(3, fixture.moveHistory.getMoveIndex());
    assertEquals(1, fixture.controls.getUndoTarget(3));
    assertEquals(1, fixture.controls.getUndoTarget(1));
    assertEquals(3, fixture.controls.getRedoTarget(1));
  }

  @Test
  void undoDuringComputerSearchDiscardsResult() {
    DropSession fixture =
        new DropSession(createLevelAfter(""), PlayerConfiguration.AGAINST_COMPUTER);
    fixture.controls.handleKey('4');
    fixture.controls.advanceTime(0);
    fixture.moveHistory.jumpTo(fixture.controls.getUndoTarget(1));
    fixture.runUntilIdle();
    assertEquals("", fixture.moveHistory.getPlayedMoves());
    fixture.moveHistory.jumpTo(fixture.controls.getRedoTarget(0));
    fixture.runUntilIdle();
    assertEquals(2, fixture.moveHistory.getMoveIndex());
  }

  @Test
  void computerPlaysLongestDefenseInPuzzle() {
    Level level = createLevelAfter("1152237334");
    DropSession fixture =
        new DropSession(level, GAME.getPlay().getModes(createPuzzle("1152237334", 4)).get(0));
    for (int remainingMoves = 4; remainingMoves > 0; remainingMoves--) {
      assertEquals("Red to move and win in " + remainingMoves, fixture.controls.getStatusMessage());
      Level currentLevel = fixture.moveHistory.getCurrentPosition().toLevel();
      fixture.typeKeys(
          GAME.getAnalysis()
              .assessLevel(currentLevel, Budget.createUnlimited())
              .solution()
              .substring(0, 1));
    }
    assertEquals(Status.WON, fixture.moveHistory.getCurrentPosition().getStatus());
    assertEquals(7, fixture.moveHistory.getMoveIndex());
  }

  @Test
  void exceedingMoveLimitLosesPuzzle() {
    DropSession fixture = new DropSession(createPuzzle("121212", 1), PlayerConfiguration.PUZZLE);
    fixture.typeKeys("21");
    assertEquals("Not won in 1", fixture.controls.getStatusMessage());
    assertEquals(Status.LOST, fixture.moveHistory.getCurrentPosition().getStatus());
  }

  @Test
  void showsOutcomesOnlyWhenEnabled() {
    DropSession fixture =
        new DropSession(createLevelAfter("44553"), PlayerConfiguration.TWO_HUMANS);
    for (boolean enabled : new boolean[] {true, false}) {
      fixture.setOption("outcomes", enabled);
      fixture.runUntilIdle();
      assertEquals(
          enabled,
          fixture.controls.createScene(Theme.DARK).figures().stream()
              .anyMatch(
                  figure -> figure instanceof Figure.Label label && label.text().equals("loss")));
    }
  }

  @Test
  void discFallsBouncesAndStops() {
    assertEquals(1, PlaySceneBuilder.getHeightFraction(0));
    assertEquals(0, PlaySceneBuilder.getHeightFraction(1), 1e-9);
    assertTrue(PlaySceneBuilder.getHeightFraction(0.615) < 0.01);
    assertTrue(PlaySceneBuilder.getHeightFraction(0.77) > 0.05);
  }
}
