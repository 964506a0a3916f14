package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.games.Moves;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "moves",
    description = "List the legal plays on a board. Filters apply to a play's main word.",
    footer = {
      "  rackql moves --rack 'aeinrs?'",
      "  rackql moves board.txt --rack eobmagl --show",
      "  rackql moves game.gcg --turn 9 --sort equity",
      "  rackql moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0' --all"
    })
final class MovesCommand extends Action {
  @Mixin PositionOptions position = new PositionOptions();

  @Option(names = "--all", order = 5, description = "Every play, not just the top 20.")
  boolean all;

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      order = 50,
      description = "score (the default), equity, word or length.")
  String sort = "score";

  @Option(names = "--reverse", order = 51, description = "Reverse the order.")
  boolean reverse;

  @Option(names = "--count", order = 52, description = "Show only how many plays there are.")
  boolean count;

  @Mixin SearchOptions filters = new SearchOptions(Search.FILTERS);
  @Mixin OutputOptions output = new OutputOptions();

  MovesCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Moves.Order order = Choices.parse(Moves.Order.class, "order", sort);
    List<Column> columns = count ? List.of(Column.integer("count")) : Moves.COLUMNS;
    return position.answer(
        session,
        output,
        requireNonNullElse(output.shape().limit(), all ? Rows.NO_LIMIT : Moves.USUAL_LIMIT),
        columns,
        finder -> {
          var moves =
              new Moves(
                  finder, filters.search().with(Setting.REVERSE, String.valueOf(reverse)), order);
          return each -> {
            List<Moves.Listed> plays = moves.of(each);
            return new PositionOptions.Answer(
                count ? Rows.of(List.of(plays.size()), columns, List::of) : Moves.rows(plays),
                plays.isEmpty() ? Plays.PASS : plays.get(0).candidate().move().play());
          };
        });
  }
}
