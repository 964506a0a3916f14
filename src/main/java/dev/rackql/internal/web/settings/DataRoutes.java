package dev.rackql.internal.web.settings;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.Backup;
import dev.rackql.internal.data.Merge;
import dev.rackql.internal.data.Merged;
import dev.rackql.internal.data.Restore;
import dev.rackql.internal.data.Undo;
import dev.rackql.internal.games.stored.GamesMerge;
import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.copies.KeptState;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.Transfers;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The routes that undo, back up, restore and merge. Those that a damaged database needs work on
 * one.
 */
public record DataRoutes(Transfers transfers) {
  /**
   * The kept states.
   *
   * @param undoes the id of the state that an undo would go back to
   * @param conflicted the names of the copies that a syncing program has left beside the database
   */
  private record History(
      String file, List<State> states, Optional<Integer> undoes, List<String> conflicted) {}

  private record State(int id, String keptAt, String before, @Nullable DataCounts holdings) {
    static State of(KeptState state) {
      return new State(
          state.id(), state.keptAt().toInstant().toString(), state.before(), state.holdings());
    }
  }

  private record BackedUp(DataCounts holdings, Transfers.Offer backup) {}

  /**
   * What a merge added.
   *
   * @param retention the other database's, if its study settings were chosen later and now count
   */
  private record Added(
      boolean hasChanged,
      int cards,
      long answers,
      GamesMerge.Report games,
      int unfinished,
      List<String> lexicons,
      List<String> tables,
      Optional<Double> retention) {
    static Added of(Merged merged) {
      return new Added(
          merged.hasChanged(),
          merged.study().cards(),
          merged.study().answers(),
          merged.games(),
          merged.unfinished().games(),
          merged.lexicons().added(),
          merged.tables().added(),
          merged.study().settings().map(Schedule::retention));
    }
  }

  public void addTo(Routes routes) {
    routes
        .add("page/data", DataRoutes::history)
        .add("page/data-undo", DataRoutes::undo)
        .add("page/data-backup", this::backUp)
        .add("page/data-restore", this::restore)
        .add("page/data-merge", this::merge);
  }

  private static Reply history(Params params, Scope scope) {
    params.finish();
    DatabaseFiles files = scope.database().files();
    return Reply.json(
        new History(
            files.given().toString(),
            files.states().list().stream().map(State::of).toList(),
            nextUndo(scope),
            files.conflicted().find().stream()
                .map(copy -> String.valueOf(copy.getFileName()))
                .toList()));
  }

  private static Optional<Integer> nextUndo(Scope scope) {
    try {
      return Undo.next(scope).map(KeptState::id);
    } catch (FailureException damagedOrGone) {
      return Optional.empty();
    }
  }

  /** The page names the change that it showed, so that it never takes back a later one. */
  private static Reply undo(Params params, Scope scope) {
    Integer shown = params.integer("state");
    params.finishChange();
    if (!Undo.next(scope).map(KeptState::id).equals(Optional.ofNullable(shown))) {
      throw new BadInputException("That is no longer the last change, so nothing was undone.");
    }
    return Reply.json(Cancellable.run("undo", new Undo(), scope).since().map(Added::of));
  }

  private Reply backUp(Params params, Scope scope) {
    params.finish();
    Transfers.Held file =
        transfers.reserve("rackql-" + scope.now().toLocalDate() + DatabaseFiles.SUFFIX);
    DataCounts holdings = Cancellable.run("", new Backup(file.path(), false), scope);
    return Reply.json(new BackedUp(holdings, transfers.offer(file)));
  }

  private Reply restore(Params params, Scope scope) {
    Integer state = params.integer("state");
    Transfers.Held file = state == null ? transfers.get(params.required("file")) : null;
    params.finishChange();
    return Reply.json(
        file == null
            ? Cancellable.run("restore state " + state, new Restore(String.valueOf(state)), scope)
            : Cancellable.run(
                "restore " + file.name(), new Restore(file.path().toString()), scope));
  }

  private Reply merge(Params params, Scope scope) {
    String conflicted = params.text("conflicted");
    Transfers.Held file =
        conflicted == null
            ? transfers.get(params.required("file"))
            : conflictedCopy(conflicted, scope);
    params.finishChange();
    return Reply.json(
        Added.of(Cancellable.run("merge " + file.name(), new Merge(file.path()), scope).merged()));
  }

  private static Transfers.Held conflictedCopy(String name, Scope scope) {
    return scope.database().files().conflicted().find().stream()
        .filter(copy -> name.equals(String.valueOf(copy.getFileName())))
        .map(copy -> new Transfers.Held(name, copy))
        .findFirst()
        .orElseThrow(() -> BadInputException.of("There is no conflicted copy %s.", quote(name)));
  }
}
