package org.gridwright.ui.widgets;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.gridwright.model.Resources;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Tile;

/** The line icons of {@code icons.properties}: SVG path data in a 24 × 24 view box. */
public final class Icons {
  private static final Properties SVG_PATHS = loadPaths();
  private static final Map<String, Tile> TILE_CACHE = new HashMap<>();

  private Icons() {}

  /** Returns the icon {@code name} in the ARGB {@code color}. */
  public static Tile getTile(String name, int color) {
    String cssColor = Argb.toCssColor(color);
    return TILE_CACHE.computeIfAbsent(
        "icon-" + name + "-" + cssColor.substring(1), id -> createTile(id, name, cssColor));
  }

  public static Set<String> getNames() {
    return SVG_PATHS.stringPropertyNames();
  }

  private static Tile createTile(String id, String name, String color) {
    String[] parts = Objects.requireNonNull(SVG_PATHS.getProperty(name), name).split("\\|");
    String filledPath = parts.length > 1 ? "<path fill='" + color + "' d='" + parts[1] + "'/>" : "";
    return Tile.of(
        id,
        "<g transform='scale(2.6667)' fill='none' stroke-width='1.7' stroke-linecap='round' stroke-linejoin='round' stroke='"
            + color
            + "'><path d='"
            + parts[0]
            + "'/>"
            + filledPath
            + "</g>");
  }

  private static Properties loadPaths() {
    Properties paths = new Properties();
    try {
      paths.load(new StringReader(Resources.readText(Icons.class, "icons.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return paths;
  }
}
