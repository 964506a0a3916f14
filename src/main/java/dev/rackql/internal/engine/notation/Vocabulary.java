package dev.rackql.internal.engine.notation;

import org.jspecify.annotations.Nullable;

/**
 * The words that the computer knows.
 *
 * @param lexicon if not null, it knows only the words that this lexicon has too
 * @param common whether it knows only everyday words
 * @param clean whether the user asked it to avoid slurs and obscenities
 */
public record Vocabulary(@Nullable String lexicon, boolean common, boolean clean) {
  public static final Vocabulary WHOLE = new Vocabulary(null, false, false);

  /** The computer that knows only everyday words is the one that children play. */
  public boolean avoidsOffence() {
    return clean || common;
  }
}
