package org.gridwright.editor.verdict;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.Recording;
import org.gridwright.model.game.Assistant;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.scene.Figure;
import org.gridwright.ui.ChangeNotifier;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobHandle;
import org.gridwright.ui.jobs.JobRunner;

/**
 * Analyzes the current level in the background after each edit. The next edit cancels the analysis.
 */
public final class LiveAnalysis {

  private static final Verdict HIDDEN = Verdict.createUnknown(localize("The verdict is hidden"));
  private static final Verdict PENDING = Verdict.createUnknown(localize("Searching…"));

  /**
   * All inputs of an analysis. Changing a title or an unrelated note does not restart the search.
   */
  private record AnalysisKey(
      Game game, Grid grid, String rulesKey, List<Recording> recordings, boolean verdictHidden) {}

  private final Workspace workspace;
  private final JobRunner jobRunner;
  private final VerdictCache verdictCache;
  private final ChangeNotifier changeNotifier = new ChangeNotifier();
  private final OverlayFigures overlayFigures;
  private final Object analysisLock = new Object();
  private Optional<AnalysisKey> currentKey = Optional.empty();
  private Optional<JobHandle> task = Optional.empty();
  private List<Problem> problems = List.of();
  private boolean unlimited;
  private Verdict verdict = PENDING;
  private SolutionComparison comparison = SolutionComparison.NONE;
  private Map<String, Number> measures = Map.of();
  private String lastSolution = "";
  private boolean searching;
  private boolean paused;
  private Optional<Assistant.Explanation> explanation = Optional.empty();

  /** The board whose verdict the author has asked for while verdicts are hidden. */
  private Optional<Grid> revealedGrid = Optional.empty();

  public LiveAnalysis(Workspace workspace, JobRunner jobRunner, VerdictCache verdictCache) {
    this.workspace = workspace;
    this.jobRunner = jobRunner;
    this.verdictCache = verdictCache;
    overlayFigures =
        new OverlayFigures(workspace.getPreferences(), jobRunner, changeNotifier::notifyListeners);
    workspace.getChangeNotifier().addListener(this::restartIfStale);
  }

  public ChangeNotifier getChangeNotifier() {
    return changeNotifier;
  }

  /** Returns the problems that the static checks found, and a proven verdict that they missed. */
  public List<Problem> getProblems() {
    if (verdict.outcome() != Verdict.Outcome.UNSOLVABLE
        || problems.stream().anyMatch(Problem::isError)) {
      return problems;
    }
    Problem proven = new Problem(Problem.Severity.ERROR, verdict.summary(), getFailureCells());
    return Stream.concat(Stream.of(proven), problems.stream()).toList();
  }

  /** Returns the figures of the visible overlays; none while they could reveal a hidden verdict. */
  public List<Figure> getOverlayFigures() {
    return overlayFigures.getFigures();
  }

  public Verdict getVerdict() {
    return verdict;
  }

  /** Returns the current level's measures; empty until its search has finished. */
  public Map<String, Number> getMeasures() {
    return measures;
  }

  public SolutionComparison getComparison() {
    return comparison;
  }

  public boolean isSearching() {
    return searching;
  }

  /** Returns whether a gesture is in progress. */
  public boolean isPaused() {
    return paused;
  }

  /** Returns why the level is unsolvable, once that has been determined. */
  public Optional<Assistant.Explanation> getExplanation() {
    return explanation;
  }

  /** Returns the cells that show why the level is unsolvable. */
  public List<Cell> getFailureCells() {
    return explanation.map(Assistant.Explanation::cells).orElse(verdict.cells());
  }

  /**
   * Returns whether the preferences hide the current level's verdict, which is then not searched
   * for.
   */
  public boolean isVerdictHidden() {
    return workspace.getPreferences().isEnabled(Preferences.HIDE_VERDICT)
        && !revealedGrid.equals(
            workspace.getActiveDocument().map(document -> document.getLevel().grid()));
  }

