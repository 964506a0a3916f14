package dev.rackql.internal.query;

import static dev.rackql.internal.query.Clause.marked;
import static dev.rackql.internal.query.Clause.plain;
import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.store.usersql.UserSql;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.Commonness;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Each filter as a condition on the word table. */
final class Conditions {
  private static final Field<String> OUTER_WORD = DSL.field("words.word", String.class);

  private final WordTable table;
  private final TileSet tiles;
  private final SearchContext context;
  private final Field<Integer> score;
  private final boolean lax;

  Conditions(WordTable table, SearchContext context, Field<Integer> score, boolean lax) {
    this.table = table;
    this.tiles = table.tiles();
    this.context = context;
    this.score = score;
    this.lax = lax;
  }

  Clause of(Search.Criterion criterion) {
    Filter filter = criterion.filter();
    int limit = filter == Filter.WHERE ? Limits.SMALL_FILE_BYTES : Limits.PATTERN_CHARS;
    return BadInputException.reading(
        filter.field(), () -> of(filter, Limits.within(limit, criterion.argument())));
  }

  private Clause of(Filter filter, String text) {
    return switch (filter) {
      case LENGTH -> plain(Range.parse(text).holds(WORDS.LENGTH));
      case SCORE -> plain(Range.parse(text).holds(score));
      case VOWELS -> plain(Range.parse(text).holds(WORDS.VOWELS));
      case UNIQUE_LETTERS -> plain(Range.parse(text).holds(WORDS.UNIQUE_LETTERS));
      case ANAGRAMS -> plain(Range.parse(text).holds(WORDS.ANAGRAMS));
      case COMMON -> of(Filter.COMMONNESS, Commonness.COMMON + "-");
      case COMMONNESS -> ifKnown(Fact.COMMONNESS, plain(Range.parse(text).holds(WORDS.COMMONNESS)));
      case CLEAN -> ifKnown(Fact.OFFENSIVE, clean(table));
      case PATTERN -> new WordPattern(tiles, text).clause();
      case SHAPE -> WordShape.clause(tiles, text);
      case WORDLE -> Wordle.clause(tiles, text, context.caller());
      case NOT_PATTERN -> of(Filter.PATTERN, text).not();
      case STARTS -> plain(like(letters(text) + "%"));
      case ENDS -> plain(like("%" + letters(text)));
      case CONTAINS -> plain(like("%" + letters(text) + "%"));
      case REGEX -> plain(Regexes.matching(Regexes.vetted(text, tiles), tiles));
      case INCLUDES -> includes(tilesOf(text));
      case EXCLUDES -> excludes(tilesOf(text));
      case ONLY -> only(tilesOf(text));
      case FRONT_HOOKS ->
          plain(Range.parse(text).holds(LetterCounts.inAll(tiles, WORDS.FRONT_HOOKS)));
      case BACK_HOOKS ->
          plain(Range.parse(text).holds(LetterCounts.inAll(tiles, WORDS.BACK_HOOKS)));
      case TAKES_PREFIX -> isWord(table, letters(text), "");
      case TAKES_SUFFIX -> isWord(table, "", letters(text));
      case NOT_TAKES_PREFIX -> of(Filter.TAKES_PREFIX, text).not();
      case NOT_TAKES_SUFFIX -> of(Filter.TAKES_SUFFIX, text).not();
      case PLAYABILITY ->
          ifKnown(Fact.PLAYABILITY, plain(Range.parse(text).holds(WORDS.PLAYABILITY_ORDER)));
      case PROBABILITY -> probability(Range.parse(text));
      case IN -> isWord(context.lexicon(text), "", "");
      case NOT_IN -> of(Filter.IN, text).not();
      case IN_FILE -> listed(text);
      case NOT_IN_FILE -> of(Filter.IN_FILE, text).not();
      case DEFINITION -> ifKnown(Fact.DEFINITION, plain(definitionHas(text)));
      case WHERE -> plain(where(text));
    };
  }

  private String letters(String text) {
    return tiles.fold(tiles.text(tiles.spell(text)));
  }

  private static Condition like(String pattern) {
    return WORDS.WORD.like(DSL.inline(pattern));
  }

  /** A search for "model" is not for the words whose definitions a model wrote. */
  private static Condition definitionHas(String text) {
    String sought = text.toLowerCase(Locale.ROOT);
    boolean isPartOfLabel = Bundled.MODEL_WRITTEN.contains(sought) && !sought.contains("model-w");
    Condition anywhere = has(WORDS.DEFINITION, text);
    return isPartOfLabel
        ? anywhere.and(has(DSL.replace(WORDS.DEFINITION, DSL.inline(Bundled.MODEL_WRITTEN)), text))
        : anywhere;
  }

  private static Condition has(Field<String> column, String text) {
    return column.likeIgnoreCase(DSL.inline("%" + DSL.escape(text, '!') + "%"), '!');
  }

  private Clause ifKnown(Fact fact, Clause clause) {
    return context.knows(table, fact)
        ? clause
        : new Clause(clause.shown(), DSL.falseCondition(), new Range(0, 0));
  }

