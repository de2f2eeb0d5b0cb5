package org.gridwright.maze.render;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;

/**
 * A north-up map of the cells around the player, in the top right corner of the first-person view.
 */
public final class Minimap {
  private static final int MAX_SIDE_CELLS = 17;
  private static final double CELL_SIZE = 0.25;
  private static final double MARGIN = 0.5;
  private static final double BORDER_WIDTH = 0.15;

  /** Adjacent cells overlap slightly, because antialiased edges would leave seams. */
  private static final double OVERLAP = 0.015;

  private Minimap() {}

  /**
   * Renders the map with the player's position and angle. Cells of {@code visibleGrid} without a
   * maze symbol are not drawn.
   */
  public static List<Figure> createFigures(
      MazeState state, Grid visibleGrid, double x, double y, double angle, Theme theme) {
    MazeColors colors = MazeColors.of(theme);
    int columnCount = Math.min(MAX_SIDE_CELLS, visibleGrid.getWidth());
    int rowCount = Math.min(MAX_SIDE_CELLS, visibleGrid.getHeight());
    int firstColumn =
        Math.clamp((int) x - columnCount / 2, 0, visibleGrid.getWidth() - columnCount);
    int firstRow = Math.clamp((int) y - rowCount / 2, 0, visibleGrid.getHeight() - rowCount);
    double left = FirstPersonRenderer.WIDTH - MARGIN - columnCount * CELL_SIZE;
    List<Figure> figures = new ArrayList<>();
    figures.add(
        Figure.Polygon.fromRectangle(
            left - BORDER_WIDTH,
            MARGIN - BORDER_WIDTH,
            columnCount * CELL_SIZE + 2 * BORDER_WIDTH,
            rowCount * CELL_SIZE + 2 * BORDER_WIDTH,
            0xa010141c));
    for (int row = 0; row < rowCount; row++) {
      for (int column = 0; column < columnCount; column++) {
        char symbol = visibleGrid.get(firstColumn + column, firstRow + row);
        int color =
            switch (KeyColor.hideCollected(symbol, state.keyMask())) {
              case Maze.WALL -> theme.selectValue(colors.wallSide(), colors.wall());
              case Maze.FLOOR -> theme.selectValue(colors.floor(), 0xff39404d);
              case Maze.START -> Argb.blendColors(MazeColors.PLAYER, colors.floor(), 0.5);
              case Maze.GOAL -> MazeColors.GOAL;
              default -> KeyColor.toMask(symbol) == 0 ? 0 : KeyTiles.getColor(symbol);
            };
        if (color != 0) {
          figures.add(
              Figure.Polygon.fromRectangle(
                  left + column * CELL_SIZE,
                  MARGIN + row * CELL_SIZE,
                  CELL_SIZE + OVERLAP,
                  CELL_SIZE + OVERLAP,
                  color));
        }
      }
    }
    figures.add(
        new Figure.Sprite(
            MazeTiles.getPlayer(Direction.RIGHT),
            left + (x - firstColumn) * CELL_SIZE,
            MARGIN + (y - firstRow) * CELL_SIZE,
            2.4 * CELL_SIZE,
            Math.toDegrees(angle)));
    return figures;
  }
}
