package dev.rackql.internal.study.model;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.Arrays;

/** The key of a card, and of its answers. */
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
   * The same question in another lexicon, whose alphabet may have another order. If that lexicon
   * lacks one of the tiles, the text stays as it is, so that Ñ never becomes N.
   */
  public Question in(WordTable words) {
    if (kind == Kind.POSITION) {
      return new Question(words.lexicon().name(), kind, text);
    }
    String there = kind.question(words.tiles(), text);
    boolean isSame = there != null && Arrays.equals(sorted(there), sorted(text));
    return new Question(words.lexicon().name(), kind, there != null && isSame ? there : text);
  }

  private static int[] sorted(String text) {
    return text.chars().sorted().toArray();
  }

  /** The lexicon and the text, which identify the question among those of its kind. */
  public String place() {
    return lexicon + " " + text;
  }
}
