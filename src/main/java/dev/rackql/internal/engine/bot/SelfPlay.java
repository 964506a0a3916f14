package dev.rackql.internal.engine.bot;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Referee;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.search.Assessment;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A match of two bots. Each pair of games has one bag and swaps the seats, to cancel luck. */
public record SelfPlay(
    Equipment equipment, Dawg lexicon, ChallengeRule rule, Supplier<List<Player>> bots) {
  private static final int MOST_GAMES = 1_000_000;

  /** One player's results. The margin is the half-width of a 95% interval around the win rate. */
  public record Standing(
      int games, double winRate, double margin, double meanScore, double bingos) {}

  private record Result(int score, int bingos, double win) {}

  public static void checkGames(int games) {
    if (games < 1 || games > MOST_GAMES) {
      throw BadInputException.of("{games} must be from 1 to %s.", MOST_GAMES);
    }
  }

  public List<Standing> play(int games, long seed, int threads, Progress progress) {
    List<List<Result>> results =
        new Workers<>(threads, bots)
            .map(games, progress, "Playing", (players, number) -> playOne(players, seed, number));
    return Stream.of(0, 1)
        .map(bot -> standing(results.stream().map(both -> both.get(bot)).toList()))
        .toList();
  }

  /** Returns each bot's result, in the order of the bots. */
  private List<Result> playOne(List<Player> players, long seed, int number) {
    SplittableRandom random = Workers.random(seed, number / 2);
    var game = new Game(equipment, lexicon, random.nextLong());
    int swap = number % 2;
    int[] bingos = new int[2];
    boolean wasBingo = false;
    var referee = new Referee(game, rule);
    while (!referee.isOver()) {
      int seat = game.seat();
      Player player = players.get(seat ^ swap);
      long turnSeed = random.nextLong();
      OpenPlay open = referee.mayChallenge() ? referee.openPlay() : null;
      if (open != null && player.challenges(open, referee.rulings(), turnSeed)) {
        boolean cameOff = referee.challenge(open.isAcceptable()) == Referee.Verdict.WITHDRAWN;
        bingos[1 - seat] -= cameOff && wasBingo ? 1 : 0;
      } else if (referee.awaitsLastWord()) {
        referee.accept();
      } else {
        Move move = player.choose(game.checks(), game.liveView(), referee.rulings(), turnSeed);
        wasBingo = move.isBingo();
        bingos[seat] += wasBingo ? 1 : 0;
        referee.make(move);
      }
    }
    return Stream.of(swap, 1 - swap)
        .map(
            seat -> new Result(game.score(seat), bingos[seat], Assessment.outcome(game.lead(seat))))
        .toList();
  }

  private static Standing standing(List<Result> results) {
    double rate = mean(results, Result::win);
    // A pair is one trial. An extra win and loss keep a short match from looking certain.
    double squares = rate * rate + (1 - rate) * (1 - rate);
    int pairs = (results.size() + 1) / 2;
    for (int pair = 0; pair < pairs; pair++) {
      List<Result> both = results.subList(2 * pair, Math.min(results.size(), 2 * pair + 2));
      squares += Math.pow(mean(both, Result::win) - rate, 2);
    }
    return new Standing(
        results.size(),
        rate,
        Math.min(1, 1.96 * Math.sqrt(squares) / pairs),
        mean(results, Result::score),
        mean(results, Result::bingos));
  }

  private static double mean(List<Result> results, ToDoubleFunction<Result> figure) {
    return results.stream().mapToDouble(figure).average().orElseThrow();
  }
}
