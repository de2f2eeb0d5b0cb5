package org.gridwright.tests;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.io.MemoryDestination;
import org.gridwright.model.io.OpenedPack;
import org.gridwright.model.io.PackFiles;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;

/** Converts packs to and from text through the product's public API. */
public final class TestPacks {
  public static final GameCatalog CATALOG = GameCatalog.fromClassPath();

  private TestPacks() {}

  public static Game getGame(String id) {
    return CATALOG.findGame(id).orElseThrow();
  }

  public static OpenedPack openPack(String name, byte[] bytes) {
    return PackFiles.readPack(
        CATALOG, new Source(name, Optional.empty(), bytes), Budget.createUnlimited());
  }

  public static Pack readPack(String text) {
    return openPack("pack", text.getBytes(StandardCharsets.UTF_8)).pack();
  }

  /** Asserts that reading {@code text} throws a {@link Refusal}, and returns its reason. */
  public static String getRefusalReason(String text) {
    return assertThrows(Refusal.class, () -> readPack(text)).getReason();
  }

  public static PackWriter getWriter(Game game, String id) {
    return CATALOG.getWriters(game).stream()
        .filter(candidate -> candidate.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  public static String writePack(Pack pack, String formatId) {
    PackWriter writer = getWriter(pack.game(), formatId);
    Settings settings = Settings.fromDefaults(writer.getOptions(pack.game()));
    byte[] bytes =
        MemoryDestination.writeSingleFile(pack, writer, settings, Budget.createUnlimited());
    return new String(bytes, StandardCharsets.UTF_8);
  }

  public static Level createLevel(String... rows) {
    return Level.of(Grid.of(rows));
  }

  /** Parses {@code rows}, which are separated by {@code |}, top row first. */
  public static Level parseLevel(String rows) {
    return createLevel(rows.split("\\|"));
  }

  /** Runs the operation of {@code game} that has the name {@code operationName}, on one thread. */
  public static Level applyOperation(Game game, String operationName, Level level) {
    return game.getDrawing().operations().stream()
        .filter(operation -> operation.name().equals(operationName))
        .findFirst()
        .orElseThrow()
        .transformation()
        .apply(level, Budget.createUnlimited().withThreads(1));
  }

  public static List<String> getTitles(Pack pack) {
    return pack.levels().stream().map(Level::title).toList();
  }

  /** Returns the level's rows without trailing spaces, joined by {@code |}. */
  public static String formatRows(Level level) {
    return String.join("|", level.grid().getRows().stream().map(String::stripTrailing).toList());
  }

  /**
   * Resolves {@code relativePath} in the public data directory. Skips the test if the path does not
   * exist.
   */
  public static Path resolveDataPath(String relativePath) {
    String dataDirectory = System.getProperty("gridwright.data", "");
    assumeTrue(
        !dataDirectory.isEmpty() && Files.exists(Path.of(dataDirectory, relativePath)),
        "No public data");
    return Path.of(dataDirectory, relativePath);
  }
}
