package org.gridwright.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.play.Play;
import org.gridwright.model.play.Position;
import org.gridwright.model.play.Replay;
import org.jspecify.annotations.Nullable;

/** {@code gridwright play}. */
final class PlayCommand extends Subcommand {

  PlayCommand() {
    super("play", "Play moves on levels, and tell whether they win.");
  }

  @Override
  void declareOptions(GameCatalog catalog, Flags flags, List<String> arguments) {
    flags.addValueOption(
        "TEXT", "The moves, in the game's notation. Play stops at a win", "--moves");
    flags.addValueOption(
        "FILE", "Take the moves from a file, or - for standard input", "--moves-file");
    super.declareOptions(catalog, flags, arguments);
  }

  @Override
  boolean run(GameCatalog catalog, Flags flags, Terminal terminal) {
    if (flags.getValue("--moves").isPresent() == flags.getValue("--moves-file").isPresent()) {
      throw new Refusal("Give the moves with either --moves or --moves-file");
    }
    PackInput input = PackInput.open(catalog, flags, terminal);
    Play play = input.getGame().getPlay();
    String moves = readMoves(play, flags, terminal);
    boolean allWon = true;
    for (int index : input.selectedIndices()) {
      Map<String, @Nullable Object> jsonObject = input.createJsonObject(index);
      String description;
      try {
        Replay replay = Replay.of(play.createInitialPosition(input.getLevel(index)), moves);
        putReplayFields(replay, jsonObject);
        description = describeReplay(replay);
        allWon &= replay.isWon();
      } catch (Refusal refusal) {
        jsonObject.put("won", false);
        jsonObject.put("error", refusal.getReason());
        description = "cannot be played: " + refusal.getReason();
        allWon = false;
      }
      if (flags.isSet("--json")) {
        terminal.printJson(jsonObject);
      } else {
        terminal.printLine(input.formatLinePrefix(index) + description);
      }
    }
    return allWon;
  }

  private static String readMoves(Play play, Flags flags, Terminal terminal) {
    Optional<String> file = flags.getValue("--moves-file");
    String text =
        flags
            .getValue("--moves")
            .orElseGet(() ->
                PackInput.openSource(file.orElseThrow(), Optional.empty(), terminal).getText());
    try {
      return play.parseMoves(text);
    } catch (Refusal refusal) {
      throw new Refusal(file.orElse("--moves") + ": " + refusal.getReason(), refusal);
    }
  }

  private static void putReplayFields(Replay replay, Map<String, @Nullable Object> jsonObject) {
    jsonObject.put("won", replay.isWon());
    jsonObject.put("status", formatStatus(replay));
    // Scripts can rely on the keys "moves" and "pushes" in every game.
    jsonObject.put("moves", replay.moves().length());
    jsonObject.put("pushes", 0);
    replay
        .finalPosition()
        .getCounters()
        .forEach((name, count) -> jsonObject.put(name.toLowerCase(Locale.ROOT), count));
    replay.finalPosition().getDetails().forEach(jsonObject::put);
    jsonObject.put("blocked", replay.blockedSteps());
  }

  private static String formatStatus(Replay replay) {
    return replay.finalPosition().getStatus().name().toLowerCase(Locale.ROOT);
  }

  private static String describeReplay(Replay replay) {
    StringJoiner description = new StringJoiner(", ");
    description.add(
        replay.finalPosition().getStatus() == Position.Status.PLAYING
            ? "not won"
            : formatStatus(replay));
    replay
        .finalPosition()
        .getCounters()
        .forEach((name, count) -> description.add(name.toLowerCase(Locale.ROOT) + " " + count));
    replay
        .finalPosition()
        .getDetails()
        .forEach((name, value) -> description.add(name + " " + value));
    if (!replay.blockedSteps().isEmpty()) {
      description.add("blocked steps " + replay.blockedSteps());
    }
    return description.toString();
  }
}
