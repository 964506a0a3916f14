package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * Answers stream in by script and through the page at once, while lexicons are imported and the
 * journal is folded, and each of those processes is killed at random moments. Every answer has a
 * number of its own, so the tables tell which were lost or doubled.
 */
public final class Kills {
  private static final OffsetDateTime START = OffsetDateTime.parse("2026-01-01T00:00:00+01:00");
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  /**
   * The exit codes of a process that has finished or been killed. Wine itself may abort in a kill,
   * with 6.
   */
  static final Set<Integer> ENDINGS = Launch.IS_WINDOWS ? Set.of(0, 1, 6) : Set.of(0, 137);

  private final TestDb db;
  private final List<String> questions;
  private final AtomicLong numbers = new AtomicLong();
  private final AtomicInteger left;
  private final Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
  private final Map<String, Integer> killed = new ConcurrentSkipListMap<>();

  /** The page's last answer, which it sends again until it is acknowledged. */
  private long unsent;

  /** How many kills there were of each kind, and how many answers were acknowledged. */
  public record Tally(Map<String, Integer> kills, int answers) {}

  private interface Victim {
    void liveAndDie(Random random) throws Exception;
  }

  private Kills(TestDb db, int kills) {
    this.db = db;
    this.questions = db.sql("select question from cards");
    this.left = new AtomicInteger(kills);
  }

  /** Fails unless every acknowledged answer is there once, and no other more than once. */
  public static Tally run(TestDb db, int count, long seed) throws Exception {
    var kills = new Kills(db, count);
    List<Victim> victims = List.of(kills::script, kills::server, kills::writer);
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      List<Callable<Object>> lives = new ArrayList<>();
      for (Victim victim : victims) {
        var random = new Random(seed + lives.size());
        lives.add(
            () -> {
              while (kills.left.get() > 0) {
                victim.liveAndDie(random);
              }
              return victim;
            });
      }
      for (var life : threads.invokeAll(lives)) {
        life.get();
      }
    } finally {
      threads.shutdown();
    }
    kills.check();
    return new Tally(kills.killed, kills.acknowledged.size());
  }

  private void check() {
    db.run("lexicon", "verify").succeeded();
    assertThat(db.file().getParent()).isDirectoryNotContaining("glob:**.journal{,-damaged}");
    String number =
        "select cast(coalesce(seconds, extract(epoch from answered_at) - %s) as bigint) n from"
            + " answers";
    List<Long> stored =
        db.sql(number.formatted(START.toEpochSecond())).stream().map(Long::valueOf).toList();
    Set<Long> distinct = new HashSet<>(stored);
    assertThat(stored.size() - distinct.size()).as("counted twice").isZero();
    assertThat(acknowledged.stream().filter(not(distinct::contains))).as("lost").isEmpty();
    assertThat(db.sql("select sum(right_answers + wrong_answers) from cards"))
        .containsExactly("" + stored.size());
    List<String> cards = db.sql("table cards");
    db.run("study", "reschedule").succeeded();
    assertThat(db.sql("table cards")).isEqualTo(cards);
  }

  private Process start(String... args) throws IOException {
    return start(db, args);
  }

  /** The stages of a write show on its standard error. */
  static Process start(TestDb db, String... args) throws IOException {
    return Launch.builder(db, "-XX:TieredStopAtLevel=1 -Drackql.terminals=2", args).start();
  }

  /** Through its handle, which leaves what it has printed to be read. */
  private void kill(Process process, int withinMillis, Random random, String kind)
      throws Exception {
    Thread.sleep(random.nextInt(withinMillis));
    process.toHandle().destroyForcibly();
    int exit = process.waitFor();
    assertThat(exit).as(kind).isIn(ENDINGS);
    if (exit != 0) {
      killed.merge(kind, 1, Integer::sum);
      left.decrementAndGet();
    }
  }

  /** Reads on until the text has come, or nothing more will. */
  public static String await(InputStream stream, String text) throws IOException {
    var seen = new StringBuilder();
    for (int c = stream.read(); c >= 0; c = stream.read()) {
      if (seen.append((char) c).toString().endsWith(text)) {
        break;
      }
    }
    return seen.toString();
  }

  private String question(long number) {
    return questions.get((int) (number % questions.size()));
  }

  /** It is killed while it takes answers, or else in the fold that follows them. */
  private void script(Random random) throws Exception {
    Process process = start("study", "answer", "-", "--format", "tsv");
    boolean inFold = random.nextBoolean();
    var feeding = new Thread(() -> feed(process, inFold ? 50 : Integer.MAX_VALUE));
    feeding.start();
    await(process.getInputStream(), "difficulty\n");
    var receipts = new FutureTask<>(process.getInputStream()::readAllBytes);
    new Thread(receipts).start();
    if (inFold) {
      await(process.getErrorStream(), "Working out");
    }
    kill(process, inFold ? 300 : 500, random, inFold ? "folding" : "answering by script");
    feeding.join();
    Pattern.compile("(?m)^\\w+\t\\w+\t(\\S+)\t.*\n")
        .matcher(new String(receipts.get(), UTF_8))
        .results()
        .map(receipt -> Duration.between(START, OffsetDateTime.parse(receipt.group(1))))
        .forEach(since -> acknowledged.add(since.toSeconds()));
  }

  private void feed(Process process, int answers) {
    try (var in = process.outputWriter(UTF_8)) {
      for (int i = 0; i < answers; i++) {
        long number = numbers.incrementAndGet();
        in.write(
            "%s %s %s\n".formatted(question(number), 1 + number % 4, START.plusSeconds(number)));
        in.flush();
        Thread.sleep(3);
      }
    } catch (IOException | InterruptedException dead) {
      // That was the plan.
    }
  }

  private void server(Random random) throws Exception {
    Process process = start("serve", "--port", "0");
    String url = await(process.getInputStream(), "\n").replaceFirst(".* ", "").strip();
    answerOnPage(url);
    var page =
        new FutureTask<>(
            () -> {
              while (answerOnPage(url)) {
                Thread.sleep(3);
              }
              return url;
            });
    new Thread(page).start();
    kill(process, 1000, random, "serving the page");
    page.get();
  }

  private boolean answerOnPage(String url) throws InterruptedException {
    unsent = unsent == 0 ? numbers.incrementAndGet() : unsent;
    String form =
        "kind=anagrams&grade=good&question=%s&ticket=%s&millis=%s"
            .formatted(question(unsent), unsent, 1000 * unsent);
    var request =
        HttpRequest.newBuilder(URI.create(url.replaceFirst("\\?.*", "page/study-answer?") + form))
            .header("Authorization", url.replaceFirst(".*=", "Bearer "));
    try {
      var reply =
          HTTP.send(
              request.header("Rackql-Page", "1").build(), HttpResponse.BodyHandlers.ofString());
      assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    } catch (IOException dead) {
      return false;
    }
    acknowledged.add(unsent);
    unsent = 0;
    return true;
  }

  /** It folds the journal too, as every write does. */
  private void writer(Random random) throws Exception {
    Process process = start("lexicon", "import", "other", "-", "--replace");
    try (var in = process.outputWriter(UTF_8)) {
      in.write("ant\nbee\n");
    }
    String stage = List.of("Working out", "Loading other", "Saving").get(random.nextInt(3));
    await(process.getErrorStream(), stage);
    kill(process, 150, random, "importing");
  }
}
