package org.gridwright.connectfour.analysis;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.gridwright.connectfour.render.ConnectFourArt;
import org.gridwright.connectfour.render.OverlayRenderer;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.MoveNotation;
import org.gridwright.connectfour.rules.PuzzleLength;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.ComputerPlayer;
import org.gridwright.connectfour.solver.ExactSolver;
import org.gridwright.connectfour.solver.RetrogradeSearch;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;

/** Validates and solves Connect Four levels, and provides hints, measures and overlays. */
public final class ConnectFourAnalysis implements Analysis {
  private static final String DISCS = "Discs";
  private static final String WIN_IN = "Win in";
  private static final Duration HINT_TIMEOUT = Duration.ofMillis(800);
  private static final Duration UNSOLVED_OVERLAY_TIMEOUT = Duration.ofMillis(50);
  private static final Duration SOLVED_OVERLAY_TIMEOUT = Duration.ofSeconds(1);

  @Override
  public List<Problem> findProblems(Level level) {
    Optional<Bitboard> validBoard = DiscGrids.toBitboardIfValid(level.grid());
    if (validBoard.isEmpty()) {
      return DiscGrids.findProblems(level.grid());
    }
    Bitboard board = validBoard.get();
    if (board.isWon()) {
      List<Cell> winningCells = DiscGrids.toCells(board.layout(), board.getWinningDiscs());
      return List.of(
          DiscGrids.createAlreadyWonProblem(board.getSideToMove().getOpponent(), winningCells));
    }
    if (board.isOver()) {
      return List.of(Problem.createError(localize("The game is already drawn: the board is full")));
    }
    List<Problem> problems = new ArrayList<>();
    try {
      for (Problem problem : checkPuzzle(board, PuzzleLength.readFromLevel(level))) {
        problems.add(problem.withKind(Problem.Kind.SOLVABILITY));
      }
    } catch (Refusal invalidNote) {
      problems.add(Problem.createError(invalidNote.getReason()));
    }
    if (new RetrogradeSearch(board).isUnreachable()) {
      problems.add(
          Problem.createWarning(
              localize("No game in which the sides take turns leads to this position")));
    }
    return problems;
  }

  /**
   * Checks puzzles of up to {@code MAX_QUICK_MOVES}. Longer ones are checked by {@link
   * #assessLevel}, which has a budget.
   */
  private static List<Problem> checkPuzzle(Bitboard board, int winIn) {
    if (winIn == PuzzleLength.NONE || winIn > PuzzleLength.MAX_QUICK_MOVES) {
      return List.of();
    }
    ExactSolver solver = new ExactSolver(board.layout());
    Budget budget = Budget.createUnlimited();
    String sideName = DiscGrids.getDisplayName(board.getSideToMove());
    List<Integer> columns = solver.findWinningColumns(board, winIn, budget);
    if (columns.isEmpty()) {
      return List.of(
          Problem.createError(localize("{0} cannot force a win in {1}", sideName, winIn)));
    }
    List<Problem> problems = new ArrayList<>();
    int shortestWin = PuzzleLength.findShortestWin(solver, board, budget);
    if (shortestWin < winIn) {
      problems.add(
          Problem.createWarning(
              localize("{0} wins in {1}, sooner than in {2}", sideName, shortestWin, winIn)));
    }
    if (columns.size() > 1) {
      problems.add(
          Problem.createWarning(
              localize(
                  "Several first moves win within {0}: columns {1}",
                  winIn, MoveNotation.formatColumnList(columns)),
              columns.stream()
                  .map(column -> DiscGrids.getLandingCell(board, column))
                  .toArray(Cell[]::new)));
    }
    return problems;
  }

  @Override
  public Verdict solveLevel(Level level, Settings settings, Budget budget) {
    return evaluateLevel(level, board -> new VerdictBuilder(board, budget).buildVerdict());
  }

  @Override
  public Verdict assessLevel(Level level, Budget budget) {
    return evaluateLevel(
        level,
        board ->
            new VerdictBuilder(board, budget)
                .buildPuzzleVerdict(PuzzleLength.readFromLevel(level)));
  }

