package org.gridwright.maze.play;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.maze.rules.StartPosition;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.TessellatedState;
import org.gridwright.maze.tessellation.Tessellation;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Resources;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;

/** The maze's move notation and its four play modes. */
public final class MazePlay implements Play {
  private static final String MOVE_SYMBOLS = "f<>" + Tessellation.MOVE_SYMBOLS;
  private static final int HINT_MOVE_COUNT = 8;

  /** A mode that is not {@code interactive} stores no wins and offers no hints. */
  private record Mode(
      String name,
      String help,
      List<Option> options,
      boolean interactive,
      Function<PlayContext, Controls> controlsFactory)
      implements PlayMode {
    @Override
    public boolean storesSolutions() {
      return interactive;
    }

    @Override
    public boolean supportsHints() {
      return interactive;
    }

    @Override
    public Controls createControls(PlayContext context) {
      return controlsFactory.apply(context);
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public String getHelpText() {
      return help;
    }

    @Override
    public List<Option> getOptions() {
      return options;
    }
  }

  @Override
  public Position createInitialPosition(Level level) {
    return GridKind.isTessellated(level)
        ? TessellatedState.createInitial(level)
        : MazeState.createInitial(level, StartPosition.requireSingle(level.grid()));
  }

  @Override
  public Grid getPlayableGrid(Level level) {
    return GridKind.isTessellated(level) ? level.grid() : Exterior.getWalkableGrid(level);
  }

  @Override
  public String parseMoves(String text) {
    StringBuilder moves = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char move = Character.toLowerCase(text.charAt(i));
      if (MOVE_SYMBOLS.indexOf(move) >= 0) {
        moves.append(move);
      } else if (!Character.isWhitespace(move)) {
        throw new Refusal(
            localize(
                "'{0}' at character {1} is not a move: use l, u, r, d, f, < and >, and on other grids q, e, z and c",
                Character.toString(text.codePointAt(i)), i + 1));
      }
    }
    return moves.toString();
  }

  @Override
  public String extractHint(String solution) {
    return solution.substring(0, Math.min(HINT_MOVE_COUNT, solution.length()));
  }

  @Override
  public List<PlayMode> getModes(Level level) {
    if (GridKind.isTessellated(level)) {
      return List.of(
          new Mode(
              "From above",
              localize(
                  "Arrows or WASD walk; Q, E, X and C go diagonally. Click a room to walk there."),
              List.of(TopDownControls.TRAIL_OPTION),
              true,
              TessellatedControls::new));
    }
    return List.of(
        new Mode(
            "From above",
            localize(
                "Arrows or WASD walk. Q and E turn, F goes forward. Click a cell to walk there."),
            TopDownControls.OPTIONS,
            true,
            TopDownControls::new),
        new Mode(
            "First person",
            localize("Up goes forward, Left and Right turn, Down turns around. Or click the view."),
            FirstPersonControls.OPTIONS,
            true,
            FirstPersonControls::new),
        new Mode(
            "Free roam",
            localize("Click or hold the mouse anywhere to glide there by the shortest path."),
            FreeRoamControls.OPTIONS,
            true,
            FreeRoamControls::new),
        new Mode(
            "Watch an explorer",
            localize("Space or a click pauses and resumes."),
            ExplorerPlayback.OPTIONS,
            false,
            ExplorerPlayback::new));
  }

  @Override
  public Optional<String> rulesScript() {
    return Optional.of(Resources.readText(MazePlay.class, "rules.js"));
  }
}
