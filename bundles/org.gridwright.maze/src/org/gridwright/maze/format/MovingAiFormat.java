package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridwright.formats.text.RowRefusal;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Settings;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.Confidence;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.FormatLosses;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;

/** Moving AI benchmark maps. Their S and G are terrain; the endpoints are in a scenario file. */
final class MovingAiFormat extends MazeReader implements PackWriter {
  private static final String OPEN_SYMBOLS = ".GS";
  private static final String BLOCKED_SYMBOLS = "@OTW";
  private static final char WATER = 'W';
  private static final int MAX_HEADER_LINES = 20;
  private static final Pattern DIMENSION_LINE =
      Pattern.compile("(width|height)[\\s:=]++(\\d{1,9})", Pattern.CASE_INSENSITIVE);

  /** The size, and the index of the first line after the header. */
  private record Header(int width, int height, int endIndex) {
    static Header parse(List<String> lines) {
      int width = -1;
      int height = -1;
      for (int i = 0; i < Math.min(MAX_HEADER_LINES, lines.size()); i++) {
        String line = lines.get(i).strip();
        Matcher dimension = DIMENSION_LINE.matcher(line);
        if (dimension.matches() && dimension.group(1).equalsIgnoreCase("width")) {
          width = Integer.parseInt(dimension.group(2));
        } else if (dimension.matches()) {
          height = Integer.parseInt(dimension.group(2));
        } else if (line.equalsIgnoreCase("map") && width >= 0 && height >= 0) {
          return new Header(width, height, i + 1);
        }
      }
      return new Header(0, 0, 0);
    }
  }

  MovingAiFormat(Game game) {
    super(game, "movingai", localize("Moving AI map"), List.of("map"));
  }

  @Override
  public int confidence(Source source) {
    return Header.parse(source.getLines()).endIndex() > 0 || MovingAiScenario.isScenario(source)
        ? Confidence.HEADER
        : Confidence.NONE;
  }

  @Override
  public Pack read(Source source, Budget budget) {
    return readForEditing(source, budget).pack();
  }

  @Override
  public Result readForEditing(Source source, Budget budget) {
    List<String> lines = source.getLines();
    Header header = Header.parse(lines);
    if (header.endIndex() == 0) {
      throw source.refusal(
          1,
          MovingAiScenario.isScenario(source)
              ? localize(
                  "a Moving AI scenario holds no maze: open its .map file, which takes start and goal from here")
              : localize("a Moving AI map begins with the lines type, height, width and map"));
    }
    if (Math.min(header.width(), header.height()) < 1
        || Math.max(header.width(), header.height()) > SizeLimits.MAX_SIDE_LENGTH) {
      throw source.refusal(
          header.endIndex(),
          localize("width and height must be from 1 to {0}", SizeLimits.MAX_SIDE_LENGTH));
    }
    Maze maze = Maze.createSolid(header.width(), header.height());
    int y = 0;
    for (int i = header.endIndex(); i < lines.size(); i++) {
      if (!lines.get(i).isBlank()) {
        readRow(source, i, maze, y++);
      }
    }
    if (y < maze.getHeight()) {
      throw source.refusal(
          lines.size(), localize("the map ends after {0} of its {1} rows", y, maze.getHeight()));
    }
    Optional<Source> scenario = source.getPath().flatMap(MovingAiScenario::findScenario);
    List<Cell> endpoints =
        scenario
            .map(file -> MovingAiScenario.findEndpoints(file, source.getName(), maze))
            .orElse(List.of());
    List<String> rows =
        lines.stream()
            .skip(header.endIndex())
            .filter(row -> !row.isBlank())
            .map(row -> row.strip().toUpperCase(Locale.ROOT))
            .toList();
    // Water is passable, but only from water.
    boolean isOnWater =
        !endpoints.isEmpty()
            && endpoints.stream().allMatch(cell -> rows.get(cell.y()).charAt(cell.x()) == WATER);
    for (int row = 0; isOnWater && row < rows.size(); row++) {
      for (int x = 0; x < maze.getWidth(); x++) {
        maze.setSymbol(x, row, rows.get(row).charAt(x) == WATER ? Maze.FLOOR : Maze.WALL);
      }
    }
    // A scenario for another version of the map must not keep the map from opening.
    if (!endpoints.isEmpty()
        && endpoints.stream().allMatch(cell -> maze.isOpen(cell.x(), cell.y()))) {
      maze.setSymbol(endpoints.getFirst().x(), endpoints.getFirst().y(), Maze.START);
      maze.setSymbol(endpoints.getLast().x(), endpoints.getLast().y(), Maze.GOAL);
    }
    return new Result(
        createPack(maze),
        Optional.of(
            new MovingAiUpdater(this, lines, header.endIndex(), isOnWater ? WATER : '.', scenario)),
        scenario.stream().toList());
  }

