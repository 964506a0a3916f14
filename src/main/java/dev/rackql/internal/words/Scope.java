package dev.rackql.internal.words;

import dev.rackql.internal.Progress;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Database;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a request works on: a database, and a lexicon in it, or null for its default one. */
public record Scope(Database database, @Nullable String lexicon, Progress progress) {
  /** Does some reading, on one state of the database throughout. */
  public <T> T read(Function<Finder, T> work) {
    return database.read(
        snapshot -> work.apply(new Finder(snapshot.table(lexicon), snapshot::table, progress)));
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

  public Scope withLexicon(@Nullable String name) {
    return new Scope(database, name, progress);
  }
}
