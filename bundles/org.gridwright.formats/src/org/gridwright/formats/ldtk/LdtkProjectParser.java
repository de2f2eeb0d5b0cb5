package org.gridwright.formats.ldtk;

import static org.gridwright.formats.json.JsonTrees.getObjects;
import static org.gridwright.model.Localization.localize;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.formats.json.JsonSources;
import org.gridwright.formats.json.JsonTrees;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Legend;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.ExpansionLimit;
import org.gridwright.model.io.Source;
import org.gridwright.model.marker.Marker;
import org.gridwright.model.marker.Markers;

/** Reads an exported project back. Each entity that is not a piece becomes a marker. */
final class LdtkProjectParser {
  private final Source source;
  private final ExpansionLimit expansionLimit;
  private final Map<String, JsonObject> definitionsByUid = new HashMap<>();
  private final Map<String, Optional<Character>> symbolsByMeaning = new HashMap<>();
  private final Game game;
  private String license = "";
  private String look = "";

  LdtkProjectParser(List<Game> games, Source source) {
    this.source = source;
    expansionLimit = new ExpansionLimit(source);
    List<String> pieceIds = new ArrayList<>();
    visitMember(
        "defs",
        in -> {
          JsonObject definitions = JsonSources.parseTree(in).getAsJsonObject();
          for (JsonObject entity : getObjects(definitions, "entities")) {
            getObjects(entity, "fieldDefs").forEach(this::addDefinition);
            findPieceId(addDefinition(entity)).ifPresent(pieceIds::add);
          }
          getObjects(definitions, "layers").forEach(this::addDefinition);
          return definitions;
        });
    game =
        games.stream()
            .filter(each -> countPieces(each, pieceIds) >= 2)
            .max(Comparator.comparingLong(each -> countPieces(each, pieceIds)))
            .orElseThrow(() ->
                source.refusal(
                    1, localize("This LDtk project has no entities named after a game's pieces")));
  }

  private static long countPieces(Game game, List<String> pieceIds) {
    return game.getDrawing().getBrushes().stream()
        .filter(brush -> pieceIds.contains(brush.id()))
        .count();
  }

  private JsonObject addDefinition(JsonObject definition) {
    definitionsByUid.put(getText(definition, "uid"), definition);
    return definition;
  }

  private JsonObject getDefinition(JsonObject instance, String uidKey) {
    return definitionsByUid.getOrDefault(getText(instance, uidKey), new JsonObject());
  }

  private static Optional<String> findPieceId(JsonObject definition) {
    return definition.get("tags") instanceof JsonArray tags
            && tags.contains(new JsonPrimitive(EntityDefinitions.MARKER_TAG))
        ? Optional.empty()
        : Optional.of(getText(definition, "identifier").toLowerCase(Locale.ROOT));
  }

  /** Parses one level at a time, because the tree of a whole project can exceed the heap. */
  Pack parsePack(Budget budget) {
    List<Level> levels = new ArrayList<>();
    visitMember(
        "levels",
        in -> {
          for (in.beginArray(); in.hasNext(); budget.stopIfSpent()) {
            SizeLimits.checkLevelCount(levels.size() + 1L);
            levels.add(
                parseLevel(
                    JsonSources.parseTree(in).getAsJsonObject(), JsonSources.getLineNumber(in)));
          }
          in.endArray();
          return levels;
        });
    if (levels.isEmpty()) {
      throw source.refusal(1, localize("This LDtk project has no levels, or has multiple worlds"));
    }
    return Pack.of(game, levels).withLicense(license).withStyle(look);
  }

  /** Parses the member {@code key}, if there is one, and ignores the text after it. */
  private void visitMember(String key, JsonSources.Parser<Object> parser) {
    JsonSources.parsePrefix(
        source,
        in -> {
          for (in.beginObject(); in.hasNext(); in.skipValue()) {
            if (in.nextName().equals(key)) {
              return parser.parse(in);
            }
          }
          return key;
        });
  }

