package org.gridwright.model.play;

import static org.gridwright.model.play.PlayFixtures.CORRIDOR;
import static org.gridwright.model.play.PlayFixtures.ROOM;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.junit.jupiter.api.Test;

class SolutionsTest {
  private static final Play PLAY = PlayFixtures.SOKOBAN.getPlay();

  private static List<String> getRecordedMoves(Level level) {
    return level.recordings().stream().map(Recording::moves).toList();
  }

  private static List<RecordingValidation> validateRecordings(
      Level level, Recording... recordings) {
    return RecordingValidation.validateAll(
        PLAY, level.withRecordings(List.of(recordings)), Budget.createUnlimited());
  }

  @Test
  void storesOnlyFirstOrBetterSolution() {
    assertSame(ROOM, Solutions.addIfBetter(PLAY, ROOM, "r"));
    Level withFirstSolution = Solutions.addIfBetter(PLAY, ROOM, "udrr");
    assertEquals(List.of("udRR"), getRecordedMoves(withFirstSolution));
    assertSame(withFirstSolution, Solutions.addIfBetter(PLAY, withFirstSolution, "durr"));
    assertEquals(
        List.of("udRR", "RR"),
        getRecordedMoves(Solutions.addIfBetter(PLAY, withFirstSolution, "rr")));
  }

  @Test
  void bestSolutionPerCounterIsStoredAndMarked() {
    Level level =
        Solutions.addIfBetter(
            PLAY, Solutions.addIfBetter(PLAY, ROOM, "ududududududRR"), "urDldRRdrU");
    assertEquals(
        List.of(List.of("Pushes"), List.of("Moves")),
        RecordingValidation.validateAll(PLAY, level, Budget.createUnlimited()).stream()
            .map(RecordingValidation::bestCounters)
            .toList());
  }

  @Test
  void validationReportsFailingStep() {
    List<RecordingValidation> validations =
        validateRecordings(
            CORRIDOR,
            Recording.ofSolution("R"),
            Recording.ofSolution("RuR"),
            Recording.ofSolution("RR"));
    assertEquals(
        List.of("The level is not won after step 1.", "Step 2 is illegal.", ""),
        validations.stream().map(RecordingValidation::errorMessage).toList());
    assertEquals(6, validations.get(2).metrics().size());
  }

  @Test
  void snapshotIsValidWithoutWinning() {
    RecordingValidation validation =
        validateRecordings(CORRIDOR, Recording.ofSnapshot("half", "R", "R")).getFirst();
    assertFalse(validation.isInvalid());
    assertEquals(1, validation.metrics().get("Moves"));
    assertEquals(List.of(), validation.bestCounters());
  }

  @Test
  void recordingsOfUnplayableLevelAreInvalid() {
    assertTrue(
        validateRecordings(parseLevel("#####|# $.#|#####"), Recording.ofSolution("R"))
            .getFirst()
            .isInvalid());
  }

  @Test
  void addSolutionAcceptsWorseSolutionAndRejectsDuplicate() {
    Level level =
        Solutions.addSolution(PLAY, Solutions.addSolution(PLAY, ROOM, "rr"), " ud\r\nrr ");
    assertEquals(List.of("RR", "udRR"), getRecordedMoves(level));
    assertEquals(
        "The level already has this solution",
        assertThrows(Refusal.class, () -> Solutions.addSolution(PLAY, level, "RR")).getReason());
    assertEquals(
        "These moves are not a solution. Step 2 is illegal.",
        assertThrows(Refusal.class, () -> Solutions.addSolution(PLAY, level, "ll")).getReason());
  }
}
