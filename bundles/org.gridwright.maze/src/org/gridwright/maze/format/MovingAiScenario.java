package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.OctileDistance;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.Source;

/** Moving AI {@code .scen} files, each line of which names a map, a start and a goal. */
final class MovingAiScenario {
  /** Bucket, map, width, height, start x and y, goal x and y, length. */
  private static final Pattern PROBLEM_LINE =
      Pattern.compile(
          "\\s*+\\d++\\s++(.{1,500}?)" + "\\s++(\\d{1,9})".repeat(6) + "\\s++[\\d.]++\\s*+");

  private static final int LENGTH_PER_BUCKET = 4;

  /** A file is skipped if none of this many leading lines names the map. */
  private static final int MAX_SEARCHED_LINES = 200;

  private MovingAiScenario() {}

  static boolean isScenario(Source source) {
    List<String> lines = source.getLines();
    return lines.size() > 1
        && lines.get(0).startsWith("version")
        && PROBLEM_LINE.matcher(lines.get(1)).matches();
  }

  /**
   * Returns the first scenario file in the map's directory that has a problem for the map, or else
   * the one that is named after the map.
   */
  static Optional<Source> findScenario(Path mapPath) {
    String mapName = String.valueOf(mapPath.getFileName());
    List<Path> files = listScenarioFiles(mapPath, mapName);
    return files.stream()
        .filter(file -> findProblemIndex(readLeadingLines(file, mapName), file, mapName) >= 0)
        .findFirst()
        .or(() ->
            files.stream().filter(file -> haveSameBaseName(file.toString(), mapName)).findFirst())
        .map(file -> Source.of(file, Optional.empty()));
  }

  /** Returns the start and goal of the map's first problem, or an empty list. */
  static List<Cell> findEndpoints(Source scenario, String mapName, Maze maze) {
    int index = findProblemIndex(scenario.getLines(), Path.of(scenario.getName()), mapName);
    if (index < 0) {
      return List.of();
    }
    Matcher problem = matchProblem(scenario.getLines().get(index)).orElseThrow();
    // The coordinates refer to a copy of the map that is scaled to the size in the line.
    Cell size = parseCell(problem, 2);
    if (size.x() == 0 || size.y() == 0) {
      return List.of();
    }
    List<Cell> cells = List.of(parseCell(problem, 4), parseCell(problem, 6));
    return cells.stream().allMatch(cell -> cell.x() < size.x() && cell.y() < size.y())
        ? cells.stream()
            .map(cell ->
                new Cell(
                    (int) ((long) cell.x() * maze.getWidth() / size.x()),
                    (int) ((long) cell.y() * maze.getHeight() / size.y())))
            .toList()
        : List.of();
  }

  static long countProblems(List<String> lines) {
    return lines.stream().filter(PROBLEM_LINE.asMatchPredicate()).count();
  }

  /**
   * Returns {@code lines} with the endpoints of {@code grid} as the map's first problem. The
   * lengths of a published set of problems are not recomputed.
   */
  static List<String> updateProblem(
      List<String> lines, String mapName, Path file, Grid oldGrid, Grid grid, Budget budget) {
    Maze oldMaze = Maze.of(oldGrid);
    Maze maze = Maze.of(grid);
    boolean hasSameEndpoints =
        oldMaze.findFirst(Maze.START) == maze.findFirst(Maze.START)
            && oldMaze.findFirst(Maze.GOAL) == maze.findFirst(Maze.GOAL);
    if (grid.equals(oldGrid) || hasSameEndpoints && countProblems(lines) > 1) {
      return lines;
    }
    List<String> newLines = formatScenario(maze, mapName, budget).lines().toList();
    if (lines.isEmpty()) {
      return newLines;
    }
    int problemIndex = findProblemIndex(lines, file, mapName);
    List<String> updatedLines = new ArrayList<>(lines);
    if (problemIndex >= 0 && oldMaze.findFirst(Maze.START) != Maze.NO_CELL) {
      updatedLines.remove(problemIndex);
    }
    updatedLines.addAll(problemIndex < 0 ? 1 : problemIndex, newLines.subList(1, newLines.size()));
    if (newLines.size() == 1
        && !hasSameEndpoints
        && findProblemIndex(updatedLines, file, mapName) >= 0) {
      throw new Refusal(
          localize("The other problems of its scenario would become its start and goal."));
    }
    return updatedLines;
  }

