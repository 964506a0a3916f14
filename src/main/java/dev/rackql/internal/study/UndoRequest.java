package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Times;
import dev.rackql.internal.study.storage.CurrentCards;
import org.jspecify.annotations.Nullable;

/**
 * Takes back a card's latest answer, by time. With the kind, the question is a {@link CardName}.
 */
public record UndoRequest(String question, @Nullable Kind kind) {
  /** Tells what it did. */
  public String run(Scope scope) {
    return CurrentCards.read(
        scope,
        box -> {
          Question asked = new CardName(question, kind).card(box).question();
          Answer last = box.history(asked).last();
          if (last == null) {
            throw BadInputException.of("The card %s has no answer to undo.", quote(question));
          }
          box.history(asked).answers().stream()
              .filter(each -> each.ticket() == last.ticket() || each.repeats(last))
              .forEach(each -> AnswerRequest.undo(asked, each.ticket(), scope));
          return "Undone: %s %s, of %s."
              .formatted(asked.text(), Choices.name(last.grade()), Times.text(last.at()));
        });
  }
}
