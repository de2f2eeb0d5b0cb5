package org.gridwright.ui.tests;

import static org.gridwright.ui.driver.User.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.driver.Screen;
import org.gridwright.ui.driver.UiThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KeyBindingTest extends UiScenario {
  @AfterEach
  void restoreDefaultKeys() {
    openKeysPage();
    user.clickWidget("Restore Defaults");
    user.clickWidget("Apply and Close");
    waitUntil(() ->
        assertEquals(
            List.of(), ApplicationExtension.getService(Preferences.class).getList("keys")));
  }

  private void openKeysPage() {
    user.selectMenuItem("Edit", "Preferences…");
    user.clickWidget("Keys");
  }

  private void typeShortcut(String query, String stroke) {
    user.enterText("keys.query", query);
    user.setFocus(Text.class, "keys.field");
    user.pressKeys(stroke);
  }

  @Test
  void reboundKeyIsTakenFromTheConflictingCommand() {
    window.createPack("Sokoban");
    openKeysPage();
    typeShortcut("add level", "M1+T");
    assertTrue(user.getText("keys.conflict").contains("belongs to Trim"));
    user.clickWidget("Assign");
    user.enterText("keys.query", "trim");
    assertEquals(List.of("Trim", "Level", ""), user.getTableRows("keys").getFirst());
    user.clickWidget("Apply and Close");

    user.pressKeys("M1+L", "M1+T");
    assertEquals(2, window.getPack().size());
    user.selectMenuItem("Help", "Keyboard Shortcuts");
    assertTrue(user.getTableRows("commands").contains(List.of("Add Level", "Level", "Ctrl+T")));
    user.clickWidget("Close");
  }

  @Test
  void hintNamesTheCurrentKey() throws IOException {
    writeAndOpenFile("one.sok", "#####", "#@$.#", "#####");
    user.waitForText("Press F5 to play");
    openKeysPage();
    typeShortcut("play level", "F9");
    user.clickWidget("Assign");
    user.clickWidget("Apply and Close");
    user.waitForText("Press F9 to play");
  }

  @Test
  void reboundZoomKeyAppliesDuringAPlaytest() throws IOException {
    writeAndOpenFile("one.sok", "#####", "#@$.#", "#####");
    openKeysPage();
    typeShortcut("zoom out", "F9");
    user.clickWidget("Assign");
    user.clickWidget("Apply and Close");
    playView.startPlaytest();
    SceneCanvas canvas = user.setFocus(SceneCanvas.class, "play.canvas");
    double fittedSize = UiThread.get(canvas::getCellSize);
    user.pressKeys("M1+-");
    assertEquals(fittedSize, UiThread.get(canvas::getCellSize));
    user.pressKeys("F9");
    assertTrue(UiThread.get(canvas::getCellSize) < fittedSize);
    user.pressKeys("M1+0");
    assertEquals(fittedSize, UiThread.get(canvas::getCellSize));
  }

  @Test
  void addedLetterKeyIsLeftToTextFields() {
    window.createPack("Sokoban");
    openKeysPage();
    typeShortcut("add level", "J");
    assertEquals("", user.getText("keys.conflict"));
    user.clickWidget("Add");
    user.clickWidget("Apply and Close");

    user.pressKeys("J", "M1+L");
    user.setFocus(Text.class, "level.title");
    user.pressKeys("J");
    assertEquals(3, window.getPack().size());
  }

  @Test
  void cancelDiscardsTheChanges() {
    window.createPack("Sokoban");
    openKeysPage();
    user.enterText("keys.query", "add level");
    user.clickWidget("Unbind");
    user.clickWidget("Cancel");
    user.pressKeys("M1+L");
    assertEquals(2, window.getPack().size());
  }

  /** On the AZERTY layout, 2 is Shift with the key é. */
  @Test
  void shiftedDigitSelectsABrush() {
    window.createPack("Sokoban");
    Control canvas = user.setFocus(Control.class, "board");
    Event event = new Event();
    event.keyCode = 'é';
    event.character = '2';
    event.stateMask = SWT.SHIFT;
    UiThread.run(() -> canvas.notifyListeners(SWT.KeyDown, event));
    waitUntil(() ->
        assertTrue(UiThread.get(() -> Screen.findWidget(ToolItem.class, "Floor").getSelection())));
  }
}
