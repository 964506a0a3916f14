package dev.rackql.bench;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;
import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Kills;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Study with 100,000 cards and a million answers, each process in a heap of 512 MB. */
final class StudyBench {
  private static final int CARDS = 100_000;
  private static final int ANSWERS = 1_000_000;
  private static final int TURNS = 500;
  private static final int HEAP = 512;

  private StudyBench() {}

  static void kills() throws Exception {
    Path folder = Files.createTempDirectory(Bench.FOLDER, "kills");
    Kills.Tally tally = Kills.run(TestDb.studying(folder), 200, 2026);
    tally.kills().forEach((kind, count) -> Bench.report("kills while " + kind, "%d", count));
    Bench.report("answers acknowledged", "%d, of which none is lost or doubled", tally.answers());
  }

  static void run() throws Exception {
    TestDb plain = TestDb.english();
    Files.deleteIfExists(Bench.FOLDER.resolve("study.mv.db"));
    Files.deleteIfExists(Bench.FOLDER.resolve("study.journal"));
    TestDb db = plain.copyTo(Bench.FOLDER.resolve("study.mv.db"));
    fill(db);
    answersByScript(db);
    cardsInTheTerminal(db);
    cardsOnThePage(db);
    wholeProcesses(db, plain);
    everyCardAtOnce(db);
  }

  private static void fill(TestDb db) throws Exception {
    Bench.report("adding the cards", "%.0f s", Bench.seconds(() -> addCards(db)));
    double seconds = answer(db, number -> true);
    assertThat(db.sql("select count(*) from answers")).containsExactly("" + ANSWERS);
    Bench.report("recording the answers through a pipe", "%.0f s", seconds);
    Bench.report("cards due", "%s", db.rows("study stats --columns due").get(0));
    Bench.report("the file", "%d MB", Files.size(db.file()) / 1_000_000);
  }

  static void addCards(TestDb db) throws Exception {
    command(db, "study add --length 7-9 --limit " + CARDS).run();
  }

