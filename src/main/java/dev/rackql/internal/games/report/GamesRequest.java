package dev.rackql.internal.games.report;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.Stage;
import dev.rackql.internal.games.stored.ExplanationCells;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.GameOrigin;
import dev.rackql.internal.games.stored.Players;
import dev.rackql.internal.games.stored.SeatTotals;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.ResultSets;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.OrderField;
import org.jooq.ResultQuery;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * Reports on the stored games, as rows.
 *
 * @param player null for every player
 * @param sort how to rank mistakes: {@code loss}, which null also means, or {@code win_loss}
 * @param cause null for the mistakes of every cause
 * @param shape if it names no columns, each report has its usual ones
 */
public record GamesRequest(
    Report report,
    GameIds ids,
    @Nullable String player,
    @Nullable String sort,
    @Nullable Cause cause,
    Shape shape)
    implements Request<Rows> {
  private static final List<Field<?>> OF_TURN =
      Stream.of(TURNS.fields())
          .filter(
              field ->
                  !List.of(TURNS.WORDS_HASH, TURNS.BEST_SPELT, TURNS.OUTDATED, TURNS.UNCONFIRMED)
                      .contains(field))
          .toList();
  private static final String JUDGED = " best best_score loss win win_loss method missed_bingos";

  private static final String RESIGNED = Choices.name(GameOrigin.Ending.RESIGNED);

  public enum Report {
    LIST,
    EVENTS,
    /** The reviewed turns that lost something, the costliest first. */
    MISTAKES,
    PLAYERS,
    /** Each player's side of each game. */
    SIDES,
    /** What each cause of mistakes costs each player, and whether that is changing. */
    CAUSES,
    CAUSES_BY_GAME
  }

  private enum Cost {
    LOSS,
    WIN_LOSS
  }

  @Override
  public Rows run(Scope scope) {
    Rows all = scope.rows(this::answer);
    String usual =
        switch (report) {
          case EVENTS ->
              "game turn seat player rack move score total" + JUDGED + " judged_with cause";
          case MISTAKES ->
              "game turn player rack move score" + JUDGED + " withdrawn judged_with cause";
          default -> Column.ALL;
        };
    return shape.trim(shape.columns().isEmpty() ? all.select(List.of(usual.split(" "))) : all);
  }

  /** A row of the report of mistakes, with its explanation. A withdrawn play scores nothing. */
  public record Mistake(
      int game,
      int turn,
      String player,
      String rack,
      String move,
      int score,
      String best,
      int bestScore,
      BigDecimal loss,
      @Nullable BigDecimal winLoss,
      Explanation explanation) {}

  /** Lists the same turns as {@link Report#MISTAKES} does. */
  public List<Mistake> explained(Scope scope) {
    return scope.read(
        finder -> {
          DSLContext sql = finder.table().publicSql();
          SeatTotals.warnOfUnreviewed(seats(sql), finder);
          return mistakes(sql).fetch(GamesRequest::mistake);
        });
  }

  private static Mistake mistake(org.jooq.Record row) {
    return new Mistake(
        row.get(TURNS.GAME),
        row.get(TURNS.TURN),
        row.get(TURNS.PLAYER),
        row.get(TURNS.RACK),
        row.get(TURNS.MOVE),
        row.get(TURNS.WITHDRAWN) ? 0 : row.get(TURNS.SCORE),
        row.get(TURNS.BEST),
        row.get(TURNS.BEST_SCORE),
        row.get(TURNS.LOSS),
        row.get(TURNS.WIN_LOSS),
        requireNonNull(ExplanationCells.read(row)));
  }

  private Rows answer(Finder finder) {
    DSLContext sql = finder.table().publicSql();
    if (report != Report.LIST && report != Report.EVENTS && report != Report.SIDES) {
      SeatTotals.warnOfUnreviewed(seats(sql), finder);
    }
    return switch (report) {
      case LIST -> rows(Stream.of(games(sql)));
      case EVENTS -> turns(sql);
      case MISTAKES -> rows(Stream.of(mistakes(sql)));
      case PLAYERS -> rows(Stream.of(players(sql)));
      case SIDES -> rows(Stream.of(sides(sql)));
      case CAUSES -> new CauseReport(seats(sql), sql).trends();
      case CAUSES_BY_GAME -> new CauseReport(seats(sql), sql).byGame();
    };
  }

  private Condition seats(DSLContext sql) {
    return ids.counts(SEATS.GAME, sql).and(Players.is(player, SEATS.PLAYER, sql));
  }

  private ResultQuery<?> games(DSLContext sql) {
    return sql.select(
            GAMES.ID,
            GAMES.PLAYER1,
            GAMES.PLAYER2,
            GAMES.SCORE1,
            GAMES.SCORE2,
            GAMES.FINISHED,
            DSL.field(hasSeat(SeatTotals.IS_UNREVIEWED).not()).as("reviewed"),
            GAMES.LEXICON,
            GAMES.ADDED_AT,
            GAMES.SOURCE,
            DSL.field(
                    hasSeat(SeatTotals.ENDED_EARLY)
                        .and(DSL.coalesce(GAMES.ENDING, RESIGNED).eq(RESIGNED)))
                .as("resigned"),
            DSL.field(
                    DSL.select(SeatTotals.judges(SEATS.JUDGED_WITH, ", "))
                        .from(SEATS)
                        .where(SEATS.GAME.eq(GAMES.ID)))
                .as("judged_with"),
            GAMES.PLAYED_AT,
            GAMES.ENDING,
            GAMES.ASSISTED)
        .from(GAMES)
        .where(ids.has(GAMES.ID, sql))
        .and(Players.is(player, GAMES.PLAYER1, sql).or(Players.is(player, GAMES.PLAYER2, sql)))
        .orderBy(GAMES.ID);
  }

  private static Condition hasSeat(Condition which) {
    return DSL.exists(DSL.selectOne().from(SEATS).where(SEATS.GAME.eq(GAMES.ID), which));
  }

  private Rows turns(DSLContext sql) {
    Condition theirs = Players.is(player, TURNS.PLAYER, sql);
    List<Integer> games = ids.in(sql);
    return rows(
        (games.isEmpty() ? Stream.of(games) : GameIds.pages(games))
            .map(
                page ->
                    sql.select(OF_TURN)
                        .from(TURNS)
                        .where(TURNS.GAME.in(page), theirs)
                        .orderBy(TURNS.GAME, TURNS.TURN)));
  }

  private ResultQuery<?> mistakes(DSLContext sql) {
    List<OrderField<?>> order = new ArrayList<>(List.of(TURNS.LOSS.desc(), TURNS.GAME, TURNS.TURN));
    if (sort != null && Choices.parse(Cost.class, "order", sort) == Cost.WIN_LOSS) {
      order.add(0, TURNS.WIN_LOSS.desc());
    }
    long most = requireNonNullElse(shape.limit(), (long) Integer.MAX_VALUE);
    var ofTurns =
        sql.select(OF_TURN)
            .from(TURNS)
            .where(
                SeatTotals.IS_MISTAKE,
                ids.counts(TURNS.GAME, sql),
                cause == null ? DSL.noCondition() : TURNS.CAUSE.eq(Choices.name(cause)),
                Players.is(player, TURNS.PLAYER, sql))
            .orderBy(order)
            .limit(most);
    var ofChallenges = ChallengeMistakes.select(OF_TURN).and(seats(sql));
    if ((cause != null && cause != Cause.CHALLENGE) || !sql.fetchExists(ofChallenges)) {
      return ofTurns;
    }
    return ofTurns.unionAll(ofChallenges).orderBy(order).limit(most);
  }

  private ResultQuery<?> players(DSLContext sql) {
    return sql.select(
            SEATS.PLAYER,
            DSL.count().as("games"),
            results("win").as("wins"),
            results("loss").as("losses"),
            results("tie").as("ties"),
            DSL.avg(DSL.when(DSL.condition(SEATS.FINISHED), SEATS.SCORE))
                .cast(SQLDataType.DECIMAL(9, 1))
                .as("mean_score"),
            Stage.WHOLE_GAME.lossATurn().as("loss"))
        .select(
            Stage.ALL.stream().map(stage -> stage.lossATurn().as("loss_" + stage.name())).toList())
        .select(
            totals(
                List.of(SEATS.BINGOS_FOUND, SEATS.BINGOS_PLAYABLE, SEATS.PHONIES, SEATS.WITHDRAWN)))
        .select(SeatTotals.judges(SEATS.JUDGED_WITH, ", ").as("judged_with"))
        .select(totals(List.of(SEATS.LET_STAND, SEATS.LOST_CHALLENGES)))
        .from(SEATS)
        .where(seats(sql))
        .groupBy(SEATS.PLAYER)
        .orderBy(DSL.count().desc(), SEATS.PLAYER);
  }

  private static Field<Integer> results(String result) {
    return SeatTotals.count(SEATS.RESULT.eq(result));
  }

  private static List<Field<Long>> totals(List<Field<Integer>> counts) {
    return counts.stream()
        .map(count -> DSL.sum(count).coerce(Long.class).as(count.getName()))
        .toList();
  }

  private ResultQuery<?> sides(DSLContext sql) {
    return sql.select(
            SEATS.GAME,
            SEATS.SEAT,
            SEATS.PLAYER,
            SEATS.SCORE,
            SEATS.OPPONENT_SCORE,
            SEATS.RESULT,
            Stage.WHOLE_GAME.lossATurn().as("loss"),
            SEATS.MISTAKES,
            SEATS.BINGOS_FOUND,
            SEATS.BINGOS_PLAYABLE,
            SEATS.PHONIES,
            SEATS.JUDGED_WITH,
            SEATS.LET_STAND,
            SEATS.LOST_CHALLENGES)
        .from(SEATS)
        .where(seats(sql))
        .groupBy(SEATS.GAME, SEATS.SEAT)
        .orderBy(SEATS.GAME, SEATS.SEAT);
  }

  /** Joins the results of queries that have the same columns. */
  private static Rows rows(Stream<? extends ResultQuery<?>> queries) {
    return sink -> {
      List<Column> columns = null;
      for (Iterator<? extends ResultQuery<?>> left = queries.iterator(); left.hasNext(); ) {
        try (ResultSet row = left.next().fetchResultSet()) {
          if (columns == null) {
            columns = ResultSets.columns(row.getMetaData());
            sink.start(columns);
          }
          while (row.next()) {
            sink.row(ResultSets.cells(row, columns));
          }
        } catch (SQLException e) {
          throw new DataAccessException("Cannot read the games", e);
        }
      }
    };
  }
}
