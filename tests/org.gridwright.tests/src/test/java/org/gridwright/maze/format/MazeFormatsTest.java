package org.gridwright.maze.format;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.maze.MazeGame;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Resources;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.Sample;
import org.gridwright.model.io.FormatDetector;
import org.gridwright.model.io.MemoryDestination;
import org.gridwright.model.io.PackFiles;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MazeFormatsTest {
  private static final List<PackReader> READERS =
      GAME.formats().stream()
          .filter(PackReader.class::isInstance)
          .map(PackReader.class::cast)
          .toList();
  private static final Grid SMALL_MAZE = Grid.of("#####", "#S#G#", "# # #", "#   #", "#####");
  private static final Grid MAZE_WITH_GAPS = Grid.of("#S###", "#   #", "### #", "#   #", "#G###");

  /** The minimum confidence of the Sokoban reader for a board with a player or a box. */
  private static final int MIN_SOKOBAN_CONFIDENCE = 30;

  private static Pack readPack(Source source) {
    return PackFiles.readPack(
            FormatDetector.rankReaders(READERS, source).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("no reader"))
                .reader(),
            source,
            Budget.createUnlimited())
        .pack();
  }

  private static Pack readPack(Path file) {
    return readPack(Source.of(file, Optional.empty()));
  }

  private static Pack readPack(byte[] bytes) {
    return readPack(new Source("maze", Optional.empty(), bytes));
  }

  /** Creates a source from {@code lines}, in which a slash is a line break. */
  private static Source createSource(String lines) {
    return Source.ofText("maze", lines.replace('/', '\n'));
  }

  private static PackWriter findWriter(String id) {
    return (PackWriter)
        GAME.formats().stream().filter(format -> format.id().equals(id)).findFirst().orElseThrow();
  }

  private static byte[] writeToBytes(String id, Pack pack, Settings settings) {
    return MemoryDestination.writeSingleFile(
        pack, findWriter(id), settings, Budget.createUnlimited());
  }

  /** A step between two rooms of a thin-wall maze is two moves. */
  @ParameterizedTest
  @CsvSource({
    "mm-japan2007ef.txt, 33, 142",
    "mm-japan2007ef.maz, 33, 142",
    "mm-apec2019.txt, 33, 210",
    "mm-japan2016hef.txt, 65, 264",
    "mm-minimaze.txt, 33, 0",
    "mms-example1.num, 33, 168",
    "mms-apec2002.maz, 33, 168",
    "arena.map, 49, 1",
    "maze512-32-9.map, 512, 0",
    "random-32-32-10.map, 32, 16",
    "block-cs50-maze2.txt, 29, 30",
    "block-cs50-maze3.txt, 12, 21",
    "block-mediumMaze.lay, 36, 32",
    "thin-plus-dash.txt, 21, 64",
    "pixel-tiny.png, 10, 15",
    "pixel-normal.png, 41, 308"
  })
  void readsPublishedFiles(String name, int width, int moves) {
    Pack pack = readPack(TestPacks.resolveDataPath("files/maze/" + name));
    assertEquals(1, pack.size());
    assertEquals("", pack.getLevel(0).title());
    assertEquals(width, pack.getLevel(0).getWidth());
    assertEquals(moves, MazeFixtures.solveLevel(pack.getLevel(0)).solution().length());
  }

  @ParameterizedTest
  @CsvSource({
    "'S # /    / # G', 'S # /    / # G'",
    "'S#  /    /    /  #E', 'S#  /    /    /  #G'",
    "'S  /   /  G', 'S  /   /  G'",
    "S../.../..G, 'S  /   /  G'",
    "S G, S G",
    "######/##SE##/######, ######/##SG##/######"
  })
  void keepsRowsWithoutWalls(String lines, String rows) {
    assertEquals(
        List.of(Level.of(Grid.of(rows.split("/")))), readPack(createSource(lines)).levels());
  }

  @Test
  void binaryMicromouseFileEqualsTextVersion() {
    assertEquals(
        readPack(TestPacks.resolveDataPath("files/maze/mm-japan2007ef.txt")),
        readPack(TestPacks.resolveDataPath("files/maze/mm-japan2007ef.maz")));
  }

  @Test
  void doesNotDetectPublishedSokobanFiles() throws IOException {
    for (String directory : List.of("files/sokoban", "files/made", "sokoban")) {
      try (Stream<Path> files = Files.list(TestPacks.resolveDataPath(directory))) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> assertNotDetected(Source.of(file, Optional.empty())));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#####/#@$.#/#####",
        "#####/#pb.#/#####",
        "######/#P B #/######",
        "######/#A B.#/######",
        "######/#PB G#/######",
        "XXXXX/X@*.X/XXXXX",
        "#####/#+* #/#####",
        "+-------+/| Title |/+-------+//#####/#@$.#/#####",
        "#####/#S$G#/#####"
      })
  void doesNotDetectSokobanBoards(String board) {
    assertNotDetected(createSource(board));
  }

  private static void assertNotDetected(Source source) {
    READERS.forEach(reader ->
        assertTrue(
            reader.confidence(source) + 5 < MIN_SOKOBAN_CONFIDENCE,
            () -> reader.id() + " detects " + source.getName()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#####/#S#G#/# # #/#   #/#####",
        "My maze//#####  /#s#g#/# # #/#   #/#####//",
        "# A comment/#####/#S#E#/#+#+#/#+++#/#####",
        "5 5/#####/#S#E#/#.#.#/#...#/#####",
        "█████/█A█B█/█*█*█/█***█/█████",
        "%%%%%/%P%.%/%G% %/% o %/%%%%%",
        "#####/#☆#☆#/# # #/#   #/#####",
        "■■■■■/■☆■☆■/■　■　■/■　　　■/■■■■■",
        "■■■■■/■Ｓ■Ｇ■/■□■□■/■□□□■/■■■■■",
        "■■■■■/■S ■G ■/■  ■  ■/■      ■/■■■■■",
        "██████████/██S ██ G██/██  ██  ██/██      ██/██████████",
        "# # # # #/# S # G #/#   #   #/#       #/# # # # #",
        "XXXXX/XSXEX/X X X/X   X/XXXXX",
        "5x5/xxxxx/xSxGx/x x x/x   x/xxxxx",
        "#####/#e#x#/#-#-#/#---#/#####",
        "*****/*S*G*/* * */*   */*****",
        "1,1,1,1,1/1,S,1,G,1/1,0,1,0,1/1,0,0,0,1/1,1,1,1,1",
        "+--+--+/|S | G|/+  +  +/|     |/+--+--+",
        "Title/  +---+---+/  | p | g |/  +   +   +/  | .   . |/  +---+---+",
        "+-+-+/|S|E|/+ + +/|   |/+-+-+",
        "o---o---o/| S | G |/o   o   o/|       |/o---o---o"
      })
  void allDialectsParseToSameMaze(String boardText) {
    assertEquals(
        List.of(SMALL_MAZE),
        readPack(createSource(boardText)).levels().stream().map(Level::grid).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "%%%%%%/%P...%/%%%%%%, #SGGG#",
    "%%%%%%%/%P.oG.%/%%%%%%%, #SG  G#",
    "%%%%%%/%P..E%/%%%%%%, #S  G#"
  })
  void readsPercentWallLayoutWithoutSpaces(String boardText, String expectedRow) {
    String wallRow = "#".repeat(expectedRow.length());
    assertEquals(
        Grid.of(wallRow, expectedRow, wallRow),
        readPack(createSource(boardText)).getLevel(0).grid());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# ###/#   #/### #/#   #/# ###",
        "10111/10001/11101/10001/10111",
        "11 11/10111/10001/11101/10001/10111",
        "0 1/# ###/#   #/### #/#   #/# ###",
        "+  +--+/|     |/+--+  +/|     |/+  +--+"
      })
  void infersEndpointsFromTwoOuterWallGaps(String boardText) {
    assertEquals(MAZE_WITH_GAPS, readPack(createSource(boardText)).getLevel(0).grid());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      value = {
        "\"#####/#P#B#/# . #/#####\" ~ maze:2: the meaning of the symbols '.', 'B', 'P' is not clear",
        "+--+--+/|S  | G|/+--+--+ ~ maze:2: rows of posts and of cells",
        "+--+--+/|S| G |/+--+--+ ~ maze:2: '|' in column 3 is not under a post",
        "0 0 1 1 1 1/1 0 1 1 1 0 ~ maze:1: cells (0, 0) and (1, 0) disagree",
        "0 0 1 1 1 1/1 1 1 1 1 1 ~ maze:2: there is no line for cell (0, 1)",
        "0 0 1 1 1 1/99999 0 1 1 1 1 ~ maze:2: a maze has at most",
        "type octile/height 2/width 2/map/.. ~ maze:5: the map ends after 1 of its 2 rows",
        "type octile/height 1/width 2/map/.x ~ maze:5: 'X' in column 2 is not a Moving AI terrain symbol",
        "type octile/height 99999/width 99999/map/.. ~ maze:4: width and height must be"
      })
  void parseErrorIncludesLineNumber(String text, String expectedPrefix) {
    String reason = assertThrows(Refusal.class, () -> readPack(createSource(text))).getReason();
    assertTrue(reason.startsWith(expectedPrefix), reason);
  }

  @Test
  void prefersTopAndBottomGapsToOpenSides() {
    assertEquals(
        Grid.of("#S###", "    #", "### #", "#    ", "#G###"),
        readPack(createSource("# ###/    #/### #/#/# ###")).getLevel(0).grid());
  }

  @Test
  void micromouseOriginIsSouthWest() {
    Grid grid =
        readPack(
                createSource(
                    "0 0 0 1 1 1/0 1 1 0 0 1/1 0 1 0 1 1/1 1 1 0 1 0/2 0 0 1 1 0/2 1 1 1 0 0"))
            .getLevel(0)
            .grid();
    assertEquals(Grid.of("#######", "#  G  #", "# ### #", "#S#G  #", "#######"), grid);
  }

  @Test
  void movingAiTerrainIsNotStartOrGoal() {
    assertEquals(
        Grid.of("   ####"),
        readPack(createSource("type octile/height 1/width 7/map/.GS@OTW")).getLevel(0).grid());
  }

  @Test
  void movingAiMapRoundTripsWithScenario(@TempDir Path directory) throws IOException {
    Pack pack = Pack.of(GAME, List.of(createLevel("S  ", "#  ", "  G"), MazeFixtures.REFERENCE));
    PackFiles.writePack(
        pack,
        findWriter("movingai"),
        Settings.EMPTY,
        directory.resolve("my hall.map"),
        _ -> false,
        Budget.createUnlimited());
    assertEquals(
        "version 1\n0\tmy hall.map\t3\t3\t0\t0\t2\t2\t3.41421356\n",
        Files.readString(directory.resolve("my hall.map.scen")));
    assertEquals(pack.getLevel(0), readPack(directory.resolve("my hall.map")).getLevel(0));
    assertEquals(pack.getLevel(1), readPack(directory.resolve("my hall-2.map")).getLevel(0));
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "3, 3, 0", "4, 4, 3", "2, 9, 5"})
  void readsImagesAtAnyScale(int wallWidth, int roomWidth, int margin) throws IOException {
    Grid grid =
        MazeFixtures.generateLevel("kruskal", 1)
            .grid()
            .withSymbol(1, 1, ' ')
            .withSymbol(19, 19, ' ')
            .withSymbol(1, 0, 'S')
            .withSymbol(19, 20, 'G');
    int imageSize = 11 * wallWidth + 10 * roomWidth + 2 * margin;
    BufferedImage image = new BufferedImage(imageSize, imageSize, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.DARK_GRAY.darker());
    grid.findCells("#")
        .forEach((x, y) ->
            graphics.fillRect(
                margin + (x + 1) / 2 * wallWidth + x / 2 * roomWidth,
                margin + (y + 1) / 2 * wallWidth + y / 2 * roomWidth,
                x % 2 == 0 ? wallWidth : roomWidth,
                y % 2 == 0 ? wallWidth : roomWidth));
    graphics.dispose();
    byte[] png = encodePng(image);
    assertEquals(grid, readPack(png).getLevel(0).grid());
    assertThrows(Refusal.class, () -> readPack(Arrays.copyOf(png, png.length / 2)));
  }

  @Test
  void rejectsGrayscaleGradient() throws IOException {
    BufferedImage image = new BufferedImage(256, 8, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 256 * 8; i++) {
      image.setRGB(i % 256, i / 256, i % 256 * 0x010101);
    }
    byte[] png = encodePng(image);
    assertTrue(
        assertThrows(Refusal.class, () -> readPack(png)).getReason().contains("no maze lattice"));
  }

  private static byte[] encodePng(BufferedImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  @Property(tries = 300)
  void anyBoardRoundTripsThroughPackFormat(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 7) int width,
      @ForAll @IntRange(min = 1, max = 7) int height,
      @ForAll @IntRange(max = 10) int wallTenths) {
    Level randomLevel =
        MazeFixtures.createRandomLevel(width, height, wallTenths / 10.0, seed).withTitle("#S G#");
    Level solved =
        MazeFixtures.REFERENCE
            .withTitle("S")
            .withNotes("Facing: south\n###\n#G#")
            .withRecording(Recording.ofSolution("<ffff>fffffrrdrrd"));
    Pack pack =
        new Pack(
            GAME,
            "# #",
            "G",
            "#####\n#S G#",
            List.of(randomLevel, solved, randomLevel.withTitle("")));
    assertEquals(pack, readPack(writeToBytes("maze", pack, Settings.EMPTY)));
  }

  @Property(tries = 100)
  void generatedMazesRoundTripThroughThinWallFormat(
      @ForAll long seed,
      @ForAll @IntRange(max = 2) int styleIndex,
      @ForAll @IntRange(min = 5, max = 33) int width,
      @ForAll @IntRange(min = 3, max = 33) int height) {
    Pack pack =
        Pack.of(
            GAME,
            List.of(
                MazeFixtures.generateLevel(
                        "prim", seed, "width", width, "height", height, "rooms", 2, "braid", 30)
                    .withTitle("| +--+ |"),
                MazeFixtures.generateLevel("eller", seed, "mask-text", "OK").withNotes(""),
                Level.of(MAZE_WITH_GAPS).withTitle("Third")));
    Settings settings = Settings.fromDefaults(findWriter("thin-wall").getOptions(GAME));
    settings = settings.withValue("style", settings.getOptions().get(0).choices().get(styleIndex));
    assertEquals(pack, readPack(writeToBytes("thin-wall", pack, settings)));
  }

  @Test
  void thinWallWriterRejectsNonLatticeMaze() {
    Settings settings = Settings.fromDefaults(findWriter("thin-wall").getOptions(GAME));
    Refusal refusal =
        assertThrows(
            Refusal.class,
            () ->
                writeToBytes(
                    "thin-wall", Pack.of(GAME, List.of(MazeFixtures.REFERENCE)), settings));
    assertTrue(refusal.getReason().contains("11×10"));
  }

  @Property(tries = 1500)
  void mutatedTextYieldsPackOrRefusal(@ForAll long seed) {
    List<String> texts =
        List.of(
            "#####/#S#E#/#   #/#####",
            "+--+--+/|S | G|/+  +  +/|     |/+--+--+",
            "0 0 1 0 1 1/1 0 1 1 1 0",
            "type octile/height 2/width 2/map/../.@",
            "■■■/■☆☆/■  ■",
            "111/101/111");
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
    String symbols = "#%+-|o SGE.01/ \t■9😀[,";
    for (int i = random.nextInt(6); i >= 0; i--) {
      int index = random.nextInt(text.length() + 1);
      text.replace(
          index,
          index + random.nextInt(3),
          String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
    }
    Source source = createSource(text.toString());
    for (PackReader reader : READERS) {
      assertTrue(reader.confidence(source) < 100);
      try {
        reader
            .read(source, Budget.createUnlimited())
            .levels()
            .forEach(level -> assertTrue(level.grid().toString().matches("[ #SG\n]+")));
      } catch (Refusal refusal) {
        assertTrue(refusal.getReason().startsWith("maze:"), refusal.getReason());
      }
    }
  }

  @Test
  void everySampleIsValid() {
    for (Sample sample : GAME.samples()) {
      Pack pack = readPack(Resources.readBytes(MazeGame.class, sample.resource()));
      assertEquals(sample.title(), pack.title());
      assertFalse(pack.levels().isEmpty());
      pack.levels()
          .forEach(level -> assertEquals(List.of(), GAME.getAnalysis().findProblems(level)));
    }
  }
}
