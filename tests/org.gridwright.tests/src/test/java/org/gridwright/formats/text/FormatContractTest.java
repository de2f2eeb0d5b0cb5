package org.gridwright.formats.text;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.FormatLosses;
import org.gridwright.model.io.PackFiles;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;
import org.gridwright.tests.TestPacks;

/** Tests the contract of every format in the catalog with randomly generated edge-case packs. */
class FormatContractTest {
  /** Text lines that resemble each structural element of the formats. */
  private static final List<String> AMBIGUOUS_LINES =
      List.of(
          "",
          "",
          "Plain words",
          "One",
          "1",
          "2",
          "Level 1",
          "Level 2",
          "; 1",
          "; remark",
          "// x",
          "'Quoted'",
          "#####",
          "#@$.#",
          "#S G#",
          "..RY...",
          "5#|#@$.#|5#",
          "#50 (3)",
          "---",
          "***",
          "Dull",
          "R",
          "rrdd",
          "3r",
          "4453",
          "Solution",
          "Solution: R",
          "Solution: 4",
          "Snapshot",
          "Solution: unknown",
          "Solution-Title: x",
          "Solution-Note: y",
          "Title: other",
          "Title:",
          "; Title: t",
          "Author: nobody",
          "Collection: c",
          "Set: s",
          "Mood: calm",
          "Part 2: more",
          "Comment:",
          "Comment: short",
          "Comment-End:",
          "Board:",
          "Board-End:",
          "Text: #####",
          "Text: plain",
          "Text: Text: R",
          "Game: maze",
          "Game: sokoban",
          "Format-Version: 9",
          "Margins: top 1, right 1, bottom 1",
          "> ####",
          ">",
          ":: hidden",
          ":: File Format 0.19",
          "Email: a@b.c",
          "Url: x",
          "<SokobanLevels>",
          "</L><script>&amp;",
          "{\"a\": [1]}",
          "../../x",
          "C:\\n",
          "Café 倉庫 😀",
          "  indented",
          "+--+--+",
          "|  |  |",
          "# Heading",
          "XXXXX",
          "### Part one ###",
          "%s");

  private static final String MUTATION_CHARACTERS = "#@$.*+ -|()[]09lurdRYSG:;<>\"{},\n\n\t\0";

