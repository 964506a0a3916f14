package dev.rackql.internal.store.usersql;

import dev.rackql.internal.store.h2.H2;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the keyword that a mistyped word of SQL was meant to be. */
final class Misspelling {
  private static final List<String> KEYWORDS =
      List.of(
          ("SELECT DISTINCT FROM WHERE GROUP ORDER BY HAVING LIMIT OFFSET JOIN INNER OUTER LEFT"
                  + " RIGHT CROSS USING UNION EXCEPT INTERSECT WITH RECURSIVE LIKE BETWEEN AND CASE"
                  + " WHEN THEN ELSE DESC VALUES TABLE EXPLAIN CREATE INSERT UPDATE DELETE")
              .split(" "));

  private Misspelling() {}

  /** Shorter words than three letters are near to too much. */
  static Optional<String> keywordFor(String typed) {
    String word = typed.toUpperCase(Locale.ROOT);
    if (word.length() < 3 || KEYWORDS.contains(word) || H2.isKeyword(word)) {
      return Optional.empty();
    }
    return KEYWORDS.stream().filter(keyword -> differByOneSlip(word, keyword)).findFirst();
  }

  /**
   * A slip is a letter that is wrong, missing or extra, or two letters that have changed places.
   */
  private static boolean differByOneSlip(String word, String keyword) {
    int same = Arrays.mismatch(word.toCharArray(), keyword.toCharArray());
    String typed = word.substring(same);
    String meant = keyword.substring(same);
    return rest(typed).equals(rest(meant))
        || typed.equals(rest(meant))
        || rest(typed).equals(meant)
        || (typed.length() > 1
            && meant.equals("" + typed.charAt(1) + typed.charAt(0) + typed.substring(2)));
  }

  private static String rest(String text) {
    return text.isEmpty() ? text : text.substring(1);
  }
}
