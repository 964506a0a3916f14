package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;
import static dev.rackql.internal.store.schema.tables.Cardboxes.CARDBOXES;
import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static dev.rackql.internal.store.schema.tables.StudySettings.STUDY_SETTINGS;
import static dev.rackql.internal.study.storage.StudyTable.OWN;
import static dev.rackql.internal.study.storage.StudyTable.time;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.CardState;
import dev.rackql.internal.study.model.CardboxEntry;
import dev.rackql.internal.study.model.Fsrs;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.study.model.StudyDays;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The tables of study, as cards and histories. */
public final class StudyTables {
  public final StudyTable<Card> cards;
  public final StudyTable<Answer> answers;
  public final StudyTable<CardImport> imports;
  public final UnusedCardboxRows leftovers;
  private final DSLContext sql;

  StudyTables(DSLContext sql) {
    this.sql = sql;
    cards = cards(sql);
    answers = answers(sql);
    imports = imports(sql);
    leftovers = new UnusedCardboxRows(sql);
  }

  private static StudyTable<Card> cards(DSLContext sql) {
    return new StudyTable<>(
        sql,
        CARDS,
        List.of(
            CARDS.DECK,
            CARDS.SOLUTION,
            CARDS.SOLUTION_SINCE,
            CARDS.FORMERLY,
            CARDS.STABILITY,
            CARDS.DIFFICULTY,
            CARDS.LAST_ANSWERED,
            CARDS.LAST_RIGHT,
            CARDS.RIGHT_ANSWERS,
            CARDS.WRONG_ANSWERS,
            CARDS.STREAK,
            CARDS.DUE,
            CARDS.SET_ASIDE,
            CARDS.MOVED_AT),
        StudyTables::card,
        card -> {
          CardState state = card.state();
          Fsrs memory = state.memory();
          return Arrays.asList(
              card.deck(),
              card.solution(),
              card.solutionSince(),
              card.formerPlace(),
              memory == null ? null : memory.stability(),
              memory == null ? null : memory.difficulty(),
              state.lastAnswered(),
              state.lastRight(),
              state.right(),
              state.wrong(),
              state.streak(),
              card.due(),
              card.isSetAside(),
              card.movedAt());
        });
  }

  private static Card card(long id, Question question, ResultSet row) throws SQLException {
    double stability = row.getDouble(OWN + 4);
    return new Card(
        id,
        question,
        row.getString(OWN).intern(),
        row.getInt(OWN + 1),
        requireNonNull(time(row, OWN + 2)),
        row.getString(OWN + 3),
        time(row, OWN + 13),
        new CardState(
            stability == 0 ? null : new Fsrs(stability, row.getDouble(OWN + 5)),
            time(row, OWN + 6),
            time(row, OWN + 7),
            row.getInt(OWN + 8),
            row.getInt(OWN + 9),
            row.getInt(OWN + 10)),
        time(row, OWN + 11));
  }

  private static StudyTable<Answer> answers(DSLContext sql) {
    return new StudyTable<>(
        sql,
        ANSWERS,
        List.of(
            ANSWERS.TICKET,
            ANSWERS.ANSWERED_AT,
            ANSWERS.GRADE,
            ANSWERS.TYPED,
            ANSWERS.SECONDS,
            ANSWERS.SOLUTION,
            ANSWERS.DAYS_SINCE,
            ANSWERS.BY_CLOCK),
        (id, question, row) ->
            new Answer(
                id,
                row.getLong(OWN),
                requireNonNull(time(row, OWN + 1)),
                row.getBoolean(OWN + 7),
                Grade.valueOf(row.getString(OWN + 2).toUpperCase(Locale.ROOT)),
                row.getString(OWN + 3),
                row.getObject(OWN + 4, Double.class),
                row.getInt(OWN + 5),
                row.getObject(OWN + 6, Integer.class)),
        answer ->
            Arrays.asList(
                answer.ticket(),
                answer.at(),
                Choices.name(answer.grade()),
                answer.typed(),
                answer.seconds(),
                answer.solution(),
                answer.daysSince(),
                answer.byClock()));
  }

