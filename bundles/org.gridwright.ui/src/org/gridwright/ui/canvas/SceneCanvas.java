package org.gridwright.ui.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.render.Raster;
import org.gridwright.render.ScenePainter;
import org.gridwright.render.Viewport;
import org.gridwright.ui.ChangeNotifier;
import org.gridwright.ui.widgets.ImageFactory;

/**
 * Displays a scene with zoom and pan. Each scene is rendered off screen and compared with the
 * previous frame, so only the changed region is redrawn.
 */
public class SceneCanvas extends Canvas {
  private static final double MAX_SCALE = 160;
  private static final double ZOOM_STEP = 1.25;
  private static final int WHEEL_POINTS = 20;

  /** At every common zoom level, a multiple of four points is an integer number of pixels. */
  private static final int ALIGNMENT = 4;

  private final Supplier<Theme> themeSupplier;
  private final ChangeNotifier viewportNotifier = new ChangeNotifier();
  private Scene scene = new Scene(1, 1, List.of());
  private Viewport viewport = new Viewport(1, 0, 0);
  private Raster frontBuffer = new Raster(1, 1);
  private Raster backBuffer = new Raster(1, 1);
  private int zoom;
  private int margin = 16;
  private double maxFitCellSize = 72;
  private boolean autoFit = true;
  private boolean renderPending;
  private boolean leftButtonPans;
  private Optional<Point> panAnchor = Optional.empty();

  /** Creates a canvas that always fits its scene until {@link #enableNavigation} is called. */
  public SceneCanvas(Composite parent, Supplier<Theme> themeSupplier) {
    super(parent, SWT.NO_BACKGROUND);
    this.themeSupplier = themeSupplier;
    zoom = ImageFactory.getZoom(this);
    addListener(SWT.Paint, this::paintFrontBuffer);
    addListener(SWT.Resize, _ -> updateFit());
    addListener(SWT.ZoomChanged, _ -> updateMonitorZoom());
    addListener(SWT.FocusIn, _ -> updateMonitorZoom());
  }

  /**
   * Enables scrolling with the wheel, zooming with Ctrl and the wheel, and panning with the middle
   * button.
   */
  public void enableNavigation() {
    addListener(SWT.MouseVerticalWheel, this::handleWheel);
    addListener(
        SWT.MouseHorizontalWheel, event -> panViewport(toPixels(event.count * WHEEL_POINTS), 0));
    addListener(
        SWT.MouseDown,
        event ->
            panAnchor =
                event.button == 2 || event.button == 1 && leftButtonPans
                    ? Optional.of(new Point(event.x, event.y))
                    : Optional.empty());
    addListener(SWT.MouseUp, _ -> panAnchor = Optional.empty());
    addListener(
        SWT.MouseMove,
        event ->
            panAnchor.ifPresent(anchor -> {
              panViewport(toPixels(event.x - anchor.x), toPixels(event.y - anchor.y));
              panAnchor = Optional.of(new Point(event.x, event.y));
            }));
  }

  public void setLeftButtonPans(boolean enabled) {
    leftButtonPans = enabled;
  }

  /** Sets the margin around a fitted scene and its maximum cell size, both in points. */
  public void setFitLimits(int marginPoints, double maxCellSize) {
    margin = marginPoints;
    maxFitCellSize = maxCellSize;
    updateFit();
  }

  /** Returns the notifier that fires when the viewport changes. */
  public ChangeNotifier getViewportNotifier() {
    return viewportNotifier;
  }

  public Scene getScene() {
    return scene;
  }

  public void setScene(Scene newScene) {
    boolean resized = newScene.width() != scene.width() || newScene.height() != scene.height();
    scene = newScene;
    if (resized) {
      updateFit();
    }
    scheduleRender();
  }

  /** Fits the whole scene into the canvas, and keeps it fitted until the user zooms or pans. */
  public void fitScene() {
    autoFit = true;
    updateFit();
  }

  /** Returns to the zoom with which the scene was first shown. */
  public void resetZoom() {
    fitScene();
  }

  public boolean isAutoFit() {
    return autoFit;
  }

  private void updateFit() {
    Point size = getSize();
    int marginPixels = toPixels(Math.min(margin, Math.min(size.x, size.y) / 8));
    if (autoFit) {
      viewport =
          Viewport.fitScene(
                  scene.width(),
                  scene.height(),
                  toPixels(size.x) - 2 * marginPixels,
                  toPixels(size.y) - 2 * marginPixels,
                  maxFitCellSize * zoom / 100)
              .panBy(marginPixels, marginPixels);
    }
    scheduleRender();
    viewportNotifier.notifyListeners();
  }

  /** Returns the on-screen size of a cell, in points. */
  public double getCellSize() {
    return viewport.scale() * 100 / zoom;
  }

  /** Zooms around the canvas center: in for positive {@code steps}, out for negative. */
  public void zoomBySteps(int steps) {
    zoomAtPoint(steps, getSize().x / 2, getSize().y / 2);
  }

  private void zoomAtPoint(int steps, int x, int y) {
    double minScale = Math.min(1, 200.0 / Math.max(scene.width(), scene.height()));
    double scale = viewport.scale() * Math.pow(ZOOM_STEP, steps);
    scale =
        Math.clamp(
            steps > 0 && scale > 2 ? Math.ceil(scale) : scale, minScale, MAX_SCALE * zoom / 100);
    setViewport(
        new Viewport(scale, 0, 0).anchorPoint(toSceneX(x), toSceneY(y), toPixels(x), toPixels(y)));
  }

