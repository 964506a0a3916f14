package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.Tables.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.ResultQuery;
import org.jooq.conf.ParamType;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** A search on one lexicon, as one statement: the rack's conditions, the filters' and an order. */
public final class WordSelect {
  /** The one column that the table lacks: the letters that the rack's blanks stand for. */
  public static final String BLANKS = "blanks";

  private final WordTable table;
  private final Search search;
  private final List<Clause> clauses = new ArrayList<>();
  private @Nullable Rack held;
  private Field<Integer> score = WORDS.SCORE;
  private Range lengths = Range.ANY;

  public WordSelect(WordTable table, Search search, OtherLists others, FilterMemory memory) {
    this.table = table;
    this.search = search;
    Rack onBoard = Rack.of(table.tiles());
    String through = search.settings().get(Setting.THROUGH);
    if (through != null) {
      if (through.length() > Limits.PATTERN_CHARS) {
        throw BadInputException.of(
            "{through} is longer than the limit of %s characters.", Limits.PATTERN_CHARS);
      }
      var pattern = new WordPattern(table.tiles(), through);
      clauses.add(Clause.narrow(pattern.matches()));
      onBoard = pattern.fixed();
      lengths = pattern.lengths();
    }
    if (search.rack() != null) {
      fit(Rack.parse(table.tiles(), search.rack()), onBoard);
    } else if (search.has(Setting.ANAGRAM)) {
      throw BadInputException.of("{anagram} needs a rack.");
    }
    if (search.has(Setting.BONUS)) {
      score =
          score.plus(
              DSL.when(
                      WORDS.LENGTH.ge(DSL.inline(TileSet.RACK_SIZE + onBoard.size())),
                      DSL.inline(table.tiles().bonus()))
                  .otherwise(DSL.inline(0)));
    }
    var filters = new Conditions(table, others, score, search.has(Setting.LAX));
    search.criteria().forEach(criterion -> clauses.add(memory.clause(criterion, filters)));
    lengths = lengths.and(search.range(Filter.LENGTH));
  }

  private void fit(Rack rack, Rack onBoard) {
    if (rack.isEmpty()) {
      throw new BadInputException("The rack is empty. Give letters, and ? for a blank.");
    }
    held = rack.plus(onBoard);
    var fit = new RackFit(held);
    clauses.add(0, Clause.wide(fit.fits()));
    score = fit.score();
    lengths = lengths.and(new Range(search.has(Setting.ANAGRAM) ? held.size() : 0, held.size()));
    if (search.has(Setting.ANAGRAM)) {
      clauses.add(Clause.narrow(WORDS.LENGTH.eq(held.size())));
    }
  }

  private static List<String> columnNames() {
    return Stream.concat(
            WORDS
                .fieldStream()
                .filter(field -> !field.equals(WORDS.ID))
                .map(field -> field.getName().toLowerCase(Locale.ROOT)),
            Stream.of(BLANKS))
        .toList();
  }

  /** The Java type of a column's values. */
  public static Class<?> typeOf(String column) {
    return column.equals(BLANKS) ? String.class : stored(column).getType();
  }

  private static Field<?> stored(String column) {
    Field<?> field = WORDS.field(column.toUpperCase(Locale.ROOT));
    if (field == null || field.equals(WORDS.ID)) {
      throw new BadInputException(
          "There is no column "
              + BadInputException.quote(column)
              + ". Choose from "
              + String.join(", ", columnNames()).replaceFirst("a, b, .*, y, z", "a ... z")
              + ".");
    }
    return field;
  }

  public boolean hasBlanks() {
    return held != null && held.blanks() > 0;
  }

  /** The statement to run. Its {@link #BLANKS} column holds the word, for {@link #blanksIn}. */
  public ResultQuery<?> rows(List<String> columns) {
    return select(columns, WORDS.WORD, shortlist(columns), Clause::fast);
  }

  public String blanksIn(String word) {
    return held == null || held.blanks() == 0 ? "" : Blanks.of(word, held);
  }

  public ResultQuery<?> count() {
    return count(shortlist(List.of()), Clause::fast);
  }

  /** The same rows as text that stands alone: the values in place, and no shortlist. */
  public String rowsSql(List<String> columns) {
    return select(
            columns,
            held == null ? DSL.inline("") : Blanks.inSql(held),
            Shortlist.EVERY_ROW,
            clause -> clause.shown().get())
        .getSQL(ParamType.INLINED);
  }

  public String countSql() {
    return count(Shortlist.EVERY_ROW, clause -> clause.shown().get()).getSQL(ParamType.INLINED);
  }

  private Shortlist shortlist(List<String> columns) {
    if (held != null) {
      return Shortlist.of(table.dawg(), held, lengths);
    }
    // H2 finds these in the index by word.
    if (search.has(Filter.STARTS)) {
      return Shortlist.EVERY_ROW;
    }
    boolean narrow =
        Shortlist.isNarrow(columns)
            && clauses.stream().allMatch(Clause::isNarrow)
            && search.sort() != Sort.PROBABILITY
            && search.sort() != Sort.ALPHAGRAM;
    // The words of one length, or of the short ones, are fewer to read even as whole rows.
    return narrow && lengths.low() < lengths.high() && lengths.high() > TileSet.RACK_SIZE
        ? Shortlist.byScore()
        : Shortlist.of(lengths);
  }

  private ResultQuery<?> select(
      List<String> columns,
      Field<String> blanks,
      Shortlist shortlist,
      Function<Clause, Condition> form) {
    Field<Integer> shown = score.equals(WORDS.SCORE) ? score : score.as(DSL.unquotedName("score"));
    List<Field<?>> fields =
        columns.stream()
            .<Field<?>>map(
                column ->
                    column.equals(BLANKS)
                        ? blanks.as(DSL.unquotedName(BLANKS))
                        : column.equals("score") ? shown : stored(column))
            .toList();
    // A bare number in ORDER BY would be taken for a column's position.
    Field<Integer> order =
        columns.contains("score") || score.equals(WORDS.SCORE) ? shown : score.plus(DSL.inline(0));
    var query =
        table
            .sql()
            .select(fields)
            .from(shortlist.from())
            .where(shortlist.within())
            .and(DSL.and(clauses.stream().map(form).toList()))
            .orderBy(search.sort().fields(order, search.has(Setting.REVERSE)));
    return search.limit() == Rows.NO_LIMIT ? query : query.limit(search.limit());
  }

  private ResultQuery<?> count(Shortlist shortlist, Function<Clause, Condition> form) {
    return table
        .sql()
        .select(DSL.count().as(DSL.unquotedName("count")))
        .from(shortlist.from())
        .where(shortlist.within())
        .and(DSL.and(clauses.stream().map(form).toList()));
  }
}
