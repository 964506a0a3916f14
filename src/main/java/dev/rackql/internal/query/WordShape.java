package dev.rackql.internal.query;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;

/** A cryptogram's word: equal marks are equal tiles, and different marks different ones. */
final class WordShape {
  private WordShape() {}

  static Clause clause(TileSet tiles, String typed) {
    int[] marks = tiles.fold(typed).replaceAll("\\h", "").codePoints().toArray();
    if (marks.length == 0) {
      throw new BadInputException("Give a mark for each letter, as in abccba.");
    }
    String anyTile = new TileRegex(tiles).any;
    List<Integer> seen = new ArrayList<>();
    var regex = new StringBuilder("^");
    for (int mark : marks) {
      if (seen.contains(mark)) {
        regex.append('\\').append(seen.indexOf(mark) + 1);
      } else {
        seen.add(mark);
        regex.append('(').append(anyTile).append(')');
      }
    }
    // The expression makes equal marks equal, and then the count makes the others differ.
    return Clause.ofLength(
        marks.length,
        WORDS.UNIQUE_LETTERS.eq(seen.size()).and(Regexes.matching(regex + "$", tiles)));
  }
}
