package dev.rackql.internal.cli.term;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads standard input a line at a time, with any system's line ends. */
public final class Lines {
  private final InputStream bytes;
  private @Nullable BufferedReader in;
  private boolean afterReturn;
  private int number;

  public Lines(InputStream bytes) {
    this.bytes = bytes;
  }

  /** The number of the line that was read last, counting from 1. */
  public int number() {
    return number;
  }

  /** The next line, or null at the end of the input. */
  public @Nullable String next() {
    try {
      in = in == null ? reader() : in;
      number++;
      return readLine(in);
    } catch (IOException e) {
      throw FailureException.of("Cannot read standard input", e);
    }
  }

  /** Whether more input has arrived. If none has, the sender may be waiting for an answer. */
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

  /**
   * Reads UTF-8, or what a byte-order mark names. It looks only at the bytes that have arrived,
   * since the sender may be waiting for the answer to a short first line.
   */
  private BufferedReader reader() throws IOException {
    var start = new byte[4];
    var all = new BufferedInputStream(bytes);
    all.mark(start.length);
    var unused = all.read(start);
    all.reset();
    String marked = UniversalDetector.detectCharsetFromBOM(start);
    return new BufferedReader(new InputStreamReader(all, marked == null ? "UTF-8" : marked));
  }

  /** Unlike {@link BufferedReader#readLine}, it refuses an endless line before memory runs out. */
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
