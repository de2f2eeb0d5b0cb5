package org.gridwright.ui.workbench;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.gridwright.model.scene.Tile;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.ImageFactory;
import org.gridwright.ui.widgets.ThemeColors;
import org.gridwright.ui.widgets.Widgets;

/** A toolbar inside a part. Its buttons track the state of their commands and the theme. */
public final class CommandBar {
  private static final int DEFAULT_ICON_SIZE = 20;

  private record ButtonState(
      boolean enabled, boolean checked, String tooltip, IntFunction<Optional<Tile>> icon) {}

  private final ToolBar toolBar;
  private final WorkbenchCommands commands;
  private final ImageFactory imageFactory;
  private final Map<ToolItem, Supplier<ButtonState>> items = new LinkedHashMap<>();
  private int iconSize = DEFAULT_ICON_SIZE;
  private boolean refreshScheduled;

  /** Creates a toolbar. {@code orientation} is {@code SWT.HORIZONTAL} or {@code SWT.VERTICAL}. */
  public CommandBar(Composite parent, int orientation, WorkbenchCommands commands) {
    this.commands = commands;
    toolBar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT | orientation);
    imageFactory = new ImageFactory(toolBar);
    commands.getChangeNotifier().addListener(toolBar, this::scheduleRefresh);
  }

  public ToolBar getControl() {
    return toolBar;
  }

  /** Sets the icon size. Must be called before any command is added. */
  public CommandBar withIconSize(int points) {
    iconSize = points;
    return this;
  }

  /** Shows only the icons while the layout gives less width than the present buttons need. */
  public void hideTextsWhenNarrow() {
    int requiredWidth = toolBar.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
    Map<ToolItem, String> texts =
        items.keySet().stream().collect(Collectors.toMap(item -> item, ToolItem::getText));
    Runnable updateTexts =
        () ->
            texts.forEach(
                (item, text) -> item.setText(toolBar.getSize().x < requiredWidth ? "" : text));
    toolBar.addListener(SWT.Resize, _ -> updateTexts.run());
    updateTexts.run();
  }

  /** Adds an icon button for each of {@code commandIds}. */
  public CommandBar addCommands(String... commandIds) {
    for (String id : commandIds) {
      addCommand(commands.getCommand(id), "");
    }
    return this;
  }

  /** Adds a button with {@code text} beside the icon. Its widget id is the command's name. */
  public CommandBar addCommand(CommandHandle command, String text) {
    return addItem(
        command.getName(),
        text,
        command.isToggle(),
        command::executeCommand,
        () ->
            new ButtonState(
                command.isEnabled(), command.isChecked(), command.getTooltip(), command::getIcon));
  }

  /** Adds a button that belongs to one control and is not a command, such as a drop-down. */
  public CommandBar addButton(Handler handler, String text) {
    String label = handler.getLabel().orElseThrow();
    String tooltip = label + handler.getHelpText().map(help -> "\n" + help).orElse("");
    return addItem(
        label,
        text,
        handler.getCheckedState().isPresent(),
        handler::runAction,
        () ->
            new ButtonState(
                handler.isEnabled(),
                handler.getCheckedState().orElse(false),
                tooltip,
                handler::getIcon));
  }

  private CommandBar addItem(
      String id, String text, boolean toggle, Runnable action, Supplier<ButtonState> state) {
    ToolItem item = Widgets.withId(new ToolItem(toolBar, toggle ? SWT.CHECK : SWT.PUSH), id);
    // Trailing spaces keep the text closer to its own icon than to the next one.
    item.setText(text.isEmpty() ? "" : text + "   ");
    item.addListener(
        SWT.Selection,
        _ -> {
          scheduleRefresh();
          action.run();
        });
    Accessibility.setItemName(item, id);
    items.put(item, state);
    refreshItem(item, state.get());
    return this;
  }

  public ToolItem addSeparator() {
    return new ToolItem(toolBar, SWT.SEPARATOR);
  }

  private void scheduleRefresh() {
    if (!refreshScheduled) {
      refreshScheduled = true;
      toolBar
          .getDisplay()
          .asyncExec(() -> {
            refreshScheduled = false;
            if (!toolBar.isDisposed()) {
              items.forEach((item, state) -> refreshItem(item, state.get()));
            }
          });
    }
  }

  private void refreshItem(ToolItem item, ButtonState state) {
    ThemeColors colors = ThemeColors.of(commands.getService(Workspace.class).getTheme());
    state
        .icon()
        .apply(state.checked() ? colors.accent() : colors.icon())
        .map(tile -> imageFactory.getImage(tile, iconSize))
        .filter(image -> image != item.getImage())
        .ifPresent(item::setImage);
    // With the native disabled effect, a light icon on a dark background still looks enabled.
    state
        .icon()
        .apply(colors.disabled())
        .filter(_ -> !state.enabled())
        .map(tile -> imageFactory.getImage(tile, iconSize))
        .filter(image -> image != item.getDisabledImage())
        .ifPresent(item::setDisabledImage);
    String tooltip = Widgets.escapeMnemonics(state.tooltip());
    if (!tooltip.equals(item.getToolTipText())) {
      item.setToolTipText(tooltip);
    }
    if (item.getEnabled() != state.enabled()) {
      item.setEnabled(state.enabled());
    }
    item.setSelection(state.checked());
    // The native pressed state is hardly darker than a dark toolbar.
    Color background =
        ThemeColors.toSwtColor(state.checked() ? colors.selection() : colors.panel());
    if ((item.getStyle() & SWT.CHECK) != 0 && !background.equals(item.getBackground())) {
      item.setBackground(background);
    }
  }
}
