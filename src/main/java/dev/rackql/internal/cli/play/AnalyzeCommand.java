package dev.rackql.internal.cli.play;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.games.position.AnalyzeRequest;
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
      "  rackql analyze 3 --turn 9",
      "  rackql analyze board.txt --rack eobmagl --iterations 500 --seed 1"
    })
public final class AnalyzeCommand extends Action {
  @Mixin PositionOptions position = new PositionOptions();
  @Mixin EngineOptions options = new EngineOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Session session) {
    position.answer(
        session,
        output,
        new AnalyzeRequest(position.given(session), options.searchOptions(), output.limit));
  }
}
