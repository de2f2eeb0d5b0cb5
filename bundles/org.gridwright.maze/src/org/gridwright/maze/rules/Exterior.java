package org.gridwright.maze.rules;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells outside a maze's outer wall, which are drawn blank and cannot be entered. They
 * are derived from the board, so a pack needs no symbol for them.
 */
public final class Exterior {
  /**
   * The symbol of an exterior cell in the result of {@link #markCells}. Never stored in a level.
   */
  public static final byte SYMBOL = '~';

  public static final String BLANK = "blank";

  /** With the value {@link #BLANK}, walls that touch no floor are exterior, too. */
  public static final Option OPTION =
      Option.ofChoice(
          "Outside",
          localize("Outside"),
          localize("How solid wall around a shaped maze is drawn"),
          "wall",
          List.of("wall", BLANK));

  /** A run of this many floor cells along the border is open space rather than a hole in a wall. */
  private static final int MIN_OPEN_RUN_LENGTH = 3;

  private Exterior() {}

  public static boolean hasBlankWalls(Level level) {
    return level.findNote(OPTION.key()).filter(BLANK::equalsIgnoreCase).isPresent();
  }

  /** Returns the level's grid with {@link #SYMBOL} in every exterior cell. */
  public static Grid markCells(Level level) {
    boolean blankWalls = hasBlankWalls(level);
    if (!blankWalls && !hasBorderFloor(level.grid())) {
      return level.grid();
    }
    Maze maze = Maze.of(level.grid());
    BitSet exteriorFloor = findFloorCells(level.grid());
    if (blankWalls) {
      markSolidWalls(maze, level.grid(), exteriorFloor);
    }
    return maze.fillCells(exteriorFloor, SYMBOL).toGrid();
  }

  /** Returns the level's grid with wall instead of any exterior floor next to an entrance. */
  public static Grid getWalkableGrid(Level level, Cell start) {
    Grid grid = level.grid();
    // A goal ends the game, so only a start at an entrance can be next to the exterior.
    boolean isAtEntrance =
        Direction.ALL.stream()
            .anyMatch(
                side -> isGap(grid, start, side) || isGap(grid, start.getNeighbor(side), side));
    BitSet exterior = isAtEntrance ? findFloorCells(grid) : new BitSet();
    return exterior.isEmpty() ? grid : Maze.of(grid).fillCells(exterior, Maze.WALL).toGrid();
  }

  /** Like {@link #getWalkableGrid(Level, Cell)}, for a level with any number of starts. */
  public static Grid getWalkableGrid(Level level) {
    CellList starts = StartPosition.findAll(level.grid());
    return starts.isEmpty() ? level.grid() : getWalkableGrid(level, starts.get(0));
  }

  /**
   * Returns the side on which {@code cell} of {@code markedGrid}, a result of {@link #markCells},
   * opens the outer wall, or null if the cell is not a gap in that wall.
   */
  public static @Nullable Direction findOutwardSide(Grid markedGrid, Cell cell) {
    for (Direction side : Direction.ALL) {
      char symbol = markedGrid.get(cell.getNeighbor(side));
      if ((symbol == SYMBOL || symbol == Grid.OFF_BOARD) && isGap(markedGrid, cell, side)) {
        return side;
      }
    }
    return null;
  }

  private static boolean isGap(Grid grid, Cell cell, Direction side) {
    return grid.get(cell.getNeighbor(side.rotateClockwise(1))) == Maze.WALL
        && grid.get(cell.getNeighbor(side.rotateClockwise(-1))) == Maze.WALL;
  }

  private static boolean hasBorderFloor(Grid grid) {
    return !grid.findBorderCells(" ").isEmpty();
  }

