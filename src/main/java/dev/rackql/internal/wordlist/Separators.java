package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.input.Row;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses what stands between the cells of a list. */
final class Separators {
  static final char NONE = 0;
  static final int MOST_TITLE_LINES = 12;

  /** A first cell, quoted or free of spaces, then what separates it from the next. */
  private static final Pattern FIRST_SEPARATOR =
      Pattern.compile("(?:\"[^\"]*+\"|[^\\h\\v,;|:=]*+)(?: *+([\t,;|:=])|[\\h\\v]+\\S)");

  private Separators() {}

  static char firstIn(String line) {
    Matcher first = FIRST_SEPARATOR.matcher(line);
    if (!first.lookingAt()) {
      return NONE;
    }
    if (first.group(1) != null) {
      return first.group(1).charAt(0);
    }
    return line.indexOf('\t') > 0 ? '\t' : ' ';
  }

  /**
   * The one given, or that most lines use. A few phrases among bare words do not make it a space.
   */
  static char of(List<String> sample, ReadOptions options) {
    if (options.separator() != null) {
      return options.separator();
    }
    for (String line : sample.subList(0, Math.min(MOST_TITLE_LINES, sample.size()))) {
      for (char candidate : "\t;,|".toCharArray()) {
        if (line.indexOf(candidate) >= 0
            && ColumnRoles.isHeader(
                Row.of(0, List.of(line.split(Pattern.quote(String.valueOf(candidate)), -1))))) {
          return candidate;
        }
      }
    }
    Map<Character, Long> votes =
        sample.stream()
            .collect(
                Collectors.groupingBy(Separators::firstIn, TreeMap::new, Collectors.counting()));
    long bare = requireNonNullElse(votes.remove(NONE), 0L);
    long spaced = requireNonNullElse(votes.remove(' '), 0L);
    var best = votes.entrySet().stream().max(Map.Entry.comparingByValue());
    if (best.isPresent()
        && best.get().getValue() >= spaced
        && (best.get().getValue() > bare || "\t,;".indexOf(best.get().getKey()) >= 0)) {
      return best.get().getKey();
    }
    boolean defined =
        sample.stream().filter(line -> line.matches("(?s)\\p{Lu}{2,}[#+$*]*\\h+\\P{Lu}.*")).count()
                * 2
            > spaced;
    // The last line of a flow of words may be left with just one.
    boolean lastIsBare = !sample.isEmpty() && firstIn(sample.get(sample.size() - 1)) == NONE;
    long unspaced = lastIsBare ? bare - 1 : bare;
    return spaced > unspaced || defined || options.layout() != null ? ' ' : NONE;
  }
}
