package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import java.util.Locale;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** The indexes that can stand in for the word table, as they hold more than their keys. */
enum WordIndex {
  BY_WORD("unique_letters probability_order"),
  BY_SCORE("a b c d e f g h i j k l m n o p q r s t u v w x y z");

  private static final String IN_BOTH = "word length score vowels anagrams commonness";

  private final String ownColumns;

  WordIndex(String ownColumns) {
    this.ownColumns = ownColumns;
  }

  String sqlName() {
    return "words_" + name().toLowerCase(Locale.ROOT);
  }

  Set<String> columns() {
    return Set.of((IN_BOTH + " " + ownColumns).split(" "));
  }

  boolean holds(Set<String> needed) {
    return columns().containsAll(needed);
  }

  Table<?> table() {
    return DSL.table("{0} use index (" + sqlName() + ")", WORDS);
  }

  /**
   * A condition that every word meets. Without one on this index's key, H2 ignores the hint and
   * takes an index that has the order asked for.
   */
  Condition keptFor(Sort sort) {
    return switch (this) {
      case BY_WORD -> sort == Sort.WORD ? DSL.noCondition() : WORDS.WORD.ge(DSL.inline(""));
      case BY_SCORE -> sort == Sort.SCORE ? DSL.noCondition() : WORDS.SCORE.ge(DSL.inline(0));
    };
  }
}
