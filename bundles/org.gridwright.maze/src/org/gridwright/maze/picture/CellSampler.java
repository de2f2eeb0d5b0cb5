package org.gridwright.maze.picture;

import static org.gridwright.formats.raster.RgbImage.getChannel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridwright.maze.rules.DisjointSets;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Area;

/** Reads the walls and the colored ends of a picture on a given lattice. */
final class CellSampler {
  /** The maximum share of the cells that are neither clearly wall nor clearly floor. */
  private static final double MAX_MIXED_FRACTION = 0.02;

  private static final double MIN_PURITY = 0.75;
  private static final double MIN_MARKER_COVERAGE = 0.15;

  /** The mean tone of a solid room. JPEG compression can leave a marker gray, but not this dark. */
  private static final int MIN_SOLID_ROOM_TONE = 85;

  private static final int RED = 0;
  private static final int GREEN = 1;
  private static final int BLUE = 2;

  private final ToneImage image;
  private final int threshold;
  private final Area bounds;
  private final Lattice lattice;
  private final int[] columnRanges;
  private final int[] rowRanges;
  private final ColorRegion[] regionsByHue = {
    new ColorRegion(), new ColorRegion(), new ColorRegion()
  };

  /** A mask in which the cells with a marker are floor. */
  private final Maze markerCells;

  private int mixedCount;

  CellSampler(ToneImage image, int threshold, Area bounds, Lattice lattice) {
    this.image = image;
    this.threshold = threshold;
    this.bounds = bounds;
    this.lattice = lattice;
    markerCells = Maze.createSolid(lattice.getColumnCount(), lattice.getRowCount());
    columnRanges = computeRanges(lattice.columnEdges(), bounds.x());
    rowRanges = computeRanges(lattice.rowEdges(), bounds.y());
  }

  /** Returns the first and the exclusive last pixel of the middle half of each cell. */
  private static int[] computeRanges(List<Double> edges, int origin) {
    int[] ranges = new int[2 * (edges.size() - 1)];
    for (int i = 0; i + 1 < edges.size(); i++) {
      double inset = (edges.get(i + 1) - edges.get(i)) / 4;
      ranges[2 * i] = origin + (int) Math.floor(edges.get(i) + inset);
      ranges[2 * i + 1] = origin + (int) Math.ceil(edges.get(i + 1) - inset);
    }
    return ranges;
  }

  /** Returns empty if the pixels contradict the lattice. */
  Optional<Maze> sampleMaze() {
    Maze maze = Maze.createSolid(lattice.getColumnCount(), lattice.getRowCount());
    for (int y = 0; y < maze.getHeight(); y++) {
      for (int x = 0; x < maze.getWidth(); x++) {
        maze.setSymbol(x, y, sampleCell(x, y) ? Maze.WALL : Maze.FLOOR);
      }
    }
    // Lines without caps leave the posts at their ends half drawn.
    for (int y = 0; lattice.hasWallLines() && y < maze.getHeight(); y += 2) {
      for (int x = 0; x < maze.getWidth(); x += 2) {
        if (isWall(maze, x - 1, y)
            || isWall(maze, x + 1, y)
            || isWall(maze, x, y - 1)
            || isWall(maze, x, y + 1)) {
          maze.setSymbol(x, y, Maze.WALL);
        }
      }
    }
    boolean hasGreen = isMarker(GREEN);
    int startHue = hasGreen ? GREEN : BLUE;
    int goalHue = hasGreen && !isMarker(RED) ? BLUE : RED;
    if (isMarker(startHue)) {
      regionsByHue[startHue].markCell(maze, Maze.START);
    }
    if (isMarker(goalHue)) {
      regionsByHue[goalHue].markCell(maze, Maze.GOAL);
    }
    return Optional.of(maze)
        .filter(_ -> mixedCount <= MAX_MIXED_FRACTION * maze.getCellCount() && !hasGamePieces());
  }

