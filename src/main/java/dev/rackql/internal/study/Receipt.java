package dev.rackql.internal.study;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.util.List;

/**
 * Confirms that an answer is on the disk, and gives the state of its card afterwards.
 *
 * @param days from the answer until the card is due
 */
public record Receipt(
    Question question,
    Grade grade,
    OffsetDateTime at,
    OffsetDateTime due,
    int days,
    double stability,
    double difficulty) {
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("question"),
          Column.text("grade"),
          Column.text("answered_at"),
          Column.text("due"),
          Column.decimal("stability"),
          Column.decimal("difficulty"));

  public List<?> cells() {
    return List.of(
        question.text(),
        Choices.name(grade),
        Times.text(at),
        Times.text(due),
        stability,
        difficulty);
  }
}
