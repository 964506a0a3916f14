package dev.rackql.internal.games;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.player.Level;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a game against the computer is played with. With its moves, that is enough to play it again.
 */
public record MatchSettings(
    Level level,
    long seed,
    @Nullable String lexicon,
    @Nullable String board,
    @Nullable String vocabulary) {
  private static final Pattern DESCRIPTION =
      Pattern.compile(
          "rackql level (\\d+), seed (-?\\d{1,18})(?:, vocabulary (\\w+))?(?:, board (.+))?");

  public MatchSettings {
    if (level.equals(Level.GREEDY)) {
      throw BadInputException.of("{level} is from 1 to 10.");
    }
    // Eighteen digits always fit a long.
    seed %= 1_000_000_000_000_000_000L;
  }

  /** From pragmas that other programs also read, or pass over. */
  public static MatchSettings of(GameRecord record) {
    Matcher parts = DESCRIPTION.matcher(record.pragma("description"));
    if (!parts.matches()) {
      throw new BadInputException(
          "That game was not begun by rackql, so its bag is unknown. 'rackql replay' can show it.");
    }
    return new MatchSettings(
        Level.parse(parts.group(1)),
        Long.parseLong(parts.group(2)),
        record.pragma("lexicon"),
        parts.group(4),
        parts.group(3));
  }

  String description() {
    return "rackql level %s, seed %s".formatted(level, seed)
        + (vocabulary == null ? "" : ", vocabulary " + vocabulary)
        + (board == null ? "" : ", board " + board);
  }
}
