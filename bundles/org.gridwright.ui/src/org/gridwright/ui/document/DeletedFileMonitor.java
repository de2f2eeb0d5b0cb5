package org.gridwright.ui.document;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.gridwright.ui.jobs.JobRunner;

/**
 * Marks a document as unsaved while its file does not exist, so that it gets a recovery copy and a
 * question before it closes.
 */
public final class DeletedFileMonitor {
  private static final int POLL_MILLIS = 500;

  private final Display display;
  private final Workspace workspace;
  private final JobRunner jobRunner;
  private boolean polling;

  private DeletedFileMonitor(Display display, Workspace workspace, JobRunner jobRunner) {
    this.display = display;
    this.workspace = workspace;
    this.jobRunner = jobRunner;
  }

  /** Polls while a document has a file. A job does the I/O, since a network drive may block. */
  public static void startMonitoring(Display display, Workspace workspace, JobRunner jobRunner) {
    workspace
        .getChangeNotifier()
        .addListener(new DeletedFileMonitor(display, workspace, jobRunner)::schedulePoll);
  }

  static boolean isFileMissing(Optional<FileBinding> binding) {
    return binding.filter(bound -> Files.notExists(bound.path())).isPresent();
  }

  private void schedulePoll() {
    if (!polling
        && workspace.getDocuments().stream()
            .anyMatch(document -> document.getFileBinding().isPresent())) {
      polling = true;
      display.timerExec(POLL_MILLIS, this::pollFiles);
    }
  }

  private void pollFiles() {
    List<PackDocument> documents = workspace.getDocuments();
    List<Optional<FileBinding>> bindings =
        documents.stream().map(PackDocument::getFileBinding).toList();
    jobRunner
        .computeAsync(
            "Checking files",
            _ -> bindings.stream().map(DeletedFileMonitor::isFileMissing).toList(),
            missing -> {
              for (int index = 0; index < documents.size(); index++) {
                if (documents.get(index).getFileBinding().equals(bindings.get(index))) {
                  documents.get(index).setFileMissing(missing.get(index));
                }
              }
            })
        .onFinished(() -> {
          polling = false;
          schedulePoll();
        });
  }
}
