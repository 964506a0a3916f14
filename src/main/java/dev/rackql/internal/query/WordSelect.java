package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Facts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.QueryPart;
import org.jooq.Record;
import org.jooq.Record1;
import org.jooq.Record2;
import org.jooq.ResultQuery;
import org.jooq.Select;
import org.jooq.SelectConditionStep;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A search on one lexicon, as one statement: the rack's conditions, the filters' and an order. A
 * {@link Plan} says which rows it need read.
 */
public final class WordSelect {
  final WordTable table;
  final Search search;
  final List<Clause> clauses = new ArrayList<>();
  final @Nullable WordPattern through;

  /** The rack, with the letters that the word runs through on the board. */
  final @Nullable Rack held;

  private final Field<Integer> score;
  final long seed;

  /** Holds for the words that are to be marked as new. */
  private final @Nullable Clause isNew;

  public WordSelect(WordTable table, Search search, SearchContext context) {
    this.table = table;
    this.search = search;
    this.seed = search.seed();
    search.sorts().forEach(sort -> sort.fact().ifPresent(fact -> context.knows(table, fact)));
    TileSet tiles = table.tiles();
    String pattern = search.settings().get(Setting.THROUGH);
    through =
        pattern == null
            ? null
            : BadInputException.reading("through", () -> new WordPattern(tiles, pattern));
    Rack onBoard = through == null ? Rack.of(tiles) : through.fixed();
    RackFit fit = search.rack() == null ? null : fit(tiles, search.rack(), onBoard);
    held = fit == null ? null : fit.held();

    Field<Integer> points = fit == null ? WORDS.SCORE : fit.score();
    score = search.has(Setting.BONUS) ? points.plus(bonus(tiles, onBoard)) : points;
    if (fit != null) {
      clauses.add(fit.clause());
    }
    if (through != null) {
      clauses.add(through.clause());
    }
    if (search.has(Setting.ANAGRAM)) {
      if (held == null) {
        throw BadInputException.of("{anagram} needs a rack.");
      }
      clauses.add(Clause.plain(WORDS.LENGTH.eq(held.size())));
    }
    var filters = new Conditions(table, context, score, search.has(Setting.LAX));
    search.criteria().forEach(criterion -> clauses.add(context.clause(criterion, filters)));
    String older = search.settings().get(Setting.MARK_NEW);
    isNew = older == null ? null : missingFrom(older, context, filters);
  }

  private static Clause missingFrom(String lexicon, SearchContext context, Conditions filters) {
    // A wrong name is blamed on this option, and not on the filter that does its work.
    BadInputException.reading(Setting.MARK_NEW.field(), () -> context.lexicon(lexicon));
    return context.clause(new Search.Criterion(Filter.NOT_IN, lexicon), filters);
  }

  /**
   * Selects anagrams of the matches, which fit the same rack for the same score. Of the filters,
   * only that for clean words holds for them too.
   */
  private WordSelect(WordSelect matches, Search search, Clause related) {
    this.table = matches.table;
    this.search = search;
    this.through = matches.through;
    this.held = matches.held;
    this.score = matches.score;
    this.seed = matches.seed;
    this.isNew = matches.isNew;
    clauses.add(related);
    if (search.has(Filter.CLEAN)) {
      clauses.add(Conditions.clean(table));
    }
  }

  private static RackFit fit(TileSet tiles, String typed, Rack onBoard) {
    TileChoices choices = BadInputException.about("rack", () -> new TileChoices(tiles, typed));
    if (choices.rack.isEmpty()) {
      throw new BadInputException("The rack is empty. Give letters, and ? for a blank.");
    }
    return new RackFit(choices.rack.plus(onBoard), choices);
  }

  private static Field<Integer> bonus(TileSet tiles, Rack onBoard) {
    Condition bingo = WORDS.LENGTH.ge(DSL.inline(TileSet.RACK_SIZE + onBoard.size()));
    return DSL.when(bingo, DSL.inline(tiles.bonus())).otherwise(DSL.inline(0));
  }