  private static <T> T selectRandom(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String generateLine(Random random) {
    return random.nextInt(3) == 0 ? "" : selectRandom(random, AMBIGUOUS_LINES).strip();
  }

  private static String generateNotes(Random random) {
    List<String> lines =
        Stream.generate(() -> selectRandom(random, AMBIGUOUS_LINES))
            .limit(random.nextInt(2) * random.nextInt(6))
            .toList();
    return String.join("\n", lines).replaceAll("^\n+|\n+$", "");
  }

  /**
   * Generates a grid, ranging from a single empty cell to a room with border walls, with random
   * margins.
   */
  private static Grid generateGrid(Random random, Game game) {
    String symbols = game.getDrawing().getSymbols();
    char emptySymbol = game.getDrawing().getEmptySymbol();
    int width = 1 + random.nextInt(8);
    int height = 1 + random.nextInt(7);
    boolean hasBorderWalls = symbols.contains("#") && random.nextInt(3) > 0;
    double density = random.nextInt(4) / 4.0;
    Grid.Builder builder = Grid.createFilled(width, height, emptySymbol).toBuilder();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (hasBorderWalls && (x == 0 || y == 0 || x == width - 1 || y == height - 1)) {
          builder.set(x, y, '#');
        } else if (random.nextDouble() < density) {
          builder.set(x, y, symbols.charAt(random.nextInt(symbols.length())));
        }
      }
    }
    int[] margins = random.ints(4, 0, random.nextInt(3) == 0 ? 3 : 1).toArray();
    return builder
        .build()
        .crop(
            new Area(
                -margins[0],
                -margins[1],
                width + margins[0] + margins[2],
                height + margins[1] + margins[3]),
            emptySymbol);
  }

  private static Recording generateRecording(Random random, Game game) {
    String moveCharacters =
        game.getId().equals("connectfour")
            ? "1234567"
            : game.getId().equals("maze") ? "lurdf<>" : "lurdLURD";
    StringBuilder moves = new StringBuilder();
    random
        .ints(selectRandom(random, List.of(0, 1, 4, 70, 150)), 0, moveCharacters.length())
        .forEach(i -> moves.append(moveCharacters.charAt(i)));
    if (!moves.isEmpty() && random.nextInt(4) == 0) {
      moves.insert(random.nextInt(moves.length()), '*');
    }
    String title = random.nextBoolean() ? "Solution" : generateLine(random);
    return new Recording(title, moves.toString(), generateNotes(random));
  }

  private static Pack generatePack(Random random, Game game, int levelCount, boolean boardsOnly) {
    List<Level> levels = new ArrayList<>();
    for (int i = 0; i < levelCount; i++) {
      List<Recording> recordings =
          Stream.generate(() -> generateRecording(random, game))
              .limit(random.nextInt(2) * random.nextInt(3))
              .toList();
      Grid grid = generateGrid(random, game);
      levels.add(
          boardsOnly
              ? Level.of(grid)
              : new Level(
                  grid,
                  generateLine(random),
                  generateLine(random),
                  generateNotes(random),
                  recordings));
    }
    return boardsOnly || random.nextBoolean()
        ? Pack.of(game, levels)
        : new Pack(game, generateLine(random), generateLine(random), generateNotes(random), levels);
  }

  private static List<PackWriter> getReadWriteFormats(Game game) {
    return TestPacks.CATALOG.getWriters(game).stream()
        .filter(PackReader.class::isInstance)
        .toList();
  }

  private static void assertPacksEqual(Pack expected, Pack actual, String message) {
    assertEquals(expected.game(), actual.game(), message);
    assertEquals(expected.size(), actual.size(), message);
    for (int i = 0; i < expected.size(); i++) {
      assertEquals(expected.getLevel(i), actual.getLevel(i), message);
    }
    assertEquals(expected.withLevels(List.of()), actual.withLevels(List.of()), message);
  }

  @Property(tries = 600, shrinking = ShrinkingMode.OFF)
  void textPackRoundTripPreservesAnyPack(@ForAll long seed) {
    Random random = new Random(seed);
    for (Game game : TestPacks.CATALOG.getGames()) {
      Pack pack = generatePack(random, game, random.nextInt(4), random.nextInt(5) == 0);
      for (PackWriter writer : getReadWriteFormats(game)) {
        if (writer instanceof TextPack) {
          String text = TestPacks.writePack(pack, writer.id());
          assertPacksEqual(pack, assertDoesNotThrow(() -> TestPacks.readPack(text), text), text);
        }
      }
    }
  }

  @Property(tries = 60, shrinking = ShrinkingMode.OFF)
  void everyFormatPreservesAllButDeclaredLosses(@ForAll long seed) {
    Random random = new Random(seed);
    for (Game game : TestPacks.CATALOG.getGames()) {
      Pack pack = generatePack(random, game, 1, random.nextInt(3) == 0);
      for (PackWriter writer : getReadWriteFormats(game)) {
        List<String> losses = writer.losses(pack);
        Optional<String> text = tryWritePack(pack, writer);
        if (text.isPresent() && FormatLosses.describeAllExcept(pack).containsAll(losses)) {
          Pack parsedPack =
              PackFiles.readPack(
                      (PackReader) writer,
                      Source.ofText("pack", text.get()),
                      Budget.createUnlimited())
                  .pack();
          // LDtk has no field for the pack's author, so it credits the author in each level.
          Pack expected = writer.id().equals("ldtk") ? moveAuthorToLevel(pack) : pack;
          assertPacksEqual(
              removeLostParts(expected, pack, losses),
              removeLostParts(parsedPack, pack, losses),
              writer.id() + "\n" + text.get());
        }
      }
    }
  }

  /** Returns the file content, or empty if the format rejects the pack or needs several files. */
  private static Optional<String> tryWritePack(Pack pack, PackWriter writer) {
    try {
      return Optional.of(TestPacks.writePack(pack, writer.id()));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  /**
   * Returns the single-level {@code pack} without the parts in {@code losses}, and without a
   * generated title if {@code original} has none.
   */
  private static Pack removeLostParts(Pack pack, Pack original, List<String> losses) {
    Predicate<FormatLosses.MetadataKind> isLost = part -> losses.contains(part.getDescription());
    Level level = pack.getLevel(0);
    boolean ignoresTitle =
        isLost.test(FormatLosses.MetadataKind.TITLES) || original.getLevel(0).title().isEmpty();
    return new Pack(
        pack.game(),
        isLost.test(FormatLosses.MetadataKind.PACK_TITLE) ? "" : pack.title(),
        isLost.test(FormatLosses.MetadataKind.PACK_AUTHOR) ? "" : pack.author(),
        isLost.test(FormatLosses.MetadataKind.PACK_NOTES) ? "" : pack.notes().strip(),
        List.of(
            new Level(
                level.grid(),
                ignoresTitle ? "" : level.title(),
                isLost.test(FormatLosses.MetadataKind.AUTHORS) ? "" : level.author(),
                isLost.test(FormatLosses.MetadataKind.NOTES) ? "" : level.notes(),
                isLost.test(FormatLosses.MetadataKind.RECORDINGS)
                    ? List.of()
                    : level.recordings())));
  }

  @Property(tries = 100, shrinking = ShrinkingMode.OFF)
  void mutatedTextYieldsSavablePackOrErrorWithFileName(@ForAll long seed) {
    Random random = new Random(seed);
    for (Game game : TestPacks.CATALOG.getGames()) {
      Pack pack = generatePack(random, game, 1 + random.nextInt(3), false);
      for (PackWriter writer : getReadWriteFormats(game)) {
        tryWritePack(pack, writer)
            .ifPresent(text -> assertSavableOrRejected(mutateText(text, random)));
      }
    }
  }

  private static String mutateText(String text, Random random) {
    StringBuilder mutated = new StringBuilder(text);
    for (int remainingEdits = 1 + random.nextInt(4);
        remainingEdits > 0 && !mutated.isEmpty();
        remainingEdits--) {
      int index = random.nextInt(mutated.length());
      switch (random.nextInt(4)) {
        case 0 -> mutated.delete(index, index + 1 + random.nextInt(30));
        case 1 -> mutated.insert(index, "\n" + selectRandom(random, AMBIGUOUS_LINES) + "\n");
        case 2 ->
            mutated.insert(
                index, MUTATION_CHARACTERS.charAt(random.nextInt(MUTATION_CHARACTERS.length())));
        default ->
            mutated.setCharAt(
                index, MUTATION_CHARACTERS.charAt(random.nextInt(MUTATION_CHARACTERS.length())));
      }
    }
    return mutated.toString();
  }

  private static void assertSavableOrRejected(String text) {
    Pack pack;
    try {
      pack = TestPacks.readPack(text);
    } catch (Refusal refusal) {
      assertTrue(refusal.getReason().matches("pack:.+"), refusal.getReason());
      return;
    }
    String savedText =
        TestPacks.writePack(pack, TestPacks.CATALOG.getWriters(pack.game()).getFirst().id());
    assertEquals(
        pack.levels().stream().map(Level::grid).toList(),
        TestPacks.readPack(savedText).levels().stream().map(Level::grid).toList(),
        text);
  }

  private static Pack moveAuthorToLevel(Pack pack) {
    Level level = pack.getLevel(0);
    return pack.withLevel(0, level.withAuthor(pack.getEffectiveAuthor(level)))
        .withHeader(pack.title(), "", pack.notes());
  }
}
