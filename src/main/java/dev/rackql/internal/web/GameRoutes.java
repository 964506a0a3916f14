package dev.rackql.internal.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.fetch.FetchGames;
import dev.rackql.internal.games.fetch.GameLink;
import dev.rackql.internal.games.fetch.Sites;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.report.ExportGames;
import dev.rackql.internal.games.report.GamesRequest;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.stored.DeleteGames;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.ImportGames;
import dev.rackql.internal.games.stored.MergePlayers;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.games.stored.Players;
import dev.rackql.internal.games.stored.ReviewGames;
import dev.rackql.internal.games.stored.SecondTry;
import dev.rackql.internal.games.stored.SetGameLexicon;
import dev.rackql.internal.games.stored.StoredReview;
import dev.rackql.internal.input.FileCollector;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.Transfers;
import dev.rackql.internal.words.Lexicons;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Games view's requests. A game is judged with its own lexicon, whichever the page has chosen.
 */
record GameRoutes(Limiter analyses, Transfers transfers) {
  private static final long MISTAKES = 10;

  /** The sites are asked one thing at a time, however many tabs want games. */
  private static final Limiter FETCHES = new Limiter(1);

  /** The players and the games, with one player's results. {@code games/server.js} has its type. */
  private record Season(
      String player,
      List<String> nicks,
      Collection<String> lexicons,
      List<Map<String, Object>> players,
      List<Map<String, Object>> games,
      List<Map<String, Object>> sides,
      List<Map<String, Object>> mistakes,
      List<Map<String, Object>> causes) {}

  private record Fetched(Imported imported, int had, Optional<String> failure) {}

  private record Imported(
      List<ImportGames.Imported> games, List<String> passedOver, List<String> faults) {
    static Imported of(ImportGames.Report report, FileCollector files) {
      List<String> faults = report.faults().stream().map(fault -> fault.in(Wording.NONE)).toList();
      return new Imported(report.games(), files.passedOver(), faults);
    }
  }

  void addTo(Routes routes) {
    routes
        .add("page/games", GameRoutes::season)
        .add("page/games-import", this::store)
        .add("page/games-fetch", GameRoutes::fetch)
        .add("page/games-cause", GameRoutes::cause)
        .add("page/games-review", this::review)
        .add("page/games-merge", GameRoutes::merge)
        .add("page/game", GameRoutes::game)
        .add("page/game-lexicon", GameRoutes::setLexicon)
        .add("page/game-try", this::tryAgain)
        .add("page/game-file", GameRoutes::file)
        .add("page/game-delete", GameRoutes::delete);
  }

  private static int id(Params params) {
    params.required("id");
    return requireNonNull(params.integer("id"));
  }

  static GameIds games(Params params) {
    return new GameIds(params.all("id"), params.flag("unassisted"));
  }

  /** Returns null unless the request is for the words missed in games. */
  static @Nullable MissedWords missed(Params params) {
    return params.flag("missed") ? new MissedWords(games(params), params.text("player")) : null;
  }

  /** A review uses every core, because the player is waiting for it. */
  private static SearchOptions budget(Params params) {
    return SearchOptions.of(null, params.integer("iterations"), null, null, null);
  }

  /** Unless a known player is asked for, the results are those of the likeliest user. */
  static Reply season(Params params, Scope scope) {
    String player = requireNonNullElse(params.text("player"), "");
    GameIds counted = games(params);
    params.finish();
    // The page shows for itself what is still to be reviewed.
    var quiet = new Scope(scope.database(), scope.lexicon(), Caller.SILENT);
    List<Map<String, Object>> players =
        ask(GamesRequest.Report.PLAYERS, counted, null, null, quiet);
    List<String> names = players.stream().map(row -> String.valueOf(row.get("player"))).toList();
    String chosen = names.contains(player) ? player : likeliestUser(names);
    return Reply.json(
        new Season(
            requireNonNullElse(chosen, ""),
            chosen == null
                ? List.of()
                : scope.read(finder -> Players.nicksOf(chosen, finder.table().publicSql())),
            Lexicons.catalog(scope).names(),
            players,
            ask(GamesRequest.Report.LIST, GameIds.ALL, null, null, quiet),
            ask(GamesRequest.Report.SIDES, counted, chosen, null, quiet),
            ask(GamesRequest.Report.MISTAKES, counted, chosen, MISTAKES, quiet),
            ask(GamesRequest.Report.CAUSES, counted, chosen, null, quiet)));
  }

  /** What one cause has cost a player in each game. */
  static Reply cause(Params params, Scope scope) {
    String cause = Choices.name(Cause.parse(params.required("cause")));
    String player = params.required("player");
    GameIds counted = games(params);
    params.finish();
    var quiet = new Scope(scope.database(), scope.lexicon(), Caller.SILENT);
    return Reply.json(
        ask(GamesRequest.Report.CAUSES_BY_GAME, counted, player, null, quiet).stream()
            .filter(row -> cause.equals(row.get("cause")))
            .toList());
  }

