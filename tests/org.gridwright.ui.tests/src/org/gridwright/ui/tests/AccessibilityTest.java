package org.gridwright.ui.tests;

import static org.gridwright.ui.driver.User.waitForValue;
import static org.gridwright.ui.driver.User.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ToolItem;
import org.gridwright.ui.driver.Screen;
import org.gridwright.ui.widgets.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AccessibilityTest extends UiScenario {
  @BeforeEach
  void openPack() throws IOException {
    writeAndOpenFile(
        "pack.maze",
        "Maze 1",
        "",
        "#####",
        "#S G#",
        "#####",
        "",
        "1",
        "",
        "######",
        "#S  G#",
        "######",
        "",
        "Long",
        "",
        "#######",
        "#S   G#",
        "#######");
  }

  @Test
  void levelListExposesNamesRolesAndKeyboardSelection() {
    user.pressKeys("M2+F6");
    AccessibleProbe list = new AccessibleProbe("levels");
    assertEquals(ACC.ROLE_LIST, list.getRole(ACC.CHILDID_SELF));
    assertEquals(ACC.ROLE_LISTITEM, list.getRole(1));
    assertEquals("Levels", list.getName(ACC.CHILDID_SELF));
    assertTrue(list.getName(0).startsWith("Maze 1, "), list.getName(0));
    assertEquals("1 (#2), 6 × 3", list.getName(1));

    user.pressKeys("M1+ARROW_DOWN", "M1+ARROW_DOWN");
    assertEquals(2, list.getFocusId());
    assertFalse(list.isSelected(2));
    user.pressKeys("M1+SPACE");
    assertEquals(
        List.of(true, false, true), IntStream.range(0, 3).mapToObj(list::isSelected).toList());
  }

  @Test
  void boardExposesCellUnderCursor() {
    board.setFocus();
    user.pressKeys("ARROW_RIGHT", "ARROW_RIGHT", "ARROW_DOWN");
    AccessibleProbe canvas = new AccessibleProbe("board");
    assertEquals("Board", canvas.getName(ACC.CHILDID_SELF));
    assertEquals("Start at x 1, y 1", canvas.getName(canvas.getFocusId()));
    user.pressKeys("ARROW_RIGHT", "SPACE");
    assertEquals("Wall at x 2, y 1", canvas.getName(canvas.getFocusId()));
  }

  @Test
  void iconButtonsHaveNames() {
    String toolBarId = "tools";
    waitForValue(
        () -> Widgets.withId(Screen.findWidget(ToolItem.class, "Line").getParent(), toolBarId));
    AccessibleProbe toolBar = new AccessibleProbe(toolBarId);
    assertEquals(
        List.of("Tools", "Pencil", "Line"),
        IntStream.of(ACC.CHILDID_SELF, 0, 1).mapToObj(toolBar::getName).toList());
  }

  @Test
  void nextTabSkipsOtherPacksAndReachesNamedField() {
    window.createPack("Sokoban");
    user.clickWidget("pack.maze");
    user.pressKeys("F6");
    waitUntil(() -> assertTrue(hasFocus("level.title")));
    assertEquals("Title", new AccessibleProbe("level.title").getName(ACC.CHILDID_SELF));
    assertEquals(3, window.getPack().size());
    user.pressKeys("M2+F6");
    waitUntil(() -> assertTrue(hasFocus("board")));
  }

  @Test
  void nextTabKeepsFocusInViewsWithoutContent() {
    for (String partName :
        List.of("Properties", "Suggestions", "Solutions", "Problems", "Levels", "pack.maze")) {
      user.pressKeys("F6");
      waitUntil(() -> assertEquals(partName, waitForValue(AccessibilityTest::getFocusedTabName)));
    }
  }

  private static String getFocusedTabName() {
    return Stream.iterate(
            Display.getCurrent().getFocusControl(), Objects::nonNull, Control::getParent)
        .filter(CTabFolder.class::isInstance)
        .map(stack -> ((CTabFolder) stack).getSelection().getText())
        .toList()
        .getLast();
  }

  private static boolean hasFocus(String id) {
    return waitForValue(() -> Screen.findWidget(Control.class, id).isFocusControl());
  }
}
