package org.gridwright.connectfour.format;

import static org.gridwright.connectfour.ConnectFourFixtures.GAME;
import static org.gridwright.connectfour.ConnectFourFixtures.createLevelAfter;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.gridwright.connectfour.ConnectFour;
import org.gridwright.connectfour.rules.PuzzleLength;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.Resources;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.FormatDetector;
import org.gridwright.model.io.MemoryDestination;
import org.gridwright.model.io.PackReader;
import org.gridwright.model.io.PackWriter;
import org.gridwright.model.io.Source;
import org.gridwright.model.play.Solutions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectFourFormatsTest {
  private static final PackWriter PACK_WRITER = (PackWriter) GAME.formats().get(0);
  private static final PackWriter MOVE_LIST_WRITER = (PackWriter) GAME.formats().get(1);

  private static Pack readPack(String text) {
    Source source = Source.ofText("in", text);
    List<PackReader> readers = GAME.formats().stream().map(PackReader.class::cast).toList();
    return FormatDetector.rankReaders(readers, source)
        .getFirst()
        .reader()
        .read(source, Budget.createUnlimited());
  }

  private static String writeLevel(PackWriter writer, Level level) {
    Settings settings = Settings.fromDefaults(writer.getOptions(GAME));
    byte[] bytes =
        MemoryDestination.writeSingleFile(
            Pack.of(GAME, List.of(level)), writer, settings, Budget.createUnlimited());
    return new String(bytes, StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "....\n....\n.Y..\n.RR.",
        "....\r\n....\r\n.y..\r\n.rr.\r\n",
        "  . . . .\n  . . . .\n  . Y . .\n  . R R .",
        "|.|.|.|.|\n|.|.|.|.|\n|.|Y|.|.|\n|.|R|R|.|",
        "Try...\n....\n....\n.Y..\n.RR.",
        "1\n\n....\n....\n.Y..\n.RR.\n\n..."
      })
  void readsBoardInCommonNotations(String text) {
    assertEquals(
        List.of(parseLevel("....|....|.Y..|.RR.").grid()),
        readPack(text).levels().stream().map(Level::grid).toList());
  }

  @Test
  void readsMoveStringsWithTitleCommentsAndNotes() {
    Pack pack = readPack("Openings\n\n# two of them\n4453 -2\n\n  11,short\n");
    assertEquals("Openings", pack.title());
    assertEquals("two of them", pack.notes());
    assertEquals(
        List.of(
            createLevelAfter("4453").withTitle("4453").withNotes("-2"),
            createLevelAfter("11").withTitle("11").withNotes("short")),
        pack.levels());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '"',
      textBlock =
          """
          ..../..../.T../.RR.  > in:3: 'T' is not a cell symbol
          ..../..../.Y./.RR.   > in:3: This row has 3 cells
          44/3302              > in:2: Move 3 is 0, but Connect Four columns are counted from 1 to 7
          1111111              > in:1: Move 7 goes into column 1, which is full
          12121212             > in:1: Move 8 comes after the game is won
          4 4 5 3              > in:1: Connect Four moves have nothing between them
          44/45/4x5            > in:3: Expected column digits
          """)
  void reportsErrorWithLineNumber(String lines, String expectedPrefix) {
    String reason =
        assertThrows(Refusal.class, () -> readPack(lines.replace('/', '\n'))).getReason();
    assertTrue(reason.startsWith(expectedPrefix), reason);
  }

  @Property(tries = 200)
  void positionRoundTripsThroughBothFormats(
      @ForAll @CharRange(from = '1', to = '7') @StringLength(min = 1, max = 50) String moves,
      @ForAll @Chars({'.', 'R', 'y', 'x', '4', '|'}) @StringLength(min = 1, max = 8) String text) {
    Level level =
        createLevelAfter(moves)
            .withTitle(text)
            .withNotes(text)
            .withRecording(Recording.ofSolution(moves));
    assertEquals(List.of(level), readPack(writeLevel(PACK_WRITER, level)).levels());
    assertEquals(level.grid(), readPack(writeLevel(MOVE_LIST_WRITER, level)).getLevel(0).grid());
  }

  @Test
  void moveListWriterRejectsUnsupportedPositions() {
    assertThrows(
        Refusal.class, () -> writeLevel(MOVE_LIST_WRITER, parseLevel("....|....|....|R...")));
    assertThrows(Refusal.class, () -> writeLevel(MOVE_LIST_WRITER, createLevelAfter("")));
  }

  @Test
  void everySampleIsValidPuzzleWithSolution() {
    Pack pack = readPack(Resources.readText(ConnectFour.class, GAME.samples().get(0).resource()));
    assertEquals(7, pack.levels().stream().map(PuzzleLength::readFromLevel).distinct().count());
    for (Level level : pack.levels()) {
      assertEquals(List.of(), GAME.getAnalysis().findProblems(level), level.title());
      assertEquals(1, Solutions.findValid(GAME.getPlay(), level).size(), level.title());
    }
  }
}
