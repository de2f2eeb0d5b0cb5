package org.gridwright.editor.pack;

import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.gridwright.editor.verdict.VerdictCache;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobRunner;
import org.gridwright.ui.jobs.UiTaskQueue;
import org.gridwright.ui.widgets.Widgets;
import org.gridwright.ui.workbench.CommandBar;
import org.gridwright.ui.workbench.WorkbenchCommands;

/** The side view that lists the levels of the active pack. */
public final class LevelsView {
  private final Composite page;
  private final Composite container;
  private final Workspace workspace;
  private final VerdictCache verdictCache;
  private final WorkbenchCommands commands;
  private final JobRunner jobRunner;
  private Optional<PackDocument> displayedDocument = Optional.empty();

  @Inject
  LevelsView(
      Composite parent,
      Workspace workspace,
      VerdictCache verdictCache,
      WorkbenchCommands commands,
      JobRunner jobRunner,
      UiTaskQueue taskQueue) {
    this.workspace = workspace;
    this.verdictCache = verdictCache;
    this.commands = commands;
    this.jobRunner = jobRunner;
    page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
    container = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(container);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(container);
    CommandBar bar = new CommandBar(page, SWT.HORIZONTAL, commands);
    bar.addCommands(
        "level.add", "level.duplicate", "level.delete", "level.moveUp", "level.moveDown");
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(bar.getControl());
    // The new list is deferred, because moving a tab activates several packs in succession.
    Runnable refreshTask = this::showActiveDocument;
    workspace
        .getChangeNotifier()
        .addListener(
            page,
            () -> {
              if (isStale()) {
                displayedDocument = Optional.empty();
                Arrays.stream(container.getChildren()).forEach(Control::dispose);
                taskQueue.addTask(refreshTask);
              }
            });
    showActiveDocument();
  }

  @Focus
  void setFocus() {
    showActiveDocument();
    Arrays.stream(container.getChildren())
        .filter(LevelBrowser.class::isInstance)
        .forEach(Control::setFocus);
  }

  private boolean isStale() {
    return !page.isDisposed() && !displayedDocument.equals(workspace.getActiveDocument());
  }

  private void showActiveDocument() {
    if (!isStale()) {
      return;
    }
    displayedDocument = workspace.getActiveDocument();
    displayedDocument
        .map(document -> new LevelRows(document, jobRunner))
        .ifPresent(rows -> {
          Composite searchRow = new Composite(container, SWT.NONE);
          GridLayoutFactory.fillDefaults().margins(6, 6).applyTo(searchRow);
          GridDataFactory.fillDefaults().grab(true, false).applyTo(searchRow);
          SearchField.create(searchRow, "levels.search", rows);
          LevelBrowser browser =
              new LevelBrowser(
                  container,
                  rows,
                  workspace,
                  verdictCache,
                  commands,
                  owner -> new LevelListLayout(owner, jobRunner));
          GridDataFactory.fillDefaults()
              .grab(true, true)
              .applyTo(Widgets.withId(browser, "levels"));
        });
    container.layout();
  }
}
