package org.gridwright.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridwright.model.Budget;
import org.gridwright.model.Level;
import org.gridwright.model.Option;
import org.gridwright.model.OrderedExecutor;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Analysis;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Verdict;
import org.gridwright.model.game.Verdict.Outcome;
import org.gridwright.model.io.GameCatalog;
import org.jspecify.annotations.Nullable;

/** {@code gridwright solve}. */
final class SolveCommand extends Subcommand {
  private static final Option TIME_LIMIT = createTimeLimitOption("Seconds for each level", 600);

  private static final Pattern WORD_START = Pattern.compile(" (\\w)");

  private record TimedVerdict(Verdict verdict, double millis, Map<String, Number> measures) {}

  SolveCommand() {
    super("solve", "Search for a solution of each level.");
  }

  @Override
  void declareOptions(GameCatalog catalog, Flags flags, List<String> arguments) {
    flags.addOptions(List.of(TIME_LIMIT));
    ThreadCountOption.declareOption(flags);
    for (Game game : catalog.getGames()) {
      game.getAnalysis()
          .getSolverOptions()
          .forEach(option -> flags.addOption(option, " (" + game.getName() + ")"));
    }
    flags.addFlag("--write", "Store first and better solutions in the file");
    super.declareOptions(catalog, flags, arguments);
  }

  @Override
  boolean run(GameCatalog catalog, Flags flags, Terminal terminal) {
    Duration timeLimit = flags.parseSettings(List.of(TIME_LIMIT)).getDuration(TIME_LIMIT.key());
    Budget budget = ThreadCountOption.createBudget(flags);
    PackInput input = PackInput.open(catalog, flags, terminal);
    Optional<SolutionWriter> solutionWriter =
        SolutionWriter.createIfRequested(flags, input, terminal);
    Analysis analysis = input.getGame().getAnalysis();
    Settings settings = flags.parseSettings(analysis.getSolverOptions());
    for (Game installedGame : catalog.getGames()) {
      for (String flag :
          flags.findUnusedFlags(
              installedGame.getAnalysis().getSolverOptions(), analysis.getSolverOptions())) {
        terminal.printMessage(flag + " has no effect on " + input.getGame().getName() + " levels");
      }
    }
    List<Outcome> outcomes = new ArrayList<>();
    Runnable search =
        () ->
            OrderedExecutor.<TimedVerdict>runTasks(
                input.selectedIndices().size(),
                budget,
                (taskIndex, taskBudget) -> {
                  int index = input.selectedIndices().get(taskIndex);
                  Level level = input.getLevel(index);
                  long startNanos = System.nanoTime();
                  Verdict verdict =
                      Verdict.findUnparsedVerdict(level)
                          .orElseGet(() ->
                              analysis.solveLevel(
                                  level, settings, taskBudget.withTimeout(timeLimit)));
                  double millis = (System.nanoTime() - startNanos) / 1_000 / 1_000.0;
                  // Results are printed in order, which may be long after they were found.
                  solutionWriter.ifPresent(writer -> writer.addSolution(index, verdict));
                  return new TimedVerdict(
                      verdict,
                      millis,
                      flags.isSet("--json") ? analysis.measure(level, verdict) : Map.of());
                },
                (result, taskIndex) -> {
                  int index = input.selectedIndices().get(taskIndex);
                  outcomes.add(result.verdict().outcome());
                  printResult(input, index, result, flags.isSet("--json"), terminal);
                });
    solutionWriter.ifPresentOrElse(writer -> writer.runAndSave(search), search);
    return outcomes.size() == input.selectedIndices().size()
        && !outcomes.contains(Outcome.UNSOLVABLE)
        && !outcomes.contains(Outcome.UNKNOWN);
  }

  private static void printResult(
      PackInput input, int index, TimedVerdict result, boolean jsonOutput, Terminal terminal) {
    Verdict verdict = result.verdict();
    if (jsonOutput) {
      Map<String, @Nullable Object> jsonObject = input.createJsonObject(index);
      jsonObject.put("verdict", verdict.outcome().getKeyword());
      jsonObject.put("solution", verdict.solution());
      if (List.of(Outcome.SOLVED, Outcome.UNSOLVABLE, Outcome.UNKNOWN)
          .contains(verdict.outcome())) {
        // Scripts can rely on the keys "moves" and "pushes" in every single-player game.
        jsonObject.put("moves", verdict.isWinning() ? (Object) verdict.solution().length() : null);
        jsonObject.put("pushes", verdict.isWinning() ? (Object) 0 : null);
      }
      verdict.details().forEach(jsonObject::put);
      jsonObject.put("optimal", verdict.optimal());
      jsonObject.put("optimalFor", verdict.getOptimalFor());
      jsonObject.put("difficulty", result.measures().get(Analysis.DIFFICULTY));
      jsonObject.put("measures", toJsonKeys(result.measures()));
      jsonObject.put("millis", result.millis());
      jsonObject.put("summary", verdict.summary());
      terminal.printJson(jsonObject);
    } else {
      String durationText = " [" + Math.round(result.millis()) + " ms]";
      terminal.printLine(
          input.formatLinePrefix(index)
              + verdict.outcome().getKeyword()
              + ". "
              + verdict.summary()
              + durationText);
      if (!verdict.solution().isEmpty()) {
        terminal.printLine("  " + verdict.solution());
      }
    }
    terminal.flush();
  }

  /** Returns {@code measures} with each name converted to its JSON key. */
  static Map<String, Number> toJsonKeys(Map<String, ? extends Number> measures) {
    Map<String, Number> jsonMeasures = new LinkedHashMap<>();
    measures.forEach((name, value) -> jsonMeasures.put(toCamelCase(name), value));
    return jsonMeasures;
  }

  /** Converts a measure's name, such as "Dead ends", to its JSON key. */
  private static String toCamelCase(String name) {
    return WORD_START
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
  }
}
