package org.gridwright.maze.picture;

import static org.gridwright.model.Localization.localize;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridwright.formats.raster.ContentBounds;
import org.gridwright.formats.raster.RgbImage;
import org.gridwright.maze.picture.EdgeProfile.WallMask;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Area;
import org.gridwright.model.Budget;
import org.gridwright.model.Refusal;
import org.gridwright.model.SizeLimits;

/** Recovers a maze from a picture. Each hypothesis is checked against the pixels and the result. */
public final class MazeRecognizer {
  private static final int BLOCK_THRESHOLD = 50;

  /** An antialiased hairline reaches only half of the wall's tone. */
  private static final int LINE_THRESHOLD = 30;

  private static final double MAX_LINE_COVERAGE = 0.3;
  private static final double MAX_MIDTONE_FRACTION = 0.4;

  /** Without and with the removal of sparse outer lines, such as the tick marks of a plot. */
  private static final List<Double> MIN_LINE_FRACTIONS =
      List.of(0.0, ContentBounds.MIN_AXIS_FRACTION);

  private static final double MIN_EDGE_PER_CORRIDOR = 0.6;

  /** The minimum share of the floor in its largest region, with and without an outer wall. */
  private static final double MIN_ENCLOSED_CONNECTIVITY = 0.4;

  private static final double MIN_OPEN_CONNECTIVITY = 0.9;

  /** In a wider corridor, the cells may be mere pixels: a fine enough lattice fits any drawing. */
  private static final double MAX_TIGHT_CORRIDOR_CELLS = 2.2;

  private static final double MAX_SQUARE_ASPECT_RATIO = 1.5;
  private static final int MAX_CORRIDOR_CELLS = 4;
  private static final double MIN_EDGE_DENSITY = 0.75;
  private static final double MAX_FLOOR_FRACTION = 0.9;

  /** From this pitch in pixels, edges do not lie on a lattice by chance. */
  private static final int MIN_EVIDENT_PITCH = 8;

  /** Up to this side length, a picture is too small to be anything but one pixel per cell. */
  private static final int MAX_ICON_SIZE = 64;

  private MazeRecognizer() {}

  /**
   * Returns empty if {@code image} shows no lattice of walls.
   *
   * @param isLossy whether compression has altered the pixels
   * @throws Refusal if compression may have altered cells
   */
  public static Optional<Maze> recognizeMaze(RgbImage image, boolean isLossy, Budget budget) {
    Optional<MazeCandidate> whole = findBestCandidate(image, budget);
    int wholeRank = whole.map(MazeCandidate::getRank).orElse(0);
    Optional<MazeCandidate> best =
        wholeRank == MazeCandidate.MAX_RANK
            ? whole
            : findFramedCandidate(image, budget)
                .filter(framed -> framed.getRank() > wholeRank)
                .filter(
                    framed -> framed.hasStart() || whole.filter(MazeCandidate::hasStart).isEmpty())
                .or(() -> whole);

    if (isLossy && best.filter(MazeCandidate::isUncertain).isPresent()) {
      throw new Refusal(
          localize(
              "the cells are too small to be read reliably from a JPEG; use a larger picture or a PNG"));
    }
    return best.map(MazeCandidate::maze);
  }

  /**
   * Looks inside a frame, then inside a margin. Either may instead be the outer wall, so only a
   * maze with its own outer wall counts.
   */
  private static Optional<MazeCandidate> findFramedCandidate(RgbImage image, Budget budget) {
    return Stream.concat(
            ContentBounds.findFrameInterior(image).stream(),
            ContentBounds.findMarginInterior(image).stream())
        // The second area excludes the antialiased fringe.
        .flatMap(interior -> Stream.of(interior, interior.expand(-1)))
        .filter(area -> !area.isEmpty())
        .flatMap(area -> findBestCandidate(image.cropTo(area), budget).stream())
        .filter(candidate -> candidate.getRank() >= MazeCandidate.MIN_EVIDENT_RANK)
        .findFirst();
  }

  /** On a tie, the walls are dark. */
  private static Optional<MazeCandidate> findBestCandidate(RgbImage image, Budget budget) {
    ToneImage.Palette palette = ToneImage.findPalette(image);
    Optional<MazeCandidate> darkWalls =
        findMaze(new ToneImage(image, palette.darkColor(), palette.lightColor()), budget);
    int darkRank = darkWalls.map(MazeCandidate::getRank).orElse(0);
    Optional<MazeCandidate> lightWalls =
        darkRank == MazeCandidate.MAX_RANK
            ? Optional.empty()
            : findMaze(new ToneImage(image, palette.lightColor(), palette.darkColor()), budget);
    // A dark margin thickens a dark outer wall, so uneven walls alone do not invert a connected
    // maze.
    boolean isDarkPlausible =
        darkWalls
            .filter(dark -> dark.isTight() && dark.hasOuterWall() && dark.isConnected())
            .isPresent();
    return lightWalls
        .filter(candidate ->
            candidate.isTight()
                && candidate.hasOuterWall()
                && candidate.getRank() > darkRank
                && (candidate.isConnected() || !isDarkPlausible))
        .or(() -> darkWalls);
  }

