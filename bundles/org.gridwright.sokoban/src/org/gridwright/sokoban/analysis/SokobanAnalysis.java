package org.gridwright.sokoban.analysis;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Problem;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.sokoban.difficulty.DifficultyEstimate;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.SolutionMetrics;
import org.gridwright.sokoban.rules.Symbols;
import org.gridwright.sokoban.solver.Aim;
import org.gridwright.sokoban.solver.Answer;
import org.gridwright.sokoban.solver.Limits;
import org.gridwright.sokoban.solver.Puzzle;

/** Validates, solves and measures Sokoban levels. */
public final class SokobanAnalysis implements Analysis {
  private static final String BOXES = "Boxes";
  private static final String GOALS = "Goals";
  private static final String SURPRISAL = "Surprisal";
  private static final long BASE_OPTIMIZATION_STEPS = 15_000;
  private static final Duration OPTIMIZATION_TIMEOUT = Duration.ofMillis(500);

  private static final Option OPTIMAL =
      Option.ofChoice(
          "optimal",
          localize("Optimal"),
          localize("Look for a solution with the fewest pushes or moves, which takes longer"),
          "none",
          List.of("none", "pushes", "moves"));
  private static final Option SHORTEN =
      Option.ofDecimal(
          "shorten",
          localize("Shorten"),
          localize("Seconds to spend on shortening each solution"),
          0,
          0,
          86_400);

  @Override
  public List<Problem> findProblems(Level level) {
    return SokobanValidator.validate(level.grid());
  }

  @Override
  public Optional<Problem> findStaticDeadlock(Level level) {
    return SokobanGrids.toPuzzle(level.grid())
        .findDeadlock()
        .map(deadlock ->
            new Problem(
                Problem.Severity.ERROR,
                deadlock.reason(),
                SokobanGrids.getDeadlockCells(level.grid(), deadlock)));
  }

  @Override
  public List<Option> getSolverOptions() {
    return List.of(OPTIMAL, SHORTEN);
  }

  @Override
  public Verdict solveLevel(Level level, Settings settings, Budget budget) {
    Aim aim =
        switch (settings.getString(OPTIMAL.key())) {
          case "pushes" -> Aim.FEWEST_PUSHES;
          case "moves" -> Aim.FEWEST_MOVES;
          default -> Aim.ANY;
        };
    Puzzle puzzle = SokobanGrids.toPuzzle(level.grid());
    Answer answer = puzzle.solve(aim, SolverAdapter.createLimits(budget));
    Duration optimizationTime = settings.getDuration(SHORTEN.key());
    if (optimizationTime.isZero()) {
      return SolverAdapter.toVerdict(level.grid(), puzzle, answer);
    }
    Aim metric = aim == Aim.FEWEST_MOVES ? aim : Aim.FEWEST_PUSHES;
    return SolverAdapter.optimizeToVerdict(
        level.grid(),
        puzzle,
        answer,
        metric,
        SolverAdapter.createLimits(budget.withTimeout(optimizationTime)));
  }

  /** Optimizes the solution briefly, because it is played back to the user. */
  @Override
  public Verdict assessLevel(Level level, Budget budget) {
    Puzzle puzzle = SokobanGrids.toPuzzle(level.grid());
    Answer answer = puzzle.solve(Aim.ANY, SolverAdapter.createLimits(budget));
    Limits optimizationLimits =
        SolverAdapter.createLimits(budget.withTimeout(OPTIMIZATION_TIMEOUT))
            .withSteps(BASE_OPTIMIZATION_STEPS + answer.steps() / 2);
    return SolverAdapter.optimizeToVerdict(
        level.grid(), puzzle, answer, Aim.FEWEST_PUSHES, optimizationLimits);
  }

  @Override
  public Verdict solveForHint(Level level, Budget budget) {
    return assessLevel(level, budget);
  }

  @Override
  public Optional<Verdict> confirm(Level level, String moves) {
    return PushState.verifySolution(level.grid(), moves)
        .map(solution -> SolverAdapter.createSolvedVerdict(solution, Aim.ANY));
  }

  @Override
  public List<Overlay> overlays() {
    return SokobanOverlays.createAll();
  }

  @Override
  public List<String> measureNames() {
    return List.of(BOXES, SolutionMetrics.MOVES, SolutionMetrics.PUSHES, DIFFICULTY);
  }

  @Override
  public Map<String, Number> measure(Level level, Verdict verdict) {
    Map<String, Number> measures = new LinkedHashMap<>();
    measures.put(BOXES, level.grid().findCells(Symbols.BOXES).size());
    measures.put(GOALS, level.grid().findCells(Symbols.GOALS).size());
    if (verdict.isWinning()) {
      String solution = verdict.solution();
      measures.put(SolutionMetrics.MOVES, solution.length());
      measures.put(SolutionMetrics.PUSHES, SolutionMetrics.countPushes(solution));
      DifficultyEstimate estimate = DifficultyEstimate.of(level.grid(), solution);
      measures.put(DIFFICULTY, estimate.getScore());
      measures.put(SURPRISAL, Math.round(10 * estimate.surprisalBits()) / 10.0);
    }
    return measures;
  }

  @Override
  public OptionalDouble computeQuickDifficulty(Level level) {
    return PushState.findValidSolutions(level).stream()
        .mapToDouble(solution -> DifficultyEstimate.of(level.grid(), solution).getScore())
        .findFirst();
  }

  @Override
  public Optional<String> explainDifficulty(Map<String, Number> measures) {
    return Optional.ofNullable(measures.get(SURPRISAL))
        .map(bits ->
            localize(
                "A simulated player who avoids obvious deadlocks but does not plan wins about 1 attempt in {0} (surprisal: {1} bits). Each doubling of the surprisal adds about 10 to the difficulty; mere distance adds less.",
                formatPowerOfTwo(bits.doubleValue()), bits));
  }

  private static String formatPowerOfTwo(double exponent) {
    return exponent < 20
        ? String.valueOf(Math.round(Math.pow(2, exponent)))
        : "10^" + Math.round(exponent * Math.log10(2));
  }

  @Override
  public Object computeCanonicalKey(Level level) {
    return CanonicalForm.compute(level.grid());
  }
}
