package org.gridwright.maze.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.model.Grid;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;

class LineArtTest {
  /** Indexed by the walls that leave a post: 1 up, 2 right, 4 down, 8 left. */
  private static final List<String> BOX_ALPHABETS =
      List.of(" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╨╞╚╥║╔╠╡╝═╩╗╣╦╬");

  /** The ends are gaps in the top and bottom walls. */
  private static Grid generateMaze(int seed) {
    Grid grid =
        MazeFixtures.generateLevel("kruskal", seed, "width", 11 + seed % 3 * 2, "height", 11)
            .grid();
    return Grid.of(grid.toString().replaceAll("[SG]", " ").split("\n"))
        .withSymbol(1, 0, 'S')
        .withSymbol(grid.getWidth() - 2, 10, 'G');
  }

  private static int getWallBit(Grid grid, int x, int y, int bit) {
    return grid.get(x, y) == '#' ? bit : 0;
  }

  @Property(tries = 40)
  void readsBoxDrawingAtAnyPitch(
      @ForAll @IntRange(max = 999) int seed,
      @ForAll @IntRange(max = 3) int wallLength,
      @ForAll boolean hasRoomRows) {
    Grid grid = generateMaze(seed);
    String alphabet = BOX_ALPHABETS.get(seed % BOX_ALPHABETS.size());
    StringBuilder text = new StringBuilder("A title\n\n");
    for (int y = 0; y < grid.getHeight(); y += hasRoomRows ? 1 : 2) {
      for (int x = 0; x < grid.getWidth(); x++) {
        int wallBits =
            getWallBit(grid, x, y - 1, 1)
                + getWallBit(grid, x + 1, y, 2)
                + getWallBit(grid, x, y + 1, 4)
                + getWallBit(grid, x - 1, y, 8);
        text.repeat(
            grid.get(x, y) == '#' ? alphabet.charAt(wallBits) : ' ', x % 2 == 0 ? 1 : wallLength);
      }
      text.append('\n');
    }
    assertEquals(grid, TestPacks.readPack(text.toString()).getLevel(0).grid(), text::toString);
  }

  @Property(tries = 20)
  void readsUnderscoresAndBars(
      @ForAll @IntRange(max = 999) int seed, @ForAll @IntRange(min = 1, max = 2) int wallLength) {
    Grid grid = generateMaze(seed);
    String text =
        IntStream.iterate(0, y -> y < grid.getHeight(), y -> y + 2)
            .mapToObj(y ->
                IntStream.range(0, grid.getWidth())
                    .mapToObj(x ->
                        x % 2 == 0
                            ? grid.get(x, y - 1) == '#' ? "|" : " "
                            : (grid.get(x, y) == '#' ? "_" : " ").repeat(wallLength))
                    .collect(Collectors.joining()))
            .collect(Collectors.joining("\n"));
    assertEquals(grid, TestPacks.readPack(text).getLevel(0).grid(), text);
  }

  @Test
  void readsMarksAndNamesAnUnknownOne() {
    String text = "╭───┬───────╮\n│ S │       │\n│   ╵   ╷   │\n│       │ G │\n╰───────┴───╯\n";
    assertEquals(
        Grid.of("#######", "#S#   #", "# # # #", "#   #G#", "#######"),
        TestPacks.readPack(text).getLevel(0).grid());
    String reason = TestPacks.getRefusalReason(text.replace('G', '?'));
    assertTrue(reason.startsWith("pack:4: '?' in column 11"), reason);
  }

  @Test
  void frameAndEmptyTableAreNotMazes() {
    String frame = "╔═══════╗\n║ Title ║\n╚═══════╝\n\n";
    assertEquals("sokoban", TestPacks.readPack(frame + "#####\n#@$.#\n#####").game().getId());
    String reason = TestPacks.getRefusalReason("┌─┬─┐\n│ │ │\n├─┼─┤\n│ │ │\n└─┴─┘\n");
    assertTrue(reason.contains("is not clear"), reason);
  }
}
