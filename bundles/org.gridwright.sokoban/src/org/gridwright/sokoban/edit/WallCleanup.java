package org.gridwright.sokoban.edit;

import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.sokoban.rules.CellRegion;
import org.gridwright.sokoban.rules.InteriorMask;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.rules.WallGaps;

/** Adds and removes walls without invalidating the player's moves. */
public final class WallCleanup {
  private WallCleanup() {}

  /**
   * Encloses the rendered floor: fills the gaps of an open wall, and extends the grid where the
   * floor reaches its edge.
   */
  public static Grid encloseFloor(Grid grid) {
    InteriorMask interior = InteriorMask.of(grid);
    CellRegion renderedFloor = (x, y) -> interior.isFloor(x - 1, y - 1);
    Grid padded =
        grid.crop(new Area(-1, -1, grid.getWidth() + 2, grid.getHeight() + 2), Symbols.FLOOR);
    Grid walled =
        padded.findCells("#").isEmpty()
            ? surroundWithWalls(padded, (x, y) -> grid.contains(x - 1, y - 1))
            : findStartCell(padded, renderedFloor)
                .flatMap(start -> closeGaps(padded, start))
                .orElseGet(() -> surroundWithWalls(padded, renderedFloor));
    Area requiredBounds = walled.findCells("#").getBounds().union(grid.getBounds().translate(1, 1));
    Grid result = walled.crop(requiredBounds, Symbols.FLOOR);
    return result.equals(grid) ? grid : result;
  }

  /** Returns the player's cell or, without a player, the floor cell nearest to the center. */
  private static Optional<Cell> findStartCell(Grid grid, CellRegion floor) {
    Cell center = new Cell(grid.getWidth() / 2, grid.getHeight() / 2);
    return Stream.concat(
            grid.findCells(Symbols.PLAYERS).stream(),
            new FloodFill(grid, center, Symbols.ALL)
                .getCells().stream().filter(cell -> floor.contains(cell.x(), cell.y())))
        .findFirst();
  }

  /**
   * Returns {@code grid} with its wall gaps filled, if that encloses {@code start} and disconnects
   * no piece.
   */
  private static Optional<Grid> closeGaps(Grid grid, Cell start) {
    Grid closed =
        SokobanGrids.mapCells(
            grid, WallGaps.findGapsFrom(grid, start), WallCleanup::replaceFloorWithWall);
    FloodFill reachableBefore = new FloodFill(grid, start, Symbols.NON_WALL);
    FloodFill reachableAfter = new FloodFill(closed, start, Symbols.NON_WALL);
    boolean disconnectsPiece =
        grid.findCells(".$").stream()
            .anyMatch(cell ->
                reachableBefore.isReachable(cell.x(), cell.y())
                    && !reachableAfter.isReachable(cell.x(), cell.y()));
    return disconnectsPiece || reachableAfter.isReachable(0, 0)
        ? Optional.empty()
        : Optional.of(surroundWithWalls(closed, reachableAfter::isReachable));
  }

  private static char replaceFloorWithWall(char symbol) {
    return symbol == Symbols.FLOOR ? Symbols.WALL : symbol;
  }

  /**
   * Turns the exterior cells adjacent to {@code floor} into walls. Cell (0, 0) must be exterior.
   */
  private static Grid surroundWithWalls(Grid grid, CellRegion floor) {
    Grid.Builder builder = grid.toBuilder();
    new FloodFill(grid, new Cell(0, 0), Symbols.NON_WALL)
        .getCells()
        .forEach((x, y) -> {
          if (!floor.contains(x, y) && floor.containsOrBorders(x, y)) {
            builder.set(x, y, replaceFloorWithWall(grid.get(x, y)));
          }
        });
    return builder.build();
  }

  /** Removes the walls that are adjacent neither to the player's area nor to a piece outside it. */
  public static Grid removeRedundantWalls(Grid grid) {
    SokobanGrids.requirePlayer(grid);
    FloodFill reachable = SokobanGrids.findInterior(grid);
    InteriorMask interior = InteriorMask.of(grid);
    CellRegion retained =
        (x, y) ->
            reachable.isReachable(x, y)
                || interior.isFloor(x, y)
                || Symbols.PIECES.indexOf(grid.get(x, y)) >= 0;
    Grid.Builder builder = grid.toBuilder();
    grid.findCells("#")
        .forEach((x, y) -> {
          if (!retained.containsOrBorders(x, y)) {
            builder.set(x, y, Symbols.FLOOR);
          }
        });
    return builder.build();
  }

  /**
   * Reduces the player's area to {@code requiredCells} and its pieces, and encloses it in walls.
   */
  public static Grid fillUnusedFloor(Grid grid, CellRegion requiredCells) {
    Grid.Builder builder = grid.toBuilder();
    SokobanGrids.findInterior(grid)
        .getCells()
        .forEach((x, y) -> {
          if (!requiredCells.contains(x, y)) {
            builder.set(x, y, replaceFloorWithWall(grid.get(x, y)));
          }
        });
    Grid walled = builder.build();
    return walled == grid ? grid : removeRedundantWalls(walled);
  }

  /**
   * Removes the empty rows and columns around {@code grid}, which must contain a wall or a piece.
   */
  public static Grid trimMargins(Grid grid) {
    return grid.crop(grid.findCells(Symbols.WALL + Symbols.PIECES).getBounds(), Symbols.FLOOR);
  }
}
