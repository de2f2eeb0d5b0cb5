package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridwright.formats.grid.SymbolBoard;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Cell;
import org.gridwright.model.Refusal;

/** Marks the start and goal whose coordinates a file states beside its board. */
final class DeclaredEndpoints {
  private static final Pattern COORDINATE_KEY =
      Pattern.compile(
          "(?i)(?:(?<start>start|entrance|entry|source|begin)|goal|end|exit|finish|target|destination|dest)"
              + "_?(?:pos|position|point|cell)?[_.]?(?:(?<x>x|c|col|column)|y|r|row|(?<index>[01]))");

  /** The two ends, as one interpretation of the coordinates. */
  private record Endpoints(Cell start, Cell goal) {
    Endpoints toZeroBased() {
      return new Endpoints(start.translate(-1, -1), goal.translate(-1, -1));
    }

    boolean areOpen(Maze maze) {
      return maze.isOpen(start.x(), start.y()) && maze.isOpen(goal.x(), goal.y());
    }

    void markCells(Maze maze) {
      maze.setSymbol(start.x(), start.y(), Maze.START);
      maze.setSymbol(goal.x(), goal.y(), Maze.GOAL);
    }
  }

  private DeclaredEndpoints() {}

  /** Throws a {@link Refusal} if keys state the ends, but not exactly one pair of open cells. */
  static void markEndpoints(Maze maze, SymbolBoard board) {
    List<Endpoints> keyedReadings =
        Stream.of(false, true)
            .flatMap(isXFirst -> parseKeys(board.numbersByKey(), isXFirst).stream())
            .distinct()
            .toList();
    List<Endpoints> readings =
        selectOpenReadings(
            maze,
            keyedReadings.isEmpty() ? parseHeader(maze, board.headerNumbers()) : keyedReadings);
    if (readings.size() > 1) {
      throw new Refusal(
          localize(
              "the coordinates of the start and goal can be x and y, or row and column: name them, as in \"x\": 1, \"y\": 3"));
    }
    if (readings.isEmpty() && !keyedReadings.isEmpty()) {
      throw new Refusal(
          localize("the coordinates of the start or goal are on a wall or outside the board"));
    }
    readings.forEach(reading -> reading.markCells(maze));
  }

  /** Coordinates count from 0, or from 1 if no reading fits otherwise. */
  private static List<Endpoints> selectOpenReadings(Maze maze, List<Endpoints> readings) {
    List<Endpoints> openReadings =
        readings.stream().filter(reading -> reading.areOpen(maze)).toList();
    return openReadings.isEmpty()
        ? readings.stream()
            .map(Endpoints::toZeroBased)
            .filter(reading -> reading.areOpen(maze))
            .toList()
        : openReadings;
  }

  /**
   * Parses a header of size, start and goal. The coordinates have the order of the size: x and y
   * after width and height, row and column after height and width.
   */
  private static List<Endpoints> parseHeader(Maze maze, List<Integer> numbers) {
    if (numbers.size() != 6) {
      return List.of();
    }
    int xIndex = numbers.get(0) == maze.getWidth() ? 0 : 1;
    return numbers.get(xIndex) == maze.getWidth() && numbers.get(1 - xIndex) == maze.getHeight()
        ? List.of(
            new Endpoints(
                new Cell(numbers.get(2 + xIndex), numbers.get(3 - xIndex)),
                new Cell(numbers.get(4 + xIndex), numbers.get(5 - xIndex))))
        : List.of();
  }

  /** {@code isXFirst} is the order of a list of two numbers. */
  private static Optional<Endpoints> parseKeys(
      Map<String, Integer> numbersByKey, boolean isXFirst) {
    // The start's x and y, then the goal's.
    int[] coordinates = {-1, -1, -1, -1};
    numbersByKey.forEach((key, number) -> {
      Matcher parts = COORDINATE_KEY.matcher(key);
      if (parts.matches()) {
        boolean isX =
            parts.group("x") != null || (isXFirst ? "0" : "1").equals(parts.group("index"));
        coordinates[(parts.group("start") == null ? 2 : 0) + (isX ? 0 : 1)] = number;
      }
    });
    return IntStream.of(coordinates).anyMatch(number -> number < 0)
        ? Optional.empty()
        : Optional.of(
            new Endpoints(
                new Cell(coordinates[0], coordinates[1]),
                new Cell(coordinates[2], coordinates[3])));
  }
}
