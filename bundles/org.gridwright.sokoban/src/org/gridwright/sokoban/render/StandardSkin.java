package org.gridwright.sokoban.render;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;
import org.gridwright.model.scene.WallTileSet;
import org.gridwright.sokoban.rules.Symbols;

/** The default tiles, in the colors of one theme. */
final class StandardSkin extends SokobanSkin {
  private static final StandardSkin LIGHT =
      new StandardSkin("sokoban-light", 0x7f8db0, 0x4c5878, 0xf8f0df, 0xf2e8d3, 0.13);
  private static final StandardSkin DARK =
      new StandardSkin("sokoban-dark", 0x7280a9, 0x4a5580, 0x353a47, 0x313542, 0.3);

  private static final String BRICK_PATTERN =
      """
      <path fill="#fff" opacity=".09" d="M17 1h30v14H17zM33 49h30v14H33z"/>
      <path fill="#000" opacity=".05" d="M1 17h30v14H1z"/>
      <path fill="none" stroke="#1d2440" stroke-opacity=".2" stroke-width="2"
        d="M0 0h64M0 16h64M0 32h64M0 48h64M0 64h64M16 0v16M48 0v16M0 16v16M32 16v16M64 16v16\
       M16 32v16M48 32v16M0 48v16M32 48v16M64 48v16"/>
      """;

  // Bit flags that form an index into floorTiles.
  private static final int ODD = 1;
  private static final int WALL_NORTH = 2;
  private static final int WALL_WEST = 4;
  private static final int WALL_NORTH_WEST = 8;

  private final WallTileSet walls;
  private final List<Tile> floorTiles = new ArrayList<>();
  private final Tile floorIcon;

  private StandardSkin(
      String id,
      int wallTopColor,
      int wallSideColor,
      int evenFloorColor,
      int oddFloorColor,
      double shadowOpacity) {
    walls =
        new WallTileSet(
            id + "-wall",
            Argb.toCssColor(wallTopColor),
            Argb.toCssColor(wallSideColor),
            BRICK_PATTERN);
    for (int flags = 0; flags < 2 * WALL_NORTH_WEST; flags++) {
      floorTiles.add(
          Tile.of(
              id + "-floor-" + flags,
              createFloorSvg(
                  flags, (flags & ODD) == 0 ? evenFloorColor : oddFloorColor, shadowOpacity)));
    }
    floorIcon = Tile.loadResource(StandardSkin.class, id + "-floor-icon");
    colorBySymbol[Symbols.WALL] = 0xff000000 | wallTopColor;
    colorBySymbol[Symbols.FLOOR] = 0xff000000 | evenFloorColor;
    colorBySymbol[Symbols.GOAL] = 0xffef6a73;
    colorBySymbol[Symbols.BOX] = 0xffe39a3b;
    colorBySymbol[Symbols.BOX_ON_GOAL] = 0xff3fb573;
    colorBySymbol[Symbols.PLAYER] = 0xff2f7bf0;
    colorBySymbol[Symbols.PLAYER_ON_GOAL] = colorBySymbol[Symbols.PLAYER];
  }

  static StandardSkin forColors(Theme theme) {
    return theme.selectValue(LIGHT, DARK);
  }

  /** Returns the SVG of a floor cell with the shadows of adjacent walls, lit from the northwest. */
  private static String createFloorSvg(int flags, int color, double shadowOpacity) {
    String shadows =
        ((flags & WALL_NORTH) == 0 ? "" : "M0 0h64v9H0z")
            + ((flags & WALL_WEST) == 0 ? "" : "M0 0h6v64H0z")
            + ((flags & WALL_NORTH_WEST) == 0 ? "" : "M0 0h6v9H0z");
    return "<path fill=\""
        + Argb.toCssColor(color)
        + "\" d=\"M0 0h64v64H0z\"/>"
        + (shadows.isEmpty()
            ? ""
            : "<path fill=\"#0d1020\" opacity=\"" + shadowOpacity + "\" d=\"" + shadows + "\"/>");
  }

  @Override
  Tile getWallIcon() {
    return walls.getIsolatedTile();
  }

  @Override
  Tile getFloorIcon() {
    return floorIcon;
  }

  @Override
  Tile getWallTile(Grid grid, int x, int y) {
    return walls.getTile(grid, x, y);
  }

  @Override
  Tile getFloorTile(Grid grid, int x, int y) {
    return floorTiles.get(
        ((x + y) & ODD)
            + (grid.get(x, y - 1) == Symbols.WALL ? WALL_NORTH : 0)
            + (grid.get(x - 1, y) == Symbols.WALL ? WALL_WEST : 0)
            + (grid.get(x - 1, y - 1) == Symbols.WALL ? WALL_NORTH_WEST : 0));
  }

  @Override
  Tile getGoalTile() {
    return SokobanTiles.GOAL;
  }

  @Override
  public Tile getBoxTile(boolean onGoal) {
    return onGoal ? SokobanTiles.BOX_ON_GOAL : SokobanTiles.BOX;
  }

  @Override
  public Tile getPlayerTile(Direction facing, boolean onGoal) {
    return SokobanTiles.getPlayer(facing);
  }

  @Override
  public Tile getWinningPlayerTile(boolean onGoal) {
    return SokobanTiles.WINNING_PLAYER;
  }
}
