package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Names;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.tiles.Rack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the record of a match, using only pragmas that other programs can read too.
 *
 * @param soFar the time that the player to move has used since the last turn
 */
public record SavedGame(
    String description,
    Equipment equipment,
    String lexicon,
    List<GameRecord.Event> events,
    Duration soFar,
    boolean assisted) {
  public static final String PERSONS_NICK = "you";
  public static final String COMPUTERS_NICK = "rackql";

  /** The title of a game in which the person had help. */
  private static final String ASSISTED = "Played with hints or undo.";

  private static final List<GameRecord.Player> PLAYERS =
      List.of(
          new GameRecord.Player(PERSONS_NICK, "You"),
          new GameRecord.Player(COMPUTERS_NICK, "rackql"));

  /** Gives only the person's rack, as MAGPIE reads one at most. The seed gives the computer's. */
  GameRecord unfinished(Rack persons, boolean awaitsLastWord) {
    String note = awaitsLastWord ? Notes.STILL_OPEN : Notes.REPLY_TO_COME;
    return record(
        awaitsLastWord || persons.isEmpty() ? noting(note) : events,
        Map.of("rack1", persons.toUpperCase()));
  }

  GameRecord finished() {
    return record(events, Map.of());
  }

  /** How the person lost is a note on the last event, or the title if there is no event. */
  GameRecord endedBy(String note) {
    return events.isEmpty()
        ? record(events, Map.of("title", note))
        : record(noting(note), Map.of());
  }

  private List<GameRecord.Event> noting(String note) {
    List<GameRecord.Event> noted = new ArrayList<>(events);
    noted.add(noted.remove(noted.size() - 1).withNote(note));
    return noted;
  }

  private GameRecord record(List<GameRecord.Event> told, Map<String, String> more) {
    Map<String, String> pragmas = new LinkedHashMap<>();
    pragmas.put("description", description);
    pragmas.put("lexicon", Names.ofLexicon(lexicon));
    pragmas.put("board-layout", Names.of(equipment.layout()));
    pragmas.put("tile-distribution", Names.of(equipment.tiles()));
    if (assisted) {
      pragmas.put("title", ASSISTED);
    }
    if (!soFar.isZero()) {
      pragmas.put(Notes.TIME_SO_FAR, Notes.ofTime(Notes.TIME_SO_FAR, soFar));
    }
    pragmas.putAll(more);
    return new GameRecord(PLAYERS, pragmas, told);
  }

  /** Leaves out the computer's racks and exchanges, and the seed from which they follow. */
  static GameRecord withoutSecrets(Replay game) {
    Map<String, String> pragmas = new LinkedHashMap<>(game.record().pragmas());
    pragmas.put("description", Setup.withoutSeed(game.record()));
    List<GameRecord.Event> seen = new ArrayList<>();
    for (Replay.Step step : game.steps()) {
      GameRecord.Event event = step.event();
      if (event.seat() == Match.PERSON) {
        seen.add(event);
      } else if (step.move() == null) {
        // Quackle takes a verdict with no rack for the end of the game, so it repeats the tiles
        // played.
        seen.add(event.showing(seen.get(seen.size() - 1).rack(), ""));
      } else {
        seen.add(asSeen(event, requireNonNullElse(step.move(), Move.pass(game.tiles()))));
      }
    }
    return new GameRecord(PLAYERS, pragmas, seen);
  }

  private static GameRecord.Event asSeen(GameRecord.Event event, Move move) {
    return event.showing(
        move.isPlay() ? move.tiles().toUpperCase() : "",
        move.isExchange() ? String.valueOf(move.tiles().size()) : event.tiles());
  }

  /** Returns whether a text is the record of a game that rackql began. */
  public static boolean isOne(String text) {
    return GcgReader.looksLike(text) && Setup.of(GcgReader.parse(text)).isPresent();
  }

  public static boolean isFinished(String text) {
    GameRecord record = GcgReader.parse(text);
    return !record.pragmas().containsKey("rack1")
        && !record.hasNote(Notes.STILL_OPEN)
        && !record.hasNote(Notes.REPLY_TO_COME);
  }

  /** Games that release 0.1.0 saved have the resignation in a comment. */
  public static boolean isResigned(GameRecord record) {
    return record.pragma("comment").equals(Notes.RESIGNED)
        || record.pragma("title").equals(Notes.RESIGNED)
        || record.hasNote(Notes.RESIGNED);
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
