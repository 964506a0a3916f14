package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.Bundled;
import dev.rackql.internal.wordlist.Entry;
import dev.rackql.internal.wordlist.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Adds words to a lexicon, removes others, and corrects which are offensive. Hooks, ranks and the
 * other derived columns are recomputed.
 */
public record EditRequest(
    String name,
    List<String> add,
    List<String> remove,
    List<String> offensive,
    List<String> inoffensive)
    implements Request<Lexicon> {
  @Override
  public Lexicon run(Scope scope) {
    if (Stream.of(add, remove, offensive, inoffensive).allMatch(List::isEmpty)) {
      throw BadInputException.of(
          "Name the words to change with {add}, {remove}, {offensive} or {inoffensive}.");
    }
    return scope.write(
        tx -> {
          Lexicon old = tx.catalog().get(name);
          WordList words = edited(new Finder(tx.table(name), tx::table, scope.caller()));
          tx.load(old.name(), corrected(words), old.editedSource());
          return tx.catalog().get(name);
        });
  }

  private WordList corrected(WordList list) {
    Map<String, Boolean> said = new TreeMap<>();
    WordList.of(list.tiles(), offensive).words().forEach(word -> said.put(word, true));
    for (String word : WordList.of(list.tiles(), inoffensive).words()) {
      if (said.put(word, false) != null) {
        throw new BadInputException(word + " cannot be both offensive and inoffensive.");
      }
    }
    WordList corrected =
        list.withFacts(
            (word, facts) ->
                said.containsKey(word) ? facts.withOffensive(said.remove(word)) : facts);
    if (!said.isEmpty()) {
      throw BadInputException.of(
          "%s lacks %s, so nothing was changed.", name, Counts.some(List.copyOf(said.keySet())));
    }
    return corrected;
  }

  private WordList edited(Finder finder) {
    TileSet tiles = finder.tiles();
    List<String> fresh = new ArrayList<>();
    Set<String> removed = new TreeSet<>(WordList.of(tiles, remove).words());
    for (String word : WordList.of(tiles, add).words()) {
      if (removed.contains(word)) {
        throw new BadInputException(word + " cannot be both added and removed.");
      }
      if (finder.table().dawg().contains(tiles.spell(word))) {
        finder.caller().warn("%s is in %s already.", word, finder.name());
      } else {
        fresh.add(word);
      }
    }
    WordList added = WordList.of(tiles, fresh);
    boolean isBundled = finder.table().lexicon().isBundled();
    List<Entry> entries = new ArrayList<>((isBundled ? Bundled.withFacts(added) : added).entries());
    finder.forEachWord(
        Search.ALL,
        (word, facts) -> {
          if (!removed.remove(word)) {
            entries.add(new Entry(tiles.spell(word), facts));
          }
        });
    removed.forEach(word -> finder.caller().warn("%s is not in %s.", word, finder.name()));
    if (entries.isEmpty()) {
      throw BadInputException.of("That would leave no words.[ Use `lexicon delete`.]");
    }
    return new WordList(tiles, entries);
  }
}
