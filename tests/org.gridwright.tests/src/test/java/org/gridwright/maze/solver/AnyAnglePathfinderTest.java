package org.gridwright.maze.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.AnyAnglePathfinder.Point;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;

class AnyAnglePathfinderTest {
  private static AnyAnglePathfinder createPathfinder(String... rows) {
    return new AnyAnglePathfinder(Maze.of(Grid.of(rows)));
  }

  @Test
  void pathIsStraightOrBendsAtCorners() {
    AnyAnglePathfinder pathfinder = createPathfinder("     ", "  #  ", "  #  ");
    Point from = new Point(0.25, 2.5);
    Point occluded = new Point(4.5, 2.75);
    Point visible = new Point(2.5, 0.25);
    assertEquals(List.of(from, visible), pathfinder.findPath(from, visible).orElseThrow());
    assertEquals(
        List.of(from, new Point(2, 1), new Point(3, 1), occluded),
        pathfinder.findPath(from, occluded).orElseThrow());
  }

  @Test
  void doesNotPassBetweenDiagonalWalls() {
    assertTrue(
        createPathfinder(" #", "# ").findPath(new Point(0.5, 0.5), new Point(1.5, 1.5)).isEmpty());
  }

  @Test
  void matchesEveryPublishedLength() throws IOException {
    List<String> rows =
        Files.readAllLines(TestPacks.resolveDataPath("anyangle/AcrosstheCape.map")).stream()
            .skip(4)
            .map(row -> row.replaceAll("[^.]", "#").replace('.', ' '))
            .toList();
    AnyAnglePathfinder pathfinder = createPathfinder(rows.toArray(String[]::new));
    List<String> queries =
        Files.readAllLines(TestPacks.resolveDataPath("anyangle/AcrosstheCape.map.scen")).stream()
            .skip(1)
            .toList();
    assertEquals(201, queries.size());
    for (String query : queries) {
      double[] numbers =
          Arrays.stream(query.split("\t"), 4, 9).mapToDouble(Double::parseDouble).toArray();
      List<Point> path =
          pathfinder
              .findPath(new Point(numbers[0], numbers[1]), new Point(numbers[2], numbers[3]))
              .orElseThrow();
      assertEquals(numbers[4], computeLength(path), 0.001, query);
    }
  }

  @Property(tries = 400)
  void matchesVisibilityGraphSearch(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 45) int wallPercent) {
    assertShortest(MazeFixtures.createRandomLevel(9, 8, wallPercent / 100.0, seed).grid(), seed);
  }

  @Property(tries = 100)
  void findsShortestPathInBraidedMazes(
      @ForAll long seed, @ForAll @IntRange(min = 10, max = 100) int braidPercent) {
    assertShortest(
        MazeFixtures.generateLevel(
                "backtracker", seed, "height", 13, "braid", braidPercent, "rooms", braidPercent % 2)
            .grid(),
        seed);
  }

  private static void assertShortest(Grid grid, long seed) {
    Maze maze = Maze.of(grid);
    Random random = new Random(seed + 1);
    Point from = selectRandomPoint(grid.findCells(" SG"), random);
    Point to = selectRandomPoint(grid.findCells(" SG"), random);
    double actualLength =
        new AnyAnglePathfinder(maze)
            .findPath(from, to)
            .map(AnyAnglePathfinderTest::computeLength)
            .orElse(Double.POSITIVE_INFINITY);
    assertEquals(
        computeReferenceLength(maze, from, to),
        actualLength,
        1e-6,
        () -> from + " " + to + "\n" + grid);
  }

  /**
   * Quarter-cell coordinates make many points collinear with corners, where bugs are most likely.
   */
  private static Point selectRandomPoint(CellList open, Random random) {
    Cell cell = open.get(random.nextInt(open.size()));
    return new Point(
        cell.x() + (1 + random.nextInt(3)) / 4.0, cell.y() + (1 + random.nextInt(3)) / 4.0);
  }

  private static double computeReferenceLength(Maze maze, Point from, Point to) {
    List<Point> points = new ArrayList<>(List.of(from, to));
    for (int y = 1; y < maze.getHeight(); y++) {
      for (int x = 1; x < maze.getWidth(); x++) {
        if (countOpenCellsAtCorner(maze, x, y) == 3) {
          points.add(new Point(x, y));
        }
      }
    }
    double[] lengths = new double[points.size()];
    Arrays.fill(lengths, 1, lengths.length, Double.POSITIVE_INFINITY);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < lengths.length; i++) {
        for (int j = 0; j < lengths.length; j++) {
          double length = lengths[i] + points.get(i).distanceTo(points.get(j));
          if (length < lengths[j] - 1e-9 && hasLineOfSight(maze, points.get(i), points.get(j))) {
            lengths[j] = length;
            changed = true;
          }
        }
      }
    }
    return lengths[1];
  }

  private static int countOpenCellsAtCorner(Maze maze, int x, int y) {
    return (int)
        List.of(
                maze.isOpen(x, y),
                maze.isOpen(x - 1, y),
                maze.isOpen(x, y - 1),
                maze.isOpen(x - 1, y - 1))
            .stream()
            .filter(open -> open)
            .count();
  }

  /**
   * Splits the segment at the grid lines, and tests each crossing and the midpoint of each part.
   */
  private static boolean hasLineOfSight(Maze maze, Point from, Point to) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    List<Double> crossings = new ArrayList<>(List.of(0.0, 1.0));
    for (int line = 0; line <= Math.max(maze.getWidth(), maze.getHeight()); line++) {
      crossings.add((line - from.x()) / dx);
      crossings.add((line - from.y()) / dy);
    }
    double[] sorted =
        crossings.stream()
            .mapToDouble(crossing -> crossing)
            .filter(crossing -> crossing >= 0 && crossing <= 1)
            .sorted()
            .toArray();
    for (int i = 1; i < sorted.length; i++) {
      for (double fraction : new double[] {sorted[i], (sorted[i - 1] + sorted[i]) / 2}) {
        if (!isPassable(maze, from.x() + dx * fraction, from.y() + dy * fraction)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isPassable(Maze maze, double x, double y) {
    int left = (int) Math.floor(x - 1e-9);
    int right = (int) Math.floor(x + 1e-9);
    int top = (int) Math.floor(y - 1e-9);
    int bottom = (int) Math.floor(y + 1e-9);
    boolean northWest = maze.isOpen(left, top);
    boolean northEast = maze.isOpen(right, top);
    boolean southWest = maze.isOpen(left, bottom);
    boolean southEast = maze.isOpen(right, bottom);
    boolean betweenDiagonalWalls =
        northWest == southEast && northEast == southWest && northWest != northEast;
    return (northWest || northEast || southWest || southEast) && !betweenDiagonalWalls;
  }

  private static double computeLength(List<Point> path) {
    return IntStream.range(1, path.size())
        .mapToDouble(i -> path.get(i - 1).distanceTo(path.get(i)))
        .sum();
  }
}
