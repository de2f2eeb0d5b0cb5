package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.FormatLosses;
import org.gridwright.model.io.PackUpdater;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.SaveContext;
import org.gridwright.model.io.Source;

/** Base class of the micromouse formats that store only the walls, of one maze per file. */
abstract class MicromouseFormat extends MazeReader implements PackWriter {
  MicromouseFormat(Game game, String id, String name, List<String> extensions) {
    super(game, id, name, extensions);
  }

  /** Returns the file's content, or throws a {@code Refusal} that names {@code levelName}. */
  abstract byte[] encodeWalls(MicromouseWalls walls, String levelName);

  /** A file with more than its walls, such as comments or flag bits, is import-only. */
  @Override
  public Result readForEditing(Source source, Budget budget) {
    Pack pack = read(source, budget);
    byte[] content =
        encodeWalls(MicromouseWalls.fromMaze(Maze.of(pack.getLevel(0).grid())), source.getName());
    return Arrays.equals(content, source.getBytes())
        ? new Result(pack, this::updateFile)
        : new Result(pack, Optional.empty(), List.of());
  }

  private void updateFile(SaveContext context, Budget budget) throws IOException {
    if (context.getPack().size() != 1) {
      throw new Refusal(localize("Its format holds exactly one maze."));
    }
    PackUpdater.fromWriter(this).updateFiles(context, budget);
  }

  @Override
  public List<String> losses(Pack pack) {
    List<String> losses = new ArrayList<>(FormatLosses.describeAllExcept(pack));
    if (pack.levels().stream()
        .map(Level::grid)
        .filter(Maze::hasLatticeSize)
        .anyMatch(
            grid -> !MicromouseWalls.fromMaze(Maze.of(grid)).toMaze().toGrid().equals(grid))) {
      losses.add(
          localize(
              "solid cells, missing posts, or ends other than a start in the southwest and a goal in the center"));
    }
    return losses;
  }

  /** Writes the first maze to the selected file and the others to numbered sibling files. */
  @Override
  public void write(Pack pack, Settings settings, Destination destination, Budget budget)
      throws IOException {
    if (pack.size() == 0) {
      throw new Refusal(localize("There is no level to write as {0}", getName()));
    }
    for (int i = 0; i < pack.size(); i++) {
      ExportFormat.reportProgress(budget, i, pack.size());
      Level level = pack.getLevel(i);
      ThinWallFormat.requireLattice(level.grid(), level.getDisplayName(i));
      byte[] content =
          encodeWalls(MicromouseWalls.fromMaze(Maze.of(level.grid())), level.getDisplayName(i));
      String name = destination.getBaseName() + "-" + (i + 1) + "." + getExtensions().getFirst();
      try (OutputStream out =
          i == 0 ? destination.openMainFile() : destination.openSiblingFile(name)) {
        out.write(content);
      }
    }
  }
}
