package org.gridwright.sokoban.format;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridwright.model.Budget;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.AbstractFormat;
import org.gridwright.model.io.Confidence;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.FormatLosses;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.PackUpdater;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;
import org.gridwright.sokoban.rules.Symbols;

/** The format of the Boxoban data set: "; n" from 0, ten rows of ten, and a blank line. */
final class BoxobanFormat extends AbstractFormat implements PackReader, PackWriter {
  private static final int BOARD_SIZE = 10;
  private static final int LINES_PER_LEVEL = BOARD_SIZE + 2;

  private final PackReader textReader;

  /**
   * Parsing is delegated to {@code textReader}. This format only detects its files, so that they
   * are saved in the same layout.
   */
  BoxobanFormat(PackReader textReader) {
    super("boxoban", localize("Boxoban levels"), List.of("txt"));
    this.textReader = textReader;
  }

  /**
   * Scores 1 above the text formats, so that those still win for files with their own extension.
   */
  @Override
  public int confidence(Source source) {
    int textConfidence =
        source.getTextPrefix().startsWith("; 0") ? textReader.confidence(source) : Confidence.NONE;
    return textConfidence > Confidence.DIAGNOSTIC && hasBoxobanLayout(source.getLines())
        ? textConfidence + 1
        : Confidence.NONE;
  }

  private static boolean hasBoxobanLayout(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int lineIndex = i % LINES_PER_LEVEL;
      boolean valid =
          lineIndex == 0
              ? line.equals("; " + i / LINES_PER_LEVEL)
              : lineIndex > BOARD_SIZE ? line.isEmpty() : isRow(line);
      if (!valid) {
        return false;
      }
    }
    return (lines.size() + 1) % LINES_PER_LEVEL <= 1;
  }

  private static boolean isRow(String line) {
    boolean valid = line.length() == BOARD_SIZE && line.startsWith("#") && line.endsWith("#");
    for (int i = 0; i < line.length() && valid; i++) {
      valid = "# @$.".indexOf(line.charAt(i)) >= 0;
    }
    return valid;
  }

  @Override
  public Pack read(Source source, Budget budget) {
    return textReader.read(source, budget);
  }

  @Override
  public Result readForEditing(Source source, Budget budget) {
    Pack pack = read(source, budget);
    // With --from, the source may be any text pack.
    return new Result(
        pack,
        Optional.of(PackUpdater.fromWriter(this)).filter(_ -> hasBoxobanLayout(source.getLines())),
        List.of());
  }

  @Override
  public List<String> losses(Pack pack) {
    boolean numbered =
        IntStream.range(0, pack.size())
            .allMatch(i -> List.of("", String.valueOf(i)).contains(pack.getLevel(i).title()));
    List<String> losses =
        new ArrayList<>(
            numbered
                ? FormatLosses.describeAllExcept(pack, FormatLosses.MetadataKind.TITLES)
                : FormatLosses.describeAllExcept(pack));
    if (!pack.levels().stream().allMatch(BoxobanFormat::hasRequiredSize)) {
      losses.add(localize("boards that are not 10×10"));
    }
    if (pack.levels().stream()
        .anyMatch(level -> hasRequiredSize(level) && !hasBorder(level.grid()))) {
      losses.add(localize("the blank outside of boards, which becomes wall"));
    }
    if (pack.levels().stream().anyMatch(level -> !level.grid().findCells("*+").isEmpty())) {
      losses.add(
          localize(
              "a box or the player on a goal (written as * or +, which Boxoban does not have)"));
    }
    return losses;
  }

  private static boolean hasRequiredSize(Level level) {
    return level.getWidth() == BOARD_SIZE && level.getHeight() == BOARD_SIZE;
  }

  @Override
  public void write(Pack pack, Settings settings, Destination destination, Budget budget)
      throws IOException {
    if (pack.size() == 0) {
      throw new Refusal(localize("A Boxoban file needs at least one level"));
    }
    try (OutputStream output = destination.openMainFile()) {
      for (int i = 0; i < pack.size(); i++) {
        budget.stopIfSpent();
        Level level = pack.getLevel(i);
        if (!hasRequiredSize(level)) {
          throw new Refusal(
              localize(
                  "Level {0} ({1}) is {2}×{3}, but Boxoban holds only boards of 10×10",
                  i + 1, level.getLocalizedName(i), level.getWidth(), level.getHeight()));
        }
        Grid walled = fillExterior(level.grid());
        if (!hasBorder(walled)) {
          throw new Refusal(
              localize(
                  "Level {0} ({1}) is open at its edge, but Boxoban needs a wall all around",
                  i + 1, level.getLocalizedName(i)));
        }
        output.write(("; " + i + "\n" + walled + "\n\n").getBytes(StandardCharsets.US_ASCII));
        budget.reportProgress(i + 1L, pack.size());
      }
    }
  }

  /** Returns {@code grid} with its blank exterior replaced by walls, as Boxoban requires. */
  private static Grid fillExterior(Grid grid) {
    FloodFill interior = new FloodFill(grid, grid.findCells(Symbols.PIECES), Symbols.NON_WALL);
    Grid.Builder walled = grid.toBuilder();
    if (!hasBorder(grid)) {
      grid.findCells(" ")
          .forEach((x, y) -> walled.set(x, y, interior.isReachable(x, y) ? ' ' : '#'));
    }
    return walled.build();
  }

  private static boolean hasBorder(Grid grid) {
    return grid.findBorderCells(Symbols.NON_WALL).isEmpty();
  }
}
