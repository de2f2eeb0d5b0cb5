package org.gridwright.sokoban.play;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.gridwright.model.Cell;
import org.gridwright.model.Direction;
import org.gridwright.model.FloodFill;
import org.gridwright.sokoban.rules.PullState;
import org.gridwright.sokoban.rules.SokobanState;

/**
 * Finds the cells to which one box can be moved while the others stay, and the shortest path to
 * each. A state is the box's cell and the side on which the player stands, encoded as {@code cell *
 * 4 + side}.
 */
final class BoxPathFinder {
  /** The unit cost of the primary metric; the secondary metric only breaks ties. */
  private static final long PRIMARY_COST = 1L << 31;

  private record QueueEntry(int state, long cost) {}

  private final BoxReachability reachability;
  private final int box;
  private final boolean pulling;
  private final long stepCost;
  private final long boxMoveCost;

  /** The moves from the player's cell to each side of the box, by state. */
  private final Map<Integer, String> approachMoves = new HashMap<>();

  private final BitSet reachable = new BitSet();

  // Dijkstra's algorithm runs lazily: it stops at the requested cell and resumes on the next call.
  private final PriorityQueue<QueueEntry> openQueue =
      new PriorityQueue<>(
          Comparator.comparingLong(QueueEntry::cost).thenComparingInt(QueueEntry::state));
  private final long[] costs;
  private final int[] parents;

  /** The cheapest state in which the box arrives on each cell; 0 until it is known. */
  private final int[] arrivalStates;

  BoxPathFinder(SokobanState position, Cell selectedBox, boolean fewestMoves) {
    reachability = new BoxReachability(position.getBoard(), selectedBox);
    box = reachability.toIndex(selectedBox);
    pulling = position instanceof PullState;
    stepCost = fewestMoves ? PRIMARY_COST : 1;
    boxMoveCost = stepCost + (fewestMoves ? 1 : PRIMARY_COST);
    costs = new long[4 * reachability.getCellCount()];
    parents = new int[costs.length];
    arrivalStates = new int[reachability.getCellCount()];
    Arrays.fill(costs, Long.MAX_VALUE);
    FloodFill walkableCells = position.findWalkableCells();
    for (Direction side : Direction.ALL) {
      int state = 4 * box + side.ordinal();
      Optional<String> walk = walkableCells.findPathTo(selectedBox.getNeighbor(side));
      if (walk.isPresent() && reachability.isFree(getPlayerCell(state))) {
        approachMoves.put(state, walk.get());
        relaxState(state, 0, walk.get().length() * stepCost);
      }
    }
    findReachableCells();
  }

  private int getPlayerCell(int state) {
    return reachability.getNeighbor(state / 4, state % 4);
  }

  /**
   * Returns the state after a push or a pull, which keeps the player on the same side, or 0 if it
   * is blocked.
   */
  private int getStateAfterBoxMove(int state) {
    int side = state % 4;
    int target = reachability.getNeighbor(state / 4, pulling ? side : side ^ 2);
    return reachability.isFree(target)
            && (!pulling || reachability.isFree(reachability.getNeighbor(target, side)))
        ? 4 * target + side
        : 0;
  }

  private void findReachableCells() {
    BitSet visited = new BitSet();
    Deque<Integer> queue = new ArrayDeque<>(approachMoves.keySet());
    while (!queue.isEmpty()) {
      int next = getStateAfterBoxMove(queue.remove());
      if (next != 0) {
        reachable.set(next / 4);
        for (int side = 0; side < 4; side++) {
          int state = next / 4 * 4 + side;
          if (!visited.get(state) && reachability.areSidesConnected(next / 4, next % 4, side)) {
            visited.set(state);
            queue.add(state);
          }
        }
      }
    }
    reachable.clear(box);
  }

  boolean isBoxBlocked() {
    return reachable.isEmpty();
  }

  /** Returns whether the box can be moved to (x, y); false for its current cell. */
  boolean isReachable(int x, int y) {
    return reachability.contains(x, y) && reachable.get(reachability.toIndex(new Cell(x, y)));
  }

  /** Returns the moves that take the box to {@code target}, with pushes and pulls in uppercase. */
  Optional<String> findMovesTo(Cell target) {
    if (!isReachable(target.x(), target.y())) {
      return Optional.empty();
    }
    int cell = reachability.toIndex(target);
    while (arrivalStates[cell] == 0) {
      QueueEntry entry = openQueue.remove();
      if (entry.cost() == costs[entry.state()]) {
        expandState(entry.state());
      }
    }
    return Optional.of(reconstructMoves(arrivalStates[cell]));
  }

  private void expandState(int state) {
    int cell = state / 4;
    if (arrivalStates[cell] == 0) {
      arrivalStates[cell] = state;
    }
    // Walks start only after a box move: two consecutive walks are never shorter than one.
    if (parents[state] != 0 && parents[state] / 4 != cell) {
      for (int side = 0; side < 4; side++) {
        int otherState = 4 * cell + side;
        if (costs[otherState] > costs[state]
            && getStateAfterBoxMove(otherState) != 0
            && reachability.areSidesConnected(cell, state % 4, side)) {
          int stepCount =
              reachability
                  .findPlayerPath(getPlayerCell(state), getPlayerCell(otherState), cell)
                  .length();
          relaxState(otherState, state, costs[state] + stepCount * stepCost);
        }
      }
    }
    int next = getStateAfterBoxMove(state);
    if (next != 0) {
      relaxState(next, state, costs[state] + boxMoveCost);
    }
  }

  private void relaxState(int state, int parent, long cost) {
    if (cost < costs[state]) {
      costs[state] = cost;
      parents[state] = parent;
      openQueue.add(new QueueEntry(state, cost));
    }
  }

  private String reconstructMoves(int endState) {
    Deque<String> parts = new ArrayDeque<>();
    int state = endState;
    for (; parents[state] != 0; state = parents[state]) {
      if (parents[state] / 4 == state / 4) {
        parts.push(
            reachability.findPlayerPath(
                getPlayerCell(parents[state]), getPlayerCell(state), state / 4));
      } else {
        Direction direction = Direction.ALL.get(pulling ? state % 4 : state % 4 ^ 2);
        parts.push(String.valueOf(Character.toUpperCase(direction.getSymbol())));
      }
    }
    return approachMoves.get(state) + String.join("", parts);
  }
}