  static Clause clean(WordTable table) {
    Clause offensive =
        Clause.ranked(
            () -> WORDS.OFFENSIVE.isNotDistinctFrom(DSL.inline(true)),
            table,
            marks ->
                WordFlags.offensive(table).stream()
                    .map(table.tiles()::spellStored)
                    .forEach(word -> marks.accept(table.dawg().rank(word, 0, word.length))));
    return offensive.not();
  }

  private Rack tilesOf(String text) {
    Rack letters = Rack.parse(tiles, text);
    if (letters.blanks() > 0 || letters.isEmpty()) {
      throw new BadInputException("Give letters, and no blanks.");
    }
    return letters;
  }

  private Clause includes(Rack letters) {
    return marked(
        () -> eachLetter(letters, Field::ge),
        table,
        word -> shared(word, letters) == letters.size());
  }

  private Clause excludes(Rack letters) {
    return marked(
        () -> eachLetter(letters, (count, times) -> count.eq(0)),
        table,
        word -> shared(word, letters) == 0);
  }

  private Clause only(Rack letters) {
    Field<Integer> allowed =
        held(letters)
            .mapToObj(letter -> LetterCounts.of(tiles, letter))
            .reduce(Field::plus)
            .orElseThrow();
    int[] plenty = new int[tiles.size()];
    held(letters).forEach(letter -> plenty[letter] = Limits.WORD_TILES);
    return Clause.ranked(
        () -> WORDS.LENGTH.eq(allowed),
        table,
        marks ->
            table
                .dawg()
                .forEachFitting(
                    plenty,
                    0,
                    (word, length, rank) -> {
                      marks.accept(rank);
                      return true;
                    }));
  }

  private IntStream held(Rack letters) {
    return IntStream.range(0, tiles.size()).filter(letter -> letters.count(letter) > 0);
  }

  /** Counts how many of these letters the word has. */
  private static int shared(byte[] word, Rack letters) {
    int[] left = letters.counts();
    int shared = 0;
    for (byte letter : word) {
      shared += left[letter]-- > 0 ? 1 : 0;
    }
    return shared;
  }

  private Condition eachLetter(Rack letters, BiFunction<Field<Integer>, Integer, Condition> test) {
    return DSL.and(
        held(letters)
            .mapToObj(letter -> test.apply(LetterCounts.of(tiles, letter), letters.count(letter)))
            .toList());
  }

  /** Whether the word, between a prefix and a suffix, is in a lexicon. */
  private Clause isWord(WordTable lexicon, String prefix, String suffix) {
    Field<String> prefixed = prefix.isEmpty() ? OUTER_WORD : DSL.concat(prefix, OUTER_WORD);
    Field<String> whole = suffix.isEmpty() ? prefixed : DSL.concat(prefixed, suffix);
    Condition shown =
        DSL.exists(
            DSL.selectOne()
                .from(lexicon.lexicon().name() + ".words other")
                .where(DSL.field("other.word", String.class).eq(whole)));
    Dawg theirs = lexicon.dawg();
    if (prefix.isEmpty() && suffix.isEmpty() && lexicon.tiles().equals(tiles)) {
      return marked(() -> shown, table, theirs::contains);
    }
    return marked(
        () -> shown,
        table,
        word -> {
          String text = tiles.asWord(prefix + tiles.text(word) + suffix);
          byte[] spelt = lexicon.tiles().trySpell(text);
          return spelt != null
              && theirs.contains(spelt)
              && lexicon.tiles().text(spelt).equals(text);
        });
  }

  private Clause probability(Range orders) {
    Condition ranked = orders.holds(WORDS.PROBABILITY_ORDER);
    return lax
        ? plain(
            DSL.row(WORDS.LENGTH, WORDS.COMBINATIONS)
                .in(DSL.select(WORDS.LENGTH, WORDS.COMBINATIONS).from(WORDS).where(ranked)))
        : plain(ranked);
  }

  private Clause listed(String path) {
    var report = new ImportReport();
    WordList list = WordListReader.read(Input.list(path), tiles, ReadOptions.MEMBERSHIP, report);
    report.losses().forEach(line -> context.caller().warn("%s: %s", path, line));
    return Clause.ranked(
        () -> WORDS.WORD.in(list.words().stream().map(DSL::inline).toList()),
        table,
        marks ->
            list.entries().stream()
                .mapToInt(entry -> table.dawg().rank(entry.letters(), 0, entry.letters().length))
                .filter(rank -> rank != Dawg.NONE)
                .forEach(marks));
  }

  private Condition where(String typed) {
    String sql =
        table
            .sql()
            .connectionResult(
                connection ->
                    UserSql.checkCondition(connection, table.lexicon().name() + ".words", typed));
    // The line break ends a comment that would swallow the rest of the statement.
    return DSL.condition(DSL.raw(sql.contains("--") || sql.contains("//") ? sql + "\n" : sql));
  }
}
