package dev.rackql.internal.data;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.DatabaseWriter;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.OtherDatabase;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.store.copies.KeptStates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Takes back the last change that deleted or replaced something. It restores the state from before
 * that change, and merges in what has been recorded since, which is whatever the present state has
 * and the state just after the change did not. Every state records its own last change, so repeated
 * undos go further and further back.
 */
public record Undo() implements Request<Undo.Report> {

  /**
   * What it did.
   *
   * @param state the one that it went back to
   * @param since what it carried over, unless nothing had been written since
   */
  public record Report(KeptState state, Optional<Merged> since) {}

  @Override
  public Report run(Scope scope) {
    Database database = scope.database();
    if (!database.exists()) {
      throw BadInputException.of(
          "There is nothing to undo, as there is no database at %s.", database.files().file());
    }
    return database.asWriter(
        scope.command(),
        writer -> {
          KeptStates states = database.files().states();
          String change = database.read(Snapshot::provenance).lastChange();
          states.list().stream()
              .filter(
                  state ->
                      change != null && (state.isJustBefore(change) || state.isJustAfter(change)))
              .forEach(state -> states.reserve(states.fileOf(state)));
          writer.applyJournal();
          writer.failIfReplaced();
          return database.read(present -> undo(present, writer, scope));
        });
  }

  /** The state that an undo would go back to, if it is kept. */
  public static Optional<KeptState> next(Scope scope) {
    String change = scope.database().read(Snapshot::provenance).lastChange();
    return scope.database().files().states().list().stream()
        .filter(state -> change != null && state.isJustBefore(change))
        .findFirst();
  }

  private static Report undo(Snapshot present, DatabaseWriter writer, Scope scope) {
    KeptStates states = scope.database().files().states();
    String change = present.provenance().lastChange();
    if (change == null) {
      throw new BadInputException(
          "There is nothing to undo: no delete or replacement is left to take back.");
    }
    KeptState before =
        next(scope)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is nothing more to undo: the state before the last change is no"
                            + " longer kept."));
    if (present.provenance().isUntouched()) {
      writer.goBackTo(writer.open(states.fileOf(before)), tx -> {});
      return new Report(before, Optional.empty());
    }
    KeptState after =
        states.list().stream()
            .filter(state -> state.isJustAfter(change))
            .findFirst()
            .orElseThrow(
                () ->
                    BadInputException.of(
                        "%s can no longer be undone, as the state after it is not kept. Restore"
                            + " state %s to go back wholly, or merge %s to get back what was"
                            + " deleted.",
                        quote(before.before()), before.id(), states.fileOf(before)));
    OtherDatabase earlier = writer.open(states.fileOf(before));
    // That state is opened without its journal, whose answers were given after the change.
    var incoming = new MergeSource(present, writer.openAlone(states.fileOf(after)).snapshot());
    List<Merged> carried = new ArrayList<>();
    Path kept = states.fileOf(states.nextId());
    writer.goBackTo(earlier, tx -> carried.add(Merged.into(tx, incoming, scope.now())));
    carried.get(0).warn(kept + ", the database before this undo", scope.caller());
    return new Report(before, Optional.of(carried.get(0)));
  }
}
