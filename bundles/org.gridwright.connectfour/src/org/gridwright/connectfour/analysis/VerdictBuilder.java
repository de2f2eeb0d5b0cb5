package org.gridwright.connectfour.analysis;

import static org.gridwright.model.Localization.localize;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.rules.PuzzleLength;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.ExactSolver;
import org.gridwright.connectfour.solver.ScoreBounds;
import org.gridwright.model.Budget;
import org.gridwright.model.game.Verdict;

/** Solves a position within a budget and converts the score bounds to a {@link Verdict}. */
public final class VerdictBuilder {
  private final Bitboard board;
  private final Budget budget;
  private final ExactSolver solver;
  private final ScoreBounds bounds;

  public VerdictBuilder(Bitboard board, Budget budget) {
    this.board = board;
    this.budget = budget;
    solver = new ExactSolver(board.layout());
    bounds = solver.solve(board, budget);
  }

  public Verdict buildVerdict() {
    return buildVerdict(formatSummary());
  }

  /**
   * Builds a verdict that also states whether the win takes at most {@code winIn} moves and which
   * first moves win.
   */
  Verdict buildPuzzleVerdict(int winIn) {
    if (!bounds.isExact() || !bounds.isWin()) {
      return buildVerdict();
    }
    int moveCount = board.getMovesToWin(bounds.lowerBound());
    if (winIn != PuzzleLength.NONE && winIn < moveCount) {
      return buildVerdict(
          localize(
              "{0} wins in {1}, not in the puzzle's {2}",
              DiscGrids.getDisplayName(board.getSideToMove()), moveCount, winIn));
    }
    int moveLimit = Math.max(winIn, moveCount);
    List<Integer> columns = solver.findWinningColumns(board, moveLimit, budget);
    if (budget.isExhausted()) {
      return buildVerdict();
    }
    String sideName = DiscGrids.getDisplayName(board.getSideToMove());
    String columnList = MoveNotation.formatColumnList(columns);
    return buildVerdict(
        columns.size() == 1
            ? localize(
                "{0} wins in {1}; only column {2} wins within {3}",
                sideName, moveCount, columnList, moveLimit)
            : localize(
                "{0} wins in {1}; columns {2} win within {3}",
                sideName, moveCount, columnList, moveLimit));
  }

  private Verdict buildVerdict(String summary) {
    Map<String, Object> details = new LinkedHashMap<>();
    String solution = "";
    if (bounds.isExact()) {
      details.put("score", bounds.lowerBound());
      // The solver's table makes extracting the best line fast, so the budget is not needed.
      solution =
          MoveNotation.formatMoves(
              solver.findPrincipalVariation(board, bounds.lowerBound(), Budget.createUnlimited()));
    }
    return new Verdict(getOutcome(), summary, solution, bounds.isExact(), List.of(), details);
  }

  private Verdict.Outcome getOutcome() {
    if (bounds.isWin()) {
      return Verdict.Outcome.WIN;
    }
    if (bounds.isLoss()) {
      return Verdict.Outcome.LOSS;
    }
    return bounds.isDraw() ? Verdict.Outcome.DRAW : Verdict.Outcome.UNKNOWN;
  }

  private String formatSummary() {
    String currentName = DiscGrids.getDisplayName(board.getSideToMove());
    String opponentName = DiscGrids.getDisplayName(board.getSideToMove().getOpponent());
    if (board.isOver()) {
      return board.isWon()
          ? localize("{0} has already won", opponentName)
          : localize("Draw: the board is full");
    }
    return switch (getOutcome()) {
      case WIN -> {
        int moveCount = board.getMovesToWin(bounds.lowerBound());
        yield bounds.isExact()
            ? localize("{0} wins in {1}", currentName, moveCount)
            : localize("{0} wins in at most {1}", currentName, moveCount);
      }
      case LOSS -> {
        int moveCount = board.getMovesToWin(bounds.upperBound());
        yield bounds.isExact()
            ? localize("{0} to move loses: {1} wins in {2}", currentName, opponentName, moveCount)
            : localize(
                "{0} to move loses: {1} wins in at most {2}", currentName, opponentName, moveCount);
      }
      case DRAW -> localize("Draw with best play, {0} to move", currentName);
      default -> localize("Unknown so far, {0} to move", currentName);
    };
  }
}
