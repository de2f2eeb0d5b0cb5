package org.gridwright.model.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.Level;
import org.gridwright.model.game.Pack;

/**
 * A pack with its undo and redo stacks. Each step stores only the levels that it removed and
 * inserted.
 */
public final class UndoHistory {
  private static final int MAX_STEP_COUNT = 2000;

  /**
   * The state before or after a step.
   *
   * @param header the pack without its levels
   * @param levels the range of levels that the step changed
   * @param selectedIndex the index of the selected level
   */
  private record Snapshot(Pack header, List<Level> levels, int selectedIndex, long revision) {}

  private record Step(String name, int startIndex, Snapshot before, Snapshot after) {}

  private final Deque<Step> undoStack = new ArrayDeque<>();
  private final Deque<Step> redoStack = new ArrayDeque<>();
  private Pack pack;
  private long revision;
  private long lastRevision;

  public UndoHistory(Pack pack) {
    this.pack = pack;
  }

  public Pack getPack() {
    return pack;
  }

  /** Returns a number that identifies the current state of the pack. Undo and redo restore it. */
  public long getRevision() {
    return revision;
  }

  /**
   * Records one undo step, unless {@code newPack} equals the current pack.
   *
   * @param selectedIndexBefore the index of the selected level before the step
   * @param selectedIndexAfter the index of the selected level after the step
   */
  public void recordChange(
      String name, Pack newPack, int selectedIndexBefore, int selectedIndexAfter) {
    if (newPack.equals(pack)) {
      return;
    }
    int minSize = Math.min(pack.size(), newPack.size());
    int prefixLength = 0;
    while (prefixLength < minSize
        && pack.getLevel(prefixLength) == newPack.getLevel(prefixLength)) {
      prefixLength++;
    }
    int suffixLength = 0;
    while (suffixLength < minSize - prefixLength
        && pack.getLevel(pack.size() - 1 - suffixLength)
            == newPack.getLevel(newPack.size() - 1 - suffixLength)) {
      suffixLength++;
    }
    Snapshot before =
        createSnapshot(pack, prefixLength, suffixLength, selectedIndexBefore, revision);
    revision = ++lastRevision;
    undoStack.addLast(
        new Step(
            name,
            prefixLength,
            before,
            createSnapshot(newPack, prefixLength, suffixLength, selectedIndexAfter, revision)));
    if (undoStack.size() > MAX_STEP_COUNT) {
      undoStack.removeFirst();
    }
    redoStack.clear();
    pack = newPack;
  }

  /**
   * Like {@link #recordChange}, but merges with the last step if that has the same {@code name} and
   * {@code selectedIndex}.
   */
  public void mergeChange(String name, Pack newPack, int selectedIndex) {
    if (!newPack.equals(pack)
        && redoStack.isEmpty()
        && getUndoName().equals(Optional.of(name))
        && undoStack.getLast().after().selectedIndex() == selectedIndex) {
      undo();
      redoStack.clear();
    }
    recordChange(name, newPack, selectedIndex, selectedIndex);
  }

  private static Snapshot createSnapshot(
      Pack pack, int prefixLength, int suffixLength, int selectedIndex, long revision) {
    List<Level> changedLevels =
        List.copyOf(pack.levels().subList(prefixLength, pack.size() - suffixLength));
    return new Snapshot(pack.withLevels(List.of()), changedLevels, selectedIndex, revision);
  }

  public Optional<String> getUndoName() {
    return undoStack.isEmpty() ? Optional.empty() : Optional.of(undoStack.getLast().name());
  }

  public Optional<String> getRedoName() {
    return redoStack.isEmpty() ? Optional.empty() : Optional.of(redoStack.getLast().name());
  }

  /** Undoes the last step and returns the index of the level that was selected before it. */
  public int undo() {
    Step step = undoStack.removeLast();
    redoStack.addLast(step);
    return restoreSnapshot(step.startIndex(), step.after(), step.before());
  }

  /** Redoes the last undone step and returns the index of the level that was selected after it. */
  public int redo() {
    Step step = redoStack.removeLast();
    undoStack.addLast(step);
    return restoreSnapshot(step.startIndex(), step.before(), step.after());
  }

  private int restoreSnapshot(int startIndex, Snapshot removed, Snapshot restored) {
    List<Level> levels = new ArrayList<>(pack.levels());
    levels.subList(startIndex, startIndex + removed.levels().size()).clear();
    levels.addAll(startIndex, restored.levels());
    pack = restored.header().withLevels(levels);
    revision = restored.revision();
    return restored.selectedIndex();
  }
}
