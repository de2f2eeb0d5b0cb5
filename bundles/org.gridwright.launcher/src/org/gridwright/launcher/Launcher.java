package org.gridwright.launcher;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The main class of every distribution: runs a CLI command or opens the window. */
public final class Launcher {
  /** These select the command line even if a file has the same name. */
  static final Set<String> COMMANDS =
      Set.of(
          "list", "check", "solve", "optimize", "suggest", "play", "generate", "convert", "help");

  private static final int EXIT_USAGE_ERROR = 2;

  private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Launcher() {}

  public static void main(String[] arguments) throws Throwable {
    // Java2D only renders off screen; an AWT toolkit would conflict with SWT.
    System.setProperty("java.awt.headless", "true");
    String[] unicodeArguments = IS_WINDOWS ? WindowsApi.restoreArguments(arguments) : arguments;
    if (isCommand(unicodeArguments)) {
      runCommand(unicodeArguments);
    } else {
      openWindow(unicodeArguments);
    }
  }

  /** A plain word that is not a file name counts as a mistyped command, which the CLI reports. */
  static boolean isCommand(String... arguments) {
    if (arguments.length == 0) {
      return false;
    }
    String firstArgument = arguments[0];
    return COMMANDS.contains(firstArgument)
        || firstArgument.startsWith("-")
        || firstArgument.matches("[\\w-]*") && !new File(firstArgument).isFile();
  }

  /** Commands run on a plain class path, which starts several times faster than OSGi. */
  private static void runCommand(String[] arguments) throws Throwable {
    List<Path> jars = findJars("*.jar");
    jars.removeAll(findJars("org.eclipse.*.jar"));
    jars.addAll(findDropins());
    if (IS_WINDOWS) {
      WindowsApi.useUtf8Console();
    }
    loadClass(jars, "org.gridwright.cli.Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }

  private static void openWindow(String[] files) throws Throwable {
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()
        && System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
      exitWithError(
          "the window needs a display; 'gridwright --help' lists the commands, which do not");
    }
    if (IS_WINDOWS) {
      // SWT's default rounds a scale of 125% or 150% down to 100%.
      System.getProperties().putIfAbsent("swt.autoScale", "quarter");
    }
    Path dataDirectory = UserDirectories.getDataDirectory();
    List<Path> dropins = findDropins();
    List<Path> bundles = findJars("*.jar");
    if (Boolean.getBoolean("gridwright.preloadClasses")) {
      ClassPreloader.startPreloading(List.copyOf(bundles));
    }
    bundles.addAll(dropins);
    System.setProperty(
        "gridwright.dropins",
        String.join(File.pathSeparator, dropins.stream().map(Path::toString).toList()));
    try (PlatformArea area = PlatformArea.acquire(dataDirectory.resolve("platform"), bundles)) {
      System.setProperty(UserDirectories.SYSTEM_PROPERTY, dataDirectory.toString());
      Path logFile = dataDirectory.resolve("gridwright.log");
      System.setProperty("gridwright.log", logFile.toString());
      System.setProperty("gridwright.docs", resolveInstallPath("docs").toString());
      List<String> arguments = new ArrayList<>();
      arguments.addAll(List.of("-configuration", area.getConfigurationDirectory().toString()));
      arguments.addAll(List.of("-data", area.getInstanceDirectory().toString()));
      for (String file : files) {
        arguments.add(new File(file).getAbsolutePath());
      }
      int exitCode = runEquinox(arguments);
      if (exitCode != 0) {
        exitWithError(
            "the window failed with exit code "
                + exitCode
                + "; see "
                + System.getProperty("osgi.logfile", logFile.toString()));
      }
      System.exit(0);
    } catch (IOException e) {
      exitWithError(
          "cannot keep settings in "
              + dataDirectory
              + " ("
              + e
              + "); set GRIDWRIGHT_HOME to a directory");
    } catch (ReflectiveOperationException | LinkageError failure) {
      exitWithError("the installation is damaged: " + failure);
    }
  }

  private static int runEquinox(List<String> arguments) throws Throwable {
    if (Boolean.getBoolean("gridwright.bundlesOnClassPath")) {
      ClassPathBundles.configureFramework();
    }
    Class<?> main =
        loadClass(
            findJars("org.eclipse.equinox.launcher_*.jar"), "org.eclipse.equinox.launcher.Main");
    return (int)
        main.getMethod("run", String[].class)
            .invoke(main.getConstructor().newInstance(), (Object) arguments.toArray(String[]::new));
  }

  private static Path resolveInstallPath(String directoryName) throws URISyntaxException {
    URL launcherJar = Launcher.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(launcherJar.toURI()).getParent().resolveSibling(directoryName);
  }

  /** Returns the third-party bundles of the installation and of the user. */
  private static List<Path> findDropins() throws IOException, URISyntaxException {
    List<Path> jars = new ArrayList<>();
    for (Path directory :
        List.of(
            resolveInstallPath("dropins"), UserDirectories.getDataDirectory().resolve("dropins"))) {
      if (Files.isDirectory(directory)) {
        jars.addAll(listFiles(directory, "*.jar"));
      }
    }
    return jars;
  }

  private static List<Path> findJars(String glob) throws IOException, URISyntaxException {
    return listFiles(resolveInstallPath("plugins"), glob);
  }

  private static List<Path> listFiles(Path directory, String glob) throws IOException {
    List<Path> jars = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory, glob)) {
      for (Path jar : entries) {
        jars.add(jar);
      }
    }
    jars.sort(null);
    return jars;
  }

  @SuppressWarnings("resource") // The class loader is in use until the process exits.
  private static Class<?> loadClass(List<Path> jars, String className)
      throws IOException, ClassNotFoundException {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = jars.get(i).toUri().toURL();
    }
    ClassLoader loader = new URLClassLoader(urls);
    Thread.currentThread().setContextClassLoader(loader);
    return loader.loadClass(className);
  }

  /** Reports why the window did not open, and exits. */
  private static void exitWithError(String message) throws Throwable {
    System.err.println("gridwright: " + message);
    if (IS_WINDOWS) {
      WindowsApi.showError("Gridwright cannot start: " + message);
    }
    System.exit(EXIT_USAGE_ERROR);
  }
}
