package org.gridwright.app.layout;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.e4.ui.workbench.modeling.IWindowCloseHandler;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.workbench.PartLayout;
import org.jspecify.annotations.Nullable;

/**
 * Restores and stores the layout, and shows the parts tagged {@code PackView} while a pack is open
 * and the welcome page while none is.
 */
public final class LayoutAddon {
  /** The entry of the hidden-views preference that stands for the level list. */
  static final String LEVEL_LIST = "org.gridwright.stack.levels";

  /** The entry of the hidden-views preference that stands for all other pack views. */
  static final String SIDE_PANEL = "org.gridwright.sash.side";

  private static final String PACK_VIEW_TAG = "PackView";
  private static final String WINDOW_BOUNDS_KEY = "layout.window";
  private static final String PARTS_KEY = "layout.parts";
  private static final String HIDDEN_VIEWS_KEY = "layout.hidden";

  /** Version 0.1 stored only the weight of each default container. */
  private static final String WEIGHT_KEY_PREFIX = "layout.size.";

  private static final int SAVE_DELAY_MILLIS = 300;

  private final MWindow window;
  private final EModelService modelService;
  private final Workspace workspace;
  private final Preferences preferences;
  private final PartArranger arranger;
  private final MPart welcomePart;
  private boolean packOpen;

  @Inject
  LayoutAddon(MApplication application, EModelService modelService, Workspace workspace) {
    this.window = application.getChildren().getFirst();
    this.modelService = modelService;
    this.workspace = workspace;
    this.preferences = workspace.getPreferences();
    arranger = new PartArranger(window, modelService);
    welcomePart = (MPart) modelService.find(PartLayout.WELCOME_PART_ID, window);
    modelService
        .findElements(window, null, MPart.class, List.of(PACK_VIEW_TAG))
        .forEach(DeferredPart::deferContent);
  }

  @PostConstruct
  void restoreLayout(IEclipseContext context, IEventBroker eventBroker, Display display) {
    context.set(LayoutAddon.class, this);
    String storedBounds = preferences.getValue(WINDOW_BOUNDS_KEY).orElse("");
    WindowBounds.applyBounds(window, storedBounds);
    if (storedBounds.endsWith("true")) {
      window.getTags().add(IPresentationEngine.WINDOW_MAXIMIZED_TAG);
    }
    LayoutNode.parseEntries(preferences.getList(PARTS_KEY))
        .ifPresentOrElse(arranger::applyLayout, this::restoreWeights);
    updateVisibility();
    workspace.getChangeNotifier().addListener(this::handleWorkspaceChange);
    Runnable saveAction = this::saveLayout;
    for (String topic :
        List.of(
            UIEvents.UIElement.TOPIC_CONTAINERDATA,
            UIEvents.ElementContainer.TOPIC_ALL,
            UIEvents.Window.TOPIC_ALL)) {
      eventBroker.subscribe(topic, _ -> display.timerExec(SAVE_DELAY_MILLIS, saveAction));
    }
    PartLayout.subscribeToWindows(
        eventBroker,
        newWindow -> {
          if (newWindow != window) {
            newWindow.setLabel("Gridwright");
            newWindow.getContext().set(IWindowCloseHandler.class, this::closeDetachedWindow);
          }
        });
  }

  private void restoreWeights() {
    for (MUIElement pane :
        modelService.findElements(window, null, MPartSashContainerElement.class)) {
      preferences
          .getValue(WEIGHT_KEY_PREFIX + pane.getElementId())
          .filter(LayoutNode::isWeight)
          .ifPresent(pane::setContainerData);
    }
  }

  public void saveLayout() {
    if (window.getWidget() instanceof Shell shell && !shell.isDisposed()) {
      preferences.putValue(
          WINDOW_BOUNDS_KEY, WindowBounds.formatBounds(window) + " " + shell.getMaximized());
      preferences.putList(PARTS_KEY, LayoutNode.captureElement(window).formatEntries());
    }
  }

