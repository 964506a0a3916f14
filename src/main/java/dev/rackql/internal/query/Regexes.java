package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.tiles.TileSet;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/** Vets a user's regular expression. H2 cannot stop one that backtracks without end. */
final class Regexes {
  private static final int STEPS_A_WORD = 200_000;

  /** Long words, and the long runs that nested repeats choke on. */
  private static final List<String> TRIALS =
      List.of("antidisestablishmentarianism", "ethylenediaminetetraacetates", "a".repeat(24));

  private static final Pattern ESCAPE_OR_CAPITAL =
      Pattern.compile("\\\\[pP]\\{[^}]*}|\\\\.|(\\p{Lu})");

  private Regexes() {}

  /**
   * The pattern is inlined, because H2 compiles a bound one again for every row. The two forms of
   * sigma are equal if case is ignored.
   */
  static Condition matching(String regex, TileSet tiles) {
    return WORDS.WORD.likeRegex(DSL.inline((tiles.hasFinalSigma() ? "(?iu)" : "") + regex));
  }

  /** Refuses an expression that is wrong or too slow, and makes it ignore case. */
  static String vetted(String typed, TileSet tiles) {
    Pattern pattern;
    String regex = Normalizer.normalize(typed, Normalizer.Form.NFC);
    try {
      pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          BadInputException.quote(typed) + " is no regular expression: " + e.getDescription() + ".",
          e);
    }
    TRIALS.forEach(word -> pattern.matcher(new StepLimitedWord(word)).find());
    return tiles.hasCaseTwins() ? folded(regex, tiles) : "(?iu)" + regex;
  }

  private static String folded(String regex, TileSet tiles) {
    return ESCAPE_OR_CAPITAL
        .matcher(regex)
        .replaceAll(part -> part.group(1) == null ? "$0" : tiles.fold(part.group(1)));
  }

  private static final class StepLimitedWord implements CharSequence {
    private final String word;
    private int steps;

    StepLimitedWord(String word) {
      this.word = word;
    }

    @Override
    public char charAt(int index) {
      if (++steps > STEPS_A_WORD) {
        throw new BadInputException(
            "It would take too long to match. Avoid repeats within repeats, such as (.*)*.");
      }
      return word.charAt(index);
    }

    @Override
    public int length() {
      return word.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return word.subSequence(start, end);
    }

    @Override
    public String toString() {
      return word;
    }
  }
}
