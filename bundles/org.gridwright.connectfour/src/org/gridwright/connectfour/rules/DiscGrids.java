package org.gridwright.connectfour.rules;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizePlural;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.BitboardLayout;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.Symmetry;

/**
 * Converts between grids, whose rows count from the top, and bitboards, whose rows count from the
 * bottom.
 */
public final class DiscGrids {
  public static final char EMPTY = '.';
  public static final char RED = 'R';
  public static final char YELLOW = 'Y';
  public static final String SYMBOLS = "" + EMPTY + RED + YELLOW;
  public static final List<Symmetry> SYMMETRIES = List.of(Symmetry.IDENTITY, Symmetry.MIRROR);

  private DiscGrids() {}

  public static char getSymbol(Side side) {
    return side == Side.RED ? RED : YELLOW;
  }

  /** Returns the side whose disc is {@code symbol}, which must not be {@link #EMPTY}. */
  public static Side getSide(char symbol) {
    return symbol == RED ? Side.RED : Side.YELLOW;
  }

  /** Returns the localized, capitalized name of {@code side}. */
  public static String getDisplayName(Side side) {
    return side == Side.RED ? localize("Red") : localize("Yellow");
  }

  /** Converts {@code grid}; throws {@link Refusal} if {@link #findProblems} reports a problem. */
  public static Bitboard toBitboard(Grid grid) {
    List<Problem> problems = findProblems(grid);
    if (!problems.isEmpty()) {
      throw new Refusal(problems.getFirst().message());
    }
    BitboardLayout layout = new BitboardLayout(grid.getWidth(), grid.getHeight());
    long red = toMask(grid, layout, RED);
    long yellow = toMask(grid, layout, YELLOW);
    return getSideToMove(red, yellow) == Side.RED
        ? new Bitboard(layout, red, yellow)
        : new Bitboard(layout, yellow, red);
  }

  public static Optional<Bitboard> toBitboardIfValid(Grid grid) {
    return findProblems(grid).isEmpty() ? Optional.of(toBitboard(grid)) : Optional.empty();
  }

  /** Returns the errors that make {@code grid} an invalid position. */
  public static List<Problem> findProblems(Grid grid) {
    if (!BitboardLayout.isValidSize(grid.getWidth(), grid.getHeight())) {
      return List.of(
          Problem.createError(
              BitboardLayout.describeInvalidSize(grid.getWidth(), grid.getHeight())));
    }
    BitboardLayout layout = new BitboardLayout(grid.getWidth(), grid.getHeight());
    long red = toMask(grid, layout, RED);
    long yellow = toMask(grid, layout, YELLOW);
    List<Problem> problems = new ArrayList<>();
    long unsupported = layout.getFloatingDiscs(red | yellow);
    if (unsupported != 0) {
      List<Cell> floating = toCells(layout, unsupported);
      String message =
          floating.size() == 1
              ? localize("A disc floats above an empty cell")
              : localizePlural(
                  floating.size(),
                  "{0} disc floats above an empty cell",
                  "{0} discs float above an empty cell");
      problems.add(new Problem(Problem.Severity.ERROR, message, floating));
    }
    int countDifference = Long.bitCount(red) - Long.bitCount(yellow);
    if (countDifference != 0 && countDifference != 1) {
      problems.add(
          Problem.createError(
              localize(
                  "Impossible counts, {0} red and {1} yellow: red must equal yellow or lead by one",
                  Long.bitCount(red), Long.bitCount(yellow))));
    }
    for (Side side : Side.values()) {
      long winningDiscs = layout.getWinningCells(side == Side.RED ? red : yellow);
      // A winning line of the side that moved last is a valid final position.
      if (winningDiscs != 0 && (side == getSideToMove(red, yellow) || !problems.isEmpty())) {
        problems.add(createAlreadyWonProblem(side, toCells(layout, winningDiscs)));
      }
    }
    return problems;
  }

  public static Problem createAlreadyWonProblem(Side side, List<Cell> winningCells) {
    return new Problem(
        Problem.Severity.ERROR,
        localize("The game is already won: {0} has four", getDisplayName(side)),
        winningCells);
  }

  public static Grid toGrid(Bitboard board) {
    BitboardLayout layout = board.layout();
    Grid.Builder builder =
        Grid.createFilled(layout.getWidth(), layout.getHeight(), EMPTY).toBuilder();
    for (Side side : Side.values()) {
      toCells(layout, board.getDiscs(side))
          .forEach(cell -> builder.set(cell.x(), cell.y(), getSymbol(side)));
    }
    return builder.build();
  }

  /** Returns the cells of {@code mask} in column-major order. */
  public static List<Cell> toCells(BitboardLayout layout, long mask) {
    List<Cell> cells = new ArrayList<>();
    for (int x = 0; x < layout.getWidth(); x++) {
      for (int y = 0; y < layout.getHeight(); y++) {
        if ((mask & getCellMask(layout, x, y)) != 0) {
          cells.add(new Cell(x, y));
        }
      }
    }
    return cells;
  }

  /** Returns the cell in which a disc dropped into {@code column} lands. */
  public static Cell getLandingCell(Bitboard board, int column) {
    return new Cell(column, board.layout().getHeight() - 1 - board.getColumnHeight(column));
  }

  private static Side getSideToMove(long red, long yellow) {
    return Long.bitCount(red) > Long.bitCount(yellow) ? Side.YELLOW : Side.RED;
  }

  private static long toMask(Grid grid, BitboardLayout layout, char symbol) {
    byte[] symbols = grid.toBytes();
    long mask = 0;
    for (int i = 0; i < symbols.length; i++) {
      if (symbols[i] == symbol) {
        mask |= getCellMask(layout, i % layout.getWidth(), i / layout.getWidth());
      }
    }
    return mask;
  }

  private static long getCellMask(BitboardLayout layout, int x, int y) {
    return layout.getCellMask(x, layout.getHeight() - 1 - y);
  }
}
