package dev.rackql.internal.games.position;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.model.BoardTerms;
import dev.rackql.internal.engine.model.BoardTerms.Term;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.games.position.PositionRequest.Ranking;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.words.FindRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the legal plays of a position.
 *
 * @param search its filters apply to a play's main word, except that the score is the whole play's
 * @param sort the name of an {@link Order}, or null for the highest score first
 * @param shape its columns may ask for the cross-words, the definition and the model's estimates
 */
public record MovesRequest(
    GivenPosition position,
    Search search,
    @Nullable String sort,
    boolean reverse,
    Shape shape,
    Extent extent)
    implements PositionRequest {
  private static final long USUAL_LIMIT = 20;
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("square"),
          Column.text("word"),
          Column.integer("score"),
          Column.text("leave"),
          Column.decimal("equity"));

  private static final Column CROSS_WORDS = Column.text("cross_words");
  private static final Column DEFINITION = Column.text("definition");
  private static final Column BOARD = Column.decimal("board");
  private static final Column WIN = Column.decimal("win");
  private static final List<Column> EXTRAS = List.of(CROSS_WORDS, DEFINITION, BOARD, WIN);
  private static final int WIN_PLACES = 4;

  /** Whether to give the top 20 plays, all of them, or only their number. */
  public enum Extent {
    TOP,
    ALL,
    COUNT
  }

  /** Numbers sort with the highest first, and words in alphabetical order. */
  private enum Order {
    SCORE,
    EQUITY,
    WORD,
    LENGTH,
    WIN
  }

  /** A play with its text. */
  private record Listed(Move move, Rack leave, int equity, String word) {
    static Listed of(Board board, Candidate play) {
      return new Listed(
          play.move(), play.leave(), play.equity(), MoveText.word(board, play.move()));
    }

    List<Object> cells(Board board) {
      return List.of(
          MoveText.square(board, move),
          word,
          move.score(),
          leave.toUpperCase(),
          Leaves.points(equity));
    }
  }

  /** Lists these moves by score, with the usual columns. */
  static Rows every(Board board, List<Candidate> moves) {
    return Rows.of(
        moves.stream()
            .map(move -> Listed.of(board, move))
            .sorted(order(Order.SCORE, null))
            .toList(),
        COLUMNS,
        move -> move.cells(board));
  }

  public static MovesRequest every(String position) {
    return new MovesRequest(
        GivenPosition.of(position), Search.ALL, null, false, Shape.whole(Format.TABLE), Extent.ALL);
  }

  @Override
  public List<Column> header() {
    if (extent == Extent.COUNT) {
      return List.of(Column.COUNT);
    }
    return Stream.concat(COLUMNS.stream(), EXTRAS.stream().filter(this::asks)).toList();
  }

  /** Sorting by win also shows the model's columns, unless the user has named the columns. */
  private boolean asks(Column extra) {
    return shape.columns().isEmpty()
        ? order() == Order.WIN && List.of(BOARD, WIN).contains(extra)
        : shape.asks(extra.name());
  }

  private Order order() {
    return Choices.parse(Order.class, "order", requireNonNullElse(sort, "score"));
  }

  @Override
  public Function<Position, Ranking> ranker(Finder finder) {
    Order by = order();
    BiPredicate<Board, Move> kept = filter(finder);
    Engine engine = Engine.of(finder.table());
    Messages once = finder.caller().distinct();
    return given -> {
      Board board = given.board();
      if (position.rack() == null
          && given.tilesHeld() != null
          && !given.rack().isEmpty()
          && !given.isRackWhole()) {
        finder
            .caller()
            .warn(
                "only %s of the %s tiles on the rack are known.",
                given.rack().size(), given.rackSize());
      }
      // A clean play forms no offensive cross-word either.
      Analyst analyst =
          search.has(Filter.CLEAN)
              ? engine.cleanAnalyst(board.equipment()).get()
              : engine.analyst(board.equipment());
      List<Candidate> legal = analyst.plays(given);
      BoardTerms terms = terms(engine, given, legal, by, once);
      Comparator<Listed> order = reverse ? order(by, terms).reversed() : order(by, terms);
      List<Listed> plays =
          legal.stream()
              .filter(play -> kept.test(board, play.move()))
              .map(play -> Listed.of(board, play))
              .sorted(order)
              .toList();
      return new Ranking(
          given,
          plays.isEmpty() ? Plays.PASS : plays.get(0).move().play(),
          rows(finder, board, plays, terms));
    };
  }

  /** Returns the model's estimates, or null if they are not wanted or there is no model. */
  private @Nullable BoardTerms terms(
      Engine engine, Position given, List<Candidate> legal, Order by, Messages messages) {
    boolean named =
        by == Order.WIN
            || Stream.of(BOARD, WIN).map(Column::name).anyMatch(shape.columns()::contains);
    if (named) {
      engine.warnIfUntrained(given.board().equipment(), messages);
    }
    Knowledge knowledge = engine.analyst(given.board().equipment()).knowledge();
    return (named || asks(BOARD)) && knowledge.model().isTrained()
        ? new BoardTerms(given, knowledge, legal)
        : null;
  }

  private BiPredicate<Board, Move> filter(Finder finder) {
    Range scores = search.range(Filter.SCORE);
    Search onWord = search.without(Filter.SCORE);
    Set<String> words =
        onWord.isUnfiltered() ? null : new HashSet<>(FindRequest.words(onWord, finder));
    return (board, move) ->
        scores.contains(move.score())
            && (words == null || words.contains(MoveText.mainWord(board, move)));
  }

  private static Comparator<Listed> order(Order by, @Nullable BoardTerms terms) {
    Comparator<Listed> byWord = Comparator.comparing(Listed::word, String.CASE_INSENSITIVE_ORDER);
    Comparator<Listed> byScore = Comparator.comparingInt(play -> -play.move().score());
    Comparator<Listed> byEquity = Comparator.comparingInt(play -> -play.equity());
    Comparator<Listed> first =
        switch (by) {
          case SCORE -> byScore;
          case EQUITY -> byEquity;
          case WIN -> terms == null ? byEquity : byWin(terms);
          case WORD -> byWord;
          case LENGTH -> Comparator.comparingInt(play -> -play.word().length());
        };
    return first
        .thenComparing(byScore)
        .thenComparing(byWord)
        .thenComparingLong(play -> play.move().play());
  }

  /** Plays whose chances round to the same figure, as in a decided game, are ranked by points. */
  private static Comparator<Listed> byWin(BoardTerms terms) {
    Function<Listed, Term> term = play -> terms.of(play.move(), play.equity());
    return Comparator.comparing(
            term.andThen(each -> AnalyzeRequest.rounded(each.win(), WIN_PLACES)))
        .thenComparingDouble(
            play -> (double) play.equity() / Leaves.POINT + term.apply(play).points())
        .reversed();
  }

  private Rows rows(Finder finder, Board board, List<Listed> plays, @Nullable BoardTerms terms) {
    if (extent == Extent.COUNT) {
      return Rows.of(List.of(plays.size()), header(), List::of);
    }
    long limit =
        requireNonNullElse(shape.limit(), extent == Extent.ALL ? Rows.NO_LIMIT : USUAL_LIMIT);

    return Rows.of(
        plays.stream().limit(limit).toList(), header(), play -> cells(finder, board, play, terms));
  }

  private List<?> cells(Finder finder, Board board, Listed play, @Nullable BoardTerms terms) {
    List<@Nullable Object> cells = new ArrayList<>(play.cells(board));
    if (asks(CROSS_WORDS)) {
      cells.add(
          Rules.wordsFormed(board, play.move().play()).stream()
              .skip(1)
              .map(board.tileSet()::capitals)
              .collect(joining(" ")));
    }
    if (asks(DEFINITION)) {
      cells.add(finder.definition(MoveText.mainWord(board, play.move())));
    }
    Term term = terms == null ? null : terms.of(play.move(), play.equity());
    if (asks(BOARD)) {
      cells.add(term == null ? null : AnalyzeRequest.rounded(term.points(), 2));
    }
    if (asks(WIN)) {
      cells.add(term == null ? null : AnalyzeRequest.rounded(term.win(), WIN_PLACES));
    }
    return cells;
  }
}
