package dev.rackql.internal.words;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Relay;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * The answer to a search for a phrase: sets of words, the smallest and then the commonest first.
 */
final class Phrases {
  static final List<Column> COLUMNS = List.of(Column.text("phrase"), Column.integer("words"));

  /**
   * What separates words: spaces and punctuation, except the signs of a blank and the brackets
   * around a tile.
   */
  private static final Pattern GAPS = Pattern.compile("[\\h\\v\\p{Cf}\\p{P}&&[^?_*\\[\\]]]+");

  private static final List<Setting> FOR_WORDS =
      List.of(Setting.THROUGH, Setting.BONUS, Setting.SORT, Setting.REVERSE, Setting.WITH_ANAGRAMS);

  private final Finder finder;
  private final Search search;
  private final TileSet tiles;
  private final Range sizes;
  private final List<byte[]> required;

  /** The tiles that the required words leave. */
  private final Rack free;

  private final long mostSteps;

  /** Receives each set of words that is found. */
  interface SetWriter {
    void write(int[] set, int size);

    default void flush() {}
  }

  Phrases(Finder finder, Search search, long mostSteps) {
    this.finder = finder;
    this.search = search;
    this.tiles = finder.tiles();
    this.mostSteps = mostSteps;
    String count = search.settings().getOrDefault(Setting.WORDS, "1-");
    sizes = BadInputException.reading("words", () -> Range.parse(count));
    required =
        BadInputException.reading(
            "with", () -> spell(search.settings().getOrDefault(Setting.WITH, "")));
    Rack all = phrase(requireNonNullElse(search.rack(), ""));
    if (!all.contains(tilesOf(required))) {
      throw BadInputException.of(
          "The phrase lacks %s for {with}.", quote(tilesOf(required).minus(all).toString()));
    }
    required.stream()
        .filter(word -> !finder.table().dawg().contains(word))
        .forEach(word -> finder.caller().warn("%s is not in %s.", tiles.text(word), finder.name()));
    free = all.minus(tilesOf(required));
  }

  static Column column(String name) {
    return COLUMNS.stream()
        .filter(column -> column.name().equals(name))
        .findAny()
        .orElseThrow(() -> Choices.unknown("column", name, Column.names(COLUMNS), ""));
  }

  /** Refuses what would be ignored, in a search for phrases or for words. */
  static void checkSettings(Search search) {
    boolean isPhrase = search.has(Setting.PHRASE);
    for (Setting setting : isPhrase ? FOR_WORDS : List.of(Setting.WORDS, Setting.WITH)) {
      if (search.has(setting)) {
        throw BadInputException.of(
            "%s %s {phrase}.",
            Message.field(setting.field()), isPhrase ? "does not go with" : "needs");
      }
    }
  }

  private Rack phrase(String typed) {
    if (typed.length() > Limits.PATTERN_CHARS) {
      throw tooLong();
    }
    if (typed.matches("(?s).*[?_*].*")) {
      throw new BadInputException("A phrase has no blanks. Leave out ?, _ and *.");
    }
    Rack all = tilesOf(spell(typed));
    if (all.isEmpty()) {
      throw BadInputException.of("{phrase} needs the letters of one.");
    }
    if (all.size() > PackedTiles.MOST) {
      throw tooLong();
    }
    return all;
  }

  private static BadInputException tooLong() {
    return BadInputException.of(
        "The phrase is longer than the limit of %s letters.", PackedTiles.MOST);
  }

  /** An apostrophe is within its word, as in O'NEILL. */
  private List<byte[]> spell(String text) {
    return GAPS.splitAsStream(text.replaceAll("['’]", ""))
        .filter(word -> !word.isEmpty())
        .map(tiles::spell)
        .toList();
  }

  private Rack tilesOf(List<byte[]> words) {
    return words.stream().map(word -> Rack.of(tiles, word)).reduce(Rack.of(tiles), Rack::plus);
  }

  Rows rows() {
    return sink -> {
      List<byte[]> words = words();
      sink.start(COLUMNS);
      if (search.limit() > 0) {
        Optional<Message> whyStopped;
        try (var relay = new Relay(sink)) {
          whyStopped = find(words, new PhraseWriter(tiles, words, required, relay), search.limit());
        }
        whyStopped.ifPresent(finder.caller()::cutShort);
      }
    };
  }

  Rows count() {
    var count = new AtomicLong();
    find(words(), (set, size) -> count.incrementAndGet(), Rows.NO_LIMIT)
        .ifPresent(
            why -> {
              throw new BadInputException(why, null);
            });
    return Rows.of(List.of(count.get()), List.of(Column.COUNT), List::of);
  }

  /** The words that fit and pass the filters: the commonest first, and of those the longest. */
  private List<byte[]> words() {
    record Known(String text, int commonness) {}
    List<Known> words = new ArrayList<>();
    if (!free.isEmpty()) {
      Search filters =
          new Search(free.toString(), search.criteria(), Map.of(), Rows.NO_LIMIT)
              .with(Setting.LAX, String.valueOf(search.has(Setting.LAX)))
              .with(Setting.SORT, "length");
      new FindRequest(filters, List.of("word", "commonness"))
          .answer(finder)
          .forEach(
              row ->
                  words.add(new Known((String) row[0], requireNonNullElse((Integer) row[1], 0))));
    }
    return words.stream()
        .sorted(Comparator.comparingInt(word -> -word.commonness))
        .map(word -> tiles.spell(word.text))
        .toList();
  }

  /** Runs the search. If it stops at a limit, this returns a message that says so. */
  private Optional<Message> find(List<byte[]> words, SetWriter writer, long limit) {
    var listener =
        new PhraseSearch.Listener() {
          long found;
          boolean isPastLimit;

          @Override
          public boolean found(int[] set, int size) {
            isPastLimit = found == Limits.PHRASES;
            if (!isPastLimit) {
              writer.write(set, size);
              found++;
            }
            return !isPastLimit && found < limit;
          }

          @Override
          public boolean pause(long steps) {
            if (finder.caller().isStopped()) {
              throw new BadInputException("Cancelled.");
            }
            writer.flush();
            isPastLimit = steps > mostSteps;
            return !isPastLimit;
          }
        };
    var sets = new PhraseSearch(free, words, listener);
    int size = Math.max(0, sizes.low() - required.size());
    while (size <= Math.min(free.size(), sizes.high() - required.size()) && sets.findSetsOf(size)) {
      size++;
    }
    return Optional.of(
            Message.of(
                "The search stopped at its limit of work, after %s phrases. Narrow it with"
                    + " {common}, {length}, {words} or {with}.",
                listener.found))
        .filter(why -> listener.isPastLimit);
  }
}
