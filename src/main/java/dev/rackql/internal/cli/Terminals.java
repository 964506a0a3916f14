package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Opens the terminal for the commands that hold a conversation. */
final class Terminals {
  private Terminals() {}

  static Terminal open() throws IOException {
    return TerminalBuilder.builder()
        .system(true)
        .dumb(true)
        .encoding(UTF_8)
        .graphemeCluster(false)
        .build();
  }
}
