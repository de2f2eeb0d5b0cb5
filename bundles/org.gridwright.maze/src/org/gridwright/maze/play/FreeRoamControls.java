package org.gridwright.maze.play;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridwright.maze.render.MazeArt;
import org.gridwright.maze.render.MazeColors;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.maze.solver.AnyAnglePathfinder;
import org.gridwright.maze.solver.AnyAnglePathfinder.Point;
import org.gridwright.model.Cell;
import org.gridwright.model.Option;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.jspecify.annotations.Nullable;

/**
 * The free roam mode: moves to the pointer at any angle and records a step for each cell boundary
 * crossed.
 */
final class FreeRoamControls extends KeyboardControls {
  private static final String SPEED_KEY = "speed";
  private static final String SHOW_PATH_KEY = "path";

  static final List<Option> OPTIONS =
      List.of(
          Option.ofInteger(SPEED_KEY, localize("Speed"), localize("Cells per second"), 7, 1, 200),
          Option.ofFlag(
              SHOW_PATH_KEY,
              localize("Show the path"),
              localize("Draws the way that lies ahead"),
              true));

  /** The radius in cells within which a click on a wall snaps to the floor. */
  private static final int SNAP_RADIUS = 2;

  /** Keeps a point off the cell edge, where it would belong to the adjacent cell. */
  private static final double EDGE_EPSILON = 1e-6;

  private static final double AVATAR_SCALE = 0.75;
  private static final double PULSE_PERIOD_SECONDS = 0.7;
  private static final int MAX_VISIBLE_SEGMENTS = 500;

  private @Nullable AnyAnglePathfinder pathfinder;

  /** The keys for which {@link #pathfinder} was requested. */
  private int pathfinderKeyMask;

  /** A click received before the pathfinder was ready. */
  private @Nullable Point pendingClick;

  /**
   * The current or last animation; null while the player is at the position given by the move
   * history.
   */
  private @Nullable PathAnimation animation;

  private double pulseSeconds;
  private String message = "";

  FreeRoamControls(PlayContext context) {
    super(context);
    requestPathfinder();
  }

  private void requestPathfinder() {
    MazeState state = getState();
    pathfinder = null;
    pathfinderKeyMask = state.keyMask();
    context.<AnyAnglePathfinder>runInBackground(
        _ -> new AnyAnglePathfinder(Maze.of(state.grid()).lockDoors(state.keyMask())),
        this::setPathfinder);
  }

  private void setPathfinder(AnyAnglePathfinder newPathfinder) {
    pathfinder = newPathfinder;
    Point click = pendingClick;
    if (click != null) {
      setTarget(click);
    }
  }

  @Override
  public void handleMouseDown(double x, double y, int clickCount) {
    pulseSeconds = 0;
    setTarget(new Point(x, y));
  }

  @Override
  public void handleMouseMove(double x, double y, boolean held) {
    if (held) {
      setTarget(new Point(x, y));
    }
  }

  private void setTarget(Point click) {
    if (getHistory().isAnimating() && !hasWon()) {
      getHistory().jumpTo(getHistory().getDisplayedIndex());
    }
    if (getState().keyMask() != pathfinderKeyMask) {
      requestPathfinder();
    }
    AnyAnglePathfinder currentPathfinder = pathfinder;
    pendingClick = currentPathfinder == null ? click : null;
    if (currentPathfinder == null || hasWon()) {
      return;
    }
    Point position = getPosition();
    Optional<List<Point>> path =
        findNearestReachablePoint(currentPathfinder, position, click)
            .flatMap(target -> currentPathfinder.findPath(position, target));
    message = path.isEmpty() ? localize("There is no way there") : "";
    path.ifPresent(this::followPath);
  }

  private void followPath(List<Point> path) {
    animation = new PathAnimation(path, getState().cell(), getPose().angle());
  }

  private Point getPosition() {
    return clampToCell(getState().cell(), new Point(getPose().x(), getPose().y()), EDGE_EPSILON);
  }

