package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.store.schema.tables.Training.TRAINING;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalInt;
import org.jooq.impl.DSL;

/** Records how many games of self-play each part of a lexicon's training was learnt from. */
public record Training(WordTable table) {
  public static final String LEAVES = "leaves";
  public static final String PLAYABILITY = "playability";

  private static final int TURNS_A_GAME = 22;

  /** Returns nothing if no count was noted. A board model's subject is its scoring. */
  public OptionalInt games(String subject) {
    var row = table.sql().fetchOne(TRAINING, TRAINING.SUBJECT.eq(subject));
    return row == null ? OptionalInt.empty() : OptionalInt.of(row.get(TRAINING.GAMES));
  }

  /**
   * Playability that came with the words, from another lexicon or the bundled list, has no count.
   * The lowest value is then that of a word played once, which tells how many turns were counted.
   */
  public int playabilityGames() {
    return games(PLAYABILITY).orElseGet(this::estimatedPlayabilityGames);
  }

  private int estimatedPlayabilityGames() {
    Double once =
        table
            .sql()
            .fetchValue(
                DSL.select(DSL.min(WORDS.PLAYABILITY))
                    .from(WORDS)
                    .where(WORDS.PLAYABILITY.gt(0.0)));
    return once == null
        ? 0
        : BigDecimal.valueOf(1e6 / once / TURNS_A_GAME).round(new MathContext(2)).intValue();
  }

  public void note(String subject, int games) {
    forget(subject);
    table.sql().insertInto(TRAINING).values(subject, games).execute();
  }

  public void forget(String subject) {
    table.sql().deleteFrom(TRAINING).where(TRAINING.SUBJECT.eq(subject)).execute();
  }
}
