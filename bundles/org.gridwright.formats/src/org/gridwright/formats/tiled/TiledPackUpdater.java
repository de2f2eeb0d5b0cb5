package org.gridwright.formats.tiled;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.gridwright.formats.tiled.syntax.JsonMapEditor;
import org.gridwright.formats.tiled.syntax.MapEditor;
import org.gridwright.formats.tiled.syntax.TiledElement;
import org.gridwright.formats.tiled.syntax.XmlMapEditor;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.PackUpdater;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.SaveContext;
import org.gridwright.model.io.Source;
import org.gridwright.model.io.SourceInfo;
import org.gridwright.model.marker.Marker;
import org.gridwright.model.marker.Markers;

/**
 * Saves a pack into the maps that it was read from. Only edited cells and properties change, and
 * tilesets and images are never written. Each edited map is read back before it is accepted.
 *
 * @param mapSources the map of each level of the baseline
 */
record TiledPackUpdater(PackWriter writer, List<Source> mapSources) implements PackUpdater {
  /** A map refers to its tilesets by relative paths. */
  @Override
  public boolean isRelocatable() {
    return false;
  }

  @Override
  public void updateFiles(SaveContext context, Budget budget) throws IOException {
    Pack pack = context.getPack();
    writer.checkTessellations(pack);
    PackUpdater.requireNoLosses(writer.losses(pack));
    TiledPackParser parser = new TiledPackParser(Legend.NONE, budget);
    List<Path> files = assignFiles(context);
    for (int i = 0; i < pack.size(); i++) {
      budget.stopIfSpent();
      OptionalInt baselineIndex = context.findBaselineIndex(i);
      Source source =
          baselineIndex.isPresent()
              ? mapSources.get(baselineIndex.getAsInt())
              : createBlankMap(parser, pack.game());
      TiledElement expectedProperties = new TiledElement("map");
      MapProperties.writeLevelProperties(expectedProperties, pack.getLevel(i));
      if (i == 0) {
        MapProperties.writePackProperties(expectedProperties, pack, toReferences(files));
      }
      String text =
          updateMap(
              parser, source, pack.game(), pack.getLevel(i), expectedProperties, files.get(i));
      context.putText(files.get(i), text, source.getEncoding());
    }
  }

  /** The first level goes into the main file, and each other level keeps its file if it can. */
  private List<Path> assignFiles(SaveContext context) {
    List<Optional<Path>> ownFiles = new ArrayList<>(List.of(Optional.of(context.getTarget())));
    Set<Path> usedFiles = new HashSet<>(Set.of(context.getTarget()));
    for (int i = 1; i < context.getPack().size(); i++) {
      ownFiles.add(
          context.findBaselineIndex(i).stream()
              .mapToObj(mapSources::get)
              .flatMap(source -> source.getPath().stream())
              .map(SourceInfo::toKey)
              .filter(file -> context.isAvailable(file) && usedFiles.add(file))
              .findFirst());
    }
    List<Path> files = new ArrayList<>();
    int number = 2;
    for (Optional<Path> ownFile : ownFiles) {
      while (ownFile.isEmpty()) {
        String name =
            context.getBaseName() + "-" + number++ + "." + writer.getExtensions().getFirst();
        ownFile =
            Optional.of(context.getTarget().resolveSibling(name))
                .filter(file -> context.isAvailable(file) && usedFiles.add(file));
      }
      files.add(ownFile.get());
    }
    return files;
  }

