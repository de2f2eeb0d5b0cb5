package org.gridwright.maze.render;

import static org.gridwright.model.Localization.localize;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.gridwright.maze.rules.Exterior;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.rules.MazeState;
import org.gridwright.maze.solver.BreadthFirstSearch;
import org.gridwright.maze.solver.MazeMetrics;
import org.gridwright.maze.solver.RouteFinder;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.TessellatedMetrics;
import org.gridwright.model.Level;
import org.gridwright.model.game.Overlay;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Theme;

/** The analysis overlays of the maze editor. */
public final class MazeOverlays {
  private static final int UNREACHABLE_COLOR = 0x66e5484d;
  private static final int LOOP_COLOR = 0x668e6cf0;
  private static final int DEAD_END_COLOR = 0xaad6409f;
  private static final int DEAD_END_CORRIDOR_COLOR = 0x38d6409f;

  /** From near to far. It also runs from light to dark, for users with color vision deficiency. */
  private static final int[] HEAT_GRADIENT = {0xb0fde74c, 0xb0f98e3a, 0xb0d6407a, 0xb07030a8};

  private static final int HEAT_STEP_COUNT = 250;

  private MazeOverlays() {}

  /** Creates the overlays in drawing order: area tints first, so that none hides the route. */
  public static List<Overlay> createAll() {
    return List.of(
        new Overlay(
            "Distance Heat Map",
            localize("The distance from the start, from yellow to violet"),
            false,
            selectByGrid(
                (level, _, _) -> renderHeatMap(level),
                (level, _, _) -> TessellatedOverlays.createHeatMap(level))),
        new Overlay(
            "Loops",
            localize("Corridors that lead around a free-standing wall"),
            false,
            selectByGrid(
                (level, _, _) ->
                    createTint(level, createMetrics(level).findLoopCells(), LOOP_COLOR),
                TessellatedOverlays.createMarker(TessellatedMetrics::findLoopRooms, LOOP_COLOR))),
        new Overlay(
            "Dead Ends",
            localize("Dead ends and the corridors that lead only to them"),
            false,
            selectByGrid(
                (level, _, _) -> renderDeadEnds(level),
                TessellatedOverlays.createMarker(
                    TessellatedMetrics::findDeadEnds, DEAD_END_COLOR))),
        new Overlay(
            "Unreachable Areas",
            localize("Floor that cannot be reached from the start"),
            true,
            selectByGrid(
                (level, _, _) ->
                    createTint(
                        level, createMetrics(level).findUnreachableCells(), UNREACHABLE_COLOR),
                TessellatedOverlays.createMarker(
                    TessellatedMetrics::findUnreachableRooms, UNREACHABLE_COLOR))),
        new Overlay(
            "Shortest Route",
            localize("The shortest way from the start to a goal"),
            true,
            selectByGrid(MazeOverlays::renderRoute, TessellatedOverlays::createRoute)));
  }

  private static Overlay.Painter selectByGrid(Overlay.Painter square, Overlay.Painter tessellated) {
    return (level, verdict, theme) ->
        (GridKind.isTessellated(level) ? tessellated : square).createFigures(level, verdict, theme);
  }

  private static MazeMetrics createMetrics(Level level) {
    return new MazeMetrics(Maze.of(Exterior.getWalkableGrid(level)));
  }

  private static List<Figure> renderRoute(Level level, Verdict verdict, Theme theme) {
    Maze maze = Maze.of(Exterior.getWalkableGrid(level));
    int start = maze.findFirst(Maze.START);
    if (start == Maze.NO_CELL) {
      return List.of();
    }
    // Waiting for the verdict would make the line flicker on every brush stroke.
    String moves =
        verdict.isWinning() ? verdict.solution() : maze.toMoves(RouteFinder.findRoute(maze, start));
    return moves.isEmpty()
        ? List.of()
        : MazeArt.renderRouteFrom(MazeState.createInitial(level, maze.toCell(start)), moves, theme);
  }

  private static List<Figure> renderDeadEnds(Level level) {
    MazeMetrics metrics = createMetrics(level);
    BitSet deadEnds = metrics.findDeadEnds();
    BitSet corridors = metrics.findDeadEndCorridors(deadEnds);
    return createTint(
        level,
        cell ->
            deadEnds.get(cell)
                ? DEAD_END_COLOR
                : corridors.get(cell) ? DEAD_END_CORRIDOR_COLOR : 0);
  }

  private static List<Figure> renderHeatMap(Level level) {
    Maze maze = Maze.of(Exterior.getWalkableGrid(level));
    int start = maze.findFirst(Maze.START);
    if (start == Maze.NO_CELL) {
      return List.of();
    }
    int[] distances = BreadthFirstSearch.computeDistances(maze, start);
    long maxDistance = Math.max(1, Arrays.stream(distances).max().orElse(1));
    byte[] shades = new byte[distances.length];
    for (int cell = 0; cell < shades.length; cell++) {
      if (distances[cell] > 0 && maze.getSymbols()[cell] == Maze.FLOOR) {
        shades[cell] = (byte) (1 + (long) HEAT_STEP_COUNT * distances[cell] / maxDistance);
      }
    }
    int[] palette = new int[HEAT_STEP_COUNT + 2];
    Arrays.setAll(palette, shade -> shade == 0 ? 0 : getHeatColor((shade - 1.0) / HEAT_STEP_COUNT));
    return createTint(level, cell -> palette[shades[cell] & 0xff]);
  }

  /** Returns the heat map color at {@code fraction}, from 0 to 1, of the maximum distance. */
  public static int getHeatColor(double fraction) {
    double position = fraction * (HEAT_GRADIENT.length - 1);
    int lowerIndex = Math.min(HEAT_GRADIENT.length - 2, (int) position);
    return Argb.blendColors(
        HEAT_GRADIENT[lowerIndex], HEAT_GRADIENT[lowerIndex + 1], position - lowerIndex);
  }

  private static List<Figure> createTint(Level level, BitSet cells, int color) {
    return cells.isEmpty() ? List.of() : createTint(level, cell -> cells.get(cell) ? color : 0);
  }

  /** Creates a tint from {@code colorByCell}, which maps a row-major cell index to a color. */
  public static List<Figure> createTint(Level level, IntUnaryOperator colorByCell) {
    int width = level.getWidth();
    int height = level.getHeight();
    // An overlay may remain visible briefly after the board has been enlarged.
    return List.of(
        new Figure.Tint(
            (x, y) -> x < width && y < height ? colorByCell.applyAsInt(y * width + x) : 0));
  }
}
