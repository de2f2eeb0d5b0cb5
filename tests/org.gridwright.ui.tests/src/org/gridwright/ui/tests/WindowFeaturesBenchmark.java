package org.gridwright.ui.tests;

import static org.gridwright.ui.driver.User.waitForValue;
import static org.gridwright.ui.driver.User.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.gridwright.model.game.Pack;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.PackTextCodec;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.driver.Screen;
import org.gridwright.ui.driver.UiThread;
import org.gridwright.ui.widgets.SystemClipboard;
import org.gridwright.ui.workbench.CommandHandle;
import org.gridwright.ui.workbench.WorkbenchCommands;
import org.junit.jupiter.api.Test;

/**
 * Times the features of the window on a small input and on ten times a usual one. Each cell shows
 * the time until all jobs have ended, including the new verdict, and the longest stall.
 */
class WindowFeaturesBenchmark extends UiScenario {
  /** These have a row of their own, or leave the state that the next command needs. */
  private static final String SKIPPED_COMMANDS =
      "file\\.(quit|close|new|openRecent)|play\\..*|view\\.(theme|page|maximize|split|detach|levelList|sidePanel|.*Tab)|help\\.(guide|welcome)|draw\\..*|pack\\.(solve.*|orderBy.*)|level\\.(suggest|keepSearching)";

  private final FeatureTimer timer = new FeatureTimer();

  @Test
  void measureSokoban() throws IOException {
    System.out.println("| Sokoban | 10 levels | 1,000 levels |\n|---|---|---|");
    try (timer) {
      for (int levelCount : new int[] {10, 1000}) {
        measurePack(
            GeneratedLevels.generatePack(
                "sokoban", "sokoban", levelCount, Map.of("difficulty", "easy")),
            "sok");
        measureSolving();
        timer.measureAction("Generate as many levels", () -> generateLevels(levelCount));
        closePacks();
      }
    }
  }

  @Test
  void measureMazes() throws IOException {
    System.out.println("| One maze | 21×21 | 401×401 |\n|---|---|---|");
    try (timer) {
      for (int size : new int[] {21, 401}) {
        measurePack(
            GeneratedLevels.generatePack(
                "maze", "backtracker", 1, Map.of("width", size, "height", size)),
            "maze");
        for (String grid : List.of("hex", "triangle", "polar", "weave")) {
          Pack pack =
              GeneratedLevels.generatePack(
                  "maze",
                  "backtracker",
                  1,
                  Map.of("width", size / 2, "height", size / 2, "grid", grid));
          timer.measureAction(
              "Show another grid",
              grid,
              () -> UiThread.run(() -> getWorkspace().addDocument(new PackDocument(pack, grid))));
          timer.measureAction("Draw on another grid", grid, () -> dragOnBoard("board"));
          user.pressKeys("M1+Z");
          measurePlayModes("Play another grid");
          closePacks();
        }
      }
    }
  }

  @Test
  void measureConnectFour() throws IOException {
    System.out.println("| Connect Four | 10 puzzles | 300 puzzles |\n|---|---|---|");
    try (timer) {
      for (int levelCount : new int[] {10, 300}) {
        measurePack(
            GeneratedLevels.generatePack("connectfour", "connectfour", levelCount, Map.of()), "c4");
        closePacks();
      }
    }
  }

  private void measurePack(Pack pack, String extension) throws IOException {
    String name = pack.size() + "x" + pack.getLevel(0).getWidth();
    timer.setInputName(name);
    String text = PackTextCodec.formatPack(pack);
    Path file = Files.writeString(tempDirectory.resolve(name + "." + extension), text);
    timer.measureAction("Open", () -> window.openFile(file));
    timer.measureAction(
        "Import wizard",
        () -> {
          fileChooser.enqueueSelection(file);
          user.selectMenuItem("File", "Import Levels…");
          user.getText("Finish");
        });
    closeDialogs();
    timer.measureAction(
        "Paste the pack",
        () -> {
          UiThread.run(() -> SystemClipboard.setText(text));
          user.selectMenuItem("Edit", "Paste as New Level");
          waitUntil(() -> assertEquals(2 * pack.size(), window.getPack().size()));
        });
    restorePack(pack);
    measureTools(pack);
    measureCommands(pack);
    for (String page : List.of("Text", "Gallery", "Table", "Board")) {
      timer.measureAction("Pages of the editor", page, () -> user.clickWidget(page));
    }
    timer.measureAction("Search", () -> user.enterText("levels.search", "1"));
    user.enterText("levels.search", "");
    if (pack.game().getAssistant().isPresent()) {
      timer.measureAction("Suggestions, whole search", () -> user.clickWidget("Suggestions"));
      user.clickWidget("Properties");
    }
    measurePlayModes("Play-test");
    for (String theme : List.of("Dark Theme", "Light Theme")) {
      timer.measureAction("Theme", () -> user.selectMenuItem("View", "Theme", theme));
    }
    measureExports(Files.createDirectory(tempDirectory.resolve(name)));
    restorePack(pack);
    user.pressKeys("M1+D");
    timer.measureAction(
        "Recovery copy, after its delay of 1 s", () -> StallMonitor.sleepMillis(1100));
    timer.measureAction("Save", window::savePack);
  }

  private static Workspace getWorkspace() {
    return ApplicationExtension.getService(Workspace.class);
  }

  private static WorkbenchCommands getCommands() {
    return ApplicationExtension.getService(WorkbenchCommands.class);
  }