  public ResultQuery<?> rows(List<String> columns, Plan plan) {
    Field<Integer> shown = score.equals(WORDS.SCORE) ? score : score.as(DSL.unquotedName("score"));
    List<Field<?>> fields =
        columns.stream()
            .<Field<?>>map(
                column ->
                    switch (column) {
                      case "score" -> shown;
                      case WordColumns.BLANKS -> plan.blanks(held).as(DSL.unquotedName(column));
                      case WordColumns.IS_NEW -> newness(plan).as(DSL.unquotedName(column));
                      default -> WordColumns.stored(column);
                    })
            .toList();
    return ordered(
        plan.read(table.sql().select(fields), clauses),
        columns.contains("score") ? shown : order());
  }

  private Field<Boolean> newness(Plan plan) {
    if (isNew == null) {
      throw BadInputException.of("The column %s needs {mark-new}.", WordColumns.IS_NEW);
    }
    return DSL.field(plan.isPlain() ? isNew.shown().get() : isNew.fast());
  }

  /** A bare number in ORDER BY would be taken for a column's position. */
  private Field<Integer> order() {
    return score.equals(WORDS.SCORE) ? score : score.plus(DSL.inline(0));
  }

  private <R extends Record> Select<R> ordered(SelectConditionStep<R> rows, Field<Integer> points) {
    var query =
        rows.orderBy(Sort.fields(search.sorts(), points, this, search.has(Setting.REVERSE)));
    return search.limit() == Rows.NO_LIMIT ? query : query.limit(search.limit());
  }

  /**
   * Widens the search to every anagram of the words that it finds.
   *
   * @param whole whether the limit counts only the matches, so that no anagram is cut off
   * @param fetch runs the search itself, which may hold a user's regex or SQL
   */
  public WordSelect withAnagrams(
      boolean whole, Function<Select<Record1<Integer>>, List<Record1<Integer>>> fetch) {
    boolean limited = whole && search.limit() != Rows.NO_LIMIT;
    if (clauses.isEmpty() && !limited) {
      return this;
    }
    // This is a join because H2 would run a subquery with bound values again for every row.
    Table<?> found =
        alphagrams(Plan.fastest(this, List.of("alphagram")), limited).asTable("matches");
    var relatives =
        table
            .sql()
            .select(WordTable.rank())
            .from(found)
            .leftJoin(WORDS)
            .on(WORDS.ALPHAGRAM.eq(found.field(0, String.class)));
    return new WordSelect(
        this,
        search.withLimit(whole ? Rows.NO_LIMIT : search.limit()),
        Clause.ranked(
            () -> WORDS.ALPHAGRAM.in(alphagrams(Plan.PLAIN, limited)),
            table,
            marks -> fetch.apply(relatives).forEach(row -> marks.accept(row.value1()))));
  }

  private Select<Record1<String>> alphagrams(Plan plan, boolean limited) {
    var matches = plan.read(table.sql().select(WORDS.ALPHAGRAM), clauses);
    return limited ? ordered(matches, order()) : matches;
  }

  public ResultQuery<?> count(Plan plan) {
    return plan.read(table.sql().select(DSL.count().as(DSL.unquotedName("count"))), clauses);
  }

  /** Each word with its facts, in no order. */
  public ResultQuery<Record2<String, Facts>> facts(Plan plan) {
    return plan.read(table.sql().select(WORDS.WORD, table.facts()), clauses);
  }

  Set<String> columnsTested() {
    return columnsIn(clauses.stream().map(Clause::fast).toList());
  }

  Set<String> columnsSorted() {
    return columnsIn(Sort.fields(search.sorts(), score, this, false));
  }

  /** Finds the columns in the rendered SQL. One found by mistake only makes the plan slower. */
  private Set<String> columnsIn(List<? extends QueryPart> parts) {
    String sql = table.sql().render(DSL.list(parts)).toLowerCase(Locale.ROOT);
    Set<String> names = new HashSet<>(List.of(sql.replaceAll("'[^']*'", "").split("\\W+")));
    names.retainAll(WordColumns.stored());
    return names;
  }

  /** Whether the rack is like one in a game, which makes a few thousand words at the most. */
  public boolean hasFewWords() {
    return held != null && held.size() <= TileSet.RACK_SIZE + 3 && held.blanks() <= 2;
  }

  public boolean hasBlanks() {
    return held != null && held.blanks() > 0;
  }

  /** The letters that the rack's blanks stand for in a word. */
  public String blanksIn(String word) {
    return held == null || held.blanks() == 0 ? "" : Blanks.of(word, held);
  }
}