  /** Shows the verdict of the current board until the board changes. */
  public void revealVerdict() {
    revealedGrid = workspace.getActiveDocument().map(document -> document.getLevel().grid());
    restartIfStale();
  }

  public boolean isOverlayVisible(Overlay overlay) {
    return overlayFigures.isVisible(overlay);
  }

  public void toggleOverlay(Overlay overlay) {
    overlayFigures.toggleOverlay(overlay);
  }

  /**
   * Cancels a search that has a time limit, to free the CPU during a gesture. {@link #resumeSearch}
   * restarts it.
   */
  public void pauseSearch() {
    if (searching && !unlimited) {
      task.ifPresent(JobHandle::cancel);
      currentKey = Optional.empty();
    }
    paused = true;
    changeNotifier.notifyListeners();
  }

  /** Ends the pause after a gesture. */
  public void resumeSearch() {
    paused = false;
    restartIfStale();
    changeNotifier.notifyListeners();
  }

  /** Searches with no time limit. */
  public void searchWithoutTimeout() {
    workspace
        .getActiveDocument()
        .ifPresent(document -> startAnalysis(document, ChronoUnit.FOREVER.getDuration()));
    unlimited = true;
  }

  public void stopSearch() {
    task.ifPresent(JobHandle::requestStop);
  }

  /** Restarts the analysis if the active level differs from the analyzed one. */
  public void restartIfStale() {
    Optional<AnalysisKey> key = workspace.getActiveDocument().map(this::createKey);
    if (key.equals(currentKey)) {
      return;
    }
    boolean sameSize =
        currentKey
            .map(previous -> previous.grid().getBounds())
            .equals(key.map(next -> next.grid().getBounds()));
    // Keep the old overlays until the new ones are computed; otherwise they flicker on every
    // stroke.
    overlayFigures.cancelRequest(sameSize && !isVerdictHidden());
    currentKey = key;
    paused = false;
    if (workspace.getActiveDocument().isPresent()) {
      startAnalysis(
          workspace.getActiveDocument().get(), workspace.getPreferences().getSearchTimeout());
    } else {
      task.ifPresent(JobHandle::cancel);
      problems = List.of();
      searching = false;
      changeNotifier.notifyListeners();
    }
  }

  private AnalysisKey createKey(PackDocument document) {
    Level level = document.getLevel();
    return new AnalysisKey(
        document.getGame(),
        level.grid(),
        VerdictCache.createRulesKey(document.getGame(), level),
        level.recordings(),
        isVerdictHidden());
  }

  private void startAnalysis(PackDocument document, Duration timeout) {
    task.ifPresent(JobHandle::cancel);
    AnalysisRun run =
        new AnalysisRun(document.getGame(), document.getLevel(), lastSolution, timeout);
    verdict = run.verdictHidden ? HIDDEN : PENDING;
    explanation = Optional.empty();
    comparison = SolutionComparison.NONE;
    measures = Map.of();
    searching = !run.verdictHidden;
    unlimited = false;
    task =
        Optional.of(
            jobRunner
                .startTask(localize("Analyzing the level"), run::analyzeLevel)
                .onFailure(this::showFailure));
    changeNotifier.notifyListeners();
  }

  private void showFailure(String reason) {
    verdict = Verdict.createUnknown(localize("The analysis failed. {0}", reason));
    problems = List.of(Problem.createWarning(verdict.summary()));
    searching = false;
    changeNotifier.notifyListeners();
  }

  /**
   * One background analysis. It modifies the outer fields only in callbacks posted to the UI
   * thread.
   */
  private final class AnalysisRun {
    private final Game game;
    private final Level level;
    private final String previousSolution;
    private final Duration timeout;
    private final Optional<Verdict> cachedVerdict;
    private final boolean verdictHidden = isVerdictHidden();
    private final Duration detailTimeout = workspace.getPreferences().getSearchTimeout();