  /** A marker is any shape within one cell, or a spot that overlaps the adjacent cells. */
  private boolean isMarker(int hue) {
    return regionsByHue[hue]
        .findSmallBounds()
        .filter(cells ->
            cells.width() * cells.height() == 1
                || ColorRegion.isCompact(
                    toPixelArea(cells.expand(1)),
                    image.getImage().width(),
                    index ->
                        image.getTones()[index] == ToneImage.MARKER
                            && classifyHue(image.getImage().pixels()[index]) == hue))
        .isPresent();
  }

  private Area toPixelArea(Area cells) {
    Area area = cells.intersection(new Area(0, 0, lattice.getColumnCount(), lattice.getRowCount()));
    int left = lattice.columnEdges().get(area.x()).intValue();
    int top = lattice.rowEdges().get(area.y()).intValue();
    return new Area(
        bounds.x() + left,
        bounds.y() + top,
        lattice.columnEdges().get(area.getRight()).intValue() - left,
        lattice.rowEdges().get(area.getBottom()).intValue() - top);
  }

  /**
   * Returns whether more colored objects than two ends lie off a room lattice, as boxes and goals
   * do.
   */
  private boolean hasGamePieces() {
    if (lattice.hasWallLines() || markerCells.findFirst(Maze.FLOOR) == Maze.NO_CELL) {
      return false;
    }
    DisjointSets regions = markerCells.findComponents();
    return IntStream.of(RED, GREEN, BLUE)
            .allMatch(hue -> regionsByHue[hue].findSmallBounds().isPresent())
        || Arrays.stream(markerCells.findAll(Maze.FLOOR)).map(regions::find).distinct().count() > 2;
  }

  private static boolean isWall(Maze maze, int x, int y) {
    return maze.contains(x, y) && !maze.isOpen(x, y);
  }

  /** Returns whether the cell is a wall, and records its marker. */
  private boolean sampleCell(int column, int row) {
    byte[] tones = image.getTones();
    int width = image.getImage().width();
    long toneSum = 0;
    int wallCount = 0;
    int markerCount = 0;
    int markerIndex = 0;
    for (int y = rowRanges[2 * row]; y < rowRanges[2 * row + 1]; y++) {
      for (int index = y * width + columnRanges[2 * column];
          index < y * width + columnRanges[2 * column + 1];
          index++) {
        if (tones[index] == ToneImage.MARKER) {
          markerCount++;
          markerIndex = index;
        } else {
          toneSum += tones[index];
          wallCount += tones[index] > threshold ? 1 : 0;
        }
      }
    }
    int sampleWidth = columnRanges[2 * column + 1] - columnRanges[2 * column];
    int sampleHeight = rowRanges[2 * row + 1] - rowRanges[2 * row];
    double pixelCount = (double) sampleWidth * sampleHeight;
    boolean isRoom = lattice.hasWallLines() && column % 2 == 1 && row % 2 == 1;
    boolean isPost = lattice.hasWallLines() && column % 2 == 0 && row % 2 == 0;
    // A letter or a dot in a room is not a wall.
    boolean isWall = toneSum > (isRoom ? MIN_SOLID_ROOM_TONE : threshold) * pixelCount;
    if (!isPost
        && Math.min(sampleWidth, sampleHeight) > 2
        && Math.max(wallCount, pixelCount - wallCount) < MIN_PURITY * pixelCount) {
      mixedCount++;
    }
    if (!isWall && markerCount >= MIN_MARKER_COVERAGE * pixelCount) {
      markerCells.setSymbol(column, row, Maze.FLOOR);
      regionsByHue[classifyHue(image.getImage().pixels()[markerIndex])].addCell(
          column, row, markerCount);
    }
    return isWall;
  }

  private static int classifyHue(int rgb) {
    int green = getChannel(rgb, GREEN);
    int blue = getChannel(rgb, BLUE);
    return getChannel(rgb, RED) >= Math.max(green, blue) ? RED : green > blue ? GREEN : BLUE;
  }
}
