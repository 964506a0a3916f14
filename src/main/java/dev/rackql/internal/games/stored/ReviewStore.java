package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.review.ReplayRows;
import dev.rackql.internal.games.review.ReviewDepth;
import dev.rackql.internal.games.review.ReviewTally;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.review.TurnWords;
import dev.rackql.internal.store.JdbcBatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Reviews as the tables hold them: in {@code turns} and {@code missed_words}, and summed in {@code
 * seats}.
 */
record ReviewStore(DSLContext sql) {
  private static final String BINGO = "bingo";
  private static final String PHONY = "phony";
  private static final String FOUND = "found";

  /** The first seven are as {@link ReplayRows} has them. */
  private static final List<Field<?>> SET =
      List.of(
          TURNS.BEST,
          TURNS.BEST_SCORE,
          TURNS.LOSS,
          TURNS.WIN,
          TURNS.WIN_LOSS,
          TURNS.METHOD,
          TURNS.MISSED_BINGOS,
          TURNS.EXACT,
          TURNS.PHONIES,
          TURNS.BINGO,
          TURNS.BEST_SPELT,
          TURNS.JUDGED_WITH,
          TURNS.WORDS_HASH,
          TURNS.ITERATIONS,
          TURNS.SECONDS,
          TURNS.PLIES,
          TURNS.OUTDATED);

  /** A turn of a stored game. */
  record TurnId(int game, int turn) {}

  /** The review that a turn has. */
  record Saved(ReviewDepth depth, boolean isSettled) {}

  /** A review that has yet to be saved. Many may wait, so it has its cells and not its board. */
  record Unsaved(
      TurnId id,
      int seat,
      ReviewTally.Turn turn,
      TurnReview review,
      ReviewDepth depth,
      List<?> cells) {
    static Unsaved of(int id, Replay game, Replay.Step step, TurnReview review, ReviewDepth depth) {
      var turnId = new TurnId(id, step.turn());
      return new Unsaved(
          turnId,
          step.event().seat(),
          ReviewTally.Turn.of(game, step),
          review,
          depth,
          ReviewStore.cells(turnId, step.before().board(), review, depth));
    }
  }

  /** Every play, exchange and pass of the games, in order, with its review if it has one. */
  Map<TurnId, Optional<Saved>> existing(List<Integer> games) {
    Map<TurnId, Optional<Saved>> turns = new LinkedHashMap<>();
    sql.select(
            TURNS.GAME,
            TURNS.TURN,
            TURNS.JUDGED_WITH,
            TURNS.WORDS_HASH,
            TURNS.ITERATIONS,
            TURNS.SECONDS,
            TURNS.PLIES,
            DSL.field(TURNS.EXACT.isTrue().or(TURNS.LOSS.isNull())))
        .from(TURNS)
        .where(TURNS.GAME.in(games), SeatTotals.IS_TURN)
        .orderBy(TURNS.GAME, TURNS.TURN)
        .forEach(
            row ->
                turns.put(
                    new TurnId(row.value1(), row.value2()),
                    Optional.ofNullable(row.value3())
                        .map(
                            name ->
                                new ReviewDepth(
                                    name, row.value4(), row.value5(), row.value6(), row.value7()))
                        .map(depth -> new Saved(depth, row.value8()))));
    return turns;
  }

  /** Whether any of these would take the place of a review that searched more. */
  boolean replacesDeeper(List<Unsaved> turns) {
    Map<TurnId, Optional<Saved>> existing = new HashMap<>();
    GameIds.pages(turns.stream().map(each -> each.id.game).distinct().toList())
        .forEach(page -> existing.putAll(existing(page)));
    return turns.stream()
        .anyMatch(
            each ->
                existing
                    .getOrDefault(each.id, Optional.empty())
                    .filter(earlier -> earlier.depth.isDeeperThan(each.depth))
                    .isPresent());
  }

  void save(List<Unsaved> turns) {
    JdbcBatch.update(
        sql, TURNS, SET, List.of(TURNS.GAME, TURNS.TURN), turns.stream().map(Unsaved::cells));
    JdbcBatch.delete(
        sql,
        MISSED_WORDS,
        List.of(MISSED_WORDS.GAME, MISSED_WORDS.TURN),
        turns.stream().map(each -> List.of(each.id.game, each.id.turn)));
    JdbcBatch.insert(
        sql,
        MISSED_WORDS,
        List.of(MISSED_WORDS.fields()),
        turns.stream()
            .flatMap(
                each ->
                    Stream.concat(
                        missed(each, each.review.words().missedBingos(), BINGO),
                        missed(each, each.review.words().phonyAnagrams(), PHONY))));
    SeatTotals.sum(turns.stream().map(each -> each.id.game).distinct().toList(), sql);
  }

