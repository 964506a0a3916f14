package dev.rackql.internal.web.settings;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.RenameLexicon;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.MoveRequest;
import dev.rackql.internal.study.Selection;
import dev.rackql.internal.study.storage.StudyTables;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.words.DeriveRequest;
import dev.rackql.internal.words.EditRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.ResetRequest;
import java.util.List;

/** The routes that list and change the lexicons. */
public final class LexiconRoutes {
  /**
   * A lexicon as Settings lists it.
   *
   * @param mayDefine whether WordNet's definitions suit it
   */
  private record Listed(
      String name,
      int words,
      int definitions,
      String tiles,
      int cards,
      boolean isDefault,
      boolean isBundled,
      boolean mayDefine) {}

  private record Installed(List<Listed> lexicons, List<String> tileSets) {}

  private LexiconRoutes() {}

  public static void addTo(Routes routes) {
    routes
        .add("page/lexicons", LexiconRoutes::list)
        .add("page/lexicon-use", LexiconRoutes::use)
        .add("page/lexicon-rename", LexiconRoutes::rename)
        .add("page/lexicon-move-cards", LexiconRoutes::moveCards)
        .add("page/lexicon-flag", LexiconRoutes::flag)
        .add("page/lexicon-clean-copy", LexiconRoutes::cleanCopy)
        .add("page/lexicon-reset", LexiconRoutes::reset)
        .add("page/lexicon-delete", LexiconRoutes::delete);
  }

  private static Reply list(Params params, Scope scope) {
    params.finish();
    List<Listed> lexicons =
        scope
            .database()
            .read(
                snapshot ->
                    snapshot.catalog().lexicons().stream()
                        .map(each -> listed(snapshot.table(each.name())))
                        .toList());
    return Reply.json(new Installed(lexicons, TileSet.BUILT_IN));
  }

  private static Listed listed(WordTable table) {
    Lexicon lexicon = table.lexicon();
    return new Listed(
        lexicon.name(),
        lexicon.words(),
        lexicon.definitions(),
        lexicon.tiles(),
        StudyTables.cardCount(table),
        lexicon.isDefault(),
        lexicon.isBundled(),
        !lexicon.isBundled() && Bundled.mayDefine(table.tiles()));
  }

  private static Reply use(Params params, Scope scope) {
    String name = params.required("name");
    params.finishChange();
    return Reply.json(
        Cancellable.run("make " + name + " the default lexicon", new Lexicons.Use(name), scope));
  }

  private static Reply rename(Params params, Scope scope) {
    var request = new RenameLexicon(params.required("name"), params.required("to"));
    params.finishChange();
    return Reply.json(
        Cancellable.run(
            "rename the lexicon " + request.name() + " to " + request.to(), request, scope));
  }

  private static Reply moveCards(Params params, Scope scope) {
    String name = params.required("name");
    var request =
        new MoveRequest(new Selection(Search.ALL, null, null, false), params.required("to"), null);
    params.finishChange();
    return Reply.json(
        Cancellable.run(
            "move the cards of " + name + " to " + request.lexicon(),
            request,
            scope.withLexicon(name)));
  }

  /** Corrects which words are offensive. */
  private static Reply flag(Params params, Scope scope) {
    var request =
        new EditRequest(
            params.required("name"),
            List.of(),
            List.of(),
            params.all("offensive"),
            params.all("inoffensive"));
    params.finishChange();
    return Reply.json(Cancellable.run("edit the lexicon " + request.name(), request, scope));
  }

  private static Reply cleanCopy(Params params, Scope scope) {
    var request =
        new DeriveRequest(
            params.required("to"), Search.ALL.with(Filter.CLEAN, "true"), null, false);
    Scope source = scope.withLexicon(params.required("name"));
    params.finishChange();
    return Reply.json(Cancellable.run("derive the lexicon " + request.name(), request, source));
  }

  private static Reply reset(Params params, Scope scope) {
    params.finishChange();
    return Reply.json(
        Cancellable.run(
            "reset the lexicon " + Lexicon.BUNDLED, new ResetRequest(Lexicon.BUNDLED), scope));
  }

  private static Reply delete(Params params, Scope scope) {
    String name = params.required("name");
    params.finishChange();
    return Reply.json(
        Cancellable.run("delete the lexicon " + name, new Lexicons.Delete(name), scope));
  }
}
