package org.gridwright.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.GameCatalog;

/** The command-line entry point: runs one subcommand. */
public final class Main {
  private static final int EXIT_SUCCESS = 0;
  private static final int EXIT_LEVEL_FAILED = 1;
  private static final int EXIT_ERROR = 2;

  private final GameCatalog catalog;
  private final Terminal terminal;
  private final List<Subcommand> commands =
      List.of(
          new ListCommand(),
          new CheckCommand(),
          new SolveCommand(),
          new OptimizeCommand(),
          new SuggestCommand(),
          new PlayCommand(),
          new GenerateCommand(),
          new ConvertCommand());

  private Main(GameCatalog catalog, Terminal terminal) {
    this.catalog = catalog;
    this.terminal = terminal;
  }

  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    // All values are parsed as strings, so picocli need not load these converter types at startup.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
    // Unlike System.out, this stream reports a full disk or a closed pipe.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    try {
      System.exit(run(GameCatalog.fromClassPath(), System.in, out, System.err, arguments));
    } catch (ServiceConfigurationError | LinkageError failure) {
      System.err.println(
          "gridwright: a bundle cannot be loaded; check the dropins directories: " + failure);
      System.exit(EXIT_ERROR);
    }
  }

  /** Runs a command line with the given catalog and streams, and returns its exit code. */
  public static int run(
      GameCatalog catalog,
      InputStream in,
      OutputStream out,
      OutputStream err,
      String... arguments) {
    Terminal terminal = new Terminal(in, out, err);
    try {
      try {
        return new Main(catalog, terminal).dispatch(List.of(arguments))
            ? EXIT_SUCCESS
            : EXIT_LEVEL_FAILED;
      } finally {
        terminal.flush();
      }
    } catch (Refusal | InvalidPathException e) {
      terminal.printMessage(String.valueOf(e.getMessage()));
    } catch (UncheckedIOException e) {
      String cause = String.valueOf(Objects.requireNonNull(e.getCause()).getMessage());
      if (!cause.contains("Broken pipe")) {
        terminal.printMessage("Input or output failed: " + cause);
      }
    } catch (OutOfMemoryError _) {
      terminal.printMessage(
          "There is not enough memory for this; allow more, as in JAVA_OPTS=-Xmx8g");
    } catch (RuntimeException | StackOverflowError unexpected) {
      // If uncaught, the JVM would exit with 1, which is EXIT_LEVEL_FAILED.
      terminal.printMessage("This is a bug in Gridwright; please report it with these details");
      unexpected.printStackTrace(new PrintStream(err, true, StandardCharsets.UTF_8));
    }
    return EXIT_ERROR;
  }

  private boolean dispatch(List<String> arguments) {
    if (arguments.isEmpty()) {
      throw new Refusal("Name a command; 'gridwright --help' lists them");
    }
    String commandName = arguments.getFirst();
    List<String> commandArguments = arguments.subList(1, arguments.size());
    if (List.of("--version", "-V").contains(commandName)) {
      terminal.printText("Gridwright " + HelpText.readVersion());
      return true;
    }
    if (List.of("--help", "-h", "help").contains(commandName)) {
      if (commandArguments.isEmpty() || commandArguments.getFirst().startsWith("-")) {
        terminal.printText(HelpText.formatOverview(catalog, commands));
      } else {
        terminal.printText(
            createFlags(findCommand(commandArguments.getFirst()), commandArguments).formatUsage());
      }
      return true;
    }
    Subcommand command = findCommand(commandName);
    Flags flags = createFlags(command, commandArguments);
    flags.parse(commandArguments);
    if (flags.isHelpRequested()) {
      terminal.printText(flags.formatUsage());
      return true;
    }
    return command.run(catalog, flags, terminal);
  }

  private Flags createFlags(Subcommand command, List<String> arguments) {
    Flags flags = new Flags(command.getName(), command.getSummary());
    command.declareOptions(catalog, flags, arguments);
    return flags;
  }

  private Subcommand findCommand(String name) {
    for (Subcommand command : commands) {
      if (command.getName().equals(name)) {
        return command;
      }
    }
    throw new Refusal(
        "There is no command or file '%s'; the commands are %s"
            .formatted(
                name, String.join(", ", commands.stream().map(Subcommand::getName).toList())));
  }
}
