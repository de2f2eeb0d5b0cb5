package org.gridwright.maze;

import static org.gridwright.tests.TestPacks.createLevel;

import java.util.List;
import java.util.Random;
import org.gridwright.model.Budget;
import org.gridwright.model.FloodFill;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;

/** Test mazes and helpers to generate, solve and measure them. */
public final class MazeFixtures {
  public static final Game GAME = new MazeGame();

  public static final Level REFERENCE =
      createLevel(
          "###########",
          "#S    #   #",
          "# # # # # #",
          "#   #   # #",
          "##### ### #",
          "#     #   #",
          "### #   ###",
          "### # #   #",
          "#   # ###G#",
          "###########");

  private MazeFixtures() {}

  public static Generator findGenerator(String id) {
    return GAME.generators().stream()
        .filter(candidate -> candidate.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  /** Creates adjusted settings from alternating keys and values in {@code options}. */
  public static Settings createSettings(String id, Object... options) {
    Settings settings = Settings.fromDefaults(findGenerator(id).getOptions());
    for (int i = 0; i < options.length; i += 2) {
      settings = settings.withValue((String) options[i], options[i + 1]);
    }
    return findGenerator(id).adjust(settings, _ -> {});
  }

  public static Level generateLevel(String id, long seed, Object... options) {
    return findGenerator(id)
        .generateLevel(Request.of(createSettings(id, options), seed), Budget.createUnlimited());
  }

  /** Creates a level with random walls, a start at the top left and a goal at the bottom right. */
  public static Level createRandomLevel(int width, int height, double wallProbability, long seed) {
    Random random = new Random(seed);
    byte[] symbols = new byte[width * height];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = (byte) (random.nextDouble() < wallProbability ? '#' : ' ');
    }
    symbols[0] = 'S';
    symbols[symbols.length - 1] = 'G';
    return Level.of(Grid.of(width, height, symbols));
  }

  public static Verdict solveLevel(Level level) {
    return GAME.getAnalysis().solveLevel(level, Settings.EMPTY, Budget.createUnlimited());
  }

  public static List<String> findProblemMessages(Level level) {
    return GAME.getAnalysis().findProblems(level).stream().map(Problem::message).toList();
  }

  public static int getMeasure(Level level, String name) {
    return GAME.getAnalysis().measure(level, solveLevel(level)).get(name).intValue();
  }

  public static boolean isConnected(Grid grid) {
    return new FloodFill(grid, grid.findCells("S").get(0), " SG").getCellCount()
        == grid.findCells(" SG").size();
  }
}
