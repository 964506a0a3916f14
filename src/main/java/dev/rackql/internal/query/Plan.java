package dev.rackql.internal.query;

import static dev.rackql.internal.query.WordIndex.BY_SCORE;
import static dev.rackql.internal.query.WordIndex.BY_WORD;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Limits;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.SelectConditionStep;
import org.jooq.SelectFromStep;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which rows a search reads, which makes it fast. A plan never changes the result: the
 * search's conditions still test every row that it lets through.
 *
 * @param from the word table, or a few of its rows
 * @param within a range of its primary key, or of an index
 * @param isPlain whether the statement is to stand alone, for a person to read and run
 */
public record Plan(Table<?> from, Condition within, boolean isPlain) {
  public static final Plan PLAIN = new Plan(WORDS, DSL.noCondition(), true);

  /** Up to this many rows are quicker to fetch one by one than by reading the whole table. */
  private static final int FEW = 5_000;

  /** The plan that reads the fewest rows, for a search that shows these columns. */
  public static Plan fastest(WordSelect select, List<String> columns) {

    Range lengths = lengths(select);
    if (select.held != null) {
      return byRack(select.table.dawg(), select.held, lengths);
    }
    Search search = select.search;
    boolean isTop = search.limit() <= FEW && select.clauses.isEmpty();
    if (search.has(Filter.STARTS) || isTop) {
      // H2 finds these by itself, in the index by word or in the index of their order.
      return all(WORDS);
    }
    Range possible = select.clauses.stream().map(Clause::lengths).reduce(lengths, Range::and);
    // Words of one length, or only short ones, are quicker to read as rows than by an index.
    boolean many = possible.low() < possible.high() && possible.high() > TileSet.RACK_SIZE;
    return (many ? byIndex(select, columns) : Optional.<Plan>empty())
        .orElseGet(() -> byLength(possible));
  }

  private static Plan all(Table<?> rows) {
    return new Plan(rows, DSL.noCondition(), false);
  }

  static Range lengths(WordSelect select) {
    Range lengths = select.search.range(Filter.LENGTH);
    if (select.through != null) {
      lengths = lengths.and(select.through.lengths());
    }
    if (select.held != null) {
      int tiles = select.held.size();
      lengths = lengths.and(new Range(select.search.has(Setting.ANAGRAM) ? tiles : 0, tiles));
    }
    return lengths;
  }

  /** Picks an index that has every column needed, or that leaves few rows to fetch at random. */
  private static Optional<Plan> byIndex(WordSelect select, List<String> columns) {
    Set<String> needed = select.columnsTested();
    boolean testsScore = needed.contains("score");
    needed.addAll(select.columnsSorted());
    needed.addAll(columns);
    needed.remove(WordColumns.IS_NEW);
    if (testsScore && (BY_SCORE.holds(needed) || fewHaveTheScore(select))) {
      // No bound is added: given two on a descending key, H2 would start from the looser one.
      return Optional.of(all(BY_SCORE.table()));
    }
    // The index by word is narrower. That by score saves sorting every word, and can stop early.
    Sort sort = select.search.sort();
    boolean streams =
        sort == Sort.SCORE
            && !columns.isEmpty()
            && (select.clauses.isEmpty() || select.search.limit() <= FEW);
    return (streams ? Stream.of(BY_SCORE, BY_WORD) : Stream.of(BY_WORD, BY_SCORE))
        .filter(index -> index.holds(needed))
        .findFirst()
        .map(index -> new Plan(index.table(), index.keptFor(sort), false));
  }

  private static boolean fewHaveTheScore(WordSelect select) {
    Range scores = select.search.range(Filter.SCORE);
    return select.search.has(Filter.SCORE)
        && !select.search.has(Setting.BONUS)
        && !select
            .table
            .sql()
            .fetchExists(
                DSL.selectOne()
                    .from(WORDS)
                    .where(WORDS.SCORE.between(scores.low(), scores.high()))
                    .offset(FEW));
  }

  /** Rows are stored by length, so a range of lengths is a range of keys. */
  private static Plan byLength(Range lengths) {
    long end = firstId(Math.min(lengths.high(), Limits.WORD_TILES) + 1);
    return new Plan(WORDS, WORDS.ID.between(firstId(lengths.low()), end - 1), false);
  }

  private static long firstId(int length) {
    return WordTable.id(Math.min(length, Limits.WORD_TILES + 1), 0, 0);
  }

  /** The word graph names the rows that a rack can make. */
  private static Plan byRack(Dawg dawg, Rack held, Range lengths) {
    Long[] ids = RackKeys.of(dawg, held, lengths);
    if (ids == null) {
      return byLength(lengths);
    }
    // "id = any(?)" takes quadratic time. The join is an outer one so that H2 keeps its order.
    Table<?> keys = DSL.table("table(candidate bigint = {0})", DSL.val(ids));
    // _rowid_ equals the id, and reading it takes one less object from memory.
    return all(keys.leftJoin(WORDS).on(DSL.condition("{0}._rowid_ = candidate", WORDS)));
  }

  <R extends Record> SelectConditionStep<R> read(SelectFromStep<R> select, List<Clause> clauses) {
    Stream<Condition> conditions =
        clauses.stream().map(each -> isPlain ? each.shown().get() : each.fast());
    return select.from(from).where(within).and(DSL.and(conditions.toList()));
  }

  /** SQL is slow at blanks, so a fast plan gives the word, for {@link WordSelect#blanksIn}. */
  Field<String> blanks(@Nullable Rack held) {
    if (!isPlain) {
      return WORDS.WORD;
    }
    return held == null ? DSL.inline("") : Blanks.inSql(held);
  }
}