  private static List<String> toReferences(List<Path> files) {
    Path directory = files.getFirst().resolveSibling(".").normalize();
    return files.stream()
        .skip(1)
        .map(file ->
            directory.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/"))
        .toList();
  }

  /** Creates a map with the tilesets and the game's layers of the first map. */
  private Source createBlankMap(TiledPackParser parser, Game game) throws IOException {
    TiledMap template = parser.parseMap(mapSources.getFirst());
    MapBuilder builder =
        new MapBuilder(template.getBounds(), template.getTileWidth(), template.getTileHeight());
    for (TiledElement reference : template.getElement().getChildren("tileset")) {
      builder.addTileset(
          reference.getInt("firstgid"),
          reference.getText("source").isEmpty()
              ? new Tileset(template.getSource(), reference).copyElement(image -> image)
              : MapBuilder.createReference(reference.getText("source")));
    }
    new TileLayerPatcher(new TiledGridReader(template, game, Legend.NONE)).copyGameLayers(builder);
    TiledElement map = builder.buildMap();
    Map<String, String> properties = template.getElement().getProperties();
    MapProperties.TILE_KEYS.forEach(key -> map.addProperty(key, properties.getOrDefault(key, "")));
    StringWriter text = new StringWriter();
    TiledFiles.writeElement(map, TiledFiles.isJson(template.getSource()), text);
    return createSource(template.getSource().getPath(), text.toString());
  }

  private static String updateMap(
      TiledPackParser parser,
      Source source,
      Game game,
      Level level,
      TiledElement expectedProperties,
      Path file)
      throws IOException {
    Path oldFile = source.getPath().map(SourceInfo::toKey).orElse(file);
    if (!file.resolveSibling(".").equals(oldFile.resolveSibling("."))) {
      throw new Refusal(localize("The map {0} would move to another directory.", source.getName()));
    }
    TiledMap map = parser.parseMap(source);
    TiledGridReader gridReader = new TiledGridReader(map, game, Legend.NONE);
    Level oldBoard = gridReader.readBoard();
    Map<String, Optional<String>> propertyChanges =
        MapProperties.findChanges(map.getElement(), expectedProperties);
    boolean isBoardEdited = !isSameBoard(oldBoard, level);
    if (propertyChanges.isEmpty() && !isBoardEdited) {
      return source.getText();
    }
    MapEditor editor =
        TiledFiles.isJson(source)
            ? new JsonMapEditor(source.getText(), map.getElement())
            : new XmlMapEditor(source.getText(), map.getElement());
    editor.updateProperties(map.getElement(), propertyChanges, _ -> "string");
    // Layer offsets can extend the board beyond the map, where no tile can be set.
    if (isBoardEdited && oldBoard.grid().getBounds().equals(map.getBounds())) {
      AtomicInteger nextLayerId =
          new AtomicInteger(map.findNextId("nextlayerid", TiledElement::isLayer));
      IntSupplier layerIds =
          () -> {
            editor.setValue(map.getElement(), "nextlayerid", nextLayerId.get() + 1);
            return nextLayerId.getAndIncrement();
          };
      new TileLayerPatcher(gridReader).patchLayers(oldBoard.grid(), level.grid(), editor, layerIds);
      new MarkerPatcher(map, editor).patchObjects(Markers.listMarkers(level), layerIds);
    }
    String text = editor.formatMap(source.getEncoding());
    if (isBoardEdited) {
      TiledMap result = parser.parseMap(createSource(Optional.of(file), text));
      if (!isSameBoard(new TiledGridReader(result, game, Legend.NONE).readBoard(), level)) {
        throw new Refusal(
            localize(
                "The edit of {0} concerns objects or layers that only Tiled can change.",
                file.getFileName()));
      }
    }
    return text;
  }

  /** Compares the grids and the markers, in any order. */
  private static boolean isSameBoard(Level first, Level second) {
    return first.grid().equals(second.grid()) && sortMarkers(first).equals(sortMarkers(second));
  }

  private static List<String> sortMarkers(Level level) {
    return Markers.listMarkers(level).stream().map(Marker::toString).sorted().toList();
  }

  private static Source createSource(Optional<Path> file, String text) {
    return new Source(
        file.map(Path::toString).orElse(""),
        file,
        text.getBytes(StandardCharsets.UTF_8),
        Optional.of(StandardCharsets.UTF_8));
  }
}