  /**
   * Centers the view on the scene point ({@code x}, {@code y}) with a {@code cellSize} in points.
   */
  public void centerOnPoint(double x, double y, double cellSize) {
    setViewport(
        new Viewport(cellSize * zoom / 100 + 1e-9, 0, 0)
            .centerOn(x, y, toPixels(getSize().x), toPixels(getSize().y)));
  }

  /** Centers the view on {@code cell} if it is outside the visible area or on its border. */
  public void revealCell(Cell cell) {
    Area visibleArea = getVisibleArea();
    if (!autoFit
        && !new Area(
                visibleArea.x() + 1,
                visibleArea.y() + 1,
                visibleArea.width() - 2,
                visibleArea.height() - 2)
            .contains(cell)) {
      centerOnPoint(cell.x() + 0.5, cell.y() + 0.5, getCellSize());
    }
  }

  /**
   * Pans so that the image stays fixed when the scene's cells shift, as when a board grows to the
   * left.
   */
  public void compensateSceneShift(int columnOffset, int rowOffset) {
    autoFit = false;
    viewport =
        viewport.panBy(
            (int) Math.round(-columnOffset * viewport.scale()),
            (int) Math.round(-rowOffset * viewport.scale()));
    scheduleRender();
  }

  /** Returns the visible cells, including those outside the board. */
  public Area getVisibleArea() {
    return viewport.getVisibleArea(toPixels(getSize().x), toPixels(getSize().y));
  }

  /** Converts the canvas coordinate {@code x} from points to scene cells. */
  public double toSceneX(int x) {
    return viewport.toSceneX((x + 0.5) * zoom / 100);
  }

  public double toSceneY(int y) {
    return viewport.toSceneY((y + 0.5) * zoom / 100);
  }

  /** Converts a scene point to canvas coordinates. */
  public Point toCanvasPoint(double x, double y) {
    return new Point(
        (int) (viewport.toPixelX(x) * 100 / zoom), (int) (viewport.toPixelY(y) * 100 / zoom));
  }

  private void handleWheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0) {
      zoomAtPoint(Integer.signum(event.count), event.x, event.y);
    } else if ((event.stateMask & SWT.SHIFT) != 0) {
      panViewport(toPixels(event.count * WHEEL_POINTS), 0);
    } else {
      panViewport(0, toPixels(event.count * WHEEL_POINTS));
    }
  }

  private void panViewport(int dx, int dy) {
    setViewport(viewport.panBy(dx, dy));
  }

  /** Applies {@code requested}, clamped so that part of the scene stays visible. */
  private void setViewport(Viewport requested) {
    int minVisiblePixels = toPixels(32);
    int left =
        Math.min(
            toPixels(getSize().x) - minVisiblePixels,
            Math.max(
                requested.left(), minVisiblePixels - (int) (scene.width() * requested.scale())));
    int top =
        Math.min(
            toPixels(getSize().y) - minVisiblePixels,
            Math.max(
                requested.top(), minVisiblePixels - (int) (scene.height() * requested.scale())));
    autoFit = false;
    viewport = new Viewport(requested.scale(), left, top);
    scheduleRender();
    viewportNotifier.notifyListeners();
  }

  private int toPixels(int points) {
    return points * zoom / 100;
  }

  private static int roundUpToAlignment(int points) {
    return (points + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }

  /**
   * Renders after the queued input events, so that multiple changes are coalesced into one frame.
   */
  private void scheduleRender() {
    if (!renderPending) {
      renderPending = true;
      getDisplay().asyncExec(this::renderIfPending);
    }
  }

  /**
   * Performs a pending render immediately, so that it appears in the same frame as other changes.
   */
  protected void renderIfPending() {
    if (renderPending && !isDisposed() && isVisible()) {
      renderScene();
    }
  }

  private void renderScene() {
    renderPending = false;
    int width = Math.max(1, toPixels(roundUpToAlignment(getSize().x)));
    int height = Math.max(1, toPixels(roundUpToAlignment(getSize().y)));
    Raster buffer =
        backBuffer.getWidth() == width && backBuffer.getHeight() == height
            ? backBuffer
            : new Raster(width, height);
    buffer.fill(themeSupplier.get().getBackgroundColor());
    ScenePainter.paintScene(scene, viewport, buffer);
    backBuffer = frontBuffer;
    frontBuffer = buffer;
    Area dirtyArea =
        backBuffer.getWidth() == width && backBuffer.getHeight() == height
            ? buffer.findChangedArea(backBuffer)
            : new Area(0, 0, width, height);
    if (!dirtyArea.isEmpty()) {
      redraw(
          dirtyArea.x() * 100 / zoom,
          dirtyArea.y() * 100 / zoom,
          dirtyArea.width() * 100 / zoom + 2,
          dirtyArea.height() * 100 / zoom + 2,
          false);
    }
  }

  /** Refreshes the cached monitor zoom, whose query is too slow for a paint handler. */
  private void updateMonitorZoom() {
    int monitorZoom = ImageFactory.getZoom(this);
    if (zoom != monitorZoom) {
      zoom = monitorZoom;
      fitScene();
    }
  }

  private void paintFrontBuffer(Event event) {
    if (renderPending) {
      renderScene();
    }
    int x = Math.max(0, event.x) / ALIGNMENT * ALIGNMENT;
    int y = Math.max(0, event.y) / ALIGNMENT * ALIGNMENT;
    Area region =
        new Area(
                toPixels(x),
                toPixels(y),
                toPixels(roundUpToAlignment(event.x + event.width - x)),
                toPixels(roundUpToAlignment(event.y + event.height - y)))
            .intersection(new Area(0, 0, frontBuffer.getWidth(), frontBuffer.getHeight()));
    if (!region.isEmpty()) {
      RasterDrawer.drawRegion(event.gc, frontBuffer, region, zoom, x, y);
    }
  }
}
