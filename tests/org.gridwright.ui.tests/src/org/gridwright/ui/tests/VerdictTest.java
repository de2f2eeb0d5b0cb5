package org.gridwright.ui.tests;

import static org.gridwright.ui.driver.User.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.jobs.Job;
import org.gridwright.model.scene.Figure;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.driver.Screen;
import org.gridwright.ui.driver.UiThread;
import org.gridwright.ui.driver.User;
import org.gridwright.ui.widgets.SystemClipboard;
import org.junit.jupiter.api.Test;

class VerdictTest extends UiScenario {
  @Test
  void updatesVerdictAndProblemsAfterEachStroke() throws IOException {
    writeAndOpenFile("room.xsb", "#######", "#     #", "# @$. #", "#     #", "#######");
    user.waitForText("Solvable in 1 move");
    board.selectTool("Move Piece").dragThroughCells(3, 2, 1, 1);
    user.waitForText("Unsolvable");
    user.waitForText("Problems (1)");
    board.selectTool("Floor").clickCell(6, 3);
    user.waitForText("Problems (2)");
    board.selectTool("Picker").clickCell(0, 0);
    user.clickWidget("problem.1");
    assertEquals("x 6, y 3", user.getText("status.pointer"));
    user.pressKeys("M1+Z", "M1+Z");
    user.waitForText("No problems");
    user.waitForText("Solvable in 1 move");
  }

  @Test
  void reportsInvalidatedSolutionButNoShortcutAtEqualPushes() throws IOException {
    writeAndOpenFile(
        "long.sok", "#######", "#     #", "# @$. #", "#     #", "#######", "", "Solution", "udR");
    user.waitForText("Store Solution");
    assertFalse(user.getAllText().contains("shortcut"), "Equal pushes are no shortcut");
    board.clickCell(2, 1);
    user.waitForText("1 stored solution no longer works");
    assertEquals("udR", window.getLevel().recordings().get(0).moves());
  }

  @Test
  void warnsWhenSolverNeedsFewerPushesThanStoredSolution() throws IOException {
    writeAndOpenFile(
        "detour.sok",
        "########",
        "#      #",
        "#      #",
        "# @$.  #",
        "#      #",
        "########",
        "",
        "Solution",
        "drUluRurD");
    user.waitForText("Shorter than the stored solution");
  }

  @Test
  void problemsListVerdictThatOnlySearchProves() throws IOException {
    writeAndOpenFile("blocked.sok", "#########", "#@$ $ ..#", "#########");
    user.waitForText("Problems (1)");
    assertFalse(user.getAllText().contains("No problems"));
  }

  @Test
  void aStoredSolutionWithFewerMovesBecomesTheVerdict() throws IOException {
    window.openFile(getDataFile("sokoban/xsokoban.xsb"));
    user.waitForText("97 pushes (optimal for pushes)");
    String[] referenceFields =
        Files.readAllLines(getDataFile("peers/festival_xsokoban.tsv")).get(1).split("\t");
    UiThread.run(() -> SystemClipboard.setText(referenceFields[5]));
    user.selectMenuItem("Play", "Solutions", "Paste Solution");
    waitUntil(() -> {
      Matcher moves =
          Pattern.compile("(\\d+) moves, 97 pushes \\(optimal for pushes\\)")
              .matcher(user.getText("verdict"));
      assertTrue(
          moves.find() && Integer.parseInt(moves.group(1)) <= Integer.parseInt(referenceFields[3]));
    });
  }

  @Test
  void stoppedSearchCanBeResumed() {
    window.openFile(getDataFile("files/sokoban/aeternus.slc"));
    user.clickWidget("Stop Searching");
    user.clickWidget("Keep Searching");
    user.waitForText("Stop Searching");
    waitUntil(() -> assertEquals(1, findSearchJobs().size()));
    List<Job> searches = findSearchJobs();
    user.selectMenuItem("View", "Overlays", "Dead Squares");
    user.selectMenuItem("View", "Theme", "Dark Theme");
    assertEquals(searches, findSearchJobs(), "Overlays and themes must not restart the search");
  }

  private static List<Job> findSearchJobs() {
    return Arrays.stream(Job.getJobManager().find(null))
        .filter(job -> job.getName().equals("Analyzing the level"))
        .toList();
  }

  @Test
  void newLevelIsUnfinishedUntilItHasItsPieces() {
    window.createPack("Sokoban");
    user.waitForText("Not finished yet. There is no player.");
    board.selectTool("Player").clickCell(2, 2);
    board.selectTool("Goal").clickCell(4, 2);
    user.waitForText("Not finished yet. Boxes and goals are unequal: 0 boxes and 1 goal.");
    board.selectTool("Box").clickCell(3, 2);
    user.waitForText("Solvable in 1 move");
    window.createPack("Maze");
    user.waitForText("Not finished yet. There is no start.");
  }

  @Test
  void missingBoxIsCountedAndMarksNoGoal() throws IOException {
    writeAndOpenFile("short.sok", "########", "#@ $ ..#", "#  $ . #", "########");
    user.waitForText("Boxes 2 · Goals 3");
    user.waitForText("Unsolvable");
    assertEquals(
        List.of(),
        User.waitForValue(() ->
            Screen.findWidget(SceneCanvas.class, "board").getScene().figures().stream()
                .filter(Figure.Circle.class::isInstance)
                .toList()));
  }

  @Test
  void hiddenVerdictHidesMissingRoute() throws IOException {
    hideVerdict();
    writeAndOpenFile("closed.maze", "#######", " S # G#", "#######");
    user.waitForText("The outer wall is open");
    user.waitForText("Problems (1)");
    user.clickWidget("verdict.action");
    waitUntil(() -> assertEquals("No route: the goal is out of reach", user.getText("problem.0")));
  }

  @Test
  void hiddenVerdictHidesTheOverlays() throws IOException {
    writeAndOpenFile("closed.maze", "#######", "#S # G#", "#######");
    user.waitForText("No route");
    Callable<Long> tintCounter =
        () ->
            Screen.findWidget(SceneCanvas.class, "board").getScene().figures().stream()
                .filter(Figure.Tint.class::isInstance)
                .count();
    waitUntil(() -> assertEquals(1, UiThread.get(tintCounter)));
    hideVerdict();
    waitUntil(() -> assertEquals(0, UiThread.get(tintCounter)));
    user.clickWidget("verdict.action");
    waitUntil(() -> assertEquals(1, UiThread.get(tintCounter)));
  }

  private static void hideVerdict() {
    UiThread.run(() ->
        ApplicationExtension.getService(Workspace.class)
            .getPreferences()
            .setOption(Preferences.HIDE_VERDICT, true));
  }
}
