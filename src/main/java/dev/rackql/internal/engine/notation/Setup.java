package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Position;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a game against the computer began with, as its record's description tells it. With the
 * moves, that is enough to play it again.
 *
 * @param rules the rules as CGP operations, or null in a game saved by release 0.1.0
 * @param start the CGP line that it began from; null for an empty board
 * @param tiles the tile set's name or file, as the player gave it. The same goes for the board
 */
public record Setup(
    int level,
    long seed,
    Vocabulary vocabulary,
    @Nullable String rules,
    @Nullable String start,
    @Nullable String tiles,
    @Nullable String board) {
  private static final Pattern DESCRIPTION =
      Pattern.compile(
          "rackql level (\\d{1,2}), seed (-?\\d{1,18})(?:, vocabulary (\\w+))?(, common words)?(,"
              + " clean words)?(?:, rules ([^,]+))?(?:, from ([^,]+))?(?:, tiles (.+?))?(?:, board"
              + " (.+))?");

  public Setup {
    // Eighteen digits always fit a long.
    seed %= 1_000_000_000_000_000_000L;
  }

  /** Returns nothing for a game that rackql did not begin. */
  public static Optional<Setup> of(GameRecord record) {
    return Optional.of(DESCRIPTION.matcher(record.pragma("description")))
        .filter(Matcher::matches)
        .map(
            parts ->
                new Setup(
                    Integer.parseInt(parts.group(1)),
                    Long.parseLong(parts.group(2)),
                    new Vocabulary(parts.group(3), parts.group(4) != null, parts.group(5) != null),
                    parts.group(6),
                    parts.group(7),
                    parts.group(8),
                    parts.group(9)));
  }

  /** Release 0.1.0 played every game by the usual rules. */
  String rulesPlayedBy() {
    return requireNonNullElse(rules, Stated.rules(HouseRules.USUAL));
  }

  public Setup with(@Nullable String tilesNow, @Nullable String boardNow) {
    return new Setup(level, seed, vocabulary, rules, start, tilesNow, boardNow);
  }

  /** The same game, in which the computer avoids slurs and obscenities from now on. */
  public Setup clean() {
    var known = new Vocabulary(vocabulary.lexicon(), vocabulary.common(), true);
    return vocabulary.avoidsOffence()
        ? this
        : new Setup(level, seed, known, rules, start, tiles, board);
  }

  /** Where the game began. */
  public Position position(Equipment equipment) {
    return start == null ? Position.of(new Board(equipment)) : Cgp.parse(start, equipment);
  }

  /** The text for the record's description, which {@link #of} reads back. */
  public String description(Equipment equipment) {
    return "rackql level "
        + level
        + part("seed", seed)
        + part("vocabulary", vocabulary.lexicon())
        + (vocabulary.common() ? ", common words" : "")
        + (vocabulary.clean() ? ", clean words" : "")
        + part("rules", Stated.rules(equipment))
        + part("from", start)
        + part("tiles", tiles)
        + part("board", board);
  }

  private static String part(String name, @Nullable Object value) {
    return value == null ? "" : ", " + name + " " + value;
  }
}
