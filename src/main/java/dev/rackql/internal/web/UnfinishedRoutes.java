package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.play.UnfinishedGame;
import dev.rackql.internal.games.play.UnfinishedGames;
import dev.rackql.internal.games.play.UnfinishedTable;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The routes on the unfinished games of Play and Board. {@code unfinished/sync.js} asks them. */
final class UnfinishedRoutes {
  /** Every request reads the journal, so it is moved into the tables once it is this long. */
  private static final long LONGEST_JOURNAL = 2 << 20;

  private CompletableFuture<?> applying = CompletableFuture.completedFuture(true);

  private record Listed(String revision, String title, long savedAt) {
    static Listed of(UnfinishedGame game) {
      return new Listed(game.revision(), game.title(), game.savedAt().toInstant().toEpochMilli());
    }
  }

  private record Whole(String revision, String title, String state, boolean isOpen) {
    static Whole of(UnfinishedGame game) {
      return new Whole(game.revision(), game.title(), game.state(), game.isOpen());
    }
  }

  /** The open games, and the one that has had the revision that was asked about. */
  private record Listing(List<Listed> games, Optional<Whole> asked, boolean canSave) {}

  void addTo(Routes routes) {
    routes
        .add("page/unfinished", this::list)
        .add("page/unfinished/save", this::save)
        .add("page/unfinished/delete", UnfinishedRoutes::delete);
  }

  private static UnfinishedGame.Kind kind(Params params) {
    return Choices.parse(UnfinishedGame.Kind.class, "kind", params.required("kind"));
  }

  private synchronized Reply list(Params params, Scope scope) {
    UnfinishedGame.Kind kind = kind(params);
    String revision = requireNonNullElse(params.text("revision"), "");
    params.finish();
    UnfinishedTable table = UnfinishedGames.read(scope);
    return Reply.json(
        new Listing(
            table.open(kind).stream().map(Listed::of).toList(),
            table.find(revision).map(Whole::of),
            scope.database().isWritable()));
  }

  private synchronized Reply save(Params params, Scope scope) {
    List<String> revisions = params.all("revision").stream().distinct().toList();
    if (!revisions.stream().allMatch(name -> name.matches("[\\w-]{1,64}"))) {
      throw new BadInputException("The name of a revision has only letters and digits.");
    }
    var game =
        new UnfinishedGame(
            kind(params),
            revisions,
            Limits.within(Limits.TYPED_CHARS, params.required("title")),
            params.required("state"),
            params.flag("open"),
            scope.now());
    params.finishChange();
    boolean hasParted = UnfinishedGames.save(game, scope);
    var database = scope.database();
    if (applying.isDone() && database.journal().bytes() > LONGEST_JOURNAL) {
      applying = CompletableFuture.runAsync(() -> database.applyJournal(Caller.SILENT));
    }
    return Reply.json(hasParted);
  }

  private static Reply delete(Params params, Scope scope) {
    String revision = params.required("revision");
    params.finishChange();
    UnfinishedGames.delete(revision, Routes.forChange("delete an unfinished game", scope));
    return Reply.json(true);
  }
}
