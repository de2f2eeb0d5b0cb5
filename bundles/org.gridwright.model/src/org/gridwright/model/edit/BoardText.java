package org.gridwright.model.edit;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Notes;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.marker.Markers;

/** Converts between cells of a game and their text on the clipboard or the Text page. */
public record BoardText(Drawing drawing) {
  /** Returns the clipboard text of {@code fragment}: its rows, then its marker lines. */
  public static String formatFragment(Level fragment) {
    return fragment.grid() + "\n" + (fragment.notes().isEmpty() ? "" : fragment.notes() + "\n");
  }

  /** Parses the result of {@link #formatFragment}. */
  public Level parseFragment(String text) {
    Map<Boolean, String> parts =
        text.lines()
            .collect(
                Collectors.partitioningBy(
                    line -> Notes.hasKey(line, Markers.NOTE_KEY),
                    Collectors.mapping(line -> line + "\n", Collectors.joining())));
    return Level.of(parseGrid(parts.getOrDefault(false, "")))
        .withNotes(parts.getOrDefault(true, ""));
  }

  /**
   * Parses rows of the game's symbols. {@code -} and {@code _} are also accepted as empty cells.
   */
  public Grid parseGrid(String text) {
    String symbols = drawing.getSymbols();
    List<String> rows = new ArrayList<>();
    for (String line : text.lines().toList()) {
      char[] row = line.toCharArray();
      for (int x = 0; x < row.length; x++) {
        if (symbols.indexOf(row[x]) < 0) {
          row[x] = normalizeSymbol(row[x], rows.size() + 1);
        }
      }
      rows.add(new String(row));
    }
    return Grid.of(rows, drawing.getEmptySymbol());
  }

  private char normalizeSymbol(char character, int lineNumber) {
    if (drawing.getSymbols().indexOf(Character.toUpperCase(character)) >= 0) {
      return Character.toUpperCase(character);
    }
    if (character == '-' || character == '_' || Character.isSpaceChar(character)) {
      return drawing.getEmptySymbol();
    }
    throw new Refusal(
        localize("Line {0}: '{1}' is not a cell symbol of this game", lineNumber, character));
  }
}
