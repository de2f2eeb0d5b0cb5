package org.gridwright.sokoban.play;

import static org.gridwright.sokoban.SokobanFixtures.GAME;
import static org.gridwright.tests.TestPacks.formatRows;
import static org.gridwright.tests.TestPacks.parseLevel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridwright.model.Budget;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.Grid;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.MoveHistory;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Solutions;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;
import org.gridwright.sokoban.SokobanFixtures;
import org.gridwright.sokoban.rules.SokobanGrids;
import org.gridwright.sokoban.rules.Symbols;
import org.junit.jupiter.api.Test;

class SokobanControlsTest {
  private static final Level ROOM = parseLevel("#######|#@    #|# $   #|#   . #|#######");

  /** A play context that simulates the mouse and keyboard input of the play-test view. */
  private static final class PlayFixture implements PlayContext {
    final Level level;
    final MoveHistory history;
    final Settings settings;
    final Controls controls;

    PlayFixture(Level level, boolean reverse, String pathMetric) {
      PlayMode mode = GAME.getPlay().getModes(level).get(reverse ? 1 : 0);
      this.level = level;
      history = new MoveHistory(mode.createInitialPosition(GAME.getPlay(), level));
      settings = Settings.fromDefaults(mode.getOptions()).withValue("shortest", pathMetric);
      controls = mode.createControls(this);
    }

    void dragMouse(Cell from, Cell to) {
      controls.handleMouseDown(from.x() + 0.5, from.y() + 0.5, 1);
      controls.handleMouseMove(to.x() + 0.5, to.y() + 0.5, true);
      controls.handleMouseUp(to.x() + 0.5, to.y() + 0.5);
    }

    void clickCell(int x, int y) {
      dragMouse(new Cell(x, y), new Cell(x, y));
    }

    @Override
    public Level getLevel() {
      return level;
    }

    @Override
    public MoveHistory getMoveHistory() {
      return history;
    }

    @Override
    public Settings getSettings() {
      return settings;
    }

    @Override
    public String getStyle() {
      return GAME.getArt().getStyles().getFirst();
    }

    @Override
    public <T> void runInBackground(Function<Budget, T> task, Consumer<T> resultConsumer) {
      resultConsumer.accept(task.apply(Budget.createUnlimited()));
    }
  }

  @Test
  void clickWalksAroundBoxesAndIsOneUndoStep() {
    PlayFixture fixture = new PlayFixture(ROOM, false, "pushes");
    fixture.clickCell(3, 2);
    assertEquals("rrd", fixture.history.getPlayedMoves());
    fixture.controls.handleDirection(Direction.RIGHT);
    assertEquals(3, fixture.controls.getUndoTarget(4));
    assertEquals(0, fixture.controls.getUndoTarget(3));
    fixture.history.jumpTo(0);
    assertEquals(3, fixture.controls.getRedoTarget(0));
    fixture.history.playMoves("ddr");
    assertEquals(2, fixture.controls.getUndoTarget(3));
  }

  @Test
  void clickingBoxThenTargetPushesTheBox() {
    PlayFixture fixture = new PlayFixture(ROOM, false, "pushes");
    fixture.clickCell(2, 2);
    assertEquals("", fixture.history.getPlayedMoves());
    fixture.clickCell(4, 3);
    assertEquals(Position.Status.WON, fixture.history.getCurrentPosition().getStatus());
    assertEquals(
        Map.of("Moves", 6, "Pushes", 3), fixture.history.getCurrentPosition().getCounters());
  }

  @Test
  void secondClickDeselectsBoxAndUnreachableTargetShowsMessage() {
    PlayFixture fixture = new PlayFixture(ROOM, false, "pushes");
    fixture.clickCell(2, 2);
    fixture.clickCell(2, 2);
    fixture.clickCell(1, 2);
    assertEquals("d", fixture.history.getPlayedMoves());
    fixture.dragMouse(new Cell(2, 2), new Cell(-4, 30));
    assertEquals("d", fixture.history.getPlayedMoves());
    assertTrue(fixture.controls.getStatusMessage().contains("cannot"));
  }

