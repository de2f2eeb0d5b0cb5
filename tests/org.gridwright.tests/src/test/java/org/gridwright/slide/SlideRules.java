package org.gridwright.slide;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Theme;

/** The rules, play mode and breadth-first solver of {@link Slide}. */
final class SlideRules implements Play, Analysis, PlayMode {
  private record SlidePosition(Grid grid, Cell cell, String moves) implements Position {
    @Override
    public Position applyMove(char move) {
      Direction direction = Direction.of(move);
      Cell destination = cell;
      while (isPassable(destination.getNeighbor(direction))) {
        destination = destination.getNeighbor(direction);
      }
      return destination.equals(cell) ? null : new SlidePosition(grid, destination, moves + move);
    }

    private boolean isPassable(Cell next) {
      return grid.getBounds().contains(next) && grid.get(next) != Slide.ROCK;
    }

    @Override
    public char getLastMove() {
      return moves.charAt(moves.length() - 1);
    }

    @Override
    public Status getStatus() {
      return grid.get(cell) == Slide.FLAG ? Status.WON : Status.PLAYING;
    }

    @Override
    public Map<String, Integer> getCounters() {
      return Map.of("Moves", moves.length());
    }

    @Override
    public Level toLevel() {
      return Level.of(grid.toBuilder().set(cell.x(), cell.y(), Slide.PUCK).build());
    }
  }

  @Override
  public SlidePosition createInitialPosition(Level level) {
    if (!findProblems(level).isEmpty()) {
      throw new Refusal(findProblems(level).get(0).message());
    }
    Cell puck = level.grid().findCells("P").get(0);
    return new SlidePosition(
        level.grid().toBuilder().set(puck.x(), puck.y(), Slide.ICE).build(), puck, "");
  }

  @Override
  public String parseMoves(String text) {
    if (!text.matches("[lurd]*")) {
      throw new Refusal("The moves are l, u, r and d");
    }
    return text;
  }

  @Override
  public List<PlayMode> getModes(Level level) {
    return List.of(this);
  }

  @Override
  public String getName() {
    return "Slide";
  }

  @Override
  public String getHelpText() {
    return "The arrows send the puck off.";
  }

  @Override
  public Controls createControls(PlayContext context) {
    return new Controls() {
      @Override
      public void handleDirection(Direction direction) {
        context.getMoveHistory().playMove(direction.getSymbol());
      }

      @Override
      public Scene createScene(Theme theme) {
        return new SlideDrawing()
            .createScene(context.getMoveHistory().getCurrentPosition().toLevel(), theme);
      }
    };
  }

  @Override
  public List<Problem> findProblems(Level level) {
    return level.grid().findCells("P").size() == 1
        ? List.of()
        : List.of(Problem.createError("Place one puck"));
  }

  @Override
  public Verdict solveLevel(Level level, Settings settings, Budget budget) {
    Deque<SlidePosition> queue =
        new ArrayDeque<>(
            findProblems(level).isEmpty() ? List.of(createInitialPosition(level)) : List.of());
    Set<Cell> visited = new HashSet<>();
    while (!queue.isEmpty()) {
      SlidePosition position = queue.remove();
      if (position.getStatus() == Position.Status.WON) {
        return new Verdict(
            Verdict.Outcome.SOLVED, "Solvable", position.moves(), true, List.of(), Map.of());
      }
      for (Direction direction : Direction.ALL) {
        if (position.applyMove(direction.getSymbol()) instanceof SlidePosition next
            && visited.add(next.cell())) {
          queue.add(next);
        }
      }
    }
    return Verdict.createUnsolvable("The puck cannot stop on the flag", List.of());
  }

  @Override
  public Object computeCanonicalKey(Level level) {
    return level.grid();
  }
}