  private static StudyTable<CardImport> imports(DSLContext sql) {
    return new StudyTable<>(
        sql,
        CARDBOXES,
        List.of(
            CARDBOXES.IMPORTED_AT,
            CARDBOXES.CORRECT,
            CARDBOXES.INCORRECT,
            CARDBOXES.STREAK,
            CARDBOXES.LAST_CORRECT,
            CARDBOXES.DIFFICULTY,
            CARDBOXES.CARDBOX,
            CARDBOXES.NEXT_SCHEDULED,
            CARDBOXES.LAST_ANSWER_ID,
            CARDBOXES.SOLUTION),
        (id, question, row) ->
            new CardImport(
                id,
                requireNonNull(time(row, OWN)),
                new CardboxEntry(
                    row.getInt(OWN + 1),
                    row.getInt(OWN + 2),
                    row.getInt(OWN + 3),
                    row.getLong(OWN + 4),
                    row.getInt(OWN + 5),
                    row.getInt(OWN + 6),
                    row.getLong(OWN + 7)),
                row.getLong(OWN + 8),
                row.getInt(OWN + 9)),
        imported -> {
          List<Object> cells = new ArrayList<>(List.of(imported.at()));
          cells.addAll(imported.cardbox().numbers());
          cells.addAll(List.of(imported.lastAnswerId(), imported.solution()));
          return cells;
        });
  }

  /** In the order in which they were added. */
  public Map<Question, Card> cardsIn(String lexicon) {
    Map<Question, Card> all = new LinkedHashMap<>();
    cards.scan(CARDS.LEXICON.eq(lexicon), all::put);
    return all;
  }

  public Map<Question, Card> cardsOf(Collection<Question> questions) {
    Map<Question, Card> found = new HashMap<>();
    cards.forEachOf(questions, found::put);
    return found;
  }

  /** The answers to each question. The list is empty for a question that has none. */
  Map<Question, List<Answer>> answersOf(Collection<Question> questions) {
    Map<Question, List<Answer>> given = new HashMap<>();
    questions.forEach(question -> given.put(question, new ArrayList<>()));
    answers.forEachOf(
        questions, (question, answer) -> requireNonNull(given.get(question)).add(answer));
    return given;
  }

  Map<Question, History> historiesOf(Map<Question, List<Answer>> given, Schedule schedule) {
    Map<Question, CardImport> starts = importsOf(given.keySet());
    Map<Question, History> histories = new HashMap<>();
    given.forEach(
        (question, saved) ->
            histories.put(question, new History(starts.get(question), saved, schedule)));
    return histories;
  }

  /**
   * The import that counts for each question. Of several, that is the latest one with some progress
   * in it.
   */
  public Map<Question, CardImport> importsOf(Collection<Question> questions) {
    Map<Question, CardImport> latest = new HashMap<>();
    var later = BinaryOperator.maxBy(CardImport.BY_PRECEDENCE);
    imports.forEachOf(questions, (question, each) -> latest.merge(question, each, later));
    return latest;
  }

  /**
   * The highest id that an answer has had. An import may refer to answers that have since been
   * deleted, so their ids must not be used again.
   */
  public static int cardCount(WordTable words) {
    return words.publicSql().fetchCount(CARDS, CARDS.LEXICON.eq(words.lexicon().name()));
  }

  public long lastAnswerId() {
    var imported =
        sql.select(CARDBOXES.LAST_ANSWER_ID).from(CARDBOXES).orderBy(CARDBOXES.ID.desc()).limit(1);
    return Math.max(answers.lastId(), imported.fetchOptional(CARDBOXES.LAST_ANSWER_ID).orElse(0L));
  }

  public Schedule schedule() {
    return sql.select(STUDY_SETTINGS.RETENTION, STUDY_SETTINGS.DAY_STARTS)
        .from(STUDY_SETTINGS)
        .fetchSingle(row -> new Schedule(row.value1(), new StudyDays(row.value2())));
  }

  /** When the user last changed a setting, if that is known. */
  @Nullable OffsetDateTime scheduleSetAt() {
    return sql.select(STUDY_SETTINGS.SET_AT).from(STUDY_SETTINGS).fetchSingle().value1();
  }

  public void setSchedule(Schedule schedule, @Nullable OffsetDateTime chosenAt) {
    sql.update(STUDY_SETTINGS)
        .set(STUDY_SETTINGS.RETENTION, schedule.retention())
        .set(STUDY_SETTINGS.DAY_STARTS, schedule.days().startHour())
        .set(STUDY_SETTINGS.SET_AT, chosenAt)
        .execute();
  }
}
