package org.gridwright.maze.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridwright.formats.grid.GridRules;
import org.gridwright.formats.grid.SymbolBoard;
import org.gridwright.formats.grid.SymbolText;
import org.gridwright.maze.rules.Maze;
import org.gridwright.model.Grid;
import org.gridwright.model.io.Confidence;

/** Infers the legend of block mazes that other programs print. */
final class MazeGridRules implements GridRules {
  private static final char WALL = (char) Maze.WALL;
  private static final char FLOOR = (char) Maze.FLOOR;
  private static final char START = (char) Maze.START;
  private static final char GOAL = (char) Maze.GOAL;

  private static final String FLOOR_SYMBOLS = "□ ⬜ ░ · _ - ◻ ▫";

  /** Drawn routes. With another start than S they could be Sokoban boxes and goals. */
  private static final String ROUTE_SYMBOLS = ". + * O o X x • 👣";

  /**
   * The conventional symbols of the two ends.
   *
   * @param floors other symbols that denote floor in this convention
   */
  private record Convention(String starts, String goals, String floors) {}

  private static final List<Convention> CONVENTIONS =
      List.of(
          new Convention("S s", "G g E e F f T t D d Z z", ROUTE_SYMBOLS),
          new Convention("S s", "X x", ROUTE_SYMBOLS),
          new Convention("A a", "B b Z z", "*"),
          new Convention("E e", "X x", ""),
          new Convention("P p @", "G g E e", ""),
          new Convention("2", "3", ""),
          new Convention("☆ ★", "☆ ★", ROUTE_SYMBOLS),
          new Convention(
              "🟢 🟩 🐭 🐁 🐀 🚶 🏃 🧍 🤖 🙂 😀 🚀", "🔴 🟥 🏁 🚩 🧀 🎯 🏆 🚪 ⭐ 💎 🏠", "👣"));

  /** In Pac-Man layouts the food is the goal; G and digits are ghosts, and o is a capsule. */
  private static final Convention PAC_MAN = new Convention("P", ".", "G o 1 2 3 4");

  @Override
  public Inference inferLegend(SymbolText text, String ownSymbols) {
    List<WallDetector.Terrain> terrains = WallDetector.findTerrains(text);
    List<Inference> readings =
        terrains.stream().map(terrain -> inferMarkers(text, terrain)).toList();
    if (readings.size() == 1) {
      return readings.getFirst();
    }
    // Two symbols could each be the wall; the markers mean the same either way.
    Map<Character, Character> certain = new HashMap<>(readings.getFirst().certain());
    certain.remove(terrains.getFirst().wall());
    certain.remove(terrains.getFirst().floor());
    List<Map<Character, Character>> guesses = new ArrayList<>();
    for (int i = 0; i < readings.size(); i++) {
      Map<Character, Character> guess = new HashMap<>();
      readings.get(i).guesses().stream().limit(1).forEach(guess::putAll);
      guess.put(terrains.get(i).wall(), WALL);
      guess.put(terrains.get(i).floor(), FLOOR);
      guesses.add(guess);
    }
    return new Inference(certain, guesses);
  }

  private static Inference inferMarkers(SymbolText text, WallDetector.Terrain terrain) {
    Map<Character, Character> certain = new HashMap<>();
    List<Character> markers = new ArrayList<>();
    for (char code : text.histogram().listCodes()) {
      if (code == terrain.wall()) {
        certain.put(code, WALL);
      } else if (code == terrain.floor() || code == ' ' || text.isOneOf(code, FLOOR_SYMBOLS)) {
        certain.put(code, FLOOR);
      } else {
        markers.add(code);
      }
    }
    // A Pac-Man layout without spaces has food in every corridor, so its food was taken as the
    // floor.
    List<Character> pacManMarkers = new ArrayList<>(markers);
    if (terrain.floor() == '.') {
      pacManMarkers.add('.');
    }
    Optional<Map<Character, Character>> meanings =
        (terrain.wall() == '%'
                ? applyConvention(text, pacManMarkers, PAC_MAN)
                : Optional.<Map<Character, Character>>empty())
            .or(() ->
                CONVENTIONS.stream()
                    .flatMap(convention -> applyConvention(text, markers, convention).stream())
                    .findFirst());
    meanings.ifPresent(certain::putAll);
    if (meanings.isEmpty() && markers.size() == 1 && text.isOneOf(markers.getFirst(), "S s G g")) {
      certain.put(markers.getFirst(), Character.toUpperCase(markers.getFirst()));
    }
    boolean hasTwoUnknownEnds =
        meanings.isEmpty()
            && markers.size() == 2
            && markers.stream()
                .allMatch(code -> text.histogram().getCount(code) == text.boards().size());
    return new Inference(
        certain,
        hasTwoUnknownEnds
            ? List.of(
                Map.of(markers.get(1), START, markers.get(0), GOAL),
                Map.of(markers.get(0), START, markers.get(1), GOAL))
            : List.of());
  }

  /**
   * Returns the meanings of {@code markers} if {@code convention} explains all and has both ends.
   */
  private static Optional<Map<Character, Character>> applyConvention(
      SymbolText text, List<Character> markers, Convention convention) {
    Map<Character, Character> meanings = new HashMap<>();
    int startCount = 0;
    for (char code : markers) {
      if (text.isOneOf(code, convention.starts())) {
        meanings.put(code, START);
        startCount += text.histogram().getCount(code);
      } else if (text.isOneOf(code, convention.goals())) {
        meanings.put(code, GOAL);
      } else if (text.isOneOf(code, convention.floors())) {
        meanings.put(code, FLOOR);
      } else {
        return Optional.empty();
      }
    }
    int boardCount = text.boards().size();
    boolean hasBothEnds =
        convention.starts().equals(convention.goals())
            ? startCount == 2 * boardCount
            : startCount > 0
                && startCount <= boardCount
                && markers.stream()
                        .filter(code -> meanings.get(code) == GOAL)
                        .map(Character::toUpperCase)
                        .distinct()
                        .count()
                    == 1;
    return Optional.of(meanings).filter(_ -> hasBothEnds);
  }

  @Override
  public Grid completeGrid(Grid grid, SymbolBoard board) {
    Maze maze = Maze.of(grid);
    int[] starts = maze.findAll(Maze.START);
    if (starts.length == 2 && maze.findFirst(Maze.GOAL) == Maze.NO_CELL) {
      // One symbol marks both ends.
      maze.getSymbols()[starts[1]] = Maze.GOAL;
    } else if (starts.length == 0 && maze.findFirst(Maze.GOAL) == Maze.NO_CELL) {
      DeclaredEndpoints.markEndpoints(maze, board);
    }
    EndpointInference.markEndpoints(maze);
    return maze.toGrid();
  }

  @Override
  public int rateGrid(Grid grid) {
    Maze maze = Maze.of(grid);
    if (maze.findFirst(Maze.START) != Maze.NO_CELL && maze.findFirst(Maze.GOAL) != Maze.NO_CELL) {
      return Confidence.COMPLETE;
    }
    return maze.findFirst(Maze.WALL) == Maze.NO_CELL ? Confidence.NONE : Confidence.GENERIC;
  }

  @Override
  public boolean isIndentationSignificant() {
    return true;
  }
}
