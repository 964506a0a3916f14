package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.GameRecord.Player;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game as people type it in: a turn a line, as in {@code 8F HOUSE}. A number, a name and a rack
 * may come first, and the score last.
 */
public final class Scoresheet {

  private final Board board;
  private final List<String> names = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final int[] totals = new int[2];
  private String rack = "";
  private int seat;

  /** Whether a lone word before a play is its player's name, and not its rack. */
  private final boolean hasBareNames;

  private Scoresheet(Equipment equipment, List<String> lines) {
    hasBareNames =
        TypedTurn.haveBareNames(
            lines.stream().flatMap(line -> TypedTurn.on(line).stream()).toList());
    board = new Board(equipment);
  }

  /** Whether a line has a play. */
  public static boolean looksLike(String text) {
    return text.lines().flatMap(line -> TypedTurn.on(line).stream()).anyMatch(TypedTurn::isPlay);
  }

  public static GameRecord parse(String text, Equipment equipment) {
    List<String> lines = text.lines().toList();
    var sheet = new Scoresheet(equipment, lines);
    BadInputException.forEachLine(lines, "Line ", sheet::read);
    List<Player> players = List.of(sheet.player(0), sheet.player(1));
    Map<String, String> pragmas = new LinkedHashMap<>(Stated.pragmasIn(text));
    pragmas.put("rack" + (sheet.seat + 1), sheet.rack);
    return new GameRecord(players, pragmas, List.copyOf(sheet.events));
  }

  private Player player(int number) {
    return number < names.size() ? new Player(names.get(number), "") : Player.unnamed(number);
  }

  private void read(String line) {
    Optional<TypedTurn> turn = TypedTurn.on(line);
    Optional<String> held = GridText.rackOn(line);
    if (turn.isPresent()) {
      add(turn.get());
    } else if (held.isPresent()) {
      rack = Rack.parse(board.tileSet(), held.get()).toUpperCase();
    } else if (!line.matches("[\\h,;\"]*(#.*)?")
        && (!events.isEmpty() || line.matches("(?i).*\\b(\\d\\d?[a-z]|[a-z]\\d\\d?)\\b.*"))) {
      // Only a title may be skipped, and a title names no square.
      throw BadInputException.of(
          "%s is no turn. Write 8F HOUSE, exchange QV or pass.", quote(line.strip()));
    }
  }

  private void add(TypedTurn turn) {
    if (!turn.player(hasBareNames).isEmpty()) {
      seat = seatOf(turn.player(hasBareNames));
    }
    String tiles = turn.tiles();
    Kind kind = tiles.isEmpty() ? Kind.PASS : Kind.EXCHANGE;
    int score = 0;
    if (turn.isPlay()) {
      kind = Kind.PLAY;
      tiles = MoveText.asRecorded(board.tileSet(), tiles);
      Move move = Move.of(board, MoveText.play(board, turn.square(), tiles));
      score = requireNonNullElse(turn.score(), move.score());
      board.place(move.play());
    }
    totals[seat] += score;
    String held = board.tileSet().upper(turn.rack(hasBareNames).orElse(rack));
    events.add(new Event(kind, seat, held, turn.square(), tiles, score, totals[seat], ""));
    seat = 1 - seat;
    rack = "";
  }

  private int seatOf(String typed) {
    String name = names.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(typed);
    if (!names.contains(name)) {
      names.add(name);
    }
    if (names.size() > 2) {
      throw new BadInputException("rackql reads games of two players.");
    }
    return names.indexOf(name);
  }
}
