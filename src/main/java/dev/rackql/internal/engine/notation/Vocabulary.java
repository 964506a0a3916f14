package dev.rackql.internal.engine.notation;

import org.jspecify.annotations.Nullable;

/**
 * The words that the computer knows.
 *
 * @param lexicon only those that this one has too, if it is not null
 * @param common whether only everyday ones
 */
public record Vocabulary(@Nullable String lexicon, boolean common) {
  public static final Vocabulary WHOLE = new Vocabulary(null, false);
}
