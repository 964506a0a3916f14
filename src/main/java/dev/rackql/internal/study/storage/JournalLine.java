package dev.rackql.internal.study.storage;

import dev.rackql.internal.Choices;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A line of the journal: an answer that is not yet in the tables, or, if {@code answer} is null,
 * the undoing of one. A quiz that is killed leaves these lines behind, so every later release must
 * be able to read them.
 */
public record JournalLine(Question question, long ticket, @Nullable Answer answer) {
  private static final String ANSWER = "answer";
  private static final String UNDO = "undo";
  private static final String CLOCK = "clock";

  JournalLine withId(long id) {
    return answer == null ? this : new JournalLine(question, ticket, answer.withId(id));
  }

  /** Fields with tabs between. */
  public String text() {
    String card =
        String.join(
            "\t",
            Long.toString(ticket),
            question.lexicon(),
            Choices.name(question.kind()),
            question.text());
    return answer == null
        ? UNDO + "\t" + card
        : String.join(
            "\t",
            ANSWER,
            card,
            answer.at().toString(),
            Choices.name(answer.grade()),
            Integer.toString(answer.solution()),
            Cells.text(answer.seconds()),
            Cells.text(answer.typed()),
            answer.byClock() ? CLOCK : "");
  }

  static JournalLine parse(String text) {
    String[] fields = text.split("\t", -1);
    if (!fields[0].equals(ANSWER) && !fields[0].equals(UNDO)) {
      throw new FailureException("The journal is from a newer release of rackql");
    }
    long ticket = Long.parseLong(fields[1]);
    return new JournalLine(
        new Question(fields[2], Kind.parse(fields[3]), fields[4]),
        ticket,
        fields[0].equals(UNDO)
            ? null
            : new Answer(
                Answer.UNSAVED,
                ticket,
                OffsetDateTime.parse(fields[5]),
                // Journals of release 0.2.0 lack this field. There, an answer with seconds came
                // from a quiz, and so from the clock.
                fields.length > 10 ? fields[10].equals(CLOCK) : !fields[8].isEmpty(),
                Grade.parse(fields[6]),
                fields[9].isEmpty() ? null : fields[9],
                fields[8].isEmpty() ? null : Double.valueOf(fields[8]),
                Integer.parseInt(fields[7]),
                null));
  }
}
