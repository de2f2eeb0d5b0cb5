package org.gridwright.sokoban.solver.search;

import java.util.Optional;
import org.gridwright.sokoban.solver.board.MacroMoveGenerator;
import org.gridwright.sokoban.solver.board.NodeTable;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.board.SearchPosition;
import org.gridwright.sokoban.solver.board.TiledBoard;
import org.gridwright.sokoban.solver.collections.IntList;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockDetector;
import org.gridwright.sokoban.solver.deadlock.DeadlockPatternTable;

/**
 * The positions of one search, each with the macro move that first reached it. A single step is
 * stored as a macro move too.
 */
final class SearchTree {
  /**
   * Where a tree starts, and how it contributes waypoints.
   *
   * @param start the root, or empty for the initial position of the search direction
   * @param waypointHeight the number of expanded generations below a node that make it a waypoint;
   *     most deadlocks that no rule detects end sooner
   */
  record Origin(Optional<Waypoint> start, WaypointPool waypointPool, int waypointHeight) {
    private static final int INITIAL_WAYPOINT_HEIGHT = 4;

    static Origin createInitial(WaypointPool waypointPool) {
      return new Origin(Optional.empty(), waypointPool, INITIAL_WAYPOINT_HEIGHT);
    }
  }

  /** The index of the first node field that the search can define. */
  static final int FIRST_CUSTOM_FIELD = 5;

  private static final int PARENT = 0;
  private static final int BOX = 1;
  private static final int END_STATE = 2;

  /** Node field: the region count of an expanded node that is not a waypoint yet, or 0. */
  private static final int REGION_COUNT = 3;

  /**
   * Node field: the number of patterns that the node has been checked against, or {@link
   * #DEADLOCKED}.
   */
  private static final int CHECKED_PATTERNS = 4;

  private static final int DEADLOCKED = -1;

  private static final int MAX_BOX_DISTANCE = 6;

  final SearchDirection searchDirection;
  final NodeTable nodes;

  private final SharedTranspositionTable sharedTable;
  private final DeadlockDetector deadlockDetector;
  private final Origin origin;
  private final SearchPosition waypointPosition;
  private final int treeIndex;
  private final WorkBudget budget;

  /** Creates a root for each region in which the player can be at {@code origin}. */
  SearchTree(SearchContext context, Origin origin, int fieldCount) {
    this.origin = origin;
    searchDirection = context.searchDirection;
    sharedTable = context.sharedState.table;
    budget = context.budget;
    deadlockDetector = context.deadlockDetector;
    nodes = new NodeTable(searchDirection.board, fieldCount, budget);

    treeIndex = sharedTable.registerTree(this);
    waypointPosition = new SearchPosition(searchDirection.board);
    SearchPosition position = new SearchPosition(searchDirection.board);
    position.setBoxes(origin.start.map(Waypoint::boxes).orElse(searchDirection.initialBoxes));
    for (int player :
        origin
            .start
            .map(start -> new int[] {start.player()})
            .orElseGet(searchDirection::findInitialPlayerCells)) {
      budget.recordWork(10L * searchDirection.board.wordCount);
      position.placePlayer(player);
      int root = nodes.addNode(position, position.getPlayerRegion());
      nodes.set(root, PARENT, NodeTable.ABSENT);
      if (origin.start.isEmpty()) {
        publishNode(root, position);
      }
    }
  }

  /**
   * Adds the position after a macro move and returns its node, or {@code NodeTable.ABSENT} if it is
   * a duplicate.
   */
  int addNode(int parent, int box, int endState, SearchPosition position) {
    int region = position.getPlayerRegion();
    // Test before the table lookup: if the level starts solved, the table already holds the goal
    // position.
    boolean solved = searchDirection.isSolved(position);
    if (!solved && nodes.findNode(position, region) != NodeTable.ABSENT) {
      return NodeTable.ABSENT;
    }
    int node = nodes.addNode(position, region);
    nodes.set(node, PARENT, parent);
    nodes.set(node, BOX, box);
    nodes.set(node, END_STATE, endState);
    nodes.set(node, CHECKED_PATTERNS, nodes.get(parent, CHECKED_PATTERNS));
    if (solved) {
      sharedTable.recordSolution(treeIndex, node);
    }
    return node;
  }

  /**
   * Applies a macro move to {@code position}, which has the boxes of {@code parent}, and publishes
   * the result. Returns its node, or {@code NodeTable.ABSENT} for a duplicate or a deadlock.
   */
  int addMove(int parent, int box, int endState, SearchPosition position) {
    position.moveBox(box, endState >> 2);
    position.player = searchDirection.board.neighbors[endState];
    if (deadlockDetector.isDeadlockedByBoxRules(position, endState >> 2)) {
      return NodeTable.ABSENT;
    }
    position.placePlayer(position.player);
    int node = addNode(parent, box, endState, position);
    if (node != NodeTable.ABSENT) {
      budget.recordWork(30);
      publishNode(node, position);
    }
    return node;
  }

