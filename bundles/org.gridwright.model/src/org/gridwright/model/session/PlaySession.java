package org.gridwright.model.session;

import static org.gridwright.model.Localization.localize;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;

/**
 * One level played in one mode: its move history, replay, hints and deadlocks. It is independent of
 * any UI toolkit or clock, and is not thread-safe. After any call, call {@link #advanceTime} until
 * it returns false.
 */
public final class PlaySession implements PlayContext {
  private final Game game;
  private final PlayMode mode;
  private final MoveHistory moveHistory;
  private final LatestTask controlsTask;
  private final LatestTask searchTask;
  private final DeadlockMonitor deadlockMonitor;
  private final HintProvider hintProvider;
  private final Controls controls;
  private Level level;
  private Settings settings;
  private String style;
  private boolean replaying;
  private double replaySpeed = 1;

  /** The position that the status message and a running search refer to. */
  private Position observedPosition;

  private String statusMessage = "";

  /**
   * Starts a game, or throws a {@link Refusal} with the reason why {@code level} cannot be played.
   *
   * @param changeListener called after a background task has changed the session's state
   */
  public PlaySession(
      Game game,
      Level level,
      PlayMode mode,
      Settings settings,
      BackgroundExecutor executor,
      Runnable changeListener) {
    this.game = game;
    this.level = level;
    this.mode = mode;
    this.settings = settings;
    style = game.getArt().getStyles().getFirst();
    observedPosition = mode.createInitialPosition(game.getPlay(), level);
    moveHistory = new MoveHistory(observedPosition);
    controlsTask = new LatestTask(executor, changeListener);
    searchTask = new LatestTask(executor, changeListener);
    deadlockMonitor =
        new DeadlockMonitor(
            game.getAnalysis(), moveHistory, new LatestTask(executor, changeListener));
    hintProvider = new HintProvider(game, moveHistory);
    controls = mode.createControls(this);
  }

  public PlayMode getMode() {
    return mode;
  }

  public Controls getControls() {
    return controls;
  }

  @Override
  public Level getLevel() {
    return level;
  }

  @Override
  public MoveHistory getMoveHistory() {
    return moveHistory;
  }

  @Override
  public Settings getSettings() {
    return settings;
  }

  @Override
  public String getStyle() {
    return style;
  }

  @Override
  public <T> void runInBackground(Function<Budget, T> task, Consumer<T> resultConsumer) {
    controlsTask.submit(task, resultConsumer);
  }

  public void setSettings(Settings newSettings) {
    settings = newSettings;
  }

  public void setStyle(String newStyle) {
    style = newStyle;
  }

  /**
   * Continues with {@code newLevel} if it differs only in metadata and recordings, and returns
   * whether it was accepted.
   */
  public boolean tryUpdateLevel(Level newLevel) {
    boolean isSamePuzzle =
        newLevel.grid().equals(level.grid())
            && game.getDrawing().levelOptions().stream()
                .allMatch(
                    option -> newLevel.findNote(option.key()).equals(level.findNote(option.key())));
    if (isSamePuzzle) {
      level = newLevel;
    }
    return isSamePuzzle;
  }

  public Position.Status getStatus() {
    return moveHistory.getCurrentPosition().getStatus();
  }

  /** Forwards a key or mouse event to the controls and stops any replay. */
  public void dispatchInput(Consumer<Controls> action) {
    replaying = false;
    statusMessage = "";
    action.accept(controls);
    syncWithPosition();
  }

  /** Advances time and returns whether further ticks are needed. */
  public boolean advanceTime(double elapsedSeconds) {
    if (replaying) {
      advanceReplay(elapsedSeconds * replaySpeed);
    } else {
      moveHistory.advanceAnimation(elapsedSeconds * controls.getStepsPerSecond());
    }
    boolean busy = controls.advanceTime(elapsedSeconds);
    syncWithPosition();
    return busy || replaying || moveHistory.isAnimating();
  }

  private void syncWithPosition() {
    if (observedPosition != moveHistory.getCurrentPosition()) {
      observedPosition = moveHistory.getCurrentPosition();
      hintProvider.updateHint();
      statusMessage = "";
      searchTask.cancel();
    }
    if (mode.supportsHints() && !replaying) {
      deadlockMonitor.checkCurrentPosition();
    }
  }

  public boolean canUndo() {
    return moveHistory.getMoveIndex() > 0;
  }

  public boolean canRedo() {
    return moveHistory.getMoveIndex() < moveHistory.getMoveCount();
  }

  public void undo() {
    jumpTo(controls.getUndoTarget(moveHistory.getMoveIndex()));
  }

  public void redo() {
    jumpTo(controls.getRedoTarget(moveHistory.getMoveIndex()));
  }

  /** Jumps to the position after {@code moveIndex} moves. Later moves can still be redone. */
  public void jumpTo(int moveIndex) {
    replaying = false;
    moveHistory.jumpTo(moveIndex);
    controls.handleHistoryChange();
    syncWithPosition();
  }

  /**
   * Replaces the history with the legal prefix of {@code playedMoves + undoneMoves} and jumps to
   * the end of {@code playedMoves}.
   */
  public void loadMoves(String playedMoves, String undoneMoves) {
    moveHistory.jumpTo(0);
    moveHistory.playMoves(playedMoves + undoneMoves);
    jumpTo(playedMoves.length());
  }

