package org.gridwright.maze.generator;

import static org.gridwright.model.Localization.localize;

import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Settings;

/**
 * The algorithms that generate a perfect maze: one with exactly one route between any two open
 * cells.
 */
public enum MazeAlgorithm {
  /** The first algorithm is the default, so it must suit every grid. */
  BACKTRACKER(
      "backtracker",
      "Backtracker",
      localize("Long winding corridors, few dead ends, a long route.")),
  BOUTAOSHI(
      "boutaoshi",
      "Pole toppling",
      localize("Topples a pole at each crossing: short walls, an easy flow.")),
  KRUSKAL(
      "kruskal",
      "Kruskal",
      localize("Opens walls in random order: even, with many short dead ends.")),
  PRIM(
      "prim",
      "Prim",
      localize("Grows outward from one cell: a direct route and the most dead ends.")),
  WILSON("wilson", "Wilson", localize("No bias at all: every possible maze is equally likely.")),
  ELLER("eller", "Eller", localize("Built a row at a time, with a texture close to Kruskal's.")),
  HUNT_AND_KILL(
      "hunt-and-kill",
      "Hunt and kill",
      localize("Winding corridors with a shorter route than the backtracker's.")),
  DIVISION(
      "division",
      "Recursive division",
      localize("Long straight walls that split the maze into chambers.")),
  SIDEWINDER(
      "sidewinder",
      "Sidewinder",
      localize("One corridor along the top, and no dead end on the way up.")),
  BINARY_TREE(
      "binary-tree",
      "Binary tree",
      localize("Every passage leads north or west: strongly diagonal.")),
  GROWING_TREE(
      "growing-tree",
      "Growing tree",
      localize("A blend of the backtracker and Prim that you can adjust."));

  private final String id;
  private final String label;
  private final String description;

  MazeAlgorithm(String id, String label, String description) {
    this.id = id;
    this.label = label;
    this.description = description;
  }

  public String getId() {
    return id;
  }

  public String getLabel() {
    return label;
  }

  String getDescription() {
    return description;
  }

  /**
   * Generates a maze of {@code columnCount} by {@code rowCount} rooms, without start or goal.
   *
   * @param newestPercent the probability, in percent, that the growing tree extends its newest room
   */
  public Maze carveMaze(int columnCount, int rowCount, int newestPercent, SeededRandom random) {
    RoomLattice lattice = new RoomLattice(columnCount, rowCount);
    switch (this) {
      case BOUTAOSHI -> WallAddingAlgorithms.buildBoutaoshi(lattice, random);
      case BACKTRACKER -> SpanningTreeAlgorithms.carveBacktracker(lattice, random);
      case KRUSKAL -> SetMergingAlgorithms.carveKruskal(lattice, random);
      case PRIM -> SpanningTreeAlgorithms.carvePrim(lattice, random);
      case WILSON -> SpanningTreeAlgorithms.carveWilson(lattice, random);
      case ELLER -> SetMergingAlgorithms.carveEller(lattice, random);
      case HUNT_AND_KILL -> SpanningTreeAlgorithms.carveHuntAndKill(lattice, random);
      case DIVISION -> WallAddingAlgorithms.buildRecursiveDivision(lattice, random);
      case SIDEWINDER -> SetMergingAlgorithms.carveSidewinder(lattice, random);
      case BINARY_TREE -> SetMergingAlgorithms.carveBinaryTree(lattice, random);
      case GROWING_TREE -> SpanningTreeAlgorithms.carveGrowingTree(lattice, random, newestPercent);
    }
    return lattice.toMaze();
  }

  /** Returns the percentage of steps that extend the newest room, which only Growing Tree has. */
  public int getNewestPercent(Settings settings) {
    return this == GROWING_TREE ? settings.getInt(MazeOptions.NEWEST_PERCENT) : 0;
  }
}
