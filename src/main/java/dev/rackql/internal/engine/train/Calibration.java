package dev.rackql.internal.engine.train;

import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.Forecaster.Forecast;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Phase;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.WinCurve.Sample;
import dev.rackql.internal.engine.search.Assessment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Fits a model's win curves to games that the model itself plays, because a player who guards a
 * lead keeps it more often than one who goes by equity.
 */
final class Calibration {
  private Calibration() {}

  private record Turn(int phase, int seat, double z) {}

  private record Played(List<Turn> turns, int firstSeatsLead) {
    Sample sample(Turn turn) {
      return new Sample(
          turn.z, Assessment.outcome(turn.seat == 0 ? firstSeatsLead : -firstSeatsLead));
    }
  }

  static void fit(
      Knowledge knowledge, IntFunction<Game> deal, int games, int threads, Progress progress) {
    var players = new Workers<>(threads, () -> new Positional(deal.apply(0).checks(), knowledge));
    List<Played> all =
        players.map(
            games, progress, "Learning the odds", (player, n) -> play(player, deal.apply(n)));
    List<Phase> phases = knowledge.model().phases;
    for (int phase = 0; phase < phases.size(); phase++) {
      phases.get(phase).curve = phases.get(phase).curve.fittedTo(samples(all, phase));
    }
  }

  private static Played play(Positional player, Game game) {
    List<Turn> turns = new ArrayList<>();
    while (!game.isOver()) {
      int seat = game.seat();
      game.make(player.choose(game.checks(), game.liveView()));
      if (!game.isOver()) {
        Forecast forecast = player.forecaster().forecast(game.aftermath().hidden());
        turns.add(new Turn(forecast.phase(), seat, forecast.z(game.lead(seat))));
      }
    }
    return new Played(turns, game.lead(0));
  }

  private static List<Sample> samples(List<Played> games, int phase) {
    return games.stream()
        .flatMap(game -> game.turns.stream().filter(turn -> turn.phase == phase).map(game::sample))
        .toList();
  }
}
