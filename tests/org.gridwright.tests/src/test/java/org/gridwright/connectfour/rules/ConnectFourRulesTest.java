package org.gridwright.connectfour.rules;

import static org.gridwright.connectfour.ConnectFourFixtures.GAME;
import static org.gridwright.connectfour.ConnectFourFixtures.createLevelAfter;
import static org.gridwright.connectfour.ConnectFourFixtures.createPuzzle;
import static org.gridwright.model.play.PlayFixtures.replayMoves;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.gridwright.connectfour.ConnectFourFixtures;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.play.Position.Status;
import org.gridwright.model.play.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectFourRulesTest {
  private final Drawing drawing = GAME.getDrawing();
  private final Brush red = drawing.getBrushes().get(0);
  private final Brush yellow = drawing.getBrushes().get(1);

  @ParameterizedTest
  @CsvSource({"1122334,red", "12121232,yellow", "12233434474,red", "76655454414,red"})
  void fourInAnyDirectionWins(String moves, String expectedWinner) {
    Replay replay = replayMoves(GAME, drawing.createBlankLevel(), moves);
    assertTrue(replay.isSolution());
    assertEquals(moves, replay.moves());
    assertEquals(expectedWinner, replay.finalPosition().getDetails().get("winner"));
  }

  @Test
  void aFullBoardIsADraw() {
    assertEquals(
        Status.DRAWN,
        replayMoves(GAME, drawing.createBlankLevel(), ConnectFourFixtures.DRAWN_GAME)
            .finalPosition()
            .getStatus());
  }

  @Test
  void moveIntoFullOrMissingColumnIsBlocked() {
    Replay replay = replayMoves(GAME, drawing.createBlankLevel(), "111111 1 8");
    assertEquals(List.of(7, 8), replay.blockedSteps());
    assertEquals("red", replay.finalPosition().getDetails().get("turn"));
  }

  @Test
  void lastColumnOfLargestBoardsIsPlayable() {
    assertTrue(replayMoves(GAME, drawing.createBlankLevel(12, 4), "c1C1c1c").isSolution());
    assertTrue(replayMoves(GAME, drawing.createBlankLevel(9, 6), "9191919").isSolution());
    assertEquals(
        List.of(8), replayMoves(GAME, drawing.createBlankLevel(8, 7), "88888888").blockedSteps());
    assertThrows(Refusal.class, () -> drawing.createBlankLevel(8, 8));
    assertThrows(Refusal.class, () -> drawing.createBlankLevel(3, 6));
    assertThrows(Refusal.class, () -> GAME.getPlay().parseMoves("340"));
  }

  @Test
  void puzzleIsWonOnlyByStartingSideWithinMoveLimit() {
    assertEquals(
        Status.WON, replayMoves(GAME, createPuzzle("4455", 2), "326").finalPosition().getStatus());
    assertEquals(
        Status.LOST,
        replayMoves(GAME, createPuzzle("4455", 2), "32171").finalPosition().getStatus());
    assertEquals(
        Status.LOST, replayMoves(GAME, createPuzzle("12121", 3), "71").finalPosition().getStatus());
  }

  @Test
  void discsFallAfterPaintAndErase() {
    Level level =
        drawing.paintCells(drawing.createBlankLevel(4, 4), red, CellList.of(new Cell(1, 0)));
    level =
        drawing.paintCells(
            level, yellow, CellList.of(new Cell(1, 0), new Cell(1, 1), new Cell(3, 2)));
    assertEquals(parseLevel("....|.Y..|.Y..|.R.Y"), level);
    level = drawing.paintCells(level, red, CellList.of(new Cell(1, 1)));
    assertEquals(
        parseLevel("....|....|.R..|.Y.Y"), drawing.eraseCells(level, CellList.of(new Cell(1, 3))));
  }

  @Test
  void mirroringTransformsSolutions() {
    Level level = createPuzzle("2233", 2).withRecording(Recording.ofSolution("451"));
    Level mirrored = drawing.transformLevel(level, Symmetry.MIRROR);
    assertEquals(createPuzzle("6655", 2).withRecording(Recording.ofSolution("437")), mirrored);
    assertEquals(
        GAME.getAnalysis().computeCanonicalKey(level),
        GAME.getAnalysis().computeCanonicalKey(mirrored));
  }

  @Test
  void makePuzzleSetsLengthAndStoresSolutionOnce() {
    var makePuzzle = drawing.operations().get(0).transformation();
    Level converted = makePuzzle.apply(createLevelAfter("2233"), Budget.createUnlimited());
    assertEquals("Win-In: 2", converted.notes());
    assertTrue(replayMoves(GAME, converted, converted.recordings().get(0).moves()).isSolution());
    assertEquals(converted, makePuzzle.apply(converted, Budget.createUnlimited()));
    assertThrows(
        Refusal.class, () -> makePuzzle.apply(createLevelAfter("22334"), Budget.createUnlimited()));
  }
}