  /** Calls {@link #addMove} for the single step {@code step}. */
  int addStep(int parent, int step, SearchPosition position) {
    budget.recordStep(12 + 5 * searchDirection.board.wordCount);
    return addMove(parent, step >> 2, searchDirection.getEndState(step), position);
  }

  /**
   * Returns whether {@code node}, whose boxes are {@code boxes}, matches a pattern that was proven
   * after it or its ancestors were checked. The deadlock rules only test the box that moved last.
   */
  boolean matchesNewPattern(int node, long[] boxes) {
    DeadlockPatternTable patternTable = deadlockDetector.patternTable;
    int checkedCount = nodes.get(node, CHECKED_PATTERNS);
    if (checkedCount == patternTable.size()) {
      return false;
    }
    boolean deadlocked =
        checkedCount == DEADLOCKED
            || patternTable.matchesPatternFrom(checkedCount, boxes, nodes.getTag(node));
    nodes.set(node, CHECKED_PATTERNS, deadlocked ? DEADLOCKED : patternTable.size());
    return deadlocked;
  }

  /** Makes {@code node} visible to the searches in the opposite direction. */
  void publishNode(int node, SearchPosition position) {
    sharedTable.recordNode(
        searchDirection.backward, treeIndex, node, isRoot(node), position, budget);
  }

  /** Records that {@code node} passed the deadlock rules, which can make an ancestor a waypoint. */
  void recordExpansion(int node, int regionCount) {
    nodes.set(node, REGION_COUNT, regionCount);
    int ancestor = node;
    for (int height = 0; height < origin.waypointHeight && !isRoot(ancestor); height++) {
      ancestor = getParent(ancestor);
    }
    if (nodes.get(ancestor, REGION_COUNT) > 0) {
      origin.waypointPool.addWaypoint(createWaypoint(ancestor, nodes.get(ancestor, REGION_COUNT)));
      nodes.set(ancestor, REGION_COUNT, 0);
    }
  }

  Waypoint createWaypoint(int node, int regionCount) {
    nodes.loadBoxes(node, waypointPosition);
    return new Waypoint(
        this,
        node,
        waypointPosition.boxes.clone(),
        nodes.getTag(node),
        regionCount,
        nodes.getHash(node));
  }

  /**
   * Returns the capped Manhattan distance from {@code box} to the box that moved last. Preferring
   * nearby boxes avoids searching the many interleavings of independent moves.
   */
  int getDistanceFromMovedBox(int node, int box) {
    TiledBoard board = searchDirection.board;
    int movedBox = isRoot(node) ? box : getMovedBox(node);
    return Math.min(
        MAX_BOX_DISTANCE,
        Math.abs(board.getX(movedBox) - board.getX(box))
            + Math.abs(board.getY(movedBox) - board.getY(box)));
  }

  /** Returns whether this or any other search has found a solution. */
  boolean isSolved() {
    return sharedTable.hasSolution();
  }

  boolean isRoot(int node) {
    return getParent(node) == NodeTable.ABSENT;
  }

  int getParent(int node) {
    return nodes.get(node, PARENT);
  }

  /** Returns the cell of the box that moved last. */
  int getMovedBox(int node) {
    return nodes.get(node, END_STATE) >> 2;
  }

  void loadPosition(int node, SearchPosition position) {
    nodes.loadBoxes(node, position);
    position.placePlayer(nodes.getTag(node));
  }

  /** Returns the pushes between {@code lastNode} and the initial position, in forward order. */
  IntList getPushes(int lastNode) {
    IntList steps = getSteps(lastNode);
    if (searchDirection.backward) {
      steps.reverseFrom(0);
      for (int i = 0; i < steps.size(); i++) {
        steps.set(i, searchDirection.board.neighbors[steps.get(i)] * 4 + (steps.get(i) & 3 ^ 2));
      }
    }
    return steps;
  }

  /** Returns the steps from the initial position of the search direction to {@code lastNode}. */
  IntList getSteps(int lastNode) {
    IntList steps = new IntList();
    appendStepsReversed(lastNode, steps);
    for (Optional<Waypoint> start = origin.start;
        start.isPresent();
        start = start.get().tree().origin.start) {
      start.get().tree().appendStepsReversed(start.get().node(), steps);
    }
    steps.reverseFrom(0);
    return steps;
  }

  private void appendStepsReversed(int lastNode, IntList steps) {
    SearchPosition position = new SearchPosition(searchDirection.board);
    MacroMoveGenerator moveGenerator =
        new MacroMoveGenerator(searchDirection, WorkBudget.createUnlimited());
    for (int node = lastNode; !isRoot(node); node = getParent(node)) {
      loadPosition(getParent(node), position);
      moveGenerator.appendStepsReversed(
          position, nodes.get(node, BOX), nodes.get(node, END_STATE), steps);
    }
  }
}
