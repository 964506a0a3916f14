package dev.rackql.internal.wordlist;

import dev.rackql.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a word apart from its letters. The facts are passed around together, so that a
 * change to a lexicon cannot lose one of them.
 *
 * @param offensive what the user has said of the word, or null to let the bundled list decide
 */
public record Facts(
    @Nullable String definition,
    @Nullable Double frequency,
    @Nullable Double playability,
    @Nullable Boolean offensive) {
  public static final Facts NONE = new Facts(null, null);

  /** The facts that a word list can give. */
  public Facts(@Nullable String definition, @Nullable Double frequency) {
    this(definition, frequency, null, null);
  }

  public Facts withDefinition(@Nullable String meaning) {
    return new Facts(meaning, frequency, playability, offensive);
  }

  public Facts withPlayability(@Nullable Double perMillion) {
    return new Facts(definition, frequency, perMillion, offensive);
  }

  public Facts withOffensive(@Nullable Boolean said) {
    return new Facts(definition, frequency, playability, said);
  }

  /**
   * For a word that is listed twice. Neither definition is lost, and the higher figures are kept.
   */
  Facts and(Facts other) {
    return new Facts(
        joined(other.definition),
        higher(frequency, other.frequency),
        higher(playability, other.playability),
        offensive == null ? other.offensive : offensive);
  }

  private static @Nullable Double higher(@Nullable Double one, @Nullable Double other) {
    return one == null || (other != null && one < other) ? other : one;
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
