package org.gridwright.app;

import static org.gridwright.model.Localization.localize;

import java.util.Objects;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.swt.widgets.Display;
import org.gridwright.ui.widgets.Dialogs;
import org.jspecify.annotations.Nullable;

/** Reports the exceptions of the UI thread in the same words as those of a job. */
@SuppressWarnings("restriction")
final class EventLoopAdvisor implements IEventLoopAdvisor {
  /** A listener that fails on each paint must not open a dialog on top of each dialog. */
  private boolean dialogOpen;

  @Override
  public void eventLoopIdle(@Nullable Display display) {
    Objects.requireNonNull(display).sleep();
  }

  @Override
  public void eventLoopException(@Nullable Throwable failure) {
    if (isOutOfMemory(failure)) {
      showError(localize("There is not enough memory for this."));
    } else {
      ILog.of(EventLoopAdvisor.class).error("Unhandled exception in the event loop", failure);
      showError(localize("An internal error occurred: {0}", String.valueOf(failure)));
    }
  }

  private static boolean isOutOfMemory(@Nullable Throwable failure) {
    return failure instanceof OutOfMemoryError
        || failure != null && isOutOfMemory(failure.getCause());
  }

  private void showError(String reason) {
    Display display = Display.getCurrent();
    if (dialogOpen || display == null) {
      return;
    }
    dialogOpen = true;
    // Deferred, because the failed listener may have been painting.
    display.asyncExec(() -> {
      try {
        Dialogs.showError("Gridwright", reason);
      } finally {
        dialogOpen = false;
      }
    });
  }
}
