package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, runs it, and turns what goes wrong into a short message and an exit code. */
public final class Cli {
  static final int DONE = 0;
  static final int INVALID_WORD = 1;
  static final int BAD_INPUT = 2;
  static final int FAILURE = 3;

  private Cli() {}

  /** Runs one command line, and returns its exit code. */
  public static int run(Streams streams, String... args) {
    var session = new Session(streams);
    try (session) {
      CommandLine cli = commandLine(session, firstWord(args));
      var parsed = cli.parseArgs(args.length == 0 ? new String[] {"--help"} : args);
      CommandLine last = parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1);
      session.command = last.getCommandSpec();
      if (session.version) {
        streams.print("rackql " + version() + "\n");
      } else if (session.help && last.getParent() == null) {
        streams.print(Commands.overview(cli));
      } else if (session.help) {
        streams.print(
            last.getUsageMessage(
                streams.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
      } else if (last.getCommand() instanceof Action action) {
        refuseMisplaced(parsed);
        session.commandLine = Typed.command(args);
        action.run(session);
        session.advise();
      } else {
        throw new ParameterException(
            last, "Name a command: " + String.join(", ", last.getSubcommands().keySet()) + ".");
      }
      if (session.cutShort != null) {
        throw new BadInputException(session.cutShort, null);
      }
      return session.exitCode;
    } catch (RuntimeException | OutOfMemoryError e) {
      session.progress.finish();
      if (session.debug) {
        e.printStackTrace(streams.err());
      }
      return report(e, session);
    }
  }

  /** The command, if it has only the options before it that all commands take. */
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

  /** A command's own options mean nothing to the one below it, which would ignore them. */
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

  static String version() {
    return requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** Every command and option, for the manual and the tests that keep it whole. */
  public static CommandLine commandLine() {
    return commandLine(new Session(Streams.ofProcess()), "");
  }

  private static CommandLine commandLine(Session session, String first) {
    var cli = new CommandLine(session);
    Commands.addTo(cli, first);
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
