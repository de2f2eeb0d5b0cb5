package org.gridwright.sokoban.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.play.Replay;
import org.gridwright.sokoban.solver.Deadlock;
import org.jspecify.annotations.Nullable;

/**
 * A state of forward play. It is won when every box is on a goal and every goal is covered, after
 * at least one push, since some levels start in the solved position.
 */
public final class PushState extends SokobanState {
  /** The number of boxes off goals plus the number of goals without a box. */
  private final int mismatchCount;

  /** Shared by the states between two pushes, which all have the same deadlock result. */
  private final DeadlockCache deadlockCache;

  private static final class DeadlockCache {
    private volatile @Nullable Optional<Problem> deadlock;
  }

  private PushState(Level level, Grid board, Cell player) {
    super(level, board, player);
    mismatchCount = board.findCells("" + Symbols.BOX + Symbols.GOAL).size();
    deadlockCache = new DeadlockCache();
  }

  private PushState(PushState previous, Direction direction, Grid board, int mismatchCount) {
    super(previous, direction, board);
    this.mismatchCount = mismatchCount;
    deadlockCache = hasMovedBox() ? new DeadlockCache() : previous.deadlockCache;
  }

  /** Throws a {@code Refusal} unless the level has one player. */
  public static PushState start(Level level) {
    Cell player = SokobanGrids.requirePlayer(level.grid());
    return new PushState(
        level,
        SokobanGrids.mapCells(level.grid(), CellList.of(player), Symbols::withoutOccupant),
        player);
  }

  /** Returns {@code moves} with pushes in uppercase, up to the win, if they solve {@code grid}. */
  public static Optional<String> verifySolution(Grid grid, String moves) {
    if (grid.findCells(Symbols.PLAYERS).size() != 1) {
      return Optional.empty();
    }
    return Optional.of(Replay.of(start(Level.of(grid)), moves))
        .filter(Replay::isSolution)
        .map(Replay::moves);
  }

  /** Returns the solutions among the recordings of {@code level}. */
  public static List<String> findValidSolutions(Level level) {
    return level.recordings().stream()
        .flatMap(recording ->
            verifySolution(level.grid(), recording.getPlayedMoves() + recording.getUndoneMoves())
                .stream())
        .toList();
  }

  @Override
  public @Nullable PushState applyMove(char move) {
    Direction direction = Direction.of(move);
    if (direction == null) {
      return null;
    }
    Cell next = player.getNeighbor(direction);
    char ahead = board.get(next);
    if (Symbols.isFree(ahead)) {
      return new PushState(this, direction, board, mismatchCount);
    }
    Cell boxTarget = next.getNeighbor(direction);
    char boxTargetSymbol = board.get(boxTarget);
    if (!Symbols.isBox(ahead) || !Symbols.isFree(boxTargetSymbol)) {
      return null;
    }
    int mismatchDelta = (Symbols.isGoal(ahead) ? 2 : 0) - (Symbols.isGoal(boxTargetSymbol) ? 2 : 0);
    return new PushState(
        this,
        direction,
        SokobanGrids.moveBox(board, next, boxTarget),
        mismatchCount + mismatchDelta);
  }

  @Override
  public boolean commits() {
    return hasMovedBox();
  }

  @Override
  public Status getStatus() {
    return mismatchCount == 0 && boxMoveCount > 0 ? Status.WON : Status.PLAYING;
  }

  @Override
  public Map<String, Integer> getCounters() {
    return createCounters(SolutionMetrics.PUSHES);
  }

  @Override
  public Map<String, Object> getDetails() {
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("x", player.x());
    details.put("y", player.y());
    details.put("facing", getFacingDirection().getCompassName());
    return details;
  }

  @Override
  public Optional<Problem> deadlock() {
    Optional<Problem> cached = deadlockCache.deadlock;
    if (cached == null) {
      cached =
          mismatchCount == 0
              ? Optional.empty()
              : SokobanGrids.toPuzzle(toGrid()).findDeadlock().map(this::toProblem);
      deadlockCache.deadlock = cached;
    }
    return cached;
  }

  private Problem toProblem(Deadlock deadlock) {
    return new Problem(
        Problem.Severity.ERROR, deadlock.reason(), SokobanGrids.getDeadlockCells(board, deadlock));
  }

  /** Keeps the remaining moves of each stored solution that passes through this state. */
  @Override
  public Level toLevel() {
    if (moveCount == 0) {
      return level;
    }
    Grid grid = toGrid();
    return level
        .withGrid(grid)
        .withRecordings(
            findValidSolutions(level).stream()
                .flatMap(solution -> findRemainingMoves(solution).stream())
                .flatMap(remainingMoves -> verifySolution(grid, remainingMoves).stream())
                .distinct()
                .map(Recording::ofSolution)
                .toList());
  }

  private Optional<String> findRemainingMoves(String solution) {
    PushState state = start(level);
    for (int i = 0; i < solution.length() && state != null; i++) {
      if (state.player.equals(player) && state.board.equals(board)) {
        return Optional.of(solution.substring(i));
      }
      state = state.applyMove(solution.charAt(i));
    }
    return Optional.empty();
  }

  @Override
  public int getSolutionLength() {
    return boxMoveCount;
  }
}
