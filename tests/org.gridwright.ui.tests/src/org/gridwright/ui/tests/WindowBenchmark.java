package org.gridwright.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.document.PackTextCodec;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.driver.Screen;
import org.gridwright.ui.driver.UiThread;
import org.gridwright.ui.driver.User;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * Times drawing, verdicts and large packs in the real window. Prints the results and asserts no
 * thresholds.
 */
@TestMethodOrder(MethodOrderer.MethodName.class)
class WindowBenchmark extends UiScenario {
  private static final int STEPS_PER_ZOOM = 60;
  private static final int STEP_PAUSE_MILLIS = 20;
  private static final int LARGE_PACK_LEVEL_COUNT = 50_000;

  private final Random random = new Random(1);

  private static void printResult(String label, String format, Object... values) {
    System.out.println("| " + label + " | " + String.format(Locale.ROOT, format, values) + " |");
  }

  private static double computePercentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get((values.size() - 1) * percent / 100);
  }

  private static Game getGame(String id) {
    return ApplicationExtension.getService(GameCatalog.class).findGame(id).orElseThrow();
  }

  private void openLargeMaze() {
    Pack pack =
        GeneratedLevels.generatePack(
            "maze", "backtracker", 1, Map.of("width", 2001, "height", 2001));
    UiThread.run(() ->
        ApplicationExtension.getService(Workspace.class)
            .createDocument(pack.game(), pack.levels()));
  }

  @Test
  void measureDrawingOnALargeMaze() {
    openLargeMaze();
    user.waitForText("Store Solution");
    measureStrokeLatency("2001×2001 maze");
  }

  @Test
  void measureDrawingOnAeternus() {
    window.openFile(getDataFile("files/sokoban/aeternus.slc"));
    measureStrokeLatency("aeternus.slc");
  }

  /** Measures the time from a mouse event to the end of the resulting paint, at each zoom level. */
  private void measureStrokeLatency(String name) {
    SceneCanvas canvas = user.setFocus(SceneCanvas.class, "board");
    BlockingQueue<Long> paintTimes = new LinkedBlockingQueue<>();
    UiThread.run(() -> canvas.addListener(SWT.Paint, _ -> paintTimes.add(System.nanoTime())));
    drawStroke(canvas, paintTimes);
    List<Double> allMillis = new ArrayList<>();
    double worstMillis = 0;
    double worstCellSize = 0;
    double cellSize = 0;
    while (cellSize != UiThread.get(canvas::getCellSize)) {
      cellSize = UiThread.get(canvas::getCellSize);
      List<Double> millis = drawStroke(canvas, paintTimes);
      allMillis.addAll(millis);
      if (computePercentile(millis, 95) > worstMillis) {
        worstMillis = computePercentile(millis, 95);
        worstCellSize = cellSize;
      }
      UiThread.run(() -> canvas.zoomBySteps(2));
    }
    printResult(
        "Stroke to paint, " + name,
        "median %.1f ms, 95th percentile %.1f ms; at the worst zoom (%.1f px per cell) %.1f ms",
        computePercentile(allMillis, 50),
        computePercentile(allMillis, 95),
        worstCellSize,
        worstMillis);
  }

  private List<Double> drawStroke(SceneCanvas canvas, BlockingQueue<Long> paintTimes) {
    Point center = UiThread.get(() -> new Point(canvas.getSize().x / 2, canvas.getSize().y / 2));
    List<Double> millis = new ArrayList<>();
    UiThread.run(() -> sendMouseEvent(canvas, SWT.MouseDown, center));
    StallMonitor.sleepMillis(100);
    Point point = center;
    for (int step = 0; step < STEPS_PER_ZOOM; step++) {
      double radius = 170 + random.nextInt(10);
      point =
          new Point(
              center.x + (int) (radius * Math.cos(step * 1.3)),
              center.y + (int) (radius * Math.sin(step * 1.3)));
      Point to = point;
      paintTimes.clear();
      long start = System.nanoTime();
      UiThread.run(() -> sendMouseEvent(canvas, SWT.MouseMove, to));
      pollTimestamp(paintTimes).ifPresent(end -> millis.add((end - start) / 1e6));
      StallMonitor.sleepMillis(STEP_PAUSE_MILLIS);
    }
    Point end = point;
    UiThread.run(() -> sendMouseEvent(canvas, SWT.MouseUp, end));
    user.pressKeys("M1+Z");
    return millis;
  }

  private static Optional<Long> pollTimestamp(BlockingQueue<Long> timestamps) {
    try {
      return Optional.ofNullable(timestamps.poll(6, TimeUnit.SECONDS));
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void sendMouseEvent(Control control, int type, Point point) {
    Event event = new Event();
    event.x = point.x;
    event.y = point.y;
    event.button = type == SWT.MouseMove ? 0 : 1;
    control.notifyListeners(type, event);
  }

  @Test
  void measureUndoMemoryOnALargeMaze() {
    openLargeMaze();
    user.waitForText("Store Solution");
    StallMonitor.sleepMillis(1000);
    double initialHeap = StallMonitor.measureHeapMegabytes();
    for (int step = 0; step < 1000; step++) {
      int x = 50 + random.nextInt(1900);
      int y = 50 + random.nextInt(1900);
      board.dragThroughCells(x, y, x + 10 + random.nextInt(30), y + random.nextInt(60) - 30);
    }
    StallMonitor.sleepMillis(3000);
    printResult(
        "1,000 strokes on the 2001×2001 maze",
        "%.0f MB more heap",
        StallMonitor.measureHeapMegabytes() - initialHeap);
  }

  /** Paints a wall on a random floor cell or box of each level, to simulate an edit. */
  @Test
  void measureVerdictLatencyOnMicroban() {
    window.openFile(getDataFile("sokoban/microban1.xsb"));
    SceneCanvas canvas = user.setFocus(SceneCanvas.class, "board");
    BlockingQueue<Long> verdictTimes = new LinkedBlockingQueue<>();
    Label summary = User.waitForValue(() -> Screen.findWidget(Label.class, "verdict"));
    UiThread.run(() ->
        summary.addListener(
            SWT.Paint,
            _ -> {
              if (!summary.getText().startsWith("Searching")) {
                verdictTimes.add(System.nanoTime());
              }
            }));
    List<Double> millis = new ArrayList<>();
    for (int levelIndex = 0; levelIndex < window.getPack().size(); levelIndex++) {
      CellList candidateCells = window.getLevel().grid().findCells(" $");
      Cell cell = candidateCells.get(random.nextInt(candidateCells.size()));
      Point point = board.getCellCenter(cell.x(), cell.y());
      UiThread.run(() -> sendMouseEvent(canvas, SWT.MouseDown, point));
      StallMonitor.sleepMillis(60);
      long start =
          UiThread.get(() -> {
            long released = System.nanoTime();
            sendMouseEvent(canvas, SWT.MouseUp, point);
            verdictTimes.clear();
            return released;
          });
      millis.add(
          pollTimestamp(verdictTimes)
              .map(end -> (end - start) / 1e6)
              .orElse(Double.POSITIVE_INFINITY));
      user.pressKeys("M1+PAGE_DOWN");
    }
    printResult(
        "End of stroke to verdict on screen, Microban",
        "median %.0f ms, nine in ten within %.0f ms",
        computePercentile(millis, 50),
        computePercentile(millis, 90));
  }

  @Test
  void measureLargePackStalls() throws IOException {
    Path file = writeLargePack();
    fileChooser.enqueueSelection(file);
    long start = System.nanoTime();
    user.selectMenuItem("File", "Open…");
    user.waitForText("level 1 of 50,000");
    printResult("50,000 levels, Open to on screen", "%.2f s", (System.nanoTime() - start) / 1e9);
    StallMonitor.sleepMillis(500);
    try (StallMonitor stallMonitor = new StallMonitor()) {
      measureStall(stallMonitor, "scrolling the list", () -> scrollBrowser("levels"));
      measureStall(stallMonitor, "opening the gallery", () -> user.clickWidget("Gallery"));
      measureStall(stallMonitor, "scrolling the gallery", () -> scrollBrowser("gallery"));
      measureStall(stallMonitor, "opening the table", () -> user.clickWidget("Table"));
      measureStall(stallMonitor, "scrolling the table", () -> scrollBrowser("table"));
      measureStall(
          stallMonitor,
          "sorting",
          () ->
              List.of("By title", "By size", "By difficulty", "By title")
                  .forEach(order -> {
                    user.selectComboItem("table.sort", order);
                    StallMonitor.sleepMillis(300);
                  }));
      measureStall(
          stallMonitor,
          "searching",
          () ->
              List.of("1", "12", "12", "1").forEach(text -> user.enterText("table.search", text)));
      measureStall(
          stallMonitor,
          "deleting and undoing",
          () -> {
            user.setFocus(Control.class, "table");
            user.pressKeys("M1+A", "DEL", "M1+Z", "M1+Y");
          });
      measureStall(stallMonitor, "saving", window::savePack);
    }
  }

  private static void measureStall(StallMonitor stallMonitor, String label, Runnable action) {
    stallMonitor.getAndResetMaxMillis();
    action.run();
    StallMonitor.sleepMillis(400);
    printResult(
        "50,000 levels, " + label, "longest stall %.0f ms", stallMonitor.getAndResetMaxMillis());
  }

  private void scrollBrowser(String browserId) {
    user.setFocus(Control.class, browserId);
    for (int page = 0; page < 60; page++) {
      user.pressKeys(page == 30 ? "END" : page < 30 ? "PAGE_DOWN" : "PAGE_UP");
      StallMonitor.sleepMillis(STEP_PAUSE_MILLIS);
    }
  }

  private Path writeLargePack() throws IOException {
    List<Level> levels = new ArrayList<>();
    for (int i = 0; i < LARGE_PACK_LEVEL_COUNT; i++) {
      Level room =
          getGame("sokoban")
              .getDrawing()
              .createBlankLevel(8 + random.nextInt(8), 8 + random.nextInt(6));
      Grid.Builder draft = room.grid().toBuilder();
      for (int wall = 0; wall < 15; wall++) {
        draft.set(random.nextInt(room.getWidth()), random.nextInt(room.getHeight()), '#');
      }
      levels.add(
          Level.of(draft.set(2, 2, '@').set(3, 3, '$').set(5, 5, '.').build())
              .withTitle("Room " + random.nextInt(1_000_000)));
    }
    return Files.writeString(
        tempDirectory.resolve("many.sok"),
        PackTextCodec.formatPack(Pack.of(getGame("sokoban"), levels)));
  }
}
