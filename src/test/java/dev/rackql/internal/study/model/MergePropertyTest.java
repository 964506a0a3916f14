package dev.rackql.internal.study.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random histories on two copies, merged both ways and twice, give the cards that one history
 * would.
 */
class MergePropertyTest {
  private static final OffsetDateTime START = OffsetDateTime.parse("2025-01-01T09:00+01:00");
  private static final Schedule SCHEDULE = new Schedule(0.9, new StudyDays(4));
  private static final Card CARD =
      Card.newCard(1, new Question("english", Kind.ANAGRAMS, "act"), "main", 7, START);
  private static final List<String> QUESTIONS =
      List.of("aa", "at", "iq", "az", "act", "abt", "acst");

  @TempDir Path folder;

  /** With {@code -Dmerges=N} it tries so many seeds. */
  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("merges", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void throughTheCommand(int seed) {
    var random = new Random(seed);
    TestDb one = TestDb.studying(folder);
    List<TestDb> copies =
        List.of(one.copyTo(folder.resolve("a.mv.db")), one.copyTo(folder.resolve("b.mv.db")));
    OffsetDateTime now = START;
    for (int round = 0; round < 2; round++) {
      try (Database whole = one.open();
          Database a = copies.get(0).open();
          Database b = copies.get(1).open()) {
        for (int i = 0; i < 40; i++) {
          now = now.plusMinutes(1 + random.nextInt(3000));
          AnswerRequest answer =
              AnswerRequest.of(
                  QUESTIONS.get(random.nextInt(QUESTIONS.size())),
                  null,
                  String.valueOf(1 + random.nextInt(4)),
                  random.nextInt(4) == 0
                      ? now.minusDays(random.nextInt(9)).minusSeconds(i + 1)
                      : null);
          // A script may be run on both.
          List<Database> places =
              answer.at() != null && random.nextBoolean()
                  ? List.of(whole, a, b)
                  : List.of(whole, random.nextBoolean() ? a : b);
          for (Database place : places) {
            answer.run(new Scope(place, null, Caller.SILENT).at(now));
          }
        }
      }
      String adding = "study add --kind hooks --deck deck" + round + " --length " + (2 + round);
      List.of(one, copies.get(random.nextInt(2))).forEach(db -> db.after(adding));
      // Each takes the other as it was, and then as it has become.
      Path first = folder.resolve("a" + round + ".mv.db");
      copies.get(0).after("data backup " + first, "data merge " + copies.get(1).file());
      copies.get(1).after("data merge " + first);
      String expected = one.contents();
      for (int i = 0; i < 2; i++) {
        assertThat(copies.get(i).contents()).isEqualTo(expected);
        assertThat(copies.get(i).run("data", "merge", copies.get(1 - i).file().toString()).err())
            .contains("nothing to add");
      }
    }
    // The rows were put straight into H2's trees, so each index must agree with the table.
    TestDb merged = copies.get(0);
    assertThat(merged.after("lexicon verify", "study reschedule").contents())
        .isEqualTo(one.contents());
    for (String which : List.of("question = 'act'", "answered_at > '2025-02-01'")) {
      String query =
          "select question, answered_at, grade, days_since from answers where "
              + which
              + " order by 1, 2";
      assertThat(merged.sql(query)).isNotEmpty().isEqualTo(one.sql(query));
    }
  }

  /** Clocks jump, times tie, answers are graded anew, and cardboxes come in. */
  @Test
  void whateverTheTwoHaveBeenThroughTheyAgreeAndThenStay() {
    for (int seed = 0; seed < 5000; seed++) {
      var random = new Random(seed);
      CardCopy shared = grow(CardCopy.of(CARD, List.of(), List.of()), random);
      CardCopy a = grow(shared, random);
      CardCopy b = grow(shared, random);
      CardCopy both = stored(a.mergedWith(b));
      for (CardCopy other :
          List.of(
              b.mergedWith(a),
              both.mergedWith(a),
              both.mergedWith(b),
              a.mergedWith(both),
              both.mergedWith(both))) {
        assertThat(other.history(SCHEDULE).state(CARD))
            .as("seed " + seed)
            .isEqualTo(both.history(SCHEDULE).state(CARD));
        assertThat(other.answers())
            .as("seed " + seed)
            .map(Answer::ticket)
            .isEqualTo(both.answers().stream().map(Answer::ticket).toList());
      }
      assertThat(both.mergedWith(b).hasHistoryOf(both)).as("seed " + seed).isTrue();
      assertThat(a.withChanges(b, b).hasHistoryOf(a)).as("seed " + seed).isTrue();
      assertThat(both.answers())
          .map(Answer::ticket)
          .containsAll(
              Stream.of(a, b)
                  .flatMap(copy -> copy.answers().stream())
                  .map(Answer::ticket)
                  .toList());
    }
  }

  /** As it is read back from the tables. */
  private static CardCopy stored(CardCopy copy) {
    return CardCopy.of(
        CARD,
        copy.history(SCHEDULE).answers(),
        IntStream.range(0, copy.imports().size())
            .mapToObj(i -> copy.imports().get(i).at(i + 1, copy.superseded().size()))
            .toList());
  }

  private static CardCopy grow(CardCopy copy, Random random) {
    List<Answer> answers = new ArrayList<>(copy.answers());
    List<CardImport> imports = new ArrayList<>(copy.imports());
    for (int steps = random.nextInt(5); steps > 0; steps--) {
      OffsetDateTime at = START.plusDays(random.nextInt(12));
      Grade grade = Grade.parse(String.valueOf(1 + random.nextInt(4)));
      int kind = random.nextInt(10);
      if (kind == 0) {
        int right = random.nextInt(3);
        var boxed =
            new CardboxEntry(
                right,
                0,
                right,
                right == 0 ? 0 : at.toEpochSecond(),
                0,
                right,
                at.plusDays(4).toEpochSecond());
        imports.add(
            new CardImport(
                imports.size() + 1,
                at.plusSeconds(random.nextInt(80_000)),
                boxed,
                answers.size(),
                7));
      } else if (kind == 1 && !answers.isEmpty()) {
        Answer last = answers.remove(answers.size() - 1);
        answers.add(
            new Answer(
                last.id(), last.ticket(), last.at(), last.byClock(), grade, null, null, 7, null));
      } else {
        answers.add(
            new Answer(
                answers.size() + 1, random.nextLong(), at, kind > 4, grade, null, null, 7, null));
      }
    }
    return CardCopy.of(CARD, answers, imports);
  }

  @Test
  void oneCardboxImportedOnBothCountsOnceUnderTheAnswersOfBoth() {
    TestDb zyzzyva =
        TestDb.studying(folder)
            .after(
                "study answer act good --at 2025-01-01", "study answer act good --at 2025-01-09");
    zyzzyva.after("study export " + folder.resolve("box.db"));
    TestDb a =
        TestDb.small(folder.resolve("a"))
            .after("study import " + folder.resolve("box.db"), "study answer act good");
    TestDb b =
        TestDb.small(folder.resolve("b"))
            .after("study import " + folder.resolve("box.db"), "study answer act again");
    a.after("data merge " + b.file(), "study reschedule");
    assertThat(
            a.sql("select right_answers, wrong_answers, streak from cards where question = 'act'"))
        .containsExactly("3,1,-1");
  }
}
