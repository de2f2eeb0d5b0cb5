package org.gridwright.formats.grid;

import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.gridwright.model.Grid;
import org.gridwright.model.SizeLimits;

/**
 * A board before its symbols have meanings.
 *
 * @param lineNumber the one-based line of the first row
 * @param rows one {@link SymbolAlphabet} code per cell; the rows may differ in length
 * @param textAbove the lines between the previous board and this one, in text pack syntax
 * @param title the title if the file's syntax declares one, otherwise empty
 * @param headerNumbers the numbers on the lines directly above the board, such as its size
 * @param numbersByKey the integers that source code states beside the board, such as {@code
 *     start.x} or {@code start.0}
 */
public record SymbolBoard(
    int lineNumber,
    List<String> rows,
    Layout layout,
    List<String> textAbove,
    String title,
    List<Integer> headerNumbers,
    Map<String, Integer> numbersByKey) {
  /** The minimum width and height. Smaller blocks are indistinguishable from text. */
  static final int MIN_SIDE_LENGTH = 3;

  /** How the file arranges the cells. */
  public enum Layout {
    PLAIN,
    /** Plain rows with a common indentation, which is not part of {@code rows}. */
    INDENTED,
    /** Cells with separators, or rows inside quotes, brackets or a code fence. */
    STRUCTURED
  }

  static SymbolBoard of(int lineNumber, List<String> rows, Layout layout) {
    return new SymbolBoard(lineNumber, rows, layout, List.of(), "", List.of(), Map.of());
  }

  SymbolBoard withText(List<String> newTextAbove, String newTitle) {
    return new SymbolBoard(
        lineNumber, rows, layout, newTextAbove, newTitle, headerNumbers, numbersByKey);
  }

  SymbolBoard withNumbers(Map<String, Integer> newNumbersByKey) {
    return new SymbolBoard(
        lineNumber, rows, layout, textAbove, title, headerNumbers, newNumbersByKey);
  }

  public int getWidth() {
    return rows.stream().mapToInt(String::length).max().orElse(0);
  }

  long countCells() {
    return rows.stream().mapToLong(String::length).sum();
  }

  /** Converts each code with {@code toCellSymbol}. Short rows are padded with {@code padding}. */
  public Grid toGrid(IntUnaryOperator toCellSymbol, char padding) {
    int width = getWidth();
    SizeLimits.checkSize(width, rows.size());
    byte[] cells = new byte[width * rows.size()];
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      for (int x = 0; x < width; x++) {
        cells[y * width + x] =
            (byte) (x < row.length() ? toCellSymbol.applyAsInt(row.charAt(x)) : padding);
      }
    }
    return Grid.of(width, rows.size(), cells);
  }
}
