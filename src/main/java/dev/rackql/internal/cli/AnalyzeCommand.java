package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.games.Analysis;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "analyze",
    description = "Find the best moves, by simulation or exact search. It takes 5 s by default.",
    footer = {
      "  rackql analyze --rack aeinqrs",
      "  rackql analyze game.gcg --turn 21 --time 30 --show",
      "  rackql analyze board.txt --rack eobmagl --iterations 500 --seed 1"
    })
final class AnalyzeCommand extends Action {
  @Mixin PositionOptions position = new PositionOptions();
  @Mixin ThinkingOptions options = new ThinkingOptions();
  @Mixin OutputOptions output = new OutputOptions();

  AnalyzeCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Effort effort = options.thinking().effort(Analysis.USUAL_TIME, session.progress);
    long limit = requireNonNullElse(output.shape().limit(), (long) Analysis.USUAL_LIMIT);
    return position.answer(
        session,
        output,
        limit,
        Analysis.COLUMNS,
        finder ->
            each -> {
              Analysis analysis =
                  Analysis.of(finder.table(), each, limit, effort, session.progress);
              return new PositionOptions.Answer(
                  analysis.rows(), analysis.moves().get(0).move().play());
            });
  }
}
