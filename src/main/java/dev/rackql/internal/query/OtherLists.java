package dev.rackql.internal.query;

import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;

/** The lists besides its own that a search can name. */
public interface OtherLists {
  WordTable lexicon(String name);

  WordList file(String path, TileSet tiles);
}