  private Level parseLevel(JsonObject level, int lineNumber) {
    List<JsonObject> layers = getObjects(level, "layerInstances");
    JsonObject ground =
        layers.stream()
            .filter(layer -> getText(layer, "__identifier").equals("Ground"))
            .findFirst()
            .orElseThrow(() ->
                new Refusal(localize("This level has no layer Ground, or is in a separate file")));
    int width = Integer.parseInt(getText(ground, "__cWid"));
    int height = Integer.parseInt(getText(ground, "__cHei"));
    SizeLimits.checkSize(width, height);
    expansionLimit.add((long) width * height, lineNumber);
    Grid.Builder grid = parseTerrain(ground, width, height);
    List<Marker> markers = new ArrayList<>();
    Map<Cell, String> meaningsByCell = new HashMap<>();
    for (JsonObject layer : layers) {
      for (JsonObject entity : getObjects(layer, "entityInstances")) {
        JsonObject definition = getDefinition(entity, "defUid");
        Cell cell = parseCell(entity);
        findPieceId(definition)
            .filter(id -> findSymbol(id).isPresent())
            .ifPresentOrElse(
                id -> meaningsByCell.merge(cell, id, (first, second) -> first + "+" + second),
                () -> markers.add(new Marker(cell, getName(definition), parseFields(entity))));
      }
    }
    meaningsByCell.forEach((cell, meaning) ->
        grid.set(
            cell.x(),
            cell.y(),
            findSymbol(meaning)
                .orElseThrow(() ->
                    new Refusal(localize("Cell {0} cannot hold {1} at once", cell, meaning)))));
    Map<String, String> fields = parseFields(level);
    license = fields.getOrDefault("license", license);
    look = fields.getOrDefault("look", look);
    return Markers.addMarkers(
        new Level(
            grid.build(),
            fields.getOrDefault("title", ""),
            fields.getOrDefault("author", ""),
            fields.getOrDefault("notes", ""),
            Stream.ofNullable(fields.get("solution")).map(Recording::ofSolution).toList()),
        markers);
  }

  private Grid.Builder parseTerrain(JsonObject layer, int width, int height) {
    Map<String, Character> symbolsByValue = new HashMap<>();
    for (JsonObject value : getObjects(getDefinition(layer, "layerDefUid"), "intGridValues")) {
      findSymbol(getText(value, "identifier"))
          .ifPresent(symbol -> symbolsByValue.put(getText(value, "value"), symbol));
    }
    if (!(layer.get("intGridCsv") instanceof JsonArray values) || values.size() != width * height) {
      throw new Refusal(localize("Layer '{0}' must have {1} tiles", "Ground", width * height));
    }
    char emptySymbol = game.getDrawing().getEmptySymbol();
    Grid.Builder grid = Grid.createFilled(width, height, emptySymbol).toBuilder();
    for (int i = 0; i < values.size(); i++) {
      grid.set(
          i % width,
          i / width,
          symbolsByValue.getOrDefault(JsonTrees.toNoteText(values.get(i)), emptySymbol));
    }
    return grid;
  }

  private static Cell parseCell(JsonObject entity) {
    if (entity.get("__grid") instanceof JsonArray point && point.size() == 2) {
      return new Cell(
          Integer.parseInt(JsonTrees.toNoteText(point.get(0))),
          Integer.parseInt(JsonTrees.toNoteText(point.get(1))));
    }
    throw new Refusal(localize("An entity has no position"));
  }

  private Optional<Character> findSymbol(String meaning) {
    return symbolsByMeaning.computeIfAbsent(
        meaning, _ -> Legend.findCellSymbol(game.getDrawing(), meaning));
  }

  /** Returns the values of the fields of a level or an entity that are not null. */
  private Map<String, String> parseFields(JsonObject owner) {
    Map<String, String> values = new LinkedHashMap<>();
    for (JsonObject field : getObjects(owner, "fieldInstances")) {
      if (field.has("__value") && !field.get("__value").isJsonNull()) {
        JsonObject definition = getDefinition(field, "defUid");
        values.put(
            definition.isEmpty() ? getText(field, "__identifier") : getName(definition),
            LdtkText.unescapeText(getText(field, "__value")));
      }
    }
    return values;
  }

  /** An export stores the exact name in the description, unless that was edited since. */
  private static String getName(JsonObject definition) {
    String name = LdtkText.unescapeText(getText(definition, "doc"));
    String identifier = getText(definition, "identifier");
    return !name.isEmpty() && LdtkText.toTypeName(identifier).startsWith(LdtkText.toTypeName(name))
        ? name
        : identifier;
  }

  private static String getText(JsonObject object, String key) {
    JsonElement value = object.get(key);
    return value == null || value.isJsonNull() ? "" : JsonTrees.toNoteText(value);
  }
}
