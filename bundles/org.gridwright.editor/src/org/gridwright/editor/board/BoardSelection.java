package org.gridwright.editor.board;

import static org.gridwright.model.Localization.localize;

import java.util.Optional;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.Level;
import org.gridwright.model.Symmetry;
import org.gridwright.model.edit.BoardEdits;
import org.gridwright.model.edit.BoardText;
import org.gridwright.model.edit.ResizeResult;
import org.gridwright.model.marker.Markers;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.document.PackDocument;

/**
 * The selected cells of a document's current level and the operations on them. Pasted or moved
 * cells form a floating selection: moving them again restores the cells they covered.
 */
public final class BoardSelection {
  /** Cell content that overlays a base level and is not yet merged into it. */
  private record FloatingSelection(Level baseLevel, Level content) {}

  private final PackDocument document;
  private final Preferences preferences;
  private Optional<FloatingSelection> floating = Optional.empty();
  private Level floatingLevel;
  private Optional<Area> floatingArea = Optional.empty();

  BoardSelection(PackDocument document, Preferences preferences) {
    this.document = document;
    this.preferences = preferences;
    this.floatingLevel = document.getLevel();
  }

  public BoardEdits createEdits() {
    return new BoardEdits(document.getGame().getDrawing(), preferences.isEnabled(Preferences.GROW));
  }

  /** Returns the selected cells as text, or the whole board if nothing is selected. */
  public String toText() {
    return BoardText.formatFragment(
        createEdits()
            .copyFragment(
                document.getLevel(),
                document.getSelectedArea().orElse(document.getLevel().grid().getBounds())));
  }

  public void clearCells(String stepName) {
    document
        .getSelectedArea()
        .ifPresent(area ->
            document.applyChange(stepName, createEdits().clearArea(document.getLevel(), area)));
  }

  public void pasteCells(Level content, Cell topLeft) {
    pasteFloating(localize("Paste"), new FloatingSelection(document.getLevel(), content), topLeft);
  }

  void transformCells(String stepName, Symmetry symmetry) {
    document
        .getSelectedArea()
        .ifPresent(area -> {
          FloatingSelection detached = detachArea(area, false);
          Level transformed = Markers.transformBoard(detached.content(), symmetry);
          pasteFloating(
              stepName,
              new FloatingSelection(detached.baseLevel(), transformed),
              new Cell(
                  area.x() + (area.width() - transformed.getWidth()) / 2,
                  area.y() + (area.height() - transformed.getHeight()) / 2));
        });
  }

  private FloatingSelection detachArea(Area area, boolean keepOriginal) {
    Level level = document.getLevel();
    if (floating.isPresent()
        && floatingLevel == level
        && floatingArea.equals(Optional.of(area))
        && !keepOriginal) {
      return floating.get();
    }
    return new FloatingSelection(
        keepOriginal ? level : createEdits().clearWithoutSettling(level, area),
        createEdits().copyFragment(level, area));
  }

  private void pasteFloating(String stepName, FloatingSelection detached, Cell topLeft) {
    ResizeResult pasteResult =
        createEdits().pasteFragment(detached.baseLevel(), detached.content(), topLeft);
    Area pastedBounds =
        pasteResult.level().grid().getBounds().translate(-pasteResult.dx(), -pasteResult.dy());
    document.applyChange(stepName, pasteResult.level());
    floatingArea =
        Optional.of(
            detached
                .content()
                .grid()
                .getBounds()
                .translate(topLeft.x() + pasteResult.dx(), topLeft.y() + pasteResult.dy()));
    floating =
        Optional.of(
            new FloatingSelection(
                createEdits().cropLevel(detached.baseLevel(), pastedBounds), detached.content()));
    floatingLevel = document.getLevel();
    document.selectArea(floatingArea);
  }

  /**
   * Creates a gesture that moves or copies the selection if {@code start} is inside it, and
   * otherwise selects a new area.
   */
  Gesture createGesture(Cell start, boolean copying) {
    Optional<Area> pressedArea = document.getSelectedArea().filter(area -> area.contains(start));
    return pressedArea.isPresent()
        ? new MoveGesture(pressedArea.get(), start, copying)
        : new MarqueeGesture(start);
  }

  private final class MarqueeGesture implements Gesture {
    private final Cell start;
    private Cell end;

    MarqueeGesture(Cell start) {
      this.start = start;
      this.end = start;
    }

    @Override
    public ResizeResult dragTo(Cell cell) {
      end = cell;
      return ResizeResult.withoutOffset(document.getLevel());
    }

    @Override
    public Optional<Area> getOutline() {
      return Optional.of(Area.fromCorners(start, end));
    }

    @Override
    public void commitChanges() {
      // A click without a drag clears an existing selection; otherwise it selects a single cell.
      document.selectArea(
          end.equals(start) && document.getSelectedArea().isPresent()
              ? Optional.empty()
              : getOutline());
    }
  }

  private final class MoveGesture implements Gesture {
    private final Area sourceArea;
    private final Cell pressedCell;
    private final FloatingSelection detached;
    private Area targetArea;

    MoveGesture(Area sourceArea, Cell pressedCell, boolean copying) {
      this.sourceArea = sourceArea;
      this.pressedCell = pressedCell;
      this.detached = detachArea(sourceArea, copying);
      this.targetArea = sourceArea;
    }

    @Override
    public ResizeResult dragTo(Cell cell) {
      targetArea = sourceArea.translate(cell.x() - pressedCell.x(), cell.y() - pressedCell.y());
      return createEdits()
          .pasteFragment(
              detached.baseLevel(), detached.content(), new Cell(targetArea.x(), targetArea.y()));
    }

    @Override
    public Optional<Area> getOutline() {
      return Optional.of(targetArea);
    }

    @Override
    public void commitChanges() {
      if (!targetArea.equals(sourceArea)) {
        pasteFloating(localize("Move Area"), detached, new Cell(targetArea.x(), targetArea.y()));
      }
    }
  }
}
