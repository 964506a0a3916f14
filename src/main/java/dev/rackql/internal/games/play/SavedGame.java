package dev.rackql.internal.games.play;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Names;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the record of a match, using only pragmas that other programs can read too. */
public record SavedGame(
    Setup setup,
    Equipment equipment,
    String lexicon,
    List<GameRecord.Event> events,
    boolean assisted) {
  public static final String PERSONS_NICK = "you";
  public static final String COMPUTERS_NICK = "rackql";
  public static final String RESIGNED = "You resigned.";

  /** The title of a game in which the person had help. */
  private static final String ASSISTED = "Played with hints or undo.";

  private static final List<GameRecord.Player> PLAYERS =
      List.of(
          new GameRecord.Player(PERSONS_NICK, "You"),
          new GameRecord.Player(COMPUTERS_NICK, "rackql"));

  /** Gives only the person's rack, as MAGPIE reads one at most. The seed gives the computer's. */
  GameRecord unfinished(Rack persons) {
    return record(events, Map.of("rack1", persons.toUpperCase()));
  }

  GameRecord finished() {
    return record(events, Map.of());
  }

  /** A resignation is a note on the last event, or the title if there is no event. */
  GameRecord resigned() {
    if (events.isEmpty()) {
      return record(events, Map.of("title", RESIGNED));
    }
    List<GameRecord.Event> noted = new ArrayList<>(events);
    noted.add(noted.remove(noted.size() - 1).withNote(RESIGNED));
    return record(noted, Map.of());
  }

  private GameRecord record(List<GameRecord.Event> told, Map<String, String> more) {
    Map<String, String> pragmas = new LinkedHashMap<>();
    pragmas.put("description", setup.description(equipment));
    pragmas.put("lexicon", Names.ofLexicon(lexicon));
    pragmas.put("board-layout", Names.of(equipment.layout()));
    pragmas.put("tile-distribution", Names.of(equipment.tiles()));
    if (assisted) {
      pragmas.put("title", ASSISTED);
    }
    pragmas.putAll(more);
    return new GameRecord(PLAYERS, pragmas, told);
  }

  /** Leaves out the computer's racks and exchanges, and the seed from which they follow. */
  static GameRecord withoutSecrets(Replay game) {
    Map<String, String> pragmas = new LinkedHashMap<>(game.record().pragmas());
    pragmas.put(
        "description", "An unfinished game against level " + setupOf(game.record()).level());
    return new GameRecord(PLAYERS, pragmas, game.steps().stream().map(SavedGame::asSeen).toList());
  }

  private static GameRecord.Event asSeen(Replay.Step step) {
    GameRecord.Event event = step.event();
    Move move = step.move();
    if (event.seat() == Match.PERSON || move == null) {
      return event;
    }
    return new GameRecord.Event(
        event.kind(),
        event.seat(),
        move.isPlay() ? move.tiles().toUpperCase() : "",
        event.square(),
        move.isExchange() ? String.valueOf(move.tiles().size()) : event.tiles(),
        event.score(),
        event.total(),
        event.note());
  }

  /** Returns whether a text is the record of a game that rackql began. */
  public static boolean isOne(String text) {
    return GcgReader.looksLike(text) && Setup.of(GcgReader.parse(text)).isPresent();
  }

  public static boolean isFinished(String text) {
    return !GcgReader.parse(text).pragmas().containsKey("rack1");
  }

  /** Games that release 0.1.0 saved have the resignation in a comment. */
  public static boolean isResigned(GameRecord record) {
    return record.pragma("comment").equals(RESIGNED)
        || record.pragma("title").equals(RESIGNED)
        || record.events().stream().anyMatch(event -> event.note().equals(RESIGNED));
  }

  public static boolean isAssisted(GameRecord record) {
    return record.pragma("title").equals(ASSISTED);
  }

  static Setup setupOf(GameRecord record) {
    return Setup.of(record)
        .orElseThrow(
            () ->
                BadInputException.of(
                    "That game was not begun by rackql, so its bag is unknown.[ `replay` can show"
                        + " it.]"));
  }

  /** Returns the board and tiles as the player named them. */
  public static EquipmentSpec specOf(GameRecord record) {
    Setup setup = setupOf(record);
    return new EquipmentSpec(setup.board(), setup.tiles());
  }
}