  void resetLayout() {
    Optional<MPart> activePart = Optional.ofNullable(getPartService().getActivePart());
    preferences.putList(HIDDEN_VIEWS_KEY, List.of());
    arranger.applyLayout(arranger.getDefaultLayout());
    updateVisibility();
    ((Shell) window.getWidget()).layout(false, true);
    workspace.getActiveDocument().ifPresent(workspace::showDocument);
    activePart.ifPresent(this::activatePart);
  }

  /** Activates {@code part} and gives it the focus, even if it is the active part already. */
  void activatePart(MPart part) {
    getPartService().activate(null);
    getPartService().activate(part, true);
  }

  public EPartService getPartService() {
    return window.getContext().get(EPartService.class);
  }

  public void showWelcome() {
    getPartService().showPart(welcomePart, EPartService.PartState.ACTIVATE);
  }

  boolean isHidden(String viewGroup) {
    return preferences.getList(HIDDEN_VIEWS_KEY).contains(viewGroup);
  }

  void toggleViews(String viewGroup) {
    List<String> hiddenGroups = new ArrayList<>(preferences.getList(HIDDEN_VIEWS_KEY));
    if (!hiddenGroups.remove(viewGroup)) {
      hiddenGroups.add(viewGroup);
    }
    preferences.putList(HIDDEN_VIEWS_KEY, hiddenGroups);
    arranger.restoreStacks();
    updateVisibility();
    workspace
        .getActiveDocument()
        .filter(_ -> getPartService().getActivePart() == null)
        .ifPresent(workspace::showDocument);
  }

  /** Closes the editors of {@code detachedWindow} and docks its other parts. */
  private boolean closeDetachedWindow(@Nullable MWindow detachedWindow) {
    for (MPart part : modelService.findElements(detachedWindow, null, MPart.class)) {
      if (!part.getTags().contains(EPartService.REMOVE_ON_HIDE_TAG)) {
        arranger.dockPart(part, List.of());
      } else if (getPartService().savePart(part, true)) {
        getPartService().hidePart(part, true);
      } else {
        return false;
      }
    }
    updateVisibility();
    // The cleanup add-on removes the empty window.
    return false;
  }

  private void handleWorkspaceChange() {
    if (packOpen == workspace.getActiveDocument().isPresent()) {
      return;
    }
    packOpen = !packOpen;
    if (packOpen) {
      updateVisibility();
    } else {
      // Keeps the cleanup add-on from collapsing the stack of the last editor.
      welcomePart.setToBeRendered(true);
    }
    // Deferred, because an editor is being opened or closed.
    Display.getCurrent()
        .asyncExec(() -> {
          if (window.getWidget() == null) {
            return;
          }
          if (packOpen) {
            getPartService().hidePart(welcomePart);
          } else {
            arranger.restoreStacks();
            showWelcome();
          }
          updateVisibility();
        });
  }

  private void updateVisibility() {
    window.getChildren().forEach(this::updateRendering);
    List.copyOf(window.getWindows()).forEach(this::updateRendering);
  }

  /** Leaves the children of a hidden container unchanged, so that it keeps its selected tab. */
  private void updateRendering(MUIElement element) {
    boolean shown = isShown(element);
    if (shown && element instanceof MElementContainer<?> container) {
      List.copyOf(container.getChildren()).forEach(this::updateRendering);
    }
    element.setToBeRendered(shown);
    if (shown && element instanceof MPartStack stack && stack.getSelectedElement() == null) {
      stack.getChildren().stream()
          .filter(MUIElement::isToBeRendered)
          .findFirst()
          .ifPresent(stack::setSelectedElement);
    }
  }

  private boolean isShown(MUIElement element) {
    if (element instanceof MElementContainer<?> container) {
      return container.getChildren().stream().anyMatch(this::isShown);
    }
    if (element.getTags().contains(PACK_VIEW_TAG)) {
      return packOpen
          && !isHidden(
              element.getElementId().equals("org.gridwright.part.levels")
                  ? LEVEL_LIST
                  : SIDE_PANEL);
    }
    return element.isToBeRendered();
  }
}
