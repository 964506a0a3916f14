package dev.rackql.internal.wordlist;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The slurs and obscenities of English. Only whole words count, so a word is never offensive for
 * holding one. Each is inflected only as the parts of speech in which it offends, so that RETARDS
 * is offensive and RETARDING is not.
 */
public final class Offensive {
  private final Set<String> words = new HashSet<>();

  public Offensive() {
    Bundled.table("offensive").forEach(this::add);
  }

  /** The line has the parts of speech, a tab, and the sources that name the word. */
  private void add(String word, String line) {
    words.add(word);
    List<String> parts = List.of(line.substring(0, line.indexOf('\t')).split(" ", -1));
    for (Inflection inflection : Inflection.values()) {
      if (parts.contains(inflection.part)) {
        words.addAll(inflection.forms(word));
        inflection.doubled(word).ifPresent(words::add);
      }
    }
  }

  /**
   * Tells whether the word at each index of the list is offensive, or null if nothing tells. What
   * the user has said of a word comes first.
   */
  public static IntFunction<@Nullable Boolean> of(WordList list) {
    List<String> texts = list.words();
    Offensive english = Bundled.isEnglish(list) ? new Offensive() : null;
    return place -> {
      Boolean said = list.entries().get(place).facts().offensive();
      if (said != null || english == null) {
        return said;
      }
      return english.has(texts.get(place));
    };
  }

  public boolean has(String word) {
    return words.contains(word);
  }
}
