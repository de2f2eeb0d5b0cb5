package org.gridwright.editor.board;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Display;
import org.gridwright.model.game.Brush;
import org.gridwright.model.game.Game;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.ui.Messages;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.canvas.SceneCanvas;
import org.gridwright.ui.document.PackDocument;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.workbench.Handler;
import org.gridwright.ui.workbench.HandlerGroup;
import org.gridwright.ui.workbench.WorkbenchCommands;

/** The commands that select a tool, brush or symmetry, and the board's view commands. */
@Singleton
public final class ToolCommands extends HandlerGroup {
  private final Workspace workspace;
  private final Toolbox toolbox;

  @Inject
  ToolCommands(Workspace workspace, Toolbox toolbox) {
    this.workspace = workspace;
    this.toolbox = toolbox;
  }

  @PostConstruct
  void registerHandlers(
      WorkbenchCommands commands, BoardLocator boardLocator, GameCatalog catalog) {
    toolbox.getChangeNotifier().addListener(commands.getChangeNotifier()::notifyListeners);
    registerVariants(
        "draw.tool", () -> List.of(Tool.values()), Tool::name, this::createToolHandler);
    registerGameVariants(
        "draw.brush",
        catalog,
        game -> game.getDrawing().getBrushes(),
        Brush::id,
        this::createBrushHandler);
    registerVariants(
        "draw.symmetry",
        () -> List.of(StrokeSymmetry.values()),
        StrokeSymmetry::name,
        this::createSymmetryHandler);
    Supplier<Optional<SceneCanvas>> zoomTarget = () -> findZoomTarget(boardLocator);
    register("view.zoomIn", Handler.createForTarget(zoomTarget, canvas -> canvas.zoomBySteps(1)));
    register("view.zoomOut", Handler.createForTarget(zoomTarget, canvas -> canvas.zoomBySteps(-1)));
    register("view.zoomToFit", Handler.createForTarget(zoomTarget, SceneCanvas::resetZoom));
    Preferences preferences = workspace.getPreferences();
    register(
        "view.grid",
        new Handler(() ->
            preferences.setOption(Preferences.GRID, !preferences.isEnabled(Preferences.GRID)))
            .withCheckedState(() -> preferences.isEnabled(Preferences.GRID)));
    registerGameVariants(
        "view.style",
        catalog,
        game ->
            game.getArt().getStyles().size() < 2 ? List.<String>of() : game.getArt().getStyles(),
        style -> style,
        (_, style) -> createStyleHandler(style));
  }

  private Optional<Game> getEditedGame() {
    return workspace.getEditableDocument().map(PackDocument::getGame);
  }

  private Handler createToolHandler(Tool tool) {
    return tool.createHandler(() -> toolbox.selectTool(tool))
        .withCheckedState(() -> toolbox.getTool() == tool)
        .enableWhen(() -> getEditedGame().isPresent());
  }

  private Handler createBrushHandler(Game game, Brush brush) {
    return Handler.createForTarget(this::getEditedGame, _ -> toolbox.selectBrush(game, brush))
        .withLabel(localizeName(brush.name()))
        .withCheckedState(() -> toolbox.getBrush(game).equals(brush))
        .withIcon(() -> game.getArt().getBrushIcon(brush, workspace.getTheme()));
  }

  private Handler createSymmetryHandler(StrokeSymmetry symmetry) {
    return Handler.createForTarget(
            () -> getEditedGame().filter(symmetry::isSupportedBy),
            _ -> toolbox.selectStrokeSymmetry(symmetry))
        .withLabel(symmetry.getLabel())
        .withCheckedState(
            () -> getEditedGame().map(toolbox::getStrokeSymmetry).equals(Optional.of(symmetry)));
  }

  private Handler createStyleHandler(String style) {
    String styleName =
        Arrays.stream(localizeName(style).split("[- ]"))
            .map(Messages::capitalize)
            .collect(Collectors.joining(" "));
    return Handler.createForTarget(
            workspace::getActiveDocument, document -> document.setStyle(style))
        .withLabel(localize("Show as {0}", styleName))
        .withCheckedState(() ->
            workspace.getActiveDocument().map(PackDocument::getStyle).equals(Optional.of(style)));
  }

  /** Returns the editor's board or, during a play-test, the board that has the focus. */
  private static Optional<SceneCanvas> findZoomTarget(BoardLocator boardLocator) {
    return boardLocator
        .getActiveCanvas()
        .map(SceneCanvas.class::cast)
        .or(() ->
            Display.getCurrent().getFocusControl() instanceof SceneCanvas canvas
                ? Optional.of(canvas)
                : Optional.empty());
  }
}
