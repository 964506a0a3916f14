package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.storage.CurrentCards;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Takes back the answer with the latest time. The question and the kind name the card, as in {@link
 * CardName}.
 */
public record UndoRequest(String question, @Nullable Kind kind)
    implements Request<UndoRequest.Undone> {
  /** The answer that was taken back. */
  public record Undone(Question question, Grade grade, OffsetDateTime at) {}

  @Override
  public Undone run(Scope scope) {
    return CurrentCards.read(
        scope,
        current -> {
          Question asked = new CardName(question, kind).card(current).question();
          Answer last = current.history(asked).last();
          if (last == null) {
            throw BadInputException.of("The card %s has no answer to undo.", quote(question));
          }
          current.history(asked).answers().stream()
              .filter(each -> each.ticket() == last.ticket() || each.repeats(last))
              .forEach(each -> AnswerRequest.undo(asked, each.ticket(), scope));
          return new Undone(asked, last.grade(), last.at());
        });
  }
}
