package org.gridwright.app.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.gridwright.ui.workbench.PartLayout;

/** Moves the parts of the main window and its detached windows into a given layout. */
final class PartArranger {
  private static final float DOCKED_STACK_RATIO = 0.25f;

  private final MWindow window;
  private final EModelService modelService;
  private final LayoutNode defaultLayout;

  /** Takes the present arrangement of {@code window} as the default layout. */
  PartArranger(MWindow window, EModelService modelService) {
    this.window = window;
    this.modelService = modelService;
    defaultLayout = LayoutNode.captureElement(window);
  }

  LayoutNode getDefaultLayout() {
    return defaultLayout;
  }

  /**
   * Moves only the elements that are out of position, and creates only the containers that are
   * missing. Parts that {@code layout} lacks are docked.
   */
  void applyLayout(LayoutNode layout) {
    restoreStacks();
    List<MUIElement> unused =
        new ArrayList<>(modelService.findElements(window, null, MPartSashContainerElement.class));
    List<MWindow> oldWindows = List.copyOf(window.getWindows());
    arrangeChildren(layout, window, unused);
    for (MUIElement element : List.copyOf(unused)) {
      if (element instanceof MPart part) {
        dockPart(part, unused);
        unused.remove(part);
      }
    }
    for (MWindow oldWindow : oldWindows) {
      oldWindow.setToBeRendered(false);
      window.getWindows().remove(oldWindow);
    }
    for (MUIElement container : unused) {
      container.setToBeRendered(false);
      container.setParent(null);
    }
  }

  /**
   * Positions each container before its children, so that a moved widget always has a rendered
   * parent. Removes the elements that it positions from {@code unused}.
   */
  private void arrangeChildren(LayoutNode node, MUIElement parent, List<MUIElement> unused) {
    for (LayoutNode child : node.children()) {
      Optional<MUIElement> existing = unused.stream().filter(child::matchesElement).findFirst();
      existing.ifPresent(unused::remove);
      if (child.kind() == LayoutNode.Kind.WINDOW) {
        MWindow detachedWindow = modelService.createModelElement(MTrimmedWindow.class);
        WindowBounds.applyBounds(detachedWindow, child.size());
        window.getWindows().add(detachedWindow);
        arrangeChildren(child, detachedWindow, unused);
      } else if (!(parent instanceof MPartStack stack)) {
        MUIElement container = existing.orElseGet(() -> createContainer(child));
        container.setContainerData(LayoutNode.isWeight(child.size()) ? child.size() : null);
        container.setToBeRendered(true);
        insertElement(container, parent, unused);
        arrangeChildren(child, container, unused);
      } else if (existing.isPresent()) {
        insertElement(existing.get(), stack, unused);
        if (child.kind() == LayoutNode.Kind.SELECTED_PART && existing.get().isToBeRendered()) {
          stack.setSelectedElement((MPart) existing.get());
        }
      } else {
        PartLayout.reserveStack(stack, child.id());
      }
    }
  }

  private MUIElement createContainer(LayoutNode node) {
    MUIElement container;
    if (node.kind() == LayoutNode.Kind.STACK) {
      container = modelService.createModelElement(MPartStack.class);
    } else {
      MPartSashContainer sash = modelService.createModelElement(MPartSashContainer.class);
      sash.setHorizontal(node.kind() == LayoutNode.Kind.ROW);
      container = sash;
    }
    container.setElementId(node.id());
    return container;
  }

  /** Makes {@code element} follow the children of {@code parent} that are not {@code unused}. */
  @SuppressWarnings("unchecked")
  private static void insertElement(
      MUIElement element, MUIElement parent, List<MUIElement> unused) {
    MElementContainer<MUIElement> container = (MElementContainer<MUIElement>) parent;
    List<MUIElement> children = container.getChildren();
    if (!children.contains(element)
        || !unused.containsAll(children.subList(children.indexOf(element) + 1, children.size()))) {
      PartLayout.moveElement(element, container);
    }
  }

  /** Gives all maximized and minimized stacks their normal size. */
  void restoreStacks() {
    for (String tag : List.of(IPresentationEngine.MAXIMIZED, IPresentationEngine.MINIMIZED)) {
      modelService
          .findElements(window, null, MPartStack.class)
          .forEach(stack -> stack.getTags().remove(tag));
    }
  }

  /**
   * Moves {@code part} to the main window: beside a part with which it shares a stack by default,
   * or else into a new stack beside the editors. Ignores the stacks in {@code excludedContainers}.
   */
  void dockPart(MPart part, List<MUIElement> excludedContainers) {
    List<MPartStack> stacks =
        window.getChildren().stream()
            .flatMap(root -> modelService.findElements(root, null, MPartStack.class).stream())
            .filter(stack -> !excludedContainers.contains(stack))
            .toList();
    List<String> defaultOrder = defaultLayout.streamParts().toList();
    String key =
        defaultOrder.contains(part.getElementId())
            ? part.getElementId()
            : PartLayout.WELCOME_PART_ID;
    MPartStack stack =
        findSiblingStack(key, stacks)
            .orElseGet(() -> {
              MPartStack newStack = modelService.createModelElement(MPartStack.class);
              boolean leftOfEditors =
                  defaultOrder.indexOf(key) < defaultOrder.indexOf(PartLayout.WELCOME_PART_ID);
              findSiblingStack(PartLayout.WELCOME_PART_ID, stacks)
                  .or(() -> stacks.stream().findFirst())
                  .ifPresentOrElse(
                      neighbor ->
                          modelService.insert(
                              newStack,
                              neighbor,
                              leftOfEditors ? EModelService.LEFT_OF : EModelService.RIGHT_OF,
                              DOCKED_STACK_RATIO),
                      () -> window.getChildren().add(newStack));
              return newStack;
            });
    if (!stack.getChildren().contains(part)) {
      if (part.getWidget() != null) {
        modelService.bringToTop(stack);
      }
      PartLayout.movePart(part, stack);
    }
  }

  private Optional<MPartStack> findSiblingStack(String key, List<MPartStack> stacks) {
    List<String> siblingKeys =
        defaultLayout
            .streamNodes()
            .filter(node ->
                node.kind() == LayoutNode.Kind.STACK && node.streamParts().anyMatch(key::equals))
            .flatMap(LayoutNode::streamParts)
            .toList();
    return stacks.stream()
        .filter(stack ->
            stack.getChildren().stream()
                .anyMatch(child -> siblingKeys.contains(child.getElementId())))
        .findFirst();
  }
}
