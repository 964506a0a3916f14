package dev.rackql.internal.cli;

import dev.rackql.internal.games.AnalyzeRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Find the best moves, by simulation or exact search.",
      "It takes 5 s by default."
    },
    footer = {
      "  rackql analyze --rack aeinqrs",
      "  rackql analyze game.gcg --turn 21 --time 30 --show",
      "  rackql analyze board.txt --rack eobmagl --iterations 500 --seed 1"
    })
@LongRunning
final class AnalyzeCommand extends Action {
  @Mixin PositionOptions position = new PositionOptions();
  @Mixin ThinkingOptions options = new ThinkingOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  void run(Session session) {
    position.answer(
        session, output, new AnalyzeRequest(position.given(), options.thinking(), output.limit));
  }
}
