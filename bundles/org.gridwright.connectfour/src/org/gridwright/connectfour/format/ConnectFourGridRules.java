package org.gridwright.connectfour.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.solver.BitboardLayout;
import org.gridwright.formats.grid.GridRules;
import org.gridwright.formats.grid.RowSplitter;
import org.gridwright.formats.grid.SymbolBoard;
import org.gridwright.formats.grid.SymbolText;
import org.gridwright.model.Grid;
import org.gridwright.model.io.Confidence;

/** Infers the legend of Connect Four boards in other programs' symbols. */
public final class ConnectFourGridRules implements GridRules {

  /** The conventional symbols of each cell. */
  private static final Map<Character, String> CELL_SYMBOLS =
      Map.of(
          DiscGrids.EMPTY,
          ". 0 _ - · ⚪ ⚫ ⬜ ⬛",
          DiscGrids.RED,
          "R r X x 1 red 🔴",
          DiscGrids.YELLOW,
          "Y y O o 2 -1 yellow 🟡");

  @Override
  public Inference inferLegend(SymbolText text, String ownSymbols) {
    Map<Character, Character> meanings = new HashMap<>();
    if (!text.boards().stream().map(SymbolBoard::rows).allMatch(RowSplitter::isRectangle)) {
      return new Inference(meanings, List.of());
    }
    for (char code : text.histogram().listCodes()) {
      CELL_SYMBOLS.forEach((cellSymbol, symbols) -> {
        if (text.isOneOf(code, symbols)) {
          meanings.put(code, cellSymbol);
        }
      });
    }
    return new Inference(meanings, List.of());
  }

  /** A board fits if its discs rest on each other and the players have moved in turn. */
  @Override
  public int rateGrid(Grid grid) {
    if (!BitboardLayout.isValidSize(grid.getWidth(), grid.getHeight())) {
      return Confidence.NONE;
    }
    byte[] cells = grid.toBytes();
    for (int i = grid.getWidth(); i < cells.length; i++) {
      if (cells[i] == DiscGrids.EMPTY && cells[i - grid.getWidth()] != DiscGrids.EMPTY) {
        return Confidence.NONE;
      }
    }
    int firstCount = grid.findCells(String.valueOf(DiscGrids.RED)).size();
    int secondCount = grid.findCells(String.valueOf(DiscGrids.YELLOW)).size();
    return firstCount > 0 && Math.abs(firstCount - secondCount) <= 1
        ? Confidence.COMPLETE
        : Confidence.NONE;
  }
}
