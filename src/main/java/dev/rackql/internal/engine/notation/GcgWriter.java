package dev.rackql.internal.engine.notation;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Writes GCG that reads back the same. */
public final class GcgWriter {
  private static final String ENCODING = "character-encoding";

  /** Macondo refuses a record that has any other pragma. */
  private static final Set<String> COMMON_PRAGMAS =
      Set.of(
          "title description id lexicon game-type board-layout tile-distribution comment rack1 rack2"
              .split(" "));

  /** This note marks a rack that is written only because other programs need one. */
  static final String MADE_UP_RACK = "The rack is not known. These tiles only hold its place.";

  private GcgWriter() {}

  /**
   * Returns a game's original text, to be saved as UTF-8. A pragma is added wherever a reader would
   * otherwise assume another encoding, board, tile set or lexicon.
   *
   * @param lexicons the lexicons to name, in order. Other programs take the last
   */
  public static String restate(String text, Replay game, List<String> lexicons) {
    Equipment used = game.equipment();
    String stated = text;
    if (!isImplied(used, game.record())) {
      stated =
          state(
              state(stated, "tile-distribution", Names.of(used.tiles())),
              "board-layout",
              Names.of(used.layout()));
    }
    if (!String.join("\n", lexicons).equalsIgnoreCase(String.join("\n", Stated.lexiconsIn(text)))) {
      stated =
          lexicons.stream()
                  .map(name -> "#lexicon " + Names.ofLexicon(name) + "\n")
                  .collect(joining())
              + without(stated, "lexicon");
    }
    boolean isPlain = stated.equals(text) && text.chars().allMatch(c -> c < 128);
    return isPlain ? text : state(stated, ENCODING, "UTF-8");
  }

  private static boolean isImplied(Equipment used, GameRecord record) {
    try {
      Equipment assumed = EquipmentResolver.of(TileSet.builtIn("english")).equip(Stated.of(record));
      return assumed.tiles().name().equals(used.tiles().name())
          && assumed.layout().fullName().equals(used.layout().fullName());
    } catch (BadInputException notBuiltIn) {
      return false;
    }
  }

  private static String state(String text, String pragma, String content) {
    return "#" + pragma + " " + content + "\n" + without(text, pragma);
  }

  private static String without(String text, String pragma) {
    return text.replaceAll("(?im)^\\h*#" + pragma + "\\b.*\\R?", "");
  }

  /** Writes all that other programs need: each rack as far as it is known, score and total. */
  public static String complete(Replay game) {
    Map<String, String> pragmas = new LinkedHashMap<>(game.record().pragmas());
    pragmas.keySet().retainAll(COMMON_PRAGMAS);
    List<Event> events = new ArrayList<>();
    for (Replay.Step step : game.steps()) {
      Event event = step.event();
      Move move = step.move();
      String rack =
          switch (event.kind()) {
            case PLAY, PASS, EXCHANGE -> lacksRack(step) ? madeUpRack(step) : knownRack(step);
            case WITHDRAWAL -> events.get(events.size() - 1).rack();
            case RACK_PENALTY -> event.tiles();
            default -> event.rack();
          };
      String tiles =
          move != null && move.isPlay()
              ? MoveText.dotted(step.before().board(), move.play())
              : event.tiles();
      var whole =
          new Event(
              event.kind(),
              event.seat(),
              rack,
              event.square(),
              tiles,
              step.score(),
              step.total(),
              event.note(),
              event.took());
      events.add(lacksRack(step) ? whole.withNote(MADE_UP_RACK) : whole);
    }
    return write(new GameRecord(game.record().players(), pragmas, events));
  }

  /**
   * Writes a complete record of a followed game, with these pragmas where it has none of the name.
   * Other programs refuse a rack that cannot make its move, so such a rack is left out.
   */
  public static String complete(Replay game, Map<String, String> more) {
    Map<String, String> pragmas = new LinkedHashMap<>(game.record().pragmas());
    new TreeMap<>(more).forEach(pragmas::putIfAbsent);
    if (game.isFinished()) {
      pragmas.keySet().removeIf(name -> name.matches("rack[12]"));
    }
    List<Event> events =
        game.steps().stream()
            .map(step -> fitsItsRack(step) ? step.event() : step.event().withoutRack())
            .toList();
    return complete(
        new Replay(new GameRecord(game.record().players(), pragmas, events), game.equipment()));
  }