  /** Lists the scenario files in the map's directory, those named after the map first. */
  private static List<Path> listScenarioFiles(Path mapPath, String mapName) {
    try (Stream<Path> files = Files.list(mapPath.toAbsolutePath().resolveSibling(""))) {
      return files
          .filter(file ->
              file.toString().toLowerCase(Locale.ROOT).endsWith(".scen")
                  && Files.isRegularFile(file))
          .sorted(
              Comparator.comparing((Path file) -> !haveSameBaseName(file.toString(), mapName))
                  .thenComparing(Path::toString))
          .toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }

  /** Returns an empty list for an unreadable file, unless it is named after the map. */
  private static List<String> readLeadingLines(Path file, String mapName) {
    try (BufferedReader reader =
        new BufferedReader(
            new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
      return reader.lines().limit(MAX_SEARCHED_LINES).toList();
    } catch (IOException | UncheckedIOException e) {
      if (haveSameBaseName(file.toString(), mapName)) {
        throw new Refusal(
            localize(
                "{0}: the map's scenario cannot be read: {1}", file.getFileName(), e.getMessage()),
            e);
      }
      return List.of();
    }
  }

  /** Returns the index of the map's first problem with distinct endpoints, or -1. */
  private static int findProblemIndex(List<String> lines, Path file, String mapName) {
    boolean isNamedAfterMap = haveSameBaseName(file.toString(), mapName);
    return IntStream.range(0, Math.min(MAX_SEARCHED_LINES, lines.size()))
        .filter(index ->
            matchProblem(lines.get(index))
                .filter(problem -> isNamedAfterMap || haveSameBaseName(problem.group(1), mapName))
                .filter(problem -> !parseCell(problem, 4).equals(parseCell(problem, 6)))
                .isPresent())
        .findFirst()
        .orElse(-1);
  }

  private static Optional<Matcher> matchProblem(String line) {
    return Optional.of(PROBLEM_LINE.matcher(line)).filter(Matcher::matches);
  }

  private static boolean haveSameBaseName(String firstPath, String secondPath) {
    return getBaseName(firstPath).equalsIgnoreCase(getBaseName(secondPath));
  }

  private static Cell parseCell(Matcher problem, int group) {
    return new Cell(
        Integer.parseInt(problem.group(group)), Integer.parseInt(problem.group(group + 1)));
  }

  private static String getBaseName(String path) {
    return path.replaceFirst("(?s).*[/\\\\]", "")
        .replaceFirst("(?i)(\\.map|\\.txt)?(\\.scen)?$", "");
  }

  /**
   * Formats a scenario with one problem, from the start to the nearest goal. An unreachable goal
   * has length 0.
   */
  static String formatScenario(Maze maze, String mapName, Budget budget) {
    int start = maze.findFirst(Maze.START);
    int firstGoal = maze.findFirst(Maze.GOAL);
    if (start == Maze.NO_CELL || firstGoal == Maze.NO_CELL) {
      return "version 1\n";
    }
    OctileDistance.CellDistance nearestGoal =
        OctileDistance.findNearestGoal(maze, start, budget)
            .orElse(new OctileDistance.CellDistance(firstGoal, 0));
    return String.format(
        Locale.ROOT,
        "version 1\n%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n",
        (int) nearestGoal.length() / LENGTH_PER_BUCKET,
        mapName.replaceAll("\\p{Cntrl}", " "),
        maze.getWidth(),
        maze.getHeight(),
        maze.getX(start),
        maze.getY(start),
        maze.getX(nearestGoal.cell()),
        maze.getY(nearestGoal.cell()),
        nearestGoal.length());
  }
}