  /** Returns the player with the most games, not counting the computer. */
  private static @Nullable String likeliestUser(List<String> names) {
    return names.stream().min(Comparator.comparing(SavedGame.COMPUTERS_NICK::equals)).orElse(null);
  }

  private static List<Map<String, Object>> ask(
      GamesRequest.Report report,
      GameIds games,
      @Nullable String player,
      @Nullable Long limit,
      Scope scope) {
    return new GamesRequest(
            report, games, player, null, null, new Shape(Format.JSON, List.of(), limit))
        .run(scope)
        .toMaps();
  }

  /**
   * Each file has a name, which is a path if it was found in a folder, and its bytes in base 64. A
   * large one has been sent beforehand.
   */
  Reply store(Params params, Scope scope) {
    List<String> names = params.all("name");
    List<String> contents = params.all("file");
    String large = params.text("large");
    params.finishChange();
    if (names.size() != contents.size()) {
      throw new BadInputException("The files did not arrive whole.");
    }
    List<Input> sent = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      sent.add(PageBoards.decoded(names.get(i), contents.get(i)));
    }
    if (large != null) {
      sent.add(transfers.get(large).read(Limits.LIST_BYTES));
    }
    FileCollector files = ImportGames.collector();
    for (Input file : sent) {
      if (file.name().contains("/")) {
        files.addFound(file);
      } else {
        files.add(file);
      }
    }
    return Reply.json(
        Imported.of(
            new ImportGames(files, EquipmentSpec.USUAL, false).run(importing(scope)), files));
  }

  /** A game that names no lexicon follows the default one, unless the page is on another. */
  private static Scope importing(Scope scope) {
    boolean isOnDefault = Lexicons.catalog(scope).get(scope.lexicon()).isDefault();
    return Routes.forChange("add games", isOnDefault ? scope.withLexicon(null) : scope);
  }

  /**
   * It asks only the two sites, and never an address of the user's choosing. A word is a nickname.
   */
  static Reply fetch(Params params, Scope scope) {
    String typed = params.required("link").strip();
    GameLink link =
        GameLink.parse(typed.matches("[\\w.-]+") ? "woogles:" + typed : typed)
            .orElseThrow(() -> GameLink.unknown(typed));
    Long limit = params.number("limit", Long::valueOf);
    FileCollector none = ImportGames.collector();
    var request =
        new FetchGames(
            List.of(link),
            Sites.of(name -> Optional.ofNullable(System.getenv(name)).filter(not(String::isBlank))),
            link.kind() == GameLink.Kind.WOOGLES_PLAYER ? limit : null,
            new ImportGames(none, EquipmentSpec.USUAL, false));
    params.finishChange();
    FetchGames.Report report = FETCHES.run(() -> request.run(importing(scope)));
    return Reply.json(
        new Fetched(Imported.of(report.imported(), none), report.had(), report.failure()));
  }

  Reply review(Params params, Scope scope) {
    var request =
        new ReviewGames(
            GameIds.of(id(params)), budget(params), ReviewPreset.FULL, params.flag("again"));
    params.finishChange();
    Scope named = Routes.forChange("review game " + id(params), scope.withLexicon(null));
    return analyses.run(() -> Reply.json(request.run(named)));
  }

  /** Sets the lexicon of one game, or of all the games that name a lexicon. */
  static Reply setLexicon(Params params, Scope scope) {
    String named = params.text("named");
    var request =
        new SetGameLexicon(
            params.required("to"), named == null ? GameIds.of(id(params)) : GameIds.ALL, named);
    params.finishChange();
    return Reply.json(request.run(scope));
  }

  /** If no other player is given, it undoes the merging of this player's nicknames. */
  static Reply merge(Params params, Scope scope) {
    String name = params.required("name");
    String other = params.text("other");
    params.finishChange();
    return Reply.json(
        other == null
            ? new MergePlayers.Undo(List.of(name)).run(scope)
            : new MergePlayers(name, List.of(other)).run(scope));
  }

  static Reply game(Params params, Scope scope) {
    int id = id(params);
    params.finish();
    return Reply.json(scope.read(finder -> PageReview.of(StoredReview.read(id, finder))));
  }

  Reply tryAgain(Params params, Scope scope) {
    var request =
        new SecondTry(
            id(params),
            requireNonNullElse(params.integer("turn"), 0),
            params.required("move"),
            budget(params));
    params.finish();
    return Reply.json(analyses.run(() -> request.run(scope)));
  }

  static Reply file(Params params, Scope scope) {
    int id = id(params);
    ExportGames.Form form =
        Choices.parse(ExportGames.Form.class, "format", params.required("format"));
    params.finish();
    byte[] file = new ExportGames(GameIds.of(id), form).run(scope);
    return new Reply("application/octet-stream", file, "game-" + id + "." + Choices.name(form));
  }

  static Reply delete(Params params, Scope scope) {
    var request = new DeleteGames(GameIds.of(id(params)), false);
    params.finishChange();
    return Reply.json(request.run(Routes.forChange("delete game " + id(params), scope)));
  }
}
