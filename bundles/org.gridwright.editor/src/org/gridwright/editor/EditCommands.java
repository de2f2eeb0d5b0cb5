package org.gridwright.editor;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizePlural;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Display;
import org.gridwright.editor.board.BoardCanvas;
import org.gridwright.editor.board.BoardLocator;
import org.gridwright.editor.pack.LevelBrowser;
import org.gridwright.editor.pack.PackCommands;
import org.gridwright.model.Area;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.edit.BoardText;
import org.gridwright.ui.StatusModel;
import org.gridwright.ui.document.OpenService;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.PackTextCodec;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.widgets.SystemClipboard;
import org.gridwright.ui.workbench.Handler;
import org.gridwright.ui.workbench.HandlerGroup;

/**
 * Undo, redo and clipboard commands. Clipboard commands act on levels if a level browser has the
 * focus, otherwise on cells.
 */
@Singleton
public final class EditCommands extends HandlerGroup {
  private final Workspace workspace;
  private final BoardLocator boardLocator;
  private final OpenService openService;

  private final StatusModel status;
  private String copiedCellsText = "";

  @Inject
  EditCommands(
      Workspace workspace, BoardLocator boardLocator, OpenService openService, StatusModel status) {
    this.workspace = workspace;
    this.boardLocator = boardLocator;
    this.openService = openService;

    this.status = status;
  }

  @PostConstruct
  void registerHandlers() {
    register(
        "edit.undo",
        createHistoryHandler(
            text -> localize("Undo {0}", text),
            PackDocument::getUndoName,
            PackDocument::undoChange));
    register(
        "edit.redo",
        createHistoryHandler(
            text -> localize("Redo {0}", text),
            PackDocument::getRedoName,
            PackDocument::redoChange));
    register("edit.cut", createEditHandler(this::cutSelection).enableWhen(this::hasSelection));
    register("edit.copy", createEditHandler(this::copySelection));
    register(
        "edit.paste",
        new Handler(this::pasteClipboard)
            .enableWhen(
                () -> workspace.getEditableDocument().equals(workspace.getActiveDocument())));
    register("edit.pasteLevel", new Handler(() -> openService.pasteLevels()));
    register(
        "edit.delete",
        createEditHandler(document -> deleteSelection(document, localize("Delete")))
            .enableWhen(this::hasSelection));
    register("edit.selectAll", createEditHandler(EditCommands::selectAll));
    register(
        "edit.selectNone",
        createEditHandler(document -> document.selectArea(Optional.empty()))
            .enableWhen(() ->
                workspace
                    .getEditableDocument()
                    .flatMap(PackDocument::getSelectedArea)
                    .isPresent()));
  }

  private Handler createHistoryHandler(
      Function<String, String> labelFormatter,
      Function<PackDocument, Optional<String>> stepNameGetter,
      Consumer<PackDocument> action) {
    Supplier<Optional<String>> nextStepName =
        () -> workspace.getEditableDocument().flatMap(stepNameGetter);
    return createEditHandler(action)
        .enableWhen(() -> nextStepName.get().isPresent())
        .withLabel(() -> nextStepName.get().map(labelFormatter));
  }

  private Handler createEditHandler(Consumer<PackDocument> action) {
    return Handler.createForTarget(workspace::getEditableDocument, action);
  }

  private static Optional<LevelBrowser> getFocusedBrowser() {
    return Display.getDefault().getFocusControl() instanceof LevelBrowser focused
        ? Optional.of(focused)
        : Optional.empty();
  }

  private boolean hasSelection() {
    return getFocusedBrowser().isPresent()
        || workspace.getEditableDocument().flatMap(PackDocument::getSelectedArea).isPresent();
  }

  private void cutSelection(PackDocument document) {
    copySelection(document);
    deleteSelection(document, localize("Cut"));
  }

  private void copySelection(PackDocument document) {
    if (getFocusedBrowser().isPresent()) {
      SystemClipboard.setText(
          PackTextCodec.formatPack(PackCommands.extractSelectedLevels(document)));
      status.setMessage(
          localizePlural(
              document.getSelectedIndices().length, "Copied {0} level", "Copied {0} levels"));
    } else {
      boardLocator
          .getActiveCanvas()
          .ifPresent(canvas -> {
            String text = canvas.getSelection().toText();
            SystemClipboard.setText(text);
            copiedCellsText = document.getSelectedArea().isPresent() ? text : "";
            status.setMessage(
                document.getSelectedArea().isPresent()
                    ? localize("Copied the selected cells")
                    : localize("Copied the board as text"));
          });
    }
  }

  private void deleteSelection(PackDocument document, String stepName) {
    if (getFocusedBrowser().isPresent()) {
      PackCommands.deleteSelectedLevels(document, stepName);
    } else {
      boardLocator
          .getActiveCanvas()
          .ifPresent(canvas -> canvas.getSelection().clearCells(stepName));
    }
  }

  private static void selectAll(PackDocument document) {
    getFocusedBrowser()
        .ifPresentOrElse(
            LevelBrowser::selectAll,
            () -> document.selectArea(Optional.of(document.getLevel().grid().getBounds())));
  }

  /**
   * Pastes the text as cells if it was copied as cells, or if the board has the focus and an area
   * is selected or the text is not a valid level. Otherwise pastes it as new levels.
   */
  private void pasteClipboard() {
    String text = SystemClipboard.getText();
    if (text.isEmpty()) {
      openService.pasteLevels();
      return;
    }
    Optional<BoardCanvas> canvas =
        boardLocator
            .getActiveCanvas()
            .filter(_ -> text.equals(copiedCellsText) || getFocusedBrowser().isEmpty());
    Optional<Area> area = workspace.getEditableDocument().flatMap(PackDocument::getSelectedArea);
    Optional<Level> cells = canvas.flatMap(board -> parseCells(board, text));
    if (cells.isPresent()
        && (area.isPresent() || text.equals(copiedCellsText) || !isValidLevel(cells.get()))) {
      BoardCanvas board = canvas.orElseThrow();
      boardLocator.showActiveCanvas();
      board.pasteCells(cells.get());
    } else {
      openService.pasteLevels();
    }
  }

  private static Optional<Level> parseCells(BoardCanvas board, String text) {
    try {
      return Optional.of(
          new BoardText(board.getSelection().createEdits().drawing()).parseFragment(text));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  private boolean isValidLevel(Level level) {
    return workspace
        .getEditableDocument()
        .filter(document ->
            document.getGame().getAnalysis().findProblems(level).stream()
                .noneMatch(Problem::isError))
        .isPresent();
  }
}
