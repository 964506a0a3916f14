package dev.rackql.internal.web;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.WebLimits;
import dev.rackql.internal.words.CheckRequest;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.JudgeRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.OddsRequest;
import dev.rackql.internal.words.OddsRequest.Listing;
import dev.rackql.internal.words.Sheet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The routes on words. A search with a user's SQL or regular expression runs in the {@link
 * Sandbox}, one that reads much of a lexicon waits its turn, and any other runs at once.
 */
final class WordRoutes {
  private final Sandbox sandbox;
  private final Limiter largeSearches = new Limiter(2);

  WordRoutes(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  void addTo(Routes routes) {
    routes
        .addOpen("find", this::find)
        .addOpen("export", this::export)
        .addOpen("check", this::check)
        .addOpen("odds", this::odds)
        .addOpen("lexicons", this::lexicons)
        .addOpen("page/find", this::cards);
  }

  Reply find(Params params, Scope scope) {
    return words(FindRequest::of, params, scope);
  }

  Reply export(Params params, Scope scope) {
    var sheet = new Sheet(params.text("title"), params.flag("compact"), params.flag("club"));
    return words((search, shape) -> FindRequest.export(search, shape, sheet), params, scope);
  }

  /** The words of a search as the page draws them. */
  Reply cards(Params params, Scope scope) {
    Search search = search(params);
    var request = new CardsRequest(FindRequest.of(search, params.shape()));
    params.finish();
    return run(search, request::atMost, Shape.whole(Format.JSON), scope);
  }

  private static Search search(Params params) {
    return params.search(Search.OPTIONS).withRack(params.text("rack"));
  }

  private Reply words(BiFunction<Search, Shape, FindRequest> kind, Params params, Scope scope) {
    Search search = search(params);
    FindRequest request = kind.apply(search, params.shape()).counting(params.flag("count"));
    Shape whole = Shape.whole(params.shape().format());
    boolean showSql = params.flag("show-sql");
    params.finish();
    if (!showSql) {
      return run(search, request::atMost, whole, scope);
    }
    var statement = new Tasks.ShowSql(request);
    return search.isOpenEnded()
        ? sandbox.run(statement, scope)
        : largeSearches.run(statement, scope);
  }

  /** One row past the limit is enough to tell that the answer is too long. */
  private Reply run(Search search, LongFunction<Request<Rows>> upTo, Shape shape, Scope scope) {
    if (search.isOpenEnded()) {
      return sandbox.run(new Tasks.Show(upTo.apply(WebLimits.ROWS + 1), shape), scope);
    }
    return isSmall(search.rack())
        ? new Tasks.Show(upTo.apply(Rows.NO_LIMIT), shape).run(scope)
        : largeSearches.run(new Tasks.Show(upTo.apply(WebLimits.ROWS + 1), shape), scope);
  }

  /** Up to nine tiles, of which two may be blanks. */
  private static boolean isSmall(@Nullable String rack) {
    return rack != null
        && rack.length() <= 9
        && rack.chars().filter(c -> !Character.isLetter(c)).count() <= 2;
  }

  Reply check(Params params, Scope scope) {
    List<String> words = params.all("word");
    Request.Reading request =
        params.flag("judge")
            ? new JudgeRequest(words)
            : new CheckRequest(words, params.text("rack"));
    return Tasks.show(params, request).run(scope);
  }

  Reply odds(Params params, Scope scope) {
    var request =
        new OddsRequest(
            params.all("word"),
            params.search(Search.FILTERS),
            params.integer("blanks"),
            params.integer("times"),
            params.text("keep"),
            params.text("bag"),
            params.flag("by-length"),
            params.flag("draws") ? Listing.DRAWS : Listing.CHANCES);
    Request<Reply> task = Tasks.show(params, request);
    if (request.isOpenEnded()) {
      return sandbox.run(task, scope);
    }
    return request.words().isEmpty() ? largeSearches.run(task, scope) : task.run(scope);
  }

  Reply lexicons(Params params, Scope scope) {
    return Tasks.show(params, Lexicons::list).run(scope);
  }
}
