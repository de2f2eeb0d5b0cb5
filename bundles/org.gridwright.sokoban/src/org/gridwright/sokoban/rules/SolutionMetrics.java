package org.gridwright.sokoban.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.play.Position;
import org.jspecify.annotations.Nullable;

/**
 * The metrics of a move sequence played from a board's start, and the cells and boxes that it uses.
 */
public final class SolutionMetrics {
  public static final String MOVES = "Moves";
  public static final String PUSHES = "Pushes";
  public static final String BOX_LINES = "Box lines";
  public static final String BOX_CHANGES = "Box changes";

  private final Grid grid;
  private final Cell start;
  private final StringBuilder moves = new StringBuilder();
  private final BitSet usedCells = new BitSet();

  /** The pushes of each box, keyed by its start cell, in the order of first pushes. */
  private final Map<Cell, StringBuilder> boxPaths = new LinkedHashMap<>();

  /** The start cell of each moved box, keyed by its current cell. */
  private final Map<Cell, Cell> origins = new HashMap<>();

  private @Nullable Cell lastBox;
  private int pushCount;
  private int boxLineCount;
  private int boxChangeCount;
  private int pushingSessionCount;
  private int playerLineCount;

  private SolutionMetrics(Grid grid, Cell start) {
    this.grid = grid;
    this.start = start;
    markUsed(start);
  }

  /**
   * Replays {@code moves} in either case up to a win, skipping blocked moves. {@code grid} must
   * have exactly one player.
   */
  public static SolutionMetrics of(Grid grid, String moves) {
    PushState state = PushState.start(Level.of(grid));
    SolutionMetrics metrics = new SolutionMetrics(grid, state.getPlayer());
    for (int i = 0; i < moves.length() && state.getStatus() == Position.Status.PLAYING; i++) {
      PushState next = state.applyMove(moves.charAt(i));
      if (next != null) {
        metrics.recordMove(next);
        state = next;
      }
    }
    return metrics;
  }

  /**
   * Returns the index of the first uppercase character in {@code moves}, or its length if there is
   * none.
   */
  public static int findFirstPushIndex(String moves) {
    int index = 0;
    while (index < moves.length() && !Character.isUpperCase(moves.charAt(index))) {
      index++;
    }
    return index;
  }

  /** Returns the number of pushes in {@code moves}, which must have its pushes in uppercase. */
  public static int countPushes(String moves) {
    return (int) moves.chars().filter(Character::isUpperCase).count();
  }

  private void recordMove(PushState state) {
    char move = state.getLastMove();
    char previous = moves.isEmpty() ? ' ' : moves.charAt(moves.length() - 1);
    moves.append(move);
    markUsed(state.getPlayer());
    playerLineCount += Direction.of(move) == Direction.of(previous) ? 0 : 1;
    if (state.hasMovedBox()) {
      Cell from = state.getPlayer();
      Cell to = from.getNeighbor(state.getMoveDirection());
      pushCount++;
      boxLineCount += move == previous ? 0 : 1;
      boxChangeCount += Objects.equals(from, lastBox) ? 0 : 1;
      pushingSessionCount += Character.isUpperCase(previous) ? 0 : 1;
      Cell origin = origins.getOrDefault(from, from);
      origins.remove(from);
      origins.put(to, origin);
      boxPaths.computeIfAbsent(origin, _ -> new StringBuilder()).append(move);
      lastBox = to;
      markUsed(to);
    }
  }

  private void markUsed(Cell cell) {
    usedCells.set(cell.y() * grid.getWidth() + cell.x());
  }

  public Cell getStart() {
    return start;
  }

  /** Returns the moves that were applied, with pushes in uppercase. */
  public String getMoves() {
    return moves.toString();
  }

  public int getPushCount() {
    return pushCount;
  }

  /** Returns whether the player or a moved box ever occupies (x, y). */
  public boolean isCellUsed(int x, int y) {
    return grid.contains(x, y) && usedCells.get(y * grid.getWidth() + x);
  }

  /** Returns the pushes of each moved box, keyed by its start cell. */
  public Map<Cell, CharSequence> getBoxPaths() {
    return Collections.unmodifiableMap(boxPaths);
  }

  /** The boxes in the player's area that never move. */
  public List<Cell> findIdleBoxes() {
    FloodFill interior = SokobanGrids.findInterior(grid);
    List<Cell> idleBoxes = new ArrayList<>();
    grid.findCells(Symbols.BOXES)
        .forEach((x, y) -> {
          if (interior.isReachable(x, y) && !isCellUsed(x, y)) {
            idleBoxes.add(new Cell(x, y));
          }
        });
    return idleBoxes;
  }

  /** The six measures by which solutions are compared. */
  public Map<String, Integer> getMeasures() {
    Map<String, Integer> measures = new LinkedHashMap<>();
    measures.put(MOVES, moves.length());
    measures.put(PUSHES, pushCount);
    measures.put(BOX_LINES, boxLineCount);
    measures.put(BOX_CHANGES, boxChangeCount);
    measures.put("Pushing sessions", pushingSessionCount);
    measures.put("Player lines", playerLineCount);
    return measures;
  }

  /**
   * A quick proxy for difficulty: 1 for each moved box plus 1 for each straight segment of its
   * path, regardless of the segment's length. Unlike box lines and box changes, this does not
   * depend on the order in which a solver interleaves the boxes.
   */
  public int countDecisions() {
    int decisionCount = 0;
    for (CharSequence boxPath : boxPaths.values()) {
      decisionCount += 2;
      for (int i = 1; i < boxPath.length(); i++) {
        decisionCount += boxPath.charAt(i) == boxPath.charAt(i - 1) ? 0 : 1;
      }
    }
    return decisionCount;
  }
}
