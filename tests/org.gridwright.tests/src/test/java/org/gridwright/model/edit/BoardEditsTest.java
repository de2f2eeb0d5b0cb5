package org.gridwright.model.edit;

import static org.gridwright.tests.TestPacks.createLevel;
import static org.gridwright.tests.TestPacks.getTitles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;

class BoardEditsTest {
  private static final Game SOKOBAN = TestPacks.getGame("sokoban");
  private static final BoardEdits EDITS = new BoardEdits(SOKOBAN.getDrawing(), true);
  private static final Level CORRIDOR = createLevel("#####", "#@$.#", "#####");

  private static Brush findBrush(String name) {
    return SOKOBAN.getDrawing().getBrushes().stream()
        .filter(brush -> brush.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Property(tries = 200)
  void rasterizedLineHasNoGaps(
      @ForAll @IntRange(min = -40, max = 40) int x, @ForAll @IntRange(min = -40, max = 40) int y) {
    CellList line = Strokes.rasterizeLine(new Cell(3, -2), new Cell(x, y));
    assertEquals(new Cell(3, -2), line.get(0));
    assertEquals(new Cell(x, y), line.get(line.size() - 1));
    for (int i = 1; i < line.size(); i++) {
      Area step = Area.fromCorners(line.get(i - 1), line.get(i));
      assertEquals(2, Math.max(step.width(), step.height()));
    }
  }

  @Test
  void paintingOutsideBoundsGrowsBoard() {
    ResizeResult resized =
        EDITS.paintCells(CORRIDOR, findBrush("Wall"), CellList.of(new Cell(-2, 3)));
    assertEquals(
        new ResizeResult(createLevel("  #####", "  #@$.#", "  #####", "#"), 2, 0), resized);
    assertEquals(
        CORRIDOR,
        new BoardEdits(SOKOBAN.getDrawing(), false)
            .paintCells(CORRIDOR, findBrush("Wall"), CellList.of(new Cell(-2, 3)))
            .level());
  }

  @Test
  void rotationalSymmetryUsesCenterOfNonSquareBoard() {
    Level blankLevel = Level.of(Grid.createFilled(7, 5, ' '));
    CellList cells =
        Strokes.applySymmetries(
            CellList.of(new Cell(2, 0)),
            List.of(Symmetry.CLOCKWISE, Symmetry.HALF_TURN, Symmetry.COUNTERCLOCKWISE),
            blankLevel.grid().getBounds());
    assertEquals(
        createLevel("  #    ", "     #", "", " #", "    #"),
        EDITS.paintCells(blankLevel, findBrush("Wall"), cells).level());
  }

  @Test
  void movePiecePreservesGoalAndNeverOverwritesWallOrPiece() {
    Level level = createLevel("#@* $#");
    assertEquals(createLevel("#@.$$#"), EDITS.movePiece(level, new Cell(2, 0), new Cell(3, 0)));
    for (int x : new int[] {0, 1, 4, 9}) {
      assertSame(level, EDITS.movePiece(level, new Cell(2, 0), new Cell(x, 0)));
    }
  }

  @Test
  void insertedColumnExtendsWalls() {
    assertEquals(createLevel("######", "#@ $.#", "######"), EDITS.insertColumn(CORRIDOR, 2));
    assertEquals(CORRIDOR, EDITS.deleteColumns(EDITS.insertColumn(CORRIDOR, 2), 2, 1));
    assertThrows(Refusal.class, () -> EDITS.deleteRows(CORRIDOR, 0, 3));
  }

  @Test
  void trimPreservesDecoration() {
    assertEquals(
        createLevel("*  ", " ##"), EDITS.trimMargins(createLevel("      ", " *", "  ##", "")));
  }

  @Test
  void findBrushAtReturnsTopmostElementOrFloor() {
    assertEquals(
        Optional.of(findBrush("Box")), EDITS.findBrushAt(createLevel("* "), new Cell(0, 0)));
    assertEquals(
        Optional.of(findBrush("Floor")), EDITS.findBrushAt(createLevel("* "), new Cell(1, 0)));
  }

  @Test
  void parseGridAcceptsFloorAliasesAndReportsInvalidSymbol() {
    BoardText boardText = new BoardText(SOKOBAN.getDrawing());
    assertEquals(Grid.of("# @", "#"), boardText.parseGrid("#-@\r\n#\r\n"));
    assertTrue(
        assertThrows(Refusal.class, () -> boardText.parseGrid("##\n#x"))
            .getReason()
            .startsWith("Line 2: 'x'"));
  }

  @Test
  void findDuplicatesDetectsRotatedLevels() {
    Level rotated = SOKOBAN.getDrawing().transformLevel(CORRIDOR, Symmetry.CLOCKWISE);
    Pack pack =
        Pack.of(SOKOBAN, List.of(CORRIDOR, createLevel("######", "#@$ .#", "######"), rotated));
    assertEquals(
        List.of(List.of(new PackEdits.LevelLocation(0, 0), new PackEdits.LevelLocation(0, 2))),
        PackEdits.findDuplicates(List.of(pack), Budget.createUnlimited()));
  }

  @Test
  void movesRenumbersAndRelabelsLevels() {
    Pack pack =
        Pack.of(SOKOBAN, Stream.of("A 7", "B", "", "{n}").map(CORRIDOR::withTitle).toList());
    assertEquals(
        List.of("B", "A 7", "", "{n}"), getTitles(PackEdits.moveLevels(pack, new int[] {0, 2}, 2)));
    assertEquals(
        List.of("A 1", "B 2", "Level 3", "{n} 4"),
        getTitles(PackEdits.renumberLevels(pack, new int[] {0, 1, 2, 3})));
    assertEquals(
        List.of("A 7", "5. B", "", "6. {n}"),
        getTitles(
            PackEdits.relabelLevels(
                pack, new int[] {1, 3}, Optional.of("{n}. {title}"), 5, Optional.empty())));
  }

  @Test
  void renumberingKeepsUnselectedTitlesAndOtherSeries() {
    Pack pack =
        Pack.of(
            SOKOBAN,
            Stream.of("Mine 4", "Other 7", "Mine 1", "Mine 2").map(CORRIDOR::withTitle).toList());
    assertEquals(
        List.of("Mine 1", "Other 7", "Mine 3", "Mine 2"),
        getTitles(PackEdits.renumberLevels(pack, new int[] {0, 1, 2})));
  }
}
