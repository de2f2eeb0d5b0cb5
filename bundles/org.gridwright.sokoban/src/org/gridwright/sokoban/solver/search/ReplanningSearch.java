package org.gridwright.sokoban.solver.search;

/**
 * A series of long planned searches, each with a new plan and more work than the one before. Levels
 * with goal rooms can need both a particular plan and more work than a run of a {@link
 * BridgeSearch} gets.
 */
final class ReplanningSearch implements IncrementalSearch {
  private static final long WORK_PER_ATTEMPT = 20_000_000;

  /** The work of an attempt grows by its initial value with every so many attempts. */
  private static final int ATTEMPTS_PER_GROWTH_STEP = 4;

  private final SearchContext context;
  private final PlannedSearchFactory factory;
  private IncrementalSearch search;
  private int attempt;
  private long attemptWork;

  ReplanningSearch(SearchContext context) {
    this.context = context;
    factory = new PlannedSearchFactory(context);
    search = factory.createLongSearch(attempt);
  }

  @Override
  public Status runFor(long work) {
    if (attemptWork > WORK_PER_ATTEMPT + WORK_PER_ATTEMPT * attempt / ATTEMPTS_PER_GROWTH_STEP) {
      search.releaseMemory();
      search = factory.createLongSearch(++attempt);
      attemptWork = 0;
    }
    long startWork = context.budget.getWork();
    Status status = search.runFor(work);
    attemptWork += context.budget.getWork() - startWork;
    return status;
  }
}
