package dev.rackql.internal.data;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.MergeSource;
import java.nio.file.Path;

/** Adds all that another database has and this one lacks. The other stays as it is. */
public record Merge(Path file) implements Request<Merge.Report> {
  /**
   * What it did.
   *
   * @param wasConflicted whether the file is a copy that a syncing program left beside the database
   */
  public record Report(Merged merged, boolean wasConflicted) {}

  @Override
  public Report run(Scope scope) {
    Database database = scope.database();
    Path other = GivenDatabase.find(file, database);
    database.read().close();
    Merged merged =
        database.asWriter(
            scope.command(),
            writer -> {
              var incoming = new MergeSource(writer.open(other).snapshot(), null);
              return writer.write(
                  tx -> {
                    Merged result = Merged.into(tx, incoming, scope.now());
                    if (result.hasChanged()) {
                      tx.markUndoable();
                    } else {
                      tx.abandon();
                    }
                    return result;
                  });
            });
    merged.warn(other.toString(), scope.caller());
    return new Report(merged, database.files().conflicted().noteMerged(other));
  }
}