  @Test
  void sceneInterpolatesPlayerAndPushedBox() {
    PlayFixture fixture = new PlayFixture(parseLevel("######|#@$ .#|######"), false, "pushes");
    fixture.controls.handleDirection(Direction.RIGHT);
    fixture.history.advanceAnimation(0.25);
    List<Double> columns =
        fixture.controls.createScene(Theme.LIGHT).figures().stream()
            .filter(Figure.Sprite.class::isInstance)
            .map(figure -> ((Figure.Sprite) figure).x())
            .toList();
    assertEquals(List.of(2.75, 1.75), columns);
  }

  @Property(tries = 60)
  void dragPathMatchesSolverOptimum(@ForAll long seed, @ForAll boolean byMoves) {
    Level level = SokobanFixtures.createRandomLevel(new Random(seed), 1);
    String metric = byMoves ? "moves" : "pushes";
    Grid gridWithoutGoals = SokobanGrids.replaceSymbols(level.grid(), ".", _ -> ' ');
    Cell box = gridWithoutGoals.findCells("$").get(0);
    gridWithoutGoals
        .findCells(" @")
        .forEach((x, y) -> {
          Level singleGoalLevel =
              Level.of(
                  gridWithoutGoals.withSymbol(x, y, Symbols.withGoal(gridWithoutGoals.get(x, y))));
          PlayFixture fixture = new PlayFixture(singleGoalLevel, false, metric);
          fixture.dragMouse(box, new Cell(x, y));
          Verdict optimum = SokobanFixtures.solveOptimally(singleGoalLevel, metric);
          assertEquals(
              optimum.isWinning(),
              fixture.history.getCurrentPosition().getStatus() == Position.Status.WON,
              formatRows(singleGoalLevel));
          assertEquals(
              optimum.details().getOrDefault(metric, 0),
              fixture.history.getCurrentPosition().getCounters().get(byMoves ? "Moves" : "Pushes"),
              formatRows(singleGoalLevel));
        });
  }

  @Test
  void pullingToTheStartPositionYieldsItsSolution() {
    PlayFixture fixture = new PlayFixture(parseLevel("######|#@$ .#|######"), true, "pushes");
    fixture.dragMouse(new Cell(4, 1), new Cell(2, 1));
    assertEquals("rrLL", fixture.history.getPlayedMoves());
    assertTrue(fixture.controls.getStatusMessage().contains("own start"));
    Level derivedLevel = fixture.history.getCurrentPosition().toLevel();
    assertEquals(fixture.level.grid(), derivedLevel.grid());
    assertEquals(List.of(Recording.ofSolution("RR")), derivedLevel.recordings());
  }

  @Test
  void reverseModeAllowsCrossingBoxesInitiallyAndDisablingPulls() {
    PlayFixture fixture = new PlayFixture(parseLevel("########|#@.    #|########"), true, "pushes");
    fixture.clickCell(3, 1);
    fixture.controls.handleDirection(Direction.RIGHT);
    fixture.controls.handleKey('g');
    fixture.controls.handleDirection(Direction.RIGHT);
    assertEquals("rrRr", fixture.history.getPlayedMoves());
    Level derivedLevel = fixture.history.getCurrentPosition().toLevel();
    assertEquals("########|# .$ @ #|########", formatRows(derivedLevel));
    assertEquals("lL", derivedLevel.recordings().getFirst().moves());
  }

  @Test
  void boxIsPulledAlongTheOpenEdgeOfTheBoard() {
    PlayFixture fixture = new PlayFixture(parseLevel(".    |     |    @"), true, "pushes");
    fixture.dragMouse(new Cell(0, 0), new Cell(3, 1));
    assertEquals('$', fixture.history.getCurrentPosition().toLevel().grid().get(3, 1));
  }

  @Property(tries = 100)
  void everyReverseStateHasASolution(@ForAll long seed) {
    Random random = new Random(seed);
    PlayFixture fixture =
        new PlayFixture(SokobanFixtures.createRandomLevel(random, 3), true, "pushes");
    for (int i = 0; i < 30; i++) {
      fixture.controls.handleDirection(Direction.ALL.get(random.nextInt(4)));
      fixture.clickCell(random.nextInt(8), random.nextInt(7));
    }
    Level derivedLevel = fixture.history.getCurrentPosition().toLevel();
    assertEquals(
        fixture.history.getCurrentPosition().getCounters().get("Pulls") > 0,
        Solutions.findBest(GAME.getPlay(), derivedLevel).isPresent());
  }
}
