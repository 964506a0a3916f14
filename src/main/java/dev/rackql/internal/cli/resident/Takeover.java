package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.term.Streams;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.ToIntFunction;

/**
 * Runs a command that the resident began and did not finish. It starts again from the beginning,
 * with the input that the resident had, and holds back the output that has been shown already.
 */
public final class Takeover {
  private final Streams streams;
  private final String mark;
  private final Shown repeated = new Shown();

  private Takeover(Streams streams, String mark) {
    this.streams = streams;
    this.mark = mark;
  }

  /**
   * Runs the command, and returns its exit code.
   *
   * @param leftOff from the launcher: a {@link Shown#mark} and, if there is a {@link Spool}, the id
   *     of its dd and its file, with commas between
   */
  public static int run(Streams streams, String leftOff, ToIntFunction<Streams> command) {
    String[] parts = leftOff.split(",", 3);
    var takeover = new Takeover(streams, parts[0]);
    InputStream in;
    try {
      in =
          parts.length == 1
              ? streams.in()
              : new Spool(Path.of(parts[2])).thenRest(streams.in(), Long.parseLong(parts[1]));
    } catch (IOException e) {
      streams.note("Cannot read standard input: " + FailureException.reason(e) + ".");
      return ExitCode.FAILURE;
    }
    int exitCode =
        command.applyAsInt(
            new Streams(
                in,
                takeover.onlyNew(streams.out()),
                new PrintStream(takeover.onlyNew(streams.err()), true, UTF_8),
                streams.environment(),
                streams.terminals()));
    if (takeover.bytesLeft() > 0) {
      takeover.giveUp();
    }
    return exitCode;
  }

  private long bytesLeft() {
    return Shown.bytesIn(mark) - repeated.bytes();
  }

  private OutputStream onlyNew(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        int old = repeat(bytes, from, length);
        stream.write(bytes, from + old, length - old);
      }
    };
  }

  /** Returns how many of the bytes have been shown already. */
  private synchronized int repeat(byte[] bytes, int from, int length) {
    int old = (int) Math.min(length, bytesLeft());
    repeated.add(bytes, from, old);
    if (old > 0 && bytesLeft() == 0 && !repeated.mark().equals(mark)) {
      giveUp();
    }
    return old;
  }

  /** The two runs differ, as random orders do, so their halves must not be joined. */
  private void giveUp() {
    streams.note("The answer was cut short, as the resident ended. Run the command again.");
    System.exit(ExitCode.FAILURE);
  }
}
