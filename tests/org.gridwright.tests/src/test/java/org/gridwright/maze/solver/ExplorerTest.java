package org.gridwright.maze.solver;

import static org.gridwright.maze.MazeFixtures.GAME;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.solver.Exploration.Termination;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.play.Replay;
import org.junit.jupiter.api.Test;

class ExplorerTest {
  private static Exploration runExplorer(Explorer explorer, Level level, Direction facing) {
    Maze maze = Maze.of(level.grid());
    return explorer.exploreMaze(maze, maze.findFirst(Maze.START), facing);
  }

  @Test
  void wallFollowersFollowTheirSide() {
    Level junction = createLevel("#####", "## ##", "#S  #", "##G##");
    assertEquals("rudrld", runExplorer(Explorer.LEFT_HAND, junction, Direction.RIGHT).moves());
    assertEquals("rd", runExplorer(Explorer.RIGHT_HAND, junction, Direction.RIGHT).moves());
  }

  @Test
  void wallFollowerReportsCycleAndStops() {
    Level island =
        createLevel("#######", "#S    #", "# ### #", "# #G  #", "# ### #", "#     #", "#######");
    Exploration exploration = runExplorer(Explorer.LEFT_HAND, island, Direction.RIGHT);
    assertEquals(Termination.CYCLE_DETECTED, exploration.termination());
    assertEquals("rrrrddddlllluuuu", exploration.moves());
    assertTrue(exploration.summary().contains("circles"));
  }

  @Test
  void wallFollowerInOpenAreaMovesToWallFirst() {
    Level openLevel = createLevel("#######", "#G    #", "#  S  #", "#     #", "#######");
    assertEquals("rrdlllluu", runExplorer(Explorer.LEFT_HAND, openLevel, Direction.RIGHT).moves());
  }

  @Property(tries = 200)
  void everyExplorerSolvesAPerfectMaze(
      @ForAll Explorer explorer, @ForAll long seed, @ForAll Direction facing) {
    Level level = MazeFixtures.generateLevel("wilson", seed, "ends", "farthest");
    assertTrue(
        Replay.of(
                GAME.getPlay().createInitialPosition(level),
                runExplorer(explorer, level, facing).moves())
            .isSolution());
  }

  @Property(tries = 400)
  void terminationMatchesReplayOnAnyBoard(
      @ForAll Explorer explorer, @ForAll long seed, @ForAll Direction facing) {
    Level level = MazeFixtures.createRandomLevel(9, 7, 0.3, seed);
    Exploration exploration = runExplorer(explorer, level, facing);
    Replay replay = Replay.of(GAME.getPlay().createInitialPosition(level), exploration.moves());
    assertEquals(List.of(), replay.blockedSteps());
    assertEquals(replay.isWon(), exploration.termination() == Termination.GOAL_REACHED);
    if (explorer == Explorer.TREMAUX || explorer == Explorer.BREADTH_FIRST) {
      assertEquals(MazeFixtures.solveLevel(level).isWinning(), replay.isWon());
    }
  }
}
