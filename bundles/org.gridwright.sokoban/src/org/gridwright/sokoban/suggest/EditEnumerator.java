package org.gridwright.sokoban.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.LockedCells;
import org.gridwright.model.edit.Strokes;
import org.gridwright.model.game.Assistant;
import org.gridwright.sokoban.rules.InteriorMask;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.suggest.LevelEdit.Element;

/** Lists the single edits of a board that avoid the locked cells and do not open its outer wall. */
final class EditEnumerator {
  /** Limits the number of moves on large boards, where each piece keeps its nearest targets. */
  private static final int MAX_MOVES_PER_ELEMENT = 20_000;

  private final Grid grid;
  private final LockedCells locks;
  private final InteriorMask interior;
  private final FloodFill reachable;
  private final List<LevelEdit> edits = new ArrayList<>();

  private EditEnumerator(Grid grid, LockedCells locks) {
    this.grid = grid;
    this.locks = locks;
    interior = InteriorMask.of(grid);
    reachable = SokobanGrids.findInterior(grid);
  }

  /**
   * Returns the edits, shortest moves first. While the numbers of pieces are wrong, it returns only
   * the edits that correct them. A new wall never shortens a solution, and removing one never
   * lengthens it, so {@code goal} selects one of the two.
   */
  static List<LevelEdit> listEdits(Grid grid, LockedCells locks, Assistant.Goal goal) {
    EditEnumerator enumerator = new EditEnumerator(grid, locks);
    enumerator.addCountCorrections();
    if (countMissingPieces(grid) == 0) {
      if (goal == Assistant.Goal.HARDER) {
        enumerator.addAdditions(Element.WALL);
      } else {
        enumerator.addWallRemovals();
      }
      Stream.of(Element.BOX, Element.GOAL, Element.PLAYER).forEach(enumerator::addMoves);
    }
    enumerator.edits.sort(Comparator.comparingInt(LevelEdit::getDistance));
    return enumerator.edits;
  }

  /** Returns how many pieces must be added or removed for one player and a goal for each box. */
  static int countMissingPieces(Grid grid) {
    int boxCount = grid.findCells(Symbols.BOXES).size();
    int goalCount = grid.findCells(Symbols.GOALS).size();
    return Math.abs(grid.findCells(Symbols.PLAYERS).size() - 1)
        + (boxCount + goalCount == 0 ? 2 : Math.abs(boxCount - goalCount));
  }

  private void addCountCorrections() {
    int playerCount = Element.PLAYER.findCells(grid).size();
    int boxCount = Element.BOX.findCells(grid).size();
    int goalCount = Element.GOAL.findCells(grid).size();
    if (playerCount == 0) {
      addAdditions(Element.PLAYER);
    } else if (playerCount > 1) {
      addRemovals(Element.PLAYER);
    } else if (boxCount > goalCount) {
      addRemovals(Element.BOX);
      addAdditions(Element.GOAL);
    } else if (boxCount < goalCount || boxCount == 0) {
      addRemovals(Element.GOAL);
      addAdditions(Element.BOX);
    }
  }

  private boolean isTarget(Element element, Cell cell) {
    return element.canBeAddedTo(grid.get(cell))
        && interior.isFloor(cell.x(), cell.y())
        && !locks.contains(cell);
  }

  private List<Cell> findSources(Element element) {
    return element.findCells(grid).stream().filter(cell -> !locks.contains(cell)).toList();
  }

  private void addAdditions(Element element) {
    grid.findCells(Symbols.NON_WALL).stream()
        .filter(cell -> isTarget(element, cell))
        .forEach(cell -> edits.add(new LevelEdit(element, null, cell)));
  }

  private void addRemovals(Element element) {
    findSources(element).forEach(cell -> edits.add(new LevelEdit(element, cell, null)));
  }

  private void addWallRemovals() {
    FloodFill exterior = SokobanGrids.findExterior(grid);
    for (Cell wall : findSources(Element.WALL)) {
      List<Cell> neighbors = Direction.ALL.stream().map(wall::getNeighbor).toList();
      boolean opensWall =
          neighbors.stream()
              .anyMatch(cell ->
                  !grid.contains(cell.x(), cell.y())
                      || exterior.isReachable(cell.x(), cell.y())
                          && !reachable.isReachable(cell.x(), cell.y()));
      if (!opensWall
          && neighbors.stream().anyMatch(cell -> reachable.isReachable(cell.x(), cell.y()))) {
        edits.add(new LevelEdit(Element.WALL, wall, null));
      }
    }
  }

  private void addMoves(Element element) {
    List<Cell> sources = findSources(element);
    // A square with this radius has about as many cells as each piece may have targets.
    int radius =
        Math.max(
            1, (int) Math.sqrt((double) MAX_MOVES_PER_ELEMENT / Math.max(1, sources.size())) / 2);
    for (Cell from : sources) {
      // A walk changes nothing but the number of moves.
      Optional<FloodFill> walkable =
          element == Element.PLAYER
              ? Optional.of(new FloodFill(grid, from, Symbols.FREE))
              : Optional.empty();
      Strokes.rasterizeArea(Area.fromCell(from).expand(radius).intersection(grid.getBounds()))
          .forEach((x, y) -> {
            if (isTarget(element, new Cell(x, y))
                && walkable.filter(region -> region.isReachable(x, y)).isEmpty()) {
              edits.add(new LevelEdit(element, from, new Cell(x, y)));
            }
          });
    }
  }
}
