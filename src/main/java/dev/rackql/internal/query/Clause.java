package dev.rackql.internal.query;

import dev.rackql.internal.store.WordTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/**
 * A condition on the word table, in two forms that keep the same rows.
 *
 * @param shown stands alone, for a person to read and run
 * @param fast is the one that is run
 * @param isNarrow whether the fast one tests only columns of the index by score
 */
record Clause(Supplier<Condition> shown, Condition fast, boolean isNarrow) {
  static Clause narrow(Condition condition) {
    return new Clause(() -> condition, condition, true);
  }

  static Clause wide(Condition condition) {
    return new Clause(() -> condition, condition, false);
  }

  /** In place of a look-up in SQL for each row, one walk through the word graph marks the rows. */
  static Clause marked(Supplier<Condition> shown, WordTable table, Predicate<byte[]> keeps) {
    return ranked(
        shown,
        marks ->
            table
                .dawg()
                .forEach(
                    (word, length, rank) -> {
                      if (keeps.test(Arrays.copyOf(word, length))) {
                        marks.set(rank);
                      }
                      return true;
                    }));
  }

  /** Keeps the words whose ranks the marker sets. */
  static Clause ranked(Supplier<Condition> shown, Consumer<BitSet> marker) {
    var marks = new BitSet();
    marker.accept(marks);
    Condition marked =
        DSL.condition("bitget({0}, {1})", DSL.val(marks.toByteArray()), WordTable.rank());
    return new Clause(shown, marked, true);
  }

  Clause not() {
    return new Clause(() -> shown.get().not(), fast.not(), isNarrow);
  }
}
