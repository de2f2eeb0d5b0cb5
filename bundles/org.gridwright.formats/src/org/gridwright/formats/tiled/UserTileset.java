package org.gridwright.formats.tiled;

import static org.gridwright.model.Localization.localize;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.SceneLayers;
import org.gridwright.formats.raster.ImageDecoder;
import org.gridwright.formats.tiled.syntax.TiledElement;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.export.TileMappingProvider.TileMapping;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.LegendReader.SymbolUsage;
import org.gridwright.model.io.Source;

/** The user's tileset or sprite sheet, which exported maps refer to and which is never written. */
final class UserTileset implements ExportTileset {

  private final Game game;
  private final Path file;
  private final Path outputDirectory;
  private final boolean isTilesetFile;
  private final Tileset tileset;
  private final Legend legend;
  private final Map<Character, Integer> localIdsBySymbol;
  private final SceneLayers sceneLayers;

  /**
   * @param requestedLegend overrides the legend in the notes of {@code pack}
   * @param tileSize the side of a tile if {@code file} is an image
   */
  UserTileset(Pack pack, Path file, Legend requestedLegend, int tileSize, Path outputDirectory) {
    game = pack.game();
    this.file = file;
    this.outputDirectory = outputDirectory;
    Source source = Source.of(file, Optional.empty());
    boolean isImage = ImageDecoder.isImage(source);
    boolean isMap = !isImage && (TiledFormat.isXmlMap(source) || TiledFormat.isJsonMap(source));
    isTilesetFile = !isImage && !isMap;
    tileset =
        isMap
            ? selectMapTileset(source, pack.getTileLegend())
            : new Tileset(
                source,
                isImage
                    ? createSheetElement(source, file, tileSize)
                    : TiledFiles.parseElement(source));
    if (tileset.getElement().getInt("tilewidth") <= 0
        || tileset.getElement().values().containsKey("orientation")) {
      throw source.refusal(1, localize("This file is neither a Tiled tileset nor an image"));
    }
    legend = mergeLegends(pack, qualifyLegend(requestedLegend));
    localIdsBySymbol = new TileMeanings(game, legend).findLocalIds(tileset);
    sceneLayers = new SceneLayers(game, pack.getStyle());
  }

  private static TiledElement createSheetElement(Source source, Path file, int tileSize) {
    BufferedImage sheet = ImageDecoder.decodeImage(source);
    return Tileset.createElement(
        Destination.extractBaseName(file),
        String.valueOf(file.getFileName()),
        sheet.getWidth(),
        sheet.getHeight(),
        tileSize);
  }

  /** Returns the tileset of the map in {@code source} that has the most tiles of {@code legend}. */
  private static Tileset selectMapTileset(Source source, Legend legend) {
    return new TiledMap(source, new TiledFiles())
        .getTilesets().values().stream()
            .max(
                Comparator.comparingLong(candidate ->
                    legend.meanings().keySet().stream()
                        .flatMap(symbol -> candidate.findLocalId(symbol).stream())
                        .count()))
            .orElseThrow(() -> source.refusal(1, localize("This map has no tileset")));
  }

  /** Lists the tiles that have a meaning before the others. */
  TileMapping createTileMapping() {
    TileMeanings meanings = new TileMeanings(game, legend);
    List<SymbolUsage> tiles =
        tileset
            .streamLocalIds()
            .mapToObj(localId -> new TiledMap.TileReference(tileset, localId))
            .sorted(Comparator.comparing(tile -> meanings.findSymbol(tile).isEmpty()))
            .map(tile ->
                new SymbolUsage(
                    tile.getSymbol(),
                    0,
                    meanings
                        .findOwnSymbol(tile)
                        .map(symbol -> Legend.getMeaning(game.getDrawing(), symbol)),
                    tileset.findImage(tile.localId())))
            .toList();
    return new TileMapping(tiles, legend);
  }

  private Legend qualifyLegend(Legend unqualifiedLegend) {
    return TileMeanings.qualifyLegend(
        unqualifiedLegend, tileId -> Optional.of(tileset.getSymbol(tileId - 1)));
  }

  /** Lists the requested entries first, because the first tile of a brush is the one written. */
  private Legend mergeLegends(Pack pack, Legend requestedLegend) {
    for (String symbol : requestedLegend.meanings().keySet()) {
      if (tileset.findLocalId(symbol).isEmpty()) {
        throw new Refusal(localize("The tileset {0} has no tile {1}", file.getFileName(), symbol));
      }
    }
    return requestedLegend
        .withEntries(qualifyLegend(pack.getTileLegend()))
        .withEntries(requestedLegend);
  }

