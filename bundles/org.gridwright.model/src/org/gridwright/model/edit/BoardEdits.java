package org.gridwright.model.edit;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gridwright.model.Area;
import org.gridwright.model.Cell;
import org.gridwright.model.CellList;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.LockedCells;
import org.gridwright.model.Refusal;
import org.gridwright.model.SizeLimits;
import org.gridwright.model.Symmetry;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Drawing;
import org.gridwright.model.marker.Markers;

/**
 * Edits a board according to its game's drawing rules.
 *
 * @param autoGrow whether edits outside the board enlarge it, if the game supports that
 */
public record BoardEdits(Drawing drawing, boolean autoGrow) {
  /** Paints {@code cells}, which may lie outside the board. */
  public ResizeResult paintCells(Level level, Brush brush, CellList cells) {
    ResizeResult resized = growToInclude(level, cells.getBounds());
    CellList clippedCells = clipToBoard(cells, resized);
    return clippedCells.isEmpty()
        ? resized
        : new ResizeResult(
            drawing.paintCells(resized.level(), brush, clippedCells), resized.dx(), resized.dy());
  }

  public Level eraseCells(Level level, CellList cells) {
    return drawing.eraseCells(level, clipToBoard(cells, ResizeResult.withoutOffset(level)));
  }

  /** Returns the brush of the topmost element in {@code cell}. */
  public Optional<Brush> findBrushAt(Level level, Cell cell) {
    if (!level.grid().getBounds().contains(cell)) {
      return Optional.empty();
    }
    List<Brush> contents = drawing.getCellContents(level.grid().get(cell));
    if (!contents.isEmpty()) {
      return Optional.of(contents.getLast());
    }
    return drawing.getBrushes().stream()
        .filter(brush ->
            drawing.paintCells(level, brush, CellList.of(cell)).grid().equals(level.grid()))
        .findFirst();
  }

  /** Returns the brush of the topmost element in {@code cell}, if that element is draggable. */
  public Optional<Brush> findPieceAt(Level level, Cell cell) {
    return findBrushAt(level, cell).filter(brush -> brush.role() != Brush.Role.TERRAIN);
  }

  /**
   * Moves the topmost piece in {@code from}, unless that would overwrite an element in {@code to}.
   */
  public Level movePiece(Level level, Cell from, Cell to) {
    Optional<Brush> piece = findPieceAt(level, from);
    if (piece.isEmpty() || from.equals(to) || !level.grid().getBounds().contains(to)) {
      return level;
    }
    Optional<Level> movedByGame = drawing.movePiece(level, from, to);
    if (movedByGame.isPresent()) {
      return movedByGame.get();
    }
    Level withoutPiece = drawing.eraseCells(level, CellList.of(from));
    Level withMovedPiece = drawing.paintCells(withoutPiece, piece.get(), CellList.of(to));
    List<Brush> targetContents = drawing.getCellContents(withMovedPiece.grid().get(to));
    char targetSymbol = withoutPiece.grid().get(to);
    boolean preservesContents =
        targetSymbol == drawing.getEmptySymbol()
            || targetContents.containsAll(drawing.getCellContents(targetSymbol));
    return preservesContents && !withMovedPiece.grid().equals(withoutPiece.grid())
        ? withMovedPiece
        : level;
  }

  public Grid copyArea(Level level, Area area) {
    return level.grid().crop(area, drawing.getEmptySymbol());
  }

  /** Returns the cells and markers of {@code area} as a level without other metadata. */
  public Level copyFragment(Level level, Area area) {
    return Markers.addMarkers(
        Level.of(copyArea(level, area)), Markers.translateMarkers(level, -area.x(), -area.y()));
  }

  /** Pastes like {@link #pasteGrid}, and replaces the markers of the covered cells. */
  public ResizeResult pasteFragment(Level level, Level fragment, Cell topLeft) {
    ResizeResult result = pasteGrid(level, fragment.grid(), topLeft);
    Cell origin = topLeft.translate(result.dx(), result.dy());
    Area area = fragment.grid().getBounds().translate(origin.x(), origin.y());
    return new ResizeResult(
        Markers.addMarkers(
            Markers.removeMarkers(result.level(), area),
            Markers.translateMarkers(fragment, origin.x(), origin.y())),
        result.dx(),
        result.dy());
  }

