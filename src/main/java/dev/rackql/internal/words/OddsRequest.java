package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out the exact odds of a draw.
 *
 * @param words the words to draw; if there are none, any word that the search keeps
 * @param blanks the most wild blanks, or null for an answer with each of 0, 1 and 2
 * @param bag the unseen tiles, or null for a full bag less the kept ones
 */
public record OddsRequest(
    List<String> words,
    Search search,
    @Nullable Integer blanks,
    @Nullable Integer times,
    @Nullable String keep,
    @Nullable String bag,
    boolean byLength,
    Listing listing)
    implements Request.Reading {
  /** What the rows of the answer are. */
  public enum Listing {
    /** The chance of each word, or of any match. */
    CHANCES,
    /** The draws that complete the kept tiles. */
    DRAWS
  }

  public OddsRequest {
    if (blanks != null && (blanks < 0 || blanks > TileSet.RACK_SIZE)) {
      throw BadInputException.of("{blanks} is a number from 0 to %s.", TileSet.RACK_SIZE);
    }
    if (words.stream().anyMatch(word -> word.contains("?"))) {
      throw BadInputException.of(
          "Spell a word in letters; {blanks} makes blanks wild. Give the tiles that you hold with"
              + " {keep}.");
    }
    int racks = requireNonNullElse(times, 1);
    if (racks < 1) {
      throw BadInputException.of("{times} must be 1 or more.");
    }
    if (racks > 1 && blanks != null && blanks > 0) {
      throw BadInputException.of(
          "{times} asks for the same letters each time, so no blank can be wild. Leave out"
              + " {blanks}.");
    }
    if (racks > 1 && keep != null) {
      throw BadInputException.of("{times} draws whole racks, so it cannot go with {keep}.");
    }
    if (!words.isEmpty() && (byLength || !search.isUnfiltered())) {
      throw BadInputException.of("Give words, or filters[ and {by-length}], but not both.");
    }
  }

  @Override
  public Rows run(Scope scope) {
    return scope.readyFor(search).rows(this::answer);
  }

  @Override
  public Rows answer(Finder finder) {
    if (listing == Listing.DRAWS && keep == null) {
      throw BadInputException.of(
          "{draws} lists what completes the tiles that you keep. Give those with {keep}.");
    }
    var chances = new OddsCalculator(finder, this);
    return listing == Listing.DRAWS ? chances.draws() : chances.rows();
  }

  /** Whether it may take very long, so that the server must be able to kill it. */
  public boolean isOpenEnded() {
    return search.isOpenEnded() || requireNonNullElse(blanks, 0) > 2 || words.size() > 100;
  }

  int racks() {
    return requireNonNullElse(times, 1);
  }

  List<Integer> blankCounts() {
    if (blanks != null) {
      return List.of(blanks);
    }
    return racks() > 1 ? List.of(0) : List.of(0, 1, 2);
  }
}
