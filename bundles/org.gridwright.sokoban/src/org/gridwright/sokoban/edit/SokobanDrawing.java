package org.gridwright.sokoban.edit;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.function.UnaryOperator;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.game.Operation;
import org.gridwright.sokoban.render.SokobanTiles;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.solver.Aim;

/**
 * The Sokoban brushes and operations. A goal combines with a box or the player in either painting
 * order.
 */
public final class SokobanDrawing implements Drawing {
  private static final int DEFAULT_WIDTH = 10;
  private static final int DEFAULT_HEIGHT = 8;

  /** Holder class, so that the icons are loaded lazily. */
  private static final class Palette {
    static final Brush WALL =
        new Brush("wall", "Wall", '1', SokobanTiles.getWallIcon(), Brush.Role.TERRAIN);
    static final Brush FLOOR =
        new Brush("floor", "Floor", '2', SokobanTiles.getFloorIcon(), Brush.Role.TERRAIN);
    static final Brush PLAYER =
        new Brush(
            "player",
            "Player",
            '3',
            SokobanTiles.getPlayer(Direction.DOWN),
            Brush.Role.UNIQUE_PIECE);
    static final Brush GOAL = new Brush("goal", "Goal", '4', SokobanTiles.GOAL, Brush.Role.PIECE);
    static final Brush BOX = new Brush("box", "Box", '5', SokobanTiles.BOX, Brush.Role.PIECE);
  }

  @Override
  public List<Brush> getBrushes() {
    return List.of(Palette.WALL, Palette.FLOOR, Palette.PLAYER, Palette.GOAL, Palette.BOX);
  }

  @Override
  public String getSymbols() {
    return Symbols.ALL;
  }

  @Override
  public List<Brush> getCellContents(char symbol) {
    return switch (symbol) {
      case Symbols.WALL -> List.of(Palette.WALL);
      case Symbols.GOAL -> List.of(Palette.GOAL);
      case Symbols.BOX -> List.of(Palette.BOX);
      case Symbols.BOX_ON_GOAL -> List.of(Palette.GOAL, Palette.BOX);
      case Symbols.PLAYER -> List.of(Palette.PLAYER);
      case Symbols.PLAYER_ON_GOAL -> List.of(Palette.GOAL, Palette.PLAYER);
      default -> List.of(Palette.FLOOR);
    };
  }

  @Override
  public Level createBlankLevel() {
    return createBlankLevel(DEFAULT_WIDTH, DEFAULT_HEIGHT);
  }

  @Override
  public Level createBlankLevel(int width, int height) {
    Grid floor = Grid.createFilled(width, height, Symbols.FLOOR);
    return Level.of(
        SokobanGrids.mapCells(floor, floor.findBorderCells(Symbols.ALL), _ -> Symbols.WALL));
  }

  @Override
  public Level paintCells(Level level, Brush brush, CellList cells) {
    Grid grid = level.grid();
    return level.withGrid(
        switch (brush.id()) {
          case "wall" -> SokobanGrids.mapCells(grid, cells, _ -> Symbols.WALL);
          case "floor" -> SokobanGrids.mapCells(grid, cells, _ -> Symbols.FLOOR);
          case "goal" -> SokobanGrids.mapCells(grid, cells, Symbols::withGoal);
          case "box" -> SokobanGrids.mapCells(grid, cells, Symbols::withBox);
          case "player" -> movePlayer(grid, cells);
          default -> throw new IllegalArgumentException("Sokoban has no brush " + brush.id());
        });
  }

  /** Moves the player to the last of {@code cells} that is within the bounds of {@code grid}. */
  private static Grid movePlayer(Grid grid, CellList cells) {
    for (int i = cells.size() - 1; i >= 0; i--) {
      Cell cell = cells.get(i);
      if (grid.getBounds().contains(cell)) {
        Grid withoutPlayer =
            SokobanGrids.replaceSymbols(grid, Symbols.PLAYERS, Symbols::withoutOccupant);
        Grid moved = SokobanGrids.mapCells(withoutPlayer, CellList.of(cell), Symbols::withPlayer);
        return moved.equals(grid) ? grid : moved;
      }
    }
    return grid;
  }

  @Override
  public Level eraseCells(Level level, CellList cells) {
    return level.withGrid(
        SokobanGrids.mapCells(
            level.grid(),
            cells,
            symbol -> symbol == Symbols.GOAL ? Symbols.FLOOR : Symbols.withoutOccupant(symbol)));
  }

  @Override
  public List<Operation> operations() {
    return List.of(
        createGridOperation(
            "Wall In the Floor",
            localize("Closes every opening around the player's area"),
            WallCleanup::encloseFloor),
        createGridOperation(
            "Remove Needless Walls",
            localize("Keeps the walls around the player's area, and decoration"),
            WallCleanup::removeRedundantWalls),
        new Operation(
            "Wall Up Unused Floor",
            localize("Turns the floor that no solution needs into wall"),
            SolutionOperations::removeUnusedFloor),
        createGridOperation(
            "Clear Boxes",
            localize("Takes away the boxes and leaves the goals"),
            grid -> SokobanGrids.replaceSymbols(grid, Symbols.BOXES, Symbols::withoutOccupant)),
        createGridOperation(
            "Clear Goals",
            localize("Takes away the goals and leaves the boxes"),
            grid -> SokobanGrids.replaceSymbols(grid, Symbols.GOALS, Symbols::withoutGoal)),
        new Operation(
            "Shorten Solution by Pushes",
            localize("Stores a solution with fewer pushes, if one is found in a few seconds"),
            (level, budget) ->
                SolutionOperations.addOptimizedSolution(level, Aim.FEWEST_PUSHES, budget)),
        new Operation(
            "Shorten Solution by Moves",
            localize("Stores a solution with fewer moves, if one is found in a few seconds"),
            (level, budget) ->
                SolutionOperations.addOptimizedSolution(level, Aim.FEWEST_MOVES, budget)));
  }

  private static Operation createGridOperation(
      String name, String description, UnaryOperator<Grid> transform) {
    return new Operation(
        name, description, (level, _) -> level.withGrid(transform.apply(level.grid())));
  }
}
