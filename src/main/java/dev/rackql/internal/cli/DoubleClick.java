package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.desktop.MessageWindow;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** The entry point where there is no console: {@code serve --open}, with messages in a window. */
public final class DoubleClick {
  private DoubleClick() {}

  /** Takes further options for {@code serve}. */
  public static void main(String[] args) {
    Startup.begin();
    Startup.loadJooq();
    var window = new MessageWindow();
    var streams =
        new Streams(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(linesTo(window), true, UTF_8),
            System.getenv(),
            "");
    int exitCode =
        Cli.run(
            streams,
            Stream.concat(Stream.of("serve", "--open"), Stream.of(args)).toArray(String[]::new));
    if (exitCode != ExitCode.DONE) {
      window.awaitDismissal("rackql cannot open its page");
    }
    System.exit(exitCode);
  }

  /** What cannot be shown goes to standard error, for the launcher to show. */
  private static OutputStream linesTo(MessageWindow window) {
    return new ByteArrayOutputStream() {
      @Override
      public synchronized void flush() {
        String line = toString(UTF_8);
        if (line.endsWith("\n")) {
          reset();
          if (!window.show(line.strip())) {
            System.err.print(line);
          }
        }
      }
    };
  }
}
