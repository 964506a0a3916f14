package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as people type it in: a turn a line, as in {@code 8F HOUSE}. A number, a name and a rack
 * may come first, and the score last.
 */
public final class Scoresheet {
  private static final Pattern TURN =
      Pattern.compile(
          "(?:\\d+[.)]? )?(?:(?<name>\\p{L}[\\p{L} ]*): )?(?:(?<rack>[\\p{L}?\\[\\]]+) )??"
              + "(?:(?<square>%1$s):? (?<word>%2$s)|(?<wordFirst>%2$s) (?:at )?(?<squareLast>%1$s)"
                  .formatted(
                      "\\d{1,2}[A-Za-z]|[A-Za-z]\\d{1,2}",
                      "(?=[.(\\[]*\\p{L})[\\p{L}\\p{M}.()\\[\\]]{2,}")
              + "|(?i:pass|-)|(?i:(?:exchange|exch|swap) |-)(?<exchanged>[\\p{L}?\\[\\]]+|[1-7]))"
              + "(?: \\(?\\+?(?<score>\\d{1,4})\\)?(?: \\d{1,5})?)?");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;\"]+");
  private static final int LONGEST_LINE = 200;

  private final Board board;
  private final List<String> names = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final int[] totals = new int[2];
  private String rack = "";
  private int seat;

  private Scoresheet(Equipment equipment) {
    board = new Board(equipment);
  }

  /** Whether a line has a play. */
  public static boolean looksLike(String text) {
    return text.lines()
        .map(Scoresheet::turn)
        .anyMatch(turn -> turn.matches() && square(turn) != null);
  }

  private static Matcher turn(String line) {
    return TURN.matcher(
        line.length() > LONGEST_LINE ? "" : SEPARATORS.matcher(line).replaceAll(" ").strip());
  }

  private static @Nullable String square(Matcher turn) {
    return turn.group("square") != null ? turn.group("square") : turn.group("squareLast");
  }

  public static GameRecord parse(String text, Equipment equipment) {
    var sheet = new Scoresheet(equipment);
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        sheet.read(lines.get(i));
      } catch (BadInputException e) {
        throw e.at("Line " + (i + 1));
      }
    }
    List<GameRecord.Player> players =
        IntStream.of(0, 1)
            .mapToObj(
                seat ->
                    new GameRecord.Player(
                        seat < sheet.names.size() ? sheet.names.get(seat) : "player" + (seat + 1),
                        ""))
            .toList();
    return new GameRecord(
        players, Map.of("rack" + (sheet.seat + 1), sheet.rack), List.copyOf(sheet.events));
  }

  private void read(String line) {
    Matcher turn = turn(line);
    Optional<String> held = GridText.rackOn(line);
    if (turn.matches()) {
      add(turn);
    } else if (held.isPresent()) {
      rack = Rack.parse(board.tileSet(), held.get()).toUpperCase();
    } else if (!line.matches("[\\h,;\"]*(#.*)?")
        && (!events.isEmpty() || line.matches("(?i).*\\b(\\d\\d?[a-z]|[a-z]\\d\\d?)\\b.*"))) {
      // Only a title goes unread, and that names no square.
      throw BadInputException.of(
          "%s is no turn. Write 8F HOUSE, exchange QV or pass.", quote(line.strip()));
    }
  }

  private void add(Matcher turn) {
    if (turn.group("name") != null) {
      seat = seatOf(turn.group("name"));
    }
    String square = requireNonNullElse(square(turn), "").toUpperCase(Locale.ROOT);
    String tiles = requireNonNullElse(turn.group("exchanged"), "");
    Kind kind = tiles.isEmpty() ? Kind.PASS : Kind.EXCHANGE;
    int score = 0;
    if (!square.isEmpty()) {
      kind = Kind.PLAY;
      tiles =
          MoveText.asRecorded(
              board.tileSet(), requireNonNullElse(turn.group("word"), turn.group("wordFirst")));
      Move move = Move.of(board, MoveText.play(board, square, tiles));
      score = turn.group("score") == null ? move.score() : Integer.parseInt(turn.group("score"));
      board.place(move.play());
    }
    totals[seat] += score;
    events.add(
        new Event(
            kind,
            seat,
            board.tileSet().upper(requireNonNullElse(turn.group("rack"), rack)),
            square,
            tiles,
            score,
            totals[seat],
            ""));
    seat = 1 - seat;
    rack = "";
  }

  private int seatOf(String name) {
    if (!names.contains(name)) {
      names.add(name);
    }
    if (names.size() > 2) {
      throw new BadInputException("rackql reads games of two players.");
    }
    return names.indexOf(name);
  }
}
