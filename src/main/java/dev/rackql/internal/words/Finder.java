package dev.rackql.internal.words;

import dev.rackql.internal.Progress;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.query.Plan;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.SearchContext;
import dev.rackql.internal.query.WordColumns;
import dev.rackql.internal.query.WordSelect;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.ResultSets;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.UserSql;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Facts;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jooq.ResultQuery;
import org.jooq.conf.ParamType;

/** Finds words in one lexicon. One thread uses it, for one request. */
public final class Finder extends SearchContext {
  public static final List<String> EXPORT_COLUMNS =
      List.of(
          "word",
          "length",
          "score",
          "alphagram",
          "front_hooks",
          "back_hooks",
          "probability_order",
          "definition");

  /** What a regular expression or an SQL condition may take, for each 300,000 words. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final WordTable table;
  private final Function<String, WordTable> lexicons;
  private final Progress progress;

  public Finder(WordTable table, Function<String, WordTable> lexicons, Progress progress) {
    this.progress = progress;
    this.table = table;
    this.lexicons = lexicons;
  }

  public WordTable table() {
    return table;
  }

  public String name() {
    return table.lexicon().name();
  }

  public TileSet tiles() {
    return table.tiles();
  }

  @Override
  public WordTable lexicon(String name) {
    return lexicons.apply(name);
  }

  @Override
  public Progress progress() {
    return progress;
  }

  @Override
  protected WordList file(String path) {
    var report = new ImportReport();
    WordList list = WordListReader.read(Input.list(path), tiles(), ReadOptions.MEMBERSHIP, report);
    report.losses().forEach(line -> progress.warn("%s: %s", path, line));
    return list;
  }

  public static List<Column> columns(List<String> names) {
    return names.stream().map(WordColumns::named).toList();
  }

  private static List<String> orDefault(List<String> columns, WordSelect select) {
    if (!columns.isEmpty()) {
      return columns;
    }
    return select.hasBlanks()
        ? List.of("word", "score", WordColumns.BLANKS)
        : List.of("word", "score");
  }

  /** The words that the search keeps, with the columns named, or the usual ones if none are. */
  public Rows find(Search search, List<String> wanted) {
    return sink -> {
      WordSelect select = select(search);
      List<String> names = orDefault(wanted, select);
      int blanks = names.indexOf(WordColumns.BLANKS);
      write(
          search,
          select.rows(names, Plan.fastest(select, names)),
          columns(names),
          sink,
          cells -> {
            if (blanks >= 0) {
              cells[blanks] = select.blanksIn((String) cells[blanks]);
            }
          });
    };
  }

  public Rows count(Search search) {
    return sink -> {
      WordSelect select = select(search);
      write(
          search,
          select.count(Plan.fastest(select, List.of())),
          List.of(Column.integer("count")),
          sink,
          cells -> {});
    };
  }

  public String findSql(Search search, List<String> wanted) {
    WordSelect select = select(search);
    return select.rows(orDefault(wanted, select), Plan.PLAIN).getSQL(ParamType.INLINED);
  }

  public String countSql(Search search) {
    return select(search).count(Plan.PLAIN).getSQL(ParamType.INLINED);
  }

  /** One text column, for each word that the search keeps. */
  public List<String> texts(Search search, String column) {
    List<String> texts = new ArrayList<>();
    find(search, List.of(column)).forEach(cells -> texts.add((String) cells[0]));
    return texts;
  }

  /** Shows the visitor each word that the search keeps, with its facts. */
  void forEachWord(Search search, BiConsumer<String, Facts> visitor) {
    WordSelect select = select(search);
    var query = select.facts(Plan.fastest(select, List.of("definition")));
    try (var rows = patiently(search, query::cancel, query::fetchLazy)) {
      rows.forEach(row -> visitor.accept(row.value1(), row.value2()));
    }
  }

  /** A search that holds a program of the user's gets only so long. */
  <T> T patiently(Search search, Runnable cancel, Supplier<T> work) {
    Duration limit = PATIENCE.multipliedBy(1 + table.lexicon().words() / 300_000);
    return search.isOpenEnded() ? Watchdog.run(limit, cancel, work) : work.get();
  }

  WordSelect select(Search search) {
    return patiently(search, () -> {}, () -> new WordSelect(table, search, this));
  }

  private void write(
      Search search,
      ResultQuery<?> query,
      List<Column> columns,
      RowSink sink,
      Consumer<Object[]> finish) {
    try (ResultSet rows = patiently(search, query::cancel, query::fetchResultSet)) {
      sink.start(columns);
      while (rows.next()) {
        Object[] cells = ResultSets.cells(rows, columns);
        finish.accept(cells);
        sink.row(cells);
      }
    } catch (SQLException e) {
      throw UserSql.explain(e);
    }
  }
}
