package org.gridwright.maze.suggest;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.maze.solver.MazeMetrics;
import org.gridwright.model.Budget;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.game.Assistant;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;

/**
 * Suggests edits of mazes. Every edit is solved by the game's analysis, so keys, doors and all
 * grids are judged by their own rules.
 */
public final class MazeAssistant implements Assistant {
  private final Game game;

  public MazeAssistant(Game game) {
    this.game = game;
  }

  @Override
  public String getLengthMeasure() {
    return MazeState.MOVES;
  }

  @Override
  public Verdict solveBaseline(Level level, Duration timeout, Budget budget) {
    return game.getAnalysis().solveWithDefaults(level, budget);
  }

  @Override
  public void findCandidates(
      Level level, Verdict baseline, Goal goal, Budget budget, Consumer<Candidate> consumer) {
    Set<MazeEdit> triedEdits = new HashSet<>();
    // The walls along one corridor all lead to the same route.
    Set<String> routes = new HashSet<>();
    proposeEdits(level, goal)
        .takeWhile(_ -> !budget.isExhausted())
        .filter(triedEdits::add)
        .forEach(edit -> {
          Grid grid = edit.applyTo(level.grid());
          Verdict verdict = game.getAnalysis().solveWithDefaults(level.withGrid(grid), budget);
          int gain =
              (verdict.solution().length() - baseline.solution().length())
                  * (goal == Goal.EASIER ? -1 : 1);
          if (verdict.isWinning() && gain > 0 && routes.add(verdict.solution())) {
            consumer.accept(
                new Candidate(
                    grid,
                    verdict,
                    edit.description(),
                    edit.kind(),
                    edit.kind().compareTo(MazeEdit.Kind.MOVE_GOAL) < 0 ? 0 : 1,
                    gain));
          }
        });
  }

  /**
   * Returns the predicted edits, then every single edit if the prediction does not know the rules.
   */
  private Stream<MazeEdit> proposeEdits(Level level, Goal goal) {
    Maze maze = Maze.of(game.getPlay().getPlayableGrid(level));
    boolean hasSquareCells = game.getDrawing().hasSquareCells(level);
    EditableCells editable = new EditableCells(level, maze, hasSquareCells);
    if (!hasSquareCells) {
      return listSingleEdits(maze, editable, goal);
    }
    RouteEditFinder finder = new RouteEditFinder(maze, editable);
    Stream<MazeEdit> predicted = interleaveLists(finder.findEdits(goal));

    return Stream.concat(
        predicted,
        KeyColor.isPresent(level.grid())
            ? listSingleEdits(maze, editable, goal)
            : goal == Goal.HARDER && new MazeMetrics(maze).countLoops() > 0
                ? finder.findRouteBlocks()
                : Stream.empty());
  }

  private static Stream<MazeEdit> interleaveLists(List<List<MazeEdit>> lists) {
    return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
        .boxed()
        .flatMap(index -> lists.stream().flatMap(list -> list.stream().skip(index).limit(1)));
  }

  private static Stream<MazeEdit> listSingleEdits(Maze maze, EditableCells editable, Goal goal) {
    Supplier<IntStream> cells = () -> IntStream.range(0, maze.getCellCount());
    return Stream.concat(
        goal == Goal.HARDER
            ? cells
                .get()
                .filter(editable::canAddWall)
                .mapToObj(maze::toCell)
                .map(MazeEdit::createWallAddition)
            : cells
                .get()
                .filter(editable::canRemoveWall)
                .mapToObj(cell -> MazeEdit.createWallRemoval(List.of(maze.toCell(cell)))),
        Stream.concat(
            editable.createEndpointMoves(Maze.GOAL, cells.get()),
            editable.createEndpointMoves(Maze.START, cells.get())));
  }
}
