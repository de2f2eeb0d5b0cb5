package org.gridwright.maze.generator.tessellated;

import static org.gridwright.maze.tessellation.Tessellation.NO_ROOM;
import static org.gridwright.maze.tessellation.Tessellation.SIDE_COUNT;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridwright.maze.generator.MazeAlgorithm;
import org.gridwright.maze.generator.SeededRandom;
import org.gridwright.maze.generator.SpanningTreeAlgorithms;
import org.gridwright.maze.rules.DisjointSets;
import org.gridwright.maze.tessellation.GridKind;
import org.gridwright.maze.tessellation.Tessellation;

/**
 * Carves perfect mazes on the tessellated grids. The tree-growing algorithms are those of the
 * square grid; the others are its algorithms that depend on rows, in terms of any neighbors.
 */
record TessellatedAlgorithms(TessellatedRooms graph, SeededRandom random) {
  /**
   * Returns whether {@code algorithm} suits {@code kind}. Two need straight walls at right angles.
   */
  static boolean isSupported(MazeAlgorithm algorithm, GridKind kind) {
    return kind == GridKind.WEAVE
        || algorithm != MazeAlgorithm.BOUTAOSHI && algorithm != MazeAlgorithm.DIVISION;
  }

  void carveMaze(MazeAlgorithm algorithm, int newestPercent) {
    switch (algorithm) {
      case BACKTRACKER -> SpanningTreeAlgorithms.carveBacktracker(graph, random);
      case PRIM -> SpanningTreeAlgorithms.carvePrim(graph, random);
      case WILSON -> SpanningTreeAlgorithms.carveWilson(graph, random);
      case HUNT_AND_KILL -> SpanningTreeAlgorithms.carveHuntAndKill(graph, random);
      case GROWING_TREE -> SpanningTreeAlgorithms.carveGrowingTree(graph, random, newestPercent);
      case KRUSKAL -> carveKruskal();
      case ELLER -> carveByRows(this::carveEllerRow);
      case SIDEWINDER -> carveByRows(this::carveSidewinderRow);
      case BINARY_TREE -> carveByRows(this::carveBinaryTreeRow);
      case BOUTAOSHI, DIVISION ->
          throw new IllegalArgumentException(algorithm + " requires square rooms");
    }
  }

  private void carveKruskal() {
    IntStream.Builder wallBuilder = IntStream.builder();
    for (int room : graph.rooms) {
      for (int sides = graph.selectSides(room, neighbor -> neighbor > room);
          sides != 0;
          sides &= sides - 1) {
        wallBuilder.add(room * SIDE_COUNT + Integer.numberOfTrailingZeros(sides));
      }
    }
    int[] walls = wallBuilder.build().toArray();
    random.shuffle(walls);
    DisjointSets components = new DisjointSets(graph.getIndexLimit());
    for (int wall : walls) {
      graph.joinRooms(wall / SIDE_COUNT, wall % SIDE_COUNT, components);
    }
  }

  /** Carves the rooms from {@code first} to {@code last}, inclusive, which form one row. */
  @FunctionalInterface
  private interface RowCarver {
    void carveRow(int first, int last, DisjointSets components);
  }

  private void carveByRows(RowCarver carver) {
    Tessellation tessellation = graph.tessellation;
    DisjointSets components = new DisjointSets(graph.getIndexLimit());
    for (int row = 0; row < tessellation.getRowCount(); row++) {
      int first = tessellation.toRoom(0, row);
      carver.carveRow(first, first + tessellation.getColumnCount(row) - 1, components);
    }
    // Half of the triangles have no neighbor in the previous row, or in the next.
    joinRemainingRooms(graph, components, (_, _) -> true);
  }

  /** Selects walls by room and side. */
  @FunctionalInterface
  interface WallFilter {
    boolean acceptsWall(int room, int side);
  }

  /** Opens each wall that {@code filter} accepts and that separates two {@code components}. */
  static void joinRemainingRooms(
      TessellatedRooms graph, DisjointSets components, WallFilter filter) {
    for (int room : graph.rooms) {
      for (int sides = graph.contains(room) ? graph.selectSides(room, other -> other > room) : 0;
          sides != 0;
          sides &= sides - 1) {
        int side = Integer.numberOfTrailingZeros(sides);
        if (filter.acceptsWall(room, side)) {
          graph.joinRooms(room, side, components);
        }
      }
    }
  }

  private boolean joinRandomSide(int room, int sides, DisjointSets components) {
    return sides != 0 && graph.joinRooms(room, graph.selectSide(sides, random), components);
  }

  private void carveBinaryTreeRow(int first, int last, DisjointSets components) {
    for (int room = first; room <= last; room++) {
      int previous = room - 1;
      joinRandomSide(
          room, graph.selectSides(room, other -> other < first || other == previous), components);
    }
  }

  private void carveSidewinderRow(int first, int last, DisjointSets components) {
    int exitRoom = NO_ROOM;
    int candidateCount = 0;
    for (int room = first; room <= last; room++) {
      if (graph.selectSides(room, other -> other < first) != 0
          && random.nextInt(++candidateCount) == 0) {
        exitRoom = room;
      }
      if (room < last && (candidateCount == 0 || random.nextBit() == 1)) {
        graph.joinRooms(room, Tessellation.EAST, components);
      } else if (candidateCount > 0) {
        joinRandomSide(exitRoom, graph.selectSides(exitRoom, other -> other < first), components);
        candidateCount = 0;
      }
    }
  }

  private void carveEllerRow(int first, int last, DisjointSets components) {
    boolean isRing = first < last && graph.getNeighbor(last, Tessellation.EAST) == first;
    for (int room = first; room < (isRing ? last + 1 : last); room++) {
      if (random.nextBit() == 1) {
        graph.joinRooms(room, Tessellation.EAST, components);
      }
    }
    int[] rooms = IntStream.rangeClosed(first, last).toArray();
    random.shuffle(rooms);
    Set<Integer> continuedRoots = new HashSet<>();
    for (int room : rooms) {
      boolean isOptional = continuedRoots.contains(components.find(room));
      if ((!isOptional || random.nextInt(3) == 0)
          && joinRandomSide(room, graph.selectSides(room, other -> other > last), components)) {
        continuedRoots.add(components.find(room));
      }
    }
  }
}
