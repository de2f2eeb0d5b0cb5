package org.gridwright.formats.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.game.Game;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;
import org.jspecify.annotations.Nullable;

/**
 * Separates a game's art into ground and pieces, for exports with movable pieces. The layer of a
 * piece is detected by rendering a level that contains only that piece.
 */
public final class SceneLayers {
  /** The terrain id of a cell without terrain, in a game that has no floor brush. */
  public static final String NO_TERRAIN_ID = "bare";

  /** The topmost piece of a symbol and the index of the layer that draws it. */
  public record Piece(Tile tile, int layer) {}

  /** A cell without its pieces: the id of its terrain brush, and its tiles by layer index. */
  public record Ground(String terrainId, Map<Integer, Tile> tiles) {}

  private final Game game;
  private final String artStyle;
  private final Map<Character, Piece> piecesBySymbol = new LinkedHashMap<>();
  private final Map<String, Integer> layersByBrushId = new HashMap<>();
  private final List<String> terrainIds;
  private final String[] terrainIdsBySymbol = new String[128];
  private final BitSet[] pieceLayersBySymbol = new BitSet[128];
  private final Map<Ground, Integer> groundIndices = new LinkedHashMap<>();

  private final Map<List<@Nullable Object>, Integer> groundIndicesByKey = new HashMap<>();

  public SceneLayers(Game game, String artStyle) {
    this.game = game;
    this.artStyle = artStyle;
    Drawing drawing = game.getDrawing();
    terrainIds =
        drawing.getBrushes().stream().filter(brush -> !isPiece(brush)).map(Brush::id).toList();
    for (char symbol : drawing.getSymbols().toCharArray()) {
      List<Brush> brushes = getPieceBrushes(symbol);
      if (!brushes.isEmpty()) {
        Brush topBrush = brushes.getLast();
        Piece piece = detectPiece(symbol, topBrush);
        piecesBySymbol.put(symbol, piece);
        layersByBrushId.put(topBrush.id(), piece.layer());
      }
    }
    for (char symbol : drawing.getSymbols().toCharArray()) {
      terrainIdsBySymbol[symbol] =
          drawing.getCellContents(symbol).stream()
              .filter(brush -> !isPiece(brush))
              .map(Brush::id)
              .findFirst()
              .orElse(findFloorId(drawing));
      pieceLayersBySymbol[symbol] = new BitSet();
      getPieceBrushes(symbol).stream()
          .filter(brush -> layersByBrushId.containsKey(brush.id()))
          .forEach(brush ->
              pieceLayersBySymbol[symbol].set(layersByBrushId.getOrDefault(brush.id(), 0)));
    }
  }

  public static boolean isPiece(Brush brush) {
    return brush.role() != Brush.Role.TERRAIN;
  }

  /**
   * Returns the id of the terrain brush that paints an empty cell, or {@link #NO_TERRAIN_ID} if
   * there is none.
   */
  public static String findFloorId(Drawing drawing) {
    List<String> otherBrushIds =
        drawing
            .getSymbols()
            .substring(1)
            .chars()
            .boxed()
            .flatMap(symbol -> drawing.getCellContents((char) symbol.intValue()).stream())
            .map(Brush::id)
            .toList();
    return drawing.getBrushes().stream()
        .filter(brush -> !isPiece(brush) && !otherBrushIds.contains(brush.id()))
        .map(Brush::id)
        .findFirst()
        .orElse(NO_TERRAIN_ID);
  }

  /** Returns the piece brushes in ascending layer order. */
  public List<Brush> getPieceBrushesBottomFirst() {
    return game.getDrawing().getBrushes().stream()
        .filter(SceneLayers::isPiece)
        .sorted(Comparator.comparingInt(brush -> layersByBrushId.getOrDefault(brush.id(), 0)))
        .toList();
  }

  private List<Brush> getPieceBrushes(char symbol) {
    return game.getDrawing().getCellContents(symbol).stream().filter(SceneLayers::isPiece).toList();
  }

  /** Returns the symbols that contain {@code piece}. */
  public String getSymbolsWithPiece(Brush piece) {
    StringBuilder symbols = new StringBuilder();
    for (char symbol : game.getDrawing().getSymbols().toCharArray()) {
      if (getPieceBrushes(symbol).stream().anyMatch(brush -> brush.id().equals(piece.id()))) {
        symbols.append(symbol);
      }
    }
    return symbols.toString();
  }

  /** Returns the topmost piece of each symbol that contains a piece. */
  public Map<Character, Piece> getPieces() {
    return piecesBySymbol;
  }

  /** Returns the distinct grounds that {@link #indexGround} has indexed so far, in index order. */
  public List<Ground> getGrounds() {
    return List.copyOf(groundIndices.keySet());
  }

