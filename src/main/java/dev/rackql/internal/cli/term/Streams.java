package dev.rackql.internal.cli.term;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.UserFolders;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Cells;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/**
 * A command's standard streams and environment.
 *
 * @param terminals the numbers of the streams that are terminals, such as {@code "012"} for all
 *     three
 */
public record Streams(
    InputStream in,
    OutputStream out,
    PrintStream err,
    Map<String, String> environment,
    String terminals) {
  /** A launcher says which streams are terminals, as it can tell without loading native code. */
  public static Streams ofProcess() {
    String terminals =
        requireNonNullElseGet(System.getProperty("rackql.terminals"), Terminals::find);
    String consoles = Disk.IS_WINDOWS && !terminals.isEmpty() ? Terminals.find() : "";
    return new Streams(
        consoles.contains("0") ? new WindowsConsole.Typed() : System.in,
        consoles.contains("1") ? WindowsConsole.out() : new FileOutputStream(FileDescriptor.out),
        new PrintStream(
            consoles.contains("2")
                ? WindowsConsole.err()
                : new FileOutputStream(FileDescriptor.err),
            true,
            UTF_8),
        System.getenv(),
        terminals);
  }

  public boolean inIsTerminal() {
    return terminals.contains("0");
  }

  public boolean outIsTerminal() {
    return terminals.contains("1");
  }

  public boolean errIsTerminal() {
    return terminals.contains("2");
  }

  public UserFolders folders() {
    return new UserFolders(environment);
  }

  /** A variable that is set and not empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  public boolean colour() {
    return outIsTerminal()
        && variable("NO_COLOR").isEmpty()
        && !"dumb".equals(environment.get("TERM"));
  }

  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prints a line on standard error, which is where everything but results goes. */
  public void note(String line) {
    err.print(Cells.oneLine(line) + "\n");
  }

  /** The text of a file, or for - of standard input. */
  public String read(String file, int limit) {
    return (file.equals("-") ? standardInput(limit) : Input.file(Input.path(file), limit)).text();
  }

  public Input standardInput(int limit) {
    try {
      return Input.stream("standard input", in, limit);
    } catch (IOException e) {
      throw FailureException.of("Cannot read standard input", e);
    }
  }
}
