package org.gridwright.formats.text;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Budget;

/**
 * Locates the boards and comment blocks in a text. The lines between two boards are called a gap.
 */
final class BlockScanner {
  /**
   * The lines of one board.
   *
   * @param delimited whether the first and last lines are {@code Board:} and {@code Board-End:}
   */
  record BoardBlock(LineRange range, boolean delimited) {
    LineRange getRowRange() {
      return delimited ? new LineRange(range.from() + 1, range.to() - 1) : range;
    }
  }

  private final List<String> lines;
  private final Dialect dialect;
  private final Optional<PackHeader> header;
  private final List<BoardBlock> boards = new ArrayList<>();
  private final BitSet commentLines = new BitSet();

  private final BitSet blankLines = new BitSet();
  private int commentStart = -1;
  private int boardCountBeforeComment;
  private int delimiterStart = -1;
  private int boardCountBeforeDelimiter;

  /** Each access copies a line, and callers examine the same line several times in a row. */
  private String cachedLine = "";

  private int cachedLineIndex = -1;

  /** Scans {@code sourceLines}, stopping early after more than {@code maxBoards} boards. */
  BlockScanner(
      List<String> sourceLines, Dialect dialect, String gameId, int maxBoards, Budget budget) {
    List<String> unwrapped = dialect.unwrapLines(sourceLines);
    this.header = PackHeader.find(unwrapped, gameId);
    this.lines =
        createTrimmedView(unwrapped, header.map(PackHeader::range).orElse(new LineRange(0, 0)));
    this.dialect = dialect;
    List<String> candidateRows = new ArrayList<>();
    for (int i = 0; i <= lines.size() && boards.size() <= maxBoards; i++) {
      String line = i < lines.size() ? lines.get(i) : "";
      if (!line.isEmpty() && dialect.isRow(line)) {
        candidateRows.add(line);
      } else {
        addBoards(candidateRows, i - candidateRows.size());
        candidateRows.clear();
        if (line.isEmpty()) {
          blankLines.set(i);
        } else {
          processKey(KeyValueLine.parse(line), i);
        }
      }
      if (i % 4096 == 0) {
        budget.stopIfSpent();
      }
    }
  }

  private static List<String> createTrimmedView(List<String> lines, LineRange hiddenRange) {
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return index >= hiddenRange.from() && index < hiddenRange.to()
            ? ""
            : lines.get(index).stripTrailing();
      }

      @Override
      public int size() {
        return lines.size();
      }
    };
  }

  private void addBoards(List<String> candidateRows, int from) {
    int to = from + candidateRows.size();
    int start = from;
    while (start < to) {
      LineRange boardRange =
          dialect.findBoard(candidateRows.subList(start - from, candidateRows.size()));
      if (boardRange.isEmpty()) {
        return;
      }
      boards.add(
          new BoardBlock(new LineRange(start + boardRange.from(), start + boardRange.to()), false));
      start += boardRange.to();
    }
  }

  private void processKey(KeyValueLine key, int index) {
    if (key.isCommentStart()) {
      commentStart = index;
      boardCountBeforeComment = boards.size();
    } else if (key.isCommentEnd() && commentStart >= 0) {
      // A comment key with a value is a single-line comment, unless the end key precedes the next
      // board.
      if (boards.size() == boardCountBeforeComment
          || KeyValueLine.parse(lines.get(commentStart)).value().isEmpty()) {
        removeBoardsFrom(boardCountBeforeComment);
        commentLines.set(commentStart, index + 1);
      }
      commentStart = -1;
      delimiterStart = -1;
    } else if (key.hasName(KeyValueLine.BOARD) && key.value().isEmpty()) {
      delimiterStart = index;
      boardCountBeforeDelimiter = boards.size();
    } else if (key.hasName(KeyValueLine.BOARD_END) && delimiterStart >= 0) {
      removeBoardsFrom(boardCountBeforeDelimiter);
      boards.add(new BoardBlock(new LineRange(delimiterStart, index + 1), true));
      commentStart = commentStart > delimiterStart ? -1 : commentStart;
      delimiterStart = -1;
    }
  }

  private void removeBoardsFrom(int fromIndex) {
    boards.subList(fromIndex, boards.size()).clear();
  }

  Optional<PackHeader> getHeader() {
    return header;
  }

  List<String> getLines() {
    return lines;
  }

  String getLine(int index) {
    if (index != cachedLineIndex) {
      cachedLine = blankLines.get(index) ? "" : lines.get(index);
      cachedLineIndex = index;
    }
    return cachedLine;
  }

  List<BoardBlock> getBoards() {
    return boards;
  }

  boolean isInComment(int index) {
    return commentLines.get(index);
  }

  /** Parses the line at {@code index} as a key. Lines in a comment block have no key. */
  KeyValueLine getKey(int index) {
    return KeyValueLine.parse(isInComment(index) ? "" : getLine(index));
  }

  /**
   * Returns the gap above the board at {@code boardIndex}, or the rest of the file if {@code
   * boardIndex} equals the board count.
   */
  LineRange getGap(int boardIndex) {
    return new LineRange(
        boardIndex == 0 ? 0 : boards.get(boardIndex - 1).range().to(),
        boardIndex == boards.size() ? lines.size() : boards.get(boardIndex).range().from());
  }

  /** Returns {@code range} without leading and trailing blank lines. */
  LineRange trimBlankLines(LineRange range) {
    int from = range.from();
    int to = range.to();
    while (from < to && blankLines.get(from)) {
      from++;
    }
    while (from < to && blankLines.get(to - 1)) {
      to--;
    }
    return new LineRange(from, to);
  }

  /**
   * Returns the last consecutive lines in {@code range} that are neither blank nor in a comment
   * block.
   */
  LineRange findLastParagraph(LineRange range) {
    int to = trimBlankLines(range).to();
    int from = to;
    while (from > range.from() && !blankLines.get(from - 1) && !isInComment(from - 1)) {
      from--;
    }
    return new LineRange(from, to);
  }
}
