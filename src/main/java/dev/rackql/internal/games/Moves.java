package dev.rackql.internal.games;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.player.Candidate;
import dev.rackql.internal.engine.player.Evaluator;
import dev.rackql.internal.engine.player.Leaves;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.words.Finder;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The legal plays of positions, filtered and in order. For one thread. */
public final class Moves {
  public static final int USUAL_LIMIT = 20;
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("square"),
          Column.text("word"),
          Column.integer("score"),
          Column.text("leave"),
          Column.decimal("equity"));

  private final WordTable table;
  private final Comparator<Listed> order;
  private final Range scores;

  /** Null if no filter is on the word. */
  private final @Nullable Set<String> words;

  /** The orders of plays: the highest first, or from A. */
  public enum Order {
    SCORE,
    EQUITY,
    WORD,
    LENGTH
  }

  /** A play with its text. */
  public record Listed(Candidate candidate, String square, String word) {
    public int score() {
      return candidate.move().score();
    }

    public String leave() {
      return candidate.leave().toUpperCase();
    }

    public BigDecimal equity() {
      return Leaves.points(candidate.equity());
    }
  }

  /** The search's filters apply to a play's main word, but for the score, which is the play's. */
  public Moves(Finder finder, Search search, Order first) {
    this.table = finder.table();
    scores = search.range(Filter.SCORE);
    Search onWord = search.without(Filter.SCORE).with(Setting.REVERSE, "off");
    words = onWord.isUnfiltered() ? null : new HashSet<>(finder.words(onWord));
    Comparator<Listed> byWord = Comparator.comparing(Listed::word, String.CASE_INSENSITIVE_ORDER);
    Comparator<Listed> byScore = Comparator.comparingInt(play -> -play.score());
    Comparator<Listed> primary =
        switch (first) {
          case SCORE -> byScore;
          case EQUITY ->
              Comparator.<Listed>comparingInt(play -> -play.candidate().equity())
                  .thenComparing(byScore);
          case WORD -> byWord.thenComparing(byScore);
          case LENGTH ->
              Comparator.<Listed>comparingInt(play -> -play.word().length()).thenComparing(byScore);
        };
    Comparator<Listed> whole =
        primary.thenComparing(byWord).thenComparingLong(play -> play.candidate().move().play());
    order = search.has(Setting.REVERSE) ? whole.reversed() : whole;
  }

  public List<Listed> of(Position position) {
    if (position.rack().isEmpty()) {
      throw BadInputException.of(
          "The position has no rack for the player to move.[ Give one with {rack}.]");
    }
    Board board = position.board();
    var checks = new CrossChecks(board, table.dawg());
    return new Evaluator(checks, Engine.of(table).analyst().leaves())
        .plays(checks, position).stream()
            .filter(play -> scores.contains(play.move().score()))
            .filter(
                play ->
                    words == null
                        || words.contains(
                            table.tiles().text(Board.letters(board.word(play.move().play())))))
            .map(
                play ->
                    new Listed(
                        play,
                        MoveText.square(board, play.move()),
                        MoveText.word(board, play.move())))
            .sorted(order)
            .toList();
  }

  public static Rows rows(List<Listed> plays) {
    return Rows.of(
        plays,
        COLUMNS,
        play -> List.of(play.square(), play.word(), play.score(), play.leave(), play.equity()));
  }
}
