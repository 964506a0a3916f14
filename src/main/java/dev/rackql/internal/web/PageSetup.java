package dev.rackql.internal.web;

import dev.rackql.internal.Resources;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.ServerKey;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.SchemaListing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the page needs to know of a lexicon when it starts.
 *
 * @param schema the tables and columns that SQL can name
 * @param mayQuit whether this browser may stop the server
 * @param isOnlyBundled whether the bundled list is the only lexicon
 * @param hasConflicts whether a syncing program has left a conflicted copy of the database
 * @param locked if the request had no key, how to get it; otherwise empty
 */
record PageSetup(
    String lexicon,
    List<PageJson.Tile> tiles,
    List<FilterBox> filters,
    List<?> schema,
    String locked,
    boolean mayQuit,
    boolean isOnlyBundled,
    boolean hasConflicts,
    List<SavedQuery> queries) {
  record FilterBox(String name, String label, String help) {}

  record SavedQuery(String name, String sql) {}

  static Reply of(Params params, Scope asked, ServerKey key) {
    params.finish();
    // The lexicon that the server was started with may have been renamed or deleted since.
    Catalog catalog = Lexicons.catalog(asked);
    Scope scope =
        asked.withLexicon(
            Optional.ofNullable(asked.lexicon())
                .filter(name -> catalog.find(name).isPresent())
                .orElse(null));
    WordTable table = scope.read(Finder::table);
    return Reply.json(
        new PageSetup(
            table.lexicon().name(),
            PageJson.tiles(table.tiles()),
            Stream.of(Filter.values())
                .filter(filter -> !filter.readsFile())
                .map(filter -> new FilterBox(filter.field(), filter.label(), filter.help()))
                .toList(),
            params.hasKey() ? SchemaListing.columns(scope, null).toMaps() : List.of(),
            params.hasKey() ? "" : key.advice(),
            params.hasKey() && params.isAtLocalhost(),
            catalog.lexicons().stream().allMatch(Lexicon::isBundled),
            params.hasKey() && !scope.database().files().conflicted().find().isEmpty(),
            Resources.list("queries").stream()
                .map(
                    name ->
                        new SavedQuery(name.replace(".sql", ""), Resources.text("queries/" + name)))
                .toList()));
  }
}
