package org.gridwright.ui.widgets;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.Widget;
import org.gridwright.model.Direction;
import org.jspecify.annotations.Nullable;

/** Factory and helper methods for common widgets. */
public final class Widgets {
  private static final String ID_KEY = "org.eclipse.swtbot.widget.key";
  private static final String CSS_CLASS_KEY = "org.eclipse.e4.ui.css.CssClassName";

  private Widgets() {}

  /** Sets the {@code id} by which UI tests find {@code widget}. */
  public static <T extends Widget> T withId(T widget, String id) {
    widget.setData(ID_KEY, id);
    return widget;
  }

  /** Sets the CSS class of {@code widget}. */
  public static <T extends Widget> T withCssClass(T widget, String cssClass) {
    widget.setData(CSS_CLASS_KEY, cssClass);
    return widget;
  }

  /** Escapes {@code text} for a label, menu item or tooltip, where {@code &} marks a mnemonic. */
  public static String escapeMnemonics(String text) {
    return text.replace("&", "&&");
  }

  /**
   * Wraps {@code text} in an anchor for a {@link Link}, replacing characters that would be parsed
   * as markup.
   */
  public static String toLinkMarkup(String text) {
    return "<a>" + escapeMnemonics(text).replace('<', '‹').replace('>', '›') + "</a>";
  }

  public static Button createButton(Composite parent, String text, Runnable action) {
    Button button = new Button(parent, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, _ -> action.run());
    return button;
  }

  /**
   * Creates a wrapping label in the secondary text color. {@code parent} must have a grid layout.
   */
  public static Label createNote(Composite parent, String text) {
    Label label = withCssClass(new Label(parent, SWT.WRAP), "note");
    label.setText(escapeMnemonics(text));
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(label);
    return label;
  }

  public static Label createHeading(Composite parent, String text) {
    Label label = new Label(parent, SWT.NONE);
    label.setText(text);
    label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    return label;
  }

  /** Shows {@code control}, or hides it and excludes it from its grid layout. */
  public static void setVisible(Control control, boolean visible) {
    GridData layoutData = control.getLayoutData() instanceof GridData data ? data : new GridData();
    if (layoutData.exclude == visible) {
      layoutData.exclude = !visible;
      control.setLayoutData(layoutData);
      control.setVisible(visible);
      control.requestLayout();
    }
  }

  /** Sets the text of {@code label} only if it differs, because each change triggers a layout. */
  public static void setText(Label label, String text) {
    if (!label.getText().equals(escapeMnemonics(text))) {
      boolean wasEmpty = label.getText().isEmpty();
      label.setText(escapeMnemonics(text));
      if (wasEmpty) {
        // A line of CJK text is also higher than an empty one.
        reallocateSize(label);
      }
    }
  }

  /**
   * Lays out {@code control} after its content grew. GTK keeps the old clip if the content
   * overflows and the size stays the same.
   */
  public static void reallocateSize(Control control) {
    control.pack();
    control.requestLayout();
  }

  /** Returns whether {@code control} consumes typed keys to edit, select or search text. */
  public static boolean isTextInput(@Nullable Widget control) {
    return control instanceof Text
        || control instanceof StyledText
        || control instanceof Spinner
        || control instanceof Combo
        || control instanceof Tree;
  }

  /** Returns the direction of {@code keyCode}, or empty if it is not an arrow key. */
  public static Optional<Direction> getArrowDirection(int keyCode) {
    return switch (keyCode) {
      case SWT.ARROW_LEFT -> Optional.of(Direction.LEFT);
      case SWT.ARROW_UP -> Optional.of(Direction.UP);
      case SWT.ARROW_RIGHT -> Optional.of(Direction.RIGHT);
      case SWT.ARROW_DOWN -> Optional.of(Direction.DOWN);
      default -> Optional.empty();
    };
  }

  /** Appends a column to {@code viewer} and returns its widget. */
  public static TableColumn addColumn(
      TableViewer viewer, String title, int alignment, ColumnLabelProvider labelProvider) {
    TableViewerColumn column = new TableViewerColumn(viewer, alignment);
    column.getColumn().setText(title);
    column.setLabelProvider(labelProvider);
    return column.getColumn();
  }
}
