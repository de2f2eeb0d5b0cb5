package org.gridwright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.gridwright.ui.driver.ProductProcess;
import org.gridwright.ui.driver.User;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the product for this platform as subprocesses, extracted outside the checkout. */
@EnabledOnOs(OS.LINUX)
class InstalledProductTest {
  private static final String PACK_PATH = "倉庫 番/level one.sok";
  private static final String SAVED_TITLE = "level one.sok.*Gridwright";
  private static final String UNSAVED_TITLE = "[*]" + SAVED_TITLE;
  private static final String RECOVERY_FILE_PATTERN = "recovery/\\w+/\\d+.pack";

  /**
   * Not a temporary directory, because the launcher may still be writing to it when a test ends.
   */
  private static final Path CACHE_DIRECTORY = Path.of("target", "cache").toAbsolutePath();

  private static Path productDirectory;
  private static List<Path> installedFiles;

  @TempDir Path userHome;
  private Path stateDirectory;

  @BeforeAll
  static void installProduct(@TempDir Path directory) throws Exception {
    String arch = System.getProperty("os.arch").replace("amd64", "x86_64");
    productDirectory = Archives.extractArchive("linux-" + arch, directory.resolve("my アプリ"));
    installedFiles = Archives.listFilesRecursively(productDirectory);
  }

  @BeforeEach
  void writePack() throws IOException {
    stateDirectory = userHome.resolve(".local/state/gridwright");
    Files.createDirectories(userHome.resolve(PACK_PATH).getParent());
    Files.writeString(userHome.resolve(PACK_PATH), "一番\n#####\n#@$.#\n#####\n");
  }

  @AfterEach
  void assertInstallationUnchanged() throws IOException {
    assertEquals(installedFiles, Archives.listFilesRecursively(productDirectory));
  }

  @Test
  void commandsReadAndWriteJapaneseWithoutALocale() throws Exception {
    runCommand(0, "convert", PACK_PATH, "出力.slc");
    String output = runCommand(0, "solve", "出力.slc", "--json").readStdout();
    assertTrue(output.contains("\"一番\"") && output.contains("\"solution\":\"R\""), output);
  }

  @ParameterizedTest
  @CsvSource({"png, PNG", "pdf, %PDF", "html, <canvas"})
  void exportsLoadRequiredLibraries(String extension, String signature) throws Exception {
    runCommand(0, "convert", PACK_PATH, "out." + extension);
    assertTrue(
        new String(Files.readAllBytes(userHome.resolve("out." + extension)), "ISO-8859-1")
            .contains(signature));
  }

  @Test
  void laterCommandsStartFromAClassArchive() throws Exception {
    String first = runCommand(0, "list", PACK_PATH).readStdout();
    User.waitUntil(
        () -> assertTrue(containsMatchingFile(CACHE_DIRECTORY, "gridwright/\\d+/commands.jsa")));
    assertEquals(first, runCommand(0, "list", PACK_PATH).readStdout());
  }

  @Test
  void processReturnsExitCodes() throws Exception {
    runCommand(1, "play", PACK_PATH, "--moves", "l");
    assertTrue(runCommand(2, "list", "missing.sok").readStderr().contains("missing.sok"));
    runCommand(2, "slove", PACK_PATH);
  }

  @ParameterizedTest
  @CsvSource({
    "xsokoban.xsb, 90", "microban1.xsb, 155", "sasquatch1.xsb, 50", "sasquatch2.xsb, 50",
    "sokevo.xsb, 107", "sokhard.xsb, 163", "grigr2001.xsb, 100", "holland.xsb, 81",
    "boxoban-hard.txt, 1000"
  })
  void listsEveryLevelOfThePublicSets(String name, int levelCount) throws Exception {
    String dataDirectory = System.getProperty("gridwright.data", "");
    assumeTrue(!dataDirectory.isEmpty(), "gridwright.data is not set");
    String file = Path.of(dataDirectory, "sokoban", name).toString();
    assertEquals(levelCount, runCommand(0, "list", file, "--json").readStdout().lines().count());
  }

