package dev.rackql.internal.cli.term;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.NativeCode;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** Opens the terminal for the commands that hold a conversation. */
public final class Terminals {
  private static final int INTERRUPTED = 130;

  private Terminals() {}

  /**
   * Runs a conversation, and gives it a function that shows a prompt and returns the reply.
   *
   * @param atEnd the reply that stands for Ctrl-C, and for the end of the input
   */
  public static void withPrompt(Streams streams, String atEnd, Consumer<Prompter> talk) {
    if (!streams.inIsTerminal() || !streams.outIsTerminal()) {
      var lines = new Lines(streams.in());
      talk.accept(
          (prompt, begun, time) -> {
            streams.print(prompt + "\n");
            // A pipe cannot be interrupted, so the line is awaited, however late it is.
            long start = System.nanoTime();
            String line = lines.next();
            boolean isLate = time != null && System.nanoTime() - start > time.toNanos();
            return new Prompter.Reply(requireNonNullElse(line, atEnd), line == null || !isLate);
          });
      return;
    }
    try (Terminal terminal = open()) {
      // Between prompts, JLine would let Ctrl-C end the process without saving or tidying.
      terminal.handle(Terminal.Signal.INT, signal -> exitAsInterrupted());
      LineReader reader = lineReader(terminal);
      talk.accept((prompt, begun, time) -> read(reader, prompt, begun, time, atEnd));
    } catch (IOException e) {
      throw FailureException.of("Cannot use the terminal", e);
    }
  }

  private static Prompter.Reply read(
      LineReader reader, String prompt, String begun, @Nullable Duration time, String atEnd) {
    var alarm = new Alarm(time);
    try (alarm) {
      return new Prompter.Reply(reader.readLine(prompt, null, begun), true);
    } catch (UserInterruptException e) {
      return alarm.hasRung()
          ? new Prompter.Reply(e.getPartialLine(), false)
          : new Prompter.Reply(atEnd, true);
    } catch (EndOfFileException e) {
      return new Prompter.Reply(atEnd, true);
    }
  }

  static LineReader lineReader(Terminal terminal) {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .build();
  }

  static void exitAsInterrupted() {
    System.exit(INTERRUPTED);
  }

  /**
   * The numbers of the standard streams that are terminals. {@link System#console} cannot tell: it
   * speaks of two streams at once, and on Java 22 to 24 it takes a pipe for a terminal.
   */
  static String find() {
    try {
      NativeCode.JLINE.prepare();
      var system = new JniTerminalProvider();
      return (system.isSystemStream(SystemStream.Input) ? "0" : "")
          + (system.isSystemStream(SystemStream.Output) ? "1" : "")
          + (system.isSystemStream(SystemStream.Error) ? "2" : "");
    } catch (FailureException | UnsupportedOperationException | LinkageError noNativeCode) {
      return "";
    }
  }

  public static Terminal open() throws IOException {
    try {
      NativeCode.JLINE.prepare();
    } catch (FailureException noFolder) {
      // JLine then works the terminal with the system's own stty.
    }
    return TerminalBuilder.builder()
        .system(true)
        // A TERM that Git or ssh has set says nothing of a Windows console.
        .type(Disk.IS_WINDOWS ? AbstractWindowsTerminal.TYPE_WINDOWS : null)
        .dumb(true)
        .encoding(UTF_8)
        .graphemeCluster(false)
        .build();
  }
}
