package dev.rackql.internal.app;

import dev.rackql.internal.Caller;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.WriteTransaction;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a request runs on.
 *
 * @param lexicon null for the database's default one
 * @param command what the request is called in the history of the database
 * @param clock gives the present time, in the user's zone
 */
public record Scope(
    Database database,
    @Nullable String lexicon,
    Caller caller,
    String command,
    Supplier<OffsetDateTime> clock) {
  public Scope(Database database, @Nullable String lexicon, Caller caller) {
    this(
        database,
        lexicon,
        caller,
        database.command(),
        () -> OffsetDateTime.now(ZoneId.systemDefault()));
  }

  public OffsetDateTime now() {
    return clock.get().truncatedTo(ChronoUnit.MILLIS);
  }

  /** Does some reading, on one state of the database throughout. */
  public <T> T read(Function<Finder, T> work) {
    return database.read(
        snapshot ->
            work.apply(
                new Finder(snapshot.table(lexicon), lexicon != null, snapshot::table, caller)));
  }

  /** Makes a change, wholly or not at all, and returns its result. */
  public <T> T write(Function<WriteTransaction, T> change) {
    return database.write(command, change);
  }

  /** Rows that read the database only when they are written out. */
  public Rows rows(Function<Finder, Rows> answer) {
    return sink ->
        read(
            finder -> {
              answer.apply(finder).writeTo(sink);
              return true;
            });
  }

  /** Moves the journal's answers into the tables, where a user's SQL can see them. */
  public Scope withJournalApplied() {
    database.applyJournal(caller);
    return this;
  }

  /** Applies the journal if the search has a user's SQL in it. */
  public Scope readyFor(Search search) {
    return search.has(Filter.WHERE) ? withJournalApplied() : this;
  }

  public Scope withLexicon(@Nullable String name) {
    return new Scope(database, name, caller, command, clock);
  }

  /** The same scope, with the clock stopped at this time. */
  public Scope at(OffsetDateTime time) {
    return new Scope(database, lexicon, caller, command, () -> time);
  }
}
