package dev.rackql.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Resources;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.UserSql;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.Chances;
import dev.rackql.internal.words.CheckedWord;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.OddsRequest;
import dev.rackql.internal.words.Schema;
import dev.rackql.internal.words.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The routes on words: find, check, odds, SQL, and what the page needs to offer them. */
final class WordRoutes {
  private final Sandbox sandbox;
  private final Jobs jobs;

  /** For answers that may hold much of a lexicon. */
  private final Lane broad = new Lane(2);

  WordRoutes(Sandbox sandbox, Jobs jobs) {
    this.sandbox = sandbox;
    this.jobs = jobs;
  }

  Reply find(Params params, Scope scope) {
    return words(params, scope, List.of());
  }

  Reply export(Params params, Scope scope) {
    return words(params, scope, Finder.EXPORT_COLUMNS);
  }

  private Reply words(Params params, Scope scope, List<String> usualColumns) {
    Shape shape = Shape.of(params);
    String rack = params.argument("rack");
    Search search = params.search(Search.OPTIONS).withRack(rack);
    boolean count = params.flag("count");
    boolean showSql = params.flag("show-sql");
    BooleanSupplier stopped = jobs.isStopped(params.argument("job"));
    params.finish();
    List<String> columns =
        Stream.of(shape.columns(), shape.format().studyColumns(), usualColumns)
            .filter(names -> !names.isEmpty())
            .findFirst()
            .orElse(List.of());
    if (search.isOpenEnded()) {
      List<String> arguments =
          new ArrayList<>(
              columns.isEmpty() ? List.of() : List.of("--columns=" + String.join(",", columns)));
      if (rack != null) {
        // Read here first, so that nothing but tiles can stand as the command's argument.
        arguments.add(scope.read(finder -> Rack.parse(finder.tiles(), rack).toString()));
      }
      byte[] printed = sandboxed("find", params, shape, arguments, "", stopped);
      return showSql
          ? Reply.text(new String(printed, UTF_8).strip())
          : Reply.of(shape.format(), printed);
    }
    if (showSql) {
      return Reply.text(
          scope.read(
              finder ->
                  count
                      ? finder.countSql(search)
                      : finder.findSql(
                          search.withLimit(requireNonNullElse(shape.asked(), Rows.NO_LIMIT)),
                          columns)));
    }
    boolean few =
        rack != null
            && rack.length() <= 9
            && rack.chars().filter(Character::isLetter).count() >= rack.length() - 2;
    Search limited =
        few && shape.asked() == null ? search : search.withLimit(shape.limit(Rows.NO_LIMIT));
    Supplier<Reply> answer =
        () ->
            Reply.of(
                shape.format(),
                scope.rows(finder -> count ? finder.count(search) : finder.find(limited, columns)));
    return few ? answer.get() : broad.run(answer);
  }

  private byte[] sandboxed(
      String command,
      Params params,
      Shape shape,
      List<String> more,
      String input,
      BooleanSupplier stopped) {
    List<String> format = List.of("--format=" + Choices.name(shape.format()));
    List<String> limit =
        params.options().contains("--show-sql")
            ? List.of()
            : List.of("--limit=" + Math.min(WebLimits.ROWS, shape.limit(Rows.NO_LIMIT)));
    return sandbox.run(
        command,
        Stream.of(params.options(), format, limit, more).flatMap(List::stream).toList(),
        input,
        stopped);
  }

  Reply sql(Params params, Scope scope) {
    Shape shape = Shape.of(params);
    String query = params.required("query");
    double timeout =
        Math.min(
            requireNonNullElse(params.number("timeout", Double::valueOf), Double.MAX_VALUE),
            (double) WebLimits.QUERY_TIME.toSeconds());
    BooleanSupplier stopped = jobs.isStopped(params.argument("job"));
    params.finish();
    if (UserSql.split(query).size() > 1) {
      throw new BadInputException("Send one statement at a time.");
    }
    return Reply.of(
        shape.format(),
        sandboxed("sql", params, shape, List.of("--timeout=" + timeout, "-"), query, stopped));
  }

  Reply check(Params params, Scope scope) {
    Shape shape = Shape.of(params);
    List<String> words = params.arguments("word");
    String rack = params.text("rack");
    params.finish();
    if (words.isEmpty()) {
      throw new BadInputException("There is no word to check.");
    }
    return shape.reply(
        scope.rows(
            finder ->
                CheckedWord.rows(
                    words.stream()
                        .map(word -> CheckedWord.of(finder.table(), word, rack))
                        .toList())));
  }

  Reply odds(Params params, Scope scope) {
    Shape shape = Shape.of(params);
    var request =
        new OddsRequest(
            params.arguments("word"),
            params.search(Search.FILTERS),
            params.integer("blanks"),
            requireNonNullElse(params.integer("times"), 1),
            params.text("keep"),
            params.text("bag"),
            params.flag("by-length"));
    boolean draws = params.flag("draws");
    params.finish();
    Supplier<Reply> answer =
        () ->
            shape.reply(
                scope.rows(
                    finder ->
                        draws
                            ? new Chances(finder, request).draws()
                            : new Chances(finder, request).rows()));
    boolean usualBlanks = requireNonNullElse(request.blanks(), 0) <= 2;
    if (usualBlanks && !request.search().isOpenEnded() && request.words().size() <= 100) {
      return request.words().isEmpty() ? broad.run(answer) : answer.get();
    }
    List<String> words =
        scope.read(
            finder ->
                request.words().stream()
                    .map(word -> finder.tiles().text(finder.tiles().spell(word)))
                    .toList());
    return Reply.of(
        shape.format(), sandboxed("odds", params, shape, words, "", jobs.isStopped(null)));
  }

  Reply lexicons(Params params, Scope scope) {
    Shape shape = Shape.of(params);
    params.finish();
    return shape.reply(Lexicons.list(scope));
  }

  /** The lexicon's tiles, the filters, the tables and the worked queries. */
  Reply setup(Params params, Scope scope) {
    params.finish();
    TileSet tiles = scope.read(Finder::tiles);
    return Reply.json(
        Map.of(
            "lexicon",
            scope.<String>read(finder -> finder.table().lexicon().name()),
            "tiles",
            tiles.tiles().stream()
                .map(tile -> Map.of("tile", tile.text(), "score", tile.value()))
                .toList(),
            "filters",
            Stream.of(Filter.values())
                .filter(filter -> !filter.readsFile())
                .map(
                    filter ->
                        Map.of(
                            "name", filter.field(), "label", filter.label(), "help", filter.help()))
                .toList(),
            "schema",
            Schema.columns(scope, null).toMaps(),
            "queries",
            Resources.list("queries").stream()
                .map(
                    name ->
                        Map.of(
                            "name",
                            name.replace(".sql", ""),
                            "sql",
                            Resources.text("queries/" + name)))
                .toList()));
  }
}
