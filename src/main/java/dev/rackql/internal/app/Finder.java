package dev.rackql.internal.app;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.Caller;
import dev.rackql.internal.query.Plan;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.SearchContext;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.query.WordSelect;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Facts;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A lexicon that is open for reading. One thread uses it, for one request. */
public final class Finder extends SearchContext {

  /** What a regular expression or an SQL condition may take, for each 300,000 words. */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

  private final WordTable table;
  private final boolean isChosen;

  public Finder(WordTable table, Function<String, WordTable> lexicons, Caller caller) {
    this(table, true, lexicons, caller);
  }

  Finder(WordTable table, boolean isChosen, Function<String, WordTable> lexicons, Caller caller) {
    super(lexicons, caller);
    this.table = table;
    this.isChosen = isChosen;
  }

  /** Whether the user asked for this lexicon, and did not just get the default one. */
  public boolean isChosen() {
    return isChosen;
  }

  /**
   * For a position or a game that names its lexicon. Returns that lexicon if it is installed,
   * unless the user has chosen another.
   */
  public Finder orNamed(@Nullable String name) {
    return isChosen || name == null || table.catalog().find(name).isEmpty() ? this : on(name);
  }

  /** Another lexicon of the same database. */
  public Finder on(String name) {
    return new Finder(lexicon(name), this::lexicon, caller());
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

  /** Null if the word has none. */
  public @Nullable String definition(String word) {
    return table
        .sql()
        .select(WORDS.DEFINITION)
        .from(WORDS)
        .where(WORDS.WORD.eq(word))
        .fetchOne(WORDS.DEFINITION);
  }

  /** Shows the visitor each word that the search keeps, with its facts. */
  public void forEachWord(Search search, BiConsumer<String, Facts> visitor) {
    WordSelect select = select(search);
    var query = select.facts(Plan.fastest(select, List.of("definition")));
    try (var rows = withTimeLimit(search, query::cancel, query::fetchLazy)) {
      rows.forEach(row -> visitor.accept(row.value1(), row.value2()));
    }
  }

  /**
   * Runs the work under a time limit if the search has a user's SQL or regular expression in it.
   */
  public <T> T withTimeLimit(Search search, Runnable cancel, Supplier<T> work) {
    Duration limit = TIME_LIMIT.multipliedBy(1 + table.lexicon().words() / 300_000);
    return search.isOpenEnded() ? Watchdog.run(limit, caller(), cancel, work::get) : work.get();
  }

  public WordSelect select(Search search) {
    return search.has(Setting.WITH_ANAGRAMS) ? withAnagrams(search, false) : matches(search);
  }

  /** Selects the matches with all of their anagrams, since a card must have every answer. */
  public WordSelect selectFamilies(Search search) {
    return withAnagrams(search, true);
  }

  private WordSelect withAnagrams(Search search, boolean whole) {
    return matches(search)
        .withAnagrams(whole, query -> withTimeLimit(search, query::cancel, query::fetch));
  }

  private WordSelect matches(Search search) {
    return withTimeLimit(search, () -> {}, () -> new WordSelect(table, search, this));
  }
}
