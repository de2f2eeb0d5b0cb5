package org.gridwright.formats.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;

/** Parses the text of one level into keys, notes and recordings. */
final class LevelMetadataParser {
  private static final class RecordingBuilder {
    String title;
    final String moves;
    final boolean hasKey;
    final List<String> notes = new ArrayList<>();

    RecordingBuilder(String title, String moves, boolean hasKey) {
      this.title = title;
      this.moves = moves;
      this.hasKey = hasKey;
    }
  }

  private final TextPackParser parser;
  private final BlockScanner scanner;
  private final Dialect dialect;
  private final Level boardOnlyLevel;
  private final List<String> notes = new ArrayList<>();
  private final List<RecordingBuilder> recordingBuilders = new ArrayList<>();
  private Optional<String> title = Optional.empty();
  private Optional<String> author = Optional.empty();
  private Optional<Margins> margins = Optional.empty();

  /**
   * The list that receives the next text line: the level's notes, or those of the last recording
   * without a key.
   */
  private List<String> currentNotes = notes;

  LevelMetadataParser(
      TextPackParser parser, BlockScanner scanner, Dialect dialect, Level boardOnlyLevel) {
    this.parser = parser;
    this.scanner = scanner;
    this.dialect = dialect;
    this.boardOnlyLevel = boardOnlyLevel;
  }

  /** Parses the lines in {@code range}, skipping those in {@code label}. */
  void parseLines(LineRange range, LineRange label) {
    int textStart = range.from();
    int nextIndex = range.from();
    while (nextIndex < range.to()) {
      int index = nextIndex++;
      if (index >= label.from() && index < label.to()) {
        continue;
      }
      String line = scanner.getLine(index);
      if (line.isEmpty()) {
        currentNotes.add(line);
        continue;
      }
      KeyValueLine key = scanner.getKey(index);
      if (key.isRecording() && !key.value().isEmpty() || isMoveLine(index)) {
        while (nextIndex < range.to() && isMoveLine(nextIndex)) {
          nextIndex++;
        }
        if (consumeMoves(new LineRange(index, nextIndex), key, textStart)) {
          textStart = nextIndex;
        } else {
          currentNotes.addAll(new LineRange(index, nextIndex).sliceLines(scanner.getLines()));
        }
      } else if (!consumeKey(key, line)) {
        currentNotes.add(line);
      }
    }
  }

  private boolean isMoveLine(int index) {
    return !scanner.isInComment(index) && dialect.isMoveLine(scanner.getLine(index));
  }

  private boolean consumeMoves(LineRange range, KeyValueLine key, int textStart) {
    StringBuilder text =
        new StringBuilder(key.isPresent() ? key.value() : scanner.getLine(range.from()));
    new LineRange(range.from() + 1, range.to())
        .sliceLines(scanner.getLines())
        .forEach(text::append);
    Optional<String> moves = parser.parseMoves(boardOnlyLevel, text.toString(), range.from());
    if (moves.isPresent()) {
      String name =
          key.isPresent()
              ? key.originalName()
              : extractRecordingTitle(new LineRange(textStart, range.from()));
      RecordingBuilder builder =
          new RecordingBuilder(parser.internString(name), moves.get(), key.isPresent());
      recordingBuilders.add(builder);
      currentNotes = key.isPresent() ? notes : builder.notes;
    }
    return moves.isPresent();
  }

  /**
   * Returns the title of a recording without a key, and removes its line from the preceding notes.
   */
  private String extractRecordingTitle(LineRange precedingRange) {
    LineRange paragraph = scanner.findLastParagraph(precedingRange);
    if (paragraph.isEmpty()) {
      return RecordingSyntax.SOLUTION;
    }
    String line = scanner.getLine(paragraph.to() - 1);
    KeyValueLine key = KeyValueLine.parse(line);
    int titleIndex = currentNotes.size() - 1 - (precedingRange.to() - paragraph.to());
    boolean isTitle =
        key.isPresent()
            ? RecordingSyntax.containsKeyword(key.name())
                && !key.hasName(KeyValueLine.RECORDING_NOTE)
            : TitleSyntax.isTitleCandidate(line)
                && (paragraph.size() == 1 || RecordingSyntax.containsKeyword(line));
    if (!isTitle || titleIndex < 0 || !currentNotes.get(titleIndex).equals(line)) {
      return RecordingSyntax.SOLUTION;
    }
    currentNotes.subList(titleIndex, currentNotes.size()).clear();
    return key.isPresent() && key.value().isEmpty()
        ? key.originalName()
        : TitleSyntax.stripCommentMarker(line);
  }

  private boolean consumeKey(KeyValueLine key, String line) {
    if (!key.isPresent()) {
      return false;
    }
    boolean isLevelScope = currentNotes == notes;
    if (key.hasName(KeyValueLine.TITLE) && title.isEmpty()) {
      title = Optional.of(key.value());
    } else if (key.hasName(KeyValueLine.AUTHOR) && author.isEmpty() && isLevelScope) {
      author = Optional.of(key.value());
    } else if (key.hasName(KeyValueLine.MARGINS)
        && margins.isEmpty()
        && isLevelScope
        && boardOnlyLevel.source().getUnparsedBoard().isEmpty()) {
      margins = Margins.parse(key.value());
      return margins.isPresent();
    } else if (key.hasName(KeyValueLine.RECORDING_TITLE) && !recordingBuilders.isEmpty()) {
      getLastRecording().title = key.value();
    } else if (key.isRecordingName()
        && !recordingBuilders.isEmpty()
        && RecordingSyntax.isDefaultHeading(getLastRecording().title)) {
      getLastRecording().title = key.value();
    } else if (key.hasName(KeyValueLine.RECORDING_NOTE)
        && !recordingBuilders.isEmpty()
        && getLastRecording().hasKey) {
      String text = line.substring(line.indexOf(':') + 1);
      getLastRecording().notes.add(text.startsWith(" ") ? text.substring(1) : text);
    } else {
      return false;
    }
    return true;
  }

  private RecordingBuilder getLastRecording() {
    return recordingBuilders.getLast();
  }

  /** Returns the value of the level's {@code Title:} key, if present. */
  Optional<String> getTitle() {
    return title;
  }

  /** Inserts {@code line} at the start of the level's notes. */
  void prependNote(String line) {
    notes.addFirst(line);
  }

  /**
   * Builds the level. Throws a {@link org.gridwright.model.Refusal} if the margins make the board
   * too large.
   */
  Level buildLevel(String label, char emptySymbol) {
    List<Recording> recordings = new ArrayList<>(recordingBuilders.size());
    for (RecordingBuilder builder : recordingBuilders) {
      String text =
          builder.hasKey ? String.join("\n", builder.notes) : parser.joinNotes(builder.notes);
      recordings.add(new Recording(builder.title, builder.moves, text));
    }
    return new Level(
        margins.orElse(Margins.NONE).padGrid(boardOnlyLevel.grid(), emptySymbol),
        title.filter(text -> !text.isEmpty()).orElse(label),
        parser.internString(author.orElse("")),
        parser.joinNotes(notes),
        recordings,
        boardOnlyLevel.source());
  }
}
