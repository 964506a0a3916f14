package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.FollowedGame;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Names;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.stored.StoreFollowed;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to the Board view's game. The server keeps nothing: the page sends the record, or the
 * position that it begins from, with whatever the person has typed into the boxes since.
 */
final class PageFollow {
  private enum Action {
    MOVE,
    CORRECT,
    INSERT,
    REMOVE,
    WITHDRAW,
    LOSE_TURN,
    BONUS,
    END,
    DOWNLOAD,
    KEEP
  }

  /**
   * The game after the change. If a turn is no longer possible, the record stops before it.
   *
   * @param turn the number of events before it
   * @param draft the text of the whole game, for the next correction
   * @param waiting that turn, and those after it
   */
  private record Changed(
      PageBoards.Recorded record,
      @Nullable String problem,
      int turn,
      String draft,
      List<Waiting> waiting) {}

  private record Waiting(
      int seat, GameRecord.Kind kind, String square, String word, List<String> rack) {}

  private final Params params;
  private final Finder finder;
  private final Action action;

  private PageFollow(Params params, Finder finder) {
    this.params = params;
    this.finder = finder;
    this.action = Choices.parse(Action.class, "action", params.required("action"));
    Stream.of(
            ("game position draft place seat named name0 name1 rack0 rack1 added0 added1 turn rack"
                    + " square word points id opened")
                .split(" "))
        .forEach(params::all);
    if (action == Action.KEEP) {
      params.finishChange();
    } else {
      params.finish();
    }
  }

  static Reply follow(Params params, Scope scope) {
    // The snapshot is closed before any write begins.
    Object result = scope.read(finder -> new PageFollow(params, finder).answer());
    return Reply.json(
        result instanceof StoreFollowed store
            ? store.run(Routes.forChange("add a game from Board", scope))
            : result);
  }

  private Object answer() {
    FollowedGame.Outcome outcome = changed().outcome();
    Replay game = outcome.possible();
    return switch (action) {
      case DOWNLOAD -> gcg(game);
      case KEEP ->
          new StoreFollowed(
              gcg(game), game.equipment(), text("opened").isEmpty() ? null : replay("opened"));
      default ->
          new Changed(
              PageBoards.describe(game, GcgWriter.write(game.record())),
              outcome.problem(),
              game.record().events().size(),
              GcgWriter.write(outcome.record()),
              outcome.record().events().stream()
                  .skip(game.record().events().size())
                  .map(event -> waiting(event, game.tiles()))
                  .toList());
    };
  }

  private static Waiting waiting(GameRecord.Event event, TileSet tiles) {
    List<String> rack = PageJson.rack(Rack.parse(tiles, event.rack()));
    return new Waiting(event.seat(), event.kind(), event.square(), event.tiles(), rack);
  }

  /** A record from a file that names no lexicon may not have been played with the one in use. */
  private String gcg(Replay game) {
    Map<String, String> pragmas = new HashMap<>();
    pragmas.put("id", "rackql " + params.required("id").replaceAll("[^\\w-]", ""));
    if (text("opened").isEmpty()) {
      pragmas.put("lexicon", Names.ofLexicon(finder.name()));
    }
    return GcgWriter.complete(game, pragmas);
  }

  private FollowedGame changed() {
    Replay record = text("game").isEmpty() ? null : replay("game");
    FollowedGame game;
    TileSet tiles;
    if (record == null) {
      Position start = GivenPosition.of(params.required("position")).read(finder);
      tiles = start.tileSet();
      game = FollowedGame.from(start, racksAt(start));
    } else {
      tiles = record.tiles();
      game =
          text("draft").isEmpty()
              ? FollowedGame.of(record)
              : new FollowedGame(GcgReader.parse(text("draft")), record.equipment());
    }
    if (text("draft").isEmpty()) {
      takeBoxes(game, tiles);
    }
    int turn = number("turn");
    switch (action) {
      case MOVE -> game.add(seat(), params.required("square"), text("word"));
      case CORRECT -> game.correct(turn, rack("rack", tiles), text("square"), text("word"));
      case INSERT -> game.insert(turn, rack("rack", tiles), text("square"), text("word"));
      case REMOVE -> game.remove(turn);
      case WITHDRAW -> game.withdraw(turn);
      case LOSE_TURN -> game.loseTurn(turn);
      case BONUS -> game.addBonus(turn, number("points"));
      case END -> game.end();
      case DOWNLOAD, KEEP -> {}
    }
    return game;
  }

  /**
   * If a game that was only set up is ended with no rack, the player to move has the last tiles.
   */
  private List<Rack> racksAt(Position start) {
    List<Rack> racks = List.of(rack("rack0", start.tileSet()), rack("rack1", start.tileSet()));
    if (action != Action.END || !racks.stream().allMatch(Rack::isEmpty)) {
      return racks;
    }
    return seat() == 0
        ? List.of(start.unseen(), racks.get(1))
        : List.of(racks.get(0), start.unseen());
  }

  private void takeBoxes(FollowedGame game, TileSet tiles) {
    game.cutAt(requireNonNullElse(params.integer("place"), Integer.MAX_VALUE));
    game.setRacks(List.of(rack("rack0", tiles), rack("rack1", tiles)));
    for (int seat = 0; seat < 2; seat++) {
      game.addPoints(seat, number("added" + seat));
      if (params.flag("named")) {
        game.setName(seat, text("name" + seat));
      }
    }
  }

  private Replay replay(String name) {
    return new Positions(finder, EquipmentSpec.USUAL).replay(text(name), Limits.GAME_EVENTS);
  }

  private int seat() {
    int seat = number("seat");
    if (seat != 0 && seat != 1) {
      throw new BadInputException("A seat is 0 or 1.");
    }
    return seat;
  }

  private Rack rack(String name, TileSet tiles) {
    return Rack.parse(tiles, text(name));
  }

  private String text(String name) {
    return requireNonNullElse(params.text(name), "");
  }

  private int number(String name) {
    return requireNonNullElse(params.integer(name), 0);
  }
}
