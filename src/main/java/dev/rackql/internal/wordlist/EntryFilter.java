package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Delimited;
import dev.rackql.internal.input.Row;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Collects a list's entries, and lets through those that are words. Nothing is stripped into one.
 */
final class EntryFilter {

  private final ReadOptions options;
  private final ImportReport report;
  private final List<Candidate> candidates = new ArrayList<>();

  private boolean hasMarks;

  private record Candidate(int line, String word, String definition, String frequency) {}

  private record Spelt(Candidate source, Entry entry) {}

  EntryFilter(ReadOptions options, ImportReport report) {
    this.options = options;
    this.report = report;
  }

  void add(int line, String word, String definition, String frequency) {
    if (candidates.size() == Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    if (definition.length() > Limits.DEFINITION_CHARS) {
      throw BadInputException.of(
          "The definition on line %s is longer than the limit of %s characters.",
          line, Limits.DEFINITION_CHARS);
    }
    String entry = Row.unquote(Row.trim(word));
    String bare = options.dropMarks() && Row.isWord(entry) ? Row.withoutMarks(entry) : entry;
    if (!bare.equals(entry) && !hasMarks) {
      hasMarks = true;
      report.detected(
          "marks that are no part of a word, as in %s[ ({no-drop-marks} skips such words)]",
          quote(entry));
    }
    candidates.add(new Candidate(line, bare, definition, frequency));
  }

  WordList toWordList(TileSet tiles) {
    Set<LetterCase> names = nameCases(tiles);
    var frequencies =
        new Frequencies(
            candidates.stream().map(Candidate::frequency).filter(cell -> !cell.isEmpty()).toList(),
            options,
            report);
    List<Spelt> kept = new ArrayList<>();
    List<Candidate> unreadable = new ArrayList<>();
    for (Candidate each : candidates) {
      byte[] letters = tiles.trySpell(each.word());
      if (each.word().isEmpty()) {
        report.skip(each.line(), each.definition(), Reason.NO_WORD);
      } else if (letters == null || letters.length == 0) {
        report.skip(each.line(), each.word(), whyUnspellable(each.word()));
      } else if (letters.length > Limits.WORD_TILES) {
        report.skip(each.line(), each.word(), Reason.TOO_LONG);
      } else if (names.contains(LetterCase.of(each.word()))) {
        report.skip(each.line(), each.word(), Reason.NAME);
      } else {
        Double frequency = each.frequency().isEmpty() ? null : frequencies.parse(each.frequency());
        if (frequency == null && !each.frequency().isEmpty()) {
          unreadable.add(each);
        }
        kept.add(new Spelt(each, new Entry(letters, new Facts(definition(each), frequency))));
      }
    }
    candidates.clear();
    if (!unreadable.isEmpty()) {
      report.warn(
          "%s of the frequencies are no numbers and were left empty, such as %s on line %s.",
          unreadable.size(), quote(unreadable.get(0).frequency()), unreadable.get(0).line());
    }
    reportDuplicates(kept);
    return new WordList(tiles, kept.stream().map(Spelt::entry).toList());
  }

  private static @Nullable String definition(Candidate each) {
    return each.definition().isEmpty() ? null : Delimited.unguarded(each.definition());
  }

  private void reportDuplicates(List<Spelt> kept) {
    kept.sort(Comparator.comparing(Spelt::entry, Entry.ALPHABETICAL));
    for (int i = 1; i < kept.size(); i++) {
      if (Entry.ALPHABETICAL.compare(kept.get(i - 1).entry(), kept.get(i).entry()) == 0) {
        report.skip(kept.get(i).source().line(), kept.get(i).source().word(), Reason.DUPLICATE);
      }
    }
  }

  private static Reason whyUnspellable(String word) {
    if (Row.isWord(word)) {
      return Row.withoutMarks(word).equals(word) ? Reason.NO_TILE : Reason.MARKED;
    }
    return word.chars().anyMatch(c -> Row.isSpace((char) c)) ? Reason.PHRASE : Reason.NOT_LETTERS;
  }

  /**
   * Capitals mark names only among words in lower case, and not in German, whose nouns have them.
   */
  private Set<LetterCase> nameCases(TileSet tiles) {
    if (Boolean.TRUE.equals(options.keepNames())) {
      return Set.of();
    }
    Map<LetterCase, Long> counts =
        candidates.stream()
            .map(Candidate::word)
            .collect(Collectors.groupingBy(LetterCase::of, Collectors.counting()));
    long lower = counts.getOrDefault(LetterCase.LOWER, 0L);
    long mixed = counts.getOrDefault(LetterCase.MIXED, 0L);
    long upper = counts.getOrDefault(LetterCase.UPPER, 0L);
    boolean skip =
        options.keepNames() != null || (lower > Math.max(mixed, upper) && !tiles.is("german"));
    if (!skip) {
      if (mixed > 0 && lower > 0) {
        report.detected("capitalised entries are words[ ({no-keep-names} skips them)]");
      }
      return Set.of();
    }
    // Where names outnumber them, entries all in capitals are abbreviations.
    return mixed > upper
        ? EnumSet.of(LetterCase.MIXED, LetterCase.UPPER)
        : EnumSet.of(LetterCase.MIXED);
  }
}
