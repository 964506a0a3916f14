package dev.rackql.internal.store;

import dev.rackql.internal.Progress;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a database lives: in a file, or in memory. */
interface Storage {
  /** What to call it in a message. */
  String name();

  default Migrations migrations() {
    return Migrations.OURS;
  }

  /** Changes whenever the database does. Null while there is none. */
  @Nullable Object stamp();

  /** Reads all of it, to tell whether it is as its last writer left it. */
  default Seal seal() {
    return Seal.INTACT;
  }

  /** A JDBC URL for reading the database as it is now. */
  String readUrl();

  /** A JDBC URL for a client that has nothing but H2. */
  String publicUrl();

  /** Does the work while no other writer can. */
  void exclusively(Progress progress, Runnable work);

  /** Applies a change through the JDBC URL that it is given. Call it from {@link #exclusively}. */
  void rewrite(Progress progress, Consumer<String> change);

  void close();
}
