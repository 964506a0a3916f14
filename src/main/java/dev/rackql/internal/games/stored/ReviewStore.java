package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.review.ChallengeError;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.ReplayRows;
import dev.rackql.internal.games.review.ReviewDepth;
import dev.rackql.internal.games.review.ReviewedTurn;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.review.TurnWords;
import dev.rackql.internal.store.JdbcBatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads and writes the reviews in {@code turns} and {@code missed_words}. */
record ReviewStore(DSLContext sql) {
  private static final String BINGO = "bingo";
  private static final String PHONY = "phony";
  private static final String FOUND = "found";

  /** The columns of a review. The first seven are filled by {@link ReplayRows}. */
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
          TURNS.OUTDATED,
          TURNS.UNCONFIRMED,
          TURNS.OPPONENT_ERROR,
          TURNS.OPPONENT_LOSS);

  /** How deep a turn's review is. It is settled if it is proven, or the turn cannot be judged. */
  record Saved(ReviewDepth depth, boolean isSettled) {}

  /** A game, and how deeply its turns have been reviewed, by the turn's number. */
  record Status(StoredGame game, Map<Integer, Saved> turns) {}

  /** A review that is waiting to be saved. Many may wait, so it keeps cells and not a board. */
  record Unsaved(int game, ReviewedTurn turn, ReviewDepth depth, List<?> cells) {
    static Unsaved of(int id, Replay game, ReviewedTurn turn, ReviewDepth depth) {
      Board board = game.before(turn.number()).board();
      return new Unsaved(id, turn, depth, ReviewStore.cells(turn, board, depth));
    }

    Unsaved with(Explanation explanation) {
      return new Unsaved(game, turn.with(turn.review().with(explanation)), depth, cells);
    }

    /** The error must be of the kind, and have the loss, that the cells have. */
    Unsaved with(ChallengeError error) {
      return new Unsaved(game, turn.with(turn.review().with(error)), depth, cells);
    }

    /** Whether it still holds in a record that may go on in another way after its turn. */
    boolean fits(Replay record) {
      TurnReview review = turn.review();
      return ChallengeError.kindAt(
              record, record.steps().get(turn.number() - 1), review.words().phonies())
          .equals(Optional.ofNullable(review.opponentError()).map(ChallengeError::kind));
    }

    private List<?> row() {
      return Stream.of(cells, ExplanationCells.of(turn.review()), List.of(game, turn.number()))
          .flatMap(List::stream)
          .toList();
    }
  }

  /** Reads the games a page at a time, as the stream needs them. */
  Stream<Status> status(List<Integer> games) {
    return GameIds.pages(games)
        .flatMap(
            page -> {
              Map<Integer, Map<Integer, Saved>> saved = saved(page);
              return StoredGame.read(page, sql)
                  .map(game -> new Status(game, saved.getOrDefault(game.id(), Map.of())));
            });
  }

  /** The result is keyed by game, and then by turn. */
  private Map<Integer, Map<Integer, Saved>> saved(List<Integer> games) {
    Map<Integer, Map<Integer, Saved>> saved = new HashMap<>();
    for (var row :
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
            .where(TURNS.GAME.in(games), TURNS.JUDGED_WITH.isNotNull())) {
      var depth =
          new ReviewDepth(row.value3(), row.value4(), row.value5(), row.value6(), row.value7());
      saved
          .computeIfAbsent(row.value1(), game -> new TreeMap<>())
          .put(row.value2(), new Saved(depth, row.value8()));
    }
    return saved;
  }

  void save(List<Unsaved> turns) {
    JdbcBatch.update(
        sql,
        TURNS,
        Stream.concat(SET.stream(), ExplanationCells.COLUMNS.stream()).toList(),
        List.of(TURNS.GAME, TURNS.TURN),
        turns.stream().map(Unsaved::row));
    JdbcBatch.delete(
        sql,
        MISSED_WORDS,
        List.of(MISSED_WORDS.GAME, MISSED_WORDS.TURN),
        turns.stream().map(each -> List.of(each.game, each.turn.number())));
    JdbcBatch.insert(
        sql,
        MISSED_WORDS,
        List.of(MISSED_WORDS.fields()),
        turns.stream().flatMap(ReviewStore::missedRows));
    SeatTotals.sum(turns.stream().map(Unsaved::game).distinct().toList(), sql);
  }

  private static Stream<List<?>> missedRows(Unsaved unsaved) {
    ReviewedTurn turn = unsaved.turn;
    List<List<?>> rows = new ArrayList<>();
    for (String reason : List.of(BINGO, PHONY)) {
      TurnWords words = turn.review().words();
      int place = 0;
      for (String word : reason.equals(BINGO) ? words.missedBingos() : words.phonyAnagrams()) {
        rows.add(List.of(unsaved.game, turn.number(), turn.seat() + 1, word, reason, ++place));
      }
    }
    ChallengeError error = turn.review().opponentError();
    for (int i = 0; error != null && i < error.words().size(); i++) {
      rows.add(
          List.of(
              unsaved.game,
              turn.number(),
              2 - turn.seat(),
              error.words().get(i),
              Choices.name(error.kind()),
              i + 1));
    }
    return rows.stream();
  }

  private static List<?> cells(ReviewedTurn turn, Board board, ReviewDepth depth) {
    TurnReview review = turn.review();
    Move best = review.best();
    TurnWords words = review.words();
    ChallengeError error = review.opponentError();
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
        false,
        error == null ? null : Choices.name(error.kind()),
        error == null ? null : error.loss());
    return cells;
  }

  /** Returns the lexicons that judged the game, in the order of its turns. */
  List<String> lexicons(int id) {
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

  /** Copies the reviews of some turns, for the game {@code toId}, which has the same turns. */
  List<Unsaved> copies(int id, Replay game, List<Integer> turns, int toId) {
    Map<Integer, TurnReview> reviews = of(id, game, TURNS.TURN.in(turns));
    List<Unsaved> copies = new ArrayList<>();
    saved(List.of(id))
        .getOrDefault(id, Map.of())
        .forEach(
            (turn, saved) -> {
              TurnReview review = reviews.get(turn);
              if (review != null) {
                copies.add(
                    Unsaved.of(toId, game, ReviewedTurn.of(game, turn, review), saved.depth));
              }
            });
    return copies;
  }

  /** Reads the reviews of the turns that meet the condition, by the turn's number. */
  Map<Integer, TurnReview> of(int id, Replay game, Condition turns) {
    Map<Integer, List<String>> bingos = missed(id, BINGO);
    Map<Integer, List<String>> anagrams = missed(id, PHONY);
    Map<Integer, TurnReview> reviews = new TreeMap<>();
    for (var row :
        sql.select(SET)
            .select(ExplanationCells.COLUMNS)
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
                  anagrams.getOrDefault(turn, List.of())),
              row.get(TURNS.JUDGED_WITH),
              ExplanationCells.read(row),
              opponentError(id, row)));
    }
    return reviews;
  }

  private @Nullable ChallengeError opponentError(int game, org.jooq.Record row) {
    String kind = row.get(TURNS.OPPONENT_ERROR);
    if (kind == null) {
      return null;
    }
    return new ChallengeError(
        Choices.parse(ChallengeError.Kind.class, "error", kind),
        row.get(TURNS.OPPONENT_LOSS),
        missed(game, kind).getOrDefault(row.get(TURNS.TURN), List.of()));
  }

  private Map<Integer, List<String>> missed(int game, String reason) {
    return sql.selectFrom(MISSED_WORDS)
        .where(MISSED_WORDS.GAME.eq(game), MISSED_WORDS.REASON.eq(reason))
        .orderBy(MISSED_WORDS.PLACE)
        .fetchGroups(MISSED_WORDS.TURN, MISSED_WORDS.WORD);
  }
}
