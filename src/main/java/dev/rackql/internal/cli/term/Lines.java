package dev.rackql.internal.cli.term;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Standard input a line at a time, as any system's programs write it. */
public final class Lines {
  private final InputStream bytes;
  private @Nullable BufferedReader in;
  private boolean afterReturn;
  private int number;

  public Lines(InputStream bytes) {
    this.bytes = bytes;
  }

  /** That of the last line, from 1. */
  public int number() {
    return number;
  }

  /** Null at the end. */
  public @Nullable String next() {
    try {
      in = in == null ? reader() : in;
      number++;
      return readLine(in);
    } catch (IOException e) {
      throw FailureException.of("Cannot read standard input", e);
    }
  }

  /** If not, the sender may be waiting for an answer. */
  public boolean hasMoreReady() {
    try {
      if (in != null && afterReturn && in.ready()) {
        in.mark(1);
        if (in.read() != '\n') {
          in.reset();
        }
        afterReturn = false;
      }
      return in != null && in.ready();
    } catch (IOException e) {
      throw FailureException.of("Cannot read standard input", e);
    }
  }

  private BufferedReader reader() throws IOException {
    var buffered = new BufferedInputStream(bytes);
    buffered.mark(1);
    int first = buffered.read();
    buffered.reset();
    // Windows saves "Unicode" text as UTF-16, which starts with one of these.
    return new BufferedReader(
        new InputStreamReader(buffered, first >= 0xfe ? StandardCharsets.UTF_16 : UTF_8));
  }

  /** As BufferedReader's, but it gives up on a line without end. */
  private @Nullable String readLine(BufferedReader text) throws IOException {
    var line = new StringBuilder();
    for (int c = text.read(); c >= 0; c = text.read()) {
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (!secondHalf && (c == '\n' || c == '\r')) {
        return line.toString();
      }
      if (!secondHalf && c != '\uFEFF') {
        line.append((char) c);
      }
      if (line.length() > Limits.LINE_CHARS) {
        throw new BadInputException(
            "A line is longer than the limit of " + Limits.LINE_CHARS + " characters.");
      }
    }
    return line.isEmpty() ? null : line.toString();
  }
}
