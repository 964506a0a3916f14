package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.words.CheckRequest;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Finds the words that players missed: bingos, the valid anagrams of their phonies, the true words
 * behind their errors in challenges, and other words that they did not know.
 *
 * @param player null for every player
 */
public record MissedWords(GameIds games, @Nullable String player) implements Serializable {
  /** Returns them in the order of the turns, leaving out reviews that are outdated. */
  public Set<String> in(Finder finder) {
    DSLContext sql = finder.table().publicSql();
    Condition seats = Players.is(player, SEATS.PLAYER, sql).and(games.has(SEATS.GAME, sql));
    SeatTotals.warnOfUnreviewed(seats, finder);
    Messages messages = finder.caller();
    Set<String> words = new LinkedHashSet<>();
    Set<String> overruled = new LinkedHashSet<>();
    Map<String, Set<String>> misleading = new TreeMap<>();
    for (var row : missed(seats, sql)) {
      String word = finder.tiles().asWord(row.get(0, String.class));
      String judgedWith = row.get(TURNS.JUDGED_WITH);
      boolean isAskedFor = finder.isChosen() && finder.name().equals(judgedWith);
      if (!isAskedFor && GameLexicons.of(row).outdates(judgedWith, finder.table().catalog())) {
        overruled.add(String.valueOf(row.get(GAMES.ID)));
      } else if (wouldMislead(word, judgedWith, finder)) {
        misleading.computeIfAbsent(judgedWith, key -> new LinkedHashSet<>()).add(word);
      } else {
        words.add(word);
      }
    }
    misleading.forEach(
        (judge, left) ->
            messages.warn(
                "no card of %s was made for %s, as it would have answers that %s lacks. Make it"
                    + " in that lexicon[, with {lexicon}].",
                finder.name(), Counts.some(List.copyOf(left)), judge));
    if (!overruled.isEmpty()) {
      messages.warn(
          "game %s makes no cards, as it was reviewed with another lexicon than its own.",
          Counts.some(List.copyOf(overruled)));
    }
    List<String> lacking =
        words.stream().filter(word -> !CheckRequest.isValid(word, finder)).toList();
    if (!lacking.isEmpty()) {
      messages.warn(
          "some missed words are not in %s: %s.[ Choose the one that judged their game with"
              + " {lexicon}.]",
          finder.name(), Counts.some(lacking));
    }
    return words;
  }

  private static List<org.jooq.Record> missed(Condition seats, DSLContext sql) {
    Table<?> sides = SEATS.join(GAMES).on(GAMES.ID.eq(SEATS.GAME));
    Table<?> turns = sides.join(TURNS).on(TURNS.GAME.eq(SEATS.GAME), TURNS.SEAT.eq(SEATS.SEAT));
    // The words of a challenge are listed under the other player's turn.
    Table<?> listed =
        sides
            .join(MISSED_WORDS)
            .on(MISSED_WORDS.GAME.eq(SEATS.GAME), MISSED_WORDS.SEAT.eq(SEATS.SEAT))
            .join(TURNS)
            .on(MISSED_WORDS.GAME.eq(TURNS.GAME), MISSED_WORDS.TURN.eq(TURNS.TURN));
    Condition isCostly = TURNS.UNKNOWN_WORD.isNotNull().and(TURNS.LOSS.ge(TurnReview.COSTLY));
    List<org.jooq.Record> rows = new ArrayList<>(words(MISSED_WORDS.WORD, listed, seats, sql));
    rows.addAll(words(TURNS.UNKNOWN_WORD, turns, seats.and(isCostly), sql));
    rows.sort(
        Comparator.comparing((org.jooq.Record row) -> row.get(GAMES.ID))
            .thenComparing(row -> row.get(TURNS.TURN)));
    return rows;
  }

  private static List<org.jooq.Record> words(
      Field<String> word, Table<?> from, Condition which, DSLContext sql) {
    return sql.select(
            List.of(
                word,
                TURNS.JUDGED_WITH,
                GAMES.ID,
                TURNS.TURN,
                GAMES.OWN_LEXICON,
                GAMES.GIVEN_LEXICON))
        .from(from)
        .where(which)
        .andNot(TURNS.OUTDATED)
        .fetch();
  }

  /**
   * A card asks for every anagram in its own lexicon. The bundled list is in use until the player
   * chooses another, and it has many anagrams that the game's lexicon would not have allowed.
   */
  private static boolean wouldMislead(String word, String judge, Finder finder) {
    WordTable own = finder.table();
    if (!own.lexicon().isBundled()
        || judge.equals(finder.name())
        || own.catalog().find(judge).isEmpty()) {
      return false;
    }
    Finder played = finder.on(judge);
    return own
        .sql()
        .select(WORDS.WORD)
        .from(WORDS)
        .where(
            WORDS.ALPHAGRAM.eq(DSL.select(WORDS.ALPHAGRAM).from(WORDS).where(WORDS.WORD.eq(word))))
        .fetch(WORDS.WORD)
        .stream()
        .anyMatch(anagram -> !CheckRequest.isValid(anagram, played));
  }
}
