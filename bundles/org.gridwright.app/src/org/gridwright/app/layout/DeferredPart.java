package org.gridwright.app.layout;

import jakarta.inject.Inject;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.services.contributions.IContributionFactory;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Composite;
import org.gridwright.ui.jobs.UiTaskQueue;
import org.jspecify.annotations.Nullable;

/**
 * Creates the content of a part in a later iteration of the event loop, or as soon as the part gets
 * the focus. Thus a pack's editor appears without waiting for the views beside it.
 */
public final class DeferredPart {
  private static final String CONTENT_URI_KEY = "contentURI";

  private final Composite parent;
  private final MPart part;
  private final IContributionFactory factory;
  private @Nullable Object content;

  @Inject
  DeferredPart(Composite parent, MPart part, IContributionFactory factory, UiTaskQueue taskQueue) {
    this.parent = parent;
    this.part = part;
    this.factory = factory;
    taskQueue.addTask(this::createContent);
  }

  /** Replaces the contribution of {@code part}, which must not be rendered yet. */
  static void deferContent(MPart part) {
    part.getPersistedState().put(CONTENT_URI_KEY, part.getContributionURI());
    part.setContributionURI("bundleclass://org.gridwright.app/" + DeferredPart.class.getName());
  }

  private void createContent() {
    if (content == null && !parent.isDisposed()) {
      content = factory.create(part.getPersistedState().get(CONTENT_URI_KEY), part.getContext());
      parent.layout();
    }
  }

  @Focus
  void setFocus() {
    createContent();
    ContextInjectionFactory.invoke(content, Focus.class, part.getContext(), null);
  }
}
