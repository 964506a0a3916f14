package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static org.jooq.impl.DSL.inline;

import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Tile;
import dev.rackql.internal.tiles.TileSet;
import java.util.stream.IntStream;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Counts a word's tiles in SQL. A to Z have columns, and the rest are in other_tiles. */
final class LetterCounts {
  private LetterCounts() {}

  /** Whether the tiles are A to Z, in that order. */
  static boolean areTheColumns(TileSet tiles) {
    return tiles.size() == WordTable.COUNTS.size()
        && IntStream.range(0, tiles.size())
            .allMatch(at -> tiles.tile(at).text().equals(Character.toString('a' + at)));
  }

  static Field<Integer> of(TileSet tiles, int letter) {
    Tile tile = tiles.tile(letter);
    Field<Integer> column = WordTable.COUNTS.get(tile.text());
    if (column != null) {
      return column;
    }
    Field<String> others = WORDS.OTHER_TILES;
    for (Tile digraph : tiles.tiles()) {
      // The ä in [äu] is no ä tile.
      if (!digraph.equals(tile) && digraph.symbol().contains(tile.symbol())) {
        others = DSL.replace(others, inline(digraph.symbol()), inline(""));
      }
    }
    Field<Integer> chars =
        DSL.length(others)
            .minus(DSL.length(DSL.replace(others, inline(tile.symbol()), inline(""))));
    return tile.symbol().length() == 1 ? chars : chars.div(inline(tile.symbol().length()));
  }

  /** Counts the tiles in a column of text, such as the front hooks. */
  static Field<Integer> inAll(TileSet tiles, Field<String> symbols) {
    boolean oneCharEach = tiles.tiles().stream().allMatch(tile -> tile.symbol().length() == 1);
    return DSL.length(
        oneCharEach ? symbols : DSL.regexpReplaceAll(symbols, inline("\\[.*?]|."), inline("x")));
  }
}
