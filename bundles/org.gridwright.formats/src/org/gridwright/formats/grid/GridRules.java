package org.gridwright.formats.grid;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.model.Grid;
import org.gridwright.model.io.Confidence;

/** A game's conventions for the symbols of other programs. The defaults serve any game. */
public interface GridRules {
  /**
   * The meanings that the content supports, as maps from a symbol code to a grid symbol.
   *
   * @param certain the meanings that follow from a convention or from the structure of the boards
   * @param guesses alternative meanings for the remaining symbols, most likely first
   */
  record Inference(Map<Character, Character> certain, List<Map<Character, Character>> guesses) {}

  /**
   * Infers the legend of {@code text}. By default, the game's {@code ownSymbols} keep their
   * meaning.
   */
  default Inference inferLegend(SymbolText text, String ownSymbols) {
    Map<Character, Character> certain = new HashMap<>();
    for (char code : text.histogram().listCodes()) {
      if (ownSymbols.indexOf(code) >= 0) {
        certain.put(code, code);
      }
    }
    return new Inference(certain, List.of());
  }

  /**
   * Adds what the file implies without marking it, such as the ends of a maze. Throws a {@code
   * Refusal} if that is ambiguous or contradicts {@code grid}.
   */
  default Grid completeGrid(Grid grid, SymbolBoard board) {
    return grid;
  }

  /**
   * Returns how well {@code grid} fits the game, from {@link Confidence#NONE} to {@link
   * Confidence#COMPLETE}.
   */
  default int rateGrid(Grid grid) {
    return Confidence.WEAK;
  }

  /** Returns whether the game's own text format would read indentation as playable cells. */
  default boolean isIndentationSignificant() {
    return false;
  }
}
