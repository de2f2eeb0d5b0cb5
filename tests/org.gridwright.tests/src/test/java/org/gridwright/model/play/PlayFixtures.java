package org.gridwright.model.play;

import static org.gridwright.tests.TestPacks.parseLevel;

import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.tests.TestPacks;

/** Games and levels shared by the play tests. */
public final class PlayFixtures {

  public static final Game SOKOBAN = TestPacks.getGame("sokoban");
  public static final Game CONNECT_FOUR = TestPacks.getGame("connectfour");

  /** Solved by RR. */
  public static final Level CORRIDOR = parseLevel("######|#@$ .#|######");

  /** Solved by RR, with enough floor for detours and deadlocks. */
  public static final Level ROOM =
      parseLevel("########|#      #|#      #|# @$ . #|#      #|#      #|########");

  private PlayFixtures() {}

  /** Parses {@code moves} in the notation of {@code game} and replays them on {@code level}. */
  public static Replay replayMoves(Game game, Level level, String moves) {
    return Replay.of(game.getPlay().createInitialPosition(level), game.getPlay().parseMoves(moves));
  }
}
