package org.gridwright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Level;
import org.gridwright.model.Symmetry;
import org.gridwright.model.edit.BoardEdits;
import org.gridwright.model.edit.BoardText;
import org.gridwright.model.game.Pack;
import org.gridwright.model.marker.Marker;
import org.gridwright.model.marker.Markers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkersTest {
  private static final Pack ROOM =
      ExportFixtures.createPack("sokoban", "      ", " #####", " #@$.#", " #####");
  private static final Level LEVEL =
      Markers.addMarkers(
          ROOM.getLevel(0).withNotes("One\nC:\\new"),
          List.of(
              new Marker(new Cell(3, 2), "box", Map.of("count", "3", "on", "true", "none", "")),
              new Marker(
                  new Cell(2, 2),
                  "2 é!",
                  Map.of("a b", ExportFixtures.SPECIAL_CHARACTERS + "\nx", "a_b", "007"))));
  private static final BoardEdits EDITS = new BoardEdits(ROOM.game().getDrawing(), true);

  @Property(tries = 200, seed = "1")
  void textOfMarkerIsOneLineThatParsesBack(@ForAll String name, @ForAll String value) {
    Marker marker = new Marker(new Cell(1, 2), name, Map.of(value, name));
    assertEquals(1, marker.toString().lines().count());
    assertEquals(Optional.of(marker), Marker.parse(marker.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sok", "xsb", "json", "tmx", "tmj", "ldtk"})
  void markersAreReadBack(String formatId, @TempDir Path directory) {
    Path file = ExportFixtures.writePack(ROOM.withLevel(0, LEVEL), directory, formatId);
    assertEquals(LEVEL, ExportFixtures.readPack(file).getLevel(0));
  }

  @Test
  void onlyMarkersRaiseTheFormatVersion(@TempDir Path directory) throws IOException {
    assertEquals(1, ROOM.withLevel(0, LEVEL.withNotes("Marker: a pen")).getFormatVersion());
    Path file = ExportFixtures.writePack(ROOM.withLevel(0, LEVEL), directory, "sok");
    assertTrue(Files.readString(file).contains("Format-Version: 2"));
  }

  @Test
  void markersStayOnTheirCells() {
    Level fragment = EDITS.copyFragment(LEVEL, new Area(2, 2, 2, 1));
    for (Level edited :
        List.of(
            EDITS.drawing().transformLevel(LEVEL, Symmetry.TRANSPOSE),
            EDITS.drawing().transformLevel(LEVEL, Symmetry.HALF_TURN),
            EDITS.trimMargins(LEVEL),
            EDITS.resizeBoard(LEVEL, new Area(-3, -1, 12, 9)),
            EDITS.insertColumn(LEVEL, 3),
            EDITS.deleteRows(LEVEL, 0, 2),
            EDITS
                .pasteFragment(
                    ROOM.getLevel(0),
                    new BoardText(EDITS.drawing())
                        .parseFragment(BoardText.formatFragment(fragment)),
                    new Cell(-4, 7))
                .level())) {
      assertEquals(
          List.of('$', '@'),
          Markers.listMarkers(edited).stream()
              .map(marker -> edited.grid().get(marker.cell()))
              .toList());
    }
    assertEquals(
        LEVEL.notes().lines().limit(2).toList(),
        EDITS.deleteRows(LEVEL, 2, 1).notes().lines().toList());
  }
}
