package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;

/**
 * A micromouse maze as stored in files: four walls per room, so each inner wall appears twice. The
 * origin is the southwest room. User messages call a room a cell, as micromouse programs do.
 *
 * @param walls a bit mask per room, in column-major order, with bits for north, east, south and
 *     west
 */
record MicromouseWalls(int columnCount, int rowCount, byte[] walls) {
  private static final List<Direction> SIDES =
      List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

  /** A wall that is set in one room but not in its neighbor. */
  record WallConflict(int roomIndex, String message) {}

  /** Converts a maze with odd sides. A solid room gets four walls. */
  static MicromouseWalls fromMaze(Maze maze) {
    int columnCount = maze.getWidth() / 2;
    int rowCount = maze.getHeight() / 2;
    byte[] walls = new byte[columnCount * rowCount];
    for (int index = 0; index < walls.length; index++) {
      Cell room = new Cell(2 * (index / rowCount) + 1, 2 * (rowCount - index % rowCount) - 1);
      for (int side = 0; side < SIDES.size(); side++) {
        Cell edge = room.getNeighbor(SIDES.get(side));
        boolean isBlocked =
            Stream.of(room, edge, edge.getNeighbor(SIDES.get(side)))
                .anyMatch(
                    cell -> maze.contains(cell.x(), cell.y()) && !maze.isOpen(cell.x(), cell.y()));
        walls[index] |= (byte) (isBlocked ? 1 << side : 0);
      }
    }
    return new MicromouseWalls(columnCount, rowCount, walls);
  }

  boolean hasWall(int column, int row, int side) {
    return (walls[column * rowCount + row] >> side & 1) != 0;
  }

  Optional<WallConflict> findConflict() {
    for (int column = 0; column < columnCount; column++) {
      for (int row = 0; row < rowCount; row++) {
        for (int side = 0; side < 2; side++) {
          int nextColumn = column + side;
          int nextRow = row + 1 - side;
          if (nextColumn < columnCount
              && nextRow < rowCount
              && hasWall(column, row, side) != hasWall(nextColumn, nextRow, side + 2)) {
            return Optional.of(
                new WallConflict(
                    column * rowCount + row,
                    localize(
                        "cells ({0}, {1}) and ({2}, {3}) disagree about the wall between them",
                        column, row, nextColumn, nextRow)));
          }
        }
      }
    }
    return Optional.empty();
  }

  Maze toMaze() {
    Maze maze = Maze.createSolid(2 * columnCount + 1, 2 * rowCount + 1);
    for (int column = 0; column < columnCount; column++) {
      for (int row = 0; row < rowCount; row++) {
        int x = 2 * column + 1;
        int y = 2 * (rowCount - row) - 1;
        maze.setSymbol(x, y, Maze.FLOOR);
        for (int side = 0; side < SIDES.size(); side++) {
          if (!hasWall(column, row, side)) {
            maze.setSymbol(
                x + SIDES.get(side).getDeltaX(), y + SIDES.get(side).getDeltaY(), Maze.FLOOR);
          }
        }
      }
    }
    EndpointInference.markMicromouseEndpoints(maze);
    return maze;
  }
}
