package dev.rackql.internal.cli.play;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.games.position.MovesRequest;
import dev.rackql.internal.query.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {"List the legal plays on a board.", "Filters apply to a play's main word."},
    footer = {
      "  rackql moves --rack 'aeinrs?'",
      "  rackql moves board.txt --rack eobmagl --show",
      "  rackql moves game.gcg --turn 9 --sort equity",
      "  rackql moves game.gcg --turn 9 --sort win",
      "  rackql moves '8F HOUSE' --rack eobmagl --columns"
          + " square,word,cross_words,definition,board,win",
      "  rackql moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0' --all"
    })
public final class MovesCommand extends Action {
  @Mixin PositionOptions position = new PositionOptions();

  @Option(names = "--all", description = "Every play, not just the top 20.")
  boolean all;

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      description = "score (the default), equity, win, word or length.")
  @Nullable String sort;

  @Option(names = "--reverse", description = "Reverse the order.")
  boolean reverse;

  @Option(names = "--count", description = "Show only how many plays there are.")
  boolean count;

  @Mixin FilterOptions filters = new FilterOptions(Search.FILTERS);
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    return output.printsText();
  }

  @Override
  public void run(Session session) {
    var extent =
        count ? MovesRequest.Extent.COUNT : all ? MovesRequest.Extent.ALL : MovesRequest.Extent.TOP;
    var request =
        new MovesRequest(
            position.given(session), filters.search(), sort, reverse, output.shape(), extent);
    position.answer(session, output, request);
  }
}