  /** Empties {@code area} without applying gravity, which the next settle or paste does. */
  public Level clearWithoutSettling(Level level, Area area) {
    drawing.requireSquareCells(level);
    Grid.Builder builder = level.grid().toBuilder();
    char emptySymbol = drawing.getEmptySymbol();
    Strokes.rasterizeArea(area.intersection(level.grid().getBounds()))
        .forEach((x, y) -> builder.set(x, y, emptySymbol));
    return Markers.removeMarkers(level.withGrid(builder.build()), area);
  }

  public Level clearArea(Level level, Area area) {
    return drawing.applyPhysics(clearWithoutSettling(level, area));
  }

  /** Pastes {@code fragment} with its top-left cell at {@code topLeft}. */
  public ResizeResult pasteGrid(Level level, Grid fragment, Cell topLeft) {
    drawing.requireSquareCells(level);
    ResizeResult resized =
        growToInclude(level, fragment.getBounds().translate(topLeft.x(), topLeft.y()));
    Grid.Builder builder = resized.level().grid().toBuilder();
    for (int y = 0; y < fragment.getHeight(); y++) {
      for (int x = 0; x < fragment.getWidth(); x++) {
        builder.set(
            topLeft.x() + resized.dx() + x, topLeft.y() + resized.dy() + y, fragment.get(x, y));
      }
    }
    return new ResizeResult(
        drawing.applyPhysics(resized.level().withGrid(builder.build())),
        resized.dx(),
        resized.dy());
  }

  /** Crops or pads the board to {@code newBounds}. */
  public Level resizeToArea(Level level, Area newBounds) {
    drawing.requireSquareCells(level);
    drawing.checkSize(newBounds.width(), newBounds.height());
    return drawing.applyPhysics(cropLevel(level, newBounds));
  }

  /** Resizes the board to {@code newBounds} by the game's rule, which may move its outer wall. */
  public Level resizeBoard(Level level, Area newBounds) {
    drawing.checkSize(newBounds.width(), newBounds.height());
    return drawing.applyPhysics(
        replaceWithResized(level, drawing.resizeGrid(level, newBounds), newBounds));
  }

  /** Crops or pads the board to {@code newBounds} without applying the game's rules. */
  public Level cropLevel(Level level, Area newBounds) {
    return replaceWithResized(level, copyArea(level, newBounds), newBounds);
  }

  private static Level replaceWithResized(Level level, Grid grid, Area newBounds) {
    return Markers.moveWithLocks(
        level, level.withGrid(grid), area -> area.translate(-newBounds.x(), -newBounds.y()));
  }

  /**
   * Moves the locks and markers along if an operation has resized the board. The player or start
   * gives the offset.
   */
  public Level alignLocks(Level original, Level edited) {
    if (LockedCells.of(original).isEmpty() && Markers.listMarkers(original).isEmpty()
        || original.grid().getBounds().equals(edited.grid().getBounds())) {
      return edited;
    }
    String pieceSymbols =
        drawing
            .getSymbols()
            .chars()
            .filter(symbol ->
                drawing.getCellContents((char) symbol).stream()
                    .anyMatch(brush -> brush.role() == Brush.Role.UNIQUE_PIECE))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    Area before = original.grid().findCells(pieceSymbols).getBounds();
    Area after = edited.grid().findCells(pieceSymbols).getBounds();
    return Markers.moveWithLocks(
        original, edited, area -> area.translate(after.x() - before.x(), after.y() - before.y()));
  }

  /** Removes the empty rows and columns around the board. */
  public Level trimMargins(Level level) {
    Area contentBounds = level.grid().findCells(drawing.getSymbols().substring(1)).getBounds();
    return contentBounds.isEmpty() ? level : resizeToArea(level, contentBounds);
  }

