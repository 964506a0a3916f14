package dev.rackql.internal.data;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.store.copies.KeptStates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Goes back to a kept state or a backup. The present file is kept, even if it is damaged. */
public record Restore(String idOrFile) implements Request<DataCounts> {
  @Override
  public DataCounts run(Scope scope) {
    Database database = scope.database();
    Path file =
        idOrFile.matches("\\d{1,9}")
            ? stateOrFile(database)
            : GivenDatabase.find(Input.path(idOrFile), database);
    return database.asWriter(
        scope.command(),
        writer -> {
          writer.restore(writer.open(file));
          return database.read(Snapshot::holdings);
        });
  }

  private Path stateOrFile(Database database) {
    KeptStates states = database.files().states();
    for (KeptState state : states.list()) {
      if (state.id() == Integer.parseInt(idOrFile)) {
        return states.fileOf(state);
      }
    }
    if (Stream.of("", DatabaseFiles.SUFFIX)
        .noneMatch(suffix -> Files.isRegularFile(Path.of(idOrFile + suffix)))) {
      List<String> ids = states.list().stream().map(state -> String.valueOf(state.id())).toList();
      throw BadInputException.of(
          "There is no kept state %s. %s",
          idOrFile,
          ids.isEmpty()
              ? "None is kept."
              : "Those that are kept are " + String.join(", ", ids) + ".");
    }
    return GivenDatabase.find(Path.of(idOrFile), database);
  }
}
