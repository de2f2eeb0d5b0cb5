package org.gridwright.ui.widgets;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** Sets the names and roles by which a screen reader announces widgets. */
public final class Accessibility {
  private static final String NAME_KEY = "org.gridwright.accessibleName";

  private Accessibility() {}

  public static <T extends Control> T withName(T control, String name) {
    if (control.getData(NAME_KEY) == null) {
      control
          .getAccessible()
          .addAccessibleListener(
              AccessibleListener.getNameAdapter(event -> {
                Widget widget =
                    control instanceof ToolBar toolBar
                            && event.childID >= 0
                            && event.childID < toolBar.getItemCount()
                        ? toolBar.getItem(event.childID)
                        : control;
                if ((widget != control || event.childID == ACC.CHILDID_SELF)
                    && widget.getData(NAME_KEY) instanceof String storedName) {
                  event.result = storedName;
                }
              }));
    }
    storeName(control, name);
    return control;
  }

  /** Names each unnamed input field, when it gets the focus, after its label, hint or tooltip. */
  public static void nameFieldsOnFocus(Display display) {
    display.addFilter(
        SWT.FocusIn,
        event -> {
          if (event.widget instanceof Control field
              && (Widgets.isTextInput(field) || field instanceof Scale)
              && field.getData(NAME_KEY) == null) {
            findFieldName(field).ifPresent(name -> withName(field, name));
          }
        });
  }

  private static Optional<String> findFieldName(Control field) {
    List<Control> siblings = List.of(field.getParent().getChildren());
    int index = siblings.indexOf(field);
    return Stream.of(
            field instanceof Text text && (text.getStyle() & SWT.SEARCH) != 0
                ? text.getMessage()
                : "",
            index > 0 && siblings.get(index - 1) instanceof Label label ? label.getText() : "",
            Objects.requireNonNullElse(field.getToolTipText(), ""))
        .filter(name -> !name.isBlank())
        .findFirst()
        .map(LegacyActionTools::removeMnemonics);
  }

  /** Names a tool item, which has no name while it shows only an icon. */
  public static void setItemName(ToolItem item, String name) {
    if (item.getParent().getData(NAME_KEY) == null) {
      withName(item.getParent(), localize("Toolbar"));
    }
    storeName(item, name);
  }

  /** Gives a custom-drawn {@code control} one of the {@code ROLE} constants of {@link ACC}. */
  public static void setRole(Control control, int role, String name) {
    withName(control, name)
        .getAccessible()
        .addAccessibleControlListener(
            new AccessibleControlAdapter() {
              @Override
              public void getRole(@Nullable AccessibleControlEvent event) {
                Objects.requireNonNull(event).detail = role;
              }
            });
  }

  private static void storeName(Widget widget, String name) {
    if (!name.equals(widget.getData(NAME_KEY))) {
      widget.setData(NAME_KEY, name);
      if (SWT.getPlatform().equals("gtk") && !(widget instanceof Canvas)) {
        setGtkName(widget, name);
      }
    }
  }

  /**
   * GTK's native widgets ignore SWT's accessibility listeners, so the name is set on their ATK
   * object.
   */
  private static void setGtkName(Widget widget, String name) {
    try {

      Object handle = Widget.class.getField("handle").get(widget);
      if (widget instanceof ToolItem) {
        handle = SwtInternals.callStatic("gtk3.GTK3", "gtk_bin_get_child", handle);
      }
      Object accessible = SwtInternals.callStatic("gtk3.GTK3", "gtk_widget_get_accessible", handle);
      SwtInternals.callStatic(
          "gtk.OS",
          "g_object_set",
          accessible,
          SwtInternals.toCString("accessible-name"),
          SwtInternals.toCString(name),
          0L);
    } catch (ReflectiveOperationException e) {
      ILog.of(Accessibility.class).warn("The accessible name " + name + " could not be set", e);
    }
  }
}
