package dev.rackql.internal.cli.games;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.games.stored.GamesRequest;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Rows;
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

    Rows rows(GamesRequest.Report report, @Nullable String sort, Session session) {
      return session.run(new GamesRequest(report, ids.get(), whose.player, sort, output.shape()));
    }
  }

  @Command(
      name = "list",
      description = "List the games.",
      footer = {"  rackql games list", "  rackql games list --player me"})
  static final class Listing extends Report {
    @Override
    public void run(Session session) {
      output.write(rows(GamesRequest.Report.LIST, null, session), session.streams);
    }
  }

  @Command(
      name = "mistakes",
      description = "Rank the reviewed turns, the costliest first.",
      footer = {
        "  rackql games mistakes --player me",
        "  rackql games mistakes --sort win_loss --limit 5 --columns all"
      })
  static final class Mistakes extends Report {
    private static final long SCREENFUL = 20;

    @Option(names = "--sort", paramLabel = "COST", description = "loss (the default), or win_loss.")
    @Nullable String sort;

    @Override
    public void run(Session session) {
      // On a terminal, a long list would scroll the costliest turns away.
      boolean isCut =
          output.limit == null
              && output.format() == Format.TABLE
              && !output.toFile()
              && session.streams.outIsTerminal();
      output.limit = isCut ? Long.valueOf(SCREENFUL) : output.limit;
      var shown = new AtomicLong();
      output.write(
          rows(GamesRequest.Report.MISTAKES, sort, session).counted(shown), session.streams);
      if (isCut && shown.get() == SCREENFUL) {
        session.streams.note("These are the costliest " + SCREENFUL + ". --limit shows more.");
      }
    }
  }

  @Command(
      name = "stats",
      description = "Show each player's record, scores, losses by stage, bingos and phonies.",
      footer = {"  rackql games stats", "  rackql games stats --player me --by-game"})
  static final class Stats extends Report {
    @Option(names = "--by-game", description = "A row for each player's side of each game.")
    boolean byGame;

    @Override
    public void run(Session session) {
      output.write(
          rows(byGame ? GamesRequest.Report.SIDES : GamesRequest.Report.PLAYERS, null, session),
          session.streams);
    }
  }
}
