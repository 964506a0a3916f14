package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.input.table.ColumnSurvey;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.input.table.Numerals;
import dev.rackql.internal.input.table.Row;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Collects a list's entries, and keeps those that are words. It never cuts an entry down to one.
 */
final class EntryFilter {
  /** The reasons for skipping that suggest that the list is being read in the wrong way. */
  private static final Set<Reason> MISREAD =
      EnumSet.of(
          Reason.NOT_LETTERS, Reason.PHRASE, Reason.NO_TILE, Reason.TOO_LONG, Reason.NO_WORD);

  private final String name;
  private final ReadOptions options;
  private final ImportReport report;
  private final List<Candidate> candidates = new ArrayList<>();
  private final ColumnSurvey frequencies = new ColumnSurvey(false);
  private boolean hasMarks;
  private boolean expectsVariety;

  private record Candidate(int line, String word, String definition, @Nullable Object frequency) {}

  private record Spelt(Candidate source, Entry entry) {}

  EntryFilter(String name, ReadOptions options, ImportReport report) {
    this.name = name;
    this.options = options;
    this.report = report;
  }

  /** Says that the column of words is a guess, which is wrong if it only repeats a few words. */
  void expectVariety() {
    expectsVariety = true;
  }

  void add(int line, String word, String definition) {
    add(line, word, definition, null);
  }

  void add(int line, String word, String definition, @Nullable Object frequency) {
    if (candidates.size() == Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    if (definition.length() > Limits.DEFINITION_CHARS) {
      throw BadInputException.of(
          "The definition on line %s is longer than the limit of %s characters.",
          line, Limits.DEFINITION_CHARS);
    }
    String entry = Row.unquote(Row.trim(word));
    String unmarked = Words.withoutMarks(entry);
    String bare =
        options.dropMarks() && !unmarked.equals(entry) && Words.isWord(entry) ? unmarked : entry;
    if (!bare.equals(entry) && !hasMarks) {
      hasMarks = true;
      report.detected(
          "marks that are no part of a word, as in %s[ ({no-drop-marks} skips such words)]",
          quote(entry));
    }
    Object number = frequency instanceof String text ? Numerals.plain(Row.trim(text)) : frequency;
    candidates.add(new Candidate(line, bare, definition, "".equals(number) ? null : number));
    frequencies.see("".equals(number) ? null : number, line);
  }

  WordList toWordList(TileSet tiles) {
    Set<LetterCase> names = nameCases(tiles);
    Character given = options.hints().decimalMark();
    char mark = given != null ? given : frequencies.decimalMark("frequency", null, report);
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
        BigDecimal number =
            each.frequency() == null ? null : Numerals.value(each.frequency(), mark);
        boolean isNumber = number != null && Double.isFinite(number.doubleValue());
        if (!isNumber && each.frequency() != null) {
          unreadable.add(each);
        }
        String definition = each.definition().isEmpty() ? null : each.definition();
        var facts = new Facts(definition, number != null && isNumber ? number.doubleValue() : null);
        kept.add(new Spelt(each, new Entry(letters, facts)));
      }
    }
    candidates.clear();
    if (!unreadable.isEmpty()) {
      report.warn(
          "%s of the frequencies are no numbers and were left empty, such as %s on line %s.",
          unreadable.size(), quote("" + unreadable.get(0).frequency()), unreadable.get(0).line());
    }
    reportDuplicates(kept);
    var list = new WordList(tiles, kept.stream().map(Spelt::entry).toList());
    refuseIfMisread(list, kept.size());
    return list;
  }

  /** A reading that drops most of the entries is accepted only if the user chose the layout. */
  private void refuseIfMisread(WordList list, int spelt) {
    boolean repeatsAFew = expectsVariety && spelt > 10L * list.size();
    Predicate<Reason> isLoss =
        reason -> MISREAD.contains(reason) || (repeatsAFew && reason == Reason.DUPLICATE);
    long lost = report.count(isLoss);
    Message skipped =
        report.skipped(list.size() == 0 ? reason -> true : isLoss).stream()
            .reduce(Message.of(""), (all, line) -> Message.of("%s %s.", all, line));
    if (list.size() == 0) {
      throw BadInputException.of(
          "%s has no words for the %s tile set.%s", name, list.tiles().name(), skipped);
    }
    if ((repeatsAFew || lost > spelt) && options.layout() == null && options.wordColumn() == null) {
      throw BadInputException.of(
          "%s would give only %s, so it is probably being misread.%s Save it with one word on each"
              + " line[, or say how it is laid out, as in `lexicon import NAME FILE {layout}"
              + " columns {separator} tab {word-column} 2`].",
          name, Counts.of(list.size(), "word"), skipped);
    }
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
    if (Words.isWord(word)) {
      return Words.withoutMarks(word).equals(word) ? Reason.NO_TILE : Reason.MARKED;
    }
    return word.chars().anyMatch(Row::isSpace) ? Reason.PHRASE : Reason.NOT_LETTERS;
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
