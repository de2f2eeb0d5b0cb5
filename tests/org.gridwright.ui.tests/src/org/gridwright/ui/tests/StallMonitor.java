package org.gridwright.ui.tests;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.widgets.Display;
import org.gridwright.ui.driver.UiThread;

/** Measures the event latency of the UI thread for the benchmarks. */
final class StallMonitor implements AutoCloseable {
  private static final long PROBE_INTERVAL_NANOS = 2_000_000;

  /** The latency of one probe, and the CPU time that the UI thread used during it. */
  record Stall(double wallMillis, double cpuMillis) {
    static final Stall NONE = new Stall(0, 0);

    Stall computeMax(Stall other) {
      return new Stall(
          Math.max(wallMillis, other.wallMillis), Math.max(cpuMillis, other.cpuMillis));
    }
  }

  private final AtomicReference<Stall> maxStall = new AtomicReference<>(Stall.NONE);
  private volatile boolean running = true;

  StallMonitor() {
    ThreadMXBean threadBean = ManagementFactory.getThreadMXBean();
    long uiThreadId = Display.getDefault().getThread().threadId();
    Thread.ofPlatform()
        .name("Stall probe")
        .daemon()
        .start(() -> {
          while (running) {
            long startNanos = System.nanoTime();
            long startCpuNanos = threadBean.getThreadCpuTime(uiThreadId);
            long cpuNanos = UiThread.get(threadBean::getCurrentThreadCpuTime) - startCpuNanos;
            maxStall.accumulateAndGet(
                new Stall((System.nanoTime() - startNanos) / 1e6, cpuNanos / 1e6),
                Stall::computeMax);
            LockSupport.parkNanos(PROBE_INTERVAL_NANOS);
          }
        });
  }

  /** Returns the maximum wall time and the maximum CPU time since the previous call. */
  Stall getAndResetMaxStall() {
    return maxStall.getAndSet(Stall.NONE);
  }

  double getAndResetMaxMillis() {
    return getAndResetMaxStall().wallMillis();
  }

  /** Returns the heap usage in megabytes after a garbage collection. */
  static double measureHeapMegabytes() {
    // The serial collector leaves dead objects in place, except in every fourth full collection.
    double minBytes = Double.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      minBytes =
          Math.min(
              minBytes, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
    return minBytes / 1e6;
  }

  static void sleepMillis(int millis) {
    LockSupport.parkNanos(millis * 1_000_000L);
  }

  @Override
  public void close() {
    running = false;
  }
}
