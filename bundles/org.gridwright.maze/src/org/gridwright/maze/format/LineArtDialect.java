package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridwright.formats.text.DetectionSample;
import org.gridwright.formats.text.Dialect;
import org.gridwright.formats.text.LineRange;
import org.gridwright.formats.text.RowRefusal;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.Confidence;

/**
 * Mazes of box-drawing characters, or of underscores and bars. They are converted to thin-wall
 * text, whose parser handles the marks.
 */
final class LineArtDialect implements Dialect {
  private static final char FIRST_BOX_SYMBOL = '\u2500';
  private static final char LAST_BOX_SYMBOL = '\u257f';
  private static final int MIN_LINE_COUNT = 3;
  private static final Pattern UNDERSCORE_ROW = Pattern.compile("[ .SGE]*+[_|][ .SGE_|]*+");
  private static final Pattern UNDERSCORE_TOP_ROW = Pattern.compile("[ .]*+_[ ._]*+");

  /** The cells of a table are not connected, unlike the rooms of a maze. */
  private static final double MIN_CONNECTIVITY = 0.4;

  /** The directions of the box-drawing characters. The Unicode names load on first use. */
  private enum Stroke {
    DOWN("DOWN|VERTICAL"),
    RIGHT("RIGHT|HORIZONTAL"),
    VERTICAL("UP|DOWN|VERTICAL"),
    HORIZONTAL("LEFT|RIGHT|HORIZONTAL");

    private final BitSet symbols = new BitSet();

    Stroke(String namePattern) {
      Pattern pattern = Pattern.compile(namePattern);
      for (int symbol = FIRST_BOX_SYMBOL; symbol <= LAST_BOX_SYMBOL; symbol++) {
        symbols.set(symbol, pattern.matcher(String.valueOf(Character.getName(symbol))).find());
      }
    }

    boolean isPartOf(int symbol) {
      return symbols.get(symbol);
    }
  }

  private static boolean isBoxSymbol(int symbol) {
    return symbol >= FIRST_BOX_SYMBOL && symbol <= LAST_BOX_SYMBOL;
  }

  @Override
  public boolean isRow(String line) {
    // A row may be open at one end.
    String text = line.strip();
    return !text.isEmpty()
        && (isBoxSymbol(text.charAt(0))
            || isBoxSymbol(text.charAt(text.length() - 1))
            || UNDERSCORE_ROW.matcher(line).matches());
  }

  /** Rejects a frame around text. */
  @Override
  public LineRange findBoard(List<String> lines) {
    boolean isBoard =
        lines.size() >= MIN_LINE_COUNT
            && (hasUnderscores(lines)
                ? lines.stream().skip(1).allMatch(line -> line.indexOf('|') >= 0)
                : lines.getFirst().chars().anyMatch(LineArtDialect::isBoxSymbol))
            && lines.stream().noneMatch(DetectionSample::hasWord);
    return new LineRange(0, isBoard ? lines.size() : 0);
  }

  private static boolean hasUnderscores(List<String> rows) {
    return UNDERSCORE_TOP_ROW.matcher(rows.getFirst()).matches();
  }

  @Override
  public int confidence(List<String> rows) {
    try {
      Maze maze = Maze.of(parseGrid(rows));
      return Math.min(maze.getWidth(), maze.getHeight()) > MIN_LINE_COUNT
              && maze.measureConnectivity(maze::isOpen) >= MIN_CONNECTIVITY
          ? Confidence.COMPLETE
          : Confidence.DIAGNOSTIC;
    } catch (Refusal _) {
      return Confidence.GENERIC;
    }
  }

  @Override
  public Grid parseGrid(List<String> rows) {
    List<String> convertedRows =
        hasUnderscores(rows)
            ? convertUnderscores(rows)
            : convertBoxSymbols(replaceDoubleLineEnds(rows));
    try {
      return new ThinWallDialect().parseGrid(convertedRows);
    } catch (RowRefusal refusal) {
      throw new RowRefusal(
          refusal.getRowIndex() * rows.size() / convertedRows.size(), refusal.getReason());
    }
  }

