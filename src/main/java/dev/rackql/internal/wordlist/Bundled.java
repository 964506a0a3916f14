package dev.rackql.internal.wordlist;

import dev.rackql.internal.Message;
import dev.rackql.internal.Resources;
import dev.rackql.internal.tiles.TileSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The word list that ships in the jar, and the facts of English words that ship with it. */
public final class Bundled {
  /** Raise it when the facts change, and each database is upgraded with them. */
  public static final int FACTS_VERSION = 1;

  private Bundled() {}

  static WordList list() {
    return withFacts(WordList.of(TileSet.builtIn("english"), words()), word -> true);
  }

  static List<String> words() {
    return Resources.text("wordlists/english.txt").lines().toList();
  }

  /** Adds the bundled facts that an edited or older copy of the bundled lexicon lacks. */
  public static WordList withFacts(WordList words) {
    return withFacts(words, new HashSet<>(words())::contains);
  }

  private static WordList withFacts(WordList words, Predicate<String> wasCounted) {
    Map<String, String> definitions = definitions();
    Map<String, String> played = table("playability");
    return words.withFacts(
        (word, own) -> {
          Double playability = own.playability();
          if (playability == null && wasCounted.test(word)) {
            playability = Double.valueOf(played.getOrDefault(word, "0"));
          }
          String definition = own.definition() == null ? definitions.get(word) : own.definition();
          return new Facts(definition, own.frequency(), playability);
        });
  }

  /** Our own definitions, and WordNet's for the other words. */
  public static Map<String, String> definitions() {
    Map<String, String> definitions = table("wordnet");
    definitions.putAll(ownDefinitions());
    return definitions;
  }

  static Map<String, String> ownDefinitions() {
    return table("definitions");
  }

  /** Whether English definitions may suit: the tiles are English, or are a user's own set. */
  public static boolean mayDefine(TileSet tiles) {
    return tiles.isEnglish() || !TileSet.BUILT_IN.contains(tiles.name());
  }

  /** What to tell the user of a lexicon that has no definitions. */
  public static Message howToDefine(String lexicon, TileSet tiles) {
    return mayDefine(tiles)
        ? Message.of("[ To add WordNet's, use `lexicon define %s`.]", lexicon)
        : Message.of("[ To add them from another list, use `lexicon define %s FILE`.]", lexicon);
  }

  /** For each word, the size of the smallest of SCOWL's lists that has it. */
  static Map<String, String> scowlSizes() {
    return table("scowl");
  }

  /** A file with a word, a tab and a value on each line. */
  private static Map<String, String> table(String name) {
    String text = Resources.text("wordlists/" + name + ".tsv");
    Map<String, String> table = new HashMap<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      int tab = text.indexOf('\t', start);
      end = text.indexOf('\n', tab);
      table.put(text.substring(start, tab), text.substring(tab + 1, end));
    }
    return table;
  }
}
