package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.Kit;
import dev.rackql.internal.games.position.MovesRequest;
import dev.rackql.internal.games.position.Thinking;
import dev.rackql.internal.games.review.ReplayRequest;
import dev.rackql.internal.query.Search;

/** The routes on boards: a position's plays, its analysis, and a recorded game. */
final class BoardRoutes {
  private final Lane thinking;
  private final Lane listing = new Lane(4);

  BoardRoutes(Lane thinking) {
    this.thinking = thinking;
  }

  /** A position is always text here, never the name of a file. */
  static GivenPosition given(Params params) {
    return new GivenPosition(
        params.text("position"), params.text("rack"), params.integer("turn"), kit(params));
  }

  static Kit kit(Params params) {
    return new Kit(params.text("board"), params.text("tiles")).builtIn();
  }

  /** One core is left for other requests. */
  static Thinking thinking(Params params) {
    Double asked = params.number("time", Double::valueOf);
    Integer iterations = params.integer("iterations");
    Double longest = (double) WebLimits.ANALYSIS_TIME.toSeconds();
    if (asked != null && asked > longest) {
      throw BadInputException.of("{time} is at most %s seconds here.", longest.intValue());
    }
    return Thinking.of(
        asked == null && iterations != null ? longest : asked,
        iterations,
        params.integer("plies"),
        Math.max(1, Thinking.CORES - 1),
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
            params.flag("all"),
            false);
    return listing.run(params.errand(request), scope);
  }

  Reply analyze(Params params, Scope scope) {
    var request = new AnalyzeRequest(given(params), thinking(params), params.shape().limit());
    return thinking.run(params.errand(request), scope);
  }

  Reply replay(Params params, Scope scope) {
    var request =
        new ReplayRequest(
            params.required("game"),
            kit(params),
            null,
            params.flag("cgp") || params.shape().asks("cgp"));
    return listing.run(params.errand(request), scope);
  }
}
