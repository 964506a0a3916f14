package dev.rackql.internal.input.table;

import static dev.rackql.internal.input.table.Table.NO_SEPARATOR;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what stands between the cells of a text, from a sample of its lines. */
final class SeparatorGuess {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+(\"|$)");
  private static final Pattern NUMBER_COMMA = Pattern.compile("\\d,(?=\\d)");

  /** A first cell that has no spaces, and then what ends it. 1,5 and 9: 4 are not cut. */
  private static final Pattern FIRST_CELL =
      Pattern.compile("(?:\\d(?:,|: *)(?=\\d)|[^\\h\\v,;|:=–—])*+(?: *+([,;|:=–—])|[\\h\\v]+\\S)");

  /** A word in capitals, and then something else, which is how most lists give definitions. */
  static final Pattern DEFINED = Pattern.compile("\\p{Lu}{2,}[#+$*]*\\h+\\P{Lu}");

  private final List<String> lines;
  private final boolean isWordList;

  /** For each line, the separator that follows its first cell. */
  private final List<Character> firsts;

  SeparatorGuess(List<String> sample, boolean isWordList) {
    this.isWordList = isWordList;
    lines = sample.stream().map(SeparatorGuess::withoutQuoted).toList();
    firsts = lines.stream().map(SeparatorGuess::firstIn).toList();
  }

  static String withoutQuoted(String line) {
    return QUOTED.matcher(line).replaceAll("\"");
  }

  private static char firstIn(String line) {
    if (line.indexOf('\t') >= 0) {
      return '\t';
    }
    Matcher first = FIRST_CELL.matcher(line);
    return !first.lookingAt()
        ? NO_SEPARATOR
        : first.group(1) == null ? ' ' : first.group(1).charAt(0);
  }

  /**
   * What a separator does to the lines.
   *
   * @param first the index of the first line that it cuts
   * @param lines how many lines it cuts
   * @param even how many of those it cuts into the commonest number of cells
   */
  private record Cut(char separator, int first, int lines, int even) {}

  char best() {
    // Of equals the first wins, since a comma is the likeliest to stand inside a cell.
    return (isWordList ? "\t;|,:=–—" : "\t;|,")
        .chars()
        .mapToObj(separator -> cut((char) separator))
        .filter(cut -> cut.lines > 0 && (isWordList ? suitsList(cut) : suitsTable(cut)))
        .max(
            Comparator.comparingInt(
                (Cut cut) ->
                    cut.lines + cut.even + (isWordList ? 2 * following(cut.separator) : 0)))
        .map(Cut::separator)
        .orElseGet(() -> (isWordList ? isSpacedList() : isSpacedTable()) ? ' ' : NO_SEPARATOR);
  }

  private Cut cut(char separator) {
    List<Long> counts =
        lines.stream().map(line -> line.chars().filter(c -> c == separator).count()).toList();
    List<Long> cut = counts.stream().filter(count -> count > 0).toList();
    int first = (int) counts.stream().takeWhile(count -> count == 0).count();
    return new Cut(
        separator,
        first,
        cut.size(),
        Collections.frequency(cut, Sample.commonest(cut.stream(), 0L)));
  }

  /** Punctuation in a definition has a space after it, and in a number it has digits round it. */
  private static boolean isTight(String line, char separator) {
    return "\t;|,".indexOf(separator) >= 0
        && NUMBER_COMMA.matcher(line).replaceAll("").replace(separator + " ", "").indexOf(separator)
            >= 0;
  }

  /** How many lines have the separator after their first cell. */
  private int following(char separator) {
    return Collections.frequency(firsts, separator);
  }

  /** Whether nearly all the lines, below any titles, have the same number of cells. */
  private boolean isRegular(int titles, long even) {
    return even >= Math.max(2, titles - 1)
        && titles <= Heading.MOST_TITLES
        && even >= 0.9 * (lines.size() - titles);
  }

  private boolean suitsTable(Cut cut) {
    boolean isDecimalComma =
        cut.separator == ','
            && cut.first > 0
            && lines.stream().skip(1).allMatch(Numerals::isNumber);
    return !isDecimalComma
        && (cut.first == 0 || 2 * cut.lines > lines.size() || isRegular(cut.first, cut.even));
  }

  /** In a word list, most words may stand alone, and definitions have punctuation of their own. */
  private boolean suitsList(Cut cut) {
    boolean isRare = "|:=–—".indexOf(cut.separator) >= 0;
    int least = Math.max(following(' '), isRare ? following(NO_SEPARATOR) + 1 : 1);
    boolean isNotProse =
        firsts.get(cut.first) == cut.separator
            || Stream.of(lines.get(cut.first).split("\\s*[\t;|,]\\s*")).anyMatch(ColumnNames.WORD)
            || Sample.share(lines, line -> isTight(line, cut.separator)) > 0.5;
    return following(cut.separator) >= least
        || (isNotProse
            && !hasDefinitions()
            && (isRegular(cut.first, cut.even) || isRegular(1, cut.even)));
  }

  private boolean hasDefinitions() {
    return 2 * lines.stream().filter(line -> DEFINED.matcher(line).lookingAt()).count()
        > following(' ');
  }

  /** A few phrases among single words do not make the space a separator. */
  private boolean isSpacedList() {
    // The last line of a list with many words a line may be left with only one.
    boolean endsInOne = !firsts.isEmpty() && firsts.get(firsts.size() - 1) == NO_SEPARATOR;
    return following(' ') > following(NO_SEPARATOR) - (endsInOne ? 1 : 0) || hasDefinitions();
  }

  /** Spaces make columns only beside numbers. Otherwise they are the spaces within phrases. */
  private boolean isSpacedTable() {
    List<Integer> widths =
        lines.stream()
            .map(line -> line.split("\\h+"))
            .map(cells -> Stream.of(cells).anyMatch(Numerals::isNumber) ? cells.length : 0)
            .toList();
    int width = Sample.commonest(widths.stream().filter(cells -> cells > 0), 0);
    int even = Collections.frequency(widths, width);
    return width > 1 && (even >= 0.9 * lines.size() - 1 || isRegular(widths.indexOf(width), even));
  }
}