  private static Optional<Point> findNearestReachablePoint(
      AnyAnglePathfinder pathfinder, Point position, Point click) {
    if (pathfinder.isConnected(position, click)) {
      return Optional.of(click);
    }
    List<Point> candidates = new ArrayList<>();
    for (int dy = -SNAP_RADIUS; dy <= SNAP_RADIUS; dy++) {
      for (int dx = -SNAP_RADIUS; dx <= SNAP_RADIUS; dx++) {
        candidates.add(
            clampToCell(
                Cell.fromPoint(click.x(), click.y()).translate(dx, dy), click, AVATAR_SCALE / 4));
      }
    }
    return candidates.stream()
        .filter(point -> pathfinder.isConnected(position, point))
        .min(Comparator.comparingDouble(click::distanceTo));
  }

  /** Clamps {@code point} to the bounds of {@code cell}, inset by {@code margin}. */
  private static Point clampToCell(Cell cell, Point point, double margin) {
    return new Point(
        Math.clamp(point.x(), cell.x() + margin, cell.x() + 1 - margin),
        Math.clamp(point.y(), cell.y() + margin, cell.y() + 1 - margin));
  }

  private boolean hasWon() {
    return getState().getStatus() == Position.Status.WON;
  }

  @Override
  public boolean advanceTime(double seconds) {
    PathAnimation currentAnimation = animation;
    if (currentAnimation == null || currentAnimation.hasArrived()) {
      return false;
    }
    pulseSeconds += seconds;
    boolean hadWon = hasWon();
    currentAnimation.advance(
        seconds * context.getSettings().getInt(SPEED_KEY),
        direction -> getHistory().playMove(direction.getSymbol()));
    getHistory().advanceAnimation(Double.POSITIVE_INFINITY);
    Cell cell = getState().cell();
    if (hasWon()
        && !hadWon
        && !cell.equals(
            Cell.fromPoint(currentAnimation.getTarget().x(), currentAnimation.getTarget().y()))) {
      // Crossing a goal ends the game, so the animation also ends there.
      followPath(List.of(getPosition(), new Point(cell.x() + 0.5, cell.y() + 0.5)));
    }
    return true;
  }

  @Override
  protected void playKeyMoves(String moves) {
    handleHistoryChange();
    super.playKeyMoves(moves);
  }

  @Override
  public void handleHistoryChange() {
    animation = null;
    pendingClick = null;
    message = "";
  }

  @Override
  protected PlayerPose getPose() {
    PathAnimation currentAnimation = animation;
    return currentAnimation == null ? super.getPose() : currentAnimation.getPose();
  }

  @Override
  protected Figure createAvatar() {
    return getPose().createAvatar(AVATAR_SCALE);
  }

  @Override
  public Scene createScene(Theme theme) {
    List<Figure> figures = new ArrayList<>();
    PathAnimation currentAnimation = animation;
    if (currentAnimation != null && !currentAnimation.hasArrived()) {
      int color = MazeColors.of(theme).route();
      if (context.getSettings().getBoolean(SHOW_PATH_KEY)) {
        figures.add(
            new Figure.Line(
                currentAnimation.getRemainingPoints(MAX_VISIBLE_SEGMENTS),
                Argb.withOpacity(color, 0.6),
                0.07));
      }
      Point target = currentAnimation.getTarget();
      double pulseProgress = pulseSeconds / PULSE_PERIOD_SECONDS % 1;
      figures.add(new Figure.Circle(target.x(), target.y(), 0.1, color, 0));
      figures.add(
          new Figure.Circle(
              target.x(),
              target.y(),
              0.15 + 0.55 * pulseProgress,
              Argb.withOpacity(color, 1 - pulseProgress * pulseProgress),
              0.08));
    }
    figures.add(createAvatar());
    return MazeArt.renderWithoutPlayer(getDisplayedState(), context.getStyle(), theme, true)
        .withAddedFigures(figures);
  }

  @Override
  public String getStatusMessage() {
    return message;
  }
}
