package org.gridwright.formats.export;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridwright.model.Budget;
import org.gridwright.model.Notes;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.AbstractFormat;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.marker.Markers;

/** Base class of export formats, with helper methods that most writers need. */
public abstract class ExportFormat extends AbstractFormat implements PackWriter {
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

  protected ExportFormat(String id, String name, String... extensions) {
    super(id, name, List.of(extensions));
  }

  protected final void requireLevels(Pack pack) {
    if (pack.size() == 0) {
      throw new Refusal(localize("There is no level to write as {0}", getName()));
    }
  }

  /**
   * Returns the name of the file with the zero-based {@code index} in a numbered series. The
   * selected file itself serves as index 0.
   */
  protected final String getNumberedFileName(Destination destination, int index, int fileCount) {
    String numberFormat = "%0" + String.valueOf(fileCount).length() + "d";
    return destination.getBaseName()
        + String.format(Locale.ROOT, "-" + numberFormat + ".", index + 1)
        + getExtensions().getFirst();
  }

  /** Opens the file with the zero-based {@code index} in a numbered series. */
  protected final OutputStream openNumberedFile(Destination destination, int index, int fileCount)
      throws IOException {
    return index == 0
        ? destination.openMainFile()
        : destination.openSiblingFile(getNumberedFileName(destination, index, fileCount));
  }

  /**
   * Returns the pack title as a single line, or the base name of {@code destination} if the title
   * is empty.
   */
  protected static String getExportTitle(Pack pack, Destination destination) {
    return getExportTitle(pack, destination.getBaseName());
  }

  protected static String getExportTitle(Pack pack, String baseName) {
    String title = toSingleLine(pack.title());
    return title.isEmpty() ? toSingleLine(baseName) : title;
  }

  /** Returns {@code pack} without the note lines that a rendered export shows or applies. */
  protected static Pack removeRenderedNotes(Pack pack) {
    List<String> keys = new ArrayList<>(pack.game().getDrawing().getRequiredNoteKeys());
    keys.remove(Markers.NOTE_KEY);
    keys.add("Copyright");
    return pack.withHeader(
            pack.title(), pack.author(), removeNoteLines(pack.withLicense("").notes(), keys))
        .withLevels(
            pack.levels().stream()
                .map(level -> level.withNotes(removeNoteLines(level.notes(), keys)))
                .toList());
  }

  private static String removeNoteLines(String notes, List<String> keys) {
    return notes
        .lines()
        .filter(line -> keys.stream().noneMatch(key -> Notes.hasKey(line, key)))
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** Replaces each run of line breaks and other control characters with a space. */
  public static String toSingleLine(String text) {
    return CONTROL_CHARACTERS.matcher(text).replaceAll(" ").strip();
  }

  /** Reports progress, or throws if the export was canceled. */
  public static void reportProgress(Budget budget, int completedCount, int totalCount) {
    budget.stopIfSpent();
    budget.reportProgress(completedCount, totalCount);
  }
}