  private static Optional<MazeCandidate> findMaze(ToneImage image, Budget budget) {
    if (image.getFraction(LINE_THRESHOLD, ToneImage.MAX_TONE - LINE_THRESHOLD)
        > MAX_MIDTONE_FRACTION) {
      return Optional.empty();
    }
    int threshold =
        image.getFraction(BLOCK_THRESHOLD, ToneImage.MAX_TONE) < MAX_LINE_COVERAGE
            ? LINE_THRESHOLD
            : BLOCK_THRESHOLD;
    byte[] tones = image.getTones();
    List<MazeCandidate> looseCandidates = new ArrayList<>();
    return MIN_LINE_FRACTIONS.stream()
        .map(minLineFraction ->
            ContentBounds.findBounds(
                image.getImage().width(),
                image.getImage().height(),
                index -> tones[index] > threshold,
                minLineFraction))
        .filter(bounds -> !bounds.isEmpty())
        .distinct()
        .flatMap(
            bounds -> findTightMaze(image, threshold, bounds, looseCandidates, budget).stream())
        .findFirst()
        .or(() ->
            looseCandidates.stream()
                .min(Comparator.comparingInt(candidate -> candidate.maze().getCellCount())));
  }

  /**
   * Returns the first tight candidate in {@code bounds}, and adds others to {@code
   * looseCandidates}.
   */
  private static Optional<MazeCandidate> findTightMaze(
      ToneImage image,
      int threshold,
      Area bounds,
      List<MazeCandidate> looseCandidates,
      Budget budget) {
    WallMask columnMask = new WallMask(image, threshold, bounds, false);
    WallMask rowMask = new WallMask(image, threshold, bounds, true);
    int corridorWidth = Math.min(columnMask.measureCorridorWidth(), rowMask.measureCorridorWidth());
    boolean isIcon = Math.max(bounds.width(), bounds.height()) <= MAX_ICON_SIZE;
    int longEdgeLength = Math.max(1, (int) (MIN_EDGE_PER_CORRIDOR * corridorWidth));
    Optional<MazeCandidate> stretchedCandidate = Optional.empty();
    // All edges are tried first, because the short ones of a block maze are single cells. The
    // longest threshold also excludes the outlines of round markers.
    for (int minEdgeLength :
        IntStream.of(1, longEdgeLength, 2 * longEdgeLength).distinct().toArray()) {
      budget.stopIfSpent();
      EdgeProfile columns = EdgeProfile.measure(columnMask, minEdgeLength);
      EdgeProfile rows = EdgeProfile.measure(rowMask, minEdgeLength);
      for (Lattice lattice :
          Stream.of(
                  Lattice.fitWallLines(columns, rows, image.hasExactEdges(minEdgeLength)),
                  Lattice.fitBlocks(columns, rows, image.isCrisp()))
              .flatMap(Optional::stream)
              .toList()) {
        double corridorCells = corridorWidth / lattice.getPitch();
        boolean isDense = lattice.edgeDensity() >= MIN_EDGE_DENSITY;
        boolean isTight = isDense && corridorCells <= MAX_TIGHT_CORRIDOR_CELLS;
        boolean isPlausible =
            isTight
                || lattice.getPitch() >= MIN_EVIDENT_PITCH
                || image.isCrisp() && (isIcon || isDense && corridorCells <= MAX_CORRIDOR_CELLS);
        if (isPlausible
            && Math.max(lattice.getColumnCount(), lattice.getRowCount())
                <= SizeLimits.MAX_SIDE_LENGTH) {
          Optional<MazeCandidate> candidate =
              new CellSampler(image, threshold, bounds, lattice)
                  .sampleMaze()
                  .flatMap(maze -> {
                    double connectivity = maze.measureConnectivity(maze::isOpen);
                    return Optional.of(new MazeCandidate(maze, lattice, isTight, connectivity == 1))
                        .filter(_ -> isMaze(maze, lattice, connectivity));
                  });
          if (isTight && candidate.isPresent()) {
            if (lattice.getAspectRatio() <= MAX_SQUARE_ASPECT_RATIO) {
              return candidate;
            }
            // The fringe of a marker may have halved one pitch, which a longer threshold corrects.
            stretchedCandidate = stretchedCandidate.or(() -> candidate);
          }
          candidate.ifPresent(looseCandidates::add);
        }
      }
    }
    return stretchedCandidate;
  }

  /** Rejects solid areas, and noise, bar codes and tables, whose floor falls into many regions. */
  private static boolean isMaze(Maze maze, Lattice lattice, double connectivity) {
    long floorCount = IntStream.range(0, maze.getCellCount()).filter(maze::isOpen).count();
    if (2 * floorCount < Math.max(maze.getWidth(), maze.getHeight())) {
      return false;
    }
    if (MazeCandidate.measureEnclosure(maze, 0) >= MazeCandidate.MIN_ENCLOSURE) {
      return connectivity >= MIN_ENCLOSED_CONNECTIVITY;
    }
    boolean isEvident =
        lattice.getPitch() >= 2
            || lattice.hasWallLines()
            || maze.getCellCount() <= MAX_ICON_SIZE * MAX_ICON_SIZE;
    return isEvident
        && floorCount <= MAX_FLOOR_FRACTION * maze.getCellCount()
        && connectivity >= MIN_OPEN_CONNECTIVITY;
  }
}
