package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Filter;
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
import dev.rackql.internal.tiles.TileSet;
import java.sql.ResultSet;
import java.sql.SQLException;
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
public record FindRequest(Search search, List<String> columns, Form form, Sheet sheet)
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

  public FindRequest {
    Phrases.checkSettings(search);
    columns = FindColumns.withMarks(columns, search);
  }

  public FindRequest(Search search, List<String> columns) {
    this(search, columns, Form.ROWS, Sheet.USUAL);
  }

  /** The words that the search keeps, in its order. */
  public static List<String> words(Search search, Finder finder) {
    return new FindRequest(search, List.of("word")).answer(finder).column("word", String.class);
  }

  /** The shape's columns and limit go into the SQL, so the rows need no trimming afterwards. */
  public static FindRequest of(Search search, Shape shape) {
    return of(search, shape, Sheet.USUAL);
  }

  private static FindRequest of(Search asked, Shape shape, Sheet wanted) {
    Search search = asked.withLimit(requireNonNullElse(shape.limit(), asked.limit()));
    boolean isStudy = !shape.format().studyColumns().isEmpty();
    if (wanted.compact() && !wanted.club() && !search.has(Setting.SORT)) {
      search = search.with(Setting.SORT, "word");
    }
    Sheet sheet = wanted.of(search, shape.format());
    if (sheet.club()) {
      search = search.with(Setting.SORT, "word");
    }
    List<String> columns = FindColumns.of(search, shape, sheet);
    return isStudy
        ? new FindRequest(
            columns.contains("alphagram") ? markingNew(search) : search, columns, Form.CARDS, sheet)
        : new FindRequest(search, columns);
  }

  /** Cards bring in every anagram, so a search for new words must tell those from the old ones. */
  private static Search markingNew(Search search) {
    return search.criteria().stream()
        .filter(each -> each.filter() == Filter.NOT_IN && !search.has(Setting.MARK_NEW))
        .findFirst()
        .map(each -> search.with(Setting.MARK_NEW, each.argument()))
        .orElse(search);
  }

  public static FindRequest export(Search search, Shape shape, Sheet sheet) {
    return of(search, shape, sheet).orColumns(FindColumns.exported(search));
  }

  public FindRequest withColumns(List<String> names) {
    return new FindRequest(search, names, form, sheet);
  }

  public FindRequest orColumns(List<String> usual) {
    return columns.isEmpty() ? withColumns(usual) : this;
  }

  public FindRequest counting(boolean only) {
    return only ? new FindRequest(search, columns, Form.COUNT, Sheet.USUAL) : this;
  }

  public FindRequest withRack(String tiles) {
    return new FindRequest(search.withRack(tiles), columns, form, sheet);
  }

  public FindRequest atMost(long rows) {
    return new FindRequest(search.withLimit(Math.min(rows, search.limit())), columns, form, sheet);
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
    return scope.readyFor(search).rows(finder -> captioned(sectioned(finder), finder.name()));
  }

  /** The rows of this search, with what a sheet must say of them. */
  public Rows captioned(Rows rows, String lexicon) {
    return form == Form.CARDS ? rows.captioned(sheet.caption(lexicon)) : rows;
  }

  private Rows sectioned(Finder finder) {
    if (sheet.club()) {
      return SheetSections.of(
          ClubLists.of(search, finder.tiles()),
          header(),
          part -> new FindRequest(part.search(), columns, form, sheet).answer(finder));
    }
    if (sheet.compact() && search.sort() == Sort.WORD && !columns.contains("alphagram")) {
      FindRequest measured = withColumns(FindColumns.plus(columns, "length"));
      return SheetSections.byLength(measured.answer(finder), measured.header());
    }
    return answer(finder);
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
    if (search.has(Filter.CLEAN) && form != Form.COUNT && CleanHooks.lackTheirWord(columns)) {
      return withColumns(FindColumns.plus(columns, "word")).words(finder, select).select(columns);
    }
    Rows found = fetch(finder, select);
    Rows shown = search.has(Filter.CLEAN) ? CleanHooks.in(found, finder.table()) : found;
    return form == Form.CARDS ? inCapitals(shown, finder.tiles()) : shown;
  }

  private static Rows inCapitals(Rows rows, TileSet tiles) {
    return rows.through(
        (columns, sink) -> {
          sink.start(columns);
          int[] capitals =
              Stream.of("word", "alphagram", WordColumns.BLANKS)
                  .mapToInt(Column.names(columns)::indexOf)
                  .filter(at -> at >= 0)
                  .toArray();
          return cells -> {
            for (int at : capitals) {
              cells[at] = tiles.upper((String) cells[at]);
            }
            sink.row(cells);
          };
        });
  }

  private Rows fetch(Finder finder, WordSelect select) {
    return sink -> {
      List<Column> header = completed(select).header();
      List<String> names = form == Form.COUNT ? List.of() : Column.names(header);
      int blanks = names.indexOf(WordColumns.BLANKS);
      ResultQuery<?> query = statement(select, Plan.fastest(select, names));
      try (ResultSet rows = finder.withTimeLimit(search, query::cancel, query::fetchResultSet)) {
        sink.start(header);
        while (rows.next()) {
          Object[] cells = ResultSets.cells(rows, header);
          if (blanks >= 0) {
            cells[blanks] = select.blanksIn((String) cells[blanks]);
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
