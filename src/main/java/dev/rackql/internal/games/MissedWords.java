package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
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
    Set<String> words = new LinkedHashSet<>();
    Set<String> overruled = new LinkedHashSet<>();
    for (var row :
        sql.select(
                MISSED_WORDS.WORD,
                TURNS.JUDGED_WITH,
                GAMES.ID,
                GAMES.OWN_LEXICON,
                GAMES.GIVEN_LEXICON)
            .from(SEATS)
            .join(MISSED_WORDS)
            .on(MISSED_WORDS.GAME.eq(SEATS.GAME), MISSED_WORDS.SEAT.eq(SEATS.SEAT))
            .join(TURNS)
            .on(TURNS.GAME.eq(MISSED_WORDS.GAME), TURNS.TURN.eq(MISSED_WORDS.TURN))
            .join(GAMES)
            .on(GAMES.ID.eq(SEATS.GAME))
            .where(seats)
            .andNot(TURNS.OUTDATED)
            .orderBy(MISSED_WORDS.GAME, MISSED_WORDS.TURN)) {
      boolean isAskedFor = finder.isChosen() && finder.name().equals(row.value2());
      if (isAskedFor
          || !new GameLexicon(row.value4(), row.value5())
              .outdates(row.value2(), finder.table().catalog())) {
        words.add(row.value1());
      } else {
        overruled.add(String.valueOf(row.value3()));
      }
    }
    if (!overruled.isEmpty()) {
      finder
          .progress()
          .warn(
              "game %s makes no cards, as it was reviewed with another lexicon than its own.",
              Counts.some(List.copyOf(overruled)));
    }
    List<String> lacking =
        words.stream().filter(word -> !CheckRequest.isValid(word, finder)).toList();
    if (!lacking.isEmpty()) {
      finder
          .progress()
          .warn(
              "some missed words are not in %s: %s.[ Choose the one that judged their game with"
                  + " {lexicon}.]",
              finder.name(), Counts.some(lacking));
    }
    return words;
  }
}
