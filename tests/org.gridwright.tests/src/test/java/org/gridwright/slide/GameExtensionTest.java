package org.gridwright.slide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.gridwright.cli.Main;
import org.gridwright.formats.SharedFormats;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.edit.BoardEdits;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.io.PackFiles;
import org.gridwright.model.play.Position;
import org.gridwright.model.session.BackgroundExecutor;
import org.gridwright.model.session.PlaySession;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Verifies that the commands, exports and editing tools support a game that no other bundle
 * references.
 */
class GameExtensionTest {
  private static final String PACK = "Corner\n\nP__O\n____\n__F_\n\nNo stop\n\nP_F_\n____\n";

  private final Game slide = new Slide();
  private final GameCatalog catalog =
      new GameCatalog(
          Stream.concat(TestPacks.CATALOG.getGames().stream(), Stream.of(slide)).toList(),
          List.of(new SharedFormats()));

  @TempDir Path directory;
  private Path packFile;

  @BeforeEach
  void writePack() throws IOException {
    packFile = Files.writeString(directory.resolve("rinks.txt"), PACK);
  }

  private String runCommand(int expectedExitCode, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String[] commandLine = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int exitCode = Main.run(catalog, InputStream.nullInputStream(), out, out, commandLine);
    assertEquals(expectedExitCode, exitCode, out::toString);
    return out.toString(StandardCharsets.UTF_8);
  }

  private List<String> getJsonValues(String key, String jsonLines) {
    return jsonLines
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get(key).getAsString())
        .toList();
  }

  private Pack readPack(Path file) {
    return PackFiles.openPack(catalog, file, Optional.empty(), Budget.createUnlimited()).pack();
  }

  @Test
  void detectsFormatByContent() {
    assertEquals(slide, readPack(packFile).game());
    assertEquals(
        List.of("Corner", "No stop"),
        getJsonValues("title", runCommand(0, "list", packFile, "--json")));
  }

  @Test
  void solvesAndPlaysLevels() {
    assertEquals(
        List.of("solved", "unsolvable"),
        getJsonValues("verdict", runCommand(1, "solve", packFile, "--json")));
    assertEquals(
        List.of("true"),
        getJsonValues(
            "won", runCommand(0, "play", packFile, "--levels", 1, "--moves", "rd", "--json")));
  }

  @Test
  void passesFlagsToGenerator() {
    Path generatedFile = directory.resolve("made.slide");
    runCommand(
        0, "generate", "lane", "--width", 12, "--count", 3, "--seed", 1, "-o", generatedFile);
    assertEquals(
        List.of(12, 12, 12),
        readPack(generatedFile).levels().stream().map(Level::getWidth).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"slide", "json", "tmx", "tmj"})
  void roundTripsThroughSharedFormats(String extension) {
    Path copy = directory.resolve("copy." + extension);
    runCommand(0, "convert", packFile, copy, "--levels", 1);
    assertEquals(readPack(packFile).getLevel(0), readPack(copy).getLevel(0));
  }

  @Test
  void rendersTilesInExportedImage() throws IOException {
    Path imageFile = directory.resolve("corner.png");
    runCommand(0, "convert", packFile, imageFile, "--levels", 1);
    BufferedImage image = ImageIO.read(imageFile.toFile());
    assertEquals(0xff00ffff, image.getRGB(image.getWidth() * 3 / 8, image.getHeight() / 2));
  }

  @Test
  void paintingOutsideBoundsGrowsBoard() {
    Level painted =
        new BoardEdits(slide.getDrawing(), true)
            .paintCells(
                readPack(packFile).getLevel(1),
                slide.getDrawing().getBrushes().get(1),
                CellList.of(new Cell(4, 1)))
            .level();
    assertEquals(Grid.of(List.of("P_F__", "____O"), Slide.ICE), painted.grid());
  }

  @Test
  void playModeRunsInSession() {
    Level level = readPack(packFile).getLevel(0);
    PlaySession session =
        new PlaySession(
            slide,
            level,
            slide.getPlay().getModes(level).get(0),
            Settings.EMPTY,
            new BackgroundExecutor() {
              @Override
              public <T> Runnable submit(
                  Function<Budget, T> task, Consumer<T> onResult, Runnable failureListener) {
                return () -> {};
              }
            },
            () -> {});
    session.dispatchInput(controls -> controls.handleDirection(Direction.RIGHT));
    session.dispatchInput(controls -> controls.handleDirection(Direction.DOWN));
    assertEquals(Position.Status.WON, session.getStatus());
  }
}
