package org.gridwright.sokoban.generator;

import static org.gridwright.model.Localization.localize;

import java.util.BitSet;
import java.util.Random;
import java.util.function.Predicate;
import org.gridwright.model.Refusal;

/** Generates random rooms and small mutations of existing rooms. */
final class RoomGenerator {
  /** Width and height of the floor rectangles from which a new room is composed. */
  private static final int[][] BLOCK_SIZES = {
    {2, 2}, {3, 2}, {2, 3}, {3, 1}, {1, 3}, {4, 1}, {1, 4}
  };

  private static final int MAX_MUTATION_ATTEMPTS = 200;

  private final Random random;
  private final WallSymmetry symmetry;
  private final BitSet lockedCells;

  /** No mutation changes the floor or the goals on {@code lockedCells}. */
  RoomGenerator(Random random, WallSymmetry symmetry, BitSet lockedCells) {
    this.lockedCells = lockedCells;
    this.random = random;
    this.symmetry = symmetry;
  }

  /** Creates a room without goals that has about {@code targetFloorCount} floor cells. */
  Room createRoom(int width, int height, int targetFloorCount) {
    Room room = new Room(width, height, new BitSet(), new BitSet());
    int maxStrictFailures = 2 * width * height;
    int failureCount = 0;
    while (room.floor().isEmpty()
        || room.floor().cardinality() < targetFloorCount && failureCount < 2 * maxStrictFailures) {
      int[] blockSize = BLOCK_SIZES[random.nextInt(BLOCK_SIZES.length)];
      int blockWidth = Math.min(blockSize[0], width - 2);
      int blockHeight = Math.min(blockSize[1], height - 2);
      int corner =
          (1 + random.nextInt(height - 1 - blockHeight)) * width
              + 1
              + random.nextInt(width - 1 - blockWidth);
      BitSet floor = (BitSet) room.floor().clone();
      for (int i = 0; i < blockWidth * blockHeight; i++) {
        symmetry.setSymmetricCells(
            floor, room, corner + i / blockWidth * width + i % blockWidth, true);
      }
      Room larger = room.withFloorAndGoals(floor, room.goals());
      failureCount++;
      if (!larger.equals(room)
          && larger.isConnected()
          && (failureCount > maxStrictFailures || !hasOpenArea(larger))) {
        room = larger;
        failureCount = 0;
      }
    }
    return room;
  }

  /**
   * Returns whether {@code room} has a 3×3 floor area, in which boxes can trivially pass each
   * other.
   */
  private static boolean hasOpenArea(Room room) {
    BitSet floor = room.floor();
    for (int cell = floor.nextSetBit(0); cell >= 0; cell = floor.nextSetBit(cell + 1)) {
      int row = 0;
      while (row < 3
          && floor.nextClearBit(cell + row * room.width()) >= cell + row * room.width() + 3) {
        row++;
      }
      if (row == 3) {
        return true;
      }
    }
    return false;
  }

  /**
   * Replaces the unlocked goals of {@code room} with {@code goalCount} new ones, or fewer if no
   * suitable cell is left.
   */
  Room placeGoals(Room room, int goalCount) {
    BitSet lockedGoals = (BitSet) room.goals().clone();
    lockedGoals.and(lockedCells);
    Room result = room.withFloorAndGoals(room.floor(), lockedGoals);
    for (int i = lockedGoals.cardinality(); i < goalCount; i++) {
      result = addGoal(result);
    }
    if (result.goals().isEmpty()) {
      throw new Refusal(localize("This room is too narrow to push a box in"));
    }
    return result;
  }

  /** Prefers a cell adjacent to another goal, so that the order of filling the goals matters. */
  private Room addGoal(Room room) {
    BitSet candidates = new BitSet();
    BitSet adjacentToGoal = new BitSet();
    int[] offsets = room.createOffsets();
    for (int cell = room.floor().nextSetBit(0);
        cell >= 0;
        cell = room.floor().nextSetBit(cell + 1)) {
      for (int offset : offsets) {
        if (room.canPull(cell, offset)) {
          candidates.set(cell);
        }
        if (room.goals().get(cell + offset)) {
          adjacentToGoal.set(cell);
        }
      }
    }
    candidates.andNot(room.goals());
    candidates.andNot(lockedCells);
    adjacentToGoal.and(candidates);
    if (candidates.isEmpty()) {
      return room;
    }
    BitSet goals = (BitSet) room.goals().clone();
    goals.set(
        selectRandomCell(
            adjacentToGoal.isEmpty() || random.nextInt(4) == 0 ? candidates : adjacentToGoal));
    return room.withFloorAndGoals(room.floor(), goals);
  }

  Room moveGoal(Room room) {
    BitSet goals = (BitSet) room.goals().clone();
    int goal = selectRandomCell(goals);
    if (lockedCells.get(goal)) {
      return room;
    }
    goals.clear(goal);
    return addGoal(room.withFloorAndGoals(room.floor(), goals));
  }

  /**
   * Returns {@code room} after one mutation that satisfies {@code constraint}, or unchanged if none
   * is found.
   */
  Room mutateRoom(Room room, Predicate<Room> constraint) {
    for (int attempt = 0; attempt < MAX_MUTATION_ATTEMPTS; attempt++) {
      Room mutated =
          switch (random.nextInt(8)) {
            case 0, 1 -> moveGoal(room);
            case 2, 3 -> addWall(room);
            case 4, 5 -> removeWalls(room);
            default -> addWall(removeWalls(room));
          };
      if (!mutated.equals(room)
          && preservesGoals(mutated, room)
          && mutated.isConnected()
          && constraint.test(mutated)) {
        return mutated;
      }
    }
    return room;
  }

  private static boolean preservesGoals(Room mutated, Room room) {
    BitSet goalsOnFloor = (BitSet) mutated.goals().clone();
    goalsOnFloor.and(mutated.floor());
    return goalsOnFloor.cardinality() == room.goals().cardinality();
  }

  private Room addWall(Room room) {
    return setFloor(room, selectRandomCell(room.floor()), false);
  }

  /** Turns one or two wall cells into floor, since a new cycle often requires two. */
  private Room removeWalls(Room room) {
    int[] offsets = room.createOffsets();
    int cell = selectRandomCell(room.floor()) + offsets[random.nextInt(4)];
    if (!room.isInterior(cell)) {
      return room;
    }
    Room opened = setFloor(room, cell, true);
    int secondCell = cell + offsets[random.nextInt(4)];
    return random.nextBoolean() && room.isInterior(secondCell)
        ? setFloor(opened, secondCell, true)
        : opened;
  }

  private Room setFloor(Room room, int cell, boolean isFloor) {
    if (lockedCells.get(cell)) {
      return room;
    }
    BitSet floor = (BitSet) room.floor().clone();
    symmetry.setSymmetricCells(floor, room, cell, isFloor);
    return room.withFloorAndGoals(floor, room.goals());
  }

  int selectRandomCell(BitSet cells) {
    int cell = cells.nextSetBit(0);
    for (int skipped = random.nextInt(cells.cardinality()); skipped > 0; skipped--) {
      cell = cells.nextSetBit(cell + 1);
    }
    return cell;
  }
}
