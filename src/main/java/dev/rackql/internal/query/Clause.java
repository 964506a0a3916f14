package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.store.lexicon.WordTable;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/**
 * A condition on the word table, in two forms that keep the same rows.
 *
 * @param shown the form that stands alone, for a person to read and run
 * @param fast the form that rackql runs
 * @param lengths the lengths that a matching word can have
 */
record Clause(Supplier<Condition> shown, Condition fast, Range lengths) {

  /** Notes the length, as the words of one length are quicker to read than a whole index. */
  static Clause ofLength(int length, Condition condition) {
    return plain(WORDS.LENGTH.eq(length).and(condition)).within(new Range(length, length));
  }

  static Clause plain(Condition condition) {
    return new Clause(() -> condition, condition, Range.ANY);
  }

  /** In place of a look-up in SQL for each row, one walk through the word graph marks the rows. */
  static Clause marked(Supplier<Condition> shown, WordTable table, Predicate<byte[]> keeps) {
    return ranked(
        shown,
        table,
        marks ->
            table
                .dawg()
                .forEach(
                    (word, length, rank) -> {
                      if (keeps.test(Arrays.copyOf(word, length))) {
                        marks.accept(rank);
                      }
                      return true;
                    }));
  }

  /** Keeps the words whose ranks the marker sets. */
  static Clause ranked(Supplier<Condition> shown, WordTable table, Consumer<IntConsumer> marker) {
    // The marks are one character a word, since BITGET would copy a whole bitmap for every row.
    var marks = new StringBuilder("-".repeat(table.lexicon().words()));
    marker.accept(rank -> marks.setCharAt(rank, 'x'));
    Condition marked =
        DSL.condition(
            "substring({0}, {1} + 1, 1) = 'x'", DSL.val(marks.toString()), WordTable.rank());
    return new Clause(shown, marked, Range.ANY);
  }

  Clause within(Range possible) {
    return new Clause(shown, fast, possible);
  }

  Clause not() {
    return new Clause(() -> shown.get().not(), fast.not(), Range.ANY);
  }
}
