package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.input.Row;
import dev.rackql.internal.wordlist.ZyzzyvaAnswer.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the words and their definitions from a list that Zyzzyva saved, in any layout. */
record ZyzzyvaList(List<ZyzzyvaAnswer> answers) {
  /** These are spelt in order, as hooks are. */
  private static final Set<String> PARTS_OF_SPEECH =
      Set.of("n", "v", "a", "r", "adj", "adv", "art", "aux", "int");

  static ZyzzyvaList of(List<Row> rows) {
    return new ZyzzyvaList(rows.stream().map(ZyzzyvaAnswer::of).toList());
  }

  /**
   * Rows are anyone's table, unless they have words in capitals with their hooks.
   *
   * @param spaced whether they were cut at spaces, so that "a" may start a definition
   */
  boolean hasHooks(boolean spaced) {
    List<ZyzzyvaAnswer> worded =
        answers.stream().filter(answer -> !answer.words().isEmpty()).toList();
    if (worded.size() <= answers.size() * 0.6) {
      return false;
    }
    if (worded.stream().anyMatch(ZyzzyvaAnswer::hasDottedWord)) {
      return true;
    }
    return !spaced
        && worded.stream()
            .flatMap(answer -> answer.parts().stream())
            .collect(Collectors.groupingBy(Part::fromStart))
            .values()
            .stream()
            .anyMatch(column -> areHooks(column, column.size() < worded.size()));
  }

  /** A code of one letter on every row is something else. */
  private static boolean areHooks(List<Part> column, boolean hasGaps) {
    return column.stream().allMatch(Part::looksLikeHooks)
        && column.stream()
            .map(Part::text)
            .anyMatch(text -> !PARTS_OF_SPEECH.contains(text) && (hasGaps || text.length() > 1));
  }

  void read(ImportReport report, EntryFilter entries) {
    report.detected("a list that Zyzzyva saved");
    Predicate<Part> defines = definitions();
    boolean alphagrams =
        answers.stream().filter(ZyzzyvaAnswer::hasAlphagram).count() > answers.size() * 0.8;
    boolean usual =
        answers.stream().filter(answer -> !answer.words().isEmpty()).count() > answers.size() * 0.6;
    for (ZyzzyvaAnswer answer : answers) {
      List<String> words = new ArrayList<>();
      answer.parts().stream()
          .filter(defines.negate())
          .forEach(part -> answer.wordIn(part).ifPresent(words::add));
      if (alphagrams && words.size() > 1) {
        words.stream().filter(ZyzzyvaAnswer::isInOrder).findFirst().ifPresent(words::remove);
      }
      String definition = text(answer.parts().stream().filter(defines));
      words.stream().distinct().forEach(word -> entries.add(answer.line(), word, definition, ""));
      if (words.isEmpty()) {
        addUnusual(answer, !usual && !answer.question().isEmpty(), entries);
      }
    }
  }

  /**
   * Other tools copy the questions, with answers that are no anagrams or not in capitals. Among
   * Zyzzyva's own, what comes first may be hooks.
   */
  private static void addUnusual(
      ZyzzyvaAnswer answer, boolean startsWithWord, EntryFilter entries) {
    int word = startsWithWord ? 1 : 0;
    entries.add(
        answer.line(),
        text(answer.parts().stream().limit(word)),
        text(answer.parts().stream().skip(word)),
        "");
  }

  private static String text(Stream<Part> parts) {
    return parts.map(Part::text).collect(joining(" "));
  }

  /** Words such as "a" and "for" look like hooks, so go by where prose stands on most lines. */
  private Predicate<Part> definitions() {
    Map<Integer, Integer> starts = new TreeMap<>();
    int end = Integer.MAX_VALUE;
    for (ZyzzyvaAnswer answer : answers) {
      List<Part> prose = answer.prose();
      if (!prose.isEmpty() && !answer.words().isEmpty()) {
        int first = answer.parts().indexOf(prose.get(0));
        boolean article =
            first > 0
                && !prose.get(0).text().contains(" ")
                && answer.parts().get(first - 1).text().matches("an?");
        starts.merge(answer.parts().get(article ? first - 1 : first).fromStart(), 1, Integer::sum);
        end = Math.min(end, prose.get(prose.size() - 1).fromEnd());
      }
    }
    int fromStart =
        starts.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(0);
    int fromEnd = end;
    return part -> part.fromStart() >= fromStart && part.fromEnd() >= fromEnd;
  }
}
