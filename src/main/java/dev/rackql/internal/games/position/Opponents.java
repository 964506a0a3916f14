package dev.rackql.internal.games.position;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.bot.Affixes;
import dev.rackql.internal.engine.bot.Amateur;
import dev.rackql.internal.engine.bot.Bot;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.bot.Player;
import dev.rackql.internal.engine.bot.WordMemory;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.store.lexicon.PerTable;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.wordlist.Commonness;
import dev.rackql.internal.wordlist.Offensive;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Makes the computer players for one lexicon. Any thread may use it. */
public final class Opponents {
  /** Limits the cache, as each memory holds two word graphs and their tables of alphagrams. */
  private static final int MOST_MEMORIES = 3;

  /** A word counts as this rare if the lexicon does not tell how common it is. */
  private static final int UNTOLD_RARITY = 2;

  private static final PerTable<Opponents> OPPONENTS = new PerTable<>(Opponents::new);

  private final WordMemory.Source source;
  private final Map<List<Object>, WordMemory> memories = new ConcurrentHashMap<>();

  private Opponents(WordTable table) {
    byte[] rarity = rarity(table);

    // A phony may be a slur that was taken out of the lexicon, and so has no flag.
    var english = new Offensive();
    Predicate<String> isOffensive =
        word -> WordFlags.offensive(table).contains(word) || english.has(word);
    this.source =
        new WordMemory.Source(
            table.dawg(),
            rank -> rarity[rank],
            new Affixes(table.dawg()),
            word -> isOffensive.test(table.tiles().text(word)));
  }

  private static byte[] rarity(WordTable table) {
    byte[] rarity = new byte[table.dawg().words()];
    try (var rows =
        table
            .sql()
            .select(WordTable.rank(), WORDS.COMMONNESS.cast(Integer.class))
            .from(WORDS)
            .fetchLazy()) {
      for (var row : rows) {
        Integer commonness = row.value2();
        rarity[row.value1()] =
            (byte)
                (commonness == null ? UNTOLD_RARITY : Math.max(0, Commonness.COMMON - commonness));
      }
    }
    return rarity;
  }

  /**
   * Returns what makes a player of this level, for any budget. It needs no database.
   *
   * @param analyst knows the words that the player may use
   */
  public static Function<SearchBudget, Player> of(
      Level level, ChallengeRule rule, Analyst analyst, WordTable table) {
    if (rule == ChallengeRule.VOID || !level.isAmateur()) {
      return budget -> new Bot(level, analyst, budget);
    }
    WordMemory memory = OPPONENTS.of(table).memory(level, analyst.lexicon());
    Function<Dawg, Analyst> analysts =
        words -> new Analyst(new Knowledge(words, analyst.leaves(), analyst.knowledge().model()));
    return budget ->
        new Amateur(level, memory, words -> new Bot(level, analysts.apply(words), budget));
  }

  private WordMemory memory(Level level, Dawg vocabulary) {
    List<Object> key = List.of(level, vocabulary);
    if (memories.size() >= MOST_MEMORIES && !memories.containsKey(key)) {
      memories.clear();
    }
    return memories.computeIfAbsent(key, unused -> new WordMemory(level, source, vocabulary));
  }
}
