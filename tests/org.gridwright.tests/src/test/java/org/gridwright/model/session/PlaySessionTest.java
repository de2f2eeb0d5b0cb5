package org.gridwright.model.session;

import static org.gridwright.model.play.PlayFixtures.CORRIDOR;
import static org.gridwright.model.play.PlayFixtures.ROOM;
import static org.gridwright.model.play.PlayFixtures.SOKOBAN;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.play.PlayFixtures;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Solutions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaySessionTest implements BackgroundExecutor {
  private final Deque<Runnable> pendingTasks = new ArrayDeque<>();

  @Override
  public <T> Runnable submit(
      Function<Budget, T> task, Consumer<T> resultConsumer, Runnable failureListener) {
    Runnable pendingTask =
        () -> resultConsumer.accept(task.apply(Budget.createUnlimited().withThreads(1)));
    pendingTasks.add(pendingTask);
    return () -> pendingTasks.remove(pendingTask);
  }

  private void runPendingTasks() {
    while (!pendingTasks.isEmpty()) {
      pendingTasks.remove().run();
    }
  }

  private PlaySession openSession(Game game, Level level, int modeIndex) {
    PlayMode mode = game.getPlay().getModes(level).get(modeIndex);
    return new PlaySession(
        game, level, mode, Settings.fromDefaults(mode.getOptions()), this, () -> {});
  }

  private PlaySession openSession(Level level) {
    return openSession(SOKOBAN, level, 0);
  }

  private static void sendDirections(PlaySession session, String keys) {
    keys.chars()
        .forEach(key ->
            session.dispatchInput(controls -> controls.handleDirection(Direction.of((char) key))));
  }

  @Test
  void noInputIsDroppedAndSessionBecomesIdle() {
    PlaySession session = openSession(ROOM);
    sendDirections(session, "llludrrr");
    assertEquals("ludrRR", session.getMoveHistory().getPlayedMoves());
    assertEquals(Position.Status.WON, session.getStatus());
    assertTrue(session.advanceTime(0));
    assertFalse(session.advanceTime(1));
    assertEquals(List.of(), List.copyOf(pendingTasks));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 240})
  void replaySpeedIsIndependentOfFrameRate(int framesPerSecond) {
    PlaySession session = openSession(ROOM);
    session.loadMoves("", "ud".repeat(50));
    session.setReplaySpeed(2.25);
    session.startReplay();
    for (int frame = 0; frame < framesPerSecond; frame++) {
      assertTrue(session.advanceTime(1.0 / framesPerSecond));
    }
    assertEquals(
        2.25 * session.getControls().getStepsPerSecond(),
        session.getMoveHistory().getMoveIndex() - session.getMoveHistory().getAnimationLag(),
        1e-6);
    assertFalse(session.advanceTime(10));
    assertEquals(100, session.getMoveHistory().getMoveIndex());
  }

  @Test
  void keyInputStopsReplay() {
    PlaySession session = openSession(ROOM);
    session.loadMoves("", "udud");
    session.startReplay();
    session.advanceTime(0);
    sendDirections(session, "l");
    assertFalse(session.advanceTime(1));
    assertEquals("ul", session.getMoveHistory().getPlayedMoves());
  }

  @Test
  void followingHintsSolvesLevel() {
    PlaySession session =
        openSession(parseLevel("########|#.  #  #|# $  $ #|#  @#. #|#      #|########"));
    for (int hintCount = 0; hintCount < 30 && session.canRequestHint(); hintCount++) {
      session.requestHint();
      runPendingTasks();
      assertEquals(1, session.getHintMoves().chars().filter(Character::isUpperCase).count());
      sendDirections(session, session.getHintMoves());
      assertEquals("", session.getHintMoves());
    }
    assertEquals(Position.Status.WON, session.getStatus());
  }

  @Test
  void hintIsClearedWhenPlayerDeviates() {
    PlaySession session = openSession(ROOM.withRecording(Recording.ofSolution("urDldRRdrU")));
    session.requestHint();
    runPendingTasks();
    sendDirections(session, "u");
    assertEquals("rD", session.getHintMoves());
    sendDirections(session, "l");
    assertEquals("", session.getHintMoves());
  }

  @Test
  void requestSolutionContinuesStoredSolution() {
    PlaySession session = openSession(ROOM.withRecording(Recording.ofSolution("urDldRRdrU")));
    sendDirections(session, "u");
    session.requestSolution();
    runPendingTasks();
    session.advanceTime(10);
    assertEquals(Position.Status.WON, session.getStatus());
    assertEquals("urDldRRdrU", session.getMoveHistory().getPlayedMoves());
  }

  @Test
  void moveCancelsHintSearch() {
    PlaySession session = openSession(ROOM);
    session.requestHint();
    assertTrue(session.isSearching());
    sendDirections(session, "u");
    assertFalse(session.isSearching());
    runPendingTasks();
    assertEquals("", session.getHintMoves());
  }

  @Test
  void deadlockIsReportedOnPushAndUndoneToLastSolvablePosition() {
    PlaySession session = openSession(ROOM);
    sendDirections(session, "dru");
    runPendingTasks();
    assertEquals(Optional.empty(), session.getDeadlock());
    sendDirections(session, "u");
    runPendingTasks();
    assertEquals(List.of(new Cell(3, 1)), session.getDeadlock().orElseThrow().cells());
    sendDirections(session, "lurrd");
    assertTrue(session.getDeadlock().isPresent());
    session.undoToLastSolvable();
    runPendingTasks();
    assertEquals("drU", session.getMoveHistory().getPlayedMoves());
    assertEquals(Optional.empty(), session.getDeadlock());
  }

  @Test
  void reversibleMovesStartNoSearch() {
    PlaySession session = openSession(ROOM);
    sendDirections(session, "r");
    runPendingTasks();
    sendDirections(session, "ulld");
    assertEquals(List.of(), List.copyOf(pendingTasks));
  }

  @Test
  void pastedMovesApplyToCurrentPositionUnlessTheySolveFromStart() {
    PlaySession session = openSession(ROOM);
    sendDirections(session, "u");
    session.pasteMoves("l\n");
    assertEquals("ul", session.getMoveHistory().getPlayedMoves());
    session.pasteMoves("RR");
    assertEquals("RR", session.getMoveHistory().getPlayedMoves());
  }

  @Test
  void pasteStopsBeforeFirstIllegalStep() {
    PlaySession session = openSession(CORRIDOR);
    session.pasteMoves("RuR");
    session.advanceTime(1);
    assertEquals("R", session.getMoveHistory().getPlayedMoves());
    assertEquals("Step 2 of the pasted moves ('u') is illegal", session.getStatusMessage());
    assertThrows(Refusal.class, () -> session.pasteMoves(" "));
  }

  @Test
  void levelUpdateIsAcceptedOnlyForSamePuzzle() {
    PlaySession session = openSession(CORRIDOR);
    sendDirections(session, "r");
    assertTrue(session.tryUpdateLevel(CORRIDOR.withTitle("New").withNotes("Mood: calm")));
    assertEquals("New", session.toLevel().title());
    assertEquals("# @$.#", session.toLevel().grid().getRow(1));
    assertFalse(session.tryUpdateLevel(ROOM));
  }

  @Test
  void reverseModePositionConvertsToLevelWithSolution() {
    PlaySession session = openSession(SOKOBAN, ROOM, 1);
    session.dispatchInput(controls -> controls.handleMouseDown(4.5, 3.5, 1));
    sendDirections(session, "ll");
    Level convertedLevel = session.toLevel();
    assertEquals("RR", Solutions.findBest(SOKOBAN.getPlay(), convertedLevel).orElseThrow().moves());
  }

  @Test
  void hintDoesNotCancelEngineMove() {
    PlaySession session =
        openSession(
            PlayFixtures.CONNECT_FOUR,
            PlayFixtures.CONNECT_FOUR.getDrawing().createBlankLevel(4, 4),
            1);
    session.dispatchInput(controls -> controls.handleKey('1'));
    session.advanceTime(10);
    session.requestHint();
    runPendingTasks();
    session.advanceTime(0);
    assertEquals(2, session.getMoveHistory().getMoveIndex());
  }

  @Test
  void closeCancelsAllTasks() {
    PlaySession session = openSession(ROOM);
    sendDirections(session, "r");
    session.requestHint();
    assertEquals(2, pendingTasks.size());
    session.close();
    assertEquals(0, pendingTasks.size());
  }
}
