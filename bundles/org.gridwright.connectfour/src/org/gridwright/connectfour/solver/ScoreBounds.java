package org.gridwright.connectfour.solver;

/**
 * The proven inclusive bounds of a score.
 *
 * <p>A score is 0 for a draw, positive for a win and negative for a loss. An earlier win has a
 * larger magnitude.
 */
public record ScoreBounds(int lowerBound, int upperBound) {
  public boolean isExact() {
    return lowerBound == upperBound;
  }

  public boolean isWin() {
    return lowerBound > 0;
  }

  public boolean isLoss() {
    return upperBound < 0;
  }

  public boolean isDraw() {
    return lowerBound == 0 && upperBound == 0;
  }

  /** Combines these bounds with {@code other} bounds of the same score. */
  ScoreBounds intersect(ScoreBounds other) {
    return new ScoreBounds(
        Math.max(lowerBound, other.lowerBound), Math.min(upperBound, other.upperBound));
  }

  /** Returns the bounds from the opponent's perspective. */
  public ScoreBounds negate() {
    return new ScoreBounds(-upperBound, -lowerBound);
  }
}
