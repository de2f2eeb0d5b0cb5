package org.gridwright.maze.generator;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.BreadthFirstSearch;

/** The cell indices of a maze's start and goal. */
record Endpoints(int start, int goal) {
  /** Returns the open rooms nearest to the top left and the bottom right corner. */
  static Endpoints findCorners(Maze maze) {
    return new Endpoints(findRoomNearestToCorner(maze, false), findRoomNearestToCorner(maze, true));
  }

  /** The two corners scan the same diagonals in opposite orders, so they return different rooms. */
  private static int findRoomNearestToCorner(Maze maze, boolean bottomRight) {
    for (int diagonal = 2; diagonal < maze.getWidth() + maze.getHeight(); diagonal += 2) {
      for (int x = 1; x < diagonal; x += 2) {
        if (maze.contains(x, diagonal - x)) {
          int cell = maze.toIndex(x, diagonal - x);
          cell = bottomRight ? maze.getCellCount() - 1 - cell : cell;
          if (maze.isOpen(cell)) {
            return cell;
          }
        }
      }
    }
    throw new IllegalArgumentException("The maze has no open room");
  }

  /**
   * Returns the end rooms of a perfect maze's longest route. With loops the result is approximate.
   */
  static Endpoints findFarthestPair(Maze maze) {
    Endpoints corners = findCorners(maze);
    Endpoints farthest = findFarthestPair(maze, corners.start, maze::isRoom);
    // In a generated selection, the first room may be connected to no other.
    return farthest.start == farthest.goal ? corners : farthest;
  }

  /** Returns the farthest pair of {@code allowed} cells in the component of {@code origin}. */
  static Endpoints findFarthestPair(Maze maze, int origin, IntPredicate allowed) {
    int first = findFarthestCell(maze, origin, allowed);
    int second = findFarthestCell(maze, first, allowed);
    return new Endpoints(Math.min(first, second), Math.max(first, second));
  }

  private static int findFarthestCell(Maze maze, int from, IntPredicate allowed) {
    BreadthFirstSearch search = new BreadthFirstSearch(maze, from);
    int farthest = from;
    while (search.expandFrontier()) {
      for (int i = 0; i < search.getFrontierSize(); i++) {
        if (allowed.test(search.getFrontierCell(i))) {
          farthest = search.getFrontierCell(i);
          break;
        }
      }
    }
    return farthest;
  }

  /** Moves the goal to a room whose distance is in the inclusive range, preferring dead ends. */
  Endpoints withGoalBetween(Maze maze, int minDistance, int maxDistance, SeededRandom random) {
    int[] distances = BreadthFirstSearch.computeDistances(maze, start);
    int[] cellsInRange =
        IntStream.range(0, maze.getCellCount())
            .filter(cell ->
                distances[cell] >= minDistance
                    && distances[cell] <= maxDistance
                    && maze.isRoom(cell))
            .toArray();
    int[] deadEnds =
        IntStream.of(cellsInRange)
            .filter(cell -> maze.countExits(maze.getX(cell), maze.getY(cell)) == 1)
            .toArray();
    int[] candidates = deadEnds.length > 0 ? deadEnds : cellsInRange;
    return candidates.length == 0
        ? this
        : new Endpoints(start, candidates[random.nextInt(candidates.length)]);
  }

  int computeRouteLength(Maze maze) {
    return BreadthFirstSearch.findRoute(maze, start, goal).length - 1;
  }

  /**
   * Moves the start of {@code maze} one cell up and its goal one cell down. From the rooms of
   * {@link #findCorners}, these cells are in the outer wall, also of a shaped maze.
   */
  static Maze moveIntoOuterWall(Maze maze) {
    Endpoints gaps =
        new Endpoints(
            maze.findFirst(Maze.START) - maze.getWidth(),
            maze.findFirst(Maze.GOAL) + maze.getWidth());
    maze.removeEndpoints();
    return gaps.writeTo(maze);
  }

  Maze writeTo(Maze maze) {
    maze.getSymbols()[start] = Maze.START;
    maze.getSymbols()[goal] = Maze.GOAL;
    return maze;
  }
}
