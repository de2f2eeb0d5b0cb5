package org.gridwright.connectfour.render;

import java.util.List;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Art;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;
import org.jspecify.annotations.Nullable;

/** Renders a static position for the editor, thumbnails and exports. */
public final class ConnectFourArt implements Art {
  @Override
  public Scene createScene(Level level, String style, Theme theme) {
    Grid grid = level.grid();
    int[] colors = new int[128];
    colors[DiscGrids.EMPTY] = ConnectFourTiles.getFaceColor(theme);
    colors[DiscGrids.RED] = ConnectFourTiles.getDiscColor(Side.RED);
    colors[DiscGrids.YELLOW] = ConnectFourTiles.getDiscColor(Side.YELLOW);
    Tile backgroundTile = ConnectFourTiles.getBackgroundTile(theme);
    List<Figure.Layer> layers =
        List.of(
            (_, _) -> backgroundTile,
            (x, y) -> findDiscTile(grid.get(x, y)),
            (x, y) -> ConnectFourTiles.getFaceTile(grid, x, y, theme));
    return new Scene(
        grid.getWidth(), grid.getHeight(), List.of(new Figure.Board(grid, colors, layers)));
  }

  @Override
  public List<Figure> createPathFigures(Level level, String moves, Theme theme) {
    return DiscGrids.toBitboardIfValid(level.grid())
        .map(board -> OverlayRenderer.WITHOUT_MARGIN.renderMoves(board, moves))
        .orElse(List.of());
  }

  private static @Nullable Tile findDiscTile(char symbol) {
    return symbol == DiscGrids.EMPTY
        ? null
        : ConnectFourTiles.getDiscTile(DiscGrids.getSide(symbol));
  }
}
