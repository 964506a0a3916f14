package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Plan;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.query.Sort;
import dev.rackql.internal.query.WordColumns;
import dev.rackql.internal.query.WordSelect;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.ResultSets;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.usersql.SqlErrors;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.ResultQuery;
import org.jooq.conf.ParamType;

/**
 * Finds the words that a search keeps, or its phrases.
 *
 * @param columns empty for the word, its score and, if the rack has any, its blanks
 */
public record FindRequest(Search search, List<String> columns, Form form)
    implements Request.Reading {
  /** What the answer is to be. */
  public enum Form {
    /** A row for each match. */
    ROWS,
    /** One row, with the number of matches. */
    COUNT,
    /** Rows to make quiz cards of, which need every anagram of a match, in capitals. */
    CARDS
  }

  /**
   * The columns to use when many racks are answered in one table, whether or not they have blanks.
   */
  public static final List<String> RACK_COLUMNS = List.of("word", "score", WordColumns.BLANKS);

  private static final List<String> EXPORT_COLUMNS =
      List.of(
          "word",
          "length",
          "score",
          "alphagram",
          "front_hooks",
          "back_hooks",
          "probability_order",
          "definition");

  public FindRequest {
    Phrases.checkSettings(search);
  }

  public FindRequest(Search search, List<String> columns) {
    this(search, columns, Form.ROWS);
  }

  /** The words that the search keeps, in its order. */
  public static List<String> words(Search search, Finder finder) {
    return new FindRequest(search, List.of("word")).answer(finder).column("word", String.class);
  }

  /** The shape's columns and limit go into the SQL, so the rows need no trimming afterwards. */
  public static FindRequest of(Search search, Shape shape) {
    return new FindRequest(
        search.withLimit(requireNonNullElse(shape.limit(), search.limit())),
        columns(search, shape),
        shape.format().studyColumns().isEmpty() ? Form.ROWS : Form.CARDS);
  }

  private static List<String> columns(Search search, Shape shape) {
    if (search.has(Setting.PHRASE)) {
      return Column.expanded(
          shape.columns().isEmpty() ? List.of(Column.ALL) : shape.columns(),
          Column.names(Phrases.COLUMNS));
    }
    if (!shape.columns().contains(Column.ALL)) {
      return shape.columns().isEmpty() ? studyColumns(search, shape.format()) : shape.columns();
    }
    List<String> every = new ArrayList<>(WordColumns.stored());
    every.addAll(search.rack() == null ? List.of() : List.of(WordColumns.BLANKS));
    return Column.expanded(shape.columns(), every);
  }

  /**
   * The columns that a study format needs. A sheet in alphabetical order is for learning hooks, so
   * it has a row for each word and no alphagrams.
   */
  private static List<String> studyColumns(Search search, Format format) {
    List<String> names = new ArrayList<>(format.studyColumns());
    if (format == Format.HTML && search.sort() == Sort.WORD && !search.has(Setting.WITH_ANAGRAMS)) {
      names.remove("alphagram");
    }
    return names.isEmpty() ? names : withBlanks(names, search);
  }

  private static List<String> withBlanks(List<String> names, Search search) {
    return search.mayHaveBlanks()
        ? Stream.concat(names.stream(), Stream.of(WordColumns.BLANKS)).toList()
        : names;
  }

  public static FindRequest export(Search search, Shape shape) {
    return of(search, shape).orColumns(withBlanks(EXPORT_COLUMNS, search));
  }

  public FindRequest withColumns(List<String> names) {
    return new FindRequest(search, names, form);
  }

  public FindRequest orColumns(List<String> usual) {
    return columns.isEmpty() ? withColumns(usual) : this;
  }

  public FindRequest counting(boolean only) {
    return only ? new FindRequest(search, columns, Form.COUNT) : this;
  }

  public FindRequest withRack(String tiles) {
    return new FindRequest(search.withRack(tiles), columns, form);
  }

  public FindRequest atMost(long rows) {
    return new FindRequest(search.withLimit(Math.min(rows, search.limit())), columns, form);
  }

  public List<Column> header() {
    return form == Form.COUNT
        ? List.of(Column.COUNT)
        : columns.stream().map(isPhrase() ? Phrases::column : WordColumns::named).toList();
  }

  private boolean isPhrase() {
    return search.has(Setting.PHRASE);
  }

  @Override
  public Rows run(Scope scope) {
    return scope.readyFor(search).rows(this::answer);
  }

  @Override
  public Rows answer(Finder finder) {
    if (!isPhrase()) {
      return words(finder);
    }
    var phrases = new Phrases(finder, search, Limits.PHRASE_STEPS);
    if (form == Form.COUNT) {
      return phrases.count();
    }
    return header().equals(Phrases.COLUMNS) ? phrases.rows() : phrases.rows().select(columns);
  }

  private Rows words(Finder finder) {
    return sink -> words(finder, select(finder)).writeTo(sink);
  }

  private Rows words(Finder finder, WordSelect select) {
    return sink -> {
      List<Column> header = completed(select).header();
      List<String> names = form == Form.COUNT ? List.of() : Column.names(header);
      int blanks = names.indexOf(WordColumns.BLANKS);
      int[] capitals =
          Stream.of("word", "alphagram", WordColumns.BLANKS)
              .mapToInt(names::indexOf)
              .filter(at -> form == Form.CARDS && at >= 0)
              .toArray();
      ResultQuery<?> query = statement(select, Plan.fastest(select, names));
      try (ResultSet rows = finder.withTimeLimit(search, query::cancel, query::fetchResultSet)) {
        sink.start(header);
        while (rows.next()) {
          Object[] cells = ResultSets.cells(rows, header);
          if (blanks >= 0) {
            cells[blanks] = select.blanksIn((String) cells[blanks]);
          }
          for (int at : capitals) {
            cells[at] = finder.tiles().upper((String) cells[at]);
          }
          sink.row(cells);
        }
      } catch (SQLException e) {
        throw SqlErrors.explain(e);
      }
    };
  }

  /**
   * Returns a function that answers this request for one rack after another. A wrong filter is
   * reported at once, and not for each rack.
   */
  public Function<String, Rows> answerEach(Finder finder) {
    finder.select(search.withRack("?").without(Setting.PHRASE));
    return rack -> withRack(rack).prepared(finder);
  }

  /**
   * Builds the statement now. If it is small and needs no time limit, its rows may then be fetched
   * on another thread.
   */
  private Rows prepared(Finder finder) {
    if (isPhrase() || search.isOpenEnded()) {
      return answer(finder);
    }
    WordSelect select = select(finder);
    Rows rows = words(finder, select);
    return select.hasFewWords() ? (Rows.Portable) rows::writeTo : rows;
  }

  /** Plain SQL that gives the same rows, for a user to read or run. */
  public String sql(Finder finder) {
    if (isPhrase()) {
      throw BadInputException.of("{phrase} is a search of its own, and has no SQL.");
    }
    return statement(select(finder), Plan.PLAIN).getSQL(ParamType.INLINED);
  }

  private WordSelect select(Finder finder) {
    return form == Form.CARDS && columns.contains("alphagram")
        ? finder.selectFamilies(search)
        : finder.select(search);
  }

  private FindRequest completed(WordSelect select) {
    return orColumns(select.hasBlanks() ? RACK_COLUMNS : List.of("word", "score"));
  }

  private ResultQuery<?> statement(WordSelect select, Plan plan) {
    return form == Form.COUNT ? select.count(plan) : select.rows(completed(select).columns, plan);
  }
}
