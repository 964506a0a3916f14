package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clients on loopback, against a server with a 512 MB heap. */
final class WebBench {
  private static final int CLIENTS = 16;
  private static final Duration LOAD = Duration.ofSeconds(30);

  private WebBench() {}

  static void run() throws Exception {
    TestDb db = TestDb.english();
    List<String> racks =
        Stream.of(Bench.racks(120, 0, 1), Bench.racks(40, 1, 2), Bench.racks(10, 2, 3))
            .flatMap(List::stream)
            .toList();
    List<String> answers =
        racks.stream().map(rack -> db.run("find", rack, "--format", "json").out()).toList();
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    try (Served server = Served.start(db)) {
      var right = new AtomicLong();
      var wrong = new AtomicLong();
      long end = System.nanoTime() + LOAD.toNanos();
      CompletableFuture.allOf(
              IntStream.range(0, CLIENTS)
                  .mapToObj(
                      client ->
                          CompletableFuture.runAsync(
                              () -> {
                                for (var random = new Random(client);
                                    System.nanoTime() - end < 0; ) {
                                  int i = random.nextInt(racks.size());
                                  (server
                                              .get("api/find", "rack", racks.get(i))
                                              .body()
                                              .equals(answers.get(i))
                                          ? right
                                          : wrong)
                                      .incrementAndGet();
                                }
                              },
                              clients))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
      Bench.report(
          CLIENTS + " clients for " + LOAD.toSeconds() + " s, mixed racks",
          "%d right answers, %d errors or wrong ones",
          right.get(),
          wrong.get());
      Bench.report(
          "one client, new racks without blanks",
          "%s",
          latency(Bench.racks(3000, 0, 4), rack -> server.get("api/find", "rack", rack)));
      Bench.report(
          "one client, the page's icon (the baseline)",
          "%s",
          latency(Bench.racks(3000, 0, 4), rack -> server.get("icon.svg")));
    } finally {
      clients.shutdown();
    }
  }

  private static String latency(List<String> racks, Function<String, HttpResponse<String>> request)
      throws Exception {
    Iterator<String> each = racks.iterator();
    return Bench.latency(
        racks.size(), () -> assertThat(request.apply(each.next()).statusCode()).isEqualTo(200));
  }
}
