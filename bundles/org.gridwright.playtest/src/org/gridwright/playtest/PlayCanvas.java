package org.gridwright.playtest;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Problem;
import org.gridwright.model.play.Controls;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.session.PlaySession;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.ThemeColors;
import org.gridwright.ui.widgets.Widgets;

/**
 * The play-test board. It forwards keyboard and mouse input to the mode's controls and draws their
 * scene.
 */
final class PlayCanvas extends SceneCanvas {
  private static final String DIRECTION_KEYS = "awds";
  private static final int MARGIN = 14;
  private static final int MAX_CELL_SIZE = 80;

  private final PlaytestController controller;
  private final Workspace workspace;
  private final Camera camera = new Camera(this);
  private Runnable enterAction = () -> {};

  /** The pointer position while the left button is pressed. */
  private Optional<Point> dragPoint = Optional.empty();

  PlayCanvas(Composite parent, PlaytestController controller, Workspace workspace) {
    super(parent, workspace::getTheme);
    this.controller = controller;
    this.workspace = workspace;
    Widgets.withId(this, "play.canvas");
    Accessibility.setRole(this, ACC.ROLE_CANVAS, localize("Play-test board"));
    setFitLimits(MARGIN, MAX_CELL_SIZE);
    enableNavigation();
    addListener(SWT.KeyDown, this::handleKeyDown);
    addListener(SWT.MouseDown, this::handleMouseDown);
    addListener(SWT.MouseMove, this::handleMouseMove);
    addListener(SWT.MouseUp, this::handleMouseUp);
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    addListener(SWT.Resize, _ -> resetZoom());
  }

  void setEnterAction(Runnable action) {
    enterAction = action;
  }

  private void handleKeyDown(Event event) {
    // AltGr, which some layouts need for a digit or a bracket, is Ctrl with Alt on Windows.
    int modifiers = event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT;

    if (modifiers != 0 && modifiers != (SWT.CTRL | SWT.ALT)) {
      return;
    }
    char character = Character.toLowerCase(event.character);
    int directionIndex = DIRECTION_KEYS.indexOf(character);
    Optional<Direction> direction =
        directionIndex < 0
            ? Widgets.getArrowDirection(event.keyCode)
            : Optional.of(Direction.ALL.get(directionIndex));
    if (direction.isPresent()) {
      dispatchInput(controls -> controls.handleDirection(direction.get()));
    } else if (character == SWT.CR) {
      enterAction.run();
    } else if (!Character.isISOControl(character)) {
      dispatchInput(controls -> controls.handleKey(character));
    }
  }

  @Override
  public void resetZoom() {
    camera.resetZoom();
    refreshScene();
  }

  private void handleMouseDown(Event event) {
    setFocus();
    if (event.button == 1) {
      dragPoint = Optional.of(new Point(event.x, event.y));
      dispatchInput(
          controls -> controls.handleMouseDown(toSceneX(event.x), toSceneY(event.y), event.count));
    }
  }

  private void handleMouseMove(Event event) {
    dragPoint =
        dragPoint
            .filter(_ -> (event.stateMask & SWT.BUTTON1) != 0)
            .map(_ -> new Point(event.x, event.y));
    controller.updateSession(session ->
        session
            .getControls()
            .handleMouseMove(toSceneX(event.x), toSceneY(event.y), dragPoint.isPresent()));
  }

  private void handleMouseUp(Event event) {
    if (event.button == 1 && dragPoint.isPresent()) {
      dragPoint = Optional.empty();
      dispatchInput(controls -> controls.handleMouseUp(toSceneX(event.x), toSceneY(event.y)));
    }
  }

  private void dispatchInput(Consumer<Controls> action) {
    controller.updateSession(session -> session.dispatchInput(action));
  }

  void refreshScene() {
    Theme theme = workspace.getTheme();
    if (controller.getSession().isPresent()) {
      drawSession(controller.getSession().get(), theme);
    } else {
      workspace
          .getActiveDocument()
          .ifPresent(document ->
              setScene(
                  document
                      .getGame()
                      .getArt()
                      .createScene(document.getLevel(), document.getStyle(), theme)));
      fitScene();
    }
  }

  private void drawSession(PlaySession session, Theme theme) {
    Controls controls = session.getControls();
    List<Figure> markers = new ArrayList<>();
    // Markers refer to the current position, which an animating piece has not reached yet.
    if (!session.getMoveHistory().isAnimating()
        || !session.getMoveHistory().getCurrentPosition().commits()) {
      int errorColor = ThemeColors.of(theme).error();
      for (Cell cell : session.getDeadlock().map(Problem::cells).orElse(List.of())) {
        markers.add(
            Figure.Polygon.fromRectangle(cell.x(), cell.y(), 1, 1, Argb.withAlpha(errorColor, 90)));
        markers.add(Figure.Line.fromOutline(Area.fromCell(cell), errorColor, 0.07));
      }
      if (!session.getHintMoves().isEmpty()) {
        markers.addAll(controls.createHintFigures(session.getHintMoves(), theme));
      }
    }
    setScene(controls.createScene(theme).withAddedFigures(markers));
    if (camera.trackFocus(controls, controller.isWholeBoardVisible())) {
      // The board scrolled under a stationary pointer.
      dragPoint.ifPresent(
          point -> controls.handleMouseMove(toSceneX(point.x), toSceneY(point.y), true));
    }
  }
}
