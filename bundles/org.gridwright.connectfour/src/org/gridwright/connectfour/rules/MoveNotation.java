package org.gridwright.connectfour.rules;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import org.gridwright.model.Refusal;

/** The move notation: the 1-based column digit, or a, b and c for columns 10 to 12. */
public final class MoveNotation {
  private static final String SYMBOLS = "123456789abc";

  private MoveNotation() {}

  public static char toSymbol(int column) {
    return SYMBOLS.charAt(column);
  }

  /** Returns the 0-based column of {@code symbol}, or −1 if it is not a move. */
  public static int toColumn(char symbol) {
    return SYMBOLS.indexOf(Character.toLowerCase(symbol));
  }

  public static String formatMoves(List<Integer> columns) {
    StringBuilder moves = new StringBuilder();
    for (int column : columns) {
      moves.append(toSymbol(column));
    }
    return moves.toString();
  }

  /** Formats {@code columns} for use in a sentence: "3", or "2, 3 and 5". */
  public static String formatColumnList(List<Integer> columns) {
    List<String> names = columns.stream().map(column -> "" + toSymbol(column)).toList();
    int lastIndex = names.size() - 1;
    return lastIndex == 0
        ? names.getFirst()
        : localize("{0} and {1}", String.join(", ", names.subList(0, lastIndex)), names.getLast());
  }

  /** Returns the normalized moves in {@code text}, ignoring whitespace, commas and hyphens. */
  public static String parseMoves(String text) {
    StringBuilder moves = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (toColumn(symbol) >= 0) {
        moves.append(toSymbol(toColumn(symbol)));
      } else if (!Character.isWhitespace(symbol) && symbol != ',' && symbol != '-') {
        throw new Refusal(
            localize(
                "'{0}' (character {1}) is not a move: columns are counted from 1",
                Character.toString(text.codePointAt(i)), i + 1));
      }
    }
    return moves.toString();
  }

  /**
   * Mirrors {@code moves} horizontally on a board of {@code width} columns. Other characters are
   * preserved.
   */
  public static String mirrorMoves(String moves, int width) {
    StringBuilder mirrored = new StringBuilder();
    for (char symbol : moves.toCharArray()) {
      int column = width - 1 - toColumn(symbol);
      boolean isMove = toColumn(symbol) >= 0 && column >= 0 && column < SYMBOLS.length();
      mirrored.append(isMove ? toSymbol(column) : symbol);
    }
    return mirrored.toString();
  }
}
