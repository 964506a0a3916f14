package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question about a draw, as it was typed.
 *
 * @param words the words to draw; if there are none, any word that the search keeps
 * @param blanks the most wild blanks, or null for an answer with each of 0, 1 and 2
 * @param bag the unseen tiles, or null for a full bag less the kept ones
 */
public record OddsRequest(
    List<String> words,
    Search search,
    @Nullable Integer blanks,
    int times,
    @Nullable String keep,
    @Nullable String bag,
    boolean byLength) {
  public OddsRequest {
    if (blanks != null && (blanks < 0 || blanks > TileSet.RACK_SIZE)) {
      throw BadInputException.of("{blanks} is a number from 0 to %s.", TileSet.RACK_SIZE);
    }
    if (words.stream().anyMatch(word -> word.contains("?"))) {
      throw BadInputException.of(
          "Spell a word in letters; {blanks} makes blanks wild. Give the tiles that you hold with"
              + " {keep}.");
    }
    if (times < 1) {
      throw BadInputException.of("{times} must be 1 or more.");
    }
    if (times > 1 && blanks != null && blanks > 0) {
      throw BadInputException.of(
          "{times} asks for the same letters each time, so no blank can be wild. Leave out"
              + " {blanks}.");
    }
    if (times > 1 && keep != null) {
      throw BadInputException.of("{times} draws whole racks, so it cannot go with {keep}.");
    }
    if (!words.isEmpty() && (byLength || !search.isUnfiltered())) {
      throw BadInputException.of("Give words, or filters[ and {by-length}], but not both.");
    }
  }

  List<Integer> blankCounts() {
    return blanks != null ? List.of(blanks) : times > 1 ? List.of(0) : List.of(0, 1, 2);
  }
}
