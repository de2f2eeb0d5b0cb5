package org.gridwright.ui.tests;

import static org.gridwright.ui.driver.User.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.custom.StyledText;
import org.gridwright.model.Level;
import org.gridwright.ui.driver.UiThread;
import org.gridwright.ui.jobs.JobRunner;
import org.junit.jupiter.api.Test;

/** Situations in which the window could drop an author's work without a question. */
class DataLossTest extends UiScenario {
  private static final String[] ROOM = {"######", "#@$. #", "######"};

  @Test
  void closingRightAfterTypingAsksToSave() throws IOException {
    writeAndOpenFile("one.sok", ROOM);
    replaceSymbolOnTextPage("#");
    window.closePack();
    user.waitForText("Save the changes to one.sok?");
    user.clickWidget("Cancel");
  }

  @Test
  void closingWithRejectedTextAsksFirst() throws IOException {
    writeAndOpenFile("one.sok", ROOM);
    replaceSymbolOnTextPage("?");
    window.closePack();
    user.clickWidget("Keep Editing");
    assertEquals(List.of("one.sok"), window.getOpenPackNames());
    window.closePack();
    user.clickWidget("Discard the Text");
    waitUntil(() -> assertEquals(List.of(), window.getOpenPackNames()));
  }

  @Test
  void packWithDeletedFileIsUnsaved() throws IOException {
    Path file = writeAndOpenFile("one.sok", ROOM);
    Files.delete(file);
    waitUntil(() -> assertEquals("*one.sok – Gridwright", user.getTitle()));
    window.closePack();
    user.clickWidget("Save");
    waitUntil(() -> assertTrue(Files.exists(file)));
  }

  @Test
  void undoStopsAtSavedText() throws IOException {
    writeAndOpenFile("one.sok", ROOM);
    user.enterText("level.title", "Saved");
    window.savePack();
    user.enterText("level.title", "Saved and more");
    user.selectMenuItem(
        "Edit", "Undo " + window.queryDocument(document -> document.getUndoName().orElseThrow()));
    assertEquals("Saved", window.getLevel().title());
    assertEquals("one.sok – Gridwright", user.getTitle());
  }

  @Test
  void keepOrderStoresShownOrderAfterMeasuresArrive() throws IOException {
    writeAndOpenFile(
        "three.sok",
        "A",
        "",
        "########",
        "#@$   .#",
        "#######",
        "",
        "B",
        "",
        "#######",
        "#@$   .#",
        "########",
        "",
        "C",
        "",
        "#####",
        "#@$.#",
        "#####");
    user.waitForText("Solvable");
    user.pressKeys("M3+4");
    user.selectComboItem("table.sort", "By pushes");
    user.clickWidget("Solve Pack");
    user.waitForText("3 levels: 3 solved");
    user.clickWidget("Keep This Order");
    assertEquals(
        List.of("A", "B", "C"), window.getPack().levels().stream().map(Level::title).toList());
  }

  @Test
  void exceptionInJobIsReportedAndLogged() throws Exception {
    CompletableFuture<String> reason = new CompletableFuture<>();
    UiThread.run(() ->
        ApplicationExtension.getService(JobRunner.class)
            .startTask(
                "Failing",
                _ -> {
                  throw new IllegalStateException("planted");
                })
            .onFailure(reason::complete));
    assertTrue(reason.get(30, TimeUnit.SECONDS).contains("planted"));
    assertEquals(
        "Logged: The job 'Failing' failed", BackgroundErrorCollector.takeError().getMessage());
  }

  @Test
  void outOfMemoryOnTheUiThreadIsExplainedAndKeepsThePack() {
    window.createPack("Sokoban");
    UiThread.run(() -> {
      throw new OutOfMemoryError("planted");
    });
    user.waitForText("There is not enough memory for this.");
    user.clickWidget("OK");
    user.pressKeys("M1+L");
    assertEquals(2, window.getPack().size());
  }

  private void replaceSymbolOnTextPage(String symbol) {
    user.pressKeys("M3+2");
    StyledText source = user.setFocus(StyledText.class, "source");
    UiThread.run(() -> source.replaceTextRange(11, 1, symbol));
  }
}
