package org.gridwright.maze.analysis;

import static org.gridwright.maze.rules.MazeState.MOVES;
import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizePlural;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.gridwright.maze.render.MazeOverlays;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.StartPosition;
import org.gridwright.maze.solver.MazeMetrics;
import org.gridwright.maze.solver.MicromouseRules;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.TessellatedMaze;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Problem;
import org.gridwright.model.Settings;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.PassageGraph;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Replay;

/** Checks, solves and measures mazes. */
public final class MazeAnalysis implements Analysis {

  private static final String WRONG_TURNS = "Wrong turns";
  private static final String DEAD_ENDS = "Dead ends";
  private static final String LOOPS = "Loops";

  /** The maximum number of cells that a problem lists; the overlays show all of them. */
  private static final int MAX_PROBLEM_CELLS = 200;

  @Override
  public List<Problem> findProblems(Level level) {
    MazeStructure maze = MazeStructure.of(level);
    int[] goals = maze.findAll(Maze.GOAL);
    List<Problem> problems = new ArrayList<>(StartPosition.findProblems(maze.findStarts()));
    BitSet unreachable = maze.findUnreachable();
    Cell[] unreachableGoals = toCells(maze, IntStream.of(goals).filter(unreachable::get));
    if (goals.length == 0) {
      problems.add(Problem.createMissingPiece(localize("There is no goal")));
    } else if (IntStream.of(goals).allMatch(unreachable::get)) {
      problems.add(
          Problem.createError(localize("No route: the goal is out of reach"), unreachableGoals)
              .withKind(Problem.Kind.SOLVABILITY));
    } else if (unreachableGoals.length > 0) {
      problems.add(
          Problem.createWarning(localize("Not every goal can be reached"), unreachableGoals)
              .withKind(Problem.Kind.SOLVABILITY));
    }
    IntStream.of(goals).forEach(unreachable::clear);
    if (!unreachable.isEmpty()) {
      problems.add(
          Problem.createWarning(
                  localizePlural(
                      unreachable.cardinality(),
                      "{0} open cell cannot be reached",
                      "{0} open cells cannot be reached"),
                  toCells(maze, unreachable.stream()))
              .withKind(Problem.Kind.SOLVABILITY));
    }
    Cell[] gapCells = toCells(maze, maze.findGaps());
    if (gapCells.length > 0) {
      problems.add(Problem.createWarning(localize("The outer wall is open"), gapCells));
    }
    int[] starts = maze.findAll(Maze.START);
    if (starts.length > 0 && KeyColor.isPresent(level.grid())) {
      problems.addAll(new KeyProblems(maze, starts[0]).findProblems());
    }
    problems.addAll(maze.findGridProblems());
    problems.sort(Comparator.comparing(Problem::severity));
    return problems;
  }

  @Override
  public List<Option> getCheckOptions() {
    return List.of(MicromouseRules.OPTION);
  }

  static Cell[] toCells(MazeStructure maze, IntStream indices) {
    return indices.limit(MAX_PROBLEM_CELLS).mapToObj(maze::toCell).toArray(Cell[]::new);
  }

  @Override
  public Verdict solveLevel(Level level, Settings settings, Budget budget) {
    MazeStructure maze = MazeStructure.of(level);
    CellList starts = maze.findStarts();
    if (starts.size() != 1) {
      return Verdict.createUnsolvable(
          StartPosition.findProblems(starts).get(0).message(), List.of());
    }
    String moves;
    try {
      moves = maze.findSolution(budget);
    } catch (CancellationException _) {
      return Verdict.createUnknown(localize("No route was found within the time limit"));
    }
    if (moves.isEmpty()) {
      List<Cell> goals = List.of(toCells(maze, IntStream.of(maze.findAll(Maze.GOAL))));
      return Verdict.createUnsolvable(
          goals.isEmpty()
              ? localize("No route: there is no goal")
              : localize("No route: the goal is out of reach"),
          goals);
    }
    if (!Replay.of(maze.createInitialPosition(), moves).isSolution()) {
      throw new IllegalStateException("The route found does not lead to a goal");
    }
    return new Verdict(
        Verdict.Outcome.SOLVED,
        localizePlural(moves.length(), "Shortest route is {0} move", "Shortest route is {0} moves"),
        moves,
        true,
        List.of(),
        Map.of("moves", moves.length()));
  }

  @Override
  public List<Overlay> overlays() {
    return MazeOverlays.createAll();
  }

  @Override
  public List<String> measureNames() {
    return List.of(MOVES, WRONG_TURNS, DIFFICULTY, DEAD_ENDS, LOOPS);
  }

  @Override
  public Map<String, Number> measure(Level level, Verdict verdict) {
    MazeStructure maze = MazeStructure.of(level);
    Map<String, Number> measures = new LinkedHashMap<>();
    if (verdict.isWinning()) {
      int moveCount = verdict.solution().length();
      int wrongTurnCount = maze.countWrongTurns(verdict.solution());
      measures.put(MOVES, moveCount);
      measures.put(WRONG_TURNS, wrongTurnCount);
      measures.put(
          DIFFICULTY,
          Math.round(10 * MazeMetrics.computeDifficulty(moveCount, wrongTurnCount)) / 10.0);
    }
    measures.put(DEAD_ENDS, maze.countDeadEnds());
    measures.put(LOOPS, maze.countLoops());
    return measures;
  }

  @Override
  public OptionalDouble computeQuickDifficulty(Level level) {
    Map<String, Number> measures =
        measure(level, solveLevel(level, Settings.EMPTY, Budget.createUnlimited()));
    // The measure has one decimal; the move count breaks its ties.
    return OptionalDouble.of(
        measures.getOrDefault(DIFFICULTY, 0).doubleValue()
            + 1e-10 * measures.getOrDefault(MOVES, 0).doubleValue());
  }

  @Override
  public Object computeCanonicalKey(Level level) {
    return GridKind.isTessellated(level)
        ? List.of(GridKind.of(level), level.grid())
        : level.grid().toCanonicalText(Symmetry.ALL);
  }

  @Override
  public Optional<PassageGraph> createPassageGraph(Level level) {
    return GridKind.isTessellated(level)
        ? Optional.of(TessellatedMaze.of(level).createPassageGraph())
        : Optional.empty();
  }
}
