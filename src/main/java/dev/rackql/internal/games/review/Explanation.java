package dev.rackql.internal.games.review;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is worse than the best one.
 *
 * @param why a sentence or two
 * @param unknownWord the word that makes the cause {@link Cause#WORD}, as the word table spells it
 * @param needs the words of the best play, and then of each play that is about as good, with the
 *     main word first. It is empty once they have been looked up.
 */
public record Explanation(
    Cause cause,
    Parts parts,
    String why,
    Side played,
    Side best,
    @Nullable Opening opening,
    @Nullable String unknownWord,
    List<List<String>> needs) {
  /** The points lost in score, in the leave's value, and in all else. They sum to the loss. */
  public record Parts(BigDecimal score, BigDecimal leave, BigDecimal rest) {}

  /**
   * What follows one of the two moves.
   *
   * @param line in an endgame that was searched, the best moves from this one on; otherwise empty
   */
  public record Side(String leave, String line) {}

  /** The place on the board that helped the opponent, and their commonest reply there. */
  public record Opening(String place, String reply) {}

  /** Puts the parts of the loss, the opening and the lines into words, a line for each. */
  public List<String> details() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "The difference: %s in score, %s in the leave, and %s in the rest."
            .formatted(signed(parts.score), signed(parts.leave), signed(parts.rest)));
    if (opening != null && !why.contains(opening.reply)) {
      lines.add(
          "Best for the opponent is %s, where the commonest reply is %s."
              .formatted(opening.place, opening.reply));
    }
    if (!played.line.isEmpty()) {
      lines.add("After the move: " + played.line);
      lines.add("After the best: " + best.line);
    }
    return lines;
  }

  private static String signed(BigDecimal points) {
    return points.setScale(1, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
  }

  /** What is known of whether a player knows a word. */
  public enum Familiarity {
    KNOWN,
    UNCOMMON,
    /** They have not shown that they know it, and the lexicon does not tell how common it is. */
    UNTOLD
  }

  /** Settles the cause. Not knowing a word is no cause if known words would have done as well. */
  public Explanation knowing(
      Function<String, Familiarity> familiarity, UnaryOperator<String> capitals) {
    Predicate<String> isNew =
        word ->
            switch (familiarity.apply(word)) {
              case KNOWN -> false;
              case UNCOMMON -> true;
              case UNTOLD -> cause == Cause.SPOT;
            };
    String word =
        needs.stream().limit(1).flatMap(List::stream).filter(isNew).findFirst().orElse(null);
    if (word == null) {
      return needing(List.of());
    }
    Optional<List<String>> known =
        needs.stream().filter(words -> words.stream().noneMatch(isNew)).findFirst();
    if (known.isPresent()) {
      String other =
          " The more familiar " + capitals.apply(known.get().get(0)) + " is about as good.";
      return new Explanation(cause, parts, why + other, played, best, opening, null, List.of());
    }
    String kind =
        familiarity.apply(word) == Familiarity.UNCOMMON ? "an uncommon word" : "perhaps a new word";
    String aside =
        word.equals(needs.get(0).get(0))
            ? kind
            : "which forms " + capitals.apply(word) + ", " + kind;
    // The first sentence is about the best play, and this is its verb.
    int verb = why.indexOf(Explainer.SCORES);
    String told = why.substring(0, verb) + ", " + aside + "," + why.substring(verb);
    return new Explanation(Cause.WORD, parts, told, played, best, opening, word, List.of());
  }

  Explanation needing(List<List<String>> words) {
    return new Explanation(cause, parts, why, played, best, opening, unknownWord, words);
  }
}