  /**
   * Inserts a row above row {@code y}. Terrain that spans the insertion point is extended; pieces
   * are not.
   */
  public Level insertRow(Level level, int y) {
    return modifyRows(level, Symmetry.IDENTITY, y, rows -> rows.add(y, createInsertedRow(rows, y)));
  }

  /** Inserts a column to the left of column {@code x}, like {@link #insertRow}. */
  public Level insertColumn(Level level, int x) {
    return modifyRows(
        level, Symmetry.TRANSPOSE, x, rows -> rows.add(x, createInsertedRow(rows, x)));
  }

  public Level deleteRows(Level level, int y, int count) {
    return modifyRows(level, Symmetry.IDENTITY, y, rows -> rows.subList(y, y + count).clear());
  }

  public Level deleteColumns(Level level, int x, int count) {
    return modifyRows(level, Symmetry.TRANSPOSE, x, rows -> rows.subList(x, x + count).clear());
  }

  private String createInsertedRow(List<String> rows, int rowIndex) {
    char[] symbols = new char[rows.getFirst().length()];
    for (int x = 0; x < symbols.length; x++) {
      char symbol =
          rowIndex == 0 || rowIndex == rows.size()
              ? drawing.getEmptySymbol()
              : rows.get(rowIndex).charAt(x);
      boolean continuesTerrain =
          rowIndex > 0
              && symbol == rows.get(rowIndex - 1).charAt(x)
              && drawing.getCellContents(symbol).stream()
                  .allMatch(brush -> brush.role() == Brush.Role.TERRAIN);
      symbols[x] = continuesTerrain ? symbol : drawing.getEmptySymbol();
    }
    return new String(symbols);
  }

  /** {@code modifier} inserts or deletes rows at {@code rowIndex}. */
  private Level modifyRows(
      Level level, Symmetry orientation, int rowIndex, Consumer<List<String>> modifier) {
    drawing.requireSquareCells(level);
    List<String> rows = level.grid().transform(orientation).getRows();
    int previousCount = rows.size();
    modifier.accept(rows);
    if (rows.isEmpty()) {
      throw new Refusal(localize("A board needs at least one row and one column"));
    }
    Grid grid = Grid.of(rows, drawing.getEmptySymbol()).transform(orientation);
    drawing.checkSize(grid.getWidth(), grid.getHeight());
    int delta = rows.size() - previousCount;
    return drawing.applyPhysics(
        Markers.moveWithLocks(
            level,
            level.withGrid(grid),
            locked -> {
              // Neither orientation depends on the board's size.
              Area area = orientation.transformArea(locked, 0, 0);
              int top = area.y() < rowIndex ? area.y() : Math.max(rowIndex, area.y() + delta);
              int bottom =
                  area.getBottom() <= rowIndex
                      ? area.getBottom()
                      : Math.max(rowIndex, area.getBottom() + delta);
              Area moved = new Area(area.x(), top, area.width(), bottom - top);
              return moved.isEmpty() ? moved : orientation.transformArea(moved, 0, 0);
            }));
  }

  private ResizeResult growToInclude(Level level, Area requiredArea) {
    Area newBounds = level.grid().getBounds().union(requiredArea);
    if (!autoGrow
        || !drawing.canGrow()
        || !drawing.hasSquareCells(level)
        || requiredArea.isEmpty()
        || Math.max(newBounds.width(), newBounds.height()) > SizeLimits.MAX_SIDE_LENGTH) {
      return ResizeResult.withoutOffset(level);
    }
    return new ResizeResult(cropLevel(level, newBounds), -newBounds.x(), -newBounds.y());
  }

  private static CellList clipToBoard(CellList cells, ResizeResult resized) {
    Grid grid = resized.level().grid();
    CellList clippedCells = new CellList();
    cells.forEach((x, y) -> {
      if (grid.contains(x + resized.dx(), y + resized.dy())) {
        clippedCells.add(x + resized.dx(), y + resized.dy());
      }
    });
    return clippedCells;
  }
}
