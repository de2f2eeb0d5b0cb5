package org.gridwright.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.gridwright.connectfour.ConnectFour;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.BitboardLayout;
import org.gridwright.connectfour.solver.ComputerPlayer;
import org.gridwright.connectfour.solver.ExactSolver;
import org.gridwright.connectfour.solver.ScoreBounds;
import org.gridwright.model.Budget;
import org.gridwright.model.Settings;
import org.gridwright.model.batch.Batch;
import org.gridwright.model.game.Game;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;

/**
 * Solves Pascal Pons's test sets on one thread, and fails on any wrong score. An argument such as
 * {@code L1_R3:10} selects a set and the number of its first positions. With no arguments it runs
 * all sets, and then measures the generator and the opponent.
 */
public final class ConnectFourBenchmark {
  private static final List<String> ALL_SETS =
      List.of("L3_R1:1000", "L2_R1:1000", "L2_R2:1000", "L1_R1:1000", "L1_R2:1000", "L1_R3:100");
  private static final int PUZZLE_COUNT = 100;
  private static final ThreadMXBean THREAD_BEAN = ManagementFactory.getThreadMXBean();

  private ConnectFourBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path directory = Path.of(System.getProperty("gridwright.data", ""), "connect4");
    if (Files.isDirectory(directory)) {
      solveSets(directory, arguments.length == 0 ? ALL_SETS : List.of(arguments));
    } else {
      System.out.println("The solver's benchmark is skipped: it needs gridwright.data.");
    }
    if (arguments.length == 0) {
      measureGenerator();
      measureOpponent();
    }
  }

  private static void solveSets(Path directory, List<String> sets) throws IOException {
    // Warm up the JIT compiler on a board that is in no test set.
    BitboardLayout warmUpLayout = new BitboardLayout(5, 6);
    new ExactSolver(warmUpLayout)
        .solve(Bitboard.createEmpty(warmUpLayout), Budget.createUnlimited());
    System.out.println("| Set | Positions, all exact | Mean CPU ms | Mean nodes |");
    System.out.println("|---|---|---|---|");
    for (String set : sets) {
      String[] parts = set.split(":");
      List<String> lines = Files.readAllLines(directory.resolve("Test_" + parts[0]));
      solveSet(parts[0], lines.subList(0, Integer.parseInt(parts[1])));
    }
  }

  /** Creates a new solver for each position, and includes its setup in the time. */
  private static void solveSet(String name, List<String> lines) {
    long totalNanos = 0;
    long totalNodes = 0;
    for (String line : lines) {
      String[] parts = line.split(" ");
      Bitboard board = Bitboard.createEmpty(BitboardLayout.STANDARD);
      for (char move : parts[0].toCharArray()) {
        board = board.playColumn(move - '1');
      }
      long startNanos = THREAD_BEAN.getCurrentThreadCpuTime();
      ExactSolver solver = new ExactSolver(BitboardLayout.STANDARD);
      ScoreBounds actualBounds = solver.solve(board, Budget.createUnlimited());
      totalNanos += THREAD_BEAN.getCurrentThreadCpuTime() - startNanos;
      totalNodes += solver.getNodeCount();
      if (!actualBounds.isExact() || actualBounds.lowerBound() != Integer.parseInt(parts[1])) {
        throw new AssertionError(
            name + ": position and expected score " + line + ", actual bounds " + actualBounds);
      }
    }
    int positionCount = lines.size();
    System.out.printf(
        "| %s | %d | %.3f | %d |%n",
        name, positionCount, totalNanos / 1e6 / positionCount, totalNodes / positionCount);
  }

  private static void measureGenerator() {
    Game game = new ConnectFour();
    Generator generator = game.generators().getFirst();
    System.out.printf(
        "%n| Win in | Seconds for %d puzzles, one thread |%n|---|---|%n", PUZZLE_COUNT);
    for (int winInMoves : new int[] {4, 1, 7}) {
      Settings settings =
          Settings.fromDefaults(generator.getOptions()).withValue("win-in", winInMoves);
      long startNanos = System.nanoTime();
      new Batch(game, generator, Request.of(settings, 1), PUZZLE_COUNT, false)
          .run(Budget.createUnlimited().withThreads(1), _ -> {}, _ -> {});
      System.out.printf("| %d | %.2f |%n", winInMoves, (System.nanoTime() - startNanos) / 1e9);
    }
  }

  private static void measureOpponent() {
    System.out.printf(
        "%n| Board | Slowest answer of the best opponent in a game, ms |%n|---|---|%n");
    Random random = new Random(1);
    for (BitboardLayout layout : List.of(BitboardLayout.STANDARD, new BitboardLayout(9, 6))) {
      long maxNanos = 0;
      Bitboard board = Bitboard.createEmpty(layout);
      while (!board.isOver()) {
        long startNanos = System.nanoTime();
        board =
            board.playColumn(
                ComputerPlayer.BEST.selectColumn(board, random, Budget.createUnlimited()));
        maxNanos = Math.max(maxNanos, System.nanoTime() - startNanos);
      }
      System.out.printf(
          "| %d×%d | %.0f |%n", layout.getWidth(), layout.getHeight(), maxNanos / 1e6);
    }
  }
}
