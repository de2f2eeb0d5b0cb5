package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridwright.formats.text.LineRange;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.PackUpdater;
import org.gridwright.model.io.SaveContext;
import org.gridwright.model.io.Source;

/**
 * Saves thin-wall text in its own style. Edited cells are replaced in the original rows, so that
 * marks and surrounding text remain. The result is read back before it is accepted.
 *
 * @param boardRanges the lines of each level of the baseline
 */
record ThinWallUpdater(
    ThinWallFormat format, List<String> originalLines, List<LineRange> boardRanges)
    implements PackUpdater {
  /** A row with other characters has marks that the grid does not hold. */
  private static final Pattern PLAIN_ROW_PATTERN = Pattern.compile("[-+o|# SG]*+");

  @Override
  public void updateFiles(SaveContext context, Budget budget) throws IOException {
    Pack pack = context.getPack();
    format.checkTessellations(pack);
    // Inferred endpoints are written only if the edit changes what is inferred.
    Optional<String> patchedText =
        patchBoards(context, false, budget).or(() -> patchBoards(context, true, budget));
    if (patchedText.isPresent()) {
      context.putMainText(patchedText.get());
      return;
    }
    PackUpdater.requireNoLosses(format.losses(pack));
    if (!boardRanges.stream()
        .flatMap(range -> range.sliceLines(originalLines).stream())
        .allMatch(PLAIN_ROW_PATTERN.asMatchPredicate())) {
      throw new Refusal(localize("The marks in its mazes cannot be kept after this edit."));
    }
    List<String> firstRows = boardRanges.getFirst().sliceLines(originalLines);
    String post = firstRows.getFirst().strip().substring(0, 1);
    int pitch = ThinWallDialect.computePitch(firstRows);
    format.writeMazes(pack, post + "-".repeat(pitch - 1) + post, context, budget);
  }

  private Optional<String> patchBoards(
      SaveContext context, boolean writesEndpoints, Budget budget) {
    Pack pack = context.getPack();
    if (pack.size() != boardRanges.size()) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(originalLines);
    for (int i = 0; i < pack.size(); i++) {
      Level oldLevel = context.getBaseline().getLevel(i);
      Grid grid = pack.getLevel(i).grid();
      if (!grid.getBounds().equals(oldLevel.grid().getBounds())
          || context.findBaselineIndex(i).orElse(-1) != i) {
        return Optional.empty();
      }
      if (!grid.equals(oldLevel.grid())) {
        if (oldLevel.source().getUnparsedBoard().isPresent()) {
          throw new Refusal(localize("Correct the unreadable maze in a text editor."));
        }
        patchRows(boardRanges.get(i).sliceLines(lines), oldLevel.grid(), grid, writesEndpoints);
      }
    }
    String text = String.join("\n", lines) + "\n";
    try {
      return Optional.of(text)
          .filter(_ -> format.read(Source.ofText("", text), budget).equals(pack));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  private static void patchRows(
      List<String> rows, Grid oldGrid, Grid grid, boolean writesEndpoints) {
    String topRow = rows.getFirst();
    int indent = topRow.length() - topRow.stripLeading().length();
    int pitch = ThinWallDialect.computePitch(rows);
    char post = topRow.charAt(indent);
    for (int y = 0; y < grid.getHeight(); y++) {
      StringBuilder row = new StringBuilder(rows.get(y));
      for (int x = 0; x < grid.getWidth(); x++) {
        char symbol = grid.get(x, y);
        if (symbol != oldGrid.get(x, y) || writesEndpoints && Maze.isEndpoint(symbol)) {
          String text = ThinWallFormat.formatCell(symbol, x, y, post, pitch - 1);
          int start = indent + x / 2 * pitch + x % 2;
          row.repeat(' ', Math.max(0, start - row.length()))
              .replace(start, start + text.length(), text);
        }
      }
      rows.set(y, row.toString());
    }
  }
}
