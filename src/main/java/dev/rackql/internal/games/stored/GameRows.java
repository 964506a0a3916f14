package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.review.ReplayRows;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.lexicon.Catalog;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.TableField;
import org.jspecify.annotations.Nullable;

/** The rows of {@code games}, {@code seats} and {@code turns} that follow from a record. */
final class GameRows {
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

  private static final List<Field<?>> OF_GAME =
      List.of(
          GAMES.ID,
          GAMES.SOURCE,
          GAMES.LEXICON,
          GAMES.OWN_LEXICON,
          GAMES.GIVEN_LEXICON,
          GAMES.PLAYER1,
          GAMES.PLAYER2,
          GAMES.SCORE1,
          GAMES.SCORE2,
          GAMES.FINISHED,
          GAMES.ADDED_AT,
          GAMES.RECORD,
          GAMES.EQUIPMENT,
          GAMES.EVENTS,
          GAMES.OPENER);

  private final int id;
  private final Replay game;
  private final List<String> names;

  /** The players' names go by seat. */
  GameRows(int id, Replay game, List<String> names) {
    this.id = id;
    this.game = game;
    this.names = names;
  }

  void insert(
      String text,
      String source,
      GameLexicon lexicon,
      Catalog catalog,
      OffsetDateTime added,
      DSLContext sql) {
    JdbcBatch.insert(
        sql,
        GAMES,
        OF_GAME,
        Stream.of(
            Arrays.asList(
                id,
                source,
                lexicon.name(catalog),
                lexicon.own(),
                lexicon.given(),
                names.get(0),
                names.get(1),
                game.total(0),
                game.total(1),
                game.isFinished(),
                added,
                text,
                EquipmentText.write(game.equipment()),
                GameOutline.of(game).text(),
                GameOutline.opener(game) + 1)));
    JdbcBatch.insert(sql, SEATS, OF_SEAT, Stream.of(0, 1).map(this::seat));
    JdbcBatch.insert(sql, TURNS, OF_TURN, game.steps().stream().map(this::turn));
  }

  static void delete(List<Integer> games, DSLContext sql) {
    for (TableField<?, Integer> game :
        List.of(MISSED_WORDS.GAME, TURNS.GAME, SEATS.GAME, GAMES.ID)) {
      JdbcBatch.delete(
          sql, requireNonNull(game.getTable()), List.of(game), games.stream().map(List::of));
    }
  }

  private List<?> seat(int seat) {
    List<Replay.Step> own =
        game.steps().stream()
            .filter(step -> step.event().seat() == seat && step.event().kind().isTurn())
            .toList();
    long withdrawn = own.stream().filter(game::isWithdrawn).count();
    GameRecord.Player player = game.record().players().get(seat);
    return Arrays.asList(
        id,
        seat + 1,
        names.get(seat),
        player.nick(),
        player.name(),
        game.total(seat),
        game.total(1 - seat),
        game.isFinished(),
        result(seat),
        own.size(),
        withdrawn,
        withdrawn);
  }

  private @Nullable String result(int seat) {
    if (!game.isFinished()) {
      return !SavedGame.isResigned(game.record()) ? null : seat == Match.PERSON ? "loss" : "win";
    }
    int lead = game.total(seat) - game.total(1 - seat);
    return lead > 0 ? "win" : lead < 0 ? "loss" : "tie";
  }

  private List<?> turn(Replay.Step step) {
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
        move != null && move.isPlay() ? MoveText.mainWord(step.before().board(), move) : null,
        step.score(),
        step.total(),
        step.before().bagSize(),
        Cgp.write(step.before()),
        game.isWithdrawn(step),
        event.note().isEmpty() ? null : event.note());
  }
}
