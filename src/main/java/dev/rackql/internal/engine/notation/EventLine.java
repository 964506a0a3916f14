package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a GCG event line after the player's nick: the rack, the event, the score and the
 * total. Only the event is required.
 */
record EventLine(
    String rack,
    Kind kind,
    String square,
    String tiles,
    @Nullable Integer score,
    @Nullable Integer total) {
  private static final String SCORE = "(\\+-?|-)\\d{1,5}|0";
  private static final String TOTAL = "-?\\d{1,6}";

  static EventLine parse(String text) {
    List<String> tokens =
        List.of(text.strip().replaceFirst("\\btimepenalty -?\\d+", "(time)").split("\\h+"));
    int at =
        IntStream.range(0, tokens.size())
            .filter(i -> startsEvent(tokens, i))
            .findFirst()
            .orElseThrow(() -> noMove(tokens));
    if (at > 1) {
      throw new BadInputException("expected one rack, then a square such as 8D and a word.");
    }
    boolean isPlay = Square.isSquare(tokens.get(at));
    int last = isPlay ? at + 1 : at;
    String move = tokens.get(last);
    Integer score = number(tokens, last + 1, SCORE);
    Kind kind = isPlay ? Kind.PLAY : kindOf(move, score);
    if (score == null && !kind.isTurn() && kind != Kind.WITHDRAWAL) {
      throw malformed();
    }
    return new EventLine(
        at == 1 ? tilesIn(tokens.get(0)) : "",
        kind,
        isPlay ? tokens.get(at).toUpperCase(Locale.ROOT) : "",
        tilesOf(kind, move),
        score,
        number(tokens, last + 2, TOTAL));
  }

  private static boolean startsEvent(List<String> tokens, int at) {
    String token = tokens.get(at);
    return Square.isSquare(token)
        ? at + 1 < tokens.size() && !tokens.get(at + 1).matches(SCORE)
        : token.matches("-.*|\\(.*\\)");
  }

  /** Reads a number, or returns null past the end of the line. */
  private static @Nullable Integer number(List<String> tokens, int at, String form) {
    if (at >= tokens.size()) {
      return null;
    }
    if (!tokens.get(at).matches(form)) {
      throw malformed();
    }
    return Integer.valueOf(tokens.get(at).replace("+", ""));
  }

  private static Kind kindOf(String move, @Nullable Integer score) {
    return switch (move.toLowerCase(Locale.ROOT)) {
      case "-", "-0" -> Kind.PASS;
      case "--" -> Kind.WITHDRAWAL;
      case "(challenge)" -> Kind.CHALLENGE_BONUS;
      case "(time)" -> Kind.TIME_PENALTY;
      default -> {
        if (move.startsWith("-")) {
          yield Kind.EXCHANGE;
        }
        yield score != null && score < 0 ? Kind.RACK_PENALTY : Kind.RACK_BONUS;
      }
    };
  }

  private static String tilesOf(Kind kind, String move) {
    return switch (kind) {
      case PLAY -> bracketed(move);
      case EXCHANGE ->
          move.contains("_") ? String.valueOf(move.length() - 1) : bracketed(move.substring(1));
      case RACK_BONUS, RACK_PENALTY -> tilesIn(move.substring(1, move.length() - 1));
      default -> "";
    };
  }

  /** Where a rack is not known, Quackle writes {@code UNKNOWN}, or {@code _} for no tile. */
  static String tilesIn(String rack) {
    return rack.equals("UNKNOWN") ? "" : bracketed(rack).replace("_", "");
  }

  /** Quackle puts bars around a tile of several letters. */
  private static String bracketed(String tiles) {
    return tiles.replaceAll("\\|([^|]+)\\|", "[$1]");
  }

  /** Whether its score and total fit a player who had that total before. */
  boolean follows(int before) {
    return score == null || total == null || before + score == total;
  }

  private static BadInputException noMove(List<String> tokens) {
    List<String> unscored = tokens.stream().takeWhile(token -> !token.matches(SCORE)).toList();
    return unscored.isEmpty() || unscored.get(0).isEmpty()
        ? malformed()
        : BadInputException.of(
            "%s is no move. A play has a square and a word, as in 8D WORD.",
            BadInputException.quote(unscored.get(unscored.size() - 1)));
  }

  static BadInputException malformed() {
    return new BadInputException(
        "an event ends with its score and the total, as in '>nick: RACK 8D WORD +32 32'.");
  }
}
