package org.gridwright.connectfour.play;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridwright.connectfour.render.PlaySceneBuilder;
import org.gridwright.connectfour.rules.ConnectFourPosition;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.ComputerPlayer;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;

/**
 * Plays the moves of humans and of the computer. Input is accepted only on a human's turn with no
 * animation running, so that rapid input cannot play the other side's move.
 */
final class DropControls implements Controls {
  private final PlayContext context;
  private final PlayerConfiguration players;
  private final EngineTask engineTask;
  private int selectedColumn;
  private double secondsSinceWin;

  DropControls(PlayContext context, PlayerConfiguration players) {
    this.context = context;
    this.players = players;
    engineTask = new EngineTask(context);
    selectedColumn = (getBoardWidth() - 1) / 2;
  }

  @Override
  public void handleDirection(Direction direction) {
    if (direction == Direction.DOWN) {
      dropDisc(selectedColumn);
    } else {
      selectedColumn = Math.clamp(selectedColumn + direction.getDeltaX(), 0, getBoardWidth() - 1);
    }
  }

  @Override
  public void handleKey(char key) {
    dropDisc(key == ' ' ? selectedColumn : MoveNotation.toColumn(key));
  }

  @Override
  public void handleMouseDown(double x, double y, int clickCount) {
    if (clickCount == 1) {
      dropDisc(getColumnAt(x));
    }
  }

  @Override
  public void handleMouseMove(double x, double y, boolean pressed) {
    selectedColumn = Math.clamp(getColumnAt(x), 0, getBoardWidth() - 1);
  }

  private void dropDisc(int column) {
    MoveHistory history = context.getMoveHistory();
    if (!history.isAnimating()
        && findComputerToMove(getCurrentPosition()).isEmpty()
        && getCurrentPosition().board().canPlay(column)) {
      selectedColumn = column;
      history.playMove(MoveNotation.toSymbol(column));
    }
  }

  @Override
  public boolean advanceTime(double seconds) {
    MoveHistory history = context.getMoveHistory();
    ConnectFourPosition position = getCurrentPosition();
    Optional<ComputerPlayer> computer = findComputerToMove(position);
    if (computer.isPresent() && !isBrowsingHistory()) {
      OptionalInt column = engineTask.requestMove(position.board(), computer.get());
      if (column.isPresent() && !history.isAnimating()) {
        history.playMove(MoveNotation.toSymbol(column.getAsInt()));
        engineTask.cancel();
        return true;
      }
    } else if (isPlaying(position)
        && context.getSettings().getBoolean(PlayerConfiguration.OUTCOMES_OPTION.key())) {
      engineTask.requestOutcomes(position.board());
    } else {
      engineTask.cancel();
    }
    boolean won = position.board().isWon();
    secondsSinceWin = won && !history.isAnimating() ? secondsSinceWin + seconds : 0;
    return won && secondsSinceWin < PlaySceneBuilder.CELEBRATION_SECONDS;
  }

  @Override
  public double getStepsPerSecond() {
    MoveHistory.AnimationFrame frame = context.getMoveHistory().getAnimationFrame();
    int column = MoveNotation.toColumn(frame.to().getLastMove());
    return context.getMoveHistory().isAnimating()
        ? 1 / PlaySceneBuilder.getDropSeconds(((ConnectFourPosition) frame.from()).board(), column)
        : 1;
  }

  /** Undo and redo stop only at positions where a human is to move. */
  @Override
  public int getUndoTarget(int index) {
    if (index > 0 && isComputerTurn(index - 1)) {
      return index > 1 ? index - 2 : index;
    }
    return index - 1;
  }

  @Override
  public int getRedoTarget(int index) {
    return index < context.getMoveHistory().getMoveCount() && isComputerTurn(index + 1)
        ? index + 2
        : index + 1;
  }

