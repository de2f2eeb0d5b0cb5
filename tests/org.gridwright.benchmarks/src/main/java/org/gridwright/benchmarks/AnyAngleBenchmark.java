package org.gridwright.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.AnyAnglePathfinder;
import org.gridwright.maze.solver.AnyAnglePathfinder.Point;
import org.gridwright.model.Grid;

/**
 * Measures the latency of free-roam path queries (clicks), with no warm-up except the path finder's
 * setup: on the any-angle benchmark's map, and on 2001×2001 mazes between points that fit on one
 * screen.
 */
public final class AnyAngleBenchmark {
  private static final int QUERY_COUNT = 200;
  private static final int MAP_HEADER_LINES = 4;
  private static final int VISIBLE_ROOMS = 50;
  private static final ThreadMXBean THREAD_BEAN = ManagementFactory.getThreadMXBean();

  private record PathQuery(Point from, Point to) {}

  private AnyAngleBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println(
        "| Map | Preparing, CPU ms | Median click | Slowest click | Slowest, wall ms | Most path points |");
    System.out.println("|---|---|---|---|---|---|");
    Path mapFile =
        Path.of(System.getProperty("gridwright.data", ""), "anyangle", "AcrosstheCape.map");
    if (Files.exists(mapFile)) {
      List<String> rows =
          Files.readAllLines(mapFile).stream()
              .skip(MAP_HEADER_LINES)
              .map(row -> row.replaceAll("[^.]", "#").replace('.', ' '))
              .toList();
      measureQueries(
          "AcrosstheCape",
          Grid.of(rows, '#'),
          readQueries(mapFile.resolveSibling("AcrosstheCape.map.scen")));
    } else {
      System.out.println("| AcrosstheCape | skipped: it needs gridwright.data | | | | |");
    }
    for (String algorithm : List.of("backtracker", "kruskal")) {
      for (int braidPercent : new int[] {0, 1, 50}) {
        measureQueries(
            algorithm + ", braided " + braidPercent + "%",
            MazeBenchmark.createLargeMaze(algorithm, braidPercent, 1).grid(),
            createVisibleQueries());
      }
    }
  }

  private static List<PathQuery> readQueries(Path scenarioFile) throws IOException {
    List<PathQuery> queries = new ArrayList<>();
    for (String line : Files.readAllLines(scenarioFile).stream().skip(1).toList()) {
      double[] coordinates =
          Arrays.stream(line.split("\t"), 4, 8).mapToDouble(Double::parseDouble).toArray();
      queries.add(
          new PathQuery(
              new Point(coordinates[0], coordinates[1]),
              new Point(coordinates[2], coordinates[3])));
    }
    return queries;
  }

  private static List<PathQuery> createVisibleQueries() {
    Random random = new Random(1);
    List<PathQuery> queries = new ArrayList<>();
    for (int i = 0; i < QUERY_COUNT; i++) {
      int left = random.nextInt(1000 - VISIBLE_ROOMS);
      int top = random.nextInt(1000 - VISIBLE_ROOMS);
      queries.add(
          new PathQuery(
              createVisiblePoint(left, top, random), createVisiblePoint(left, top, random)));
    }
    return queries;
  }

  private static Point createVisiblePoint(int left, int top, Random random) {
    return new Point(
        2 * (left + random.nextInt(VISIBLE_ROOMS)) + 1 + random.nextDouble(),
        2 * (top + random.nextInt(VISIBLE_ROOMS)) + 1 + random.nextDouble());
  }

  private static void measureQueries(String name, Grid grid, List<PathQuery> queries) {
    double startMillis = getCpuMillis();
    AnyAnglePathfinder pathFinder = new AnyAnglePathfinder(Maze.of(grid));
    double setupMillis = getCpuMillis() - startMillis;
    double[] queryMillis = new double[queries.size()];
    int maxPointCount = 0;
    // Unlike the thread's CPU time, the wall time includes garbage collection.
    long maxWallNanos = 0;
    for (int i = 0; i < queryMillis.length; i++) {
      long startNanos = System.nanoTime();
      startMillis = getCpuMillis();
      List<Point> path =
          pathFinder.findPath(queries.get(i).from(), queries.get(i).to()).orElseThrow();
      queryMillis[i] = getCpuMillis() - startMillis;
      maxWallNanos = Math.max(maxWallNanos, System.nanoTime() - startNanos);
      maxPointCount = Math.max(maxPointCount, path.size());
    }
    Arrays.sort(queryMillis);
    System.out.printf(
        "| %s | %.0f | %.2f | %.1f | %.1f | %d |%n",
        name,
        setupMillis,
        queryMillis[queryMillis.length / 2],
        queryMillis[queryMillis.length - 1],
        maxWallNanos / 1e6,
        maxPointCount);
  }

  private static double getCpuMillis() {
    return THREAD_BEAN.getCurrentThreadCpuTime() / 1e6;
  }
}