    AnalysisRun(Game game, Level level, String previousSolution, Duration timeout) {
      this.game = game;
      this.level = level;
      this.previousSolution = previousSolution;
      this.timeout = timeout;
      this.cachedVerdict =
          verdictCache
              .findResult(game, level)
              .filter(VerdictCache.AnalysisResult::isConclusive)
              .map(VerdictCache.AnalysisResult::verdict);
    }

    /**
     * Runs under a lock, so that rapid edits of a large board do not accumulate canceled runs that
     * are still executing.
     */
    void analyzeLevel(JobHandle runningTask) {
      synchronized (analysisLock) {
        if (!runningTask.isCanceled()) {
          checkAndSearch(runningTask);
        }
      }
    }

    private void checkAndSearch(JobHandle runningTask) {
      List<Problem> foundProblems =
          verdictHidden
              ? game.getAnalysis().findProblems(level).stream()
                  .filter(problem -> problem.kind() != Problem.Kind.SOLVABILITY)
                  .toList()
              : game.getAnalysis().checkLevel(level);
      runningTask.postUpdate(() -> {
        problems = foundProblems;
        changeNotifier.notifyListeners();
      });
      if (verdictHidden) {

        return;
      }
      Verdict replayed =
          VerdictMerger.replayKnownSolution(game, level, previousSolution).orElse(PENDING);
      publishOverlays(runningTask, cachedVerdict.orElse(replayed), Duration.ZERO);
      Verdict searched = cachedVerdict.orElseGet(() -> searchForVerdict(runningTask, replayed));
      if (runningTask.isCanceled()) {
        return;
      }
      VerdictCache.AnalysisResult result =
          VerdictCache.AnalysisResult.of(
              game, level, VerdictMerger.selectBetterVerdict(game, level, replayed, searched));
      publishVerdict(runningTask, result.verdict(), false);
      runningTask.postUpdate(() -> {
        verdictCache.putResult(game, level, result);
        verdictCache.getChangeNotifier().notifyListeners();
        measures = result.measures();
        changeNotifier.notifyListeners();
      });
      explainFailure(runningTask, result.verdict());
      publishOverlays(runningTask, result.verdict(), detailTimeout);
    }

    private void explainFailure(JobHandle runningTask, Verdict finalVerdict) {
      if (finalVerdict.outcome() == Verdict.Outcome.UNSOLVABLE) {
        Optional<Assistant.Explanation> found =
            game.getAssistant()
                .flatMap(assistant ->
                    assistant.explainFailure(
                        level, finalVerdict, runningTask.getBudget().withTimeout(detailTimeout)));
        runningTask.postUpdate(() -> {
          explanation = found;
          changeNotifier.notifyListeners();
        });
      }
    }

    private Verdict searchForVerdict(JobHandle runningTask, Verdict replayed) {
      publishVerdict(runningTask, replayed, true);
      // Reserve one core for the UI thread.
      Budget budget =
          runningTask
              .getBudget()
              .withTimeout(timeout)
              .withThreads(runningTask.getBudget().getThreadCount() - 1);
      return VerdictMerger.assessLevel(game, level, budget);
    }

    private void publishVerdict(JobHandle runningTask, Verdict newVerdict, boolean stillSearching) {
      SolutionComparison newComparison = SolutionComparison.of(game, level, newVerdict);
      runningTask.postUpdate(() -> {
        verdict = newVerdict;
        comparison = newComparison;
        searching = stillSearching;
        lastSolution = newVerdict.isWinning() ? newVerdict.solution() : lastSolution;
        changeNotifier.notifyListeners();
      });
    }

    private void publishOverlays(
        JobHandle runningTask, Verdict newVerdict, Duration searchTimeout) {
      runningTask.postUpdate(() ->
          overlayFigures.submitRequest(
              new OverlayFigures.Request(game, level, newVerdict, searchTimeout)));
    }
  }
}
