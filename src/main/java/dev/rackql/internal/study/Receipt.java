package dev.rackql.internal.study;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;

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
  public static final Columns<Receipt> COLUMNS =
      new Columns<Receipt>()
          .text("question", receipt -> receipt.question.text())
          .text("grade", receipt -> Choices.name(receipt.grade))
          .text("answered_at", receipt -> Times.text(receipt.at))
          .text("due", receipt -> Times.text(receipt.due))
          .decimal("stability", Receipt::stability)
          .decimal("difficulty", Receipt::difficulty);
}
