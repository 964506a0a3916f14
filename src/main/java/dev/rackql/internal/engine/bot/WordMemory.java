package dev.rackql.internal.engine.bot;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.game.Hashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words that an amateur has in mind. Every word draws one lot for good, so a level knows the
 * same words in every game, and all that the level below it knows. The phonies that it believes in
 * are its own. Immutable.
 */
public final class WordMemory {
  /** Players learn short words first. By length, how hard a rare word is to come by. */
  private static final double[] HARDNESS = {0, 0, 0.15, 0.3, 0.5, 0.7};

  /** A word that a player would never think of may still ring a bell, being only this hard. */
  private static final double TO_RECOGNISE = 0.4;

  /** How readily one who has learnt nothing takes a likely derivative for a word. */
  private static final double CREDULITY = 0.4;

  private static final int EDGE = Long.SIZE - 1;

  private final Level level;
  private final Source source;
  private final Dawg known;
  private final Dawg believed;

  /** The runs of three letters in the known words. A word's two ends count as letters. */
  private final BitSet runs = new BitSet();

  /**
   * What there is to learn.
   *
   * @param rarity by a word's rank: 0 if everyone knows it, and up to 3 if it is obscure
   * @param isOffensive tells the letters that must be neither a phony nor its stem
   */
  public record Source(
      Dawg lexicon, IntUnaryOperator rarity, Affixes affixes, Predicate<byte[]> isOffensive) {}

  /** It plays only words of the vocabulary, and phonies that are made from those. */
  public WordMemory(Level level, Source source, Dawg vocabulary) {
    this.level = level;
    this.source = source;
    List<byte[]> words = new ArrayList<>();
    vocabulary.forEach(
        (buffer, length, rank) -> {
          byte[] word = Arrays.copyOf(buffer, length);
          if (hasLearnt(word, 1, 0)) {
            words.add(word);
            runsOf(word).forEach(runs::set);
          }
          return true;
        });
    known = DawgBuilder.build(words);
    Set<byte[]> all = new TreeSet<>(Arrays::compare);
    all.addAll(words);
    words.stream().flatMap(this::phoniesOf).forEach(all::add);
    believed = DawgBuilder.build(all);
  }

  private static double lot(byte[] word, long draw) {
    long hash = draw;
    for (byte letter : word) {
      hash = Hashes.mix(hash + letter);
    }
    return (hash >>> 11) * 0x1p-53;
  }

  private boolean hasLearnt(byte[] word, double effort, long draw) {
    int rank = source.lexicon.rank(word, 0, word.length);
    double hardness = effort * HARDNESS[Math.min(word.length, HARDNESS.length - 1)];
    return rank != Dawg.NONE
        && lot(word, draw)
            < StrictMath.pow(level.learning(), hardness * source.rarity.applyAsInt(rank));
  }

  private Stream<byte[]> phoniesOf(byte[] stem) {
    double credulity = CREDULITY * (1 - level.learning());
    Map<Affixes.Affix, Double> shares = source.affixes.suiting(stem);
    // Nobody adds to a word that takes no ending at all, such as WISEST or OILMEN.
    if (shares.keySet().stream()
        .allMatch(affix -> affix.isPrefix() || !source.lexicon.contains(affix.on(stem)))) {
      return Stream.of();
    }
    long draw = Hashes.mix(level.number());
    return shares.entrySet().stream()
        .filter(each -> lot(each.getKey().on(stem), draw) < credulity * Math.sqrt(each.getValue()))
        .map(each -> each.getKey().on(stem))
        .filter(word -> !source.lexicon.contains(word))
        .filter(word -> !source.isOffensive.test(word) && !source.isOffensive.test(stem));
  }

  private static IntStream runsOf(byte[] word) {
    IntUnaryOperator letter = at -> at < 0 || at >= word.length ? EDGE : word[at];
    return IntStream.range(0, word.length)
        .map(
            at ->
                (letter.applyAsInt(at - 1) * Long.SIZE + word[at]) * Long.SIZE
                    + letter.applyAsInt(at + 1));
  }

  /** The true words that it would think of. */
  public Dawg known() {
    return known;
  }

  /** Those, and the phonies that it takes for words. */
  public Dawg believed() {
    return believed;
  }

  /** Whether it is a true word that the player has met. */
  boolean recognises(byte[] word) {
    return hasLearnt(word, 1, 0) || hasLearnt(word, TO_RECOGNISE, Hashes.mix(0));
  }

  /** Whether it looks like a known word with a usual prefix or suffix. */
  boolean looksDerived(byte[] word) {
    return source.affixes.isDerived(word, known);
  }

  /** Whether it has three letters in a row that no known word has. */
  boolean looksOutlandish(byte[] word) {
    return !runsOf(word).allMatch(runs::get);
  }
}