  /**
   * Each card has ten answers, at random in the last three years. This gives those with some
   * numbers, and returns how many seconds rackql took.
   */
  static double answer(TestDb db, IntPredicate which) throws Exception {
    List<String> questions = db.sql("select question from cards");
    var random = new Random(16);
    List<String> asked = new ArrayList<>();
    IntStream.range(0, ANSWERS / CARDS).forEach(round -> asked.addAll(questions));
    Collections.shuffle(asked, random);
    Instant start = Instant.now().minus(Duration.ofDays(3 * 365 + 1));
    long step = Duration.ofDays(3 * 365).toSeconds() / ANSWERS;
    Path lines = Bench.FOLDER.resolve("answers.txt");
    try (var out = Files.newBufferedWriter(lines)) {
      for (int i = 0; i < ANSWERS; i++) {
        String grade = random.nextInt(8) == 0 ? "again" : "good";
        if (which.test(i)) {
          out.write(asked.get(i) + " " + grade + " " + start.plusSeconds(i * step) + "\n");
        }
      }
    }
    ProcessBuilder feed =
        builder(db, Launch.launcher(), "study", "answer", "-")
            .redirectInput(lines.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    return Bench.seconds(() -> assertThat(feed.start().waitFor()).isZero());
  }

  private static ProcessBuilder builder(TestDb db, String... command) {
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("RACKQL_DB", db.file().toString());
    builder.environment().put("RACKQL_OPTS", "-Xmx" + HEAP + "m");
    builder.environment().put("TERM", "xterm");
    return builder;
  }

  private static Bench.Part command(TestDb db, String line) {
    return () -> Bench.process(db, HEAP, line.split(" "));
  }

  private static void tell(Process process, String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  private static void answersByScript(TestDb db) throws Exception {
    Iterator<String> questions = db.rows("study due --columns question").iterator();
    Process script = builder(db, Launch.launcher(), "study", "answer", "-").start();
    Bench.Part answer =
        () -> {
          tell(script, questions.next() + " good");
          Kills.await(script.getInputStream(), "\n");
        };
    answer.run();
    latency("an answer by script, until it is safe", answer);
    script.getOutputStream().close();
    Bench.report("the fold of those answers", "%.1f s", Bench.seconds(script::waitFor));
    try (var file = new FileOutputStream(Bench.FOLDER.resolve("synced").toFile())) {
      latency(
          "a line appended and synced (the baseline)",
          () -> {
            file.write(new byte[100]);
            file.getFD().sync();
          });
    }
  }

  private static void cardsInTheTerminal(TestDb db) throws Exception {
    Process quiz = builder(db, Launch.launcher(), "study").start();
    Kills.await(quiz.getInputStream(), "> \n");
    latency(
        "the answers shown, graded, and the next card",
        () -> {
          tell(quiz, "\n3");
          Kills.await(quiz.getInputStream(), "> \n");
        });
    quiz.getOutputStream().close();
    quiz.waitFor();
  }

  private static void cardsOnThePage(TestDb db) throws Exception {
    try (Served server = Served.start(db)) {
      Pattern field = Pattern.compile("\"(question|ticket|solution)\":\"?([\\w-]+)");
      List<String> answer = new ArrayList<>();
      Bench.Part next =
          () -> {
            answer.clear();
            answer.addAll(List.of("kind", "anagrams", "grade", "good"));
            field
                .matcher(server.asPage("page/study-next").body())
                .results()
                .forEach(each -> answer.addAll(List.of(each.group(1), each.group(2))));
          };
      next.run();
      Bench.Part turn =
          () -> {
            var reply = server.asPage("page/study-answer", answer.toArray(String[]::new));
            assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
            next.run();
          };
      latency("on the page, an answer and the next card", turn);
      double[] worst = new double[9];
      for (int fold = 0; fold < worst.length; fold++) {
        worst[fold] = slowestAroundAFold(db, server, turn);
      }
      Arrays.sort(worst);
      Bench.report(
          "the slowest turn around a fold",
          "%.0f ms at the median, %.0f ms at the worst",
          1000 * worst[worst.length / 2],
          1000 * worst[worst.length - 1]);
    }
  }

  /** Asking for the decks makes the server apply the journal a second later. */
  private static double slowestAroundAFold(TestDb db, Served server, Bench.Part turn)
      throws Exception {
    Bench.inTurns(100, turn);
    FileTime before = Files.getLastModifiedTime(db.file());
    server.asPage("page/study-decks");
    Thread.sleep(1100);
    double slowest = 0;
    for (int after = 0; after < 20; ) {
      slowest = Math.max(slowest, Bench.seconds(turn));
      after += Files.getLastModifiedTime(db.file()).equals(before) ? 0 : 1;
    }
    return slowest;
  }

  private static void latency(String work, Bench.Part part) throws Exception {
    Bench.report(work, "%s", Bench.latency(TURNS, part));
  }

  private static void wholeProcesses(TestDb db, TestDb plain) throws Exception {
    String terminal = "stty cols 100 rows 40; exec '" + Launch.launcher() + "' study";
    Map<String, Bench.Part> works = new LinkedHashMap<>();
    works.put("find, with no cards (the baseline)", command(plain, "find eobmagl"));
    works.put("find", command(db, "find eobmagl"));
    works.put("sql, with no cards", command(plain, "sql table/**/tiles"));
    works.put("sql", command(db, "sql table/**/tiles"));
    works.put(
        "the quiz on a terminal, until its first prompt",
        () -> {
          Process quiz = builder(db, "script", "-qfec", terminal, "/dev/null").start();
          Kills.await(quiz.getInputStream(), "> ");
          quiz.children().forEach(ProcessHandle::destroyForcibly);
        });
    for (String line : List.of("study", "study due", "study stats", "study answer aeinrst good")) {
      works.put(line, command(db, line));
    }
    works.put(
        "lexicon use, with no cards",
        command(
            plain.copyTo(Files.createTempDirectory(Bench.FOLDER, "plain").resolve("plain.mv.db")),
            "lexicon use english"));
    works.put("lexicon use", command(db, "lexicon use english"));
    double[] times = Bench.inTurns(11, works.values().toArray(Bench.Part[]::new));
    int i = 0;
    for (String work : works.keySet()) {
      Bench.report(work, "%.2f s: %.2f finds", times[i], times[i++] / times[0]);
    }
  }

  private static void everyCardAtOnce(TestDb db) throws Exception {
    String cardbox = Bench.FOLDER.resolve("cardbox.db").toString();
    command(db, "lexicon derive other").run();
    Map<String, Bench.Part> works = new LinkedHashMap<>();
    works.put("study reschedule", command(db, "study reschedule"));
    works.put("study export", () -> Bench.process(db, HEAP, "study", "export", cardbox, "--force"));
    works.put(
        "study import", () -> Bench.process(db, HEAP, "study", "import", cardbox, "-l", "other"));
    works.put("lexicon edit", command(db, "lexicon edit english --add nastire"));
    works.put("study move", command(db, "study move --to other"));
    for (var work : works.entrySet()) {
      Bench.report(work.getKey(), "%.0f s", Bench.seconds(work.getValue()));
    }
  }
}
