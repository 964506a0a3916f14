package dev.rackql.internal.store.lexicon;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.store.h2.TableRows;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Commonness;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.Offensive;
import dev.rackql.internal.wordlist.WordList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** What each column of the word table holds, for the words of one list by their rank. */
final class WordRows implements TableRows {
  private static final int A_TO_Z = WordTable.COUNTS.size();

  private final TileSet tiles;
  private final List<Entry> entries;
  private final long[] ids;

  /** 26 letter counts for each word in turn. Three B-trees need them, so they are kept. */
  private final byte[] counts;

  private final Dawg dawg;
  private final Hooks hooks;
  private final Probabilities probabilities;
  private final Playabilities playabilities;
  private final IntFunction<@Nullable Integer> commonness;
  private final IntFunction<@Nullable Boolean> offensive;

  WordRows(WordList words) {
    tiles = words.tiles();
    entries = words.entries();
    List<byte[]> spellings = words.spellings();
    var likelihoods = CompletableFuture.supplyAsync(() -> new Probabilities(spellings, tiles));
    ids = new long[entries.size()];
    Arrays.setAll(ids, rank -> WordTable.id(word(rank).length, tiles.score(word(rank)), rank));
    counts = countLetters();
    dawg = DawgBuilder.build(spellings);
    hooks = new Hooks(spellings, dawg);
    commonness = Commonness.of(words);
    offensive = Offensive.of(words);
    probabilities = likelihoods.join();
    playabilities = new Playabilities(entries, probabilities);
  }

  Dawg dawg() {
    return dawg;
  }

  @Nullable Boolean isOffensive(int rank) {
    return offensive.apply(rank);
  }

  @Override
  public int size() {
    return ids.length;
  }

  @Override
  public long id(int rank) {
    return ids[rank];
  }

  @Override
  public Optional<int[]> inOrderOf(String column) {
    if (column.equals(WORDS.ID.getName())) {
      return Optional.of(LongStream.of(ids).sorted().mapToInt(WordTable::rankOf).toArray());
    }
    return column.equals(WORDS.ALPHAGRAM.getName())
        ? Optional.of(probabilities.ranksByAlphagram())
        : Optional.empty();
  }

  @Override
  public Map<Field<?>, IntFunction<@Nullable Object>> columns() {
    Map<Field<?>, IntFunction<@Nullable Object>> columns = new HashMap<>();
    columns.put(WORDS.ID, this::id);
    columns.put(WORDS.WORD, rank -> tiles.text(word(rank)));
    columns.put(WORDS.LENGTH, rank -> word(rank).length);
    columns.put(WORDS.SCORE, rank -> tiles.score(word(rank)));
    columns.put(WORDS.OTHER_TILES, this::otherTiles);
    columns.put(WORDS.ALPHAGRAM, rank -> tiles.symbols(probabilities.alphagram(rank)));
    columns.put(WORDS.ANAGRAMS, probabilities::anagrams);
    columns.put(WORDS.VOWELS, this::vowels);
    columns.put(WORDS.UNIQUE_LETTERS, this::uniqueLetters);
    columns.put(WORDS.FRONT_HOOKS, rank -> tiles.symbols(hooks.front(rank)));
    columns.put(WORDS.BACK_HOOKS, rank -> tiles.symbols(hooks.back(rank)));
    columns.put(WORDS.INNER_FRONT_HOOK, hooks::innerFront);
    columns.put(WORDS.INNER_BACK_HOOK, hooks::innerBack);
    columns.put(WORDS.COMBINATIONS, rank -> probabilities.combinations(rank, 2));
    columns.put(WORDS.COMBINATIONS0, rank -> probabilities.combinations(rank, 0));
    columns.put(WORDS.COMBINATIONS1, rank -> probabilities.combinations(rank, 1));
    columns.put(WORDS.PROBABILITY_ORDER, rank -> probabilities.order(rank, 2));
    columns.put(WORDS.PROBABILITY_ORDER0, rank -> probabilities.order(rank, 0));
    columns.put(WORDS.PROBABILITY_ORDER1, rank -> probabilities.order(rank, 1));
    columns.put(WORDS.ALPHAGRAM_ORDER, probabilities::alphagramOrder);
    columns.put(WORDS.DEFINITION, rank -> entries.get(rank).facts().definition());
    columns.put(WORDS.FREQUENCY, rank -> entries.get(rank).facts().frequency());
    columns.put(WORDS.COMMONNESS, commonness::apply);
    columns.put(WORDS.PLAYABILITY, rank -> entries.get(rank).facts().playability());
    columns.put(WORDS.PLAYABILITY_ORDER, playabilities::order);
    columns.put(WORDS.OFFENSIVE, this::isOffensive);
    WordTable.COUNTS.forEach(
        (text, field) -> {
          int column = text.charAt(0) - 'a';
          columns.put(field, rank -> (int) counts[rank * A_TO_Z + column]);
        });
    return columns;
  }

  private byte[] word(int rank) {
    return entries.get(rank).letters();
  }

  private byte[] countLetters() {
    int[] columns =
        tiles.tiles().stream()
            .mapToInt(tile -> tile.isAtoZ() ? tile.text().charAt(0) - 'a' : -1)
            .toArray();
    byte[] counted = new byte[entries.size() * A_TO_Z];
    for (int rank = 0; rank < entries.size(); rank++) {
      for (byte letter : word(rank)) {
        if (columns[letter] >= 0) {
          counted[rank * A_TO_Z + columns[letter]]++;
        }
      }
    }
    return counted;
  }

  private int vowels(int rank) {
    int vowels = 0;
    for (byte letter : word(rank)) {
      vowels += tiles.tile(letter).vowel() ? 1 : 0;
    }
    return vowels;
  }

  private int uniqueLetters(int rank) {
    long letters = 0;
    for (byte letter : word(rank)) {
      letters |= 1L << letter;
    }
    return Long.bitCount(letters);
  }

  private String otherTiles(int rank) {
    var others = new StringBuilder();
    for (byte letter : probabilities.alphagram(rank)) {
      if (!tiles.tile(letter).isAtoZ()) {
        others.append(tiles.symbol(letter));
      }
    }
    return others.toString();
  }
}