  private static void readRow(Source source, int lineIndex, Maze maze, int y) {
    String row = source.getLines().get(lineIndex).strip().toUpperCase(Locale.ROOT);
    if (y >= maze.getHeight()) {
      throw source.refusal(
          lineIndex + 1, localize("the map has more than its {0} rows", maze.getHeight()));
    }
    if (row.length() != maze.getWidth()) {
      throw source.refusal(
          lineIndex + 1,
          localize("this row has {0} cells, not {1}", row.length(), maze.getWidth()));
    }
    for (int x = 0; x < row.length(); x++) {
      if (OPEN_SYMBOLS.indexOf(row.charAt(x)) >= 0) {
        maze.setSymbol(x, y, Maze.FLOOR);
      } else if (BLOCKED_SYMBOLS.indexOf(row.charAt(x)) < 0) {
        throw source.refusal(
            lineIndex + 1,
            localize(
                "{0} in column {1} is not a Moving AI terrain symbol",
                RowRefusal.describeSymbol(row.charAt(x)), x + 1));
      }
    }
  }

  @Override
  public List<String> losses(Pack pack) {
    List<String> losses = new ArrayList<>(FormatLosses.describeAllExcept(pack));
    if (pack.levels().stream()
        .anyMatch(level ->
            level.grid().findCells("SG").size() > 0
                && (level.grid().findCells("S").size() != 1
                    || level.grid().findCells("G").size() != 1))) {
      losses.add(localize("starts and goals other than one pair for each maze"));
    }
    if (pack.levels().stream().anyMatch(level -> KeyColor.isPresent(level.grid()))) {
      losses.add(localize("keys and doors, which become floor"));
    }
    return losses;
  }

  /**
   * Writes the first maze to the selected file and the others to sibling files, each with a
   * scenario.
   */
  @Override
  public void write(Pack pack, Settings settings, Destination destination, Budget budget)
      throws IOException {
    for (int i = 0; i < pack.size(); i++) {
      budget.stopIfSpent();
      Maze maze = Maze.of(Exterior.getWalkableGrid(pack.getLevel(i)));
      String name = destination.getBaseName() + (i == 0 ? "" : "-" + (i + 1)) + ".map";
      try (OutputStream out =
          i == 0 ? destination.openMainFile() : destination.openSiblingFile(name)) {
        writeMap(maze, out);
      }
      try (OutputStream out = destination.openSiblingFile(name + ".scen")) {
        out.write(
            MovingAiScenario.formatScenario(maze, name, budget).getBytes(StandardCharsets.UTF_8));
      }
      budget.reportProgress(i + 1, pack.size());
    }
  }

  private static void writeMap(Maze maze, OutputStream out) throws IOException {
    String header =
        "type octile\nheight " + maze.getHeight() + "\nwidth " + maze.getWidth() + "\nmap\n";
    out.write((header + formatRows(maze)).getBytes(StandardCharsets.US_ASCII));
  }

  static String formatRows(Maze maze) {
    StringBuilder rows = new StringBuilder((maze.getWidth() + 1) * maze.getHeight());
    for (int y = 0; y < maze.getHeight(); y++) {
      for (int x = 0; x < maze.getWidth(); x++) {
        rows.append(maze.isOpen(x, y) ? '.' : '@');
      }
      rows.append('\n');
    }
    return rows.toString();
  }
}
