package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Parameters;
import dev.rackql.internal.store.UserSql;
import dev.rackql.internal.words.CheckRequest;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.OddsRequest;
import dev.rackql.internal.words.Scope;
import dev.rackql.internal.words.SqlRequest;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The routes on words. Each builds a request, and runs it where its cost belongs: a user's program
 * in the sandbox, much of a lexicon in the broad lane, and anything else at once.
 */
final class WordRoutes {
  private final Sandbox sandbox;
  private final Lane broad = new Lane(2);

  WordRoutes(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  Reply find(Params params, Scope scope) {
    return words(FindRequest::of, params, scope);
  }

  Reply export(Params params, Scope scope) {
    return words(FindRequest::export, params, scope);
  }

  private Reply words(BiFunction<Search, Shape, FindRequest> kind, Params params, Scope scope) {
    Search search = params.search(Search.OPTIONS).withRack(params.text("rack"));
    FindRequest request = kind.apply(search, params.shape()).counting(params.flag("count"));
    Shape whole = Shape.whole(params.shape().format());
    boolean showSql = params.flag("show-sql");
    params.finish();
    LongFunction<Errand> upTo =
        rows ->
            showSql ? new Errand.ShowSql(request) : new Errand.Show(request.atMost(rows), whole);
    if (search.isOpenEnded()) {
      return sandbox.run(upTo.apply(WebLimits.ROWS), scope);
    }
    // One row past the limit is enough to refuse the answer.
    return isSmall(search.rack())
        ? upTo.apply(Rows.NO_LIMIT).run(scope)
        : broad.run(upTo.apply(WebLimits.ROWS + 1), scope);
  }

  /** Up to nine tiles, of which two may be blanks. */
  private static boolean isSmall(@Nullable String rack) {
    return rack != null
        && rack.length() <= 9
        && rack.chars().filter(c -> !Character.isLetter(c)).count() <= 2;
  }

  Reply sql(Params params, Scope scope) {

    String query = params.required("query");
    double longest = (double) WebLimits.QUERY_TIME.toSeconds();
    double timeout =
        Math.min(longest, requireNonNullElse(params.number("timeout", Double::valueOf), longest));
    long limit =
        Math.min(WebLimits.ROWS, requireNonNullElse(params.shape().limit(), Rows.NO_LIMIT));
    if (UserSql.split(query).size() > 1) {
      throw new BadInputException("Send one statement at a time.");
    }
    var request =
        new SqlRequest(query, Parameters.parse(params.all("param")), false, timeout, limit);
    return sandbox.run(params.errand(request.warningOfUnused(scope.progress())), scope);
  }

  Reply check(Params params, Scope scope) {
    return params.errand(new CheckRequest(params.all("word"), params.text("rack"))).run(scope);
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
            params.flag("draws"));
    Errand errand = params.errand(request);
    if (request.isOpenEnded()) {
      return sandbox.run(errand, scope);
    }
    return request.words().isEmpty() ? broad.run(errand, scope) : errand.run(scope);
  }

  Reply lexicons(Params params, Scope scope) {
    return params.errand(Lexicons::list).run(scope);
  }
}
