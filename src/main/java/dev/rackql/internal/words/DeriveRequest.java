package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.WordList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a new lexicon of the words that a search keeps.
 *
 * @param tiles null for those that the words have now
 */
public record DeriveRequest(String name, Search search, @Nullable String tiles, boolean replace)
    implements Request<Lexicon> {
  /** The start of the source that a derived lexicon records. */
  static final String SOURCE = "derived from ";

  @Override
  public Lexicon run(Scope scope) {
    Lexicon.checkName(name);

    String from = scope.readyFor(search).read(Finder::name);
    return Lexicons.save(
        scope, name, scope.withLexicon(from).read(this::words), SOURCE + from, replace);
  }

  private WordList words(Finder finder) {
    TileSet set = tiles == null ? finder.tiles() : Lexicons.tileSet(tiles);
    boolean sameTiles = set.equals(finder.tiles());
    List<Entry> entries = new ArrayList<>();
    List<String> unspellable = new ArrayList<>();
    finder.forEachWord(
        search,
        (word, facts) -> {
          byte[] letters = set.trySpell(word);
          if (letters == null || letters.length > Limits.WORD_TILES) {
            unspellable.add(word);
          } else {
            // Playability depends on the tile set, so it does not carry over to another.
            entries.add(new Entry(letters, sameTiles ? facts : facts.withPlayability(null)));
          }
        });
    if (!unspellable.isEmpty()) {
      finder
          .caller()
          .warn(
              "Left out %s that the %s tiles cannot spell, such as %s.",
              unspellable.size(), set.name(), unspellable.get(0));
    }
    if (entries.isEmpty()) {
      throw new BadInputException("No word passes the filters, so no lexicon was made.");
    }
    return new WordList(set, entries);
  }
}
