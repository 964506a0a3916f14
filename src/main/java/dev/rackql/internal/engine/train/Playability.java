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
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** Counts how often each word is the main word of the best play, in games of the static player. */
public record Playability(Equipment equipment, Dawg lexicon, Leaves leaves) {
  /** Returns, by rank, how often each word is played in a million turns, to two places. */
  public double[] count(int games, long seed, int threads, Progress progress) {
    var played = new AtomicIntegerArray(lexicon.words());
    var workers = new Workers<>(threads, () -> new Evaluator(equipment, lexicon, leaves));
    List<Integer> lengths =
        workers.map(
            games, progress, "Counting playability", (each, n) -> playOne(each, seed, n, played));
    long turns = lengths.stream().mapToLong(Integer::longValue).sum();
    return IntStream.range(0, played.length())
        .mapToDouble(rank -> Math.round(1e8 * played.get(rank) / turns) / 100.0)
        .toArray();
  }

  /** Plays one game, and returns how many turns it took. */
  private int playOne(Evaluator evaluator, long seed, int number, AtomicIntegerArray played) {
    // Games are numbered from below 0, so that none repeats a game of training or self-play.
    SplittableRandom random = Workers.random(seed, -1L - number);
    var game = new Game(equipment, lexicon, random.nextLong());
    int turns = 0;
    for (; !game.isOver(); turns++) {
      Move move =
          evaluator
              .bestWithRandomTies(game.checks(), game.view(game.seat()), random.nextLong())
              .move();
      if (move.isPlay()) {
        byte[] word = Board.letters(game.checks().board().word(move.play()));
        played.incrementAndGet(lexicon.rank(word, 0, word.length));
      }
      game.make(move);
    }
    return turns;
  }
}
