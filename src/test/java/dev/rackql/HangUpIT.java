package dev.rackql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Work for the web ends when there is no one left to give its answer to. */
class HangUpIT {
  private static final String ENDLESS_SQL =
      "select count(*) from system_range(1, 999999999999) where rand() < 0";

  private static Socket ask(Served server, String route, String... params) throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
    String request =
        "GET /api/"
            + route
            + "?"
            + Served.form(params)
            + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
            + server.key()
            + "\r\n\r\n";
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  /** Gives up well before the server's own limits on time would end the work. */
  private static void await(BooleanSupplier condition) throws InterruptedException {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(8));
      Thread.sleep(100);
    }
  }

  private static ProcessHandle child(Served server) throws InterruptedException {
    Process process = server.launch().process();
    await(() -> process.children().anyMatch(HangUpIT::isBusy));
    return process.children().findFirst().orElseThrow();
  }

  /** Whether it has had the processor for any part of a while. */
  private static boolean isBusy(ProcessHandle process) {
    Supplier<Duration> used = () -> process.info().totalCpuDuration().orElse(Duration.ZERO);
    Duration before = used.get();
    LockSupport.parkNanos(200_000_000);
    return used.get().minus(before).toMillis() > 30;
  }

  @Test
  void aClientThatHangsUpEndsItsSqlAndItsAnalysis() throws IOException, InterruptedException {
    try (var server = Served.start(TestDb.english())) {
      Socket client = ask(server, "sql", "query", ENDLESS_SQL);
      ProcessHandle child = child(server);
      client.close();
      await(() -> !child.isAlive());

      ProcessHandle itself = server.launch().process().toHandle();
      client = ask(server, "analyze", "rack", "aeinrst", "time", "60");
      await(() -> isBusy(itself));
      Thread.sleep(1000);
      assertThat(isBusy(itself)).isTrue();
      client.close();
      await(() -> !isBusy(itself));
    }
  }

  @Test
  void aKilledServerTakesItsChildAlong() throws IOException, InterruptedException {
    try (var server = Served.start(TestDb.english());
        Socket unused = ask(server, "sql", "query", ENDLESS_SQL)) {
      ProcessHandle child = child(server);
      server.launch().process().destroyForcibly().waitFor();
      // Where nothing reaps orphans, a dead one still counts as alive.
      await(() -> !isBusy(child));
    }
  }
}
