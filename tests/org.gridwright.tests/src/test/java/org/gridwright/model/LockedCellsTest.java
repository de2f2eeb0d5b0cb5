package org.gridwright.model;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.model.edit.BoardEdits;
import org.junit.jupiter.api.Test;

class LockedCellsTest {
  private static final Level LEVEL =
      LockedCells.NONE
          .withArea(new Area(2, 1, 1, 1))
          .storeIn(parseLevel("######|#@$ .#|#    #|######"));

  @Test
  void lockFollowsItsCellThroughEveryChangeOfShape() {
    BoardEdits edits = new BoardEdits(GAME.getDrawing(), true);
    List<Level> results =
        new ArrayList<>(
            List.of(
                edits.insertRow(LEVEL, 1),
                edits.insertRow(LEVEL, 2),
                edits.insertColumn(LEVEL, 0),
                edits.deleteRows(LEVEL, 0, 1),
                edits.deleteColumns(LEVEL, 3, 2),
                edits.resizeToArea(LEVEL, new Area(1, -2, 9, 9)),
                edits.resizeBoard(LEVEL, new Area(-1, -2, 9, 9)),
                edits.alignLocks(
                    LEVEL, LEVEL.withGrid(LEVEL.grid().crop(new Area(-1, -2, 9, 9), ' '))),
                edits.pasteGrid(LEVEL, Grid.of("#"), new Cell(-1, -1)).level(),
                edits
                    .paintCells(
                        LEVEL,
                        GAME.getDrawing().getBrushes().getFirst(),
                        CellList.of(new Cell(-2, 0)))
                    .level()));
    Symmetry.ALL.forEach(
        symmetry -> results.add(GAME.getDrawing().transformLevel(LEVEL, symmetry)));
    for (Level level : results) {
      Cell box = level.grid().findCells("$").get(0);
      assertEquals(List.of(Area.fromCell(box)), LockedCells.of(level).areas());
    }
    assertEquals("", edits.deleteRows(LEVEL, 1, 1).notes());
  }

  @Test
  void unlockingPartOfAnAreaKeepsTheRest() {
    LockedCells locks =
        LockedCells.NONE.withArea(new Area(0, 0, 3, 3)).withoutArea(new Area(1, 1, 1, 1));
    assertFalse(locks.contains(1, 1));
    assertFalse(locks.containsAll(new Area(0, 0, 3, 3)));
    assertTrue(locks.withArea(new Area(1, 1, 1, 1)).containsAll(new Area(0, 0, 3, 3)));
  }
}
