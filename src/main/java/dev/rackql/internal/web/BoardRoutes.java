package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.MovesRequest;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReplayRequest;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.WebLimits;

/** The routes on boards: a position's plays, its analysis, and a recorded game. */
final class BoardRoutes {
  private final Limiter analyses;
  private final Limiter listing = new Limiter(4);

  BoardRoutes(Limiter analyses) {
    this.analyses = analyses;
  }

  void addTo(Routes routes) {
    routes
        .addOpen("moves", this::moves)
        .addOpen("analyze", this::analyze)
        .addOpen("replay", this::replay)
        .addOpen("page/open", PageBoards::open)
        .addOpen("page/follow", PageFollow::follow)
        .addOpen("page/position", PageBoards::position)
        .addOpen("page/score", PageBoards::score)
        .addOpen("page/opponent", PageBoards::opponent);
  }

  /** A position is always text here, never the name of a file. */
  static GivenPosition given(Params params) {
    return new GivenPosition(
        params.text("position"), params.text("rack"), params.integer("turn"), spec(params));
  }

  static EquipmentSpec spec(Params params) {
    return new EquipmentSpec(params.text("board"), params.text("tiles")).builtIn();
  }

  /** One core is left for other requests. */
  static SearchOptions searchOptions(Params params) {
    Double asked = params.number("time", Double::valueOf);
    Integer iterations = params.integer("iterations");
    Double longest = (double) WebLimits.ANALYSIS_TIME.toSeconds();
    if (asked != null && asked > longest) {
      throw BadInputException.of("{time} is at most %s seconds here.", longest.intValue());
    }
    return SearchOptions.of(
        asked == null && iterations != null ? longest : asked,
        iterations,
        params.integer("plies"),
        Math.max(1, SearchOptions.CORES - 1),
        params.number("seed", Long::valueOf));
  }

  Reply moves(Params params, Scope scope) {
    Search search = params.search(Search.FILTERS);
    if (search.isOpenEnded()) {
      throw BadInputException.of(
          "Plays take neither {where} nor {regex} here. Join moves() to words in SQL.");
    }
    var request =
        new MovesRequest(
            given(params),
            search,
            params.text("sort"),
            params.flag("reverse"),
            params.shape(),
            params.flag("all") ? MovesRequest.Extent.ALL : MovesRequest.Extent.TOP);
    return listing.run(Tasks.show(params, request), scope);
  }

  Reply analyze(Params params, Scope scope) {
    var request = new AnalyzeRequest(given(params), searchOptions(params), params.shape().limit());
    return analyses.run(Tasks.show(params, request), scope);
  }

  Reply replay(Params params, Scope scope) {
    var request =
        new ReplayRequest(
            params.required("game"),
            spec(params),
            params.flag("cgp") || params.shape().asks("cgp"));
    return listing.run(Tasks.show(params, request), scope);
  }
}
