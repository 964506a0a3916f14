package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Counts;
import dev.rackql.internal.words.CheckRequest;
import dev.rackql.internal.words.Finder;
import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The words that reviews found missed: bingos, and the true words behind phonies.
 *
 * @param player null for everyone's
 */
public record MissedWords(GameIds games, @Nullable String player) implements Serializable {
  /** In the order of the turns. A review whose game has got another lexicon since gives none. */
  public Set<String> in(Finder finder) {
    DSLContext sql = finder.table().publicSql();
    Condition seats = Players.is(player, SEATS.PLAYER, sql).and(games.has(SEATS.GAME, sql));
    Seats.warnOfUnreviewed(seats, finder);
    Set<String> words =
        new LinkedHashSet<>(
            sql.select(MISSED_WORDS.WORD)
                .from(SEATS)
                .join(MISSED_WORDS)
                .on(MISSED_WORDS.GAME.eq(SEATS.GAME), MISSED_WORDS.SEAT.eq(SEATS.SEAT))
                .join(TURNS)
                .on(TURNS.GAME.eq(MISSED_WORDS.GAME), TURNS.TURN.eq(MISSED_WORDS.TURN))
                .where(seats)
                .andNot(TURNS.OUTDATED)
                .orderBy(MISSED_WORDS.GAME, MISSED_WORDS.TURN)
                .fetch(MISSED_WORDS.WORD));
    List<String> lacking =
        words.stream().filter(word -> !CheckRequest.isValid(word, finder)).toList();
    if (!lacking.isEmpty()) {
      finder
          .progress()
          .warn(
              "some missed words are not in %s: %s.[ Choose their game's lexicon with {lexicon}.]",
              finder.name(), Counts.some(lacking));
    }
    return words;
  }
}
