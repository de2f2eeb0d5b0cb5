package org.gridwright.playtest;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.widgets.Display;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;
import org.gridwright.model.play.Solutions;
import org.gridwright.model.session.BackgroundExecutor;
import org.gridwright.model.session.PlaySession;
import org.gridwright.ui.ChangeNotifier;
import org.gridwright.ui.Messages;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobRunner;
import org.gridwright.ui.widgets.Dialogs;
import org.gridwright.ui.widgets.Widgets;

/**
 * Owns the play session of the active pack's current level. It tracks the pack only while the view
 * is visible, and modifies it only to store a solution.
 */
final class PlaytestController implements BackgroundExecutor {
  /** A level with its document and index. */
  private record LevelReference(PackDocument document, int index, Level level) {}

  private final Workspace workspace;
  private final JobRunner jobRunner;
  private final Runnable viewActivator;
  private final ChangeNotifier changeNotifier = new ChangeNotifier();
  private final ChangeNotifier focusRequested = new ChangeNotifier();
  private final AnimationTimer animationTimer = new AnimationTimer(this::advanceFrame);
  private final PlayModeSettings modeSettings = new PlayModeSettings();
  private Optional<LevelReference> currentLevel = Optional.empty();
  private Optional<PlaySession> session = Optional.empty();
  private List<PlayMode> modes = List.of();
  private Runnable cancelValidation = () -> {};
  private String errorMessage = "";
  private boolean viewVisible;
  private double replaySpeed = 1;
  private boolean wholeBoard;
  private Optional<Position> lastWinPosition = Optional.empty();
  private String winMessage = "";

  /** {@code viewActivator} brings the play view to the front. */
  PlaytestController(Workspace workspace, JobRunner jobRunner, Runnable viewActivator) {
    this.workspace = workspace;
    this.jobRunner = jobRunner;
    this.viewActivator = viewActivator;
    workspace.getChangeNotifier().addListener(this::synchronizeWithWorkspace);
  }

  @Override
  public <T> Runnable submit(
      Function<Budget, T> computation, Consumer<T> onResult, Runnable onFailure) {
    String name = localize("Play-test");
    return jobRunner
            .computeAsync(name, computation, onResult)
            .onFailure(reason -> {
              onFailure.run();
              Dialogs.showError(name, reason);
            })
        ::cancel;
  }

  /** Fires for every frame. */
  ChangeNotifier getChangeNotifier() {
    return changeNotifier;
  }

  /** Returns the session, or empty if no pack is open or the level is unplayable. */
  Optional<PlaySession> getSession() {
    return session;
  }

  /** Returns why the level is unplayable, or its first error; empty if the level is valid. */
  String getErrorMessage() {
    return errorMessage;
  }

  /** Returns the message that compares the current win with the stored solutions. */
  String getWinMessage() {
    return winMessage;
  }

  /** Activates the view at the level's initial position. Earlier moves can still be redone. */
  void startPlaytest() {
    activateView();
    updateSession(activeSession -> activeSession.jumpTo(0));
  }

  /**
   * Replays {@code recording} if it is a solution, or restores its position if it is a snapshot.
   */
  void openRecording(Recording recording) {
    activateView();
    if (!modes.get(getModeIndex()).supportsHints()) {
      selectMode(0);
    }
    updateSession(activeSession -> {
      if (recording.isSnapshot()) {
        activeSession.loadMoves(recording.getPlayedMoves(), recording.getUndoneMoves());
      } else {
        activeSession.loadMoves("", recording.moves());
        activeSession.startReplay();
      }
    });
  }

  /**
   * Fires when the board should take the keyboard focus, even from another control of the same
   * view.
   */
  ChangeNotifier getFocusNotifier() {
    return focusRequested;
  }

  private void activateView() {
    viewActivator.run();
    focusRequested.notifyListeners();
  }

  void focusBoard() {
    if (viewVisible) {
      activateView();
    }
  }

  /** Applies {@code action} to the session, if there is one, and runs a frame. */
  void updateSession(Consumer<PlaySession> action) {
    session.ifPresent(action);
    animationTimer.runFrame();
  }

  void setViewVisible(boolean visible) {
    viewVisible = visible;
    if (!visible) {
      session.ifPresent(PlaySession::pause);
      currentLevel.ifPresent(reference -> reference.document().setTrialLevel(Optional.empty()));
    }
    synchronizeWithWorkspace();
  }

  List<PlayMode> getModes() {
    return modes;
  }

  /** Returns the index of the selected mode in {@link #getModes}. */
  int getModeIndex() {
    return modeSettings.getSelectedIndex(modes);
  }

  /**
   * Selects the mode at {@code index}. The move history is kept if both modes use the game's
   * standard rules.
   */
  void selectMode(int index) {
    Optional<MoveHistory> activeHistory =
        session.filter(PlaySession::canRequestHint).map(PlaySession::getMoveHistory);
    modeSettings.selectMode(modes, index);
    currentLevel.ifPresent(this::startSession);
    updateSession(activeSession ->
        activeHistory
            .filter(_ -> activeSession.canRequestHint())
            .ifPresent(history ->
                activeSession.loadMoves(history.getPlayedMoves(), history.getUndoneMoves())));
  }

