package dev.rackql.internal.games.review;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is worse than the best one.
 *
 * @param why a sentence or two
 * @param unknownWord the word that makes the cause {@link Cause#WORD}, as the word table spells it
 * @param neededWords the words that may yet turn out to be that one. It is empty once they have
 *     been looked up.
 */
public record Explanation(
    Cause cause,
    Parts parts,
    String why,
    Side played,
    Side best,
    @Nullable Opening opening,
    @Nullable String unknownWord,
    List<String> neededWords) {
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
        "Points lost: %s in score, %s in the leave, and %s in the rest."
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

  /** Settles the cause, once it is known which of the needed words the player lacks. */
  public Explanation knowing(Predicate<String> isUnknown, UnaryOperator<String> capitals) {
    return neededWords.stream()
        .filter(isUnknown)
        .findFirst()
        .map(word -> blaming(word, capitals.apply(word)))
        .orElseGet(() -> needing(List.of()));
  }

  private Explanation blaming(String word, String capitals) {
    String aside =
        word.equals(neededWords.get(0))
            ? "an uncommon word"
            : "which forms the uncommon word " + capitals;
    // The first sentence is about the best play, and this is its verb.
    int verb = why.indexOf(Explainer.SCORES);
    String told = why.substring(0, verb) + ", " + aside + "," + why.substring(verb);
    return new Explanation(Cause.WORD, parts, told, played, best, opening, word, List.of());
  }

  Explanation needing(List<String> words) {
    return new Explanation(cause, parts, why, played, best, opening, unknownWord, words);
  }
}
