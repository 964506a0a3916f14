package dev.rackql.internal.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.stored.DeleteGames;
import dev.rackql.internal.games.stored.ExportGames;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.GamesRequest;
import dev.rackql.internal.games.stored.ImportGames;
import dev.rackql.internal.games.stored.MergePlayers;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.games.stored.ReviewGames;
import dev.rackql.internal.games.stored.SecondTry;
import dev.rackql.internal.games.stored.SetGameLexicon;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.input.FileCollector;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.words.Lexicons;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Games view's requests. A game is judged with its own lexicon, whichever the page has chosen.
 */
record GameRoutes(Limiter analyses) {
  private static final long MISTAKES = 10;

  private static int id(Params params) {
    params.required("id");
    return requireNonNull(params.integer("id"));
  }

  /** Null unless the request is for the words missed in games. */
  static @Nullable MissedWords missed(Params params) {
    return params.flag("missed")
        ? new MissedWords(new GameIds(params.all("id")), params.text("player"))
        : null;
  }

  /** Every core, as a review is what the player is waiting for. */
  private static SearchOptions budget(Params params) {
    return SearchOptions.of(null, params.integer("iterations"), null, null, null);
  }

  /** The players and the games, and the trend and mistakes of one: at first, who has most games. */
  static Reply season(Params params, Scope scope) {
    String player = requireNonNullElse(params.text("player"), "");
    params.finish();
    // The page shows for itself what is still to be reviewed.
    var quiet = new Scope(scope.database(), scope.lexicon(), Caller.SILENT);
    List<Map<String, Object>> players = ask(GamesRequest.Report.PLAYERS, null, null, quiet);
    List<String> names = players.stream().map(row -> String.valueOf(row.get("player"))).toList();
    String chosen = names.contains(player) ? player : likeliestUser(names);
    return Reply.json(
        Map.of(
            "player",
            requireNonNullElse(chosen, ""),
            "nicks",
            chosen == null ? List.of() : MergePlayers.nicksOf(chosen, scope),
            "players",
            players,
            "lexicons",
            Lexicons.catalog(scope).names(),
            "games",
            ask(GamesRequest.Report.LIST, null, null, quiet),
            "sides",
            ask(GamesRequest.Report.SIDES, chosen, null, quiet),
            "mistakes",
            ask(GamesRequest.Report.MISTAKES, chosen, MISTAKES, quiet)));
  }

  /** The one with the most games, but not the computer, which is in as many as its opponent. */
  private static @Nullable String likeliestUser(List<String> names) {
    return names.stream().min(Comparator.comparing(SavedGame.COMPUTERS_NICK::equals)).orElse(null);
  }

  private static List<Map<String, Object>> ask(
      GamesRequest.Report report, @Nullable String player, @Nullable Long limit, Scope scope) {
    return new GamesRequest(
            report, GameIds.ALL, player, null, new Shape(Format.JSON, List.of(), limit))
        .run(scope)
        .toMaps();
  }

  /** Each file has a name, and its bytes in base 64. */
  static Reply store(Params params, Scope scope) {
    List<String> names = params.all("name");
    List<String> contents = params.all("file");
    OffsetDateTime now = scope.now();
    params.finishChange();
    if (names.size() != contents.size()) {
      throw new BadInputException("The files did not arrive whole.");
    }
    FileCollector files = ImportGames.collector();
    for (int i = 0; i < names.size(); i++) {
      files.add(PageBoards.decoded(names.get(i), contents.get(i)));
    }
    // A game that names no lexicon follows the default one, unless the page is on another.
    boolean isOnDefault = Lexicons.catalog(scope).get(scope.lexicon()).isDefault();
    var report =
        new ImportGames(files, EquipmentSpec.USUAL, false)
            .run(isOnDefault ? scope.withLexicon(null) : scope, now);
    return Reply.json(
        Map.of(
            "ids",
            report.ids(),
            "news",
            report.news(),
            "faults",
            report.faults().stream().map(fault -> fault.in(Wording.NONE)).toList()));
  }

  Reply review(Params params, Scope scope) {
    var request =
        new ReviewGames(
            GameIds.of(id(params)), budget(params), ReviewPreset.FULL, params.flag("again"));
    params.finishChange();
    return analyses.run(() -> Reply.json(request.run(scope.withLexicon(null))));
  }

  /** For one game, or for all that name a lexicon. */
  static Reply setLexicon(Params params, Scope scope) {
    String named = params.text("named");
    var request =
        new SetGameLexicon(
            params.required("to"), named == null ? GameIds.of(id(params)) : GameIds.ALL, named);
    params.finishChange();
    return Reply.json(request.run(scope));
  }

  /** With no other, it parts the player's nicks again. */
  static Reply merge(Params params, Scope scope) {
    String name = params.required("name");
    String other = params.text("other");
    params.finishChange();
    return Reply.json(
        other == null
            ? MergePlayers.part(List.of(name), scope)
            : MergePlayers.merge(name, List.of(other), scope));
  }

  static Reply game(Params params, Scope scope) {
    int id = id(params);
    params.finish();
    return Reply.json(scope.read(finder -> PageReview.of(StoredGame.get(id, finder), finder)));
  }

  Reply tryAgain(Params params, Scope scope) {
    var request =
        new SecondTry(
            id(params),
            requireNonNullElse(params.integer("turn"), 0),
            params.required("move"),
            budget(params));
    params.finish();
    SecondTry.Outcome outcome = analyses.run(() -> scope.read(request::judge));
    return Reply.json(
        Map.of(
            "move",
            outcome.move(),
            "score",
            outcome.score(),
            "isBest",
            outcome.isBest(),
            "remark",
            outcome.remark()));
  }

  static Reply file(Params params, Scope scope) {
    int id = id(params);
    ExportGames.Form form =
        Choices.parse(ExportGames.Form.class, "format", params.required("format"));
    params.finish();
    byte[] file = new ExportGames(GameIds.of(id), form).bytes(scope);
    return new Reply("application/octet-stream", file, "game-" + id + "." + Choices.name(form));
  }

  static Reply delete(Params params, Scope scope) {
    var request = new DeleteGames(GameIds.of(id(params)), false);
    params.finishChange();
    return Reply.json(request.run(scope));
  }
}
