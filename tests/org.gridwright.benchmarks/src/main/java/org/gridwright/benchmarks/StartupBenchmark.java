package org.gridwright.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.gridwright.ui.driver.ProductProcess;
import org.gridwright.ui.driver.UiThread;

/**
 * Measures the startup time from process launch, with new user directories. The optional argument
 * is the directory of another product's start script, such as {@code /opt/gridwright/lib/app}.
 * Linux only.
 */
public final class StartupBenchmark {
  private static final int RUN_COUNT = 7;
  private static final int FIRST_START_RUN_COUNT = 3;
  private static final int IDLE_MILLIS = 2000;

  /** Polling for the window uses a core, so it begins only when the window can exist. */
  private static final int POLL_DELAY_MILLIS = 1000;

  private static final String PACK_NAME = "small.sok";
  private static final String SAVED_TITLE = "small.*Gridwright";
  private static final String UNSAVED_TITLE = "[*]" + SAVED_TITLE;

  /**
   * @param readySeconds the time until a command has exited or the window's title names the pack
   * @param editedSeconds the time until the window has also executed an edit, or 0 for a command
   */
  private record Run(double readySeconds, double editedSeconds, long residentMegabytes) {}

  private final Path productDirectory;
  private final Path homeDirectory;

  private StartupBenchmark(Path productDirectory, Path homeDirectory) {
    this.productDirectory = productDirectory;
    this.homeDirectory = homeDirectory;
  }

  public static void main(String[] arguments) throws Exception {
    Path productDirectory =
        Path.of(arguments.length > 0 ? arguments[0] : System.getProperty("gridwright.product"));
    Path rootDirectory = Files.createTempDirectory("gridwright-startup");
    try {
      measureProduct(productDirectory, rootDirectory);
    } finally {
      try (Stream<Path> files = Files.walk(rootDirectory)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static void measureProduct(Path productDirectory, Path rootDirectory) throws Exception {
    System.out.println(
        "| Start | Runs | Median | Slowest | First edit done | Resident when idle |");
    System.out.println("|---|---|---|---|---|---|");
    List<StartupBenchmark> users = new ArrayList<>();
    List<Run> firstCommands = new ArrayList<>();
    List<Run> firstWindows = new ArrayList<>();
    for (int i = 0; i < FIRST_START_RUN_COUNT; i++) {
      StartupBenchmark user =
          new StartupBenchmark(productDirectory, Files.createTempDirectory(rootDirectory, "home"));
      users.add(user);
      Files.writeString(user.homeDirectory.resolve(PACK_NAME), "#####\n#@$.#\n#####\n");
      firstCommands.add(user.runCommand("list", PACK_NAME));
      user.awaitCacheFile("commands");
      firstWindows.add(user.runWindow());
      user.awaitCacheFile("window");
    }
    printRow("`gridwright list small.sok`, very first start", firstCommands);
    for (String command : List.of("--version", "list small.sok", "solve small.sok")) {
      printRow(
          "`gridwright " + command + "`",
          repeatRun(() -> users.getLast().runCommand(command.split(" "))));
    }
    printRow("Window with a pack, very first start", firstWindows);
    printRow("Window with a pack", repeatRun(users.getLast()::runWindow));
  }

  private static List<Run> repeatRun(Callable<Run> measurement) throws Exception {
    List<Run> runs = new ArrayList<>();
    for (int i = 0; i < RUN_COUNT; i++) {
      runs.add(measurement.call());
    }
    return runs;
  }

  private ProductProcess startProduct(String... arguments) throws IOException {
    return new ProductProcess(
        productDirectory, homeDirectory.resolve(".cache"), homeDirectory, arguments);
  }

  /** Waits until the start script has created a class cache, unless the product includes one. */
  private void awaitCacheFile(String baseName) {
    Path cacheRoot = homeDirectory.resolve(".cache/gridwright");
    if (Files.exists(productDirectory.resolve("cache"))) {
      return;
    }
    File cacheDirectory = Objects.requireNonNull(cacheRoot.toFile().listFiles())[0];
    UiThread.retryUntilTimeout(() ->
        Stream.of(Objects.requireNonNull(cacheDirectory.list()))
            .filter((baseName + ".jsa")::equals)
            .findFirst()
            .orElseThrow(
                () -> new AssertionError("No " + baseName + " cache in " + cacheDirectory)));
  }

  private Run runCommand(String... arguments) throws Exception {
    long startNanos = System.nanoTime();
    try (ProductProcess process = startProduct(arguments)) {
      awaitSuccessfulExit(process);
      return new Run(getSecondsSince(startNanos), 0, 0);
    }
  }

  private Run runWindow() throws Exception {
    long startNanos = System.nanoTime();
    try (ProductProcess process = startProduct(PACK_NAME)) {
      Thread.sleep(POLL_DELAY_MILLIS);
      process.awaitWindow(SAVED_TITLE);
      double readySeconds = getSecondsSince(startNanos);
      ProductProcess.runXdotool("key", "ctrl+l");
      process.awaitWindow(UNSAVED_TITLE);
      double editedSeconds = getSecondsSince(startNanos);
      process.pressKeys(UNSAVED_TITLE, "ctrl+z");
      Thread.sleep(IDLE_MILLIS);
      Run run = new Run(readySeconds, editedSeconds, readResidentMegabytes(process));
      process.pressKeys(SAVED_TITLE, "ctrl+q");
      awaitSuccessfulExit(process);
      return run;
    }
  }

  private static double getSecondsSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  private static void awaitSuccessfulExit(ProductProcess process) throws Exception {
    if (process.awaitExit() != 0) {
      throw new IllegalStateException(process.readStderr() + process.readLogs());
    }
  }

  private static long readResidentMegabytes(ProductProcess process) throws IOException {
    String status = Files.readString(Path.of("/proc/" + process.getPid() + "/status"));
    return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024;
  }

  private static double computeMedian(List<Run> runs, ToDoubleFunction<Run> measure) {
    return runs.stream().mapToDouble(measure).sorted().toArray()[runs.size() / 2];
  }

  private static void printRow(String name, List<Run> runs) {
    double editedSeconds = computeMedian(runs, Run::editedSeconds);
    System.out.printf(
        "| %s | %d | %.2f s | %.2f s | %s |%n",
        name,
        runs.size(),
        computeMedian(runs, Run::readySeconds),
        runs.stream().mapToDouble(Run::readySeconds).max().orElseThrow(),
        editedSeconds == 0
            ? "|"
            : "%.2f s | %.0f MB"
                .formatted(editedSeconds, computeMedian(runs, Run::residentMegabytes)));
  }
}
