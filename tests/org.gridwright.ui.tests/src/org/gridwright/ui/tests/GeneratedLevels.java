package org.gridwright.ui.tests;

import java.util.Map;
import java.util.stream.LongStream;
import org.gridwright.model.Budget;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.generate.Generator;
import org.gridwright.model.generate.Request;
import org.gridwright.model.io.GameCatalog;

/** Generates the inputs of the benchmarks, with fixed seeds. */
final class GeneratedLevels {
  private GeneratedLevels() {}

  static Pack generatePack(
      String gameId, String generatorId, int levelCount, Map<String, ?> options) {
    Game game = ApplicationExtension.getService(GameCatalog.class).findGame(gameId).orElseThrow();
    Generator generator =
        game.generators().stream()
            .filter(candidate -> candidate.id().equals(generatorId))
            .findFirst()
            .orElseThrow();
    Settings settings = Settings.fromDefaults(generator.getOptions());
    for (Map.Entry<String, ?> option : options.entrySet()) {
      settings = settings.withValue(option.getKey(), option.getValue());
    }
    Request request = Request.of(settings, 0);
    return Pack.of(
        game,
        LongStream.rangeClosed(1, levelCount)
            .mapToObj(seed ->
                generator.generateLevel(
                    request.withSettingsAndSeed(request.settings(), seed),
                    Budget.createUnlimited()))
            .toList());
  }
}
