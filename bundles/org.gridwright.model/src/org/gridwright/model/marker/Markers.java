package org.gridwright.model.marker;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Level;
import org.gridwright.model.LockedCells;
import org.gridwright.model.Notes;
import org.gridwright.model.Symmetry;

/**
 * Reads and edits the markers of a level. Each is a {@code Marker:} line of its notes, so every
 * format that holds notes holds markers. A line that names no cell of the board is plain text.
 */
public final class Markers {
  public static final String NOTE_KEY = "Marker";

  /** The lowest pack format version that has markers. */
  public static final int FORMAT_VERSION = 2;

  private Markers() {}

  public static List<Marker> listMarkers(Level level) {
    List<Marker> markers = new ArrayList<>();
    for (String line : level.notes().split("\n")) {
      if (Notes.hasKey(line, NOTE_KEY)) {
        parseLine(level, line).ifPresent(markers::add);
      }
    }
    return List.copyOf(markers);
  }

  private static Optional<Marker> parseLine(Level level, String line) {
    return Notes.findValue(line, NOTE_KEY)
        .flatMap(Marker::parse)
        .filter(marker -> level.grid().getBounds().contains(marker.cell()));
  }

  /** Returns {@code level} with those of {@code markers} that are on its board, and no others. */
  public static Level replaceMarkers(Level level, List<Marker> markers) {
    if (listMarkers(level).equals(markers)) {
      return level;
    }
    return level.withNotes(
        Stream.concat(
                Stream.of(level.notes().split("\n", -1))
                    .filter(line -> !level.notes().isEmpty() && parseLine(level, line).isEmpty()),
                markers.stream()
                    .filter(marker -> level.grid().getBounds().contains(marker.cell()))
                    .map(marker -> NOTE_KEY + ": " + marker))
            .collect(Collectors.joining("\n")));
  }

  public static Level addMarkers(Level level, List<Marker> markers) {
    return markers.isEmpty()
        ? level
        : replaceMarkers(
            level, Stream.concat(listMarkers(level).stream(), markers.stream()).toList());
  }

  /** Returns {@code level} without the markers in {@code area}. */
  public static Level removeMarkers(Level level, Area area) {
    return replaceMarkers(
        level,
        listMarkers(level).stream().filter(marker -> !area.contains(marker.cell())).toList());
  }

  /** Returns the notes of {@code level} without its markers. */
  public static String getOtherNotes(Level level) {
    return replaceMarkers(level, List.of()).notes();
  }

  /** Rotates or reflects the grid of {@code level} with its markers and locks. */
  public static Level transformBoard(Level level, Symmetry symmetry) {
    return moveWithLocks(
        level,
        level.withGrid(level.grid().transform(symmetry)),
        area -> symmetry.transformArea(area, level.getWidth(), level.getHeight()));
  }

  /** Returns the markers of {@code level}, moved by {@code dx} and {@code dy}. */
  public static List<Marker> translateMarkers(Level level, int dx, int dy) {
    return listMarkers(level).stream()
        .map(marker -> marker.withCell(marker.cell().translate(dx, dy)))
        .toList();
  }

  /**
   * Returns {@code edited}, which has the notes of {@code original}, with the markers, the locks
   * and any unreadable symbols moved by {@code mapper} as their cells were. An empty area denotes
   * deleted cells.
   */
  public static Level moveWithLocks(Level original, Level edited, UnaryOperator<Area> mapper) {
    List<Marker> movedMarkers =
        listMarkers(original).stream()
            .flatMap(marker ->
                Stream.of(mapper.apply(Area.fromCell(marker.cell())))
                    .filter(area -> !area.isEmpty())
                    .map(area -> marker.withCell(new Cell(area.x(), area.y()))))
            .toList();
    return addMarkers(
            LockedCells.moveLocks(original, edited.withNotes(getOtherNotes(original)), mapper),
            movedMarkers)
        .withUnparsedBoard(
            original
                .source()
                .getUnparsedBoard()
                .flatMap(board -> board.applyMove(mapper, edited.grid())));
  }
}