  /**
   * Returns the exterior floor: the areas of floor that reach the border and touch no piece, except
   * for a start or goal in or directly before a gap between that area and the enclosed maze. A
   * board without pieces has no exterior.
   */
  public static BitSet findFloorCells(Grid grid) {
    CellList pieces = hasBorderFloor(grid) ? grid.findCells(Maze.PIECE_SYMBOLS) : new CellList();
    if (pieces.isEmpty()) {
      return new BitSet();
    }
    Maze maze = Maze.of(grid);
    BitSet openSpace = fillFromBorder(maze, true);
    BitSet outerEndpoints = new BitSet();
    Maze shifted = maze.copy();
    pieces.forEach((x, y) -> {
      Direction side = findGapSide(grid, maze, new Cell(x, y), openSpace);
      if (side != null) {
        outerEndpoints.set(maze.toIndex(x, y));
        shifted.setSymbol(x, y, Maze.FLOOR);
        shifted.setSymbol(x + side.getDeltaX(), y + side.getDeltaY(), (byte) grid.get(x, y));
      }
    });
    if (!outerEndpoints.isEmpty()) {
      BitSet exterior = findUnclaimedFloor(shifted, fillFromBorder(shifted, true));
      if (outerEndpoints.stream().allMatch(exterior::get)) {
        exterior.andNot(outerEndpoints);
        return exterior;
      }
    }
    return findUnclaimedFloor(maze, openSpace);
  }

  /**
   * Returns the side of the gap before which a start or goal stands in {@code openSpace}, or null
   * if {@code cell} is no such endpoint.
   */
  private static @Nullable Direction findGapSide(
      Grid grid, Maze maze, Cell cell, BitSet openSpace) {
    if (!Maze.isEndpoint(grid.get(cell))) {
      return null;
    }
    for (Direction side : Direction.ALL) {
      Cell gap = cell.getNeighbor(side);
      int flank = maze.getOpenNeighbor(maze.toIndex(cell), side.rotateClockwise(1));
      int otherFlank = maze.getOpenNeighbor(maze.toIndex(cell), side.rotateClockwise(-1));
      if (grid.get(gap) == Maze.FLOOR
          && isGap(grid, gap, side)
          && IntStream.of(flank, otherFlank)
              .allMatch(index -> index != Maze.NO_CELL && openSpace.get(index))) {
        return side;
      }
    }
    return null;
  }

  /** Returns the floor that is connected to the border, optionally to its open space only. */
  private static BitSet fillFromBorder(Maze maze, boolean openSpaceOnly) {
    BitSet filledCells = new BitSet();
    Maze unvisited = maze.copy();
    for (int cell : maze.findOpenBorderCells()) {
      if (!openSpaceOnly || isOpenSpace(maze, maze.getX(cell), maze.getY(cell))) {
        fillFloor(unvisited, cell, filledCells);
      }
    }
    return filledCells;
  }

  /** Returns the floor that is connected to the border and touches no piece except entrances. */
  private static BitSet findUnclaimedFloor(Maze maze, BitSet openSpace) {
    Grid grid = maze.toGrid();
    BitSet exterior = fillFromBorder(maze, false);
    BitSet interior = new BitSet();
    Maze unclaimed = maze.copy();
    List<Integer> entranceNeighbors = new ArrayList<>();
    grid.findCells(Maze.PIECE_SYMBOLS)
        .forEach((x, y) -> {
          for (Direction side : Direction.ALL) {
            int piece = maze.toIndex(x, y);
            int neighbor = maze.getOpenNeighbor(piece, side);
            if (neighbor == Maze.NO_CELL || !exterior.get(neighbor)) {
              continue;
            }
            int opposite = maze.getOpenNeighbor(piece, side.getOpposite());
            boolean isEntrance =
                Maze.isEndpoint(maze.getSymbols()[piece])
                    && isGap(grid, new Cell(x, y), side)
                    && openSpace.get(neighbor)
                    && opposite != Maze.NO_CELL
                    && !openSpace.get(opposite)
                    && !Maze.isEndpoint(maze.getSymbols()[opposite]);
            if (isEntrance) {
              entranceNeighbors.add(neighbor);
            } else {
              fillFloor(unclaimed, neighbor, interior);
            }
          }
        });
    if (!entranceNeighbors.isEmpty() && isOpenField(maze, openSpace)) {
      entranceNeighbors.forEach(neighbor -> fillFloor(unclaimed, neighbor, interior));
    }
    exterior.andNot(interior);
    return exterior;
  }

