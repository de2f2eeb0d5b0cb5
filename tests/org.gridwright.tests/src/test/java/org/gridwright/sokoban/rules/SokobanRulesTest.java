package org.gridwright.sokoban.rules;

import static org.gridwright.model.play.PlayFixtures.replayMoves;
import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.formatRows;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Resources;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.Sample;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.Source;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;
import org.gridwright.sokoban.Sokoban;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SokobanRulesTest {
  private static final Level CORRIDOR = parseLevel("######|#@$ .#|######");

  @Test
  void onlyMovesThatReachTheGoalWin() {
    assertFalse(replayMoves(GAME, CORRIDOR, "R").isWon());
    Replay solved = replayMoves(GAME, CORRIDOR, "2r");
    assertTrue(solved.isSolution());
    assertEquals("RR", solved.moves());
    assertEquals(Map.of("Moves", 2, "Pushes", 2), solved.finalPosition().getCounters());
    assertEquals(Map.of("x", 3, "y", 1, "facing", "east"), solved.finalPosition().getDetails());
    assertNull(solved.finalPosition().applyMove('R'));
  }

  @Test
  void blockedStepCountsAsNeitherMoveNorPush() {
    Replay replay = replayMoves(GAME, parseLevel("########|#@$$ ..#|########"), "uRl");
    assertEquals(List.of(1, 2, 3), replay.blockedSteps());
    assertEquals(Map.of("Moves", 0, "Pushes", 0), replay.finalPosition().getCounters());
  }

  @Test
  void boardEdgeBlocksMoves() {
    assertEquals(List.of(1, 2, 4), replayMoves(GAME, parseLevel(".@$ "), "udRR").blockedSteps());
  }

  @Test
  void initiallySolvedLevelRequiresAPush() {
    Level level = parseLevel("#######|#     #|# @*  #|#     #|#######");
    assertFalse(replayMoves(GAME, level, "").isWon());
    assertFalse(replayMoves(GAME, level, "ud").isWon());
    assertTrue(replayMoves(GAME, level, "RurrdL").isSolution());
    assertEquals(2, SokobanFixtures.solveOptimally(level, "pushes").details().get("pushes"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"#####|# $.#|#####", "######|#@$.@#|######"})
  void playRequiresExactlyOnePlayer(String rows) {
    assertThrows(Refusal.class, () -> GAME.getPlay().createInitialPosition(parseLevel(rows)));
  }

  @Test
  void measuresIgnoreTheCaseOfMoves() {
    Level level = parseLevel("########|#      #|#@$    #|#   $..#|#      #|########");
    String moves = "rurddrru";
    assertEquals(
        List.of(8, 5, 3, 2, 2, 6),
        List.copyOf(GAME.getPlay().computeMetrics(level, moves).values()));
  }

  @Test
  void hintEndsWithTheFirstPush() {
    assertEquals("ulD", GAME.getPlay().extractHint("ulDDrR"));
    assertEquals("", GAME.getPlay().extractHint(""));
  }

  @Test
  void frozenBoxesAreADeadlockOnlyOffTheirGoals() {
    assertEquals(
        Optional.empty(),
        GAME.getPlay()
            .createInitialPosition(parseLevel("#######|#**   #|#**   #|# @$ .#|#######"))
            .deadlock());
    Problem deadlock =
        GAME.getPlay()
            .createInitialPosition(parseLevel("#######|#     #|# $$ .#|# $$ .#|#@  ..#|#######"))
            .deadlock()
            .orElseThrow();
    assertTrue(deadlock.cells().contains(new Cell(2, 2)));
  }

  @Test
  void deadlockIsDetectedAfterThePushThatCausesIt() {
    Level level = parseLevel("######|#    #|# $ .#|#  @ #|######");
    assertTrue(replayMoves(GAME, level, "l").finalPosition().deadlock().isEmpty());
    assertEquals(
        List.of(new Cell(2, 1)),
        replayMoves(GAME, level, "lU").finalPosition().deadlock().orElseThrow().cells());
  }

  @Test
  void levelFromStateKeepsRemainingMovesOfMatchingSolution() {
    Level level =
        parseLevel("######|#@$ .#|#    #|######").withRecording(Recording.ofSolution("RR"));
    Level intermediateLevel = replayMoves(GAME, level, "R").finalPosition().toLevel();
    assertEquals("######|# @$.#|#    #|######", formatRows(intermediateLevel));
    assertEquals(List.of(Recording.ofSolution("R")), intermediateLevel.recordings());
    assertEquals(List.of(), replayMoves(GAME, level, "d").finalPosition().toLevel().recordings());
  }

  @Test
  void samplesAreValidAndHaveSolutions() {
    for (Sample sample : GAME.samples()) {
      Source source =
          Source.ofText(sample.resource(), Resources.readText(Sokoban.class, sample.resource()));
      Pack pack = ((PackReader) GAME.formats().getFirst()).read(source, Budget.createUnlimited());
      assertEquals(sample.title(), pack.title());
      assertEquals(10, pack.size());
      for (Level level : pack.levels()) {
        assertFalse(level.title().isBlank());
        assertEquals(List.of(), GAME.getAnalysis().findProblems(level), level.title());
        assertEquals(1, Solutions.findValid(GAME.getPlay(), level).size(), level.title());
      }
    }
  }

  @Test
  void nightShiftIsInOrderOfDifficulty() {
    Pack pack = TestPacks.readPack(Resources.readText(Sokoban.class, "night-shift.sok"));
    List<Double> difficulties =
        pack.levels().stream()
            .map(level -> GAME.getAnalysis().computeQuickDifficulty(level).orElseThrow())
            .toList();
    assertEquals(difficulties.stream().sorted().toList(), difficulties);
  }
}
