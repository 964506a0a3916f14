package dev.rackql.internal.cli.games;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.ExplanationText;
import dev.rackql.internal.cli.term.ShellWords;
import dev.rackql.internal.games.report.GamesRequest;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explainer;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.output.Format;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that show stored games as rows. */
final class GameReports {
  private GameReports() {}

  /** The options that every report takes. */
  abstract static class Report extends Action {
    @Mixin GamesCommand.Ids ids = new GamesCommand.Ids();
    @Mixin PlayerOption whose = new PlayerOption();
    @Mixin OutputOptions output = new OutputOptions();

    GamesRequest request(GamesRequest.Report report, @Nullable String sort, @Nullable Cause cause) {
      return new GamesRequest(
          report, whose.among(ids.typed), whose.player, sort, cause, output.shape());
    }

    void write(GamesRequest.Report report, Session session) {
      output.write(session.run(request(report, null, null)), session.streams);
    }

    boolean isOnScreen(Session session) {
      return output.format() == Format.TABLE && !output.toFile() && session.streams.outIsTerminal();
    }
  }

  @Command(
      name = "list",
      description = "List the games.",
      footer = {"  rackql games list", "  rackql games list --player me"})
  static final class Listing extends Report {
    @Override
    public void run(Session session) {
      write(GamesRequest.Report.LIST, session);
    }
  }

  @Command(
      name = "mistakes",
      description = "Rank the reviewed turns, the costliest first.",
      footer = {
        "  rackql games mistakes --player me",
        "  rackql games mistakes --player me --cause board --explain",
        "  rackql games mistakes --sort win_loss --limit 5 --columns all"
      })
  static final class Mistakes extends Report {
    private static final long SCREENFUL = 20;

    @Option(names = "--sort", paramLabel = "COST", description = "loss (the default), or win_loss.")
    @Nullable String sort;

    @Mixin CauseOption only = new CauseOption();

    @Option(
        names = "--explain",
        description = "Set both moves side by side, and say why one is better.")
    boolean explain;

    @Override
    public void run(Session session) {
      if (explain && (output.formatName().isPresent() || output.columns != null)) {
        throw new BadInputException(
            "--explain writes text. For rows, leave it out and add --columns all, which has why.");
      }
      // On a terminal, a long list would scroll the costliest turns away.
      boolean isCut = output.limit == null && isOnScreen(session);
      output.limit = isCut ? Long.valueOf(SCREENFUL) : output.limit;
      GamesRequest request = request(GamesRequest.Report.MISTAKES, sort, only.cause());
      var shown = new AtomicLong();
      if (explain) {
        List<GamesRequest.Mistake> mistakes = request.explained(session.scope());
        shown.set(mistakes.size());
        session.streams.print(
            mistakes.isEmpty()
                ? "There is no such mistake.\n"
                : mistakes.stream().map(Mistakes::text).collect(joining("\n")));
      } else {
        output.write(session.run(request).counted(shown), session.streams);
      }
      if (isCut && shown.get() == SCREENFUL) {
        session.streams.note("These are the costliest " + SCREENFUL + ". --limit shows more.");
      }
      if (!explain && shown.get() > 0 && isOnScreen(session)) {
        session.streams.note("--explain says why.");
      }
    }

    private static String text(GamesRequest.Mistake turn) {
      BigDecimal chance = requireNonNullElse(turn.winLoss(), BigDecimal.ZERO).movePointRight(2);
      String lost = Explainer.points(turn.loss()) + " points";
      if (!Explainer.points(chance).equals("0")) {
        lost += " and " + Explainer.points(chance) + "% of the chance of winning";
      }
      return "Game %s, turn %s: %s%s lost %s. Cause: %s.\n"
              .formatted(
                  turn.game(),
                  turn.turn(),
                  Cells.oneLine(turn.player()),
                  turn.rack().isEmpty() ? "" : " had " + turn.rack() + ", and",
                  lost,
                  Choices.name(turn.explanation().cause()))
          + ExplanationText.of(
              "played",
              new ExplanationText.Scored(turn.move(), turn.score()),
              new ExplanationText.Scored(turn.best(), turn.bestScore()),
              turn.explanation());
    }
  }

  @Command(
      name = "stats",
      description =
          "Show each player's record, scores, losses by stage or cause, bingos and phonies.",
      footer = {
        "  rackql games stats",
        "  rackql games stats --player me --by-cause",
        "  rackql games stats --player me --by-game"
      })
  static final class Stats extends Report {
    @Option(names = "--by-game", description = "A row for each player's side of each game.")
    boolean byGame;

    @Option(
        names = "--by-cause",
        description = "What each cause of mistakes costs, and whether that is getting better.")
    boolean byCause;

    @Override
    public void run(Session session) {
      if (byCause) {
        write(byGame ? GamesRequest.Report.CAUSES_BY_GAME : GamesRequest.Report.CAUSES, session);
      } else {
        write(byGame ? GamesRequest.Report.SIDES : GamesRequest.Report.PLAYERS, session);
      }
      if (isOnScreen(session)) {
        session.streams.note(
            byCause
                ? "To drill one cause: %s study add --mistakes --player %s --cause CAUSE"
                    .formatted(
                        session.program(),
                        whose.player == null ? "NAME" : ShellWords.argument(whose.player))
                : "--by-cause shows where the points go.");
      }
    }
  }
}
