package org.gridwright.sokoban.rules;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.sokoban.solver.Deadlock;
import org.gridwright.sokoban.solver.Puzzle;

/** Queries and transformations of a whole Sokoban grid. */
public final class SokobanGrids {
  /** Maps one cell symbol to another. */
  @FunctionalInterface
  public interface SymbolMapper {
    char apply(char symbol);
  }

  private SokobanGrids() {}

  /**
   * Returns the player's cell. Throws a {@link Refusal} unless {@code grid} has exactly one player.
   */
  public static Cell requirePlayer(Grid grid) {
    CellList players = grid.findCells(Symbols.PLAYERS);
    if (players.size() != 1) {
      throw new Refusal(
          players.isEmpty()
              ? localize("The level has no player")
              : localize("The level has more than one player"));
    }
    return players.get(0);
  }

  /** Returns the cells that the player can reach when boxes are ignored. */
  public static FloodFill findInterior(Grid grid) {
    return new FloodFill(grid, grid.findCells(Symbols.PLAYERS), Symbols.NON_WALL);
  }

  /**
   * Returns the cells that can be reached from the edge of {@code grid} without crossing a wall.
   */
  public static FloodFill findExterior(Grid grid) {
    return new FloodFill(grid, grid.findBorderCells(Symbols.NON_WALL), Symbols.NON_WALL);
  }

  /** Applies {@code mapper} to every cell that holds any of {@code symbols}. */
  public static Grid replaceSymbols(Grid grid, String symbols, SymbolMapper mapper) {
    return mapCells(grid, grid.findCells(symbols), mapper);
  }

  public static Grid mapCells(Grid grid, CellList cells, SymbolMapper mapper) {
    Grid.Builder builder = grid.toBuilder();
    cells.forEach((x, y) -> builder.set(x, y, mapper.apply(grid.get(x, y))));
    return builder.build();
  }

  static Grid moveBox(Grid grid, Cell from, Cell to) {
    return grid.toBuilder()
        .set(from.x(), from.y(), Symbols.withoutOccupant(grid.get(from)))
        .set(to.x(), to.y(), Symbols.withBox(grid.get(to)))
        .build();
  }

  /** Converts {@code grid} to the solver's input type. */
  public static Puzzle toPuzzle(Grid grid) {
    return new Puzzle(grid.getWidth(), grid.getHeight(), grid.toBytes());
  }

  /** Returns the cells of {@code grid} that cause {@code deadlock}. */
  public static List<Cell> getDeadlockCells(Grid grid, Deadlock deadlock) {
    return deadlock.cells().stream()
        .map(cellIndex -> new Cell(cellIndex % grid.getWidth(), cellIndex / grid.getWidth()))
        .toList();
  }
}
