package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;

import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jooq.DSLContext;

/**
 * Corrects the cards that release 0.2.0 stored. Its days began at midnight, it took the gap between
 * a cardbox's two times for the stability, and it counted an answer that came twice. All of that is
 * put right by working the cards out again. It also gave an answer the time of the card's last one,
 * if that lay in the future.
 */
final class StudyUpgrade {
  /** The migration of the catalog that this completes. */
  static final int MIGRATION = 8;

  private StudyUpgrade() {}

  static void run(WriteTransaction tx, OffsetDateTime now) {
    var writer = new CardWriter(tx);
    OffsetDateTime horizon = now.plus(Times.CLOCK_SLACK);
    Map<Long, List<?>> future = new TreeMap<>();
    writer.tables.answers.forEach(
        ANSWERS.ANSWERED_AT.gt(horizon),
        (question, answer) -> future.put(answer.id(), List.of(question, answer.at())));
    Set<List<?>> seen = new HashSet<>();
    future.forEach(
        (id, questionAndTime) -> {
          if (!seen.add(questionAndTime)) {
            redate(id, now, tx.publicSql());
          }
        });
    writer.recomputeAll();
  }

  /**
   * The answer's true time is lost, so it gets the time of the answer that was recorded before it.
   */
  private static void redate(long id, OffsetDateTime now, DSLContext sql) {
    OffsetDateTime before =
        sql.select(ANSWERS.ANSWERED_AT)
            .from(ANSWERS)
            .where(ANSWERS.ID.lt(id), ANSWERS.ANSWERED_AT.le(now))
            .orderBy(ANSWERS.ID.desc())
            .limit(1)
            .fetchOptional(ANSWERS.ANSWERED_AT)
            .orElse(now);
    sql.update(ANSWERS)
        .set(ANSWERS.ANSWERED_AT, before)
        .set(ANSWERS.BY_CLOCK, true)
        .where(ANSWERS.ID.eq(id))
        .execute();
  }
}
