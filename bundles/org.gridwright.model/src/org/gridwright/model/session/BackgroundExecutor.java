package org.gridwright.model.session;

import java.util.function.Consumer;
import java.util.function.Function;
import org.gridwright.model.Budget;

/** Runs a task on a background thread and delivers its result on the calling thread. */
public interface BackgroundExecutor {
  /**
   * Starts {@code task} and returns an action that cancels it and discards its result. If {@code
   * task} fails, {@code failureListener} runs instead of {@code resultConsumer}.
   */
  <T> Runnable submit(
      Function<Budget, T> task, Consumer<T> resultConsumer, Runnable failureListener);
}
