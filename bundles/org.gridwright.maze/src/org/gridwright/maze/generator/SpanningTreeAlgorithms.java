package org.gridwright.maze.generator;

/** The algorithms that grow one spanning tree, room by room, until it covers all rooms. */
public final class SpanningTreeAlgorithms {
  private SpanningTreeAlgorithms() {}

  /**
   * Randomized depth-first search. At a dead end it backtracks to the last room with a free
   * neighbor.
   */
  public static void carveBacktracker(RoomGraph graph, SeededRandom random) {
    int[] stack = new int[graph.getRoomCount() + 1];
    int stackSize = 0;
    int room = graph.selectRandomRoom(random);
    graph.setRoot(room);
    while (true) {
      int freeSides = graph.getFreeSides(room);
      if (freeSides != 0) {
        stack[stackSize] = room;
        stackSize += Integer.signum(freeSides & freeSides - 1);
        room = graph.attachNeighbor(room, graph.selectSide(freeSides, random));
      } else if (stackSize > 0) {
        room = stack[--stackSize];
      } else {
        return;
      }
    }
  }

  /**
   * Walks randomly, and at a dead end continues from the first free room in row-major order. The
   * root is the first room, so one scan is enough unless a room has no earlier neighbor, as the
   * first triangle of a row may.
   */
  public static void carveHuntAndKill(RoomGraph graph, SeededRandom random) {
    int firstRoom = graph.getFirstRoom();
    graph.setRoot(firstRoom);
    walkToDeadEnd(graph, random, firstRoom);
    boolean needsScan = true;
    while (needsScan) {
      needsScan = false;
      for (int room = firstRoom; room < graph.getIndexLimit(); room++) {
        if (graph.isFree(room)) {
          int connectedSides = graph.getConnectedSides(room);
          needsScan |= connectedSides == 0;
          if (connectedSides != 0) {
            graph.attachRoom(room, graph.selectSide(connectedSides, random));
            walkToDeadEnd(graph, random, room);
          }
        }
      }
    }
  }

  private static void walkToDeadEnd(RoomGraph graph, SeededRandom random, int from) {
    int room = from;
    for (int freeSides = graph.getFreeSides(room);
        freeSides != 0;
        freeSides = graph.getFreeSides(room)) {
      room = graph.attachNeighbor(room, graph.selectSide(freeSides, random));
    }
  }

  /** Repeatedly attaches a random frontier room to a random neighbor in the tree. */
  public static void carvePrim(RoomGraph graph, SeededRandom random) {
    int[] frontier = new int[graph.getRoomCount() + 1];
    int size = 0;
    int room = graph.selectRandomRoom(random);
    graph.setRoot(room);
    while (true) {
      for (int side = 0; side < graph.getSideCount(); side++) {
        size += graph.reserveNeighbor(room, side, frontier, size);
      }
      if (size == 0) {
        return;
      }
      int selectedIndex = random.nextInt(size);
      room = frontier[selectedIndex];
      frontier[selectedIndex] = frontier[--size];
      graph.attachRoom(room, graph.selectSide(graph.getConnectedSides(room), random));
    }
  }

  /** Extends the newest room with probability {@code newestPercent}, otherwise a random room. */
  public static void carveGrowingTree(RoomGraph graph, SeededRandom random, int newestPercent) {
    int[] active = new int[graph.getRoomCount()];
    int oldestIndex = 0;
    int endIndex = 1;
    active[0] = graph.selectRandomRoom(random);
    graph.setRoot(active[0]);
    while (oldestIndex < endIndex) {
      int selectedIndex =
          random.nextBoolean(newestPercent)
              ? endIndex - 1
              : oldestIndex + random.nextInt(endIndex - oldestIndex);
      int freeSides = graph.getFreeSides(active[selectedIndex]);
      if (freeSides != 0) {
        active[endIndex++] =
            graph.attachNeighbor(active[selectedIndex], graph.selectSide(freeSides, random));
      } else if (selectedIndex == endIndex - 1) {
        endIndex--;
      } else {
        // Moving the oldest room into the gap preserves the order of the newest rooms.
        active[selectedIndex] = active[oldestIndex++];
      }
    }
  }

  /**
   * Adds loop-erased random walks, which makes every perfect maze equally likely. Any root is
   * valid; walks reach the center fastest.
   */
  public static void carveWilson(RoomGraph graph, SeededRandom random) {
    byte[] lastExit = new byte[graph.getIndexLimit()];
    graph.setRoot(graph.getCentralRoom());
    for (int start = 0; start < graph.getIndexLimit(); start++) {
      if (graph.isFree(start)) {
        graph.walkToTree(start, lastExit, random);
        // Following the last exit of each room erases the loops.
        for (int room = start; graph.isFree(room); room = graph.getNeighbor(room, lastExit[room])) {
          graph.attachRoom(room, lastExit[room]);
        }
      }
    }
  }
}
