package dev.rackql.internal.cli.games;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.GameMessages;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.play.EngineOptions;
import dev.rackql.internal.games.report.GamesRequest;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.stored.ReviewGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "review",
    description = {
      "Judge each turn that has no review as deep, by 200 iterations unless told otherwise.",
      "It saves as it goes, and goes on from there if it is stopped. Games that are named are then"
          + " shown."
    },
    footer = {
      "  rackql games review",
      "  rackql games review --static",
      "  rackql games review 3 --time 10",
      "  rackql games review 3 -l csw --again"
    })
final class ReviewCommand extends Action {
  @Mixin GamesCommand.Ids ids = new GamesCommand.Ids();

  @Option(
      names = "--static",
      description = "By equity alone, with no endgame search: quick and rough.")
  boolean byEquity;

  @Option(names = "--again", description = "Replace the reviews that are there, however deep.")
  boolean again;

  @Mixin EngineOptions options = new EngineOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Session session) {
    ReviewPreset preset = byEquity ? ReviewPreset.STATIC : ReviewPreset.FULL;
    var request = new ReviewGames(ids.get(), options.searchOptions(), preset, again);
    // Bad output options are refused before the long work.
    GamesRequest turns = ids.events(output);
    if (output.toFile()) {
      output.target();
    }
    session.signals.stopGently();
    session.console.tell(GameMessages.of(session.run(request)));
    if (!session.signals.isStopped() && (!ids.get().isAll() || output.formatName().isPresent())) {
      output.write(session.run(turns), session.streams);
    }
  }
}
