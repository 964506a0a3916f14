package dev.rackql.internal.cli.study;

import dev.rackql.internal.Choices;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.study.UndoRequest;
import dev.rackql.internal.study.model.Times;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "undo",
    description = "Take back a card's latest answer.",
    footer = "  rackql study undo aeinrst")
final class UndoCommand extends Action {
  @Parameters(paramLabel = "QUESTION", description = "The card.")
  String question = "";

  @Mixin KindOption named = new KindOption();

  @Override
  public void run(Session session) {
    session.applyJournalAtEnd();
    UndoRequest.Undone undone = session.run(new UndoRequest(question, named.kind()));
    session.streams.note(
        "Undone: %s %s, of %s."
            .formatted(
                undone.question().text(), Choices.name(undone.grade()), Times.text(undone.at())));
  }
}
