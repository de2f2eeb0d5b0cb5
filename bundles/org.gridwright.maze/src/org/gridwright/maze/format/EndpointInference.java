package org.gridwright.maze.format;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Direction;

/** Infers the start and the goal of a maze whose file does not mark them. */
final class EndpointInference {
  private EndpointInference() {}

  /**
   * Uses the gaps in the outer wall as the missing endpoints if their counts are equal. The first
   * gap in row-major order is the start.
   */
  static void markEndpoints(Maze maze) {
    List<Byte> missing = new ArrayList<>();
    for (byte endpoint : new byte[] {Maze.START, Maze.GOAL}) {
      if (maze.findFirst(endpoint) == Maze.NO_CELL) {
        missing.add(endpoint);
      }
    }
    List<Integer> gaps = new ArrayList<>();
    for (int cell : maze.findOpenBorderCells()) {
      if (maze.getSymbols()[cell] == Maze.FLOOR
          && isGapStart(maze, maze.getX(cell), maze.getY(cell))) {
        gaps.add(cell);
      }
    }
    if (gaps.size() > 2
        && maze.getY(gaps.get(1)) > 0
        && maze.getY(gaps.get(gaps.size() - 2)) < maze.getHeight() - 1) {
      // If the sides are open, a single top gap and a single bottom gap still identify the
      // endpoints.
      gaps.removeIf(gap -> maze.getY(gap) > 0 && maze.getY(gap) < maze.getHeight() - 1);
    }
    for (int i = 0; i < gaps.size() && gaps.size() == missing.size(); i++) {
      maze.getSymbols()[gaps.get(i)] = missing.get(i);
    }
  }

  private static boolean isGapStart(Maze maze, int x, int y) {
    boolean hasOpenNeighbor = false;
    for (Direction side : Direction.ALL) {
      int column = x + side.getDeltaX();
      int row = y + side.getDeltaY();
      if (maze.isOpen(column, row)
          && !maze.isInterior(column, row)
          && side.getDeltaX() + side.getDeltaY() < 0) {
        return false;
      }
      hasOpenNeighbor |= maze.isOpen(column, row);
    }
    return hasOpenNeighbor;
  }

  /** Adds missing endpoints by the micromouse rule: start in the southwest, goals in the center. */
  static void markMicromouseEndpoints(Maze maze) {
    int columnCount = maze.getWidth() / 2;
    int rowCount = maze.getHeight() / 2;
    if (maze.findFirst(Maze.GOAL) == Maze.NO_CELL) {
      for (int row = (rowCount - 1) / 2; row <= rowCount / 2; row++) {
        for (int column = (columnCount - 1) / 2; column <= columnCount / 2; column++) {
          markIfFloor(maze, 2 * column + 1, 2 * row + 1, Maze.GOAL);
        }
      }
    }
    if (maze.findFirst(Maze.START) == Maze.NO_CELL) {
      markIfFloor(maze, 1, maze.getHeight() - 2, Maze.START);
    }
  }

  private static void markIfFloor(Maze maze, int x, int y, byte symbol) {
    if (maze.getSymbols()[maze.toIndex(x, y)] == Maze.FLOOR) {
      maze.setSymbol(x, y, symbol);
    }
  }
}
