package org.gridwright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gridwright.ui.driver.ProductProcess;

/**
 * Times every command and format, including the JVM's startup, on a usual input and on ten times as
 * much. It reads {@code /proc}, so it needs Linux.
 */
public final class CommandBenchmark {
  /**
   * {@code A|B} is A for the usual input and B for the large one. Rows read earlier rows' files.
   */
  private static final String COMMANDS =
      """
      generate sokoban --difficulty easy --count 100|1000 -o levels.sok
      generate connectfour --count 100|1000 -o puzzles.c4
      generate backtracker --width 41 --height 41 --count 20|200 -o mazes.maze
      generate micromouse --count 20|200 -o contest.maze
      generate kruskal --width 633|2001 --height 633|2001 -o square.maze
      generate prim --grid hex --width 316|1000 --height 316|1000 -o hex.maze
      generate wilson --grid triangle --width 316|1000 --height 316|1000 -o triangle.maze
      generate kruskal --grid polar --width 356|1128 --height 356|1128 -o polar.maze
      generate backtracker --grid weave --width 316|1000 --height 316|1000 -o weave.maze
      list many.sok
      check many.sok
      play many.sok --moves lurd
      solve levels.sok
      solve levels.sok --json
      solve mazes.maze --json
      solve square.maze --json
      solve hex.maze --json
      solve puzzles.c4 --json
      optimize levels.sok --levels 1-10|1-100
      suggest levels.sok --goal harder --levels 1-2|1-20
      convert many.sok out.sok
      convert many.sok out.slc
      list out.slc
      convert many.sok out.json
      list out.json
      convert many.sok out.ldtk
      list out.ldtk
      convert levels.sok puzzlescript.txt --to puzzlescript
      list puzzlescript.txt
      convert levels.sok out.tmj
      list out.tmj
      convert levels.sok out.html
      convert levels.sok out.pdf
      convert levels.sok sheet.png
      convert levels.sok each.png --per-picture 1
      convert levels.sok out.svg
      convert mazes.maze mazes.html
      convert mazes.maze mazes.pdf
      convert mazes.maze mazes.png --solution
      convert contest.maze out.num
      convert square.maze thin.txt --to thin-wall
      list thin.txt
      convert square.maze out.map
      list out.map
      convert square.maze square.tmx
      list square.tmx
      convert square.maze square.png
      list square.png
      convert square.maze square.svg
      convert square.maze square.pdf
      convert hex.maze hex.html
      convert hex.maze hex.png
      convert hex.maze hex.pdf
      convert puzzles.c4 moves.txt --to c4-moves
      list moves.txt
      convert puzzles.c4 puzzles.pdf
      """;

  /** The file {@code many.sok} has this many copies of {@code levels.sok}. */
  private static final int COPY_COUNT = 50;

  private static final Duration POLL_INTERVAL = Duration.ofMillis(5);

  private record Measurement(double wallSeconds, double cpuSeconds, long residentMegabytes) {}

  private CommandBenchmark() {}

  /** With a directory as the argument, writes the files there and keeps them. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path directory =
        arguments.length > 0 ? Path.of(arguments[0]) : Files.createTempDirectory("gridwright");
    try {
      createClassCache(directory, "--version", "commands.jsa");
      createClassCache(directory, "convert --help", "exports.jsa");
      System.out.println("| Command | Usual | Ten times | Its CPU time | Its memory |");
      System.out.println("|---|---:|---:|---:|---:|");
      for (String command : COMMANDS.lines().toList()) {
        Measurement usual =
            measureCommand(directory.resolve("usual"), command.replaceAll("\\|\\S+", ""));
        Measurement large =
            measureCommand(directory.resolve("large"), command.replaceAll("\\S+\\|", ""));
        System.out.printf(
            Locale.ROOT,
            "| `%s` | %.2f s | %.2f s | %.2f s | %d MB |%n",
            command.replace("|", "\\|"),
            usual.wallSeconds(),
            large.wallSeconds(),
            large.cpuSeconds(),
            large.residentMegabytes());
      }
    } finally {
      if (arguments.length == 0) {
        try (Stream<Path> files = Files.walk(directory)) {
          files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
      }
    }
  }

  /** The first use of a command records its class cache in the background. */
  private static void createClassCache(Path directory, String command, String fileName)
      throws IOException, InterruptedException {
    measureCommand(directory.resolve("usual"), command);
    for (int attempt = 0; attempt < 30; attempt++) {
      Thread.sleep(Duration.ofSeconds(1));
      try (Stream<Path> files = Files.walk(directory.resolve("cache"), 3)) {
        if (files.anyMatch(file -> file.endsWith(fileName))) {
          return;
        }
      }
    }
    throw new IllegalStateException(fileName + " was not created within 30 seconds");
  }

  private static Measurement measureCommand(Path directory, String command)
      throws IOException, InterruptedException {
    Files.createDirectories(directory);
    Path manyLevelsFile = directory.resolve("many.sok");
    if (command.contains("many.sok") && !Files.exists(manyLevelsFile)) {
      String levels = Files.readString(directory.resolve("levels.sok"));
      Files.writeString(manyLevelsFile, (levels + "\n").repeat(COPY_COUNT));
    }
    String[] arguments = (command + (command.startsWith("generate") ? " --seed 1" : "")).split(" ");
    Path productDirectory = Path.of(System.getProperty("gridwright.product"));
    long startNanos = System.nanoTime();
    try (ProductProcess process =
        new ProductProcess(
            productDirectory, directory.resolveSibling("cache"), directory, arguments)) {
      Duration cpuTime = Duration.ZERO;
      long residentKilobytes = 0;
      ProcessHandle handle = ProcessHandle.of(process.getPid()).orElseThrow();
      while (handle.isAlive()) {
        cpuTime = handle.info().totalCpuDuration().orElse(cpuTime);
        residentKilobytes = Math.max(residentKilobytes, readPeakKilobytes(handle));
        Thread.sleep(POLL_INTERVAL);
      }
      double wallSeconds = (System.nanoTime() - startNanos) / 1e9;
      // Exit code 1 is a result, such as moves that do not win.
      if (process.awaitExit() > 1) {
        throw new IllegalStateException(command + ": " + process.readStderr());
      }
      return new Measurement(wallSeconds, cpuTime.toMillis() / 1e3, residentKilobytes >> 10);
    }
  }

  /** Returns the peak resident size of the process, or 0 if it has exited. */
  private static long readPeakKilobytes(ProcessHandle handle) {
    try {
      List<String> lines = Files.readAllLines(Path.of("/proc/" + handle.pid() + "/status"));
      return lines.stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException _) {
      return 0;
    }
  }
}
