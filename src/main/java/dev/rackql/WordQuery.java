package dev.rackql;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.query.FindOption;
import dev.rackql.internal.query.Search;

/** Which words to find, and in what order. Immutable: each method returns a new query. */
public final class WordQuery {
  final Search search;

  private WordQuery(Search search) {
    this.search = search;
  }

  /** Every word, by score and then from A to Z. */
  public static WordQuery all() {
    return new WordQuery(Search.ALL);
  }

  /** The words that fit a rack, such as {@code "aeinrs?"}, in which {@code ?} is a blank. */
  public static WordQuery rack(String tiles) {
    return new WordQuery(Search.ALL.withRack(tiles));
  }

  /** Only the words that use every tile of the rack. */
  public WordQuery anagram() {
    return filter("anagram", "true");
  }

  /** Adds the bonus to the words that take a full rack. */
  public WordQuery bonus() {
    return filter("bonus", "true");
  }

  /**
   * Only the words that match a pattern, such as {@code "??r*"}, whose letters are on the board.
   */
  public WordQuery through(String pattern) {
    return filter("through", pattern);
  }

  /** Only the words of so many tiles, both ends included. */
  public WordQuery length(int shortest, int longest) {
    return filter("length", shortest + "-" + longest);
  }

  /** Only everyday words: those of commonness 3 or more. */
  public WordQuery common() {
    return filter("common", "true");
  }

  /** Leaves out slurs and obscenities. */
  public WordQuery clean() {
    return filter("clean", "true");
  }

  /** Adds a filter by its command-line name, as in {@code filter("not-pattern", "*s")}. */
  public WordQuery filter(String name, String argument) {
    if (name.equals("rack")) {
      return new WordQuery(search.withRack(argument));
    }
    FindOption option =
        Search.option(name)
            .orElseThrow(() -> RackqlException.badInput("There is no filter " + quote(name) + "."));
    return new WordQuery(RackqlException.around(() -> search.with(option, argument)));
  }

  /**
   * Orders by {@code score}, {@code word}, {@code length}, {@code probability}, {@code alphagram},
   * {@code commonness}, {@code playability}, {@code frequency}, {@code blanks} or {@code random}.
   */
  public WordQuery sort(String order) {
    return filter("sort", order);
  }

  /** Reverses the order. */
  public WordQuery reverse() {
    return filter("reverse", "true");
  }

  /** At most this many words. */
  public WordQuery limit(int words) {
    return new WordQuery(RackqlException.around(() -> search.withLimit(words)));
  }
}
