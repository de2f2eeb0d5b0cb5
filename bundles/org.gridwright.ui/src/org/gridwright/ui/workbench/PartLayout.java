package org.gridwright.ui.workbench;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Shell;

/** What the stored layout and the parts know about each other. */
public final class PartLayout {
  /** The welcome page. Its stack receives the editors when no other editor is open. */
  public static final String WELCOME_PART_ID = "org.gridwright.part.welcome";

  /** The key of an editor's persisted state that holds the path of its file. */
  public static final String FILE_KEY = "file";

  /** The key of an editor's transient data that holds its document. */
  public static final String DOCUMENT_KEY = "document";

  private PartLayout() {}

  /** Moves {@code part} to the end of {@code stack}. */
  @SuppressWarnings("unchecked")
  public static void movePart(MPart part, MPartStack stack) {
    moveElement(part, (MElementContainer<MUIElement>) (MUIElement) stack);
  }

  /** Moves {@code element}, which may have no parent yet, to the end of {@code target}. */
  public static void moveElement(MUIElement element, MElementContainer<MUIElement> target) {
    MElementContainer<MUIElement> source = element.getParent();
    // Removing the selected tab would activate its neighbor, and so switch to that one's pack.
    if (source != null && source.getSelectedElement() == element) {
      source.getChildren().reversed().stream()
          .filter(sibling -> sibling != element && sibling.isToBeRendered())
          .findFirst()
          .ifPresent(source::setSelectedElement);
    }
    element.setParent(null);
    target.getChildren().add(element);
  }

  /** Returns the key that identifies {@code part} in a stored layout. */
  public static String getKey(MPart part) {
    return part.getPersistedState().getOrDefault(FILE_KEY, part.getElementId());
  }

  /** Marks {@code stack} as the destination of a part with {@code key} that does not exist yet. */
  public static void reserveStack(MPartStack stack, String key) {
    stack.getTags().add(key);
  }

  /** Returns the stack that is reserved for {@code part}, and ends the reservation. */
  public static Optional<MPartStack> claimStack(
      EModelService modelService, MApplication application, MPart part) {
    String key = getKey(part);
    Optional<MPartStack> stack =
        modelService.findElements(application, null, MPartStack.class, List.of(key)).stream()
            .findFirst();
    stack.ifPresent(reserved -> reserved.getTags().remove(key));
    return stack;
  }

  /** Returns the stack that contains {@code part}. */
  public static Optional<MPartStack> findStack(MUIElement part) {
    return (MUIElement) part.getParent() instanceof MPartStack stack
        ? Optional.of(stack)
        : Optional.empty();
  }

  /**
   * Calls {@code initializer} for each window, once the renderer has installed its own handlers.
   */
  public static void subscribeToWindows(IEventBroker eventBroker, Consumer<MWindow> initializer) {
    eventBroker.subscribe(
        UIEvents.UIElement.TOPIC_WIDGET,
        event -> {
          if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MWindow window
              && window.getWidget() instanceof Shell shell) {
            shell
                .getDisplay()
                .asyncExec(() -> {
                  if (!shell.isDisposed()) {
                    initializer.accept(window);
                  }
                });
          }
        });
  }

  /** Returns the part service of the main window, which also serves its detached windows. */
  public static EPartService getPartService(MApplication application) {
    return application.getChildren().getFirst().getContext().get(EPartService.class);
  }
}
