package org.gridwright.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.scene.Theme;
import org.gridwright.model.session.BackgroundExecutor;
import org.gridwright.model.session.PlaySession;

/** Drives a play session with a manual clock. Background tasks run at the next frame. */
public class PlaySessionDriver implements BackgroundExecutor {
  public final PlaySession session;
  public final MoveHistory moveHistory;
  public final Controls controls;
  private final List<Runnable> pendingTasks = new ArrayList<>();

  public PlaySessionDriver(Game game, Level level, PlayMode mode) {
    session =
        new PlaySession(
            game, level, mode, Settings.fromDefaults(mode.getOptions()), this, () -> {});
    moveHistory = session.getMoveHistory();
    controls = session.getControls();
  }

  public void setOption(String key, Object value) {
    session.setSettings(session.getSettings().withValue(key, value));
  }

  /**
   * Advances and renders one frame, and returns whether an animation or a task is still pending.
   */
  public boolean advanceFrame(double elapsedSeconds) {
    while (!pendingTasks.isEmpty()) {
      pendingTasks.removeFirst().run();
    }
    boolean isActive = session.advanceTime(elapsedSeconds);
    controls.createScene(Theme.LIGHT);
    return isActive || !pendingTasks.isEmpty();
  }

  public void runUntilIdle(double frameSeconds) {
    for (int frame = 0; advanceFrame(frameSeconds); frame++) {
      assertTrue(frame < 100_000, "The session is not idle after 100000 frames");
    }
  }

  @Override
  public <T> Runnable submit(
      Function<Budget, T> task, Consumer<T> resultConsumer, Runnable failureListener) {
    Runnable pendingTask = () -> resultConsumer.accept(task.apply(Budget.createUnlimited()));
    pendingTasks.add(pendingTask);
    return () -> pendingTasks.remove(pendingTask);
  }
}
