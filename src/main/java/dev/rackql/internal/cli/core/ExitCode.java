package dev.rackql.internal.cli.core;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.cli.term.Streams;
import java.io.UncheckedIOException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** How a command ends: with which code, and after an error with which message. */
public final class ExitCode {
  public static final int DONE = 0;
  public static final int INVALID_WORD = 1;
  public static final int BAD_INPUT = 2;
  public static final int FAILURE = 3;

  private ExitCode() {}

  /** Prints a short message for the error, and returns its exit code. */
  public static int report(Throwable error, Session session) {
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
      session.console.tell(bad.message());
      return BAD_INPUT;
    }
    String reason = FailureException.reason(error);
    if (FailureException.isOutOfMemory(error)) {
      streams.note("Out of memory. Ask for less, or give Java more, as with RACKQL_OPTS=-Xmx4g.");
    } else if (error instanceof FailureException) {
      session.console.tell(FailureException.describe(error));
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
