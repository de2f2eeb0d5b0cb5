package org.gridwright.sokoban.play;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Option;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;
import org.gridwright.sokoban.render.BoardMarkers;
import org.gridwright.sokoban.render.SokobanSkin;
import org.gridwright.sokoban.render.SokobanTiles;
import org.gridwright.sokoban.rules.InteriorMask;
import org.gridwright.sokoban.rules.SokobanState;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.rules.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * Handles keyboard and mouse input and renders the game. The forward mode uses it directly; the
 * reverse mode extends it.
 */
class SokobanControls implements Controls {
  static final Option PATH_METRIC =
      Option.ofChoice(
          "shortest",
          localize("Shortest way by"),
          localize("What counts when a box is sent to a cell with the mouse"),
          "pushes",
          List.of("pushes", "moves"));

  /** The height of the player's bounce animation on each step, in cells. */
  private static final double BOUNCE_HEIGHT = 0.07;

  /** A box selected with the mouse; valid only in {@code state}. */
  private record BoxSelection(SokobanState state, Cell box, BoxPathFinder pathFinder) {}

  /** The moves of one click or drag, which Undo and Redo treat as a single step. */
  private record Gesture(int start, String moves) {
    int getEnd() {
      return start + moves.length();
    }
  }

  final MoveHistory history;
  private final PlayContext context;
  private final InteriorMask interior;
  private final List<Gesture> gestures = new ArrayList<>();
  private @Nullable BoxSelection selection;
  private @Nullable Cell pointerCell;
  private boolean dragging;
  private String statusMessage = "";

  SokobanControls(PlayContext context) {
    this.context = context;
    history = context.getMoveHistory();
    interior = InteriorMask.of(context.getLevel().grid());
  }

  private SokobanState getState() {
    return (SokobanState) history.getCurrentPosition();
  }

  @Override
  public void handleDirection(Direction direction) {
    clearSelection();
    history.playMove(direction.getSymbol());
  }

  @Override
  public void handleMouseDown(double x, double y, int clickCount) {
    Cell cell = Cell.fromPoint(x, y);
    BoxSelection selected = getSelection();
    clearSelection();
    pointerCell = cell;
    if (getState().getStatus() != Position.Status.PLAYING) {
      return;
    }
    if (Symbols.isBox(getState().getBoard().get(cell))) {
      if (selected == null || !selected.box().equals(cell)) {
        selectBox(cell);
      }
    } else if (selected != null) {
      moveBox(selected, cell);
    } else if (!Symbols.isWall(getState().getBoard().get(cell))) {
      playGesture(
          getState().findWalkableCells().findPathTo(cell),
          localize("There is no path to that cell"));
    }
  }

  @Override
  public void handleMouseMove(double x, double y, boolean buttonDown) {
    pointerCell = Cell.fromPoint(x, y);
  }

  @Override
  public void handleMouseUp(double x, double y) {
    Cell cell = Cell.fromPoint(x, y);
    BoxSelection selected = getSelection();
    if (dragging && selected != null && !selected.box().equals(cell)) {
      clearSelection();
      moveBox(selected, cell);
    }
    dragging = false;
  }

  private void selectBox(Cell box) {
    boolean fewestMoves = context.getSettings().getString(PATH_METRIC.key()).equals("moves");
    BoxPathFinder pathFinder = new BoxPathFinder(getState(), box, fewestMoves);
    if (pathFinder.isBoxBlocked()) {
      statusMessage = localize("That box cannot be moved now");
    } else {
      selection = new BoxSelection(getState(), box, pathFinder);
      dragging = true;
    }
  }

  /** Returns the selection, or null if there is none or the state has changed since it was made. */
  private @Nullable BoxSelection getSelection() {
    BoxSelection selected = selection;
    return selected != null && selected.state() == getState() ? selected : null;
  }

  private void clearSelection() {
    selection = null;
    dragging = false;
    statusMessage = "";
  }

  private void moveBox(BoxSelection selected, Cell target) {
    playGesture(
        selected.pathFinder().findMovesTo(target), localize("The box cannot get to that cell"));
  }

  private void playGesture(Optional<String> moves, String failureMessage) {
    int start = history.getMoveIndex();
    if (moves.isEmpty()) {
      statusMessage = failureMessage;
    } else if (history.playMoves(moves.get()) > 0) {
      gestures.removeIf(gesture -> gesture.getEnd() > start);
      gestures.add(new Gesture(start, history.getPlayedMoves().substring(start)));
    }
  }

  @Override
  public int getUndoTarget(int index) {
    return streamValidGestures()
        .filter(gesture -> gesture.getEnd() == index)
        .mapToInt(Gesture::start)
        .min()
        .orElse(index - 1);
  }

