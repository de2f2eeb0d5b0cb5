package org.gridwright.app.layout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.gridwright.ui.workbench.PartLayout;

/**
 * An element of a stored layout. It names parts by key and holds nothing else of the application
 * model, so it stays valid in a version with other parts, labels or commands.
 *
 * @param size the weight within a sash container, or "x y width height" for a window
 * @param id the key of a part, or the element id of a container
 */
record LayoutNode(Kind kind, String size, String id, List<LayoutNode> children) {
  enum Kind {
    WINDOW,
    ROW,
    COLUMN,
    STACK,
    PART,
    SELECTED_PART
  }

  /** Captures {@code element}, with the detached windows as further children of their window. */
  static LayoutNode captureElement(MUIElement element) {
    String weight = Objects.requireNonNullElse(element.getContainerData(), "");
    if (element instanceof MPart part) {
      boolean selected = part.getParent().getSelectedElement() == part;
      return new LayoutNode(
          selected ? Kind.SELECTED_PART : Kind.PART, weight, PartLayout.getKey(part), List.of());
    }
    String id = Objects.requireNonNullElse(element.getElementId(), "");
    List<MUIElement> elements = new ArrayList<>(((MElementContainer<?>) element).getChildren());
    if (element instanceof MWindow window) {
      elements.addAll(window.getWindows());
    }
    // A drag leaves a placeholder in the stack of the dragged part.
    List<LayoutNode> children =
        elements.stream()
            .filter(child -> !(child instanceof MPlaceholder))
            .map(LayoutNode::captureElement)
            .filter(child -> child.streamParts().findAny().isPresent())
            .toList();
    String size = element instanceof MWindow window ? WindowBounds.formatBounds(window) : weight;
    return new LayoutNode(getContainerKind(element), size, id, children);
  }

  /** Parses the result of {@link #formatEntries}. Returns empty if it is missing or malformed. */
  static Optional<LayoutNode> parseEntries(List<String> entries) {
    try {
      return Optional.of(parseNode(entries.iterator(), EnumSet.of(Kind.WINDOW)));
    } catch (NoSuchElementException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** Returns whether {@code size} is a valid weight within a sash container. */
  static boolean isWeight(String size) {
    return size.matches("[1-9]\\d{0,5}");
  }

  private static LayoutNode parseNode(Iterator<String> entries, Set<Kind> allowedKinds) {
    String entry = entries.next();
    String[] fields = entry.split("\\|", 4);
    Kind kind = Kind.valueOf(fields[0]);
    if (fields.length < 4 || !allowedKinds.contains(kind)) {
      throw new IllegalArgumentException("Invalid layout entry: " + entry);
    }
    Set<Kind> childKinds =
        switch (kind) {
          case WINDOW -> EnumSet.range(Kind.WINDOW, Kind.STACK);
          case ROW, COLUMN -> EnumSet.range(Kind.ROW, Kind.STACK);
          case STACK -> EnumSet.of(Kind.PART, Kind.SELECTED_PART);
          case PART, SELECTED_PART -> Set.of();
        };
    List<LayoutNode> children = new ArrayList<>();
    for (int remaining = Integer.parseInt(fields[1]); remaining > 0; remaining--) {
      children.add(parseNode(entries, childKinds));
    }
    return new LayoutNode(kind, fields[2], fields[3], children);
  }

  /** Returns one "kind|child count|size|id" entry per node, in preorder. */
  List<String> formatEntries() {
    return streamNodes()
        .map(node -> node.kind + "|" + node.children.size() + "|" + node.size + "|" + node.id)
        .toList();
  }

  /** Returns whether {@code element} is this part, or a container of this kind with this id. */
  boolean matchesElement(MUIElement element) {
    return switch (element) {
      case MPart part -> isPart() && id.equals(PartLayout.getKey(part));
      default ->
          kind == getContainerKind(element) && !id.isEmpty() && id.equals(element.getElementId());
    };
  }

  private static Kind getContainerKind(MUIElement container) {
    return switch (container) {
      case MWindow _ -> Kind.WINDOW;
      case MPartSashContainer sash -> sash.isHorizontal() ? Kind.ROW : Kind.COLUMN;
      default -> Kind.STACK;
    };
  }

  private boolean isPart() {
    return kind == Kind.PART || kind == Kind.SELECTED_PART;
  }

  Stream<LayoutNode> streamNodes() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(LayoutNode::streamNodes));
  }

  /** Returns the keys of the parts in and below this node. */
  Stream<String> streamParts() {
    return streamNodes().filter(LayoutNode::isPart).map(LayoutNode::id);
  }
}
