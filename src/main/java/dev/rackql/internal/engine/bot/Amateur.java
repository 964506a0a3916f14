package dev.rackql.internal.engine.bot;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Rulings;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * A computer player that knows only some of the words, as a person does. It plays a phony because
 * it believes in it, and challenges a word that it has never met by how the word looks.
 */
public final class Amateur implements Player {
  private static final double OUTLANDISH_DOUBT = 0.97;

  /** Players know the short words best, so they soonest doubt one that they have not met. */
  private static final int SHORT = 3;

  private final Level level;
  private final WordMemory memory;
  private final Bot trusting;
  private final Bot careful;

  /** The function makes a player of this level who has just those words. */
  public Amateur(Level level, WordMemory memory, Function<Dawg, Bot> withWords) {
    this.level = level;
    this.memory = memory;
    this.trusting = withWords.apply(memory.believed());
    this.careful = withWords.apply(memory.known());
  }

  /** It does not try a doubtful word again once that has come off the board. */
  @Override
  public Move choose(CrossChecks checks, Position position, Rulings rulings, long seed) {
    Move move = trusting.choose(position, seed);
    boolean wasRefused =
        move.isPlay()
            && Rules.wordsFormed(position.board(), move.play()).stream()
                .anyMatch(
                    word ->
                        !memory.known().contains(word)
                            && rulings.refused().contains(position.tileSet().text(word)));
    return wasRefused ? careful.choose(position, seed) : move;
  }

  @Override
  public boolean challenges(OpenPlay play, Rulings rulings, long seed) {
    var random = new SplittableRandom(seed);
    return play.words().stream().anyMatch(word -> random.nextDouble() < doubt(word, play, rulings));
  }

  /** The chance that it challenges for the sake of this word. */
  private double doubt(byte[] word, OpenPlay play, Rulings rulings) {
    String text = play.standing().tileSet().text(word);
    if (memory.recognises(word) || rulings.upheld().contains(text)) {
      return 0;
    }
    if (rulings.refused().contains(text)) {
      return 1;
    }
    if (memory.believed().contains(word)) {
      return 0;
    }
    if (memory.looksOutlandish(word)) {
      return OUTLANDISH_DOUBT;
    }
    // The more words a player knows, the likelier it is that a strange one is no word.
    double atFirst = word.length <= SHORT ? 0.5 : memory.looksDerived(word) ? 0.1 : 0.35;
    double suspicion = atFirst + (0.85 - atFirst) * level.learning();
    return Math.min(1, suspicion * boldness(play));
  }

  /** The less a failed challenge costs, the sooner a player tries one. */
  private static double boldness(OpenPlay play) {
    return switch (play.rule()) {
      case VOID, SINGLE -> 1.4;
      case FIVE -> 1.1;
      case TEN -> 1;
      case DOUBLE -> play.standing().isOver() ? 1.4 : 0.8;
    };
  }
}
