package org.gridwright.formats;

import static org.gridwright.formats.ExportFixtures.SPECIAL_CHARACTERS;
import static org.gridwright.tests.TestPacks.createLevel;
import static org.gridwright.tests.TestPacks.getGame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gridwright.maze.MazeFixtures;
import org.gridwright.model.Level;
import org.gridwright.model.Resources;
import org.gridwright.model.game.Pack;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports the pages that {@code page-scenarios.js} plays, and runs it in each browser. */
class WebBrowserTest {
  @TempDir static Path directory;

  @BeforeAll
  static void exportPages() throws IOException {
    Level smallLevel =
        createLevel("#######", "#@  $.#", "#     #", "#######")
            .withTitle(SPECIAL_CHARACTERS)
            .withAuthor("Bob");
    Pack sokoban =
        new Pack(
                getGame("sokoban"),
                SPECIAL_CHARACTERS,
                "Ann",
                SPECIAL_CHARACTERS,
                List.of(smallLevel, createLargeLevel(), createLevel("#$.#")))
            .withLicense("CC0");
    exportPage("sokoban", sokoban);
    exportPage("same-title", sokoban.withLevels(List.of(smallLevel)));
    exportPage("revised", sokoban.withLevels(List.of(createLevel("@$."), smallLevel)));
    Level hexMaze =
        MazeFixtures.generateLevel(
            "prim", 1, "grid", "hex", "unit", "rooms", "width", 3, "height", 3);
    exportPage(
        "maze", Pack.of(getGame("maze"), List.of(createLevel("SA G", " ###", " a##"), hexMaze)));
    Level puzzle = createLevel(".......", ".......", "..YY...", "..RR...").withNote("Win-In", "2");
    Level lostGame = createLevel(".......", "Y......", "Y..R...", "Y.RR...");
    exportPage("connectfour", Pack.of(getGame("connectfour"), List.of(puzzle, lostGame)));
    Files.writeString(
        directory.resolve("page-driver.js"),
        Resources.readText(WebBrowserTest.class, "page-driver.js"));
  }

  private static Level createLargeLevel() {
    List<String> rows = new ArrayList<>(Collections.nCopies(60, "#" + " ".repeat(58) + "#"));
    rows.set(0, "#".repeat(60));
    rows.set(1, "#@" + " ".repeat(55) + "$.#");
    rows.set(59, rows.getFirst());
    return createLevel(rows.toArray(String[]::new));
  }

  private static void exportPage(String name, Pack pack) throws IOException {
    Files.move(
        ExportFixtures.writePack(pack, directory, "html", "solution=true", "solve-seconds=60"),
        directory.resolve(name + ".html"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"chromium", "firefox-esr"})
  void scenariosPassInBrowser(String programName) throws Exception {
    ExternalPrograms.requireModule("puppeteer-core");
    ExternalPrograms.runNodeScript(
        directory,
        "page-scenarios.js",
        List.of(programName, ExternalPrograms.requireProgram(programName)));
  }
}
