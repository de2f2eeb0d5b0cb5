package org.gridwright.cli;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridwright.model.Budget;
import org.gridwright.model.Option;
import org.gridwright.model.Recording;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Optimizer;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.optimize.LevelOptimization;
import org.gridwright.model.optimize.OptimizationResult;
import org.gridwright.model.optimize.OptimizationResult.Solution;
import org.jspecify.annotations.Nullable;

/** {@code gridwright optimize}. */
final class OptimizeCommand extends Subcommand {
  private static final Option TIME_LIMIT =
      createTimeLimitOption("Seconds for each level; 0 is no limit", 0);
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})-(\\d{1,9})");

  OptimizeCommand() {
    super("optimize", "Improve each level's solution, until it is optimal or Ctrl+C is pressed.");
  }

  @Override
  void declareOptions(GameCatalog catalog, Flags flags, List<String> arguments) {
    catalog.getGames().stream()
        .flatMap(game -> game.getOptimizer().stream())
        .forEach(optimizer -> flags.addOption(createObjectiveOption(optimizer), ""));
    flags.addOptions(List.of(TIME_LIMIT));
    flags.addValueOption(
        "N", "Start from the level's Nth stored solution, not from its best", "--solution");
    flags.addValueOption("FIRST-LAST", "Change only these moves, counted from 1", "--range");
    ThreadCountOption.declareOption(flags);
    flags.addFlag("--write", "Store better solutions in the file, beside the old ones");
    super.declareOptions(catalog, flags, arguments);
  }

  private static Option createObjectiveOption(Optimizer optimizer) {
    List<String> ids = optimizer.getObjectives().stream().map(Optimizer.Objective::id).toList();
    return Option.ofChoice("by", "The measure", "The measure to minimize", ids.getFirst(), ids);
  }

  @Override
  boolean run(GameCatalog catalog, Flags flags, Terminal terminal) {
    Duration timeLimit = flags.parseSettings(List.of(TIME_LIMIT)).getDuration(TIME_LIMIT.key());
    Duration timeout = timeLimit.isZero() ? ChronoUnit.FOREVER.getDuration() : timeLimit;
    Budget budget = ThreadCountOption.createBudget(flags);
    PackInput input = PackInput.open(catalog, flags, terminal);
    Optimizer.Objective objective = parseObjective(input, flags);
    List<LevelOptimization> optimizations =
        input.selectedIndices().stream()
            .map(index -> createOptimization(input, index, objective, flags))
            .toList();
    Optional<SolutionWriter> writer = SolutionWriter.createIfRequested(flags, input, terminal);
    if (timeLimit.isZero()) {
      terminal.printMessage("Press Ctrl+C to stop and keep the results so far");
    }
    // A signal stops the search, and the process ends after the results are stored and printed.
    CompletableFuture<Boolean> completion = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              budget.cancel();
              completion.join();
            }));
    try {
      LevelOptimization.runAll(optimizations, timeout, budget);
      try {
        writer.ifPresent(present -> storeSolutions(input, optimizations, present));
      } finally {
        for (int i = 0; i < optimizations.size(); i++) {
          OptimizationResult result = optimizations.get(i).getResult();
          printResult(input, input.selectedIndices().get(i), result, flags, terminal);
        }
        terminal.flush();
      }
    } finally {
      completion.complete(true);
    }
    return optimizations.stream().allMatch(entry -> entry.getResult().after().isPresent());
  }

  private static Optimizer.Objective parseObjective(PackInput input, Flags flags) {
    Optimizer optimizer =
        input
            .getGame()
            .getOptimizer()
            .orElseThrow(() ->
                new Refusal(input.name() + ": " + input.getGame().getName() + " has no optimizer"));
    Option option = createObjectiveOption(optimizer);
    String id = flags.parseSettings(List.of(option)).getString(option.key());
    return optimizer.getObjectives().get(option.choices().indexOf(id));
  }

  private static LevelOptimization createOptimization(
      PackInput input, int index, Optimizer.Objective objective, Flags flags) {
    LevelOptimization optimization =
        new LevelOptimization(input.getGame(), input.getLevel(index), objective);
    if ((flags.getValue("--range").isPresent() || flags.getValue("--solution").isPresent())
        && input.selectedIndices().size() > 1) {
      throw new Refusal("--range and --solution need one level; select it with --levels");
    }
    flags
        .getValue("--solution")
        .ifPresent(
            number -> optimization.selectSolution(findRecording(input, index, number).moves()));
    flags
        .getValue("--range")
        .ifPresent(text -> {
          Matcher range = RANGE.matcher(text);
          if (!range.matches()) {
            throw new Refusal("--range must be two move numbers, as in 20-85, not '" + text + "'");
          }
          optimization.selectRange(
              Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)));
        });
    return optimization;
  }

  private static Recording findRecording(PackInput input, int index, String number) {
    List<Recording> solutions =
        input.getLevel(index).recordings().stream().filter(stored -> !stored.isSnapshot()).toList();
    if (solutions.isEmpty()) {
      throw new Refusal("--solution: level " + (index + 1) + " has no stored solution");
    }
    Option option = Option.ofInteger("solution", "--solution", "", 1, 1, solutions.size());
    return solutions.get(Integer.parseInt(option.normalizeValue(number)) - 1);
  }

  private static void storeSolutions(
      PackInput input, List<LevelOptimization> optimizations, SolutionWriter writer) {
    for (int i = 0; i < optimizations.size(); i++) {
      OptimizationResult result = optimizations.get(i).getResult();
      writer.updateLevel(
          input.selectedIndices().get(i),
          level -> result.addSolutionTo(input.getGame().getPlay(), level));
    }
    writer.saveSolutions();
  }

  private static void printResult(
      PackInput input, int index, OptimizationResult result, Flags flags, Terminal terminal) {
    String errorMessage =
        result.after().isEmpty() && result.errorMessage().isEmpty()
            ? "No solution was found in time"
            : result.errorMessage();
    if (flags.isSet("--json")) {
      Map<String, @Nullable Object> jsonObject = input.createJsonObject(index);
      jsonObject.put("solution", result.after().map(Solution::moves).orElse(""));
      jsonObject.put("before", toJsonMetrics(result.before()));
      jsonObject.put("after", toJsonMetrics(result.after()));
      jsonObject.put("improved", result.isImproved());
      jsonObject.put("optimal", result.isOptimal());
      jsonObject.put("error", errorMessage.isEmpty() ? null : errorMessage);
      terminal.printJson(jsonObject);
    } else if (errorMessage.isEmpty()) {
      Solution solution = result.after().orElseThrow();
      String optimalText =
          flags.getValue("--range").isPresent() ? ", optimal within the range. " : ", optimal. ";
      terminal.printLine(
          input.formatLinePrefix(index)
              + (result.isImproved() ? "improved" : "unchanged")
              + (result.isOptimal() ? optimalText : ". ")
              + solution.metrics().keySet().stream()
                  .map(name -> name.toLowerCase(Locale.ROOT) + " " + result.formatChange(name))
                  .collect(Collectors.joining(", ")));
      terminal.printLine("  " + solution.moves());
    } else {
      terminal.printLine(input.formatLinePrefix(index) + errorMessage);
    }
  }

  private static @Nullable Object toJsonMetrics(Optional<Solution> solution) {
    return solution.isEmpty() ? null : SolveCommand.toJsonKeys(solution.get().metrics());
  }
}
