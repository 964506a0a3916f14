package dev.rackql.internal.cli.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.study.CardsElsewhere;
import dev.rackql.internal.study.Prompt;
import dev.rackql.internal.study.Quiz;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The quiz, and below it the commands on cards. */
@Command(
    description = "Quiz yourself on what is due, and then on new cards.",
    synopsisSubcommandLabel = "[COMMAND]",
    subcommands = {
      CardCommands.Add.class,
      StatsCommand.Due.class,
      StatsCommand.class,
      AnswerCommand.class,
      UndoCommand.class,
      CardCommands.Move.class,
      CardCommands.Remove.class,
      CardCommands.Reschedule.class,
      CardboxCommands.Import.class,
      CardboxCommands.Export.class
    },
    footer = {
      "  rackql study add --length 7 --limit 1000 --deck sevens",
      "  rackql study",
      "  rackql study --deck sevens --new 50 --order vowels"
    })
public final class StudyCommand extends Action {
  private static final int LONGEST_TIMER = 3600;

  @Mixin DeckOption only = new DeckOption();

  @Option(names = "--new", paramLabel = "N", description = "Ask at most N new cards (20).")
  int fresh = Quiz.USUAL_FRESH;

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = "How the tiles lie: alphabetical (the default), vowels first, or shuffled.")
  @Nullable String order;

  @Option(
      names = "--mark-new",
      paramLabel = "LEX",
      description = "Put + after each answer that another lexicon lacks.")
  @Nullable String older;

  @Option(
      names = "--timer",
      paramLabel = "SECONDS",
      description = "Show a card's answers once this time is up.")
  @Nullable Integer timer;

  @Option(names = "--hide-count", description = "Do not tell how many answers a card has.")
  boolean hidesCount;

  @Override
  public void run(Session session) {
    if (timer != null && (timer < 1 || timer > LONGEST_TIMER)) {
      throw BadInputException.of("{timer} must be from 1 to %s seconds.", LONGEST_TIMER);
    }
    var options =
        new TerminalQuiz.Options(
            Prompt.Order.parse(order),
            older,
            timer == null ? null : Duration.ofSeconds(timer),
            hidesCount);
    var quiz = new TerminalQuiz(new Quiz(only.deck, fresh), options, session);
    session.applyJournalAtEnd();
    noteCardsElsewhere(session);
    quiz.run();
  }

  /** If the lexicon in use has no cards, this says which lexicons have. */
  static void noteCardsElsewhere(Session session) {
    for (CardsElsewhere other : CardsElsewhere.of(session.scope())) {
      session.streams.note(
          "You have %s in %s. Add -l %2$s to use that lexicon."
              .formatted(Counts.of(other.cards(), "card"), other.lexicon()));
    }
  }
}
