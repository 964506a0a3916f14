package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.tiles.TileSet;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;

/** Distinct words in their tile set's alphabetical order: what a lexicon is loaded from. */
public final class WordList {
  private final TileSet tiles;
  private final List<Entry> entries = new ArrayList<>();

  /** Sorts the entries, and merges those for the same word. */
  public WordList(TileSet tiles, List<Entry> unsorted) {
    this.tiles = tiles;
    for (Entry entry : unsorted.stream().sorted(Entry.ALPHABETICAL).toList()) {
      int last = entries.size() - 1;
      if (last >= 0 && Arrays.equals(entries.get(last).letters(), entry.letters())) {
        entries.set(last, new Entry(entry.letters(), entries.get(last).facts().and(entry.facts())));
      } else {
        entries.add(entry);
      }
    }
    if (entries.size() > Limits.LEXICON_WORDS) {
      throw tooManyWords();
    }
  }

  public static WordList of(TileSet tiles, List<String> words) {
    return new WordList(
        tiles, words.stream().map(word -> new Entry(tiles.spell(word), Facts.NONE)).toList());
  }

  /** The list that ships in the jar, with its facts. */
  public static WordList bundled() {
    return Bundled.list();
  }

  /** The same words with new facts, which are made from each word and its present facts. */
  public WordList withFacts(BiFunction<String, Facts, Facts> change) {
    return new WordList(
        tiles,
        entries.stream()
            .map(
                entry ->
                    new Entry(
                        entry.letters(), change.apply(tiles.text(entry.letters()), entry.facts())))
            .toList());
  }

  /** How many of the words have a definition. */
  public int defined() {
    return (int) entries.stream().filter(entry -> entry.facts().definition() != null).count();
  }

  static BadInputException tooManyWords() {
    return new BadInputException(
        "The list has more entries than the limit of " + Limits.LEXICON_WORDS + ".");
  }

  public TileSet tiles() {
    return tiles;
  }

  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }

  public int size() {
    return entries.size();
  }

  public List<byte[]> spellings() {
    return entries.stream().map(Entry::letters).toList();
  }

  public List<String> words() {
    return entries.stream().map(entry -> tiles.text(entry.letters())).toList();
  }

  /** SHA-256 of the sorted words, one a line. It depends on the set of words alone. */
  public String hash() {
    return hash(words(), tiles);
  }

  public static String hash(List<String> words, TileSet tiles) {
    try {
      var digest = MessageDigest.getInstance("SHA-256");
      words.stream()
          .map(tiles::asTiles)
          .sorted()
          .forEach(word -> digest.update((word + "\n").getBytes(UTF_8)));
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
