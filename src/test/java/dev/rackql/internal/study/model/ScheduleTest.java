package dev.rackql.internal.study.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.Prompt;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.Receipt;
import dev.rackql.internal.study.StatsRequest;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When cards fall due, by clocks that the tests set. */
class ScheduleTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  private static final List<String> QUESTIONS =
      List.of("aa", "act", "acst", "at", "abt", "iq", "az");

  @TempDir Path folder;
  TestDb db;
  Database database;
  Scope scope;

  @BeforeEach
  void addEveryCard() {
    db = TestDb.studying(folder);
    database = db.open();
    scope = new Scope(database, null, Caller.SILENT);
  }

  @AfterEach
  void close() {
    database.close();
  }

  private static OffsetDateTime at(String time) {
    return Times.parse(time, BERLIN, () -> 4);
  }

  /** Given at what the clock says is now. */
  private Receipt answer(String question, String grade, String now) {
    return AnswerRequest.of(question, null, grade, null).run(scope.at(at(now)));
  }

  private List<String> due(String now) {
    return new StatsRequest(StatsRequest.Report.DUE, null)
        .run(scope.at(at(now)))
        .column("question", String.class);
  }

  private String next(int fresh, String now) {
    Prompt next = new Quiz(null, fresh).run(scope.at(at(now))).next();
    return next == null ? null : next.question().text();
  }

  @Test
  void aDayStartsAtFourInTheMorning() {
    assertThat(answer("act", "hard", "2026-01-10T23:58").due()).isEqualTo(at("2026-01-11T04:00"));
    Fsrs first = Fsrs.first(Grade.HARD);
    assertThat(answer("act", "good", "2026-01-11T00:02").stability())
        .isEqualTo(first.after(Grade.GOOD, 0).stability());
    assertThat(answer("at", "hard", "2026-01-11T03:59").due()).isEqualTo(at("2026-01-11T04:00"));
    assertThat(due("2026-01-11T03:59:59")).isEmpty();
    assertThat(due("2026-01-11T03:00Z")).contains("at");
    assertThat(answer("at", "good", "2026-01-11T04:01").stability())
        .isEqualTo(first.after(Grade.GOOD, 1).stability());

    String days = "select days_since from answers where days_since is not null order by question";
    assertThat(db.sql(days)).containsExactly("0", "1");
    assertThat(db.run("study", "reschedule", "--day-starts", "0").succeeded().err())
        .contains("00:00");
    assertThat(db.sql(days)).containsExactly("1", "0");
    db.run("study", "reschedule", "--day-starts", "24").refused("--day-starts", "0 to 23");
  }

  @Test
  void theSameQuestionGradeAndTimeIsOneAnswer() {
    String file =
        "act,good,2026-01-01T10:00\n"
            + "act,again,2026-01-05\n"
            + "cat,good,2026-01-01T10:00\n"
            + "act,good,2026-01-05\n";
    db.pipe(file, "study", "answer", "-").succeeded();
    List<String> cards = db.sql("table cards");
    List<String> answers = db.sql("table answers");
    assertThat(answers).hasSize(3);
    assertThat(db.pipe(file, "study", "answer", "-").lines()).hasSize(4);
    assertThat(db.sql("table answers")).isEqualTo(answers);
    assertThat(db.sql("table cards")).isEqualTo(cards);
    db.run("study", "reschedule", "--day-starts", "2").succeeded();
    db.pipe(file, "study", "answer", "-").succeeded();
    assertThat(db.sql("table answers")).isEqualTo(answers);
  }

  @Test
  void anAnswerFromTheFutureNeitherHidesTheCardNorDatesTheNextOnes() {
    answer("act", "good", "2026-05-01T10:00");
    answer("act", "good", "2962-05-04T10:00");
    assertThat(due("2026-05-04T11:00")).containsExactly("act");
    assertThat(next(0, "2026-05-04T11:00")).isEqualTo("act");
    Receipt later = answer("act", "good", "2026-05-04T11:00");
    assertThat(later.at()).isEqualTo(at("2026-05-04T11:00"));
    assertThat(later.stability())
        .isEqualTo(Fsrs.first(Grade.GOOD).after(Grade.GOOD, 3).after(Grade.GOOD, 0).stability());
    assertThat(later.days()).isBetween(12, 16);
    assertThat(due("2026-05-05")).isEmpty();
    assertThat(due("2026-05-21")).containsExactly("act");
  }

  @Test
  void anAnswerFromAClockInThePastIsNoProofOfALongMemory() {
    answer("act", "good", "2026-05-01T10:00");
    answer("act", "good", "2001-01-01T10:00");
    assertThat(answer("act", "good", "2026-05-04T10:00").stability())
        .isEqualTo(Fsrs.first(Grade.GOOD).after(Grade.GOOD, 0).after(Grade.GOOD, 3).stability());
  }

  @Test
  void eachAnswerKeepsTheDayOfThePlaceWhereItWasGiven() {
    answer("act", "good", "2026-03-02T08:00+09:00");
    // Ten hours on, it is the day before.
    answer("act", "good", "2026-03-01T23:00-10:00");
    Receipt third = answer("act", "good", "2026-03-04T07:00-10:00");
    assertThat(db.sql("select days_since from answers order by answered_at"))
        .containsExactly("\"\"", "0", "3");
    assertThat(Times.text(third.due())).endsWith("T04:00:00-10:00");
    List<String> before = db.sql("table cards");
    db.run("study", "reschedule").succeeded();
    assertThat(db.sql("table cards")).isEqualTo(before);
  }

  @Test
  void anAnswerAfterTheClockWasSetBackIsStillTheLatest() {
    answer("act", "again", "2026-05-03T15:00");
    assertThat(next(0, "2026-05-03T12:00")).isEqualTo("act");
    Receipt right = answer("act", "good", "2026-05-03T12:00");
    assertThat(right.stability())
        .isEqualTo(Fsrs.first(Grade.AGAIN).after(Grade.GOOD, 0).stability());
    assertThat(right.due()).isEqualTo(at("2026-05-04"));
    assertThat(next(0, "2026-05-03T12:01")).isNull();
  }

  @Test
  void afterAMonthAwayTheLikeliestForgottenComeFirst() {
    answer("aa", "easy", "2026-01-01");
    answer("at", "good", "2026-01-02");
    answer("iq", "again", "2026-01-12");
    answer("az", "hard", "2026-01-11");
    // By due date, at would be first and iq last.
    assertThat(due("2026-02-12")).containsExactly("iq", "az", "at", "aa");
    for (String expected : List.of("iq", "az", "at", "aa")) {
      assertThat(next(20, "2026-02-12")).isEqualTo(expected);
      answer(expected, "good", "2026-02-12");
    }
    assertThat(next(0, "2026-02-12")).isNull();
    assertThat(next(1, "2026-02-12")).isIn("act", "acst", "abt");
  }

  @Test
  void aMissComesBackAfterFourOthersThoughTheDayEnds() {
    List<String> asked = new ArrayList<>();
    for (int second = 57; asked.size() < 8; second++) {
      String now = at("2026-06-02T03:59").plusSeconds(second).toString();
      asked.add(next(20, now));
      answer(asked.get(asked.size() - 1), asked.size() == 1 ? "again" : "good", now);
    }
    assertThat(asked.lastIndexOf(asked.get(0))).isEqualTo(5);
    assertThat(asked).containsAll(QUESTIONS);
    assertThat(next(20, "2026-06-02T04:01")).isNull();
  }

  @Test
  void aMissOfAnEarlierSittingComesFirst() {
    answer("act", "again", "2026-06-01T09:00");
    assertThat(next(20, "2026-06-01T09:01")).isNotEqualTo("act");
    assertThat(next(20, "2026-06-01T18:00")).isEqualTo("act");
  }

  @Test
  void cardsLearntTogetherDriftApartByAFewPercent() {
    Set<Integer> waits = new HashSet<>();
    for (String question : QUESTIONS) {
      answer(question, "easy", "2026-01-01");
      Receipt receipt = answer(question, "easy", "2026-03-01");
      int wait = receipt.days();
      assertThat((double) wait)
          .isCloseTo(receipt.stability(), within(receipt.stability() / 20 + 1));
      waits.add(wait);
    }
    assertThat(waits).hasSizeGreaterThan(3);
  }

  @Test
  void aLowerRetentionWaitsLonger() {
    answer("act", "easy", "2026-01-01");
    assertThat(due("2026-01-12")).containsExactly("act");
    db.run("study", "reschedule", "--retention", "0.8").succeeded();
    assertThat(due("2026-01-25")).isEmpty();
    assertThat(due("2026-02-01")).containsExactly("act");
    db.run("study", "reschedule", "--retention", "90").refused("0.7 to 0.99");
  }

  @Test
  void moreCardsCanBeAskedForThanAnArrayOfH2Holds() {
    List<Question> many =
        Stream.concat(IntStream.range(0, 70_000).mapToObj(i -> "a" + i), QUESTIONS.stream())
            .map(text -> new Question("english", Kind.ANAGRAMS, text))
            .toList();
    Map<Question, Card> found = CurrentCards.read(scope, box -> box.tables.cardsOf(many));
    assertThat(found).hasSameSizeAs(QUESTIONS);
  }

  /** Answers come out of order, again, with new grades and undone, between folds. */
  @Test
  void aCardIsAlwaysWhatItsAnswersInTimeOrderMakeIt() {
    var random = new Random(16);
    List<AnswerRequest> state = new ArrayList<>();
    for (int step = 1; step <= 300; step++) {
      Grade grade = Grade.of(1 + random.nextInt(4));
      int choice = state.isEmpty() ? 9 : random.nextInt(10);
      if (choice > 1) {
        OffsetDateTime time =
            at("2026-01-01").plusHours(9L * random.nextInt(200)).plusSeconds(step);
        String question = QUESTIONS.get(random.nextInt(3));
        state.add(new AnswerRequest(question, null, step, grade, time, false, null));
        state.get(state.size() - 1).run(scope.at(time));
      } else if (choice == 1) {
        int which = random.nextInt(state.size());
        AnswerRequest old = state.get(which);
        state.set(
            which,
            new AnswerRequest(old.question(), null, old.ticket(), grade, old.at(), false, null));
        state.get(which).run(scope.at(old.at()));
      } else {
        AnswerRequest old = state.remove(random.nextInt(state.size()));
        AnswerRequest.undo(
            new Question("english", Kind.ANAGRAMS, old.question()), old.ticket(), scope);
      }
      List<Card> cards = CurrentCards.read(scope, box -> List.copyOf(box.cards()));
      cards.forEach(card -> assertThat(card.state()).isEqualTo(plainly(card, state)));
      if (step % 60 == 0) {
        assertThat(db.sql("select count(*) from answers")).containsExactly("" + state.size());
        assertThat(cards).isEqualTo(CurrentCards.read(scope, box -> List.copyOf(box.cards())));
      }
    }
  }

  private static CardState plainly(Card card, List<AnswerRequest> all) {
    CardState state = CardState.NEW;
    for (AnswerRequest each :
        all.stream().sorted(Comparator.comparing(AnswerRequest::at)).toList()) {
      if (each.question().equals(card.question().text())) {
        state = state.after(each.grade(), each.at(), new StudyDays(4));
      }
    }
    return state;
  }
}
