package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.Message;
import dev.rackql.internal.Resources;
import dev.rackql.internal.tiles.TileSet;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The word list that ships in the jar, and the facts of English words that ship with it. */
public final class Bundled {
  /** Raise it when the facts change, and each database is upgraded with them. */
  public static final int FACTS_VERSION = 2;

  /** Ends each definition that a language model wrote, so that it goes wherever the text goes. */
  public static final String MODEL_WRITTEN = " [model-written]";

  /** An upgrade asks for the same tables for each lexicon, and a server for each import. */
  private static final Map<String, SoftReference<Map<String, String>>> TABLES = new HashMap<>();

  private Bundled() {}

  static WordList list() {
    return withFacts(WordList.of(TileSet.builtIn("english"), words()), word -> true);
  }

  static List<String> words() {
    return lines("english");
  }

  static List<String> lines(String name) {
    return Resources.text("wordlists/" + name + ".txt").lines().toList();
  }

  /** Adds the bundled facts that an edited or older copy of the bundled lexicon lacks. */
  public static WordList withFacts(WordList words) {
    return withFacts(words, new HashSet<>(words())::contains);
  }

  /**
   * Puts today's definitions in place of those that an earlier release gave, in any lexicon. They
   * are known by their checksums, so that a definition of the user's own stays as it is.
   */
  public static WordList withMendedDefinitions(WordList words) {
    if (words.defined() == 0) {
      return words;
    }
    Map<String, String> former = table("former-definitions");
    Map<String, String> definitions = definitions();
    return words.withFacts(
        (word, own) ->
            own.definition() != null && isAmong(own.definition(), former.get(word))
                ? own.withDefinition(definitions.get(word))
                : own);
  }

  private static boolean isAmong(String definition, @Nullable String checksums) {
    if (checksums == null) {
      return false;
    }
    var sum = new CRC32();
    sum.update(definition.getBytes(UTF_8));
    return checksums.contains(HexFormat.of().toHexDigits((int) sum.getValue()));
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
          return own.withDefinition(definition).withPlayability(playability);
        });
  }

  /** The definitions that {@link DefinitionBuilder} made in the build. */
  public static Map<String, String> definitions() {
    return table("built-definitions");
  }

  /** Whether English definitions may suit: the tiles are English, or are a user's own set. */
  public static boolean mayDefine(TileSet tiles) {
    return tiles.isEnglish() || !TileSet.BUILT_IN.contains(tiles.name());
  }

  /** Whether a list is English. On a user's own tiles, it is if most of its words are bundled. */
  static boolean isEnglish(WordList list) {
    if (list.tiles().isEnglish() || !mayDefine(list.tiles())) {
      return list.tiles().isEnglish();
    }
    return 2 * list.words().stream().filter(new HashSet<>(words())::contains).count() > list.size();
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
  static synchronized Map<String, String> table(String name) {
    Map<String, String> table = TABLES.containsKey(name) ? TABLES.get(name).get() : null;
    if (table == null) {
      table = Collections.unmodifiableMap(readTable(name));
      TABLES.put(name, new SoftReference<>(table));
    }
    return table;
  }

  private static Map<String, String> readTable(String name) {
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
