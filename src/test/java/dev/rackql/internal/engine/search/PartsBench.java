package dev.rackql.internal.engine.search;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What each part of the champion is worth. Whole games would take days to tell a point from noise,
 * so it plays in pairs only from the turns where leaving the part out changes the move.
 */
public final class PartsBench {
  private static final Equipment STANDARD =
      Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english"));
  private static final int PAIRS = 160;
  private static final int JUDGING = 1000;

  /** A simulation of the last tiles is so much quicker that it gets this many iterations. */
  private static final int LAST_SIMULATION = 4000;

  private final Analyst analyst;
  private final int iterations;
  private final long seed;

  /** A turn of a game, with what the opponent really kept. */
  private record Turn(Position position, Rack theirLeave) {}

  public PartsBench(Analyst analyst, int iterations, long seed) {
    this.analyst = analyst;
    this.iterations = iterations;
    this.seed = seed;
  }

  /** Every turn of so many games, up to the last four tiles of the bag. */
  public void middle(int games) {
    Map<String, Function<Position, Move>> without = new LinkedHashMap<>();
    without.put("search", at -> choose(analyst, at, 0));
    without.put("the model", at -> choose(untrained(), at, null));
    without.put("inference", this::withoutClues);
    without.put("exchanges and setups", this::withTenCandidates);
    compare(games, without, false);
  }

  /** The turns with one to four tiles in the bag. */
  public void lastTiles(int games) {
    compare(games, Map.of("going through the last draws", this::simulated), true);
  }

  private Analyst untrained() {
    return new Analyst(new Knowledge(analyst.lexicon(), analyst.leaves(), BoardModel.UNTRAINED));
  }

  private Move choose(Analyst by, Position position, Integer plies) {
    return by.analyze(position, 1, budget(iterations, plies, seed), Caller.SILENT).get(0).move();
  }

  private static SearchBudget budget(int iterations, Integer plies, long seed) {
    return new SearchBudget(null, iterations, plies, 1, seed, () -> false);
  }

  private SearchRoot root(Position position, int allowed, long chance) {
    return new SearchRoot(
        position, analyst.knowledge(), new Deadline(budget(allowed, null, chance), Caller.SILENT));
  }

  private Move withoutClues(Position position) {
    return choose(analyst, position.with(Clues.none(position.tileSet())), null);
  }

  private Move withTenCandidates(Position position) {
    SearchRoot root = root(position, iterations, seed);
    List<Move> moves =
        Contenders.withoutPass(root.moves()).stream()
            .limit(10)
            .sorted(Comparator.comparingDouble(move -> -root.prior(move).utility()))
            .toList();
    return new Simulation(root).run(moves, true).get(0).move();
  }

  private Move simulated(Position position) {
    SearchRoot root = root(position, LAST_SIMULATION, seed);
    List<Move> moves = Contenders.of(root, root.moves(), 1);
    return new Simulation(root).run(moves, true).get(0).move();
  }

  private void compare(int games, Map<String, Function<Position, Move>> without, boolean late) {
    Map<String, List<Prospect>> gains = new LinkedHashMap<>();
    for (int game = 0; game < games; game++) {
      Map<String, Prospect> sums = new LinkedHashMap<>();
      without.keySet().forEach(part -> sums.put(part, Prospect.NOTHING));
      for (Turn turn : turns(game)) {
        if (late == turn.position.bagSize() <= PreEndgame.LARGEST_BAG) {
          Move full = choose(analyst, turn.position, null);
          Map<Move, Prospect> known = new HashMap<>(Map.of(full, Prospect.NOTHING));
          Map<Move, Prospect> played = new HashMap<>();
          without.forEach(
              (part, player) -> {
                Prospect gain =
                    known.computeIfAbsent(
                        player.apply(turn.position),
                        other ->
                            late
                                ? solved(turn, full, other)
                                : played
                                    .computeIfAbsent(full, move -> playedOn(turn, move))
                                    .minus(playedOn(turn, other)));
                sums.merge(part, gain, (sum, more) -> sum.plus(more, 1));
              });
        }
      }
      sums.forEach((part, sum) -> gains.computeIfAbsent(part, key -> new ArrayList<>()).add(sum));
    }
    gains.forEach(
        (part, each) ->
            System.out.printf(
                "%s, in %d games: %s points a game, %s%% of wins%n",
                part, games, interval(each, Prospect::spread), interval(each, x -> 100 * x.win())));
  }

  /** One seat's turns while the bag has tiles. The positional player makes the moves. */
  private List<Turn> turns(int number) {
    var random = Workers.random(seed, number);
    var game = new Game(STANDARD, analyst.lexicon(), random.nextLong());
    List<Turn> turns = new ArrayList<>();
    while (!game.isOver() && game.bagSize() > 0) {
      boolean isOwn = game.seat() == number % 2;
      Position view = game.view(game.seat());
      if (isOwn) {
        turns.add(new Turn(view, game.aftermath().leave()));
      }
      var bot = new Bot(Level.POSITIONAL, analyst, budget(iterations, null, 0));
      game.make(bot.choose(view, random.nextLong()));
    }
    return turns;
  }

  /**
   * Both moves meet the same new draws for two turns, and the model values what is left. A late
   * game is played out.
   */
  private Prospect playedOn(Turn turn, Move move) {
    Rack kept = turn.position.board().isEmpty() ? turn.position.opponentRack() : turn.theirLeave;
    Position dealt = turn.position.withOpponentRack(kept);
    var rollout = new Rollout(root(dealt, iterations, seed), Positional.USUAL);
    Prospect mean = Prospect.NOTHING;
    for (int pair = 0; pair < PAIRS; pair++) {
      Game game =
          rollout.begin(dealt, move, Workers.random(~seed, dealt.board().hashCode() + (long) pair));
      rollout.reply(game);
      rollout.playOn(game, game.bagSize() == 0 || dealt.bagSize() <= 14 ? Integer.MAX_VALUE : 1);
      mean = mean.plus(rollout.prospect(game), 1.0 / PAIRS);
    }
    return mean;
  }

  /** Both moves meet the same draws, and the endgames are searched for far longer. */
  private Prospect solved(Turn turn, Move full, Move other) {
    Comparison both =
        new PreEndgame(root(turn.position, JUDGING, ~seed)).compare(List.of(other), full);
    return new Prospect(
        both.played().value() - both.rival().value(), both.played().win() - both.rival().win());
  }

  /** The mean, and the half-width of a 95% interval. */
  private static String interval(List<Prospect> games, ToDoubleFunction<Prospect> figure) {
    double mean = games.stream().mapToDouble(figure).average().orElseThrow();
    double squares =
        games.stream().mapToDouble(game -> Math.pow(figure.applyAsDouble(game) - mean, 2)).sum();
    return String.format(
        Locale.ROOT, "%+.2f ± %.2f", mean, 1.96 * Math.sqrt(squares) / games.size());
  }
}
