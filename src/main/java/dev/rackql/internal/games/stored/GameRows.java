package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.SeatCauses.SEAT_CAUSES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.review.ReplayRows;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.lexicon.Catalog;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.TableField;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows that follow from a record: one for the game, and those of its seats and turns.
 */
record GameRows(int id, Replay game, List<String> namesBySeat) {
  void insert(GameStore.Incoming incoming, OffsetDateTime added, Catalog catalog, DSLContext sql) {
    Map<Field<?>, @Nullable Object> row = new LinkedHashMap<>();
    row.put(GAMES.ID, id);
    row.put(GAMES.SOURCE, incoming.source());
    row.put(GAMES.LEXICON, incoming.lexicon().name(catalog));
    row.put(GAMES.OWN_LEXICON, incoming.lexicon().own());
    row.put(GAMES.GIVEN_LEXICON, incoming.lexicon().given());
    row.put(GAMES.PLAYER1, namesBySeat.get(0));
    row.put(GAMES.PLAYER2, namesBySeat.get(1));
    row.put(GAMES.SCORE1, game.total(0));
    row.put(GAMES.SCORE2, game.total(1));
    row.put(GAMES.FINISHED, game.isFinished());
    row.put(GAMES.ADDED_AT, added);
    row.put(GAMES.RECORD, incoming.text());
    row.put(GAMES.EQUIPMENT, EquipmentText.write(game.equipment()));
    row.put(GAMES.EVENTS, GameOutline.of(game).text());
    row.put(GAMES.OPENER, GameOutline.opener(game) + 1);
    row.put(GAMES.ASSISTED, SavedGame.isAssisted(game.record()));
    GameOrigin origin = incoming.origin().endedAs(game.record());
    origin.putInto(row);
    insert(GAMES, List.of(row), sql);
    insert(SEATS, List.of(seat(0, origin), seat(1, origin)), sql);
    insert(TURNS, game.steps().stream().map(this::turn).toList(), sql);
  }

  private static void insert(
      Table<?> table, List<Map<Field<?>, @Nullable Object>> rows, DSLContext sql) {
    if (!rows.isEmpty()) {
      List<Field<?>> fields = List.copyOf(rows.get(0).keySet());
      JdbcBatch.insert(sql, table, fields, rows.stream().map(row -> new ArrayList<>(row.values())));
    }
  }

  static void delete(List<Integer> games, DSLContext sql) {
    for (TableField<?, Integer> game :
        List.of(MISSED_WORDS.GAME, SEAT_CAUSES.GAME, TURNS.GAME, SEATS.GAME, GAMES.ID)) {
      JdbcBatch.delete(
          sql, requireNonNull(game.getTable()), List.of(game), games.stream().map(List::of));
    }
  }

  private Map<Field<?>, @Nullable Object> seat(int seat, GameOrigin origin) {
    List<Replay.Step> turns =
        game.turns().stream().filter(step -> step.event().seat() == seat).toList();
    long withdrawn = turns.stream().filter(game::isWithdrawn).count();
    GameRecord.Player player = game.record().players().get(seat);
    Map<Field<?>, @Nullable Object> row = new LinkedHashMap<>();
    row.put(SEATS.GAME, id);
    row.put(SEATS.SEAT, seat + 1);
    row.put(SEATS.PLAYER, namesBySeat.get(seat));
    row.put(SEATS.NICK, player.nick());
    row.put(SEATS.NAME, player.name());
    row.put(SEATS.SCORE, game.total(seat));
    row.put(SEATS.OPPONENT_SCORE, game.total(1 - seat));
    row.put(SEATS.FINISHED, game.isFinished());
    String told = origin.result(seat, game);
    row.put(SEATS.RESULT, told == null ? result(seat) : told);
    row.put(SEATS.TURNS, turns.size());
    row.put(SEATS.WITHDRAWN, withdrawn);
    row.put(SEATS.PHONIES, withdrawn);
    return row;
  }

  private @Nullable String result(int seat) {
    if (!game.isFinished()) {
      return !SavedGame.isResigned(game.record()) ? null : seat == Match.PERSON ? "loss" : "win";
    }
    int lead = game.total(seat) - game.total(1 - seat);
    return lead > 0 ? "win" : lead < 0 ? "loss" : "tie";
  }

  private Map<Field<?>, @Nullable Object> turn(Replay.Step step) {
    GameRecord.Event event = step.event();
    Move move = step.move();
    Board board = step.before().board();
    Map<Field<?>, @Nullable Object> row = new LinkedHashMap<>();
    row.put(TURNS.GAME, id);
    row.put(TURNS.TURN, step.turn());
    row.put(TURNS.SEAT, event.seat() + 1);
    row.put(TURNS.PLAYER, namesBySeat.get(event.seat()));
    row.put(TURNS.RACK, ReplayRows.rack(step));
    row.put(TURNS.MOVE, step.text());
    row.put(TURNS.KIND, Choices.name(event.kind()));
    row.put(TURNS.WORD, move != null && move.isPlay() ? MoveText.mainWord(board, move) : null);
    row.put(TURNS.SCORE, step.score());
    row.put(TURNS.TOTAL, step.total());
    row.put(TURNS.BAG, step.before().bagSize());
    row.put(TURNS.CGP, Cgp.write(step.before()));
    row.put(TURNS.WITHDRAWN, game.isWithdrawn(step));
    row.put(TURNS.NOTE, event.note().isEmpty() ? null : event.note());
    row.put(TURNS.TIME_TAKEN, event.took() == null ? null : Notes.seconds(event.took()));
    row.put(TURNS.TIME_LEFT, event.took() == null ? null : secondsLeft(step));
    return row;
  }

  /** What the player's clock showed after the turn. It is null if the record names no clock. */
  private @Nullable BigDecimal secondsLeft(Replay.Step turn) {
    List<GameRecord.Event> soFar = game.record().events().subList(0, turn.turn());
    return Setup.of(game.record())
        .map(Setup::clock)
        .map(
            clock ->
                Notes.seconds(
                    clock.allowed().minus(GameRecord.timeTaken(soFar, turn.event().seat()))))
        .orElse(null);
  }
}
