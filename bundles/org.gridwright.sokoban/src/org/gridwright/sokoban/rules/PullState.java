package org.gridwright.sokoban.rules;

import static org.gridwright.model.Localization.localize;

import java.util.Map;
import java.util.stream.Stream;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A state of reverse play, which starts with a box on every goal. An uppercase move pulls the box
 * behind the player. Until the first pull the player may step over boxes, because a solution can
 * end on any cell.
 */
public final class PullState extends SokobanState {
  /** A linked list of the forward moves that lead to the solved position. */
  private record MoveNode(char move, @Nullable MoveNode next) {}

  private final @Nullable MoveNode forwardMoves;

  private PullState(Level level, Grid board, Cell player) {
    super(level, board, player);
    forwardMoves = null;
  }

  private PullState(PullState previous, Direction direction, Grid board) {
    super(previous, direction, board);
    forwardMoves =
        boxMoveCount == 0
            ? null
            : new MoveNode(direction.getOpposite().getSymbol(), previous.forwardMoves);
  }

  /**
   * Ignores the boxes of {@code level}. Throws a {@link Refusal} if it has no player or no goal.
   */
  public static PullState start(Level level) {
    Grid grid = level.grid();
    Cell player = SokobanGrids.requirePlayer(grid);
    if (grid.findCells(Symbols.GOALS).isEmpty()) {
      throw new Refusal(localize("The level has no goal to pull a box from"));
    }
    Grid solved =
        SokobanGrids.replaceSymbols(
            grid,
            Symbols.PIECES,
            symbol -> Symbols.isGoal(symbol) ? Symbols.BOX_ON_GOAL : Symbols.FLOOR);
    CellList cellsByDistance = SokobanGrids.findInterior(grid).getCells();
    for (int i = 0; i < cellsByDistance.size(); i++) {
      if (Symbols.isFree(solved.get(cellsByDistance.get(i)))) {
        return new PullState(level, solved, cellsByDistance.get(i));
      }
    }
    return new PullState(level, solved, player);
  }

  /** Returns whether no box has been pulled yet, in which case the player may step over boxes. */
  public boolean isBeforeFirstPull() {
    return boxMoveCount == 0;
  }

  @Override
  public @Nullable PullState applyMove(char move) {
    Direction direction = Direction.of(move);
    if (direction == null) {
      return null;
    }
    char ahead = board.get(player.getNeighbor(direction));
    if (Character.isLowerCase(move)) {
      boolean passable = isBeforeFirstPull() ? !Symbols.isWall(ahead) : Symbols.isFree(ahead);
      return passable ? new PullState(this, direction, board) : null;
    }
    Cell behind = player.getNeighbor(direction.getOpposite());
    return Symbols.isFree(ahead)
            && Symbols.isFree(board.get(player))
            && Symbols.isBox(board.get(behind))
        ? new PullState(this, direction, SokobanGrids.moveBox(board, behind, player))
        : null;
  }

  @Override
  public FloodFill findWalkableCells() {
    return isBeforeFirstPull()
        ? new FloodFill(board, player, Symbols.NON_WALL)
        : super.findWalkableCells();
  }

  @Override
  public Direction getFacingDirection() {
    return hasMovedBox() ? getMoveDirection().getOpposite() : getMoveDirection();
  }

  /** Reverse play has no terminal state: the user decides when to stop. */
  @Override
  public Status getStatus() {
    return Status.PLAYING;
  }

  @Override
  public Map<String, Integer> getCounters() {
    return createCounters("Pulls");
  }

  /**
   * Returns whether the boxes are at the level's start and the level's player can walk to the
   * current cell.
   */
  public boolean isLevelStart() {
    return !isBeforeFirstPull()
        && board.equals(PushState.start(level).board)
        && new FloodFill(board, SokobanGrids.requirePlayer(level.grid()), Symbols.FREE)
            .isReachable(player.x(), player.y());
  }

  /**
   * Returns this state as a level with the solution that undoes the pulls; before the first pull,
   * the original level.
   */
  @Override
  public Level toLevel() {
    if (isBeforeFirstPull()) {
      return level;
    }
    StringBuilder solution = new StringBuilder();
    for (MoveNode node = forwardMoves; node != null; node = node.next()) {
      solution.append(node.move());
    }
    Grid grid = toGrid();
    return level
        .withGrid(grid)
        .withRecordings(
            Stream.concat(
                    PushState.verifySolution(grid, solution.toString())
                        .map(Recording::ofSolution)
                        .stream(),
                    level.recordings().stream()
                        .filter(recording ->
                            PushState.verifySolution(grid, recording.moves()).isPresent()))
                .distinct()
                .toList());
  }
}
