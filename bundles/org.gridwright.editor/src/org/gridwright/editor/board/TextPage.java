package org.gridwright.editor.board;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import jakarta.inject.Inject;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.gridwright.editor.verdict.LiveAnalysis;
import org.gridwright.editor.verdict.VerdictBar;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Refusal;
import org.gridwright.model.UnparsedBoard;
import org.gridwright.model.edit.BoardText;
import org.gridwright.model.game.Drawing;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.Panel;
import org.gridwright.ui.widgets.Widgets;
import org.gridwright.ui.workbench.WorkbenchCommands;

/**
 * Shows the current level's rows as editable text beside a preview. Each edit updates the document.
 */
public final class TextPage extends Panel {
  private final PackDocument document;
  private final Workspace workspace;
  private final StyledText text;
  private final SceneCanvas previewCanvas;
  private final Label hintLabel;

  /**
   * The grid that the text represents. The text is not reloaded while the level's grid equals it.
   */
  private Optional<Grid> displayedGrid = Optional.empty();

  private Optional<UnparsedBoard> displayedUnparsedBoard = Optional.empty();
  private boolean loading;

  @Inject
  TextPage(
      Composite parent,
      PackDocument document,
      Workspace workspace,
      LiveAnalysis liveAnalysis,
      WorkbenchCommands commands) {
    super(parent);
    this.document = document;
    this.workspace = workspace;
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(0, 4).applyTo(this);
    text = Widgets.withId(new StyledText(this, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL), "source");
    Accessibility.withName(text, localize("Board as text"));
    text.setFont(
        new LocalResourceManager(JFaceResources.getResources(), this)
            .create(FontDescriptor.createFrom(JFaceResources.getTextFont()).setHeight(14)));
    text.setMargins(10, 8, 10, 8);

    text.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);

    GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(text);
    previewCanvas = new SceneCanvas(this, workspace::getTheme);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(previewCanvas);
    hintLabel = Widgets.withId(Widgets.createNote(this, ""), "source.hint");
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .indent(10, 0)
        .hint(100, SWT.DEFAULT)
        .applyTo(hintLabel);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .applyTo(new VerdictBar(this, document, workspace, liveAnalysis, commands));
    text.addListener(SWT.Modify, _ -> handleTextModified());
    addListener(SWT.Show, _ -> loadLevel());
    workspace
        .getChangeNotifier()
        .addListener(
            this,
            () -> {
              if (getVisible()) {
                loadLevel();
              }
            });
    loadLevel();
  }

  @Override
  public boolean setFocus() {
    return text.setFocus();
  }

  private void loadLevel() {
    Level level = document.getLevel();
    previewCanvas.setScene(
        document.getGame().getArt().createScene(level, document.getStyle(), workspace.getTheme()));
    Optional<UnparsedBoard> unparsedBoard = level.source().getUnparsedBoard();
    if (!displayedGrid.equals(Optional.of(level.grid()))
        || !displayedUnparsedBoard.equals(unparsedBoard)) {
      displayedUnparsedBoard = unparsedBoard;
      displayedGrid = Optional.of(level.grid());
      document.setRejectedInput(Optional.empty());
      int caretOffset = text.getCaretOffset();
      loading = true;
      text.setText(
          unparsedBoard
              .map(board -> String.join("\n", board.symbolRows()))
              .orElseGet(level.grid()::toString));
      loading = false;
      text.setCaretOffset(Math.min(caretOffset, text.getCharCount()));
      showHint(formatLegend());
    }
  }

  private void handleTextModified() {
    if (loading) {
      return;
    }
    Drawing drawing = document.getGame().getDrawing();
    try {
      Grid grid = new BoardText(drawing).parseGrid(text.getText());
      drawing.checkSize(grid.getWidth(), grid.getHeight());
      displayedGrid = Optional.of(grid);
      displayedUnparsedBoard = Optional.empty();
      document.applyCoalescedChange(
          localize("Edit Text"),
          document
              .getPack()
              .withLevel(
                  document.getLevelIndex(),
                  document.getLevel().withUnparsedBoard(Optional.empty()).withGrid(grid)));
      document.setRejectedInput(Optional.empty());
      showHint(formatLegend());
    } catch (Refusal refusal) {
      document.setRejectedInput(Optional.of(refusal.getReason()));
      showHint(
          localize(
              "{0}. The board is unchanged until the text is corrected.", refusal.getReason()));
    }
  }

  private String formatLegend() {
    Drawing drawing = document.getGame().getDrawing();
    StringJoiner legend = new StringJoiner("     ");
    for (char symbol : drawing.getSymbols().substring(1).toCharArray()) {
      legend.add(
          symbol
              + "\u00a0"
              + drawing.getCellContents(symbol).stream()
                  .map(brush -> localizeName(brush.name()).toLowerCase(Locale.ROOT))
                  .reduce((first, second) ->
                      localize("{0} and {1}", first, second).replace(' ', '\u00a0'))
                  .orElse(""));
    }
    return legend.toString();
  }

  private void showHint(String message) {
    if (!hintLabel.getText().equals(Widgets.escapeMnemonics(message))) {
      Widgets.setText(hintLabel, message);
      layout();
    }
  }
}
