package org.gridwright.sokoban.play;

import static org.gridwright.model.Localization.localize;

import java.util.List;
import org.gridwright.model.Direction;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.sokoban.rules.PullState;

/**
 * The play mode in which the player pulls boxes off their goals. Every resulting position is a
 * solvable level.
 */
public final class ReverseMode implements PlayMode {
  @Override
  public String getName() {
    return "Reverse";
  }

  @Override
  public String getHelpText() {
    return localize("Step away from a box, or drag it, to pull it. G lets go or grips again.");
  }

  @Override
  public List<Option> getOptions() {
    return List.of(SokobanControls.PATH_METRIC);
  }

  @Override
  public boolean storesSolutions() {
    return false;
  }

  @Override
  public boolean supportsHints() {
    return false;
  }

  @Override
  public Position createInitialPosition(Play play, Level level) {
    return PullState.start(level);
  }

  @Override
  public Controls createControls(PlayContext context) {
    return new PullingControls(context);
  }

  private static final class PullingControls extends SokobanControls {
    private boolean pullEnabled = true;

    PullingControls(PlayContext context) {
      super(context);
    }

    @Override
    public void handleDirection(Direction direction) {
      if (pullEnabled && history.playMove(Character.toUpperCase(direction.getSymbol()))) {
        handleHistoryChange();
      } else {
        super.handleDirection(direction);
      }
    }

    @Override
    public void handleKey(char key) {
      if (key == 'g') {
        pullEnabled = !pullEnabled;
      }
    }

    @Override
    public String getStatusMessage() {
      PullState state = (PullState) history.getCurrentPosition();
      if (!super.getStatusMessage().isEmpty()) {
        return super.getStatusMessage();
      }
      if (!pullEnabled) {
        return localize("Walking without pulling; press G to grip again");
      }
      if (state.isBeforeFirstPull()) {
        return localize(
            "Pull the boxes off their goals. Until the first pull you can step over them.");
      }
      return state.isLevelStart()
          ? localize("This is the level's own start: use it as the level to store its solution")
          : localize("Use this position as the level, and its solution comes with it");
    }
  }
}
