package org.gridwright.connectfour.play;

import static org.gridwright.model.Localization.localize;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridwright.connectfour.rules.ConnectFourPosition;
import org.gridwright.connectfour.rules.DiscGrids;
import org.gridwright.connectfour.rules.PuzzleLength;
import org.gridwright.connectfour.solver.Bitboard;
import org.gridwright.connectfour.solver.ComputerPlayer;
import org.gridwright.connectfour.solver.ExactSolver;
import org.gridwright.connectfour.solver.Side;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.play.Controls;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.PlayContext;
import org.gridwright.model.play.PlayMode;
import org.gridwright.model.play.Position;

/** A play mode that assigns each side to a human or to the computer. */
final class PlayerConfiguration implements PlayMode {
  static final Option OUTCOMES_OPTION =
      Option.ofFlag(
          "outcomes",
          localize("Column outcomes"),
          localize("Show what each column is proven to give"),
          false);
  private static final Option COLOR_OPTION =
      Option.ofChoice(
          "color",
          localize("You play"),
          localize("Red moves first"),
          "red",
          List.of("red", "yellow"));
  private static final Option STRENGTH_OPTION =
      Option.ofChoice(
          "strength",
          localize("Strength"),
          localize(
              "At its best, the computer plays perfectly wherever it solves the position in time"),
          "medium",
          Arrays.stream(ComputerPlayer.values())
              .map(player -> player.name().toLowerCase(Locale.ROOT))
              .toList());

  static final PlayerConfiguration PUZZLE =
      new PlayerConfiguration("Puzzle", List.of(OUTCOMES_OPTION));
  static final PlayerConfiguration TWO_HUMANS =
      new PlayerConfiguration("Two people", List.of(OUTCOMES_OPTION));
  static final PlayerConfiguration AGAINST_COMPUTER =
      new PlayerConfiguration(
          "Against the computer", List.of(COLOR_OPTION, STRENGTH_OPTION, OUTCOMES_OPTION));

  /** Short because this search blocks the UI thread. */
  private static final Duration PUZZLE_DETECTION_TIMEOUT = Duration.ofMillis(40);

  private final String name;
  private final List<Option> options;

  private PlayerConfiguration(String name, List<Option> options) {
    this.name = name;
    this.options = options;
  }

  /**
   * Whether {@code level} declares a puzzle length, or a win is found within {@link
   * #PUZZLE_DETECTION_TIMEOUT}.
   */
  static boolean isPuzzle(Level level) {
    try {
      return findPuzzleLength(level, Budget.createUnlimited().withTimeout(PUZZLE_DETECTION_TIMEOUT))
          != PuzzleLength.NONE;
    } catch (Refusal _) {
      return false;
    }
  }

  private static int findPuzzleLength(Level level, Budget budget) {
    Bitboard board = DiscGrids.toBitboard(level.grid());
    int declaredLength = PuzzleLength.readFromLevel(level);
    return declaredLength != PuzzleLength.NONE
        ? declaredLength
        : PuzzleLength.findShortestWin(new ExactSolver(board.layout()), board, budget);
  }

  /** Returns the computer player that is to move, or empty on a human's turn. */
  Optional<ComputerPlayer> findComputerToMove(ConnectFourPosition position, Settings settings) {
    Side sideToMove = position.board().getSideToMove();
    if (this == PUZZLE && sideToMove != position.getStartingSide()) {
      return Optional.of(ComputerPlayer.BEST);
    }
    if (this == AGAINST_COMPUTER
        && !sideToMove.name().equalsIgnoreCase(settings.getString(COLOR_OPTION.key()))) {
      return Optional.of(
          ComputerPlayer.valueOf(
              settings.getString(STRENGTH_OPTION.key()).toUpperCase(Locale.ROOT)));
    }
    return Optional.empty();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public String getHelpText() {
    return localize("Click a column or type its digit; or aim with ← and →, and drop with ↓");
  }

  @Override
  public List<Option> getOptions() {
    return options;
  }

  @Override
  public boolean storesSolutions() {
    return this == PUZZLE;
  }

  @Override
  public Position createInitialPosition(Play play, Level level) {
    return ConnectFourPosition.createInitial(
        level,
        this == PUZZLE ? findPuzzleLength(level, Budget.createUnlimited()) : PuzzleLength.NONE);
  }

  @Override
  public Controls createControls(PlayContext context) {
    return new DropControls(context, this);
  }
}
