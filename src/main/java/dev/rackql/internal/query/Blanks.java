package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The letters that a rack's blanks stand for in a word: its alphagram, less the real tiles. */
final class Blanks {
  private Blanks() {}

  static String of(String word, Rack held) {
    byte[] letters = held.tileSet().spellStored(word);
    int[] left = held.counts();
    int lacking = 0;
    for (byte letter : letters) {
      if (left[letter]-- <= 0) {
        letters[lacking++] = letter;
      }
    }
    Arrays.sort(letters, 0, lacking);
    return held.tileSet().symbols(Arrays.copyOf(letters, lacking));
  }

  /** The same letters in SQL, which is much slower: H2 compiles the regex again for every row. */
  static Field<String> inSql(Rack held) {
    TileSet tiles = held.tileSet();
    String outsideBrackets =
        tiles.tiles().stream().anyMatch(Tile::isDigraph) ? "(?![^\\[]*\\])" : "";
    String realTiles =
        IntStream.range(0, tiles.size())
            .filter(letter -> held.count(letter) > 0)
            .mapToObj(
                letter -> {
                  String symbol = tiles.symbol(letter).replace("[", "\\[").replace("]", "\\]");
                  return "(?<!%1$s)(%1$s){1,%2$s}".formatted(symbol, held.count(letter))
                      + outsideBrackets;
                })
            .collect(joining("|"));
    return DSL.regexpReplaceAll(WORDS.ALPHAGRAM, realTiles, "");
  }
}
