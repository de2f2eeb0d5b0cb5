package org.gridwright.sokoban.render;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Brush;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.scene.Tile;
import org.gridwright.render.ScenePainter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkinTest {
  private static final int TILE_SIZE = 8;
  private static final int SCALE = 20;

  @TempDir Path directory;

  /** Writes an image in which the color of each tile is its column times 10 plus its row. */
  private String writeImage(int width, int height) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, x / TILE_SIZE * 10 + y / TILE_SIZE);
      }
    }
    Path file = directory.resolve("skin.png");
    ImageIO.write(image, "png", file.toFile());
    return file.toString();
  }

  private Theme loadTheme(int columnCount, int rowCount) throws IOException {
    return Theme.LIGHT.withSkin(
        GAME.getArt().loadSkin(writeImage(columnCount * TILE_SIZE, rowCount * TILE_SIZE)));
  }

  private static BufferedImage renderScene(Scene scene) {
    return ScenePainter.renderScene(scene, SCALE, -1).getImage();
  }

  /** Returns the colors of the four corner pixels of a cell, in row-major order. */
  private static List<Integer> getCornerColors(BufferedImage image, int x, int y) {
    return Stream.of(0, 1, 2, 3)
        .map(corner ->
            image.getRGB(x * SCALE + corner % 2 * (SCALE - 1), y * SCALE + corner / 2 * (SCALE - 1))
                & 0xffffff)
        .toList();
  }

  private static int getCenterColor(Tile tile) {
    return ScenePainter.renderTile(tile, SCALE).getImage().getRGB(SCALE / 2, SCALE / 2) & 0xffffff;
  }

  @Test
  void drawsPiecesAndWallQuartersFromTheirTiles() throws IOException {
    Level level = parseLevel("########|## .$*@#|#  #   #|#      #|########");
    BufferedImage image = renderScene(GAME.getArt().createScene(level, loadTheme(4, 4)));
    assertEquals(
        List.of(0, 1, 20, 21, 10),
        Stream.of(2, 3, 4, 5, 6).map(x -> getCornerColors(image, x, 1).getFirst()).toList());
    assertEquals(List.of(13, 13, 13, 13), getCornerColors(image, 3, 2));
    assertEquals(List.of(13, 12, 3, 22), getCornerColors(image, 0, 0));
    assertEquals(List.of(3, 2, 13, 12), getCornerColors(image, 0, 4));
  }

  @ParameterizedTest
  @CsvSource({"4,4,false", "4,6,true", "4,8,true", "4,10,true", "7,8,false", "7,10,true"})
  void selectsPlayerByDirectionIfLayoutHasThem(int columnCount, int rowCount, boolean directional)
      throws IOException {
    SokobanSkin skin = SokobanSkin.forTheme(loadTheme(columnCount, rowCount));
    assertEquals(directional ? 14 : 10, getCenterColor(skin.getPlayerTile(Direction.LEFT, false)));
    assertEquals(directional ? 35 : 11, getCenterColor(skin.getPlayerTile(Direction.RIGHT, true)));
  }

  @ParameterizedTest
  @CsvSource({"64,48,64 × 48 pixels", "16,16,not 4", "1028,1028,not 257"})
  void refusesImageOfWrongSize(int width, int height, String expectedText) throws IOException {
    String path = writeImage(width, height);
    String reason = assertThrows(Refusal.class, () -> GAME.getArt().loadSkin(path)).getReason();
    assertTrue(reason.contains(expectedText), reason);
  }

  @Test
  void refusesTruncatedImage() throws IOException {
    Path file = Path.of(writeImage(32, 32));
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 50));
    assertThrows(Refusal.class, () -> GAME.getArt().loadSkin(file.toString()));
  }

  @Test
  void printSkinAndItsSolutionPathsHaveNoColor() {
    Theme theme = Theme.LIGHT.withSkin(GAME.getArt().loadSkin("print"));
    Level level = parseLevel("#######|#+$ $*#|#.    #|#######");
    BufferedImage image =
        renderScene(
            GAME.getArt()
                .createScene(level, theme)
                .withAddedFigures(GAME.getArt().createPathFigures(level, "R", theme)));
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertTrue(
        Arrays.stream(pixels).allMatch(pixel -> (pixel & 0xffffff) == (pixel & 255) * 0x10101));
  }

  @Test
  void deadCellCrossLeavesPlayerVisible() {
    Level level = parseLevel("#####|#@$.#|#####");
    Scene scene = GAME.getArt().createScene(level, Theme.LIGHT);
    Scene marked =
        scene.withAddedFigures(List.of(BoardMarkers.markDeadCells(level.grid(), (_, _) -> true)));
    int center = SCALE * 3 / 2;
    assertEquals(
        renderScene(scene).getRGB(center, center), renderScene(marked).getRGB(center, center));
  }

  @Test
  void floorIconFollowsTheme() {
    Brush floor = GAME.getDrawing().getCellContents(' ').getFirst();
    assertTrue(getCenterColor(GAME.getArt().getBrushIcon(floor, Theme.LIGHT)) >> 16 > 200);
    assertTrue(getCenterColor(GAME.getArt().getBrushIcon(floor, Theme.DARK)) >> 16 < 100);
  }
}
