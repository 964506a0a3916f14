package dev.rackql.internal.study;

import static java.util.function.Predicate.not;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.FindOption;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.WordFlags;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import dev.rackql.internal.words.FindRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the matches of a search into the questions of cards: alphagrams, or words to hook. */
public final class MatchingQuestions {
  /** The options of a search, except those for phrases and marks, which cards do not keep. */
  public static final List<FindOption> OPTIONS =
      Search.OPTIONS.stream()
          .filter(
              not(Set.of(Setting.PHRASE, Setting.WORDS, Setting.WITH, Setting.MARK_NEW)::contains))
          .toList();

  private MatchingQuestions() {}

  /**
   * Returns each question once, in the search's order, or by length and then probability if it
   * names none. The search's limit counts questions, not words.
   */
  static List<String> of(Search search, Predicate<String> isWanted, Kind kind, Finder finder) {
    return matches(search, isWanted, kind, finder)
        .map(row -> finder.tiles().asTiles((String) row[kind == Kind.HOOKS ? 0 : 1]))
        .distinct()
        .filter(search.has(Filter.CLEAN) ? isClean(kind, finder) : question -> true)
        .limit(search.limit())
        .toList();
  }

  /** Each match's word, alphagram and length. */
  private static Stream<Object[]> matches(
      Search search, Predicate<String> isWanted, Kind kind, Finder finder) {
    Search words = search.without(Filter.IN_FILE).withLimit(Rows.NO_LIMIT);
    Predicate<Object[]> isListed = row -> isWanted.test((String) row[0]);
    for (Search.Criterion criterion : search.criteria()) {
      if (criterion.filter() == Filter.IN_FILE) {
        isListed = isListed.and(listed(criterion.argument(), kind, finder));
      }
    }
    List<Object[]> rows = new ArrayList<>();
    Search sorted = words.has(Setting.SORT) ? words : words.with(Setting.SORT, "probability");
    new FindRequest(sorted, List.of("word", "alphagram", "length"))
        .answer(finder)
        .forEach(rows::add);
    if (!words.has(Setting.SORT)) {
      rows.sort(Comparator.comparing(row -> (Integer) row[2]));
    }
    return rows.stream().filter(isListed);
  }

  /** The words that match, with a file's entries read as for cards of anagrams. */
  static List<String> words(Search search, Finder finder) {
    return matches(search, word -> true, Kind.ANAGRAMS, finder)
        .map(row -> (String) row[0])
        .limit(search.limit())
        .toList();
  }

  /** A card asks for all of its answers, so it is clean only if every one of them is. */
  private static Predicate<String> isClean(Kind kind, Finder finder) {
    Set<String> offensive = WordFlags.offensive(finder.table());
    Messages once = finder.caller().distinct();
    return text -> {
      List<String> answers =
          Solution.of(new Question(finder.name(), kind, text), finder.table()).words();
      boolean isClean = answers.stream().noneMatch(offensive::contains);
      if (!isClean) {
        once.warn("a card is left out if any one of its answers is offensive.");
      }
      return isClean;
    };
  }

  static List<String> of(Search search, Kind kind, Finder finder) {
    return of(search, word -> true, kind, finder);
  }

  /**
   * Keeps the words that a file lists. An entry that is not a word is taken as an alphagram, and
   * stands for all the words that have its tiles.
   */
  private static Predicate<Object[]> listed(String path, Kind kind, Finder finder) {
    TileSet tiles = finder.tiles();
    var report = new ImportReport();
    WordList list = WordListReader.read(Input.list(path), tiles, ReadOptions.MEMBERSHIP, report);
    report.losses().forEach(line -> finder.caller().warn("%s: %s", path, line));
    Set<String> words = new HashSet<>();
    Set<String> alphagrams = new HashSet<>();
    List<String> unknown = new ArrayList<>();
    for (byte[] entry : list.spellings()) {
      var anagrams = new Question(finder.name(), Kind.ANAGRAMS, Rack.of(tiles, entry).toString());
      if (kind == Kind.HOOKS && finder.table().dawg().contains(entry)) {
        words.add(tiles.text(entry));
      } else if (Solution.of(anagrams, finder.table()).exists()) {
        alphagrams.add(anagrams.text());
      } else {
        unknown.add(tiles.text(entry));
      }
    }
    if (!unknown.isEmpty()) {
      finder
          .caller()
          .warn(
              "%s: no word of %s has the tiles of %s.", path, finder.name(), Counts.some(unknown));
    }
    return row -> words.contains((String) row[0]) || alphagrams.contains((String) row[1]);
  }
}
