package dev.rackql.internal.cli.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.study.StatsRequest;
import dev.rackql.internal.study.StatsRequest.Report;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "stats",
    description = "Show how each deck stands.",
    footer = {
      "  rackql study stats",
      "  rackql study stats --forecast",
      "  rackql study stats --hardest --limit 10"
    })
final class StatsCommand extends Action {
  @Option(
      names = "--forecast",
      description = "How many cards are due today, and on each of 30 days.")
  boolean forecast;

  @Option(names = "--hardest", description = "The cards that you have missed, the hardest first.")
  boolean hardest;

  @Option(
      names = "--likeliest",
      description = "How many of the likeliest 1,000 sevens and eights you know.")
  boolean likeliest;

  @Mixin Shown shown = new Shown();

  @Override
  public void run(Session session) {
    if (Stream.of(forecast, hardest, likeliest).filter(isOn -> isOn).count() > 1) {
      throw new BadInputException("Choose one of --forecast, --hardest and --likeliest.");
    }
    shown.print(
        forecast
            ? Report.FORECAST
            : hardest ? Report.HARDEST : likeliest ? Report.LIKELIEST : Report.DECKS,
        session);
  }

  @Command(
      name = "due",
      description = "List the cards that are due, the likeliest forgotten first.",
      footer = {"  rackql study due", "  rackql study due --at 2027-03-01"})
  static final class Due extends Action {
    @Mixin Shown shown = new Shown();

    @Override
    public void run(Session session) {
      shown.print(Report.DUE, session);
    }
  }

  /** What every report takes. */
  static final class Shown {
    @Mixin DeckOption only = new DeckOption();

    @Option(
        names = "--at",
        paramLabel = "TIME",
        description = "A time in place of now, in ISO 8601.")
    @Nullable String at;

    @Mixin OutputOptions output = new OutputOptions();

    void print(Report report, Session session) {
      Scope scope = session.scope();
      Scope then = at == null ? scope : scope.at(new TypedTimes(scope).parse(at));
      StudyCommand.noteCardsElsewhere(session);
      output.print(new StatsRequest(report, only.deck).run(then), session.streams);
    }
  }
}
