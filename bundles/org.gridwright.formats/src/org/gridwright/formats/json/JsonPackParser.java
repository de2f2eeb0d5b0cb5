package org.gridwright.formats.json;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.ExpansionLimit;
import org.gridwright.model.io.Source;
import org.gridwright.model.marker.Marker;
import org.gridwright.model.marker.Markers;

/** Parses one pack from JSON. Keys may appear in any order. */
final class JsonPackParser {
  private final List<Game> games;
  private final Source source;
  private final Budget budget;
  private final ExpansionLimit expansionLimit;

  JsonPackParser(List<Game> games, Source source, Budget budget) {
    this.games = games;
    this.source = source;
    this.budget = budget;
    expansionLimit = new ExpansionLimit(source);
  }

  Pack parse() {
    Game game = JsonSources.parsePrefix(source, this::parseHeader);
    return JsonSources.parse(source, in -> parsePack(in, game));
  }

  /** Finds the game in a separate pass, because row validation depends on the game. */
  private Game parseHeader(JsonReader in) throws IOException {
    boolean hasSignature = false;
    String gameId = "";
    in.beginObject();
    while ((!hasSignature || gameId.isEmpty()) && in.hasNext()) {
      String key = in.nextName();
      if (key.equals("format") && in.peek() == JsonToken.STRING) {
        hasSignature = in.nextString().strip().equalsIgnoreCase(JsonFormat.SIGNATURE);
      } else if (key.equals("game") && in.peek() == JsonToken.STRING) {
        gameId = in.nextString();
      } else {
        in.skipValue();
      }
    }
    if (!hasSignature) {
      throw new Refusal(localize("This JSON is not a pack: it lacks \"format\": \"gridwright\""));
    }
    for (Game game : games) {
      if (game.getId().equalsIgnoreCase(gameId.strip())) {
        return game;
      }
    }
    throw new Refusal(
        localize(
            "\"game\" must be one of {0}",
            String.join(", ", games.stream().map(Game::getId).toList())));
  }

  private Pack parsePack(JsonReader in, Game game) throws IOException {
    Metadata metadata = new Metadata();
    List<Level> levels = null;
    in.beginObject();
    while (in.hasNext()) {
      String key = in.nextName();
      switch (key) {
        case "format", "game", "$schema" -> in.skipValue();
        case "version" -> {
          if (in.nextInt() > Pack.MAX_FORMAT_VERSION) {
            throw new Refusal(localize("This pack needs a newer Gridwright"));
          }
        }
        case "levels" ->
            levels = parseList(in, reader -> parseLevel(reader, game), SizeLimits.MAX_LEVEL_COUNT);
        case "author" -> metadata.author = parseText(in);
        default -> metadata.parseEntry(key, in);
      }
    }
    in.endObject();
    if (levels == null) {
      throw new Refusal(localize("The pack has no \"levels\""));
    }
    return new Pack(game, metadata.title, metadata.author, metadata.getNotes(), levels);
  }

  private Level parseLevel(JsonReader in, Game game) throws IOException {
    budget.stopIfSpent();
    Metadata metadata = new Metadata();
    List<String> rows = List.of();
    List<Recording> recordings = List.of();
    JsonElement markerArray = new JsonArray();
    in.beginObject();
    while (in.hasNext()) {
      String key = in.nextName();
      switch (key) {
        case "width", "height" -> in.skipValue();
        case "rows" ->
            rows = parseList(in, reader -> parseRow(reader, game), SizeLimits.MAX_SIDE_LENGTH);
        case JsonMarkers.KEY -> markerArray = JsonSources.parseTree(in);
        case "recordings" ->
            recordings = parseList(in, JsonPackParser::parseRecording, Integer.MAX_VALUE);
        case "author" -> metadata.author = parseText(in);
        default -> metadata.parseEntry(key, in);
      }
    }
    in.endObject();
    if (rows.isEmpty()) {
      throw new Refusal(localize("This level has no \"rows\""));
    }
    Grid grid = Grid.of(rows, game.getDrawing().getEmptySymbol());
    expansionLimit.add((long) grid.getWidth() * grid.getHeight(), JsonSources.getLineNumber(in));
    Optional<List<Marker>> markers = JsonMarkers.parseMarkers(markerArray, grid.getBounds());
    if (markers.isEmpty()) {
      metadata.addUnknownEntry(JsonMarkers.KEY, markerArray);
    }
    return Markers.addMarkers(
        new Level(grid, metadata.title, metadata.author, metadata.getNotes(), recordings),
        markers.orElse(List.of()));
  }

  private static String parseRow(JsonReader in, Game game) throws IOException {
    String row = in.nextString();
    String symbols = game.getDrawing().getSymbols();
    for (int i = 0; i < row.length(); i++) {
      if (symbols.indexOf(row.charAt(i)) < 0) {
        throw new Refusal(
            localize(
                "A {0} row holds only the symbols \"{1}\", and this one has U+{2} in column {3}",
                localizeName(game.getName()),
                symbols,
                "%04X".formatted(row.codePointAt(i)),
                i + 1));
      }
    }
    return row;
  }

  private static Recording parseRecording(JsonReader in) throws IOException {
    Metadata metadata = new Metadata();
    String moves = "";
    in.beginObject();
    while (in.hasNext()) {
      String key = in.nextName();
      if (key.equals("moves")) {
        moves = parseText(in);
      } else {
        metadata.parseEntry(key, in);
      }
    }
    in.endObject();
    return new Recording(metadata.title, moves, metadata.getNotes());
  }

  private static <T> List<T> parseList(
      JsonReader in, JsonSources.Parser<T> itemParser, int maxCount) throws IOException {
    List<T> items = new ArrayList<>();
    if (skipIfNull(in)) {
      return items;
    }
    in.beginArray();
    while (in.hasNext()) {
      if (items.size() == maxCount) {
        throw new Refusal(localize("This list may have at most {0} entries", maxCount));
      }
      items.add(itemParser.parse(in));
    }
    in.endArray();
    return items;
  }

  private static String parseText(JsonReader in) throws IOException {
    return skipIfNull(in) ? "" : in.nextString();
  }

  private static boolean skipIfNull(JsonReader in) throws IOException {
    boolean isNull = in.peek() == JsonToken.NULL;
    if (isNull) {
      in.nextNull();
    }
    return isNull;
  }

  /**
   * The text fields of a pack, level or recording. Unknown keys are appended to the notes, one per
   * line.
   */
  private static final class Metadata {
    private final StringJoiner unknownEntries = new StringJoiner("\n");
    private String title = "";
    private String author = "";
    private String notes = "";

    void parseEntry(String key, JsonReader in) throws IOException {
      switch (key) {
        case "title" -> title = parseText(in);
        case "notes" -> notes = parseText(in);
        default -> addUnknownEntry(key, JsonSources.parseTree(in));
      }
    }

    void addUnknownEntry(String key, JsonElement value) {
      unknownEntries.add(key + ": " + JsonTrees.toNoteText(value));
    }

    String getNotes() {
      return notes + (notes.isEmpty() || unknownEntries.length() == 0 ? "" : "\n") + unknownEntries;
    }
  }
}
