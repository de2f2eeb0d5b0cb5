package org.gridwright.ui.tests;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.jobs.Job;
import org.gridwright.ui.driver.UiThread;

/** Times actions until the jobs that they start have ended, and prints a row for each feature. */
final class FeatureTimer implements AutoCloseable {
  private static final int QUIET_MILLIS = 40;
  private static final int TIMEOUT_MILLIS = 20_000;
  private static final boolean PRINT_ALL = Boolean.getBoolean("gridwright.printAllTimings");

  private record Timing(String variant, double millis, double stallMillis) {}

  private final StallMonitor stallMonitor = new StallMonitor();
  private final Map<String, Map<String, List<Timing>>> timingsByFeatureAndInput =
      new LinkedHashMap<>();
  private String inputName = "";

  /** Selects the column of the following timings. */
  void setInputName(String name) {
    inputName = name;
  }

  void measureAction(String feature, Runnable action) {
    measureAction(feature, "", action);
  }

  /** Measures one {@code variant} of {@code feature}, whose row shows the slowest variant. */
  void measureAction(String feature, String variant, Runnable action) {
    awaitIdle();
    stallMonitor.getAndResetMaxStall();
    long startNanos = System.nanoTime();
    action.run();
    double millis = (awaitIdle() - startNanos) / 1e6;
    StallMonitor.Stall stall = stallMonitor.getAndResetMaxStall();
    timingsByFeatureAndInput
        .computeIfAbsent(feature, _ -> new LinkedHashMap<>())
        .computeIfAbsent(inputName, _ -> new ArrayList<>())
        .add(new Timing(variant, millis, stall.wallMillis()));
    if (PRINT_ALL) {
      System.out.printf(
          Locale.ROOT,
          "%s, %s, %s: %.0f ms; stall %.0f ms, CPU %.0f ms%n",
          inputName,
          feature,
          variant,
          millis,
          stall.wallMillis(),
          stall.cpuMillis());
    }
  }

  /** Returns the {@link System#nanoTime} since which no job has been scheduled or running. */
  private static long awaitIdle() {
    UiThread.drainQueue();
    long startNanos = System.nanoTime();
    long busyNanos = startNanos;
    while (System.nanoTime() - busyNanos < QUIET_MILLIS * 1e6
        && busyNanos - startNanos < TIMEOUT_MILLIS * 1e6) {
      StallMonitor.sleepMillis(2);
      long pollNanos = System.nanoTime();
      boolean jobsIdle = UiThread.get(Job.getJobManager()::isIdle);
      if (!jobsIdle || System.nanoTime() - pollNanos > 5e6) {
        busyNanos = System.nanoTime();
      }
    }
    return busyNanos;
  }

  /** Prints each time with the longest stall in parentheses. */
  @Override
  public void close() {
    stallMonitor.close();
    timingsByFeatureAndInput.forEach((feature, timingsByInput) ->
        System.out.println(
            timingsByInput.values().stream()
                .map(FeatureTimer::formatTimings)
                .collect(Collectors.joining(" | ", "| " + feature + " | ", " |"))));
  }

  private static String formatTimings(List<Timing> timings) {
    Timing slowest = timings.stream().max(Comparator.comparingDouble(Timing::millis)).orElseThrow();
    return String.format(
        Locale.ROOT,
        "%.2f s (%.0f ms)%s",
        slowest.millis() / 1000,
        timings.stream().mapToDouble(Timing::stallMillis).max().orElseThrow(),
        slowest.variant().isEmpty() ? "" : ", " + slowest.variant());
  }
}
