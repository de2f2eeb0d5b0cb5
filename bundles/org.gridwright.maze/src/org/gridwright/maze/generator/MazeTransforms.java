package org.gridwright.maze.generator;

import static org.gridwright.model.Localization.localize;

import java.util.BitSet;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.MazeMetrics;
import org.gridwright.model.Refusal;

/**
 * The generator's post-processing steps, for an existing maze. Each modifies {@code maze} in place.
 */
public final class MazeTransforms {
  /** A fixed seed, so that operations are deterministic. */
  private static final long SEED = 1;

  private MazeTransforms() {}

  public static Maze connectComponents(Maze maze) {
    return applyToInterior(
        maze,
        () -> {
          SeededRandom random = new SeededRandom(SEED);
          ComponentConnector.connectAll(maze, random, ComponentConnector.createNonPostFilter(maze));
          ComponentConnector.connectAll(maze, random, _ -> true);
        });
  }

  public static Maze openDeadEnds(Maze maze) {
    return applyToInterior(
        maze, () -> PostProcessing.braidMaze(maze, 100, new SeededRandom(SEED), _ -> 0));
  }

  /** Removes all other goals, because they would shorten the route. */
  public static Maze maximizeEndpointDistance(Maze maze) {
    return applyToInterior(
        maze,
        () -> {
          int origin =
              maze.findFirst(maze.findFirst(Maze.START) == Maze.NO_CELL ? Maze.FLOOR : Maze.START);
          if (origin == Maze.NO_CELL
              || maze.countExits(maze.getX(origin), maze.getY(origin)) == 0) {
            throw new Refusal(localize("There is no corridor to put a start and a goal in"));
          }
          maze.removeEndpoints();
          Endpoints.findFarthestPair(maze, origin, _ -> true).writeTo(maze);
        });
  }

  /**
   * Runs {@code transform} with the exterior temporarily filled with wall, so that no passage leads
   * there.
   */
  private static Maze applyToInterior(Maze maze, Runnable transform) {
    BitSet outside = new MazeMetrics(maze).findExteriorCells();
    maze.fillCells(outside, Maze.WALL);
    transform.run();
    return maze.fillCells(outside, Maze.FLOOR);
  }
}
