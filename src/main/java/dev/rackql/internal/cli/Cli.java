package dev.rackql.internal.cli;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.Host;
import dev.rackql.internal.cli.core.Installation;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.disk.Disk;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Parses a command line, and runs the command that it names. */
public final class Cli {
  private Cli() {}

  /** Runs one command line, and returns its exit code. */
  public static int run(Streams streams, String... args) {
    return run(new Session(streams, Host.OWN), args);
  }

  static int run(Session session, String... args) {
    Streams streams = session.streams;
    try (session) {
      warnOfSingleQuotes(session, args);
      CommandLine cli = commandLine(session, firstWord(args));
      var parsed = cli.parseArgs(args.length == 0 ? new String[] {"--help"} : args);
      CommandLine last = parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1);
      session.begin(last.getCommandSpec(), args);
      if (session.options.version) {
        streams.print("rackql " + Installation.version() + "\n");
      } else if (session.options.help && last.getParent() == null) {
        streams.print(Commands.overview(cli));
      } else if (session.options.help) {
        streams.print(
            last.getUsageMessage(
                streams.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
      } else if (last.getCommand() instanceof Action action) {
        refuseMisplaced(parsed);

        session.perform(action);
      } else {
        throw new ParameterException(
            last, "Name a command: " + String.join(", ", last.getSubcommands().keySet()) + ".");
      }
      session.console.failIfCutShort();
      return session.exitCode;
    } catch (RuntimeException | OutOfMemoryError e) {
      session.console.finish();
      if (session.options.debug) {
        e.printStackTrace(streams.err());
      }
      return ExitCode.report(e, session);
    }
  }

  /** The first argument that is not a global option, which is normally the name of the command. */
  static String firstWord(String... args) {
    for (int at = 0; at < args.length; at++) {
      if (List.of("--db", "-l", "--lexicon").contains(args[at])) {
        at++;
      } else if (!args[at].equals("--debug")
          && !args[at].startsWith("--db=")
          && !args[at].startsWith("--lexicon=")) {
        return args[at];
      }
    }
    return "";
  }

  /** Command Prompt passes them on as text, and a search would then quietly find nothing. */
  private static void warnOfSingleQuotes(Session session, String... args) {
    if (Disk.IS_WINDOWS && Stream.of(args).anyMatch(word -> word.matches("'[^']+'?"))) {
      session.console.warn("Command Prompt keeps 'single quotes' as text. Use \"double quotes\".");
    }
  }

  /** Refuses a command's own option before a subcommand, where it would be ignored. */
  private static void refuseMisplaced(CommandLine.ParseResult parsed) {
    for (var outer = parsed; outer.hasSubcommand(); outer = outer.subcommand()) {
      for (OptionSpec option : outer.matchedOptions()) {
        if (option.scopeType() == ScopeType.LOCAL && !option.inherited()) {
          CommandSpec inner = outer.subcommand().commandSpec();
          throw new ParameterException(
              inner.commandLine(),
              option.longestName() + " cannot come before " + inner.name() + ".");
        }
      }
    }
  }

  /** Every command and option, for the manual and the tests that keep it whole. */
  public static CommandLine commandLine() {
    return commandLine(new Session(Streams.ofProcess(), Host.OWN), "");
  }

  private static CommandLine commandLine(Session session, String first) {
    var cli = new CommandLine(session.options);
    Commands.addTo(cli, first);
    // Later options win, so that an alias can hold defaults; "@x" is text and names no file.
    return cli.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30);
  }
}
