package org.gridwright.sokoban.suggest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Assistant;
import org.gridwright.model.game.Verdict;
import org.gridwright.sokoban.rules.PushState;
import org.gridwright.sokoban.rules.SolutionMetrics;

/** Suggests edits of Sokoban levels and explains why they fail. */
public final class SokobanAssistant implements Assistant {

  private static final Duration REFINEMENT_TIMEOUT = Duration.ofMillis(250);

  private final Analysis analysis;

  public SokobanAssistant(Analysis analysis) {
    this.analysis = analysis;
  }

  @Override
  public String getLengthMeasure() {
    return SolutionMetrics.PUSHES;
  }

  @Override
  public Verdict solveBaseline(Level level, Duration timeout, Budget budget) {
    Settings settings = Settings.fromDefaults(analysis.getSolverOptions());
    Verdict verdict =
        analysis.solveLevel(
            level, settings.withValue("optimal", "pushes"), budget.withTimeout(timeout));
    if (verdict.optimal() || verdict.outcome() == Verdict.Outcome.UNSOLVABLE) {
      return verdict;
    }
    List<String> solutions = new ArrayList<>(PushState.findValidSolutions(level));
    Verdict fallback =
        verdict.isWinning() || !solutions.isEmpty()
            ? verdict
            : analysis.solveLevel(level, settings, budget);
    if (fallback.isWinning()) {
      solutions.add(fallback.solution());
    }
    return solutions.stream()
        .min(Comparator.comparingInt(SolutionMetrics::countPushes))
        .flatMap(solution ->
            analysis.confirm(
                level, EditEvaluator.shortenSolution(level.grid(), solution, budget).solution()))
        .orElse(fallback);
  }

  @Override
  public void findCandidates(
      Level level, Verdict baseline, Goal goal, Budget budget, Consumer<Candidate> consumer) {
    new EditSearch(
            level,
            goal,
            budget,
            new EditEvaluator(analysis, level.grid(), baseline, goal, budget, consumer))
        .searchEdits();
  }

  @Override
  public Verdict refineVerdict(Level level, Verdict verdict, Budget budget) {
    Verdict assessed =
        verdict.optimal()
            ? analysis.assessLevel(level, budget.withTimeout(REFINEMENT_TIMEOUT).withThreads(1))
            : verdict;
    return assessed.optimal() ? assessed : verdict;
  }

  @Override
  public Optional<Explanation> explainFailure(Level level, Verdict verdict, Budget budget) {
    return FailureExplainer.explainFailure(level.grid(), verdict, budget);
  }
}