  @Test
  void runsTwoWindowsConcurrentlyAndRestoresOpenFiles() throws Exception {
    try (ProductProcess first = launchWindow(PACK_PATH)) {
      first.awaitWindow(SAVED_TITLE);
      try (ProductProcess second = launchWindow(PACK_PATH)) {
        second.awaitWindow(SAVED_TITLE);
        quitWindow(second);
      }
      quitWindow(first);
    }
    User.waitUntil(
        () -> assertTrue(containsMatchingFile(CACHE_DIRECTORY, "gridwright/\\d+/window.jsa")));
    try (ProductProcess next = launchWindow()) {
      next.awaitWindow(SAVED_TITLE);
      String mappedFiles = Files.readString(Path.of("/proc/" + next.getPid() + "/maps"));
      assertTrue(mappedFiles.contains("window.jsa"), "The JVM must accept the class archive");
      quitWindow(next);
    }
  }

  /**
   * The stored layout lacks most parts and names an unknown one, as that of another version would.
   */
  @Test
  void appliesLayoutAndKeysOfAnotherVersion() throws Exception {
    Path preferencesFile =
        Files.createDirectories(stateDirectory).resolve("preferences.properties");
    Files.writeString(
        preferencesFile,
        String.join(
            "\\u0000",
            "keys=removed.command\\t\\tF7",
            "file.quit\\t\\tF8\nlayout.parts=WINDOW|2||main",
            "STACK|2||editors",
            "PART|0||org.gridwright.part.welcome",
            "PART|0||removed.part",
            "WINDOW|1|50 50 300 300|",
            "STACK|1||detached",
            "PART|0||org.gridwright.part.problems"));
    try (ProductProcess window = launchWindow(PACK_PATH)) {
      window.awaitWindow(SAVED_TITLE);
      window.pressKeys("Gridwright", "F8");
      assertEquals(0, window.awaitExit());
      assertEquals("", window.readLogs());
    }
    String storedPreferences = Files.readString(preferencesFile);
    assertTrue(
        storedPreferences.matches("(?s).*part.levels.*WINDOW.*part.problems.*"), storedPreferences);
  }

  @Test
  void recoversUnsavedChangesAfterKill() throws Exception {
    String original = Files.readString(userHome.resolve(PACK_PATH));
    try (ProductProcess killedProcess = launchWindow(PACK_PATH)) {
      killedProcess.pressKeys(SAVED_TITLE, "F5", "Right", "F5");
      killedProcess.awaitWindow(UNSAVED_TITLE);
      User.waitUntil(() -> assertTrue(containsMatchingFile(stateDirectory, RECOVERY_FILE_PATTERN)));
      killedProcess.killProcess();
    }
    assertEquals(original, Files.readString(userHome.resolve(PACK_PATH)));

    try (ProductProcess next = launchWindow()) {
      next.pressKeys("Recover Unsaved Work", "Return");
      next.pressKeys(UNSAVED_TITLE, "ctrl+s");
      next.awaitWindow(SAVED_TITLE);
      quitWindow(next);
      assertFalse(containsMatchingFile(stateDirectory, RECOVERY_FILE_PATTERN));
    }
    assertTrue(
        runCommand(0, "list", PACK_PATH, "--json").readStdout().contains("\"solutions\":[\"R\"]"));
  }

  private static Path getReleaseFixture(String name) throws Exception {
    return Path.of(
        Objects.requireNonNull(InstalledProductTest.class.getResource("release-0.1/" + name))
            .toURI());
  }

  /** Copies a state file of release 0.1, with its references changed to a copy of its pack. */
  private void installReleaseFixture(String name, Path directory) throws Exception {
    Path pack = userHome.resolve("fixture.sok");
    Files.copy(getReleaseFixture("fixture.sok"), pack, StandardCopyOption.REPLACE_EXISTING);
    Files.writeString(
        Files.createDirectories(directory).resolve(name),
        Files.readString(getReleaseFixture(name)).replaceAll("/\\S*/fixture.sok", pack.toString()));
  }

