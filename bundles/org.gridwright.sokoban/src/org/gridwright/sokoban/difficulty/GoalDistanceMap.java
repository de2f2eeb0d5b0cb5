package org.gridwright.sokoban.difficulty;

import java.util.Arrays;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.solver.collections.IntList;

/**
 * The player's area of a board, with the pushes that a lone box needs from each cell to the nearest
 * goal. Cells are indexed row by row, inside a frame of wall.
 */
final class GoalDistanceMap {
  /** The distance of a cell that is wall or outside the player's area. */
  static final int WALL = -2;

  /** The distance of a cell from which no goal can be reached. */
  static final int DEAD = -1;

  final int stride;
  final int[] offsets;
  final int[] distances;
  final int floorCount;

  GoalDistanceMap(Grid grid) {
    stride = grid.getWidth() + 2;
    offsets = new int[] {-1, 1, -stride, stride};
    distances = new int[stride * (grid.getHeight() + 2)];
    Arrays.fill(distances, WALL);
    FloodFill interior = SokobanGrids.findInterior(grid);
    floorCount = interior.getCellCount();
    IntList queue = new IntList();
    interior
        .getCells()
        .forEach((x, y) -> {
          boolean isGoal = Symbols.isGoal(grid.get(x, y));
          distances[toIndex(x, y)] = isGoal ? 0 : DEAD;
          if (isGoal) {
            queue.add(toIndex(x, y));
          }
        });
    for (int head = 0; head < queue.size(); head++) {
      int cell = queue.get(head);
      for (int offset : offsets) {
        if (distances[cell + offset] == DEAD && distances[cell + 2 * offset] != WALL) {
          distances[cell + offset] = distances[cell] + 1;
          queue.add(cell + offset);
        }
      }
    }
  }

  int toIndex(int x, int y) {
    return (y + 1) * stride + x + 1;
  }
}
