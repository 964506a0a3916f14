package dev.rackql.internal.study.model;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.Arrays;

/** What names a card, and its answers. */
public record Question(String lexicon, Kind kind, String text) {
  /** Refuses text that is not made of the lexicon's tiles. */
  public static Question of(String typed, Kind kind, WordTable words) {
    String text = kind.question(words.tiles(), typed);
    if (text == null) {
      throw BadInputException.of("%s is not made of tiles.", quote(typed));
    }
    return new Question(words.lexicon().name(), kind, text);
  }

  /**
   * The same tiles in a lexicon, whose alphabet may have another order. A tile that it lacks stays
   * as it is, and is not folded into another.
   */
  public Question in(WordTable words) {
    String there = kind.question(words.tiles(), text);
    boolean isSame = there != null && Arrays.equals(sorted(there), sorted(text));
    return new Question(words.lexicon().name(), kind, there != null && isSame ? there : text);
  }

  private static int[] sorted(String text) {
    return text.chars().sorted().toArray();
  }

  /** Tells it from every other of its kind. */
  public String place() {
    return lexicon + " " + text;
  }
}
