package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.Tables.WORDS;

import dev.rackql.internal.Limits;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import java.util.List;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Makes a query fast by keeping most rows from its conditions. It never decides: the conditions
 * still test each row that it lets through.
 *
 * @param from the word table, or a few of its rows
 * @param within a range of its primary key
 */
record Shortlist(Table<?> from, Condition within) {
  static final Shortlist EVERY_ROW = new Shortlist(WORDS, DSL.noCondition());

  private static final Set<String> BY_SCORE_HOLDS =
      Set.of(
          "score", "word", "length", "vowels", "unique_letters", "anagrams", "probability_order");

  private static final Field<Integer> CANDIDATE = DSL.field("candidate", Integer.class);

  /**
   * Whether a search that shows these columns, and tests no others, can read the index by score
   * alone.
   */
  static boolean isNarrow(List<String> columns) {
    return BY_SCORE_HOLDS.containsAll(columns);
  }

  /** For a narrow search only: a wide one would fetch its rows at random. */
  static Shortlist byScore() {
    return new Shortlist(DSL.table("{0} use index (words_by_score)", WORDS), DSL.noCondition());
  }

  /** Rows are stored by length, so a range of lengths is a range of keys. */
  static Shortlist of(Range lengths) {
    Condition keys =
        WORDS.ID.between(
            firstId(lengths.low()), firstId(Math.min(lengths.high(), Limits.WORD_TILES) + 1) - 1);
    return new Shortlist(WORDS, keys);
  }

  private static int firstId(int length) {
    return WordTable.id(Math.min(length, Limits.WORD_TILES + 1), 0);
  }

  /** The word graph names the rows that a rack can make. */
  static Shortlist of(Dawg dawg, Rack held, Range lengths) {
    Integer[] ids = RackKeys.of(dawg, held, lengths);
    if (ids == null) {
      return of(lengths);
    }
    // A join, as "id = any(?)" takes quadratic time; an outer one, so that H2 keeps its order.
    Table<?> candidates = DSL.table("table(candidate int = {0})", DSL.val(ids));
    return new Shortlist(candidates.leftJoin(WORDS).on(WORDS.ID.eq(CANDIDATE)), DSL.noCondition());
  }
}
