package dev.rackql.internal.data;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.store.copies.DataCounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a copy of the database, with the journal's answers in it, after checking the copy for
 * damage. The result is what the copy holds.
 */
public record Backup(Path file, boolean overwrite) implements Request<DataCounts> {
  @Override
  public DataCounts run(Scope scope) {
    Database database = scope.database();
    refuseUnfit(database);
    database.read().close();
    return database.onCopy(
        copy -> {
          scope.caller().update("Checking the copy", 0, 0);
          copy.snapshot().verify();
          try {
            copy.saveAs(Files.exists(file) ? file.toRealPath() : file);
          } catch (IOException e) {
            throw FailureException.of("Cannot write " + file, e);
          }
          return copy.snapshot().holdings();
        });
  }

  private void refuseUnfit(Database database) {
    Links.refuseDangling(file);
    if (!Files.isDirectory(requireNonNullElse(file.toAbsolutePath().getParent(), file))) {
      throw BadInputException.of("Cannot write %s: there is no such folder.", file);
    }
    if (database.files().isAt(file)) {
      throw BadInputException.of("%s is the database itself. Name another file.", file);
    }
    if (!Replacement.exists(file)) {
      return;
    }
    if (!Files.isRegularFile(file)) {
      throw BadInputException.of("%s is a folder or a device. Name a file.", file);
    }
    if (DatabaseFiles.isInUse(file)) {
      throw BadInputException.of(
          "%s is no backup, but a database that has been worked in. Name another file.", file);
    }
    if (!overwrite) {
      throw BadInputException.of("%s exists already.[ Add {force} to overwrite it.]", file);
    }
    if (!database.exists()) {
      throw new FailureException(
          "There is no database at %s, so %s was left as it is."
              .formatted(database.files().file(), file));
    }
  }
}