  private static boolean fitsItsRack(Replay.Step step) {
    Move move = step.move();
    return move == null
        || Rack.parse(move.tiles().tileSet(), step.event().rack()).union(move.tiles()).size()
            <= TileSet.RACK_SIZE;
  }

  /** Macondo refuses a pass with no tile on the rack, and an exchange of more than it shows. */
  private static int tilesNeeded(Replay.Step step) {
    return switch (step.event().kind()) {
      case PASS -> 1;
      case EXCHANGE ->
          step.move() == null
              ? Math.min(TileSet.RACK_SIZE, Integer.parseInt(step.event().tiles()))
              : 0;
      default -> 0;
    };
  }

  private static boolean lacksRack(Replay.Step step) {
    return step.before().rack().size() < tilesNeeded(step);
  }

  private static String madeUpRack(Replay.Step step) {
    byte[] unseen = step.before().unseen().sorted();
    return Rack.of(
            step.before().tileSet(),
            Arrays.copyOf(unseen, Math.min(unseen.length, tilesNeeded(step))))
        .toUpperCase();
  }

  private static String knownRack(Replay.Step step) {
    Move move = step.move();
    Rack known = move == null ? step.before().rack() : step.before().rack().union(move.tiles());
    String recorded = step.event().rack();
    return Rack.parse(known.tileSet(), recorded).contains(known) ? recorded : known.toUpperCase();
  }

  public static String write(GameRecord game) {
    List<String> lines = new ArrayList<>(List.of("#" + ENCODING + " UTF-8"));
    for (int seat = 0; seat < 2; seat++) {
      GameRecord.Player player = game.players().get(seat);
      String name = player.name().isEmpty() ? player.nick() : player.name();
      lines.add("#player" + (seat + 1) + " " + oneWord(player.nick()) + " " + name);
    }
    // The present racks close a record.
    List<String> closing = new ArrayList<>();
    game.pragmas()
        .forEach(
            (name, content) -> {
              if (name.equals(Notes.TIME_SO_FAR)) {
                closing.add(0, "#note " + content);
              } else if (!name.matches("rack[12]")) {
                lines.add("#" + (name.equals("comment") ? "note" : name) + " " + content);
              } else if (!content.isEmpty()) {
                closing.add("#" + name + " " + content);
              }
            });
    for (Event event : game.events()) {
      String nick = oneWord(game.players().get(event.seat()).nick());
      lines.add(">%s: %s %s %s".formatted(nick, rack(event), move(event), numbers(event)));
      if (event.took() != null) {
        lines.add("#note " + Notes.ofTime(Notes.TIME, event.took()));
      }
      event.note().lines().forEach(note -> lines.add("#note " + note));
    }
    lines.addAll(closing);
    return lines.stream().map(String::strip).collect(joining("\n", "", "\n"));
  }

  /** A list of plays may have a nick of several words. */
  public static String oneWord(String nick) {
    return nick.replaceAll("[\\h:]", "_");
  }

  /** Quackle needs something in the place of a turn's rack. */
  private static String rack(Event event) {
    boolean needsOne = event.kind().isTurn() || event.kind() == GameRecord.Kind.WITHDRAWAL;
    return needsOne && event.rack().isEmpty() ? "_" : event.rack();
  }

  private static String numbers(Event event) {
    Integer score = event.score();
    return score == null
        ? ""
        : (score < 0 ? "" : "+") + score + " " + Objects.toString(event.total(), "");
  }

  private static String move(Event event) {
    return switch (event.kind()) {
      case PLAY -> event.square() + " " + event.tiles();
      case PASS, EXCHANGE -> "-" + event.tiles();
      case WITHDRAWAL -> "--";
      case CHALLENGE_BONUS -> "(challenge)";
      case TIME_PENALTY -> "(time)";
      case RACK_BONUS, RACK_PENALTY -> "(" + event.tiles() + ")";
    };
  }
}