  private static Stream<List<?>> missed(Unsaved turn, List<String> words, String reason) {
    return IntStream.range(0, words.size())
        .mapToObj(
            i -> List.of(turn.id.game, turn.id.turn, turn.seat + 1, words.get(i), reason, i + 1));
  }

  private static List<?> cells(TurnId id, Board board, TurnReview review, ReviewDepth depth) {
    Move best = review.best();
    TurnWords words = review.words();
    List<@Nullable Object> cells = new ArrayList<>(ReplayRows.cells(board, review));
    Collections.addAll(
        cells,
        review.exact(),
        words.phonies().isEmpty() ? null : board.tileSet().upper(String.join(" ", words.phonies())),
        words.foundBingo() ? FOUND : words.missedBingos().isEmpty() ? null : "missed",
        best == null ? null : MoveText.spelt(board, best),
        depth.lexicon(),
        depth.hash(),
        depth.iterations(),
        depth.seconds(),
        depth.plies(),
        false,
        id.game,
        id.turn);
    return cells;
  }

  /** The lexicons that have judged the game's turns, that of the first turn first. */
  List<String> judges(int id) {
    return sql
        .select(TURNS.JUDGED_WITH)
        .from(TURNS)
        .where(TURNS.GAME.eq(id), TURNS.JUDGED_WITH.isNotNull())
        .orderBy(TURNS.TURN)
        .fetch(TURNS.JUDGED_WITH)
        .stream()
        .distinct()
        .toList();
  }

  /** The reviews that these turns have, to be saved again. */
  List<Unsaved> copies(int id, Replay game, List<Integer> turns) {
    return copies(id, game, turns, id);
  }

  /** The same, for a game with those turns that has another id, or is in another database. */
  List<Unsaved> copies(int id, Replay game, List<Integer> turns, int otherId) {
    Map<TurnId, Optional<Saved>> existing = existing(List.of(id));
    List<Unsaved> reviews = new ArrayList<>();
    of(id, game, TURNS.TURN.in(turns))
        .forEach(
            (turn, review) ->
                requireNonNull(existing.get(new TurnId(id, turn)))
                    .ifPresent(
                        earlier ->
                            reviews.add(
                                Unsaved.of(
                                    otherId,
                                    game,
                                    game.steps().get(turn - 1),
                                    review,
                                    earlier.depth()))));
    return reviews;
  }

  /** By the turn's number. */
  Map<Integer, TurnReview> of(int id, Replay game) {
    return of(id, game, DSL.noCondition());
  }

  private Map<Integer, TurnReview> of(int id, Replay game, Condition turns) {
    Map<Integer, List<String>> bingos = missed(id, BINGO);
    Map<Integer, List<String>> behind = missed(id, PHONY);
    Map<Integer, TurnReview> reviews = new TreeMap<>();
    for (var row :
        sql.select(SET)
            .select(TURNS.TURN)
            .from(TURNS)
            .where(TURNS.GAME.eq(id), TURNS.METHOD.isNotNull(), turns)) {
      int turn = row.get(TURNS.TURN);
      String best = row.get(TURNS.BEST_SPELT);
      String phonies = row.get(TURNS.PHONIES);
      reviews.put(
          turn,
          new TurnReview(
              row.get(TURNS.METHOD),
              best == null ? null : MoveText.read(game.before(turn).board(), best),
              row.get(TURNS.LOSS),
              row.get(TURNS.WIN),
              row.get(TURNS.WIN_LOSS),
              Boolean.TRUE.equals(row.get(TURNS.EXACT)),
              new TurnWords(
                  FOUND.equals(row.get(TURNS.BINGO)),
                  bingos.getOrDefault(turn, List.of()),
                  phonies == null
                      ? List.of()
                      : Stream.of(phonies.split(" ", -1)).map(game.tiles()::fold).toList(),
                  behind.getOrDefault(turn, List.of())),
              row.get(TURNS.JUDGED_WITH)));
    }
    return reviews;
  }

  private Map<Integer, List<String>> missed(int game, String reason) {
    return sql.selectFrom(MISSED_WORDS)
        .where(MISSED_WORDS.GAME.eq(game), MISSED_WORDS.REASON.eq(reason))
        .orderBy(MISSED_WORDS.PLACE)
        .fetchGroups(MISSED_WORDS.TURN, MISSED_WORDS.WORD);
  }
}
