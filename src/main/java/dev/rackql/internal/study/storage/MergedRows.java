package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;
import static dev.rackql.internal.store.schema.tables.Cardboxes.CARDBOXES;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.h2.TableRows;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.CardCopy;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Times;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/**
 * Collects every answer and import that a merge ends with, and writes their tables anew. That is
 * needed because the ids give the order of answers, and two histories may interleave anywhere. A
 * million answers take about 70 MB here.
 */
final class MergedRows {
  private static final int NONE = -1;

  private final List<Packed> answers = new ArrayList<>();
  private final List<Start> imports = new ArrayList<>();
  private final Map<String, String> typed = new HashMap<>();

  /**
   * A compact form of an answer. {@code order} is its sort key, which never decreases from one of a
   * card's answers to the next.
   */
  private record Packed(
      Question question,
      long order,
      long ticket,
      long millis,
      ZoneOffset offset,
      boolean byClock,
      Grade grade,
      @Nullable String typed,
      double seconds,
      int solution,
      int daysSince) {}

  /** An import, with the index of the last answer that it replaces, or {@link #NONE}. */
  private record Start(Question question, CardImport imported, int lastAnswer) {}

  /**
   * Call it for the questions in the order of their text. {@code counted} holds the copy's answers
   * as its history has recomputed them.
   */
  void add(Question question, CardCopy copy, List<Answer> counted) {
    int lastSuperseded =
        copy.superseded().isEmpty() ? NONE : answers.size() + copy.superseded().size() - 1;
    copy.imports().forEach(imported -> imports.add(new Start(question, imported, lastSuperseded)));
    // An answer that is wrongly dated in the future must not push all later answers after it.
    long[] order = new long[counted.size()];
    for (int i = order.length - 1; i >= 0; i--) {
      order[i] =
          Math.min(
              Times.millis(counted.get(i).at()),
              i + 1 < order.length ? order[i + 1] : Long.MAX_VALUE);
    }
    typed.clear();
    for (int i = 0; i < order.length; i++) {
      Answer answer = counted.get(i);
      answers.add(
          new Packed(
              question,
              order[i],
              answer.ticket(),
              Times.millis(answer.at()),
              answer.at().getOffset(),
              answer.byClock(),
              answer.grade(),
              answer.typed() == null ? null : typed.computeIfAbsent(answer.typed(), text -> text),
              requireNonNullElse(answer.seconds(), Double.NaN),
              answer.solution(),
              requireNonNullElse(answer.daysSince(), NONE)));
    }
  }

  /** The answers of all cards get their ids in the order of time. */
  void save(WriteTransaction tx, StudyTables tables) {
    int[] byTime =
        IntStream.range(0, answers.size())
            .boxed()
            .sorted(Comparator.comparingLong(i -> answers.get(i).order))
            .mapToInt(i -> i)
            .toArray();
    int[] ids = new int[byTime.length];
    IntStream.range(0, ids.length).forEach(i -> ids[byTime[i]] = i + 1);
    tx.refill(ANSWERS, new AnswerRows(ids, byTime));
    tx.cacheAtMost(CacheSize.ONE_PASS);
    tx.publicSql().truncate(CARDBOXES).execute();
    tables.imports.save(
        IntStream.range(0, imports.size())
            .mapToObj(
                i -> {
                  Start start = imports.get(i);
                  return tables.imports.row(
                      i + 1,
                      start.question,
                      start.imported.at(
                          i + 1, start.lastAnswer == NONE ? 0 : ids[start.lastAnswer]));
                }));
  }

  private final class AnswerRows implements TableRows {
    private final int[] ids;
    private final int[] byTime;

    AnswerRows(int[] ids, int[] byTime) {
      this.ids = ids;
      this.byTime = byTime;
    }

    @Override
    public int size() {
      return ids.length;
    }

    @Override
    public long id(int row) {
      return ids[row];
    }

    @Override
    public Optional<int[]> inOrderOf(String column) {
      return Optional.of(
          column.equals(ANSWERS.QUESTION.getName())
              ? IntStream.range(0, size()).toArray()
              : byTime);
    }

    @Override
    public Map<Field<?>, IntFunction<@Nullable Object>> columns() {
      Map<Field<?>, Function<Packed, @Nullable Object>> cells = new HashMap<>();
      cells.put(ANSWERS.LEXICON, answer -> answer.question.lexicon());
      cells.put(ANSWERS.KIND, answer -> Choices.name(answer.question.kind()));
      cells.put(ANSWERS.QUESTION, answer -> answer.question.text());
      cells.put(
          ANSWERS.ANSWERED_AT,
          answer -> Instant.ofEpochMilli(answer.millis).atOffset(answer.offset));
      cells.put(ANSWERS.GRADE, answer -> Choices.name(answer.grade));
      cells.put(ANSWERS.TYPED, Packed::typed);
      cells.put(ANSWERS.SECONDS, answer -> Double.isNaN(answer.seconds) ? null : answer.seconds);
      cells.put(ANSWERS.DAYS_SINCE, answer -> answer.daysSince == NONE ? null : answer.daysSince);
      cells.put(ANSWERS.TICKET, Packed::ticket);
      cells.put(ANSWERS.SOLUTION, Packed::solution);
      cells.put(ANSWERS.BY_CLOCK, Packed::byClock);
      Map<Field<?>, IntFunction<@Nullable Object>> columns = new HashMap<>();
      columns.put(ANSWERS.ID, this::id);
      cells.forEach((field, cell) -> columns.put(field, row -> cell.apply(answers.get(row))));
      return columns;
    }
  }
}
