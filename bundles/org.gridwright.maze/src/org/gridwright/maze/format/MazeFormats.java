package org.gridwright.maze.format;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import org.gridwright.formats.grid.SymbolGridFormat;
import org.gridwright.formats.puzzlescript.PuzzleScriptFormat;
import org.gridwright.formats.text.TextPack;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.KeyColor;
import org.gridwright.model.Level;
import org.gridwright.model.game.Format;
import org.gridwright.model.game.Game;

/** The maze-specific file formats. */
public final class MazeFormats {
  private MazeFormats() {}

  /** Creates the formats. The first is the lossless native format. */
  public static List<Format> createAll(Game game) {
    return List.of(
        new TextPack(game, "maze", localize("Maze pack"), List.of("maze"), new NativeDialect()),
        new SymbolGridFormat(
            game,
            "block-text",
            localize("Block maze text"),
            List.of("txt", "lay", "csv", "tsv", "md"),
            new MazeGridRules()),
        new ThinWallFormat(game),
        new ForeignTextReader(
            game,
            "line-art",
            localize("Line-drawn maze text"),
            List.of("txt"),
            new LineArtDialect()),
        new MicromouseNumericFormat(game),
        new MicromouseBinaryFormat(game),
        new MovingAiFormat(game),
        new PixelMazeReader(game),
        new PuzzleScriptFormat(game.getClass(), MazeFormats::encodePuzzleScriptBoard));
  }

  /** PuzzleScript ignores case, so the keys become the digits 1 to 6. */
  private static String encodePuzzleScriptBoard(Level level) {
    String board = Exterior.markCells(level).toString();
    for (KeyColor color : KeyColor.ALL) {
      board = board.replace((char) color.getKeySymbol(), (char) ('1' + color.ordinal()));
    }
    return board;
  }
}
