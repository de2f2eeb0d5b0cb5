package org.gridwright.editor.board;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.gridwright.editor.verdict.LiveAnalysis;
import org.gridwright.editor.verdict.VerdictBar;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Game;
import org.gridwright.ui.StatusModel;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.UiTaskQueue;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.AccessibleItems;
import org.gridwright.ui.widgets.Panel;
import org.gridwright.ui.widgets.Widgets;
import org.gridwright.ui.workbench.CommandBar;
import org.gridwright.ui.workbench.Handler;
import org.gridwright.ui.workbench.HandlerGroup;
import org.gridwright.ui.workbench.WorkbenchCommands;

/** The editor's main page: toolbars, brush palette, board canvas and verdict bar. */
public final class BoardPage extends Panel {
  private final UiTaskQueue taskQueue;
  private final BoardCanvas canvas;

  @Inject
  BoardPage(
      Composite parent,
      PackDocument document,
      Workspace workspace,
      WorkbenchCommands commands,
      Toolbox toolbox,
      LiveAnalysis liveAnalysis,
      StatusModel status,
      UiTaskQueue taskQueue) {
    super(parent);
    this.taskQueue = taskQueue;
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(this);

    Composite topRow = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(2, 2).applyTo(topRow);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(topRow);
    addPalette(topRow, document.getGame(), commands, true);
    CommandBar viewBar = new CommandBar(topRow, SWT.HORIZONTAL, commands);
    viewBar.addButton(
        new Handler(() -> commands.showPopupMenu(this, "popup.symmetries"))
            .withLabel(localize("Symmetry"))
            .withIcon("mirror")
            .withCheckedState(
                () -> toolbox.getStrokeSymmetry(document.getGame()) != StrokeSymmetry.NONE)
            .withHelp(localize("Repeats each stroke")),
        "");
    viewBar.addButton(
        new Handler(() -> commands.showPopupMenu(this, "popup.overlays"))
            .withLabel(localize("Overlays"))
            .withIcon("layers")
            .enableWhen(() -> !document.getGame().getAnalysis().overlays().isEmpty())
            .withHelp(localize("What to show on top of the board")),
        "");
    deferFilling(
        viewBar,
        () -> {
          viewBar.addSeparator();
          viewBar.addCommands("view.zoomOut", "view.zoomIn", "view.zoomToFit");
        });
    addPalette(topRow, document.getGame(), commands, false);

    CommandBar toolBar = new CommandBar(this, SWT.VERTICAL, commands);
    Accessibility.withName(toolBar.getControl(), localize("Tools"));
    addButtons(
        toolBar, commands.getVariants("draw.tool"), tool -> toolBar.addCommand(tool, ""), () -> {});
    GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 100).applyTo(toolBar.getControl());
    canvas = new BoardCanvas(this, document, workspace, toolbox, liveAnalysis, status);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    AccessibleItems.exposeCells(canvas, localize("Board"), new CursorCellItem(canvas, document));
    new Minimap(canvas, workspace).moveAbove(null);

    // The right button erases, so it opens the context menu only with the selection tool.
    canvas.addListener(
        SWT.MenuDetect,
        event ->
            event.doit = toolbox.getTool() == Tool.SELECT || event.detail == SWT.MENU_KEYBOARD);
    commands.addContextMenu(canvas, "popup.board");

    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, false)
        .applyTo(new VerdictBar(this, document, workspace, liveAnalysis, commands));
  }

  /** Adds the named brushes that have a shortcut, or else the icons of all the others. */
  private void addPalette(
      Composite parent, Game game, WorkbenchCommands commands, boolean hasShortcut) {
    List<Brush> brushes =
        game.getDrawing().getBrushes().stream()
            .filter(brush -> brush.hasShortcut() == hasShortcut)
            .toList();
    if (brushes.isEmpty()) {
      return;
    }
    CommandBar palette =
        new CommandBar(parent, SWT.HORIZONTAL, commands).withIconSize(hasShortcut ? 26 : 20);
    Accessibility.withName(palette.getControl(), localize("Brushes"));
    addButtons(
        palette,
        brushes,
        brush ->
            palette.addCommand(
                commands.getCommand(
                    "draw.brush", HandlerGroup.createGameVariantId(game, brush.id())),
                hasShortcut ? localizeName(brush.name()) : ""),
        palette::hideTextsWhenNarrow);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, SWT.DEFAULT)
        .span(hasShortcut ? 1 : 2, 1)
        .applyTo(palette.getControl());
  }

  /**
   * Adds only the first button at once. It sets the thickness of {@code bar}, so the board does not
   * move later.
   */
  private <T> void addButtons(
      CommandBar bar, List<T> items, Consumer<T> buttonFactory, Runnable onComplete) {
    buttonFactory.accept(items.getFirst());
    deferFilling(
        bar,
        () -> {
          items.stream().skip(1).forEach(buttonFactory);
          onComplete.run();
        });
  }

  /** Native buttons are the slowest part of the page, so the board is shown before them. */
  private void deferFilling(CommandBar bar, Runnable filler) {
    taskQueue.addTask(() -> {
      if (!isDisposed()) {
        filler.run();
        Widgets.reallocateSize(bar.getControl());
      }
    });
  }

  public BoardCanvas getCanvas() {
    return canvas;
  }

  @Override
  public boolean setFocus() {
    return canvas.setFocus();
  }
}
