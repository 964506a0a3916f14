package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a game beside its record. Any part may be unknown.
 *
 * @param link its page on the site that it was fetched from
 * @param ending how it ended, if that was not by the tiles
 * @param openerResult "win", "loss" or "tie", for the player who had the first event
 */
public record GameOrigin(
    @Nullable String link,
    @Nullable OffsetDateTime playedAt,
    @Nullable Ending ending,
    @Nullable String openerResult) {
  public static final GameOrigin UNKNOWN = new GameOrigin(null, null, null, null);

  /** The table of games, for a query that reads only links, dates and marks. */
  static final Table<?> INDEXED = DSL.table("{0} use index (games_by_origin)", GAMES);

  /** A way to end that a record does not show. */
  public enum Ending {
    RESIGNED("%s resigned."),
    TIME("%s lost on time."),
    FORFEIT("%s forfeited the game."),
    CHALLENGE("%s lost the game on a challenge."),
    RULING("%s lost by a ruling.");

    private final String sentence;

    Ending(String sentence) {
      this.sentence = sentence;
    }
  }

  static GameOrigin of(org.jooq.Record row) {
    String ending = row.get(GAMES.ENDING);
    return new GameOrigin(
        row.get(GAMES.LINK),
        row.get(GAMES.PLAYED_AT),
        ending == null ? null : Choices.parse(Ending.class, "ending", ending),
        row.get(GAMES.OPENER_RESULT));
  }

  /** The links of all the games that have been fetched. */
  public static Set<String> links(DSLContext sql) {
    return sql.select(GAMES.LINK).from(INDEXED).where(GAMES.LINK.isNotNull()).fetchSet(GAMES.LINK);
  }

  /** Numbers the games in the order of time. One with no date counts from when it was stored. */
  public static Map<Integer, Integer> placesInTime(DSLContext sql) {
    Map<Integer, Integer> places = new HashMap<>();
    sql.select(GAMES.ID)
        .from(INDEXED)
        .orderBy(DSL.coalesce(GAMES.PLAYED_AT, GAMES.ADDED_AT), GAMES.ID)
        .forEach(game -> places.put(game.value1(), places.size()));
    return places;
  }

  void putInto(Map<Field<?>, @Nullable Object> row) {
    row.put(GAMES.LINK, link);
    row.put(GAMES.PLAYED_AT, playedAt);
    row.put(GAMES.ENDING, ending == null ? null : Choices.name(ending));
    row.put(GAMES.OPENER_RESULT, openerResult);
  }

  /** Fills in whatever another copy of the game knows and this one does not. */
  GameOrigin completedBy(GameOrigin other) {
    GameOrigin ended = openerResult == null ? other : this;
    return new GameOrigin(
        link == null ? other.link : link,
        playedAt == null ? other.playedAt : playedAt,
        ended.ending,
        ended.openerResult);
  }

  /**
   * In a game against the computer, only the record tells of a loss on time, as an undo can take
   * that back.
   */
  GameOrigin endedAs(GameRecord record) {
    if (Setup.of(record).isEmpty()) {
      return this;
    }
    return record.hasNote(Notes.LOST_ON_TIME)
        ? new GameOrigin(link, playedAt, Ending.TIME, "loss")
        : new GameOrigin(link, playedAt, null, null);
  }

  /** A seat's result, if the site told it. */
  @Nullable String result(int seat, Replay game) {
    if (openerResult == null || openerResult.equals("tie") || seat == GameOutline.opener(game)) {
      return openerResult;
    }
    return openerResult.equals("win") ? "loss" : "win";
  }

  /** Says how the game ended, if its record cannot. */
  Optional<String> outcome(List<String> players, Replay game) {
    if (ending == null || openerResult == null) {
      return Optional.empty();
    }
    return Optional.of(
        openerResult.equals("tie")
            ? "It was ruled a tie."
            : ending.sentence.formatted(players.get("loss".equals(result(0, game)) ? 0 : 1)));
  }
}
