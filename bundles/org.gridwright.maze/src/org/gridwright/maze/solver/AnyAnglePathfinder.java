package org.gridwright.maze.solver;

import java.util.List;
import java.util.Optional;
import org.gridwright.maze.rules.Maze;

/**
 * Finds exact shortest paths between any two points of a maze, for an agent of zero width. A path
 * may touch walls but never passes between two that meet at a corner. Not thread-safe.
 */
public final class AnyAnglePathfinder {
  /** A position in cell units: (0, 0) is the top left corner of the board. */
  public record Point(double x, double y) {
    public double distanceTo(Point other) {
      return ConeSearch.computeDistance(x, y, other.x, other.y);
    }
  }

  private static final int WARMUP_QUERY_COUNT = 24;
  private static final int WARMUP_DISTANCE = 40;

  private final NavigationMesh mesh;
  private final CorridorGraph corridorGraph;
  private final CornerDistances cornerDistances;

  /** Takes time linear in the number of cells; reuse the instance for all queries. */
  public AnyAnglePathfinder(Maze maze) {
    mesh = new NavigationMesh(maze);
    corridorGraph = new CorridorGraph(mesh);
    cornerDistances = new CornerDistances(2 * mesh.getPortalCount());
    warmUp(maze);
  }

  /**
   * Triggers JIT compilation of the search; without it the first long query takes three times as
   * long.
   */
  private void warmUp(Maze maze) {
    for (int i = 0; i < WARMUP_QUERY_COUNT; i++) {
      // Cells with odd coordinates are the most likely to be open.
      int x = (i * maze.getWidth() / WARMUP_QUERY_COUNT) | 1;
      int y = (i * maze.getHeight() / WARMUP_QUERY_COUNT) | 1;
      findPath(new Point(x + 0.5, y + 0.5), new Point(x + WARMUP_DISTANCE + 0.5, y + 0.5));
    }
  }

  /**
   * Returns whether a path exists. A point on a grid line belongs to the cell right of or below it.
   */
  public boolean isConnected(Point from, Point to) {
    return mesh.isConnected(mesh.findRectangle(from), mesh.findRectangle(to));
  }

  /**
   * Returns {@code from}, the wall corners on the path and {@code to}, or empty if there is no
   * path.
   */
  public Optional<List<Point>> findPath(Point from, Point to) {
    if (!isConnected(from, to)) {
      return Optional.empty();
    }
    return Optional.of(new ConeSearch(mesh, corridorGraph, cornerDistances, from, to).findPath());
  }
}