  /**
   * Parses and plays {@code text}: from the initial position if the moves win from there or more of
   * them are legal there, otherwise from the current position. It stops before an illegal step and
   * reports that in the status message. Throws a {@link Refusal} if {@code text} is not a move
   * sequence.
   */
  public void pasteMoves(String text) {
    String moves = game.getPlay().parseMoves(text);
    if (moves.isEmpty()) {
      throw new Refusal(localize("There are no moves to paste"));
    }
    Replay fromStart = Replay.of(moveHistory.getPositionAt(0), moves);
    Replay fromCurrent = Replay.of(moveHistory.getCurrentPosition(), moves);
    boolean restarts =
        !fromCurrent.isSolution()
            && (fromStart.isSolution()
                || fromStart.getLegalPrefix().length() > fromCurrent.getLegalPrefix().length());
    Replay selectedReplay = restarts ? fromStart : fromCurrent;
    if (!selectedReplay.getLegalPrefix().isEmpty()) {
      loadMoves(
          (restarts ? "" : moveHistory.getPlayedMoves()) + selectedReplay.getLegalPrefix(), "");
    }
    if (!selectedReplay.blockedSteps().isEmpty()) {
      int step = selectedReplay.blockedSteps().getFirst();
      statusMessage =
          localize("Step {0} of the pasted moves ('{1}') is illegal", step, moves.charAt(step - 1));
    }
  }

  public boolean isReplaying() {
    return replaying;
  }

  /** Sets the replay speed, where a {@code factor} of 1 is the speed of normal play. */
  public void setReplaySpeed(double factor) {
    replaySpeed = factor;
  }

  /** Replays the history from the current position or, at its end, from the start. */
  public void startReplay() {
    jumpTo(canRedo() ? moveHistory.getMoveIndex() : 0);
    deadlockMonitor.reset();
    replaying = canRedo();
  }

  /** Stops a replay or a search. */
  public void pause() {
    replaying = false;
    searchTask.cancel();
  }

  private void advanceReplay(double elapsedSeconds) {
    double remainingSeconds = elapsedSeconds;
    while (moveHistory.isAnimating() || canRedo()) {
      if (!moveHistory.isAnimating()) {
        moveHistory.animateTo(moveHistory.getMoveIndex() + 1);
      }
      double stepsPerSecond = controls.getStepsPerSecond();
      double requiredSeconds = moveHistory.getAnimationLag() / stepsPerSecond;
      if (moveHistory.advanceAnimation(remainingSeconds * stepsPerSecond)) {
        return;
      }
      remainingSeconds = Math.max(0, remainingSeconds - requiredSeconds);
    }
    replaying = false;
  }

  public boolean canRequestHint() {
    return mode.supportsHints() && getStatus() == Position.Status.PLAYING;
  }

  public boolean isSearching() {
    return searchTask.isRunning();
  }

  /** Searches for a solution and shows its first moves. */
  public void requestHint() {
    requestVerdict(verdict -> {
      hintProvider.revealHint(verdict.solution());
      statusMessage = verdict.summary();
    });
  }

  /** Searches for a solution and replays it to the end. */
  public void requestSolution() {
    requestVerdict(verdict -> {
      if (!verdict.solution().isEmpty() && verdict.outcome() != Verdict.Outcome.UNKNOWN) {
        loadMoves(moveHistory.getPlayedMoves(), verdict.solution());
        startReplay();
      } else {
        statusMessage = verdict.summary();
      }
    });
  }

  private void requestVerdict(Consumer<Verdict> verdictConsumer) {
    replaying = false;
    syncWithPosition();
    hintProvider.requestVerdict(
        level,
        searchTask,
        verdict -> {
          if (verdict.outcome() == Verdict.Outcome.UNSOLVABLE) {
            deadlockMonitor.acceptVerdict(verdict);
          }
          verdictConsumer.accept(verdict);
        });
  }

  /** Returns the moves that a hint has revealed for this position, or the empty string. */
  public String getHintMoves() {
    return hintProvider.getHintMoves();
  }

  /** Returns the result of the last hint, search or paste in this position, or the empty string. */
  public String getStatusMessage() {
    return statusMessage;
  }

  /** Returns why the level can no longer be won, if that is proven. */
  public Optional<Problem> getDeadlock() {
    return deadlockMonitor.getDeadlock();
  }

  /** Jumps to the position just before the move that caused the deadlock. */
  public void undoToLastSolvable() {
    if (getDeadlock().isPresent()) {
      searchTask.submit(deadlockMonitor.createLastSolvableSearch(), this::jumpTo);
    }
  }

  /** Returns a level that starts at the current position. */
  public Level toLevel() {
    // The current position may refer to an older level with a different title and recordings.
    return Replay.of(
            mode.createInitialPosition(game.getPlay(), level), moveHistory.getPlayedMoves())
        .finalPosition()
        .toLevel();
  }

  /** Cancels all background tasks. */
  public void close() {
    pause();
    controlsTask.cancel();
    deadlockMonitor.reset();
  }
}
