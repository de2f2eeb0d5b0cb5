package org.gridwright.sokoban.solver.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridwright.sokoban.solver.board.SearchDirection;
import org.gridwright.sokoban.solver.collections.CellSets;
import org.gridwright.sokoban.solver.collections.WorkBudget;
import org.gridwright.sokoban.solver.deadlock.DeadlockPatternTable;
import org.gridwright.sokoban.solver.heuristic.WindowCounts;
import org.gridwright.sokoban.solver.heuristic.WindowLayout;
import org.jspecify.annotations.Nullable;

/** The state that all threads share during one round of the {@link SearchPortfolio}. */
public final class SharedSearchState {
  /** The state shared by the searches in one direction. */
  record DirectionState(
      SearchDirection searchDirection,
      List<DeadlockPatternTable.Pattern> patterns,
      WaypointPool waypointPool) {
    DirectionState(SearchDirection searchDirection) {
      this(searchDirection, new ArrayList<>(), new WaypointPool(searchDirection.board));
    }
  }

  private static final int SINGLE_STEP_WINDOW_SIZE = 15;
  private static final int SINGLE_STEP_SLOT_BITS = 18;

  final SharedTranspositionTable table = new SharedTranspositionTable();

  /** Varies the searches from round to round; 0 in the first round. */
  final int seed;

  private final DirectionState forwardState;
  private final DirectionState backwardState;
  private final Map<Integer, WindowLayout> layoutsBySize = new HashMap<>();
  private @Nullable WindowCounts singleStepCounts;

  public SharedSearchState(SearchDirection forward, int seed) {
    this.seed = seed;
    forwardState = new DirectionState(forward);
    backwardState = new DirectionState(forward.createOpposite());
  }

  DirectionState getDirectionState(boolean backward) {
    return backward ? backwardState : forwardState;
  }

  synchronized WindowLayout getWindowLayout(int windowSize, WorkBudget budget) {
    SearchDirection forward = forwardState.searchDirection;
    return layoutsBySize.computeIfAbsent(
        windowSize,
        _ ->
            new WindowLayout(
                forward.board,
                CellSets.intersect(forward.liveCells, backwardState.searchDirection.liveCells),
                windowSize,
                seed,
                budget));
  }

  /** Returns the counts that all searches over single steps share. */
  synchronized WindowCounts getSingleStepCounts(WorkBudget budget) {
    WindowCounts cached = singleStepCounts;
    if (cached == null) {
      cached =
          new WindowCounts(getWindowLayout(SINGLE_STEP_WINDOW_SIZE, budget), SINGLE_STEP_SLOT_BITS);
      singleStepCounts = cached;
    }
    return cached;
  }
}
