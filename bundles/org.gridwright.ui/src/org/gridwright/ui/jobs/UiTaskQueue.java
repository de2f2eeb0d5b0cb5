package org.gridwright.ui.jobs;

import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.eclipse.swt.widgets.Display;

/**
 * Runs deferred UI work one task per iteration of the event loop, so that input is handled between
 * the tasks. Use it only on the UI thread.
 */
public final class UiTaskQueue {
  /** Lets the layout and painting that a task causes start before the next task. */
  private static final int PAUSE_MILLIS = 4;

  private final Display display;
  private final SequencedSet<Runnable> pendingTasks = new LinkedHashSet<>();
  private boolean scheduled;

  public UiTaskQueue(Display display) {
    this.display = display;
  }

  /** Appends {@code task} unless the same instance is pending. */
  public void addTask(Runnable task) {
    pendingTasks.add(task);
    scheduleNextTask();
  }

  private void scheduleNextTask() {
    if (!scheduled && !pendingTasks.isEmpty()) {
      scheduled = true;
      display.timerExec(PAUSE_MILLIS, () -> display.asyncExec(this::runNextTask));
    }
  }

  private void runNextTask() {
    try {
      pendingTasks.removeFirst().run();
    } finally {
      scheduled = false;
      scheduleNextTask();
    }
  }
}
