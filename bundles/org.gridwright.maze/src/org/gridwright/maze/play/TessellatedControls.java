package org.gridwright.maze.play;

import static org.gridwright.maze.tessellation.Tessellation.NO_ROOM;
import static org.gridwright.maze.tessellation.Tessellation.SIDE_COUNT;
import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.maze.render.MazeColors;
import org.gridwright.maze.render.TessellatedArt;
import org.gridwright.maze.tessellation.TessellatedMaze;
import org.gridwright.maze.tessellation.TessellatedState;
import org.gridwright.maze.tessellation.Tessellation;
import org.gridwright.model.Direction;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;

/** The top-down mode for a tessellated maze. A key selects the passage nearest to its direction. */
final class TessellatedControls implements Controls {
  /** The letter and the keypad digit of each compass direction, clockwise from north. */
  private static final List<String> DIRECTION_KEYS =
      List.of("8", "e9", "6", "c3", "2", "x1", "4", "q7");

  /** A side that deviates more than this from a key's direction is not selected by that key. */
  private static final double MAX_DEVIATION = Math.toRadians(70);

  private final PlayContext context;
  private final TessellatedState initialState;
  private final TessellatedMaze maze;
  private final Tessellation tessellation;
  private List<Object> backgroundKey = List.of();
  private Scene background = new Scene(1, 1, List.of());
  private String message = "";

  TessellatedControls(PlayContext context) {
    this.context = context;
    initialState = (TessellatedState) context.getMoveHistory().getPositionAt(0);
    maze = initialState.maze();
    tessellation = maze.tessellation();
  }

  private TessellatedState getState() {
    return (TessellatedState) context.getMoveHistory().getCurrentPosition();
  }

  @Override
  public void handleDirection(Direction direction) {
    moveToward(Math.atan2(direction.getDeltaY(), direction.getDeltaX()));
  }

  @Override
  public void handleKey(char key) {
    for (int i = 0; i < DIRECTION_KEYS.size(); i++) {
      if (DIRECTION_KEYS.get(i).indexOf(key) >= 0) {
        moveToward((i - 2) * Math.PI / 4);
      }
    }
  }

  /** Of two equally near passages, the one that does not lead back is taken. */
  private void moveToward(double heading) {
    TessellatedState state = getState();
    MoveHistory history = context.getMoveHistory();
    int previousRoom =
        ((TessellatedState) history.getPositionAt(Math.max(0, history.getMoveIndex() - 1))).room();
    int bestSide = -1;
    double minDeviation = MAX_DEVIATION;
    for (int side = 0; side < SIDE_COUNT; side++) {
      int neighbor = maze.followPassage(state.room(), side);
      if (neighbor != NO_ROOM) {
        double difference = tessellation.getHeading(state.room(), side) - heading;
        double deviation =
            Math.abs(Math.IEEEremainder(difference, 2 * Math.PI))
                + (neighbor == previousRoom ? 1e-6 : 0);
        if (deviation < minDeviation) {
          minDeviation = deviation;
          bestSide = side;
        }
      }
    }
    message = "";
    if (bestSide >= 0) {
      history.playMove(Tessellation.MOVE_SYMBOLS.charAt(bestSide));
    }
  }

  @Override
  public void handleMouseDown(double x, double y, int clickCount) {
    int target = tessellation.findRoomAt(x, y);
    TessellatedState start = getState();
    if (maze.isOpen(target) && start.getStatus() == Position.Status.PLAYING) {
      context.runInBackground(
          budget -> start.findRoute(room -> room == target, budget),
          moves -> followRoute(start, moves));
    }
  }

  /** Discards {@code moves} if the player has left {@code start} during the search. */
  private void followRoute(TessellatedState start, Optional<String> moves) {
    if (getState().room() == start.room() && getState().keyMask() == start.keyMask()) {
      message = moves.isEmpty() ? localize("There is no way to that cell") : "";
      moves.ifPresent(context.getMoveHistory()::playMoves);
    }
  }

  /** Dragging into an adjacent room follows the pointer, as with a pencil. */
  @Override
  public void handleMouseMove(double x, double y, boolean buttonDown) {
    int target = buttonDown ? tessellation.findRoomAt(x, y) : NO_ROOM;
    for (int side = 0; side < SIDE_COUNT && target != NO_ROOM; side++) {
      if (maze.followPassage(getState().room(), side) == target) {
        context.getMoveHistory().playMove(Tessellation.MOVE_SYMBOLS.charAt(side));
      }
    }
  }

  @Override
  public void handleHistoryChange() {
    message = "";
  }

  @Override
  public Scene createScene(Theme theme) {
    MoveHistory history = context.getMoveHistory();
    TessellatedState state = (TessellatedState) history.getAnimationFrame().from();
    TessellatedArt art = new TessellatedArt(maze, theme);
    // Finding the pieces scans the board, which is too slow for every frame.
    List<Object> key = List.of(theme, state.keyMask());
    if (!key.equals(backgroundKey)) {
      backgroundKey = key;
      background = art.createBoardScene().withAddedFigures(art.createPlayPieces(state));
    }
    List<Figure> figures = new ArrayList<>();
    if (context.getSettings().getBoolean(TopDownControls.TRAIL_OPTION.key())) {
      int color = Argb.blendColors(MazeColors.of(theme).thinWallFloor(), MazeColors.PLAYER, 0.45);
      String moves = history.getPlayedMoves().substring(0, state.moveCount());
      figures.add(art.createRoute(initialState.room(), moves, color));
    }
    figures.add(createPlayer());
    return background.withAddedFigures(figures);
  }

  private PlayerPose getPose() {
    MoveHistory.AnimationFrame frame = context.getMoveHistory().getAnimationFrame();
    TessellatedState state = (TessellatedState) frame.to();
    double[] to = tessellation.getCenter(state.room());
    if (state.moveCount() == 0) {
      return new PlayerPose(to[0], to[1], 0);
    }
    Position previous = context.getMoveHistory().getPositionAt(state.moveCount() - 1);
    double[] from = tessellation.getCenter(((TessellatedState) previous).room());
    double dx = to[0] - from[0];
    double dy = to[1] - from[1];
    return new PlayerPose(
        from[0] + dx * frame.progress(), from[1] + dy * frame.progress(), Math.atan2(dy, dx));
  }

  private Figure createPlayer() {
    return getPose().createAvatar(TessellatedArt.PIECE_SCALE);
  }

  @Override
  public List<Figure> createHintFigures(String moves, Theme theme) {
    Figure route =
        new TessellatedArt(maze, theme)
            .createRoute(getState().room(), moves, MazeColors.of(theme).route());
    return List.of(route, createPlayer());
  }

  @Override
  public Optional<double[]> getFocusPoint() {
    return Optional.of(getPose().toPoint());
  }

  @Override
  public String getStatusMessage() {
    return message;
  }
}
