package dev.rackql.internal.tiles;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Resources;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's tiles. A letter is its index in the set's alphabetical order, and a word is an array of
 * letters; the blank comes after the last letter. Immutable.
 */
public final class TileSet {
  public static final int RACK_SIZE = 7;
  public static final List<String> BUILT_IN =
      List.of(
          "english",
          "french",
          "german",
          "spanish",
          "polish",
          "dutch",
          "italian",
          "catalan",
          "norwegian",
          "swedish",
          "wwf",
          "super",
          "crossplay",
          "wordfeud");

  /** The built-in sets that spell English. */
  public static final List<String> ENGLISH =
      List.of("english", "wwf", "super", "crossplay", "wordfeud");

  private static final Map<String, TileSet> PARSED = new ConcurrentHashMap<>();

  private final String name;
  private final List<Tile> tiles;
  private final int blanks;
  private final int bonus;
  private final Casing casing;
  private final Speller speller;
  private final boolean hasFinalSigma;

  public TileSet(String name, List<Tile> tiles, int blanks, int bonus) {
    this.name = name;
    this.tiles = List.copyOf(tiles);
    this.blanks = blanks;
    this.bonus = bonus;
    this.casing = Casing.of(tiles.stream().map(Tile::text));
    this.speller = new Speller(this.tiles, casing);
    this.hasFinalSigma = speller.standsFor("ς", "σ");
  }

  public static TileSet builtIn(String name) {
    return PARSED.computeIfAbsent(
        name, key -> TileSetFormat.parse(name, Resources.text("tilesets/" + name + ".txt")));
  }

  /** Whether it has the tiles of that built-in set, whatever it is called. */
  public boolean is(String builtIn) {
    return equals(builtIn(builtIn));
  }

  /** Whether it is one of the built-in sets for English, by its name or by its tiles. */
  public boolean isEnglish() {
    return ENGLISH.stream().anyMatch(each -> name.equals(each) || is(each));
  }

  public String name() {
    return name;
  }

  public List<Tile> tiles() {
    return tiles;
  }

  public Tile tile(int letter) {
    return tiles.get(letter);
  }

  /** How many letters there are. */
  public int size() {
    return tiles.size();
  }

  /** The blank's index in a {@link Rack}. */
  public int blank() {
    return tiles.size();
  }

  /** How many blanks the bag holds. */
  public int blanks() {
    return blanks;
  }

  /** The points for playing a full rack. */
  public int bonus() {
    return bonus;
  }

  /** The value of a letter, or 0 for the blank. */
  public int value(int tile) {
    return tile == blank() ? 0 : tile(tile).value();
  }

  /** How a letter or the blank is written on a rack. */
  public String symbol(int tile) {
    return tile == blank() ? "?" : tile(tile).symbol();
  }

  /** Whether both sets number the same letters alike, so that one word graph serves them. */
  public boolean spellsLike(TileSet other) {
    return alphabet().equals(other.alphabet());
  }

  /** This set with its letters in the other's order, if both have the same letters. */
  public TileSet inOrderOf(TileSet other) {
    if (spellsLike(other) || !Set.copyOf(alphabet()).equals(Set.copyOf(other.alphabet()))) {
      return this;
    }
    return new TileSet(
        name, other.alphabet().stream().map(text -> tile(letterOf(text))).toList(), blanks, bonus);
  }

  private List<String> alphabet() {
    return tiles.stream().map(Tile::text).toList();
  }

  /** The full bag. */
  public Rack bag() {
    int[] counts = new int[size() + 1];
    Arrays.setAll(counts, tile -> tile == blank() ? blanks : tile(tile).count());
    return Rack.ofCounts(this, counts);
  }

  /** The letter that bears exactly this text, in any case, or -1. */
  public int letterOf(String text) {
    return speller.letterOf(text);
  }

  /** Text as tiles spell it: in lower case, with the accents that no tile bears folded away. */
  public String fold(String text) {
    return speller.fold(text);
  }

  /** In this set's capitals. */
  public String upper(String text) {
    return casing.upper(text);
  }

  /** Whether ignoring case in the usual way confuses two tiles, as it does Turkish ı and i. */
  public boolean hasCaseTwins() {
    Set<String> apart = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    return !tiles.stream().allMatch(tile -> apart.add(tile.text()));
  }

  /** The letters that spell the text, digraphs first, or null if the set cannot spell it. */
  public byte @Nullable [] trySpell(String text) {
    return speller.spell(fold(text));
  }

  /** The letters of a word from the table, which needs no folding. */
  public byte[] spellStored(String word) {
    return requireNonNull(speller.spell(asTiles(word)), word);
  }

  /** Spells a word that a user typed, and throws with the reason if it cannot. */
  public byte[] spell(String text) {
    byte[] word = trySpell(text.strip());
    if (word == null) {
      String unknown =
          fold(text.strip())
              .codePoints()
              .mapToObj(Character::toString)
              .filter(c -> letterOf(c) < 0)
              .findFirst()
              .orElse(text);
      throw BadInputException.of(
          "%s has %s, which is no letter of the %s tile set.", quote(text), quote(unknown), name);
    }
    if (word.length == 0) {
      throw new BadInputException("A word needs at least one letter.");
    }
    if (word.length > Limits.WORD_TILES) {
      throw new BadInputException(
          quote(text) + " is longer than the limit of " + Limits.WORD_TILES + " tiles.");
    }
    return word;
  }

  /** A word as it is read: {@code chacha}. */
  public String text(byte[] word) {
    var text = new StringBuilder(word.length);
    for (byte letter : word) {
      text.append(tile(letter).text());
    }
    return asWord(text.toString());
  }

  /** Whether its tile σ is written ς at the end of a word, as in Greek. */
  public boolean hasFinalSigma() {
    return hasFinalSigma;
  }

  /** Small letters as they are written when they stand as one word. */
  public String asWord(String letters) {
    if (!hasFinalSigma) {
      return letters;
    }
    String plain = letters.replace('ς', 'σ');
    return plain.length() > 1 && plain.endsWith("σ")
        ? plain.substring(0, plain.length() - 1) + 'ς'
        : plain;
  }

  /**
   * A word with each letter as its tile has it. A stored key or checksum is made from this, so that
   * it does not depend on how words are written.
   */
  public String asTiles(String word) {
    return hasFinalSigma ? word.replace('ς', 'σ') : word;
  }

  /** A word as it lies on a board: {@code CHACHA}. */
  public String capitals(byte[] word) {
    return upper(text(word));
  }

  /** Letters as separate tiles: {@code aa[ch][ch]}. */
  public String symbols(byte[] letters) {
    if (letters.length == 1) {
      return symbol(letters[0]);
    }
    var text = new StringBuilder(letters.length);
    for (byte letter : letters) {
      text.append(symbol(letter));
    }
    return text.toString();
  }

  /** The letters whose bits are set, in order. */
  public String symbols(long letters) {
    var text = new StringBuilder();
    for (long rest = letters; rest != 0; rest &= rest - 1) {
      text.append(symbol(Long.numberOfTrailingZeros(rest)));
    }
    return text.toString();
  }

  /** The sum of the face values. */
  public int score(byte[] word) {
    int score = 0;
    for (byte letter : word) {
      score += value(letter);
    }
    return score;
  }

  /** Sets with the same tiles are equal, whatever their names and bonuses. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TileSet set && tiles.equals(set.tiles) && blanks == set.blanks);
  }

  @Override
  public int hashCode() {
    return Objects.hash(tiles, blanks);
  }
}
