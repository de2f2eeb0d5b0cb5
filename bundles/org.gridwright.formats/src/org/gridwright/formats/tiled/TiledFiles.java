package org.gridwright.formats.tiled;

import static org.gridwright.model.Localization.localize;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gridwright.formats.tiled.syntax.TiledElement;
import org.gridwright.formats.tiled.syntax.TiledJsonCodec;
import org.gridwright.formats.tiled.syntax.TiledXmlCodec;
import org.gridwright.model.io.Source;

/** Loads the tilesets and object templates that maps refer to, each file once. */
final class TiledFiles {
  /** The default values of an object, and the tile that it shows. */
  record Template(TiledElement object, Optional<TiledMap.TileReference> tile) {}

  private final Map<Path, Tileset> tilesetsByPath = new HashMap<>();
  private final Map<Path, Template> templatesByPath = new HashMap<>();

  /**
   * Detects the syntax per file, because Tiled allows an XML map to use a JSON tileset and vice
   * versa.
   */
  static TiledElement parseElement(Source source) {
    return isJson(source) ? TiledJsonCodec.read(source) : TiledXmlCodec.read(source);
  }

  static void writeElement(TiledElement root, boolean isJson, Writer out) throws IOException {
    if (isJson) {
      TiledJsonCodec.write(root, out);
    } else {
      TiledXmlCodec.write(root, out);
    }
  }

  static boolean isJson(Source source) {
    return source.getTextPrefix().startsWith("{");
  }

  /** Returns the tileset that {@code reference}, an element of {@code source}, embeds or names. */
  Tileset loadTileset(Source source, TiledElement reference) {
    String name = reference.getText("source");
    if (name.isEmpty()) {
      return new Tileset(source, reference);
    }
    String missingMessage = localize("The file {0} is missing; the map needs its tileset", name);
    return tilesetsByPath.computeIfAbsent(
        requireFile(source, reference, name, missingMessage),
        file -> {
          Source tilesetSource = Source.of(file, Optional.empty());
          return new Tileset(tilesetSource, parseElement(tilesetSource));
        });
  }

  /** Returns the template of {@code object}, an element of {@code source}. */
  Optional<Template> loadTemplate(Source source, TiledElement object) {
    String name = object.getText("template");
    String missingMessage = localize("The file {0} is missing; the map needs its template", name);
    return name.isEmpty()
        ? Optional.empty()
        : Optional.of(
            templatesByPath.computeIfAbsent(
                requireFile(source, object, name, missingMessage), this::parseTemplate));
  }

  private Template parseTemplate(Path file) {
    Source source = Source.of(file, Optional.empty());
    TiledElement root = parseElement(source);
    TiledElement object =
        root.getChildren("object").stream()
            .findFirst()
            .orElseThrow(() -> source.refusal(1, localize("This template has no object")));
    return new Template(
        object,
        root.getChildren("tileset").stream()
            .findFirst()
            .filter(_ -> object.values().containsKey("gid"))
            .map(reference ->
                new TiledMap.TileReference(
                    loadTileset(source, reference),
                    TiledMap.clearFlags(object.getInt("gid")) - reference.getInt("firstgid"))));
  }

  /** Resolves {@code name} against the directory of {@code source}, if that file exists. */
  static Optional<Path> findFile(Source source, String name) {
    try {
      return source.getPath().map(file -> file.resolveSibling(name)).filter(Files::isRegularFile);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  static Path requireFile(
      Source source, TiledElement referrer, String name, String missingMessage) {
    return findFile(source, name)
        .orElseThrow(() -> source.refusal(referrer.lineNumber(), missingMessage));
  }

  /** Returns the reference to {@code file} from a map in {@code directory}. */
  static String formatReference(Path directory, Path file) {
    Path base = directory.toAbsolutePath().normalize();
    Path target = file.toAbsolutePath().normalize();
    return Objects.equals(base.getRoot(), target.getRoot())
        ? escapeScheme(base.relativize(target).toString().replace(File.separatorChar, '/'))
        : target.toString().replace(File.separatorChar, '/');
  }

  /** Prefixes a {@code fileName} with a colon, which Tiled would otherwise parse as a URL. */
  static String escapeScheme(String fileName) {
    return fileName.contains(":") ? "./" + fileName : fileName;
  }
}
