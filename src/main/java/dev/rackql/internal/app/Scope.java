package dev.rackql.internal.app;

import dev.rackql.internal.Progress;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.WriteTransaction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a request works on: a database, and a lexicon in it, or null for its default one.
 *
 * @param command what the request is called in the history of the database
 */
public record Scope(
    Database database, @Nullable String lexicon, Progress progress, String command) {
  public Scope(Database database, @Nullable String lexicon, Progress progress) {
    this(database, lexicon, progress, database.command());
  }

  /** Does some reading, on one state of the database throughout. */
  public <T> T read(Function<Finder, T> work) {
    return database.read(
        snapshot ->
            work.apply(
                new Finder(snapshot.table(lexicon), lexicon != null, snapshot::table, progress)));
  }

  /** Makes a change, wholly or not at all, and returns what it has to tell. */
  public <T> T write(Function<WriteTransaction, T> change) {
    return database.write(command, change);
  }

  /** An answer that reads when it is written. */
  public Rows rows(Function<Finder, Rows> answer) {
    return sink ->
        read(
            finder -> {
              answer.apply(finder).writeTo(sink);
              return true;
            });
  }

  /** The same, once the tables have every answer, as a user's SQL may ask for them. */
  public Scope withJournalApplied() {
    database.applyJournal(progress);
    return this;
  }

  /** The same, ready for a search that may hold SQL. */
  public Scope readyFor(Search search) {
    return search.has(Filter.WHERE) ? withJournalApplied() : this;
  }

  public Scope withLexicon(@Nullable String name) {
    return new Scope(database, name, progress, command);
  }
}
