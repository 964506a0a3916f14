package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.input.table.Sample;
import dev.rackql.internal.wordlist.ZyzzyvaAnswer.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes the words and their definitions from the answers in a list that Zyzzyva saved. */
record ZyzzyvaList(List<ZyzzyvaAnswer> answers) {
  void read(ImportReport report, EntryFilter entries) {
    report.detected("a list that Zyzzyva saved");
    Predicate<Part> defines = definitions();
    boolean alphagrams = Sample.share(answers, ZyzzyvaAnswer::hasAlphagram) > 0.8;
    boolean usual = Sample.share(answers, answer -> !answer.words().isEmpty()) > 0.6;
    for (ZyzzyvaAnswer answer : answers) {
      List<String> words = new ArrayList<>();
      answer.parts().stream()
          .filter(defines.negate())
          .forEach(part -> answer.wordIn(part).ifPresent(words::add));
      if (alphagrams && words.size() > 1) {
        words.stream().filter(Words::isInOrder).findFirst().ifPresent(words::remove);
      }
      String definition = text(answer.parts().stream().filter(defines));
      words.stream().distinct().forEach(word -> entries.add(answer.line(), word, definition));
      if (words.isEmpty()) {
        addUnusual(answer, !usual && !answer.question().isEmpty(), entries);
      }
    }
  }

  /**
   * Other tools write Q: and A: lines too, with answers that are not anagrams or not in capitals.
   * In their lists the first part is the word. In Zyzzyva's own, it may be hooks, so it is not
   * taken.
   */
  private static void addUnusual(
      ZyzzyvaAnswer answer, boolean startsWithWord, EntryFilter entries) {
    int word = startsWithWord ? 1 : 0;
    entries.add(
        answer.line(),
        text(answer.parts().stream().limit(word)),
        text(answer.parts().stream().skip(word)));
  }

  private static String text(Stream<Part> parts) {
    return parts.map(Part::text).collect(joining(" "));
  }

  /** Words such as "a" and "for" look like hooks, so go by where prose stands on most lines. */
  private Predicate<Part> definitions() {
    List<Integer> starts = new ArrayList<>();
    int end = Integer.MAX_VALUE;
    for (ZyzzyvaAnswer answer : answers) {
      List<Part> prose = answer.prose();
      if (!prose.isEmpty() && !answer.words().isEmpty()) {
        int first = answer.parts().indexOf(prose.get(0));
        boolean article =
            first > 0
                && !prose.get(0).text().contains(" ")
                && answer.parts().get(first - 1).text().matches("an?");
        starts.add(answer.parts().get(article ? first - 1 : first).fromStart());
        end = Math.min(end, prose.get(prose.size() - 1).fromEnd());
      }
    }
    // Negated, so that the earlier of two equally common places wins.
    int fromStart = -Sample.commonest(starts.stream().map(start -> -start), 0);
    int fromEnd = end;
    return part -> part.fromStart() >= fromStart && part.fromEnd() >= fromEnd;
  }
}
