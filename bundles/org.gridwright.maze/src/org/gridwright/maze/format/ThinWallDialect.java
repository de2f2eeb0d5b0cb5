package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.gridwright.formats.text.DetectionSample;
import org.gridwright.formats.text.Dialect;
import org.gridwright.formats.text.LineRange;
import org.gridwright.formats.text.RowRefusal;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Grid;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.Confidence;

/**
 * Mazes with walls between rooms: rows of posts ({@code +--+} or {@code o---o}) alternate with rows
 * of rooms.
 */
final class ThinWallDialect implements Dialect {
  private static final String POST_SYMBOLS = "+o.";
  private static final String START_SYMBOLS = "SsPpA@";
  private static final String GOAL_SYMBOLS = "GgEeFB";
  private static final String FLOOR_SYMBOLS = " .*·";
  private static final String WALL_SYMBOLS = "-|=#";
  private static final int MICROMOUSE_SIDE_LENGTH = 2 * 16 + 1;
  private static final int MAX_TEXT_BOX_LINES = 8;

  private static final Pattern POST_ROW =
      Pattern.compile(" *+[+o.][-= SGEsge][-+o.=*# SGEsge]*[+o.]");
  private static final Pattern OPEN_ROOM_ROW = Pattern.compile("[ .*#SGEsge]++");

  @Override
  public boolean isRow(String line) {
    String text = line.strip();
    return text.startsWith("|")
        || text.startsWith("+-")
        || text.startsWith("o-")
        || isPostRow(line)
        || OPEN_ROOM_ROW.matcher(line).matches()
        || (text.indexOf('|') >= 0 && !DetectionSample.hasWord(text));
  }

  private static boolean isPostRow(String line) {
    return POST_ROW.matcher(line).matches();
  }

  /** Rejects an ASCII box drawn around text. */
  @Override
  public LineRange findBoard(List<String> lines) {
    int from = 0;
    while (from < lines.size()
        && !(isPostRow(lines.get(from)) && lines.get(from).indexOf('-') >= 0)) {
      from++;
    }
    int lineCount = lines.size() - from;
    boolean isBoard =
        lineCount > MAX_TEXT_BOX_LINES
            || (lineCount > 1 && lines.stream().skip(from).noneMatch(DetectionSample::hasWord));
    return isBoard ? new LineRange(from, lines.size()) : new LineRange(0, 0);
  }

  @Override
  public int confidence(List<String> rows) {
    if (rows.size() < 3 || !isPostRow(rows.get(2))) {
      return Confidence.NONE;
    }
    try {
      parseGrid(rows);
      return Confidence.COMPLETE;
    } catch (Refusal _) {
      return Confidence.GENERIC;
    }
  }

  @Override
  public Grid parseGrid(List<String> rows) {
    String topRow = rows.get(0);
    int indent = topRow.length() - topRow.stripLeading().length();
    int pitch = computePitch(rows);
    if (rows.size() % 2 == 0) {
      throw new RowRefusal(rows.size() - 1, localize("the maze does not end with a row of posts"));
    }
    Maze maze = Maze.createSolid((topRow.length() - indent) / pitch * 2 + 1, rows.size());
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      if (row.length() > topRow.length()
          || (y % 2 == 0 && (row.length() < topRow.length() || row.indexOf('|') >= 0))) {
        throw new RowRefusal(
            y, localize("rows of posts and of cells must take turns, all as long as the top row"));
      }
      for (int x = 0; x < maze.getWidth(); x++) {
        int from = indent + x / 2 * pitch + x % 2;
        maze.setSymbol(x, y, parseCell(row, from, x % 2 == 0 ? from + 1 : from + pitch - 1, x, y));
      }
    }
    EndpointInference.markEndpoints(maze);
    if (topRow.charAt(indent) == 'o'
        || (maze.getWidth() == MICROMOUSE_SIDE_LENGTH
            && maze.getHeight() == MICROMOUSE_SIDE_LENGTH)) {
      EndpointInference.markMicromouseEndpoints(maze);
    }
    return maze.toGrid();
  }

  /** Returns the distance between posts in characters. Some posts may be omitted. */
  static int computePitch(List<String> rows) {
    int indent = rows.getFirst().length() - rows.getFirst().stripLeading().length();
    char post = rows.get(0).charAt(indent);
    int pitch = rows.get(0).stripTrailing().length() - 1 - indent;
    for (int y = 0; y < rows.size(); y += 2) {
      String row = rows.get(y);
      for (int x = row.indexOf(post); x >= 0; x = row.indexOf(post, x + 1)) {
        if ((x - indent) % pitch != 0) {
          pitch = BigInteger.valueOf(pitch).gcd(BigInteger.valueOf(x - indent)).intValue();
        }
      }
      if (pitch < 2) {
        throw new RowRefusal(y, localize("the posts are not evenly spaced"));
      }
    }
    return pitch;
  }

  /** Returns the symbol for the characters of one post, wall or room. */
  private static byte parseCell(String row, int from, int to, int x, int y) {
    boolean isRoom = x % 2 == 1 && y % 2 == 1;
    boolean isPost = x % 2 == 0 && y % 2 == 0;
    byte symbol = Maze.FLOOR;
    for (int i = from; i < Math.min(to, row.length()); i++) {
      char character = row.charAt(i);
      if (START_SYMBOLS.indexOf(character) >= 0) {
        symbol = Maze.START;
      } else if (GOAL_SYMBOLS.indexOf(character) >= 0) {
        symbol = Maze.GOAL;
      } else if (isRoom
          ? character == '#'
          : WALL_SYMBOLS.indexOf(character) >= 0
              || (isPost && POST_SYMBOLS.indexOf(character) >= 0)) {
        symbol = Maze.WALL;
      } else if (FLOOR_SYMBOLS.indexOf(character) < 0) {
        throw new RowRefusal(
            y,
            character == '|'
                ? localize(
                    "{0} in column {1} is not under a post",
                    RowRefusal.describeSymbol(character), i + 1)
                : localize(
                    "{0} in column {1} is not a wall, start (S) or goal (G)",
                    RowRefusal.describeSymbol(character), i + 1));
      }
    }
    return symbol;
  }
}
