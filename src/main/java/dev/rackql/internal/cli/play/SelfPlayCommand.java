package dev.rackql.internal.cli.play;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.games.play.SelfPlayRequest;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Let two computer players meet.",
      "They play pairs of games, with the seats swapped."
    },
    footer = {
      "  rackql selfplay --games 1000 --players static,greedy",
      "  rackql selfplay --games 20 --players champion,9 --time 0.5"
    })
public final class SelfPlayCommand extends Action {
  @Option(names = "--games", paramLabel = "N", description = "How many games (100).")
  int games = SelfPlayRequest.USUAL_GAMES;

  @Option(
      names = "--players",
      paramLabel = "A,B",
      description =
          "Two of greedy, static, positional, champion and the levels 1 to 10 (static,greedy).")
  String players = SelfPlayRequest.USUAL_PLAYERS;

  @Mixin ChallengeOption challenge = new ChallengeOption();
  @Mixin EquipmentOptions equipment = new EquipmentOptions();

  @Mixin VocabularyOptions known = new VocabularyOptions();

  @Mixin EngineOptions options = new EngineOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Session session) {
    var request =
        new SelfPlayRequest(
            List.of(players.split(",", -1)),
            games,
            equipment.spec(),
            known.vocabulary(),
            challenge.rule(),
            options.searchOptions());
    output.print(session.run(request), session.streams);
  }
}