  @Override
  public Pack rememberLegend(Pack pack) {
    return pack.withTileLegend(legend);
  }

  @Override
  public Optional<String> findReference() {
    return Optional.of(TiledFiles.formatReference(outputDirectory, file))
        .filter(_ -> isTilesetFile);
  }

  @Override
  public TiledElement getElement() {
    return tileset.copyElement(
        image -> TiledFiles.formatReference(outputDirectory, tileset.requireImageFile(image)));
  }

  @Override
  public void addProperties(TiledElement map) {
    map.addProperty(Tileset.GAME_PROPERTY, game.getId())
        .addProperty(MapProperties.LEGEND_KEY, legend.toString());
  }

  @Override
  public void addLayers(MapBuilder map, Level level) throws IOException {
    for (Map.Entry<String, int[]> layer : createLayers(level)) {
      map.addTileLayer(layer.getKey(), layer.getValue());
    }
  }

  /** Draws {@code level} with the tiles, each scaled to one cell. */
  BufferedImage renderPreview(Level level) {
    int width = level.getWidth();
    int cellSize = Math.max(1, ExportStyle.PREVIEW_SIZE / Math.max(width, level.getHeight()));
    BufferedImage preview =
        new BufferedImage(
            width * cellSize, level.getHeight() * cellSize, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = preview.createGraphics();
    graphics.fillRect(0, 0, preview.getWidth(), preview.getHeight());
    Map<Integer, Optional<BufferedImage>> imagesByTileId =
        new HashMap<>(Map.of(0, Optional.empty()));
    for (Map.Entry<String, int[]> layer : createLayers(level)) {
      int[] tileIds = layer.getValue();
      for (int i = 0; i < tileIds.length; i++) {
        int x = i % width * cellSize;
        int y = i / width * cellSize;
        imagesByTileId
            .computeIfAbsent(tileIds[i], tileId -> tileset.findImage(tileId - 1))
            .ifPresent(image -> graphics.drawImage(image, x, y, cellSize, cellSize, null));
      }
    }
    graphics.dispose();
    return preview;
  }

  /**
   * Returns the name and tile ids of each layer, bottom first. A cell with several pieces uses one
   * combined tile if the tileset has it.
   */
  List<Map.Entry<String, int[]>> createLayers(Level level) {
    Drawing drawing = game.getDrawing();
    int cellCount = level.getWidth() * level.getHeight();
    int floorTileId = localIdsBySymbol.getOrDefault(drawing.getEmptySymbol(), -1) + 1;
    Map<String, int[]> layers = new LinkedHashMap<>();
    // The cells outside the walls have no ground.
    layers.put(
        "ground",
        Arrays.stream(sceneLayers.indexGround(level))
            .map(index -> index < 0 ? 0 : floorTileId)
            .toArray());
    for (char symbol : drawing.getSymbols().substring(1).toCharArray()) {
      CellList cells = level.grid().findCells(String.valueOf(symbol));
      if (cells.isEmpty()) {
        continue;
      }
      List<Brush> contents = drawing.getCellContents(symbol);
      boolean isCombined = localIdsBySymbol.containsKey(symbol);
      for (Brush brush : isCombined ? List.of(contents.getLast()) : contents) {
        int tileId = isCombined ? localIdsBySymbol.getOrDefault(symbol, 0) + 1 : getTileId(brush);
        int[] tileIds = layers.computeIfAbsent(brush.id(), _ -> new int[cellCount]);
        cells.forEach((x, y) -> tileIds[y * level.getWidth() + x] = tileId);
      }
    }
    List<String> pieceIds =
        sceneLayers.getPieceBrushesBottomFirst().stream().map(Brush::id).toList();
    return layers.entrySet().stream()
        .sorted(Comparator.comparingInt(layer -> pieceIds.indexOf(layer.getKey())))
        .toList();
  }

  private int getTileId(Brush brush) {
    return Legend.findCellSymbol(game.getDrawing(), brush.id())
            .map(localIdsBySymbol::get)
            .orElseThrow(() ->
                new Refusal(
                    localize(
                        "The tileset {0} has no tile of the class {1}: assign one in the export wizard or in Tiled, or name it, as in --tiles '{2}={1}'",
                        file.getFileName(), brush.id(), tileset.getSymbol(0))))
        + 1;
  }
}
