package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Position;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a game against the computer began with, as its record's description tells it. With the
 * moves, that is enough to play it again.
 *
 * @param clock null for a game with no time limit
 * @param rules the rules as CGP operations, or null in a game saved by release 0.1.0
 * @param start the CGP line that it began from; null for an empty board
 * @param tiles the tile set's name or file, as the player gave it. The same goes for the board
 */
public record Setup(
    int level,
    long seed,
    Vocabulary vocabulary,
    ChallengeRule challenge,
    @Nullable Clock clock,
    @Nullable String rules,
    @Nullable String start,
    @Nullable String tiles,
    @Nullable String board) {
  public Setup {
    // Eighteen digits always fit a long.
    seed %= 1_000_000_000_000_000_000L;
  }

  /** Returns nothing for a game that rackql did not begin. */
  public static Optional<Setup> of(GameRecord record) {
    Map<String, String> settings = Settings.read(record.pragma("description"));
    String level = settings.getOrDefault("level", "");
    String seed = settings.getOrDefault("seed", "");
    if (!level.matches("\\d{1,2}") || !seed.matches("-?\\d{1,18}")) {
      return Optional.empty();
    }
    Predicate<String> isOn = key -> "true".equals(settings.get(key));
    String clock = settings.get("clock");
    return Optional.of(
        new Setup(
            Integer.parseInt(level),
            Long.parseLong(seed),
            new Vocabulary(settings.get("vocabulary"), isOn.test("common"), isOn.test("clean")),
            ChallengeRule.parse(settings.getOrDefault("challenge", "void")),
            clock == null ? null : Clock.parse(clock),
            settings.get("rules"),
            settings.get("from"),
            settings.get("tiles"),
            settings.get("board")));
  }

  /** The description of a record that must not tell the seed, from which the racks follow. */
  public static String withoutSeed(GameRecord record) {
    Map<String, @Nullable Object> settings =
        new LinkedHashMap<>(Settings.read(record.pragma("description")));
    settings.remove("seed");
    return Settings.write(settings);
  }

  /** The settings of a record that is {@link #withoutSeed}, by their keys. Any other has none. */
  public static Map<String, String> settingsWithoutSeed(GameRecord record) {
    return of(record).isPresent() ? Map.of() : Settings.read(record.pragma("description"));
  }

  /** Release 0.1.0 played every game by the usual rules. */
  String rulesPlayedBy() {
    return requireNonNullElse(rules, Stated.rules(HouseRules.USUAL));
  }

  public Setup with(@Nullable String tilesNow, @Nullable String boardNow) {
    return new Setup(level, seed, vocabulary, challenge, clock, rules, start, tilesNow, boardNow);
  }

  /** The same game, in which the computer avoids slurs and obscenities from now on. */
  public Setup clean() {
    var known = new Vocabulary(vocabulary.lexicon(), vocabulary.common(), true);
    return vocabulary.avoidsOffence()
        ? this
        : new Setup(level, seed, known, challenge, clock, rules, start, tiles, board);
  }

  /** Where the game began. */
  public Position position(Equipment equipment) {
    return start == null ? Position.of(new Board(equipment)) : Cgp.parse(start, equipment);
  }

  /** The text for the record's description, which {@link #of} reads back. */
  public String description(Equipment equipment) {
    Map<String, @Nullable Object> settings = new LinkedHashMap<>();
    settings.put("level", level);
    settings.put("seed", seed);
    settings.put("challenge", challenge == ChallengeRule.VOID ? null : challenge);
    settings.put("clock", clock == null ? null : clock.minutes());
    settings.put("vocabulary", vocabulary.lexicon());
    settings.put("common", vocabulary.common() ? true : null);
    settings.put("clean", vocabulary.clean() ? true : null);
    settings.put("rules", Stated.rules(equipment));
    settings.put("from", start);
    settings.put("tiles", tiles);
    settings.put("board", board);
    return Settings.write(settings);
  }
}
