package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.store.Batch;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.TableField;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Puts games into the tables, each only once. */
final class GameShelf {
  private static final List<Field<?>> OF_TURN =
      List.of(
          TURNS.GAME,
          TURNS.TURN,
          TURNS.SEAT,
          TURNS.PLAYER,
          TURNS.RACK,
          TURNS.MOVE,
          TURNS.KIND,
          TURNS.WORD,
          TURNS.SCORE,
          TURNS.TOTAL,
          TURNS.BAG,
          TURNS.CGP,
          TURNS.WITHDRAWN,
          TURNS.NOTE);
  private static final List<Field<?>> OF_SEAT =
      List.of(
          SEATS.GAME,
          SEATS.SEAT,
          SEATS.PLAYER,
          SEATS.NICK,
          SEATS.NAME,
          SEATS.SCORE,
          SEATS.OPPONENT_SCORE,
          SEATS.FINISHED,
          SEATS.RESULT,
          SEATS.TURNS,
          SEATS.WITHDRAWN,
          SEATS.PHONIES);

  /** Two games that share so many events are most likely two records of one. */
  private static final int OPENING = 4;

  private final DSLContext sql;
  private final Players players;
  private final OffsetDateTime now;

  /**
   * Where a game is.
   *
   * @param like an earlier one of the same players that begins as this does
   */
  record Shelved(int id, boolean isNew, Optional<Integer> like) {}

  GameShelf(DSLContext sql, OffsetDateTime now) {
    this.sql = sql;
    this.players = new Players(sql);
    this.now = now;
  }

  Shelved put(Replay game, String text, String source, String lexicon) {
    List<String> names =
        game.record().players().stream().map(player -> players.of(player.nick())).toList();
    int opener = game.steps().isEmpty() ? 0 : game.steps().get(0).event().seat();
    String opening = digest(game, opener, OPENING) + "/";
    String events = opening + digest(game, opener, game.steps().size());
    Map<Integer, String> kin = kin(opening, names.get(opener), names.get(1 - opener));
    Optional<Integer> twin =
        kin.keySet().stream().filter(each -> events.equals(kin.get(each))).findFirst();
    if (twin.isPresent()) {
      return new Shelved(twin.get(), false, Optional.empty());
    }
    int id = sql.fetchSingle("values next value for public.game_ids").get(0, Integer.class);
    boolean finished = game.isFinished();
    Batch.insert(
        sql,
        GAMES,
        List.of(GAMES.fields()),
        Stream.of(
            List.of(
                id,
                source,
                lexicon,
                names.get(0),
                names.get(1),
                game.total(0),
                game.total(1),
                finished,
                now,
                text,
                EquipmentText.write(game.equipment()),
                events,
                opener + 1)));
    Batch.insert(
        sql,
        SEATS,
        OF_SEAT,
        Stream.of(0, 1).map(seat -> seat(id, seat, names.get(seat), game, finished)));
    Batch.insert(
        sql, TURNS, OF_TURN, game.steps().stream().map(step -> turn(id, names, game, step)));
    return new Shelved(id, true, kin.keySet().stream().findFirst());
  }

  /**
   * A resignation that was taken back is no game of its own. The description has the deal's seed.
   */
  void dropResigned(int later, String source, String description) {
    delete(
        sql.selectDistinct(GAMES.ID)
            .from(SEATS)
            .join(GAMES)
            .on(GAMES.ID.eq(SEATS.GAME))
            .where(
                Seats.IS_RESIGNED,
                GAMES.ID.ne(later),
                GAMES.SOURCE.eq(source),
                GAMES.RECORD.contains(description + "\n"))
            .fetch(GAMES.ID),
        sql);
  }

  static void delete(List<Integer> games, DSLContext sql) {
    for (TableField<?, Integer> game :
        List.of(MISSED_WORDS.GAME, TURNS.GAME, SEATS.GAME, GAMES.ID)) {
      Batch.delete(
          sql, requireNonNull(game.getTable()), List.of(game), games.stream().map(List::of));
    }
  }

  /** The digests of these players' games that have that opening, by id. */
  private Map<Integer, String> kin(String opening, String opener, String other) {
    return sql.select(GAMES.ID, GAMES.EVENTS)
        .from(GAMES)
        .where(GAMES.EVENTS.between(opening, opening + "~"))
        .and(
            DSL.or(
                GAMES.OPENER.eq(1).and(GAMES.PLAYER1.eq(opener)).and(GAMES.PLAYER2.eq(other)),
                GAMES.OPENER.eq(2).and(GAMES.PLAYER2.eq(opener)).and(GAMES.PLAYER1.eq(other))))
        .fetchMap(GAMES.ID, GAMES.EVENTS);
  }

  /**
   * Of what happened, whatever the spelling, the order of tiles or of the players, and the notes.
   */
  private static String digest(Replay game, int opener, int events) {
    var told = new StringBuilder(Setup.of(game.record()).map(Setup::start).orElse(""));
    for (Replay.Step step : game.steps().stream().limit(events).toList()) {
      Move move = step.move();
      told.append('\n').append(step.event().seat() ^ opener).append(step.event().kind());
      if (step.event().kind().isTurn()) {
        told.append(' ').append(sorted(step.before().rack().toString())).append(' ');
        told.append(move != null && move.isPlay() ? step.text() : sorted(step.text()));
      } else if (step.event().kind() != GameRecord.Kind.WITHDRAWAL) {
        told.append(step.score());
      }
    }
    return UUID.nameUUIDFromBytes(told.toString().getBytes(UTF_8)).toString();
  }

  private static String sorted(String text) {
    char[] letters = text.toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }

  private static List<?> seat(int id, int seat, String name, Replay game, boolean finished) {
    List<Replay.Step> own =
        game.steps().stream()
            .filter(step -> step.event().seat() == seat && step.event().kind().isTurn())
            .toList();
    long withdrawn = own.stream().filter(game::isWithdrawn).count();
    GameRecord.Player player = game.record().players().get(seat);
    return Arrays.asList(
        id,
        seat + 1,
        name,
        player.nick(),
        player.name(),
        game.total(seat),
        game.total(1 - seat),
        finished,
        result(game, seat, finished),
        own.size(),
        withdrawn,
        withdrawn);
  }

  private static @Nullable String result(Replay game, int seat, boolean finished) {
    if (!finished) {
      return !SavedGame.isResigned(game.record()) ? null : seat == Match.PERSON ? "loss" : "win";
    }
    int lead = game.total(seat) - game.total(1 - seat);
    return lead > 0 ? "win" : lead < 0 ? "loss" : "tie";
  }

  private static List<?> turn(int id, List<String> names, Replay game, Replay.Step step) {
    GameRecord.Event event = step.event();
    Move move = step.move();
    return Arrays.asList(
        id,
        step.turn(),
        event.seat() + 1,
        names.get(event.seat()),
        ReplayRows.rack(step),
        step.text(),
        Choices.name(event.kind()),
        move != null && move.isPlay() ? WordsAtStake.mainWord(step.before().board(), move) : null,
        step.score(),
        step.total(),
        step.before().bagSize(),
        Cgp.write(step.before()),
        game.isWithdrawn(step),
        event.note().isEmpty() ? null : event.note());
  }
}
