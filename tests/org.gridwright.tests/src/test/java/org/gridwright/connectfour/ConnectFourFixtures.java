package org.gridwright.connectfour;

import org.gridwright.model.Level;
import org.gridwright.model.game.Game;
import org.gridwright.model.play.Replay;

/** Creates Connect Four levels for tests. */
public final class ConnectFourFixtures {
  public static final Game GAME = new ConnectFour();

  /** Moves that fill the 7×6 board without a winning line. */
  public static final String DRAWN_GAME = "121212212121343434434343565656656567777775";

  private ConnectFourFixtures() {}

  public static Level createLevelAfter(String moves) {
    return Replay.of(
            GAME.getPlay().createInitialPosition(GAME.getDrawing().createBlankLevel()), moves)
        .finalPosition()
        .toLevel();
  }

  public static Level createPuzzle(String moves, int winIn) {
    return createLevelAfter(moves).withNote("Win-In", String.valueOf(winIn));
  }
}
