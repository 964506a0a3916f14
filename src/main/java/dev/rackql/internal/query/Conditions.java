package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.Tables.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.store.Lexicon;
import dev.rackql.internal.store.UserSql;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Each filter as a condition on the word table. */
final class Conditions {
  private final WordTable table;
  private final TileSet tiles;
  private final OtherLists others;
  private final Field<Integer> score;
  private final boolean lax;

  Conditions(WordTable table, OtherLists others, Field<Integer> score, boolean lax) {
    this.table = table;
    this.tiles = table.tiles();
    this.others = others;
    this.score = score;
    this.lax = lax;
  }

  Condition of(Search.Criterion criterion) {
    try {
      int limit =
          criterion.filter() == Filter.WHERE ? Limits.SMALL_FILE_BYTES : Limits.PATTERN_CHARS;
      if (criterion.argument().length() > limit) {
        throw new BadInputException("It is longer than the limit of " + limit + " characters.");
      }
      return of(criterion.filter(), criterion.argument());
    } catch (BadInputException e) {
      throw e.at("--" + criterion.filter().option());
    }
  }

  private Condition of(Filter filter, String text) {
    return switch (filter) {
      case LENGTH -> Range.parse(text).holds(WORDS.LENGTH);
      case SCORE -> Range.parse(text).holds(score);
      case VOWELS -> Range.parse(text).holds(WORDS.VOWELS);
      case UNIQUE_LETTERS -> Range.parse(text).holds(WORDS.UNIQUE_LETTERS);
      case ANAGRAMS -> Range.parse(text).holds(WORDS.ANAGRAMS);
      case PATTERN -> new WordPattern(tiles, text).matches();
      case NOT_PATTERN -> new WordPattern(tiles, text).matches().not();
      case STARTS -> WORDS.WORD.like(letters(text) + "%");
      case ENDS -> WORDS.WORD.like("%" + letters(text));
      case CONTAINS -> WORDS.WORD.like("%" + letters(text) + "%");
      case REGEX -> WORDS.WORD.likeRegex(Regexes.vetted(text));
      case INCLUDES -> eachLetter(text, Field::ge);
      case EXCLUDES -> eachLetter(text, (count, times) -> count.eq(0));
      case TAKES_PREFIX -> isWord(table.lexicon(), DSL.concat(DSL.val(letters(text)), OUTER_WORD));
      case TAKES_SUFFIX -> isWord(table.lexicon(), DSL.concat(OUTER_WORD, DSL.val(letters(text))));
      case PROBABILITY -> probability(Range.parse(text));
      case IN -> isWord(others.lexicon(text).lexicon(), OUTER_WORD);
      case NOT_IN -> isWord(others.lexicon(text).lexicon(), OUTER_WORD).not();
      case IN_FILE -> listed(text);
      case NOT_IN_FILE -> listed(text).not();
      case DEFINITION -> DSL.position(DSL.lower(WORDS.DEFINITION), DSL.lower(text)).gt(0);
      case WHERE -> where(text);
    };
  }

  private static final Field<String> OUTER_WORD = DSL.field("words.word", String.class);

  private String letters(String text) {
    return tiles.text(tiles.spell(text));
  }

  private Condition eachLetter(String text, BiFunction<Field<Integer>, Integer, Condition> test) {
    Rack letters = Rack.parse(tiles, text);
    if (letters.blanks() > 0 || letters.isEmpty()) {
      throw new BadInputException("Give letters, and no blanks.");
    }
    return DSL.and(
        IntStream.range(0, tiles.size())
            .filter(letter -> letters.count(letter) > 0)
            .mapToObj(letter -> test.apply(LetterCounts.of(tiles, letter), letters.count(letter)))
            .toList());
  }

  private static Condition isWord(Lexicon lexicon, Field<String> word) {
    return DSL.exists(
        DSL.selectOne()
            .from(lexicon.name() + ".words other")
            .where(DSL.field("other.word", String.class).eq(word)));
  }

  private Condition probability(Range orders) {
    Condition ranked = orders.holds(WORDS.PROBABILITY_ORDER);
    return lax
        ? DSL.row(WORDS.LENGTH, WORDS.COMBINATIONS)
            .in(DSL.select(WORDS.LENGTH, WORDS.COMBINATIONS).from(WORDS).where(ranked))
        : ranked;
  }

  private Condition listed(String file) {
    return WORDS.WORD.in(others.file(file, tiles).words().stream().map(DSL::inline).toList());
  }

  private Condition where(String sql) {
    table
        .sql()
        .connection(
            connection ->
                UserSql.checkCondition(connection, table.lexicon().name() + ".words", sql));
    // The line break ends a comment that would swallow the rest of the statement.
    return DSL.condition(DSL.raw(sql.contains("--") || sql.contains("//") ? sql + "\n" : sql));
  }
}