  @Override
  public int getRedoTarget(int index) {
    return streamValidGestures()
        .filter(gesture -> gesture.start() == index)
        .mapToInt(Gesture::getEnd)
        .max()
        .orElse(index + 1);
  }

  /** The gestures whose moves are still in the history. */
  private Stream<Gesture> streamValidGestures() {
    String allMoves = history.getPlayedMoves() + history.getUndoneMoves();
    return gestures.stream()
        .filter(gesture -> allMoves.startsWith(gesture.moves(), gesture.start()));
  }

  @Override
  public void handleHistoryChange() {
    clearSelection();
  }

  @Override
  public Scene createScene(Theme theme) {
    MoveHistory.AnimationFrame frame = history.getAnimationFrame();
    SokobanState state = (SokobanState) frame.to();
    double remaining = 1 - frame.progress();
    SokobanSkin skin = SokobanSkin.forTheme(theme);
    Grid board = state.getBoard();
    List<Figure> sprites = new ArrayList<>();
    if (remaining > 0 && state.hasMovedBox()) {
      Cell box = state.getPlayer().getNeighbor(state.getFacingDirection());
      board = board.withSymbol(box.x(), box.y(), Symbols.withoutOccupant(board.get(box)));
      boolean betweenGoals =
          Symbols.isGoal(board.get(box))
              && Symbols.isGoal(board.get(box.getNeighbor(state.getMoveDirection().getOpposite())));
      sprites.add(
          createMovingSprite(
              skin.getBoxTile(betweenGoals), box, state.getMoveDirection(), remaining, 0));
    }
    boolean won = remaining == 0 && state.getStatus() == Position.Status.WON;
    boolean onGoal = remaining == 0 && Symbols.isGoal(board.get(state.getPlayer()));
    Tile playerTile =
        won
            ? skin.getWinningPlayerTile(onGoal)
            : skin.getPlayerTile(state.getFacingDirection(), onGoal);
    double lift = state.hasMovedBox() ? 0 : BOUNCE_HEIGHT * Math.sin(Math.PI * remaining);
    sprites.add(
        createMovingSprite(
            playerTile, state.getPlayer(), state.getMoveDirection(), remaining, lift));
    return new Scene(
            board.getWidth(), board.getHeight(), List.of(skin.renderBoard(board, interior)))
        .withAddedFigures(createTargetMarkers())
        .withAddedFigures(sprites)
        .withAddedFigures(createPathPreview(theme));
  }

  /**
   * Creates a sprite that is the fraction {@code remaining} of a step short of {@code destination}.
   */
  private static Figure createMovingSprite(
      Tile tile, Cell destination, Direction step, double remaining, double lift) {
    return Figure.Sprite.fromCell(
        tile,
        destination.x() - step.getDeltaX() * remaining,
        destination.y() - step.getDeltaY() * remaining - lift);
  }

  private List<Figure> createTargetMarkers() {
    BoxSelection selected = getSelection();
    return selected == null
        ? List.of()
        : List.of(
            BoardMarkers.markTargetCells(getState().getBoard(), selected.pathFinder()::isReachable),
            Figure.Sprite.fromCell(SokobanTiles.SELECTION, selected.box().x(), selected.box().y()));
  }

  /** Returns the path that the selected box would take to the pointer. */
  private List<Figure> createPathPreview(Theme theme) {
    BoxSelection selected = getSelection();
    Cell target = pointerCell;
    if (selected == null || target == null) {
      return List.of();
    }
    return BoardMarkers.createBoxArrow(
        selected.box(),
        selected.pathFinder().findMovesTo(target).orElse("").replaceAll("[a-z]", ""),
        theme);
  }

  @Override
  public List<Figure> createHintFigures(String moves, Theme theme) {
    SolutionMetrics metrics = SolutionMetrics.of(getState().toGrid(), moves);
    List<Figure> figures = new ArrayList<>();
    figures.add(BoardMarkers.createPlayerPath(metrics.getStart(), metrics.getMoves(), theme));
    metrics
        .getBoxPaths()
        .forEach((box, pushes) -> {
          figures.add(Figure.Sprite.fromCell(SokobanTiles.SELECTION, box.x(), box.y()));
          figures.addAll(BoardMarkers.createBoxArrow(box, pushes, theme));
        });
    return figures;
  }

  @Override
  public Optional<double[]> getFocusPoint() {
    MoveHistory.AnimationFrame frame = history.getAnimationFrame();
    SokobanState state = (SokobanState) frame.to();
    double remaining = 1 - frame.progress();
    return Optional.of(
        new double[] {
          state.getPlayer().x() + 0.5 - state.getMoveDirection().getDeltaX() * remaining,
          state.getPlayer().y() + 0.5 - state.getMoveDirection().getDeltaY() * remaining
        });
  }

  @Override
  public String getStatusMessage() {
    return getSelection() == null ? statusMessage : localize("Choose a marked cell for the box");
  }
}
