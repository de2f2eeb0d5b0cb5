package org.gridwright.maze.generator.tessellated;

import static org.gridwright.maze.tessellation.Tessellation.NO_ROOM;

import java.util.function.IntPredicate;
import org.gridwright.maze.generator.RoomGraph;
import org.gridwright.maze.generator.SeededRandom;
import org.gridwright.maze.rules.DisjointSets;
import org.gridwright.maze.rules.Maze;
import org.gridwright.maze.tessellation.Tessellation;
import org.gridwright.model.Area;

/** The rooms of a tessellated maze under construction. Passages are opened in its board. */
final class TessellatedRooms implements RoomGraph {
  private static final byte FREE = 1;
  private static final byte RESERVED = 2;
  private static final byte CONNECTED = 3;

  final Tessellation tessellation;

  /** The rooms of the maze, in ascending order. */
  final int[] rooms;

  final Maze board;

  /** By room; 0 for an index that is not a room of the maze. */
  private final byte[] states;

  TessellatedRooms(Tessellation tessellation, int[] rooms, Area boardBounds) {
    this.tessellation = tessellation;
    this.rooms = rooms;
    board = Maze.createSolid(boardBounds.width(), boardBounds.height());
    states = new byte[tessellation.getIndexLimit()];
    for (int room : rooms) {
      states[room] = FREE;
      setSymbol(room, Maze.FLOOR);
    }
  }

  void setSymbol(int room, byte symbol) {
    board.getSymbols()[board.toIndex(tessellation.toCell(room))] = symbol;
  }

  void openWall(int room, int side) {
    board.getSymbols()[board.toIndex(tessellation.getWallCell(room, side))] = Maze.FLOOR;
  }

  /** Opens {@code side} unless {@code components} already joins the two rooms. */
  boolean joinRooms(int room, int side, DisjointSets components) {
    boolean joined = components.union(room, getNeighbor(room, side));
    if (joined) {
      openWall(room, side);
    }
    return joined;
  }

  /** Removes a room from the maze. */
  void removeRoom(int room) {
    states[room] = 0;
    setSymbol(room, Maze.WALL);
  }

  boolean contains(int room) {
    return room != NO_ROOM && states[room] != 0;
  }

  /** Returns the sides of {@code room} whose neighbors satisfy {@code condition}. */
  int selectSides(int room, IntPredicate condition) {
    int selectedSides = 0;
    for (int sides = tessellation.getSides(room); sides != 0; sides &= sides - 1) {
      int neighbor = getNeighbor(room, Integer.numberOfTrailingZeros(sides));
      selectedSides |= contains(neighbor) && condition.test(neighbor) ? sides & -sides : 0;
    }
    return selectedSides;
  }

  private int getSidesWithState(int room, byte state) {
    return selectSides(room, neighbor -> states[neighbor] == state);
  }

  @Override
  public int getIndexLimit() {
    return states.length;
  }

  @Override
  public int getRoomCount() {
    return rooms.length;
  }

  @Override
  public int getFirstRoom() {
    return rooms[0];
  }

  @Override
  public int getCentralRoom() {
    Area bounds = tessellation.getSceneBounds();
    return tessellation.findRoomAt(bounds.width() / 2.0, bounds.height() / 2.0);
  }

  @Override
  public int selectRandomRoom(SeededRandom random) {
    return rooms[random.nextInt(rooms.length)];
  }

  @Override
  public int selectSide(int sides, SeededRandom random) {
    return Integer.numberOfTrailingZeros(
        Integer.expand(1 << random.nextInt(Integer.bitCount(sides)), sides));
  }

  @Override
  public int getNeighbor(int room, int side) {
    return tessellation.getNeighbor(room, side);
  }

  @Override
  public boolean isFree(int room) {
    return states[room] == FREE;
  }

  @Override
  public int getFreeSides(int room) {
    return getSidesWithState(room, FREE);
  }

  @Override
  public int getConnectedSides(int room) {
    return getSidesWithState(room, CONNECTED);
  }

  @Override
  public void setRoot(int room) {
    states[room] = CONNECTED;
  }

  @Override
  public void attachRoom(int room, int side) {
    states[room] = CONNECTED;
    openWall(room, side);
  }

  @Override
  public int attachNeighbor(int room, int side) {
    int neighbor = getNeighbor(room, side);
    states[neighbor] = CONNECTED;
    openWall(room, side);
    return neighbor;
  }

  @Override
  public int getSideCount() {
    return Tessellation.SIDE_COUNT;
  }

  @Override
  public int reserveNeighbor(int room, int side, int[] frontier, int size) {
    int neighbor = tessellation.hasSide(room, side) ? getNeighbor(room, side) : NO_ROOM;
    if (neighbor == NO_ROOM || !isFree(neighbor)) {
      return 0;
    }
    frontier[size] = neighbor;
    states[neighbor] = RESERVED;
    return 1;
  }

  @Override
  public void walkToTree(int start, byte[] lastExit, SeededRandom random) {
    int room = start;
    while (states[room] != CONNECTED) {
      int side = selectSide(tessellation.getSides(room), random);
      int neighbor = getNeighbor(room, side);
      lastExit[room] = (byte) side;
      room = neighbor == NO_ROOM ? room : neighbor;
    }
  }
}
