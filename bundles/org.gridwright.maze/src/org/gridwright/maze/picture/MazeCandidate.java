package org.gridwright.maze.picture;

import java.util.List;
import java.util.stream.IntStream;
import org.gridwright.maze.rules.Maze;

/** A maze that agrees with the pixels. {@code isTight}: its corridors are about one cell wide. */
record MazeCandidate(Maze maze, Lattice lattice, boolean isTight, boolean isConnected) {
  static final int MAX_RANK = 15;

  /** The rank of a maze with all the evidence except a connected floor. */
  static final int MIN_EVIDENT_RANK = MAX_RANK - 1;

  static final double MIN_ENCLOSURE = 0.85;

  /** Below this pitch in pixels, JPEG compression can erase a wall or turn a marker into one. */
  private static final double MIN_LOSSY_PITCH = 4;

  /** The same with colored markers, because JPEG stores color at half the resolution. */
  private static final double MIN_LOSSY_MARKED_PITCH = 5;

  private static final double MAX_LOSSY_ASPECT_RATIO = 1.25;

  /** In a smaller maze, a corridor that almost circles the inside of the outer wall is common. */
  private static final int MIN_RING_LENGTH = 60;

  /**
   * Returns whether the outermost cells are a wall rather than a margin. Inside a margin, the next
   * ring of cells is more margin, or the outer wall in the other color with at most two gaps.
   */
  boolean hasOuterWall() {
    int ringLength = 2 * (maze.getWidth() + maze.getHeight() - 6);
    long wallCount = Math.round(measureEnclosure(maze, 1) * ringLength);
    return measureEnclosure(maze, 0) >= MIN_ENCLOSURE
        && wallCount > (ringLength < MIN_RING_LENGTH ? 0 : 2)
        && wallCount < ringLength;
  }

  boolean hasStart() {
    return maze.findFirst(Maze.START) != Maze.NO_CELL;
  }

  /**
   * Returns whether the cells are so small that compression can alter them, and the maze lacks the
   * regularity that rules this out: square cells, connected rooms between posts, and an outer wall
   * with two gaps or none. Next to a marker it can erase a wall, which leaves a gap or a loop.
   */
  boolean isUncertain() {
    double minPitch = Math.min(lattice.getPitch(), lattice.getRowPitch());
    boolean hasMarker = hasStart() || maze.findFirst(Maze.GOAL) != Maze.NO_CELL;
    if (minPitch >= (hasMarker ? MIN_LOSSY_MARKED_PITCH : MIN_LOSSY_PITCH)) {
      return false;
    }
    boolean hasRoomsAndPosts =
        IntStream.range(0, maze.getCellCount())
            .filter(cell -> maze.getX(cell) % 2 == maze.getY(cell) % 2)
            .allMatch(cell -> maze.isOpen(cell) == (maze.getX(cell) % 2 == 1));
    return lattice.getAspectRatio() > MAX_LOSSY_ASPECT_RATIO
        || !hasRoomsAndPosts
        || !hasOuterWall()
        || !lattice.hasUniformWalls()
        || !isConnected
        || !List.of(0, 2).contains(maze.findOpenBorderCells().length)
        || hasMarker && !isTree();
  }

  /** Returns whether the connected rooms have no loop, and no gap but a marked one. */
  private boolean isTree() {
    int roomCount = maze.getWidth() / 2 * (maze.getHeight() / 2);
    long markedGapCount =
        IntStream.of(maze.findOpenBorderCells())
            .filter(cell -> Maze.isEndpoint(maze.getSymbols()[cell]))
            .count();
    return IntStream.range(0, maze.getCellCount()).filter(maze::isOpen).count()
        == 2 * roomCount - 1 + markedGapCount;
  }

  /** Ranks the evidence that the assumed wall color is right. */
  int getRank() {
    return (isTight ? 8 : 0)
        + (hasOuterWall() ? 4 : 0)
        + (lattice.hasUniformWalls() ? 2 : 0)
        + (isConnected ? 1 : 0);
  }

  /** Returns the share of walls among the cells at the distance {@code depth} from the border. */
  static double measureEnclosure(Maze maze, int depth) {
    int right = maze.getWidth() - 1 - depth;
    int bottom = maze.getHeight() - 1 - depth;
    return IntStream.concat(
            IntStream.rangeClosed(depth, right)
                .flatMap(x -> IntStream.of(maze.toIndex(x, depth), maze.toIndex(x, bottom))),
            IntStream.range(depth + 1, bottom)
                .flatMap(y -> IntStream.of(maze.toIndex(depth, y), maze.toIndex(right, y))))
        .map(cell -> maze.isOpen(cell) ? 0 : 1)
        .average()
        .orElse(0);
  }
}