  void setSettings(Settings settings) {
    modeSettings.putSettings(settings);
    updateSession(activeSession -> activeSession.setSettings(settings));
  }

  double getReplaySpeed() {
    return replaySpeed;
  }

  void setReplaySpeed(double factor) {
    replaySpeed = factor;
  }

  /** Returns whether a large board is shown in full instead of the area around the player. */
  boolean isWholeBoardVisible() {
    return wholeBoard;
  }

  void setWholeBoardVisible(boolean visible) {
    wholeBoard = visible;
  }

  private void synchronizeWithWorkspace() {
    if (workspace.getActiveDocument().isEmpty()) {
      closeSession();
      currentLevel = Optional.empty();
    } else if (viewVisible) {
      PackDocument document = workspace.getActiveDocument().get();
      LevelReference reference =
          new LevelReference(
              document,
              document.getLevelIndex(),
              document.getTrialLevel().orElse(document.getLevel()));
      boolean sameIndex =
          currentLevel
              .filter(previous ->
                  previous.document() == document && previous.index() == reference.index())
              .isPresent();
      currentLevel = Optional.of(reference);
      if (!sameIndex
          || session
              .filter(activeSession -> activeSession.tryUpdateLevel(reference.level()))
              .isEmpty()) {
        modes = document.getGame().getPlay().getModes(reference.level());
        startSession(reference);
      }
      session.ifPresent(activeSession -> activeSession.setStyle(document.getStyle()));
      if (!sameIndex) {
        Display.getCurrent().asyncExec(this::restoreKeyboardFocus);
      }
    }
    animationTimer.runFrame();
  }

  /**
   * After a click in the level list, returns the focus to the board so that the arrow keys move the
   * player.
   */
  private void restoreKeyboardFocus() {
    if (workspace.getEditableDocument().isEmpty()
        && !Widgets.isTextInput(Display.getCurrent().getFocusControl())) {
      focusBoard();
    }
  }

  private void startSession(LevelReference reference) {
    closeSession();
    Game game = reference.document().getGame();
    PlayMode mode = modes.get(getModeIndex());
    try {
      PlaySession newSession =
          new PlaySession(
              game,
              reference.level(),
              mode,
              modeSettings.getSettings(mode),
              this,
              animationTimer::runFrame);
      newSession.setStyle(reference.document().getStyle());
      session = Optional.of(newSession);
      if (mode.supportsHints()) {
        cancelValidation =
            submit(
                _ -> game.getAnalysis().findProblems(reference.level()),
                this::recordFirstError,
                () -> {});
      }
    } catch (Refusal refusal) {
      errorMessage = refusal.getReason();
    }
  }

  private void recordFirstError(List<Problem> problems) {
    errorMessage =
        problems.stream().filter(Problem::isError).map(Problem::message).findFirst().orElse("");
    animationTimer.runFrame();
  }

  private void closeSession() {
    session.ifPresent(PlaySession::close);
    session = Optional.empty();
    cancelValidation.run();
    errorMessage = "";
  }

  private boolean advanceFrame(double elapsedSeconds) {
    if (!viewVisible) {
      return false;
    }
    boolean animating = false;
    if (session.isPresent()) {
      PlaySession activeSession = session.get();
      activeSession.setReplaySpeed(replaySpeed);
      animating = activeSession.advanceTime(elapsedSeconds);
      Position position = activeSession.getMoveHistory().getCurrentPosition();
      if (position.getStatus() == Position.Status.WON
          && activeSession.getMode().storesSolutions()
          && lastWinPosition.filter(previous -> previous == position).isEmpty()) {
        lastWinPosition = Optional.of(position);
        currentLevel.ifPresent(reference ->
            storeWin(reference.document(), activeSession.getMoveHistory().getPlayedMoves()));
      }
    }
    changeNotifier.notifyListeners();
    return animating;
  }

  private void storeWin(PackDocument document, String moves) {
    if (document.getTrialLevel().isPresent()) {
      winMessage = localize("This was a trial: the level is unchanged.");
      return;
    }
    Play play = document.getGame().getPlay();
    Level originalLevel = document.getLevel();
    Optional<Replay> best = Solutions.findBest(play, originalLevel);
    Level updatedLevel = Solutions.addIfBetter(play, originalLevel, moves);
    if (updatedLevel != originalLevel) {
      winMessage =
          best.isEmpty()
              ? localize("The level's first solution is now stored with it.")
              : localize("A new best, now stored with the level.");
      document.applyChange(localize("Store Solution"), updatedLevel);
    } else {
      winMessage =
          best.map(bestReplay ->
                  localize(
                      "Best stored:  {0}",
                      Messages.formatMeasures(bestReplay.finalPosition().getCounters())))
              .orElse("");
    }
  }
}
