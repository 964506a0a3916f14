package dev.rackql.internal.games.puzzle;

import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Counts;
import dev.rackql.internal.StopSignal;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.ReviewDepth;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.Players;
import dev.rackql.internal.games.stored.SeatTotals;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.store.JdbcBatch;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles of the mistakes in reviewed games, the costliest first. The computer's own mistakes
 * are left out.
 *
 * @param player null for every player
 * @param cause null for every cause
 */
public record MistakePuzzles(GameIds games, @Nullable String player, @Nullable Cause cause)
    implements Serializable {
  /** A reviewed turn that may become a puzzle. {@code iterations} are those of its review. */
  public record Mistake(Puzzle blank, Move played, Move best, int iterations) {
    public String question() {
      return blank.question();
    }

    /** The main word of the review's best move, or null if that is no play. */
    public @Nullable String word() {
      return best.isPlay() ? MoveText.mainWord(blank.position().board(), best) : null;
    }

    public Puzzle.Source source() {
      return requireNonNull(blank.source());
    }

    /** It is empty unless a longer search agrees with the review. */
    public Optional<Puzzle> confirm(Function<Equipment, Analyst> analysts, StopSignal stop) {
      return new PuzzleSearch(analysts.apply(blank.position().board().equipment()), stop)
          .ofMistake(blank, played, best, iterations);
    }
  }

  /** Lists the turns that the finder's lexicon has judged, and warns of any others. */
  public List<Puzzle.Source> turns(Finder finder) {
    DSLContext sql = finder.table().publicSql();
    SeatTotals.warnOfUnreviewed(
        Players.is(player, SEATS.PLAYER, sql).and(games.has(SEATS.GAME, sql)), finder);
    Map<String, List<Puzzle.Source>> byLexicon =
        sql.select(TURNS.JUDGED_WITH, TURNS.GAME, TURNS.TURN)
            .from(TURNS)
            .where(
                TURNS
                    .LOSS
                    .ge(PuzzleSearch.LEAST_LOSS)
                    .or(TURNS.WIN_LOSS.ge(PuzzleSearch.LEAST_WIN_LOSS)))
            .and(games.counts(TURNS.GAME, sql))
            .and(
                player == null
                    ? TURNS.PLAYER.ne(SavedGame.COMPUTERS_NICK)
                    : Players.is(player, TURNS.PLAYER, sql))
            .and(cause == null ? DSL.noCondition() : TURNS.CAUSE.eq(Choices.name(cause)))
            .and(TURNS.CAUSE.isDistinctFrom(Choices.name(Cause.CHALLENGE)))
            .andNot(TURNS.OUTDATED)
            .andNot(TURNS.UNCONFIRMED)
            .orderBy(TURNS.LOSS.desc(), TURNS.GAME, TURNS.TURN)
            .fetchGroups(TURNS.JUDGED_WITH, row -> new Puzzle.Source(row.value2(), row.value3()));
    byLexicon.forEach(
        (judge, turns) -> {
          if (!judge.equals(finder.name())) {
            finder
                .caller()
                .warn(
                    "%s judged %s, and cards are made only in the lexicon that judged them.[ Choose"
                        + " it with {lexicon}.]",
                    judge, Counts.of(turns.size(), "other mistake"));
          }
        });
    return byLexicon.getOrDefault(finder.name(), List.of());
  }

  /** Reads a turn again. It is empty if its game or its review has gone meanwhile. */
  public static Optional<Mistake> read(Puzzle.Source turn, Finder finder) {
    DSLContext sql = finder.table().publicSql();
    return sql.select(TURNS.BEST_SPELT, TURNS.ITERATIONS, TURNS.SECONDS)
        .from(TURNS)
        .where(TURNS.GAME.eq(turn.game()), TURNS.TURN.eq(turn.turn()))
        .and(TURNS.JUDGED_WITH.eq(finder.name()))
        .and(TURNS.CAUSE.isNotNull())
        .fetchOptional(
            row -> {
              Replay.Step step =
                  StoredGame.get(turn.game(), sql)
                      .replay(finder.tiles())
                      .steps()
                      .get(turn.turn() - 1);
              Position position = Puzzle.asShown(step.before());
              return new Mistake(
                  new Puzzle(Puzzle.questionOf(position), position, List.of(), turn),
                  requireNonNullElse(step.move(), Move.pass(position.tileSet())),
                  MoveText.read(position.board(), row.value1()),
                  row.value2() == null && row.value3() == null
                      ? 0
                      : (int) new ReviewDepth("", "", row.value2(), row.value3(), 1).work());
            });
  }

  /** Notes that these turns make no puzzle, so that they are not searched for one again. */
  public static void markUnconfirmed(List<Puzzle.Source> turns, DSLContext sql) {
    JdbcBatch.update(
        sql,
        TURNS,
        List.of(TURNS.UNCONFIRMED),
        List.of(TURNS.GAME, TURNS.TURN),
        turns.stream().map(turn -> List.of(true, turn.game(), turn.turn())));
  }
}
