package org.gridwright.editor.verdict;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.IdentityHashMap;
import java.util.Map;
import org.gridwright.model.Level;
import org.gridwright.model.Problem;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.play.Solutions;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobRunner;
import org.gridwright.ui.workbench.Handler;
import org.gridwright.ui.workbench.HandlerGroup;
import org.gridwright.ui.workbench.WorkbenchCommands;

/** The commands that search for solutions, store them and toggle analysis overlays. */
@Singleton
public final class VerdictCommands extends HandlerGroup {

  private final Workspace workspace;
  private final JobRunner jobRunner;
  private final VerdictCache verdictCache;
  private final LiveAnalysis liveAnalysis;

  @Inject
  VerdictCommands(
      Workspace workspace,
      JobRunner jobRunner,
      VerdictCache verdictCache,
      LiveAnalysis liveAnalysis) {
    this.workspace = workspace;
    this.jobRunner = jobRunner;
    this.verdictCache = verdictCache;
    this.liveAnalysis = liveAnalysis;
  }

  @PostConstruct
  void registerHandlers(WorkbenchCommands commands, PackSolver packSolver, GameCatalog catalog) {
    register(
        "level.storeSolution",
        Handler.createForTarget(
                workspace::getActiveDocument,
                document ->
                    document.applyChange(
                        localize("Store Solution"),
                        Solutions.addIfBetter(
                            document.getGame().getPlay(),
                            document.getLevel(),
                            liveAnalysis.getVerdict().solution())))
            .enableWhen(() -> liveAnalysis.getComparison().improvement()));
    register(
        "level.keepSearching",
        Handler.createForTarget(
                workspace::getActiveDocument, _ -> liveAnalysis.searchWithoutTimeout())
            .enableWhen(() ->
                !liveAnalysis.isSearching()
                    && !liveAnalysis.isVerdictHidden()
                    && liveAnalysis.getVerdict().outcome() == Verdict.Outcome.UNKNOWN
                    && liveAnalysis.getProblems().stream().noneMatch(Problem::isError)));
    register(
        "level.showVerdict",
        Handler.createForTarget(workspace::getActiveDocument, _ -> liveAnalysis.revealVerdict())
            .enableWhen(liveAnalysis::isVerdictHidden));
    register(
        "level.stopSearching",
        new Handler(liveAnalysis::stopSearch).enableWhen(liveAnalysis::isSearching));
    register(
        "pack.solve",
        Handler.createForTarget(
                workspace::getActiveDocument, document -> packSolver.solvePack(document, () -> {}))
            .enableWhen(packSolver::isIdle));
    register(
        "pack.solveAndStore",
        Handler.createForTarget(
                workspace::getActiveDocument,
                document -> packSolver.solvePack(document, () -> storeAllSolutions(document)))
            .enableWhen(packSolver::isIdle));
    registerGameVariants(
        "view.overlay",
        catalog,
        game -> game.getAnalysis().overlays(),
        Overlay::name,
        (_, overlay) -> createOverlayHandler(overlay));
    jobRunner.getChangeNotifier().addListener(commands.getChangeNotifier()::notifyListeners);
  }

  private Handler createOverlayHandler(Overlay overlay) {
    return Handler.createForTarget(
            workspace::getEditableDocument, _ -> liveAnalysis.toggleOverlay(overlay))
        .enableWhen(() -> !liveAnalysis.isVerdictHidden())
        .withLabel(localizeName(overlay.name()))
        .withCheckedState(() -> liveAnalysis.isOverlayVisible(overlay))
        .withHelp(overlay.description());
  }

  private void storeAllSolutions(PackDocument document) {
    Game game = document.getGame();
    Map<Level, String> solutionsByLevel = new IdentityHashMap<>();
    for (Level level : document.getPack().levels()) {
      verdictCache
          .findResult(game, level)
          .map(VerdictCache.AnalysisResult::verdict)
          .filter(Verdict::isWinning)
          .ifPresent(verdict -> solutionsByLevel.put(level, verdict.solution()));
    }
    jobRunner.<Map<Level, Level>>computeWithProgress(
        localize("Storing solutions"),
        _ -> {
          Map<Level, Level> updatedLevels = new IdentityHashMap<>();
          solutionsByLevel.forEach((level, moves) ->
              updatedLevels.put(level, Solutions.addIfBetter(game.getPlay(), level, moves)));
          return updatedLevels;
        },
        updatedLevels ->
            document.applyChange(
                localize("Store Solutions"),
                document
                    .getPack()
                    .withLevels(
                        document.getPack().levels().stream()
                            .map(level -> updatedLevels.getOrDefault(level, level))
                            .toList())));
  }
}
