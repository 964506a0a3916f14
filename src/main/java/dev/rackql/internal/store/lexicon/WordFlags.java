package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.store.schema.tables.FlaggedWords.FLAGGED_WORDS;

import dev.rackql.internal.wordlist.WordList;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The few words of a lexicon that are offensive, or whose flag the user has corrected. */
public final class WordFlags {
  private static final PerTable<Set<String>> OFFENSIVE =
      new PerTable<>(
          table ->
              table
                  .sql()
                  .select(FLAGGED_WORDS.WORD)
                  .from(FLAGGED_WORDS)
                  .where(FLAGGED_WORDS.OFFENSIVE)
                  .fetchSet(FLAGGED_WORDS.WORD));

  private WordFlags() {}

  public static Set<String> offensive(WordTable table) {
    return OFFENSIVE.of(table);
  }

  /** What the user has said of each word that they corrected. */
  public static Map<String, Boolean> corrections(DSLContext sql) {
    return sql.selectFrom(FLAGGED_WORDS)
        .where(FLAGGED_WORDS.CORRECTED)
        .fetchMap(FLAGGED_WORDS.WORD, FLAGGED_WORDS.OFFENSIVE);
  }

  /** Fills the empty table. The function gives the flag of the word at each index of the list. */
  static void insert(DSLContext sql, WordList words, IntFunction<@Nullable Boolean> flags) {
    var batch = sql.batch(sql.insertInto(FLAGGED_WORDS).values("", false, false));
    for (int rank = 0; rank < words.size(); rank++) {
      var entry = words.entries().get(rank);
      boolean isOffensive = Boolean.TRUE.equals(flags.apply(rank));
      boolean isCorrected = entry.facts().offensive() != null;
      if (isOffensive || isCorrected) {
        batch = batch.bind(words.tiles().text(entry.letters()), isOffensive, isCorrected);
      }
    }
    if (batch.size() > 0) {
      batch.execute();
    }
  }
}
