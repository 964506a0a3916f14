package dev.rackql.internal.wordlist;

import dev.rackql.internal.Limits;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One word of a list, spelt in tiles, with what the list says of it. */
@SuppressWarnings("ArrayRecordComponent") // Millions are held at once; none is compared or hashed.
public record Entry(byte[] letters, @Nullable String definition, @Nullable Double frequency) {
  static final Comparator<Entry> ALPHABETICAL = (a, b) -> Arrays.compare(a.letters, b.letters);

  /** Joins two entries for one word, so that neither's definition is lost. */
  Entry merge(Entry other) {
    String joined =
        definition == null
            ? other.definition
            : other.definition == null
                    || definition.contains(other.definition)
                    || definition.length() + other.definition.length() > Limits.DEFINITION_CHARS
                ? definition
                : definition + " / " + other.definition;
    return new Entry(letters, joined, frequency != null ? frequency : other.frequency);
  }
}
