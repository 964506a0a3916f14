package dev.rackql.internal.engine.train;

import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Counts how often each word is the main word of the best play, in games of the static player. */
public record Playability(Equipment equipment, Dawg lexicon, Leaves leaves) {
  /** For each word by its rank: the times in a million turns, to two places. */
  public double[] count(int games, long seed, int threads, Progress progress) {
    var played = new AtomicIntegerArray(lexicon.words());
    var turns = new AtomicLong();
    var finished = new AtomicInteger();
    new Workers<>(
            threads, () -> new Evaluator(new CrossChecks(new Board(equipment), lexicon), leaves))
        .run(
            games,
            (evaluator, number) -> {
              // Numbered from below 0, so that none is a game of the training or of self-play.
              turns.addAndGet(playOne(evaluator, Workers.random(seed, -1L - number), played));
              progress.update("Counting playability", finished.incrementAndGet(), games);
            });
    return IntStream.range(0, played.length())
        .mapToDouble(rank -> Math.round(1e8 * played.get(rank) / turns.get()) / 100.0)
        .toArray();
  }

  /** Tells how many turns it took. */
  private int playOne(Evaluator evaluator, SplittableRandom random, AtomicIntegerArray played) {
    var game = new Game(equipment, lexicon, random.nextLong());
    int turns = 0;
    for (; !game.isOver(); turns++) {
      Move move =
          evaluator.bestByLot(game.checks(), game.view(game.seat()), random.nextLong()).move();
      if (move.isPlay()) {
        byte[] word = Board.letters(game.checks().board().word(move.play()));
        played.incrementAndGet(lexicon.rank(word, 0, word.length));
      }
      game.make(move);
    }
    return turns;
  }
}
