package dev.rackql.internal.words;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.dawg.DotDrawing;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.wordlist.WordList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the minimal word graph of a few words.
 *
 * @param words need not be in the lexicon; if there are none, those that the search keeps
 */
public record GraphRequest(List<String> words, Search search, @Nullable String highlight)
    implements Request<GraphRequest.Drawing> {
  private static final int MOST_WORDS = 500;

  /** The graph in the DOT language of Graphviz. */
  public record Drawing(String dot) {}

  @Override
  public Drawing run(Scope scope) {
    return new Drawing(scope.read(this::dot));
  }

  private String dot(Finder finder) {
    if (!words.isEmpty() && !search.isUnfiltered()) {
      throw new BadInputException("Give words or filters, not both.");
    }
    List<String> chosen =
        words.isEmpty() ? FindRequest.words(search.withLimit(MOST_WORDS + 1), finder) : words;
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