  @Test
  void readsPreferencesOfTheReleasedVersion() throws Exception {
    installReleaseFixture("preferences.properties", stateDirectory);
    try (ProductProcess window = launchWindow()) {
      window.pressKeys("fixture.sok.*Gridwright", "ctrl+q");
      assertEquals(0, window.awaitExit());
    }
  }

  @Test
  void recoversCopyOfTheReleasedVersion() throws Exception {
    installReleaseFixture("1.pack", stateDirectory.resolve("recovery/run1"));
    installReleaseFixture("1.properties", stateDirectory.resolve("recovery/run1"));
    try (ProductProcess window = launchWindow()) {
      window.pressKeys("Recover Unsaved Work", "Return");
      window.pressKeys("[*]fixture.sok.*Gridwright", "ctrl+s");
      window.pressKeys("fixture.sok.*Gridwright", "ctrl+q");
      assertEquals(0, window.awaitExit());
    }
    assertEquals(
        Files.readString(getReleaseFixture("1.pack"))
            .replace("Direct route\nrRR\n", "Solution\nrRR\nSolution name: Direct route\n"),
        Files.readString(userHome.resolve("fixture.sok")));
  }

  @Test
  void dropinFromTheManualServesCommandLineAndWindow() throws Exception {
    ExampleBundle.buildJar(
        productDirectory,
        userHome.resolve("example"),
        stateDirectory.resolve("dropins/markdown.jar"));
    runCommand(0, "convert", PACK_PATH, "out.markdown");
    assertEquals(
        "## Level 1\n\n    #####\n    #@$.#\n    #####\n\n",
        Files.readString(userHome.resolve("out.markdown")));
    try (ProductProcess window = launchWindow(PACK_PATH)) {
      window.awaitWindow(SAVED_TITLE);
      quitWindow(window);
    }
  }

  /** Also verifies that the other tests would detect log output of the window. */
  @Test
  void logsCorruptRecoveryFile() throws Exception {
    Path recoveryDirectory = Files.createDirectories(stateDirectory.resolve("recovery/run1"));
    Files.writeString(recoveryDirectory.resolve("1.pack"), "#####");
    try (ProductProcess window = launchWindow(PACK_PATH)) {
      window.pressKeys(SAVED_TITLE, "ctrl+q");
      assertEquals(0, window.awaitExit());
      assertTrue(window.readLogs().contains("recovery copy"), window.readLogs());
      assertEquals(window.readLogs(), Files.readString(stateDirectory.resolve("gridwright.log")));
    }
  }

  private static boolean containsMatchingFile(Path directory, String pattern) {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.anyMatch(file -> directory.relativize(file).toString().matches(pattern));
    } catch (IOException | UncheckedIOException _) {
      return false;
    }
  }

  private ProductProcess runCommand(int exitCode, String... arguments) throws Exception {
    try (ProductProcess command =
        new ProductProcess(productDirectory, CACHE_DIRECTORY, userHome, arguments)) {
      assertEquals(exitCode, command.awaitExit(), command.readStderr());
      return command;
    }
  }

  private ProductProcess launchWindow(String... files) throws IOException {
    assumeTrue(
        System.getenv("PRIVATE_DISPLAY") != null,
        "PRIVATE_DISPLAY is not set: these tests send key events and require Xvfb");
    return new ProductProcess(productDirectory, CACHE_DIRECTORY, userHome, files);
  }

  private static void quitWindow(ProductProcess window) throws Exception {
    window.pressKeys(".*Gridwright", "ctrl+q");
    assertEquals(0, window.awaitExit());
    assertEquals("", window.readLogs());
    assertFalse(window.readStderr().contains("Exception"), window.readStderr());
  }
}
