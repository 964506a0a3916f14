package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, runs it, and turns what goes wrong into a short message and an exit code. */
public final class Cli {
  static final int DONE = 0;
  static final int INVALID_WORD = 1;
  static final int BAD_INPUT = 2;
  static final int FAILURE = 3;

  private static final List<String> COMMANDS =
      List.of(
          "find",
          "check",
          "export",
          "sql",
          "odds",
          "lexicon",
          "moves",
          "replay",
          "analyze",
          "play",
          "selfplay",
          "serve");

  private Cli() {}

  private static Object command(String name, Session session) {
    return switch (name) {
      case "find" -> new FindCommand(session);
      case "check" -> new CheckCommand(session);
      case "export" -> new ExportCommand(session);
      case "sql" -> new SqlCommand(session);
      case "odds" -> new OddsCommand(session);
      case "moves" -> new MovesCommand(session);
      case "replay" -> new ReplayCommand(session);
      case "analyze" -> new AnalyzeCommand(session);
      case "play" -> new PlayCommand(session);
      case "selfplay" -> new SelfPlayCommand(session);
      case "serve" -> new ServeCommand(session);
      case "lexicon" -> LexiconCommand.withSubcommands(session);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** Runs one command line, and returns its exit code. */
  public static int run(Streams streams, String... args) {
    var session = new Session(streams);
    try (session) {

      // Reading a command's annotations takes time, so only the one that is named is read.
      boolean named = args.length > 0 && COMMANDS.contains(args[0]);
      CommandLine cli = commandLine(session, named ? List.of(args[0]) : COMMANDS);
      var parsed = cli.parseArgs(args.length == 0 ? new String[] {"--help"} : args);
      CommandLine last = parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1);
      session.command = last.getCommandSpec();
      if (session.version) {
        streams.print("rackql " + version() + "\n");
      } else if (session.help) {
        streams.print(
            last.getUsageMessage(
                streams.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
      } else if (last.getCommand() instanceof Action action) {
        return action.run();
      } else {
        throw new ParameterException(
            last, "Name a command: " + String.join(", ", last.getSubcommands().keySet()) + ".");
      }
      return DONE;
    } catch (RuntimeException | OutOfMemoryError e) {
      session.progress.finish();
      if (session.debug) {
        e.printStackTrace(streams.err());
      }
      return report(e, session);
    }
  }

  static String version() {
    return requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** Every command and option, for the manual and the tests that keep it whole. */
  public static CommandLine commandLine() {
    return commandLine(new Session(Streams.ofProcess()), COMMANDS);
  }

  private static CommandLine commandLine(Session session, List<String> commands) {
    var cli = new CommandLine(session);
    commands.forEach(name -> cli.addSubcommand(name, command(name, session)));
    // Later options win, so that an alias can hold defaults; "@x" is text and names no file.
    return cli.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30);
  }

  static int report(Throwable error, Session session) {
    Streams streams = session.streams;
    if (error instanceof ParameterException wrong) {
      streams.note(String.valueOf(wrong.getMessage()));
      String hint =
          wrong instanceof UnmatchedArgumentException unmatched ? Suggestions.of(unmatched) : "";
      streams.note(
          hint + "See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return BAD_INPUT;
    }
    if (error instanceof BadInputException bad) {
      streams.note(bad.message().in(session));
      return BAD_INPUT;
    }
    String reason = FailureException.reason(error);
    if (FailureException.isOutOfMemory(error)) {
      streams.note("Out of memory. Ask for less, or give Java more, as with RACKQL_OPTS=-Xmx4g.");
    } else if (error instanceof FailureException) {
      streams.note(String.valueOf(error.getMessage()));
    } else if (!(error instanceof UncheckedIOException)) {
      streams.note("Failed: " + reason + ". Add --debug for the details.");
    } else if (reason.matches("(?i).*(broken pipe|pipe (is being|has been) (closed|ended)).*")) {
      return DONE;
    } else {
      streams.note("Cannot write the output: " + reason);
    }
    return FAILURE;
  }
}
