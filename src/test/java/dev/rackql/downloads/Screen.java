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
    Launch server =
        Launch.of(
            List.of("sh", "-c", "exec Xvfb -displayfd 1 -noreset -nolisten tcp 2>/dev/null"),
            Map.of());
    return new Screen(server, ":" + server.await("\n").strip());
  }

  /** Waits for a window with this title, and clicks its OK button until its program ends. */
  Outcome dismiss(String title, Launch program) throws InterruptedException {
    String click =
        """
        place=$(xdotool search --onlyvisible --name '^%s$' getwindowgeometry --shell) &&
          eval "$place" && xdotool mousemove --window $WINDOW $((WIDTH / 2)) $((HEIGHT - 22)) click 1
        """
            .formatted(title);
    boolean wasSeen = false;
    for (int tries = 0; tries < 200 && program.process().isAlive(); tries++, Thread.sleep(300)) {
      wasSeen |=
          Launch.of(List.of("sh", "-c", click), Map.of("DISPLAY", display)).finish().exit() == 0;
    }
    assertThat(wasSeen).as("a window named " + title).isTrue();
    assertThat(program.process().isAlive()).as("running after OK").isFalse();
    return program.finish();
  }

  @Override
  public void close() {
    server.process().destroy();
    server.finish();
  }
}