  /** Undoes the effect of an action on the first pack, and closes the packs that it opened. */
  private static void restorePack(Pack pack) {
    UiThread.run(() -> {
      getWorkspace().getDocuments().stream().skip(1).forEach(getWorkspace()::removeDocument);
      PackDocument document = getWorkspace().getDocuments().getFirst();
      document.applyChange("Restore", pack);
      getWorkspace().showDocument(document);
    });
  }

  private static void closePacks() {
    UiThread.run(() -> getWorkspace().getDocuments().forEach(getWorkspace()::removeDocument));
  }

  private void closeDialogs() {
    waitUntil(() -> {
      UiThread.run(() ->
          Screen.getShells().stream().skip(1).reduce((_, upper) -> upper).ifPresent(Shell::close));
      assertEquals(1, UiThread.get(Screen::getShells).size());
    });
  }

  private void dragOnBoard(String canvasId) {
    Point size = waitForValue(() -> Screen.findWidget(Control.class, canvasId).getSize());
    user.dragMouse(
        canvasId,
        1,
        SWT.NONE,
        IntStream.range(8, 13)
            .mapToObj(step -> new Point(size.x * step / 20, size.y * step / 20))
            .toList());
  }

  private void measureTools(Pack pack) {
    for (CommandHandle tool :
        UiThread.get(() ->
            getCommands().getVariants("draw.tool").reversed().stream()
                .filter(CommandHandle::isEnabled)
                .toList())) {
      UiThread.run(tool::executeCommand);
      timer.measureAction("Each tool", tool.getName(), () -> dragOnBoard("board"));
      closeDialogs();
      timer.measureAction("Undo", () -> user.pressKeys("M1+Z"));
      restorePack(pack);
      user.pressKeys("ESC");
    }
  }

  /**
   * Executes each command of the menus. A command with a dialog is timed until that is complete.
   */
  private void measureCommands(Pack pack) {
    for (WorkbenchCommands.MenuEntry entry : UiThread.get(getCommands()::getMenuEntries)) {
      CommandHandle command = entry.command();
      if (!command.getId().matches(SKIPPED_COMMANDS) && UiThread.get(command::isEnabled)) {
        timer.measureAction(
            entry.menuPath().split(" ")[0] + " menu",
            UiThread.get(command::getName),
            () -> UiThread.run(command::executeCommand));
        closeDialogs();
        if (command.getId().equals("view.overlay")) {
          UiThread.run(command::executeCommand);
        }
        restorePack(pack);
        user.pressKeys("ESC");
      }
    }
  }

  private List<String> getComboItems(String id) {
    return waitForValue(() -> List.of(Screen.findWidget(Combo.class, id).getItems()));
  }

  private void measurePlayModes(String feature) {
    timer.measureAction(feature, "start", playView::startPlaytest);
    boolean hasModes =
        UiThread.get(() ->
            Screen.getVisibleWidgets().stream()
                .anyMatch(widget -> "play.mode".equals(widget.getData(Screen.ID_KEY))));
    for (String mode : hasModes ? getComboItems("play.mode").reversed() : List.of("")) {
      if (hasModes) {
        timer.measureAction(feature, mode, () -> user.selectComboItem("play.mode", mode));
      }
      playView.getBoard().setFocus();
      timer.measureAction(feature, mode, () -> playView.playMoves("rd"));
      timer.measureAction(feature, mode, () -> dragOnBoard("play.canvas"));
      timer.measureAction(
          feature,
          "Hint",
          () -> UiThread.run(getCommands().getCommand("play.hint")::executeCommand));
    }
    playView.returnToEditor();
  }

  private void measureExports(Path directory) {
    user.selectMenuItem("File", "Export…");
    for (String format : getComboItems("export.format")) {
      timer.measureAction(
          "Preview of each export", format, () -> user.selectComboItem("export.format", format));
      if (user.isEnabled("Finish")) {
        String extension = format.replaceAll(".*\\(|\\)", "");
        fileChooser.enqueueSelection(directory.resolve(format.replaceAll("\\W", "") + extension));
        timer.measureAction("Each export", format, this::finishWizard);
        user.selectMenuItem("File", "Export…");
      }
    }
    closeDialogs();
  }

  /** Clicks Finish and waits until the wizard has closed, acknowledging its warnings. */
  private void finishWizard() {
    user.clickWidget("Finish");
    while (UiThread.get(Screen::getShells).size() > 1) {
      UiThread.run(() -> Screen.getShells().stream().skip(2).forEach(Shell::close));
      StallMonitor.sleepMillis(5);
    }
  }

  private void measureSolving() {
    timer.measureAction(
        "Solve and store", () -> user.selectMenuItem("Pack", "Solve and Store Solutions"));
    closeDialogs();
    timer.measureAction(
        "Order by difficulty", () -> user.selectMenuItem("Pack", "Order by Difficulty"));
    closeDialogs();
    user.selectMenuItem("Play", "Solutions", "Optimize All Solutions…");
    timer.measureAction("Optimize all solutions", () -> user.clickWidget("Start"));
    if (user.isEnabled("Store Results")) {
      user.clickWidget("Store Results");
    }
    closeDialogs();
    for (String skin : List.of("print", "standard")) {
      user.selectMenuItem("Edit", "Preferences…");
      user.clickWidget("Skin");
      user.selectComboItem("skin.name", skin);
      timer.measureAction("Skin", () -> user.clickWidget("Apply and Close"));
    }
  }

  private void generateLevels(int levelCount) {
    user.pressKeys("M1+G");
    user.selectComboItem("option.difficulty", "easy");
    user.enterText("generator.count", levelCount);
    finishWizard();
  }
}
