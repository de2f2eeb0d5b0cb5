package org.gridwright.sokoban.solver.search;

import java.util.Arrays;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TileFloodFill;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.heuristic.RandomWeights;

/**
 * Retracts the latest steps in one area from the paths of two waypoints, and keeps their steps
 * elsewhere. A mistake that no deadlock rule detects is usually near a cell in which the waypoints
 * still differ, and ordinary backtracking would discard all progress since that mistake.
 */
final class PathRepair {
  private static final int MIN_RADIUS = 2;
  private static final int MAX_RADIUS = 7;

  private final TiledBoard board;
  private final RandomWeights random;
  private final long[] area;

  /** Selects a random area around a cell in which the boxes of {@code pair} differ. */
  PathRepair(WaypointMatcher.Pair pair, RandomWeights random) {
    this.random = random;
    board = pair.forward().tree().searchDirection.board;
    area = pair.forward().boxes().clone();
    for (int tile = 0; tile < area.length; tile++) {
      area[tile] ^= pair.backward().boxes()[tile];
    }
    int[] differentCells = CellSets.toCellArray(area);
    Arrays.fill(area, 0);
    // With equal boxes, the waypoints differ in the player's region.
    CellSets.add(
        area,
        differentCells.length == 0
            ? pair.forward().player()
            : differentCells[random.drawIndex(differentCells.length)]);
    TileFloodFill floodFill = new TileFloodFill(board);
    for (int radius = random.drawWeight(MIN_RADIUS, MAX_RADIUS); radius > 0; radius--) {
      floodFill.growByOneCell(area, board.floor);
    }
  }

  /**
   * Replays the path to {@code waypoint} without a random number of its last steps in the area, and
   * without the steps that this makes illegal. Returns the end of the new path.
   *
   * @param waypoint a waypoint whose trees no other thread changes
   */
  Waypoint repairPath(SearchContext context, Waypoint waypoint) {
    int[] steps = waypoint.tree().getSteps(waypoint.node()).toArray();
    if (steps.length == 0) {
      return waypoint;
    }
    context.budget.recordWork(100L * steps.length);
    SearchDirection searchDirection = context.searchDirection;
    SearchTree tree =
        new SearchTree(
            context,
            SearchTree.Origin.createInitial(context.waypointPool),
            SearchTree.FIRST_CUSTOM_FIELD);
    SearchPosition position = new SearchPosition(board);
    // Find the root whose region the path starts in.
    int node = -1;
    do {
      tree.loadPosition(++node, position);
    } while (!searchDirection.isLegalStep(position, steps[0]));
    int keptCount = random.drawIndex((int) Arrays.stream(steps).filter(this::isInArea).count() + 1);
    for (int step : steps) {
      if ((!isInArea(step) || keptCount-- > 0)
          && CellSets.contains(position.boxes, step >> 2)
          && searchDirection.isLegalStep(position, step)) {
        node = applyStep(context, tree, node, step, position);
        tree.loadPosition(node, position);
      }
    }
    return tree.createWaypoint(node, position.countRegions());
  }

  private boolean isInArea(int step) {
    return CellSets.contains(area, step >> 2) || CellSets.contains(area, board.neighbors[step]);
  }

  /** Returns the node after {@code step}, or {@code parent} if the step causes a deadlock. */
  private int applyStep(
      SearchContext context, SearchTree tree, int parent, int step, SearchPosition position) {
    context.searchDirection.applyStep(position, step);
    if (context.deadlockDetector.isDeadlockedByFastRules(position, board.neighbors[step])) {
      return parent;
    }
    int existingNode = tree.nodes.findNode(position, position.getPlayerRegion());
    return existingNode == NodeTable.ABSENT
        ? tree.addNode(parent, step >> 2, context.searchDirection.getEndState(step), position)
        : existingNode;
  }
}