  /** Each line but the first holds a row of rooms and the walls below them. */
  private static List<String> convertUnderscores(List<String> rows) {
    Columns columns = Columns.find(rows, symbol -> symbol == '|');
    List<String> convertedRows = new ArrayList<>();
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      boolean isLast = y == rows.size() - 1;
      if (y > 0) {
        convertedRows.add(row.replace('_', ' '));
      }
      // In the last line, a mark replaces the underscore of the outer wall.
      convertedRows.add(
          columns.formatPostRow(
              row, symbol -> symbol == '_' || isLast && Character.isLetter(symbol) ? '-' : ' '));
    }
    return convertedRows;
  }

  /** Every line is a row of posts, or every second one if the others have no horizontal stroke. */
  private static List<String> convertBoxSymbols(List<String> sourceRows) {
    boolean isDense = Columns.find(sourceRows, Stroke.VERTICAL::isPartOf).pitch() == 1;
    List<String> rows =
        isDense ? sourceRows.stream().map(LineArtDialect::widenRow).toList() : sourceRows;
    Columns columns = Columns.find(rows, Stroke.VERTICAL::isPartOf);
    boolean hasRoomRows = rows.size() % 2 == 1;
    for (int y = 1; y < rows.size(); y += 2) {
      hasRoomRows &= rows.get(y).chars().noneMatch(Stroke.HORIZONTAL::isPartOf);
    }
    List<String> convertedRows = new ArrayList<>();
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      if (hasRoomRows && y % 2 == 1) {
        convertedRows.add(mapSymbols(row, symbol -> isBoxSymbol(symbol) ? '|' : symbol));
        continue;
      }
      convertedRows.add(columns.formatPostRow(row, symbol -> isBoxSymbol(symbol) ? '-' : symbol));
      if (!hasRoomRows && y + 1 < rows.size()) {
        convertedRows.add(mapSymbols(row, symbol -> Stroke.DOWN.isPartOf(symbol) ? '|' : ' '));
      }
    }
    return convertedRows;
  }

  /** Double lines have no end symbols, so drawings without single lines use junctions instead. */
  private static List<String> replaceDoubleLineEnds(List<String> rows) {
    return rows.stream().anyMatch(row -> row.indexOf('─') >= 0 || row.indexOf('│') >= 0)
        ? rows
        : rows.stream()
            .map(row -> row.replace('╞', '╶').replace('╡', '╴').replace('╥', '╷').replace('╨', '╵'))
            .toList();
  }

  /** Inserts the wall between each two adjacent posts. */
  private static String widenRow(String row) {
    StringBuilder wideRow = new StringBuilder();
    for (char symbol : row.toCharArray()) {
      wideRow.append(symbol).append(Stroke.RIGHT.isPartOf(symbol) ? FIRST_BOX_SYMBOL : ' ');
    }
    return wideRow.toString();
  }

  private static String mapSymbols(String row, IntUnaryOperator mapper) {
    StringBuilder mappedRow = new StringBuilder();
    row.chars().map(mapper).forEach(mappedRow::appendCodePoint);
    return mappedRow.toString().stripTrailing();
  }

  /** The text columns of the posts: from {@code first} to {@code last}, {@code pitch} apart. */
  private record Columns(int first, int last, int pitch) {
    static Columns find(List<String> rows, IntPredicate isVerticalWall) {
      BitSet wallColumns = new BitSet();
      for (String row : rows) {
        IntStream.range(0, row.length())
            .filter(x -> isVerticalWall.test(row.charAt(x)))
            .forEach(wallColumns::set);
      }
      if (wallColumns.cardinality() < 2) {
        throw new Refusal(localize("the posts are not evenly spaced"));
      }
      int first = wallColumns.nextSetBit(0);
      return new Columns(
          first,
          wallColumns.length() - 1,
          wallColumns.stream()
              .mapToObj(x -> BigInteger.valueOf(x - first))
              .reduce(BigInteger.ZERO, BigInteger::gcd)
              .intValue());
    }

    /** Returns {@code row} with a post in each column, and its other symbols mapped. */
    String formatPostRow(String row, IntUnaryOperator mapper) {
      StringBuilder postRow = new StringBuilder(" ".repeat(first));
      for (int x = first; x <= last; x++) {
        postRow.appendCodePoint(
            (x - first) % pitch == 0
                ? '+'
                : mapper.applyAsInt(x < row.length() ? row.charAt(x) : ' '));
      }
      return postRow.toString();
    }
  }
}
