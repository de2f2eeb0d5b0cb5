package org.gridwright.formats.tiled;

import static org.gridwright.model.Localization.localize;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.Markup;
import org.gridwright.formats.json.JsonSources;
import org.gridwright.formats.tiled.syntax.TiledElement;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.export.TileMappingProvider;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.Confidence;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.FormatLosses;
import org.gridwright.model.io.ImagePreviewProvider;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.Source;
import org.gridwright.model.marker.Markers;

/**
 * Stores one Tiled map per level, plus a tileset and its image. The selected file is the first map
 * and lists the others, so opening it restores the whole pack.
 */
public final class TiledFormat extends ExportFormat
    implements PackReader, ImagePreviewProvider, TileMappingProvider {
  private static final String TILE_SIZE_KEY = "tile-size";
  private static final String TILESET_KEY = "tileset";

  private static final String EXTERNAL_TILESET_KEY = "external-tileset";
  private static final Pattern EXPORT_PATTERN =
      Pattern.compile("-tiles\\.ts[xj]\"|" + Pattern.quote(Tileset.GAME_PROPERTY));
  private static final Pattern XML_MAP_PATTERN = Pattern.compile("<map\\s[^>]*tilewidth");
  private static final Pattern JSON_MAP_PATTERN = Pattern.compile("\"tilesets\"\\s*:\\s*\\[");
  private static final Pattern JSON_TILE_SIZE_PATTERN = Pattern.compile("\"tilewidth\"\\s*:");

  private final List<Game> games;
  private final boolean isXml;

  private TiledFormat(String id, String name, List<Game> games) {
    super(id, name, id);
    this.games = games;
    isXml = id.equals("tmx");
  }

  public static TiledFormat createTmx(List<Game> games) {
    return new TiledFormat("tmx", localize("Tiled maps (XML)"), games);
  }

  public static TiledFormat createTmj(List<Game> games) {
    return new TiledFormat("tmj", localize("Tiled maps (JSON)"), games);
  }

  static boolean isXmlMap(Source source) {
    return source.getTextPrefix().startsWith("<")
        && XML_MAP_PATTERN.matcher(source.getTextPrefix()).find();
  }

  static boolean isJsonMap(Source source) {
    return JsonSources.isObjectMatching(source, JSON_MAP_PATTERN)
        && JsonSources.isObjectMatching(source, JSON_TILE_SIZE_PATTERN);
  }

  /** A map of the user's own tiles leaves room for the readers that accept a legend. */
  @Override
  public int confidence(Source source) {
    if (!(isXml ? isXmlMap(source) : isJsonMap(source))) {
      return Confidence.NONE;
    }
    return EXPORT_PATTERN.matcher(source.getText()).find() ? Confidence.CERTAIN : Confidence.HEADER;
  }

  @Override
  public Pack read(Source source, Budget budget) {
    return readForEditing(source, budget).pack();
  }

  @Override
  public Result readForEditing(Source source, Budget budget) {
    TiledPackParser parser = new TiledPackParser(Legend.NONE, budget);
    Pack pack = parser.parsePack(source, games);
    return new Result(
        pack,
        Optional.of(new TiledPackUpdater(this, parser.getMapSources())),
        parser.getMapSources());
  }

  @Override
  public List<Option> getOptions(Game game) {
    List<Option> tilesetOptions =
        new ArrayList<>(
            List.of(
                Option.ofFile(
                    TILESET_KEY,
                    localize("Own tileset"),
                    localize(
                        "A Tiled tileset, a Tiled map or a sprite sheet whose tiles replace the game's art")),
                Option.ofText(
                    TILES_OPTION_KEY,
                    localize("Tile mapping"),
                    localize(
                        "The brushes of the own tileset's tiles, counted from 1, such as 1=floor,2=wall; by default, the pack's mapping and the tiles' classes"),
                    "")));
    if (!isXml) {
      tilesetOptions.add(
          Option.ofFlag(
              EXTERNAL_TILESET_KEY,
              localize("External tileset"),
              localize("Refers to a tileset file instead of embedding it; Phaser cannot load that"),
              false));
    }
    return ExportStyle.createOptions(
        game,
        List.of(
            Option.ofInteger(
                TILE_SIZE_KEY,
                localize("Tile size"),
                localize("A tile's side in pixels"),
                32,
                8,
                256)),
        tilesetOptions);
  }

  @Override
  public List<String> losses(Pack pack) {
    Stream<String> texts =
        Stream.concat(
            Stream.of(pack.title(), pack.author(), pack.notes()),
            pack.levels().stream().flatMap(TiledFormat::streamTexts));
    return isXml && !texts.allMatch(Markup::isLegalText)
        ? List.of(localize("control characters"))
        : FormatLosses.describeUnsupported(pack, FormatLosses.MetadataKind.UNPARSED_BOARDS);
  }

  private static Stream<String> streamTexts(Level level) {
    return Stream.concat(
        Stream.of(level.title(), level.author(), level.notes()),
        level.recordings().stream()
            .map(recording -> recording.title() + recording.moves() + recording.notes()));
  }

  @Override
  public BufferedImage renderPreview(Pack pack, Settings settings, Budget budget) {
    return findUserTileset(pack, settings, Path.of(""))
        .map(tileset -> tileset.renderPreview(pack.getLevel(0)))
        .orElseGet(ExportStyle.of(pack, settings)::renderPreview);
  }

  @Override
  public TileMapping loadTileMapping(Pack pack, Settings settings) {
    return findUserTileset(pack, settings, Path.of(""))
        .map(UserTileset::createTileMapping)
        .orElseGet(() -> new TileMapping(List.of(), pack.getTileLegend()));
  }

  @Override
  public void checkTileMapping(Pack pack, Settings settings, Budget budget) {
    findUserTileset(pack, settings, Path.of(""))
        .ifPresent(tileset -> {
          for (Level level : pack.levels()) {
            budget.stopIfSpent();
            tileset.createLayers(level);
          }
        });
  }

  @Override
  public void write(Pack pack, Settings settings, Destination destination, Budget budget)
      throws IOException {
    requireLevels(pack);
    String tilesetFileName = destination.getBaseName() + "-tiles." + (isXml ? "tsx" : "tsj");
    boolean isExternal = isXml || settings.getBoolean(EXTERNAL_TILESET_KEY);
    ExportTileset tileset = createTileset(pack, settings, destination, tilesetFileName);
    TiledElement element = tileset.getElement();
    Optional<String> reference = tileset.findReference();
    TiledElement tilesetEntry =
        isExternal
            ? MapBuilder.createReference(reference.orElse(TiledFiles.escapeScheme(tilesetFileName)))
            : element;
    List<String> otherMapNames =
        IntStream.range(1, pack.size())
            .mapToObj(index -> getNumberedFileName(destination, index, pack.size()))
            .toList();
    for (int i = 0; i < pack.size(); i++) {
      reportProgress(budget, i, pack.size());
      Level level = pack.getLevel(i);
      MapBuilder builder =
          new MapBuilder(
              level.grid().getBounds(), element.getInt("tilewidth"), element.getInt("tileheight"));
      builder.addTileset(1, tilesetEntry);
      tileset.addLayers(builder, level);
      builder.addMarkerLayer(Markers.listMarkers(level));
      TiledElement map = builder.buildMap();
      tileset.addProperties(map);
      MapProperties.writeLevelProperties(map, level);
      if (i == 0) {
        MapProperties.writePackProperties(map, tileset.rememberLegend(pack), otherMapNames);
      }
      writeElement(map, openNumberedFile(destination, i, pack.size()));
    }
    if (isExternal && reference.isEmpty()) {
      writeElement(
          element.setValue("version", "1.8"), destination.openSiblingFile(tilesetFileName));
    }
    tileset.writeImage(destination);
  }

  private static ExportTileset createTileset(
      Pack pack, Settings settings, Destination destination, String tilesetFileName) {
    Optional<UserTileset> userTileset = findUserTileset(pack, settings, destination.getDirectory());
    if (userTileset.isPresent()) {
      return userTileset.get();
    }
    int tileSize = settings.getInt(TILE_SIZE_KEY);
    // The image name includes the tileset extension, so that TMX and TMJ exports can share a
    // directory.
    return new GameTileset(
        pack.game(), ExportStyle.of(pack, settings).artStyle(), tileSize, tilesetFileName + ".png");
  }

  private static Optional<UserTileset> findUserTileset(
      Pack pack, Settings settings, Path outputDirectory) {
    Legend legend =
        settings.isSet(TILES_OPTION_KEY)
            ? Legend.parse(settings.getString(TILES_OPTION_KEY))
            : Legend.NONE;
    String fileName = settings.getString(TILESET_KEY);
    if (fileName.isEmpty() && !legend.meanings().isEmpty()) {
      throw new Refusal(localize("A tile mapping needs an own tileset: add --tileset FILE"));
    }
    int tileSize = settings.getInt(TILE_SIZE_KEY);
    return fileName.isEmpty()
        ? Optional.empty()
        : Optional.of(new UserTileset(pack, Path.of(fileName), legend, tileSize, outputDirectory));
  }

  private void writeElement(TiledElement root, OutputStream stream) throws IOException {
    try (Writer out = Destination.createTextWriter(stream)) {
      TiledFiles.writeElement(root, !isXml, out);
    }
  }
}
