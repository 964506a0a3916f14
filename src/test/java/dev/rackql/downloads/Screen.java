package dev.rackql.downloads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An X server with no monitor, on which windows can open. */
record Screen(Launch server, String display) implements AutoCloseable {
  static Screen start() throws IOException, InterruptedException {
    Shared.require(
        Stream.of("Xvfb", "xdotool").map(Unpacked::onPath).allMatch(Files::exists),
        "Xvfb or xdotool is not installed");
    Launch server = Launch.of(List.of("Xvfb", "-displayfd", "1", "-nolisten", "tcp"), Map.of());
    return new Screen(server, ":" + server.await("\n").strip());
  }

  private Outcome xdotool(String arguments) {
    return Launch.of(List.of("sh", "-c", "xdotool " + arguments), Map.of("DISPLAY", display))
        .finish();
  }

  /** Waits for a window with this title, and presses Escape in it until its program ends. */
  Outcome dismiss(String title, Launch program) throws InterruptedException {
    String search = "search --onlyvisible --name '^" + title + "$'";
    boolean wasSeen = false;
    for (int tries = 0; tries < 200 && program.process().isAlive(); tries++, Thread.sleep(300)) {
      if (xdotool(search).exit() == 0) {
        wasSeen = true;
        xdotool(search + " mousemove --window %1 20 20 click 1 windowfocus %1 key Escape");
      }
    }
    assertThat(wasSeen).as("a window named " + title).isTrue();
    return program.finish();
  }

  @Override
  public void close() {
    server.process().destroy();
    server.finish();
  }
}