  @Override
  public Scene createScene(Theme theme) {
    MoveHistory.AnimationFrame frame = context.getMoveHistory().getAnimationFrame();
    ConnectFourPosition position = (ConnectFourPosition) frame.from();
    Bitboard board = position.board();
    PlaySceneBuilder scene = new PlaySceneBuilder(board, theme);
    if (context.getMoveHistory().isAnimating()) {
      scene.addFallingDisc(MoveNotation.toColumn(frame.to().getLastMove()), frame.progress());
    } else if (board.isWon()) {
      scene.addWinHighlight(secondsSinceWin);
      if (position.getStatus() == Position.Status.WON && !hasComputerWon(position)) {
        scene.addConfetti(secondsSinceWin);
      }
    } else if (isPlaying(position)) {
      scene.addPendingDisc(selectedColumn);
      scene.addOverlays(
          PlaySceneBuilder.OVERLAY_RENDERER.renderOutcomes(
              board, engineTask.getOutcomes(board), theme));
      if (findComputerToMove(position).isEmpty() && board.canPlay(selectedColumn)) {
        scene.addLandingMarker(selectedColumn);
      }
      if (position.playedCount() > 0) {
        scene.addLastMoveMarker(MoveNotation.toColumn(position.getLastMove()));
      }
    }
    return scene.build();
  }

  @Override
  public List<Figure> createHintFigures(String moves, Theme theme) {
    return PlaySceneBuilder.OVERLAY_RENDERER.renderHint(
        getCurrentPosition().board(), MoveNotation.toColumn(moves.charAt(0)));
  }

  @Override
  public String getStatusMessage() {
    ConnectFourPosition position =
        (ConnectFourPosition) context.getMoveHistory().getAnimationFrame().from();
    Bitboard board = position.board();
    String sideName = DiscGrids.getDisplayName(board.getSideToMove());
    if (board.isWon()) {
      String winner = DiscGrids.getDisplayName(board.getSideToMove().getOpponent());
      return hasComputerWon(position)
          ? localize("The computer wins as {0}", winner)
          : localize("{0} wins!", winner);
    }
    if (!isPlaying(position)) {
      return board.isOver()
          ? localize("Draw: the board is full")
          : localize("Not won in {0}", position.winIn());
    }
    if (findComputerToMove(position).isPresent()) {
      return isBrowsingHistory()
          ? localize("{0} to move: undo or redo to play on", sideName)
          : localize("{0} is thinking…", sideName);
    }
    return position.isPuzzle()
        ? localize("{0} to move and win in {1}", sideName, position.getRemainingMoves())
        : localize("{0} to move", sideName);
  }

  /**
   * The computer must not move in the middle of the history, because that would discard the later
   * moves.
   */
  private boolean isBrowsingHistory() {
    MoveHistory history = context.getMoveHistory();
    return history.getMoveIndex() > 0 && history.getMoveIndex() < history.getMoveCount();
  }

  private boolean hasComputerWon(ConnectFourPosition position) {
    return position.playedCount() > 0 && isComputerTurn(position.playedCount() - 1);
  }

  private boolean isComputerTurn(int index) {
    return findComputerToMove((ConnectFourPosition) context.getMoveHistory().getPositionAt(index))
        .isPresent();
  }

  private Optional<ComputerPlayer> findComputerToMove(ConnectFourPosition position) {
    return isPlaying(position)
        ? players.findComputerToMove(position, context.getSettings())
        : Optional.empty();
  }

  private static boolean isPlaying(ConnectFourPosition position) {
    return position.getStatus() == Position.Status.PLAYING;
  }

  private static int getColumnAt(double x) {
    return Cell.fromPoint(x, 0).x() - PlaySceneBuilder.OVERLAY_RENDERER.margin();
  }

  private ConnectFourPosition getCurrentPosition() {
    return (ConnectFourPosition) context.getMoveHistory().getCurrentPosition();
  }

  private int getBoardWidth() {
    return context.getLevel().getWidth();
  }
}
