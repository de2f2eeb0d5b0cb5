package org.gridwright.sokoban.generator;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.sokoban.analysis.SolverAdapter;
import org.gridwright.sokoban.edit.WallCleanup;
import org.gridwright.sokoban.rules.Push;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.solver.Aim;
import org.gridwright.sokoban.solver.Answer;
import org.gridwright.sokoban.solver.Limits;

/** A board with a solution: the intermediate form between a candidate and a level. */
record LevelDraft(Grid grid, String solution) {
  /** The solver's limits are constants, so that its result is the same on every machine. */
  private static final long MAX_SOLVER_STEPS = 20_000;

  private static final long MAX_SOLVER_BYTES = 64L << 20;

  static Limits createSolverLimits(Budget budget) {
    return Limits.until(budget::isExhausted)
        .withSteps(MAX_SOLVER_STEPS)
        .withBytes(MAX_SOLVER_BYTES);
  }

  /**
   * Places the boxes of {@code candidate} on {@code emptyGrid}, which has its walls and goals, with
   * the player at the first push.
   */
  static LevelDraft of(LevelCandidate candidate, Grid emptyGrid, Budget budget) {
    CellList boxes = new CellList();
    candidate.boxes().stream()
        .mapToObj(candidate.room()::toCell)
        .forEach(box -> boxes.add(box.x(), box.y()));
    Push firstPush = candidate.pushes().getFirst();
    Grid grid =
        SokobanGrids.mapCells(
            SokobanGrids.mapCells(emptyGrid, boxes, Symbols::withBox),
            CellList.of(firstPush.getPlayerCell()),
            Symbols::withPlayer);
    LevelDraft draft = new LevelDraft(grid, Push.toMoves(grid, candidate.pushes()).orElseThrow());
    return candidate.pushOptimal() ? draft : draft.optimizeSolution(budget);
  }

  /** Returns this board with an optimized solution, unless that solution leaves more boxes idle. */
  LevelDraft optimizeSolution(Budget budget) {
    Answer answer =
        SokobanGrids.toPuzzle(grid)
            .shorten(solution, Aim.FEWEST_PUSHES, createSolverLimits(budget));
    budget.stopIfSpent();
    LevelDraft optimized = new LevelDraft(grid, SolverAdapter.verifySolution(grid, answer));
    return optimized.computeMetrics().findIdleBoxes().size()
            > computeMetrics().findIdleBoxes().size()
        ? this
        : optimized;
  }

  SolutionMetrics computeMetrics() {
    return SolutionMetrics.of(grid, solution);
  }

  /**
   * Replaces the floor that the solution does not use with walls. A cell is kept if the other three
   * cells of a 2×2 block are used, since notched corners would reveal the solution.
   */
  LevelDraft removeUnusedFloor(Room room, WallSymmetry symmetry) {
    SolutionMetrics metrics = computeMetrics();
    BitSet requiredCells = new BitSet();
    grid.findCells(Symbols.NON_WALL)
        .forEach((x, y) -> {
          if (metrics.isCellUsed(x, y) || completesUsedBlock(metrics, new Cell(x, y))) {
            symmetry.setSymmetricCells(requiredCells, room, y * room.width() + x, true);
          }
        });
    // If the solution uses only one symmetric half, the floor that connects the halves must stay.
    boolean connected = room.withFloorAndGoals(requiredCells, room.goals()).isConnected();
    Grid walled =
        connected
            ? WallCleanup.fillUnusedFloor(grid, (x, y) -> requiredCells.get(y * room.width() + x))
            : grid;
    return new LevelDraft(
        WallCleanup.trimMargins(WallCleanup.removeRedundantWalls(walled)), solution);
  }

  private static boolean completesUsedBlock(SolutionMetrics metrics, Cell cell) {
    return Direction.ALL.stream()
        .anyMatch(direction ->
            Stream.of(
                    cell.getNeighbor(direction),
                    cell.getNeighbor(direction.rotateClockwise(1)),
                    cell.getNeighbor(direction).getNeighbor(direction.rotateClockwise(1)))
                .allMatch(neighbor -> metrics.isCellUsed(neighbor.x(), neighbor.y())));
  }

  /**
   * Creates the level with the player on a random cell of its region, so that the start does not
   * reveal the first push.
   */
  Level toLevel(Random random, RoomLocks locks) {
    Cell firstPushCell = Push.parseMoves(grid, solution).getFirst().getPlayerCell();
    int walkLength = SolutionMetrics.findFirstPushIndex(solution);

    Grid emptyGrid = SokobanGrids.replaceSymbols(grid, Symbols.PLAYERS, Symbols::withoutOccupant);
    CellList region = new FloodFill(emptyGrid, firstPushCell, Symbols.FREE).getCells();
    List<Cell> allowedCells =
        region.stream()
            .filter(cell -> locks.allowsPlayer(cell.y() * grid.getWidth() + cell.x()))
            .toList();
    List<Cell> floorCandidates =
        allowedCells.stream().filter(cell -> emptyGrid.get(cell) == Symbols.FLOOR).toList();
    List<Cell> startCandidates = floorCandidates.isEmpty() ? allowedCells : floorCandidates;
    Cell start = startCandidates.get(random.nextInt(startCandidates.size()));
    Grid board = SokobanGrids.mapCells(emptyGrid, CellList.of(start), Symbols::withPlayer);
    String moves =
        new FloodFill(emptyGrid, start, Symbols.FREE).findPathTo(firstPushCell).orElseThrow()
            + solution.substring(walkLength);
    return Level.of(board)
        .withRecording(
            Recording.ofSolution(
                PushState.verifySolution(board, moves)
                    .orElseThrow(() ->
                        new IllegalStateException("The generated moves do not solve\n" + board))));
  }
}
