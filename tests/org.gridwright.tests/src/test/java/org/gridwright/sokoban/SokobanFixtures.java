package org.gridwright.sokoban;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;
import org.gridwright.model.play.Replay;

/** Creates levels for tests. */
public final class SokobanFixtures {
  public static final Game GAME = new Sokoban();

  private SokobanFixtures() {}

  public static Verdict solveOptimally(Level level, String metric) {
    Settings settings =
        Settings.fromDefaults(GAME.getAnalysis().getSolverOptions()).withValue("optimal", metric);
    return GAME.getAnalysis().solveLevel(level, settings, Budget.createUnlimited().withThreads(1));
  }

  public static boolean isSolution(Level level, String moves) {
    return Replay.verifySolution(GAME.getPlay(), level, moves).isPresent();
  }

  /**
   * Creates an enclosed level with random walls, one player, and {@code boxCount} boxes and goals.
   */
  public static Level createRandomLevel(Random random, int boxCount) {
    Level level = GAME.getDrawing().createBlankLevel(6 + random.nextInt(3), 6 + random.nextInt(2));
    CellList floor = level.grid().findCells(" ");
    List<Cell> cells = new ArrayList<>(floor.stream().toList());
    Collections.shuffle(cells, random);
    String symbols = "@" + "$.".repeat(boxCount) + "#".repeat(random.nextInt(8));
    Grid.Builder builder = level.grid().toBuilder();
    for (int i = 0; i < symbols.length(); i++) {
      builder.set(cells.get(i).x(), cells.get(i).y(), symbols.charAt(i));
    }
    return level.withGrid(builder.build());
  }

  /** Generates a level with a stored solution, at low effort. */
  public static Level generateLevel(long seed) {
    Generator generator = GAME.generators().getFirst();
    Settings settings =
        Settings.fromDefaults(generator.getOptions()).withValue("boxes", 3).withValue("effort", 3);
    return generator.generateLevel(Request.of(settings, seed), Budget.createUnlimited());
  }
}
