package dev.rackql.internal.words;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.Training;
import dev.rackql.internal.store.lexicon.WordTable;
import org.jspecify.annotations.Nullable;

/**
 * Drops all that training has stored of a lexicon. The bundled one also gets its shipped words and
 * facts back, even if it was replaced or deleted.
 *
 * @param name null for the scope's lexicon
 */
public record ResetRequest(@Nullable String name) implements Request<ResetRequest.Report> {
  /** What came of it. */
  public enum Outcome {
    AS_SHIPPED,
    UNTRAINED,
    HAD_NO_TRAINING
  }

  /** Which lexicon it was, and what became of it. */
  public record Report(String lexicon, Outcome outcome) {}

  @Override
  public Report run(Scope scope) {
    String asked = name == null ? scope.lexicon() : name;
    String lexicon =
        Lexicon.BUNDLED.equalsIgnoreCase(asked)
            ? Lexicon.BUNDLED
            : Lexicons.catalog(scope).get(asked).name();
    return new Report(
        lexicon,
        scope.write(
            tx ->
                lexicon.equals(Lexicon.BUNDLED)
                    ? reload(tx, scope.database())
                    : untrain(lexicon, tx)));
  }

  private static Outcome reload(WriteTransaction tx, Database database) {
    tx.caller().update("Reading the bundled word list", 0, 0);
    tx.loadBundled(database.bundledWords());
    tx.forgetTraining(Lexicon.BUNDLED);
    return Outcome.AS_SHIPPED;
  }

  private static Outcome untrain(String lexicon, WriteTransaction tx) {
    WordTable table = tx.table(lexicon);
    // A lexicon has playability from its own training, or else from the one that it was derived
    // from.
    boolean hasOwnPlayability =
        new Training(table).games(Training.PLAYABILITY).isPresent()
            || (!table.lexicon().source().startsWith(DeriveRequest.SOURCE)
                && new Training(table).playabilityGames() > 0);
    if (hasOwnPlayability) {
      tx.load(
          lexicon,
          table.wordList().withFacts((word, facts) -> facts.withPlayability(null)),
          table.lexicon().source());
    }
    if (tx.forgetTraining(lexicon) || hasOwnPlayability) {
      return Outcome.UNTRAINED;
    }
    tx.abandon();
    return Outcome.HAD_NO_TRAINING;
  }
}
