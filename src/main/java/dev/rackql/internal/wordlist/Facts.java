package dev.rackql.internal.wordlist;

import dev.rackql.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a word that its letters do not tell. It travels whole, so that no change to a
 * lexicon can lose a part of it.
 */
public record Facts(@Nullable String definition, @Nullable Double frequency) {
  public static final Facts NONE = new Facts(null, null);

  /**
   * For a word that is listed twice. Neither definition is lost, and the higher frequency is kept.
   */
  Facts and(Facts other) {
    boolean rarer = frequency == null || (other.frequency != null && frequency < other.frequency);
    return new Facts(joined(other.definition), rarer ? other.frequency : frequency);
  }

  private @Nullable String joined(@Nullable String other) {
    if (definition == null) {
      return other;
    }
    boolean adds =
        other != null
            && !definition.contains(other)
            && definition.length() + other.length() <= Limits.DEFINITION_CHARS;
    return adds ? definition + " / " + other : definition;
  }
}