  @Override
  public Verdict solveForHint(Level level, Budget budget) {
    return evaluateLevel(
        level,
        board -> {
          Verdict proven =
              new VerdictBuilder(board, budget.withTimeout(HINT_TIMEOUT)).buildVerdict();
          if (proven.optimal()) {
            return proven;
          }
          String move =
              MoveNotation.formatMoves(
                  List.of(
                      ComputerPlayer.BEST.selectColumnHeuristically(board, new Random(), budget)));
          String summary = localize("Column {0} looks best, but that is not proven", move);
          return new Verdict(Verdict.Outcome.UNKNOWN, summary, move, false, List.of(), Map.of());
        });
  }

  private static Verdict evaluateLevel(Level level, Function<Bitboard, Verdict> evaluator) {
    try {
      return evaluator.apply(DiscGrids.toBitboard(level.grid()));
    } catch (Refusal invalidPosition) {
      return Verdict.createUnknown(invalidPosition.getReason());
    }
  }

  @Override
  public List<Overlay> overlays() {
    return List.of(
        new Overlay(
            "Column outcomes",
            localize("What the side to move gets from each column, as far as it is proven"),
            false,
            ConnectFourAnalysis::createColumnOutcomeFigures),
        new Overlay(
            "Best play",
            localize("The discs of a perfect game from here, numbered"),
            false,
            (level, verdict, theme) ->
                new ConnectFourArt().createPathFigures(level, verdict.solution(), theme)),
        new Overlay(
            "Threats",
            localize("The empty cells in which a disc would make four"),
            false,
            (level, _, _) ->
                DiscGrids.toBitboardIfValid(level.grid())
                    .map(OverlayRenderer.WITHOUT_MARGIN::renderThreats)
                    .orElse(List.of())));
  }

  private static List<Figure> createColumnOutcomeFigures(
      Level level, Verdict verdict, Theme theme) {
    // If the position is unsolved, its columns are unlikely to be solved, so use the short timeout.
    Budget budget =
        Budget.createUnlimited()
            .withTimeout(verdict.optimal() ? SOLVED_OVERLAY_TIMEOUT : UNSOLVED_OVERLAY_TIMEOUT);
    return DiscGrids.toBitboardIfValid(level.grid())
        .map(board ->
            OverlayRenderer.WITHOUT_MARGIN.renderOutcomes(
                board, new ExactSolver(board.layout()).solveColumns(board, budget), theme))
        .orElse(List.of());
  }

  @Override
  public List<String> measureNames() {
    return List.of(DISCS, WIN_IN, DIFFICULTY);
  }

  @Override
  public Map<String, Number> measure(Level level, Verdict verdict) {
    Map<String, Number> measures = new LinkedHashMap<>();
    measures.put(DISCS, level.grid().findCells("" + DiscGrids.RED + DiscGrids.YELLOW).size());
    if (verdict.isWinning() && verdict.optimal()) {
      measures.put(WIN_IN, (verdict.solution().length() + 1) / 2);
      measures.put(
          DIFFICULTY, computeDifficulty(DiscGrids.toBitboard(level.grid()), verdict.solution()));
    }
    return measures;
  }

  /**
   * Scores 1 for each of the winner's moves, plus log2 of the number of safe moves, plus 2 if the
   * defender then has several safe moves. The last move scores 1.
   */
  private static long computeDifficulty(Bitboard start, String solution) {
    double points = 1;
    Bitboard board = start;
    for (int i = 0; i < solution.length() - 1; i++) {
      Bitboard next = board.playColumn(MoveNotation.toColumn(solution.charAt(i)));
      if (i % 2 == 0) {
        points += 1 + Math.log(board.getSafeMoveCount()) / Math.log(2);
        points += next.getSafeMoveCount() > 1 ? 2 : 0;
      }
      board = next;
    }
    return Math.round(points);
  }

  @Override
  public Object computeCanonicalKey(Level level) {
    return level.grid().toCanonicalText(DiscGrids.SYMMETRIES);
  }
}
