package dev.rackql.internal.engine.train;

import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Aftermath;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.Adam;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Features;
import dev.rackql.internal.engine.model.Forecaster;
import dev.rackql.internal.engine.model.Forecaster.Forecast;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Network;
import dev.rackql.internal.engine.model.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Learns a {@link BoardModel} from self-play, by temporal differences (Sutton, 1988): what the
 * model says after one move should be the next move's score, and what it says after that. A game's
 * result is far noisier, and serves only for the {@link Calibration}.
 */
public final class ModelTrainer {
  /** A game's moves take 220 bytes, and all are kept. */
  public static final int MOST_GAMES = 500_000;

  private static final int EPOCHS = 2;

  /** A step's games are split in fixed shares, so its sums do not depend on the thread count. */
  private static final int SHARES = 8;

  private static final int GAMES_A_SHARE = 4;
  private static final int GAMES_A_STEP = SHARES * GAMES_A_SHARE;
  private static final float RATE = 0.001f;
  private static final int GAMES_FOR_SCALES = 1000;

  /** For every this many training games, one more is played to see how often a lead wins. */
  private static final int GAMES_A_TRIAL = 25;

  /** Errors are clipped to this size, so that one freak turn cannot undo much. */
  private static final float LARGEST_ERROR = 12;

  private final Equipment equipment;
  private final Knowledge knowledge;
  private final BoardModel model;
  private final long seed;
  private final Workers<Learner> learners;
  private final List<Share> shares;

  /** The gradients of some games, by phase. */
  private record Share(List<Network> networks) {
    Share() {
      this(List.of(new Phase().network, new Phase().network));
    }
  }

  /** Training continues from the knowledge's model, if that has been trained. */
  public ModelTrainer(Equipment equipment, Knowledge knowledge, long seed, int threads) {
    this.equipment = equipment;
    this.knowledge = knowledge;
    this.model = BoardModel.unpack(knowledge.model().pack());
    this.seed = seed;
    this.learners = new Workers<>(threads, Learner::new);
    this.shares = Stream.generate(Share::new).limit(SHARES).toList();
  }

  public BoardModel train(int games, Progress progress) {
    fit(learners.map(games, progress, "Playing", Learner::play).toArray(long[][]::new), progress);
    Calibration.fit(
        new Knowledge(knowledge.lexicon(), knowledge.leaves(), model),
        number -> game(games + number),
        games / GAMES_A_TRIAL,
        learners.all().size(),
        progress);
    return model;
  }

  /** The games are numbered down from -1, so that no seed repeats one of them in a match. */
  private Game game(int number) {
    return new Game(equipment, knowledge.lexicon(), Workers.random(seed, -1L - number).nextLong());
  }

  private void fit(long[][] logs, Progress progress) {
    if (!knowledge.model().isTrained()) {
      begin(logs);
    }
    List<Adam> optimizers = new ArrayList<>();
    for (Phase phase : model.phases) {
      int number = optimizers.size();
      optimizers.add(
          new Adam(phase.network, shares.stream().map(each -> each.networks.get(number)).toList()));
    }
    int steps = Math.max(1, EPOCHS * logs.length / GAMES_A_STEP);
    for (int step = 0; step < steps; step++) {
      int first = step * GAMES_A_STEP;
      learners.run(
          SHARES,
          (learner, share) -> {
            for (int i = 0; i < GAMES_A_SHARE; i++) {
              int number = (first + share * GAMES_A_SHARE + i) % logs.length;
              learner.learn(game(number), logs[number], shares.get(share));
            }
          });
      float left = 1 - (float) step / steps;
      optimizers.forEach(optimizer -> optimizer.step(RATE * left));
      progress.update("Learning the board", step + 1, steps);
    }
  }

  /** Sets random weights, and scales that give each input amount a standard deviation of 1. */
  private void begin(long[][] logs) {
    Features features = knowledge.features(equipment.layout(), equipment.tiles());
    List<List<float[]>> seen = List.of(new ArrayList<>(), new ArrayList<>());
    for (int number = 0; number < Math.min(logs.length, GAMES_FOR_SCALES); number++) {
      Game game = game(number);
      for (int turn = 0; turn < logs[number].length - 1; turn++) {
        game.make(MoveLog.unpack(game.checks().board(), logs[number][turn]));
        float[] inputs = new float[Features.COUNT];
        features.write(game.aftermath(), inputs);
        seen.get(BoardModel.phaseOf(game.aftermath())).add(inputs);
      }
    }
    for (int number = 0; number < seen.size(); number++) {
      Phase phase = model.phases.get(number);
      phase.network.randomize(Workers.random(seed, number));
      for (int amount = 0; amount < Features.AMOUNTS; amount++) {
        int i = amount;
        double mean = seen.get(number).stream().mapToDouble(row -> row[i]).average().orElse(0);
        double variance =
            seen.get(number).stream()
                .mapToDouble(row -> (row[i] - mean) * (row[i] - mean))
                .average()
                .orElse(0);
        phase.centres[i] = (float) mean;
        phase.scales[i] = variance < 1e-9 ? 0 : (float) (1 / Math.sqrt(variance));
      }
    }
  }

  /** A forecast that will be corrected once the next move is known. */
  private record Guess(Forecast forecast, Network.Pass pass) {}

  /** One thread's buffers. */
  private final class Learner {
    private final Evaluator evaluator =
        new Evaluator(equipment, knowledge.lexicon(), knowledge.leaves());

    /** Two for each player: the model learns with the other's leave shown, and without. */
    private final List<Forecaster> forecasters =
        Stream.generate(
                () ->
                    new Forecaster(
                        model, knowledge.features(equipment.layout(), equipment.tiles())))
            .limit(4)
            .toList();

    long[] play(int number) {
      return MoveLog.of(game(number), game -> evaluator.best(game).move());
    }

    void learn(Game game, long[] log, Share share) {
      List<Guess> open = List.of();
      for (int turn = 0; turn < log.length; turn++) {
        int seat = game.seat();
        int before = game.lead(seat);
        game.make(MoveLog.unpack(game.checks().board(), log[turn]));
        int lead = game.lead(seat);
        List<Guess> guesses = game.isOver() ? List.of() : guesses(game.aftermath(), seat);
        Forecast next = game.isOver() ? new Forecast(0, 0, 0) : guesses.get(0).forecast();
        for (Guess guess : open) {
          correct(guess, before - lead - next.mean(), next.variance(), share);
        }
        open = guesses;
      }
    }

    private List<Guess> guesses(Aftermath after, int seat) {
      Guess shown = guess(forecasters.get(2 * seat), after);
      return after.isEndgame()
          ? List.of(shown)
          : List.of(shown, guess(forecasters.get(2 * seat + 1), after.hidden()));
    }

    private static Guess guess(Forecaster forecaster, Aftermath after) {
      return new Guess(forecaster.forecast(after), forecaster.pass());
    }

    /** Adds one error to the gradient. The variance is this turn's surprise plus all later ones. */
    private void correct(Guess guess, double mean, double laterVariance, Share share) {
      Forecast forecast = guess.forecast();
      int phase = forecast.phase();
      double error = forecast.mean() - mean;
      double excess = 1 - (error * error + laterVariance) / forecast.variance();
      guess
          .pass()
          .backward(
              model.phases.get(phase).network,
              share.networks.get(phase),
              bounded(error / Forecaster.POINTS),
              bounded(excess / Forecaster.spreading(phase) / 2));
    }

    private static float bounded(double error) {
      return (float) Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
    }
  }
}
