package org.gridwright.model.play;

import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class MoveHistoryTest {
  private static final Position INITIAL_POSITION =
      PlayFixtures.SOKOBAN
          .getPlay()
          .createInitialPosition(parseLevel("#######|#     #|# @$  #|#  $  #|#    .#|#######"));

  private static void assertSamePosition(Position expected, Position actual) {
    assertEquals(expected.toLevel().grid(), actual.toLevel().grid());
    assertEquals(expected.getCounters(), actual.getCounters());
  }

  @Property(tries = 60)
  void undoAndRedoRestoreEveryPosition(
      @ForAll @Chars({'l', 'u', 'r', 'd'}) @StringLength(max = 150) String keys) {
    MoveHistory history = new MoveHistory(INITIAL_POSITION);
    List<Position> expectedPositions = new ArrayList<>(List.of(INITIAL_POSITION));
    for (char key : keys.toCharArray()) {
      if (history.playMove(key)) {
        expectedPositions.add(history.getCurrentPosition());
      }
    }
    assertEquals(expectedPositions.size() - 1, history.getMoveCount());
    for (int moveIndex = history.getMoveCount(); moveIndex >= 0; moveIndex--) {
      history.jumpTo(moveIndex);
      assertSamePosition(expectedPositions.get(moveIndex), history.getCurrentPosition());
    }
    for (int moveIndex = 0; moveIndex <= history.getMoveCount(); moveIndex++) {
      history.jumpTo(moveIndex);
      assertSamePosition(expectedPositions.get(moveIndex), history.getCurrentPosition());
    }
  }

  @Property(tries = 60)
  void positionAfterMovesAndJumpsMatchesReplay(
      @ForAll @Size(max = 8)
          List<@Chars({'l', 'u', 'r', 'd'}) @StringLength(max = 90) String> moveSequences,
      @ForAll Random random) {
    MoveHistory history = new MoveHistory(INITIAL_POSITION);
    for (String moveSequence : moveSequences) {
      moveSequence.chars().forEach(key -> history.playMove((char) key));
      history.jumpTo(random.nextInt(history.getMoveCount() + 1));
      assertSamePosition(
          Replay.of(INITIAL_POSITION, history.getPlayedMoves()).finalPosition(),
          history.getCurrentPosition());
      assertSamePosition(
          Replay.of(INITIAL_POSITION, history.getPlayedMoves() + history.getUndoneMoves())
              .finalPosition(),
          history.getPositionAt(history.getMoveCount()));
      assertEquals(
          history.getCurrentPosition().getCounters().get("Pushes"),
          history.getCommitIndices().length);
    }
  }

  @Test
  void moveAppliesImmediatelyBeforeAnimationCompletes() {
    MoveHistory history = new MoveHistory(INITIAL_POSITION);
    assertEquals(2, history.playMoves("lu"));
    assertEquals(2, history.getCurrentPosition().getCounters().get("Moves"));
    assertTrue(history.advanceAnimation(1.25));
    assertEquals(1, history.getAnimationFrame().from().getCounters().get("Moves"));
    assertEquals(0.25, history.getAnimationFrame().progress());
    assertFalse(history.advanceAnimation(5));
    assertSame(history.getCurrentPosition(), history.getAnimationFrame().from());
  }

  @Test
  void blockedMovePreservesRedoHistory() {
    MoveHistory history = new MoveHistory(INITIAL_POSITION);
    history.playMoves("ur");
    history.jumpTo(1);
    assertFalse(history.playMove('u'));
    assertEquals("r", history.getUndoneMoves());
    assertTrue(history.playMove('l'));
    assertEquals("", history.getUndoneMoves());
  }
}
