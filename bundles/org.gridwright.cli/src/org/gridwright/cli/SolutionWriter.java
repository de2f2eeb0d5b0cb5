package org.gridwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridwright.model.Level;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Pack;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.play.Solutions;

/**
 * Implements {@code --write}: stores solutions in the input file, also if the command ends early.
 * Thread-safe.
 */
final class SolutionWriter {
  private final Path file;
  private final PackInput input;
  private final Terminal terminal;
  private final List<Level> levels;
  private int addedCount;
  private boolean finished;

  /**
   * Returns empty without {@code --write}. Throws a {@code Refusal} if the input cannot take
   * solutions without loss.
   */
  static Optional<SolutionWriter> createIfRequested(
      Flags flags, PackInput input, Terminal terminal) {
    return flags.isSet("--write")
        ? Optional.of(new SolutionWriter(input, terminal))
        : Optional.empty();
  }

  private SolutionWriter(PackInput input, Terminal terminal) {
    this.file = Path.of(input.name());
    this.input = input;
    this.terminal = terminal;
    this.levels = new ArrayList<>(input.getPack().levels());
    if (input.openedPack().sourceInfo().files().isEmpty() || !Files.isRegularFile(file)) {
      throw new Refusal(input.name() + ": --write needs a regular file");
    }
    Pack packWithSolutions =
        input
            .getPack()
            .withLevels(
                levels.stream()
                    .map(level -> level.withRecording(Recording.ofSolution("")))
                    .toList());
    input.planSave(packWithSolutions);
  }

  /** Runs {@code search}, and saves when it returns, throws or is interrupted by a signal. */
  void runAndSave(Runnable search) {
    Runtime.getRuntime().addShutdownHook(new Thread(this::saveAtShutdown));
    try {
      search.run();
    } finally {
      saveSolutions();
    }
  }

  void addSolution(int index, Verdict verdict) {
    if (verdict.isWinning()) {
      updateLevel(
          index,
          level -> Solutions.addIfBetter(input.getGame().getPlay(), level, verdict.solution()));
    }
  }

  /** Applies {@code update}, which adds one solution to a level or returns the same instance. */
  synchronized void updateLevel(int index, UnaryOperator<Level> update) {
    Level original = levels.get(index);
    levels.set(index, update.apply(original));
    addedCount += levels.get(index) == original ? 0 : 1;
  }

  private void saveAtShutdown() {
    try {
      saveSolutions();
    } catch (Refusal refusal) {
      terminal.printMessage(refusal.getReason());
    }
  }

  synchronized void saveSolutions() {
    if (finished) {
      return;
    }
    finished = true;
    if (addedCount > 0) {
      input.savePack(input.getPack().withLevels(levels), terminal);
    }
    terminal.printMessage("Stored " + HelpText.formatCount(addedCount, "solution") + " in " + file);
  }
}