  /**
   * Returns the ground index of each cell in row-major order, or -1 for floor that has no tiles.
   */
  public int[] indexGround(Level level) {
    List<Figure.Layer> layers = collectLayers(level);

    int[] groundByCell = new int[level.getWidth() * level.getHeight()];
    // The terrain id and the tile of each layer. It is reused, and copied only for a new ground.
    List<@Nullable Object> key = new ArrayList<>();
    for (int y = 0; y < level.getHeight(); y++) {
      for (int x = 0; x < level.getWidth(); x++) {
        char symbol = level.grid().get(x, y);
        key.clear();
        key.add(terrainIdsBySymbol[symbol]);
        for (int layer = 0; layer < layers.size(); layer++) {
          key.add(pieceLayersBySymbol[symbol].get(layer) ? null : layers.get(layer).getTile(x, y));
        }
        Integer index = groundIndicesByKey.get(key);
        groundByCell[y * level.getWidth() + x] = index == null ? addGround(key) : index;
      }
    }
    return groundByCell;
  }

  private int addGround(List<@Nullable Object> key) {
    Map<Integer, Tile> tiles = new LinkedHashMap<>();
    for (int layer = 0; layer + 1 < key.size(); layer++) {
      if (key.get(layer + 1) instanceof Tile tile) {
        tiles.put(layer, tile);
      }
    }
    String terrainId = String.valueOf(key.getFirst());
    int index =
        tiles.isEmpty() && terrainId.equals(terrainIdsBySymbol[game.getDrawing().getEmptySymbol()])
            ? -1
            : groundIndices.computeIfAbsent(
                new Ground(terrainId, tiles), _ -> groundIndices.size());
    groundIndicesByKey.put(new ArrayList<>(key), index);
    return index;
  }

  /**
   * Returns for each cell in row-major order the index of its terrain among the terrain brushes, or
   * -1 for floor that has no tiles. It is much faster than {@link #indexGround}.
   */
  public int[] indexTerrain(Level level) {
    List<Figure.Layer> layers = collectLayers(level);
    char emptySymbol = game.getDrawing().getEmptySymbol();
    int[] terrainByCell = new int[level.getWidth() * level.getHeight()];
    for (int i = 0; i < terrainByCell.length; i++) {
      int x = i % level.getWidth();
      int y = i / level.getWidth();
      char symbol = level.grid().get(x, y);
      boolean isDrawn = symbol != emptySymbol;
      for (int layer = 0; layer < layers.size() && !isDrawn; layer++) {
        isDrawn = layers.get(layer).getTile(x, y) != null;
      }
      terrainByCell[i] = isDrawn ? terrainIds.indexOf(terrainIdsBySymbol[symbol]) : -1;
    }
    return terrainByCell;
  }

  /** Returns the flat ARGB color of the symbol that contains only {@code brush}. */
  public int getBrushColor(Brush brush) {
    Drawing drawing = game.getDrawing();
    char brushSymbol =
        (char)
            drawing
                .getSymbols()
                .chars()
                .filter(symbol -> drawing.getCellContents((char) symbol).equals(List.of(brush)))
                .findFirst()
                .orElse(drawing.getEmptySymbol());
    Optional<Figure.Board> board =
        collectBoards(createProbeLevel(brushSymbol)).stream().findFirst();
    return board.isPresent() ? board.get().symbolColors()[brushSymbol] : 0xff808080;
  }

  private Piece detectPiece(char symbol, Brush brush) {
    List<Figure.Layer> layersWithPiece = collectLayers(createProbeLevel(symbol));
    List<Figure.Layer> layersWithoutPiece =
        collectLayers(createProbeLevel(game.getDrawing().getEmptySymbol()));
    for (int layer = Math.min(layersWithPiece.size(), layersWithoutPiece.size()) - 1;
        layer >= 0;
        layer--) {
      Tile tile = layersWithPiece.get(layer).getTile(1, 1);
      if (tile != null && !tile.equals(layersWithoutPiece.get(layer).getTile(1, 1))) {
        return new Piece(tile, layer);
      }
    }
    return new Piece(brush.icon(), layersWithPiece.size());
  }

  private Level createProbeLevel(char symbol) {
    Grid blank = game.getDrawing().createBlankLevel().grid();
    return Level.of(blank.withSymbol(1, 1, symbol));
  }

  private List<Figure.Layer> collectLayers(Level level) {
    List<Figure.Layer> layers = new ArrayList<>();
    collectBoards(level).forEach(board -> layers.addAll(board.layers()));
    return layers;
  }

  private List<Figure.Board> collectBoards(Level level) {
    return game.getArt().createScene(level, artStyle, Theme.LIGHT).figures().stream()
        .filter(Figure.Board.class::isInstance)
        .map(Figure.Board.class::cast)
        .toList();
  }
}
