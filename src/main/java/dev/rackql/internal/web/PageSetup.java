package dev.rackql.internal.web;

import dev.rackql.internal.Resources;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.words.SchemaListing;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the page needs to offer a lexicon: its tiles, the filters, the tables and the queries. */
final class PageSetup {
  private PageSetup() {}

  static Reply of(Params params, Scope scope, ServerKey key) {
    params.finish();
    WordTable table = scope.read(Finder::table);

    var filters =
        Stream.of(Filter.values())
            .filter(filter -> !filter.readsFile() && filter != Filter.COMMON)
            .map(each -> Map.of("name", each.field(), "label", each.label(), "help", each.help()));
    var queries =
        Resources.list("queries").stream()
            .map(
                name ->
                    Map.of(
                        "name",
                        name.replace(".sql", ""),
                        "sql",
                        Resources.text("queries/" + name)));
    return Reply.json(
        Map.of(
            "lexicon",
            table.lexicon().name(),
            "tiles",
            PageJson.tiles(table.tiles()),
            "filters",
            filters.toList(),
            "schema",
            params.hasKey() ? SchemaListing.columns(scope, null).toMaps() : List.of(),
            "locked",
            params.hasKey() ? "" : key.advice(),
            "queries",
            queries.toList()));
  }
}