  /**
   * Returns whether most of the enclosed floor lies behind no piece, as on a map of scattered
   * obstacles, where an endpoint is in the opening of a niche by chance.
   */
  private static boolean isOpenField(Maze maze, BitSet openSpace) {
    Maze enclosed = maze.copy().fillCells(openSpace, Maze.WALL);
    DisjointSets regions = enclosed.findComponents();
    BitSet endpointRegions = new BitSet();
    byte[] symbols = enclosed.getSymbols();
    for (int cell = 0; cell < symbols.length; cell++) {
      if (Maze.isEndpoint(symbols[cell])) {
        endpointRegions.set(regions.find(cell));
      }
    }
    int balance = 0;
    for (int cell = 0; cell < symbols.length; cell++) {
      balance += !enclosed.isOpen(cell) ? 0 : endpointRegions.get(regions.find(cell)) ? 1 : -1;
    }
    return balance < 0;
  }

  /** Returns whether a border cell is a corner of the board or begins a long run of floor. */
  private static boolean isOpenSpace(Maze maze, int x, int y) {
    boolean isHorizontalEdge = y == 0 || y == maze.getHeight() - 1;
    boolean isLongRun = true;
    for (int i = 1; i < MIN_OPEN_RUN_LENGTH; i++) {
      isLongRun &= isHorizontalEdge ? maze.isOpen(x + i, y) : maze.isOpen(x, y + i);
    }
    return isLongRun || isHorizontalEdge && (x == 0 || x == maze.getWidth() - 1);
  }

  /**
   * Replaces the floor connected to {@code origin} with wall, one horizontal span at a time, and
   * adds it to {@code filledCells}.
   */
  private static void fillFloor(Maze maze, int origin, BitSet filledCells) {
    byte[] symbols = maze.getSymbols();
    int width = maze.getWidth();
    Deque<Integer> stack = new ArrayDeque<>(List.of(origin));
    while (!stack.isEmpty()) {
      int from = stack.pop();
      if (symbols[from] != Maze.FLOOR) {
        continue;
      }
      int rowStart = from - from % width;
      int to = from;
      while (from > rowStart && symbols[from - 1] == Maze.FLOOR) {
        from--;
      }
      while (to < rowStart + width && symbols[to] == Maze.FLOOR) {
        to++;
      }
      Arrays.fill(symbols, from, to, Maze.WALL);
      filledCells.set(from, to);
      for (int offset = -width; offset <= width; offset += 2 * width) {
        int first = Math.max(0, from + offset);
        int limit = Math.min(symbols.length, to + offset);
        for (int cell = first; cell < limit; cell++) {
          if (symbols[cell] == Maze.FLOOR && (cell == first || symbols[cell - 1] != Maze.FLOOR)) {
            stack.push(cell);
          }
        }
      }
    }
  }

  /** Marks the walls that touch no interior cell in {@code maze}, a copy of {@code grid}. */
  private static void markSolidWalls(Maze maze, Grid grid, BitSet exteriorFloor) {
    CellList endpoints = grid.findCells("SG");
    BitSet ignoredCells = (BitSet) exteriorFloor.clone();
    for (int i = 0; i < endpoints.size(); i++) {
      Cell cell = endpoints.get(i);
      // An endpoint at the end of a passage between rooms is a gap in the outer wall.
      if (!maze.isRoom(maze.toIndex(cell)) && maze.countExits(cell.x(), cell.y()) == 1) {
        ignoredCells.set(maze.toIndex(cell));
      }
    }
    SolidWalls.markCells(maze.fillCells(ignoredCells, Maze.WALL));
    for (int i = 0; i < endpoints.size(); i++) {
      maze.getSymbols()[maze.toIndex(endpoints.get(i))] = (byte) grid.get(endpoints.get(i));
    }
  }
}
