package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.Tables.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Facts;
import java.util.ArrayList;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record2;
import org.jooq.ResultQuery;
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

  public WordSelect(WordTable table, Search search, SearchContext context) {
    this.table = table;
    this.search = search;
    TileSet tiles = table.tiles();
    String pattern = search.settings().get(Setting.THROUGH);
    through =
        pattern == null
            ? null
            : BadInputException.reading("through", () -> new WordPattern(tiles, pattern));
    Rack onBoard = through == null ? Rack.of(tiles) : through.fixed();
    held = search.rack() == null ? null : rack(tiles, search.rack()).plus(onBoard);

    Field<Integer> points = held == null ? WORDS.SCORE : new RackFit(held).score();
    score = search.has(Setting.BONUS) ? points.plus(bonus(tiles, onBoard)) : points;
    if (held != null) {
      clauses.add(Clause.wide(new RackFit(held).fits()));
    }
    if (through != null) {
      clauses.add(Clause.narrow(through.matches()));
    }
    if (search.has(Setting.ANAGRAM)) {
      if (held == null) {
        throw BadInputException.of("{anagram} needs a rack.");
      }
      clauses.add(Clause.narrow(WORDS.LENGTH.eq(held.size())));
    }
    var filters = new Conditions(table, context, score, search.has(Setting.LAX));
    search.criteria().forEach(criterion -> clauses.add(context.clause(criterion, filters)));
  }

  private static Rack rack(TileSet tiles, String typed) {
    Rack rack = Rack.parse(tiles, typed);
    if (rack.isEmpty()) {
      throw new BadInputException("The rack is empty. Give letters, and ? for a blank.");
    }
    return rack;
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
                      default -> WordColumns.stored(column);
                    })
            .toList();
    // A bare number in ORDER BY would be taken for a column's position.
    Field<Integer> order =
        columns.contains("score") || score.equals(WORDS.SCORE) ? shown : score.plus(DSL.inline(0));
    var query =
        plan.read(table.sql().select(fields), clauses)
            .orderBy(search.sort().fields(order, search.has(Setting.REVERSE)));
    return search.limit() == Rows.NO_LIMIT ? query : query.limit(search.limit());
  }

  public ResultQuery<?> count(Plan plan) {
    return plan.read(table.sql().select(DSL.count().as(DSL.unquotedName("count"))), clauses);
  }

  /** Each word with its facts, in no order. */
  public ResultQuery<Record2<String, Facts>> facts(Plan plan) {
    return plan.read(table.sql().select(WORDS.WORD, WordTable.facts()), clauses);
  }

  public boolean hasBlanks() {
    return held != null && held.blanks() > 0;
  }

  /** The letters that the rack's blanks stand for in a word. */
  public String blanksIn(String word) {
    return held == null || held.blanks() == 0 ? "" : Blanks.of(word, held);
  }
}
