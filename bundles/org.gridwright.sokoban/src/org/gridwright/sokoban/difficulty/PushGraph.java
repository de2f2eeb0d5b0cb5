package org.gridwright.sokoban.difficulty;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * The Markov chain of a {@link PlayerModel}: positions, and the probability of each push between
 * them. It holds a solution and the positions nearest to it; the others count as lost.
 */
final class PushGraph {
  /** Each sweep of the value iteration lets the player return from one more detour. */
  private static final int SWEEP_COUNT = 4;

  private static final int EXPECTED_NODE_COUNT = 6000;

  private static final class Node {
    final long boxHash;
    final int player;
    final int distanceSum;
    final List<Edge> edges = new ArrayList<>();
    final List<Node> predecessors = new ArrayList<>(4);

    /** The boxes before the push to this node; {@link #getBoxes} applies that push. */
    final int[] previousBoxes;

    final int movedIndex;
    final int target;
    boolean isWon;

    double logWinProbability = Double.NEGATIVE_INFINITY;
    boolean canWin;

    Node(
        long boxHash,
        int player,
        int distanceSum,
        int[] previousBoxes,
        int movedIndex,
        int target) {
      this.boxHash = boxHash;
      this.player = player;
      this.distanceSum = distanceSum;
      this.previousBoxes = previousBoxes;
      this.movedIndex = movedIndex;
      this.target = target;
    }

    int[] getBoxes() {
      int[] boxes = previousBoxes.clone();
      boxes[movedIndex] = target;
      return boxes;
    }
  }

  private record Edge(Node successor, double weight) {}

  private final GoalDistanceMap map;
  private final PlayerModel model;
  private final Map<Long, Node> nodes = HashMap.newHashMap(EXPECTED_NODE_COUNT);
  private final Queue<Node> frontier = new ArrayDeque<>();
  private final List<Node> winningNodes = new ArrayList<>();
  private final Node start;
  private Node solutionEnd;

  PushGraph(GoalDistanceMap map, int[] boxes, int player) {
    this.map = map;
    model = new PlayerModel(map);
    long boxHash =
        Arrays.stream(boxes)
            .mapToLong(PushGraph::hashCell)
            .reduce(0, (left, right) -> left ^ right);
    start =
        new Node(
            boxHash,
            player,
            Arrays.stream(boxes).map(box -> map.distances[box]).sum(),
            boxes,
            0,
            boxes[0]);
    solutionEnd = start;
  }

  /** The finalizer of SplitMix64. */
  private static long hashCell(long cell) {
    long hash = cell * 0x9E3779B97F4A7C15L;
    hash = (hash ^ hash >>> 30) * 0xBF58476D1CE4E5B9L;
    hash = (hash ^ hash >>> 27) * 0x94D049BB133111EBL;
    return hash ^ hash >>> 31;
  }

  /** Returns the pushes that would win if no box were in another's way. */
  int getDirectPushCount() {
    return start.distanceSum;
  }

  /** Extends the solution by the push of the box at {@code source} to {@code target}. */
  void followPush(int source, int target) {
    expandNode(solutionEnd);
    solutionEnd =
        nodes.get(solutionEnd.boxHash ^ hashCell(source) ^ hashCell(target) ^ hashCell(-source));
  }

  /**
   * Counts the end of the pushes followed so far as won, and explores up to {@code nodeCount}
   * positions around them.
   */
  void explore(int nodeCount) {
    markWon(solutionEnd);
    for (int count = 0; count < nodeCount && !frontier.isEmpty(); count++) {
      expandNode(frontier.remove());
    }
  }

  private void markWon(Node node) {
    if (!node.isWon) {
      node.isWon = true;
      node.canWin = true;
      node.logWinProbability = 0;
      winningNodes.add(node);
    }
  }

  private void expandNode(Node node) {
    if (node.isWon || !node.edges.isEmpty()) {
      return;
    }
    int[] boxes = node.getBoxes();

    model.listPushes(
        boxes,
        node.player,
        (boxIndex, target, weight) -> {
          int source = boxes[boxIndex];
          long boxHash = node.boxHash ^ hashCell(source) ^ hashCell(target);
          Node successor =
              nodes.computeIfAbsent(
                  boxHash ^ hashCell(-source),
                  _ -> {
                    int regress = map.distances[target] - map.distances[source];
                    Node created =
                        new Node(
                            boxHash, source, node.distanceSum + regress, boxes, boxIndex, target);

                    frontier.add(created);
                    if (created.distanceSum == 0) {
                      markWon(created);
                    }
                    return created;
                  });
          node.edges.add(new Edge(successor, weight));
          successor.predecessors.add(node);
        });
  }

  /** Returns the negative natural logarithm of the probability that the player wins. */
  double computeSurprisal() {
    List<Node> order = new ArrayList<>(winningNodes);
    for (int head = 0; head < order.size(); head++) {
      for (Node predecessor : order.get(head).predecessors) {
        if (!predecessor.canWin) {
          predecessor.canWin = true;
          order.add(predecessor);
        }
      }
    }
    for (int sweep = 0; sweep < SWEEP_COUNT; sweep++) {
      order.subList(winningNodes.size(), order.size()).forEach(PushGraph::updateNode);
    }
    return -start.logWinProbability;
  }

  /** Works with logarithms, since the probability of a long solution underflows a double. */
  private static void updateNode(Node node) {
    double max = Double.NEGATIVE_INFINITY;
    for (Edge edge : node.edges) {
      max = Math.max(max, edge.successor.logWinProbability);
    }
    double totalWeight = 0;
    double winningWeight = 0;
    for (Edge edge : node.edges) {
      totalWeight += edge.weight;
      if (edge.successor.canWin) {
        winningWeight += edge.weight * StrictMath.exp(edge.successor.logWinProbability - max);
      }
    }
    node.logWinProbability = max + StrictMath.log(winningWeight / totalWeight);
  }
}
