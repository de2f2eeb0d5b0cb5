package org.gridwright.maze.edit;

import static org.gridwright.model.Localization.localize;

import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gridwright.maze.generator.MazeTransforms;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.MazeMetrics;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.TessellatedMaze;
import org.gridwright.maze.tessellation.Tessellation;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Operation;

/** The editor operations that apply to a whole maze. */
final class MazeOperations {
  private MazeOperations() {}

  static List<Operation> createAll() {
    return List.of(
        createOperation(
            "Wall In the Floor",
            localize("Closes the outer wall, growing the board where needed"),
            MazeOperations::closeOuterWall),
        createOperation(
            "Remove Needless Walls",
            localize("Removes the outer walls that touch no floor"),
            MazeOperations::removeRedundantWalls),
        createOperation(
            "Fill Unreachable Areas",
            localize("Turns floor that cannot be reached into wall"),
            MazeOperations::fillUnreachableCells),
        createOperation(
            "Join Separate Areas",
            localize("Digs short tunnels until all floor can be reached"),
            MazeTransforms::connectComponents),
        createOperation(
            "Open Dead Ends",
            localize("Opens a wall at each dead end, which makes loops"),
            MazeTransforms::openDeadEnds),
        createOperation(
            "Move Start and Goal Far Apart",
            localize("Puts them at the two ends of the longest route"),
            MazeTransforms::maximizeEndpointDistance),
        new Operation(
            "Close All Walls",
            localize("Puts a wall between all rooms, to carve passages with the wall tool"),
            (level, _) -> closeAllWalls(level)));
  }

  private static Level closeAllWalls(Level level) {
    TessellatedMaze maze = TessellatedMaze.of(level);
    Grid.Builder builder = level.grid().toBuilder();
    level
        .grid()
        .findCells(" ")
        .forEach((x, y) -> {
          if (maze.tessellation().findRoom(new Cell(x, y)) == Tessellation.NO_ROOM) {
            builder.set(x, y, (char) Maze.WALL);
          }
        });
    for (int room : maze.tessellation().listRooms()) {
      if (maze.isCrossing(room)) {
        Cell cell = maze.tessellation().toCell(room);
        builder.set(cell.x(), cell.y(), (char) Maze.FLOOR);
      }
    }
    return level.withGrid(builder.build());
  }

  private static Operation createOperation(
      String name, String description, UnaryOperator<Maze> transform) {
    return new Operation(
        name,
        description,
        (level, _) -> {
          if (GridKind.isTessellated(level)) {
            throw new Refusal(localize("This edit needs a square grid"));
          }
          Grid grid = transform.apply(Maze.of(level.grid())).toGrid();
          return grid.equals(level.grid()) ? level : level.withGrid(grid);
        });
  }

  private static Maze closeOuterWall(Maze maze) {
    BitSet outside = new MazeMetrics(maze).findExteriorCells();
    Area requiredBounds = new Area(0, 0, maze.getWidth(), maze.getHeight());
    for (int gap : maze.findOpenBorderCells()) {
      if (!outside.get(gap)) {
        requiredBounds =
            requiredBounds.union(new Area(maze.getX(gap) - 1, maze.getY(gap) - 1, 3, 3));
      }
    }
    return Maze.of(maze.toGrid().crop(requiredBounds, (char) Maze.WALL));
  }

  /** Keeps solid interior walls, because removing them would create unreachable floor. */
  private static Maze removeRedundantWalls(Maze maze) {
    BitSet outside = new MazeMetrics(maze).findExteriorCells();
    Maze stripped = maze.copy();
    for (int cell = 0; cell < maze.getCellCount(); cell++) {
      boolean touchesFloor = false;
      for (int i = 0; i < 9; i++) {
        int x = maze.getX(cell) + i % 3 - 1;
        int y = maze.getY(cell) + i / 3 - 1;
        touchesFloor |= maze.isOpen(x, y) && !outside.get(maze.toIndex(x, y));
      }
      if (!touchesFloor) {
        stripped.getSymbols()[cell] = Maze.FLOOR;
      }
    }
    return maze.fillCells(new MazeMetrics(stripped).findExteriorCells(), Maze.FLOOR);
  }

  private static Maze fillUnreachableCells(Maze maze) {
    if (maze.findFirst(Maze.START) == Maze.NO_CELL) {
      throw new Refusal(localize("There is no start to reach anything from"));
    }
    new MazeMetrics(maze)
        .findUnreachableCells().stream()
            .filter(cell -> maze.getSymbols()[cell] == Maze.FLOOR)
            .forEach(cell -> maze.getSymbols()[cell] = Maze.WALL);
    return maze;
  }
}
