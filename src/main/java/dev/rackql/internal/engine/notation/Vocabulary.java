package dev.rackql.internal.engine.notation;

import org.jspecify.annotations.Nullable;

/**
 * The words that the computer knows.
 *
 * @param lexicon if not null, it knows only the words that this lexicon has too
 * @param common whether it knows only everyday words
 */
public record Vocabulary(@Nullable String lexicon, boolean common) {
  public static final Vocabulary WHOLE = new Vocabulary(null, false);
}
