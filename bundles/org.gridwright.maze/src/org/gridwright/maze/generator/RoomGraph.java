package org.gridwright.maze.generator;

/**
 * The rooms of a maze on any grid while a spanning tree grows over them. A room is free, reserved
 * or connected to the tree. A set of sides is a bit mask.
 */
public interface RoomGraph {
  /** Returns the exclusive upper bound of the room indices. */
  int getIndexLimit();

  int getRoomCount();

  int getFirstRoom();

  int getCentralRoom();

  int selectRandomRoom(SeededRandom random);

  /** Returns a random side from the non-empty {@code sides}. */
  int selectSide(int sides, SeededRandom random);

  int getNeighbor(int room, int side);

  /** Returns false for an index that is not a room. */
  boolean isFree(int room);

  int getFreeSides(int room);

  int getConnectedSides(int room);

  /** Makes {@code room} the root of the spanning tree. */
  void setRoot(int room);

  /** Adds {@code room} to the tree by a passage through {@code side}. */
  void attachRoom(int room, int side);

  /** Adds the neighbor on {@code side} to the tree and returns its index. */
  int attachNeighbor(int room, int side);

  /** Returns the exclusive upper bound of the side numbers. */
  int getSideCount();

  /**
   * If {@code room} has a free neighbor on {@code side}, reserves it, stores it in {@code frontier}
   * at {@code size} and returns 1. Otherwise returns 0.
   */
  int reserveNeighbor(int room, int side, int[] frontier, int size);

  /** Walks randomly until the tree is reached, recording each room's last exit side. */
  void walkToTree(int start, byte[] lastExit, SeededRandom random);
}
