package dev.rackql.internal.words;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.dawg.DotDrawing;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.wordlist.WordList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the minimal graph of a few words. */
public final class Graphs {
  private static final int MOST_WORDS = 500;

  private Graphs() {}

  /**
   * Of the words given, which need not be in the lexicon, or else of those that the search keeps.
   */
  public static String dot(
      Finder finder, List<String> words, Search search, @Nullable String highlight) {
    if (!words.isEmpty() && !search.isUnfiltered()) {
      throw new BadInputException("Give words or filters, not both.");
    }
    List<String> chosen =
        words.isEmpty() ? finder.texts(search.withLimit(MOST_WORDS + 1), "word") : words;
    if (chosen.isEmpty() || chosen.size() > MOST_WORDS) {
      throw new BadInputException(
          "A drawing takes from 1 to " + MOST_WORDS + " words. Name some, or change the filters.");
    }
    Dawg dawg = DawgBuilder.build(WordList.of(finder.tiles(), chosen).spellings());
    byte[] path = highlight == null ? new byte[0] : finder.tiles().spell(highlight);
    if (highlight != null && !dawg.contains(path)) {
      throw BadInputException.of("{highlight}: %s is not among the words drawn.", quote(highlight));
    }
    return DotDrawing.of(dawg, finder.tiles(), path);
  }
}
