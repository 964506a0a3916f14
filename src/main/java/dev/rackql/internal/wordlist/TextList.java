package dev.rackql.internal.wordlist;

import static dev.rackql.internal.wordlist.Separators.MOST_TITLE_LINES;
import static dev.rackql.internal.wordlist.Separators.NONE;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Delimited;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.Row;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list that is lines of text: sets titles and comments aside, and cuts the rest into cells.
 */
final class TextList {
  private static final int SAMPLE = 2000;

  private static final Pattern COMMENT = Pattern.compile("#(?![,;\t])|//|[-=*_~|: ]{3,}$");
  private static final Pattern BULLET = Pattern.compile("^(?:[-*•|]|\\d+[.)])\\h+");
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

  private final Input input;
  private final ReadOptions options;
  private final ImportReport report;
  private final EntryFilter entries;

  /** Every line, so that an index is a line number less one. */
  private final List<String> lines;

  TextList(
      Input input, String text, ReadOptions options, ImportReport report, EntryFilter entries) {
    this.input = input;
    this.options = options;
    this.report = report;
    this.entries = entries;
    lines =
        text.lines()
            .limit(2L * Limits.LEXICON_WORDS + 1)
            .collect(Collectors.toCollection(ArrayList::new));
    if (lines.size() > 2 * Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).length() > Limits.LINE_CHARS) {
        throw BadInputException.of(
            "%s, line %s is longer than the limit of %s characters.",
            input.name(), i + 1, Limits.LINE_CHARS);
      }
    }
  }

  void read() {
    int skipped = Math.min(requireNonNullElse(options.skipLines(), 0), lines.size());
    content(0).filter(i -> i < skipped).forEach(this::skipTitle);
    Layout layout = options.layout();
    var zyzzyva = new ZyzzyvaLines(lines, () -> content(0));
    if (layout == Layout.HUNSPELL || (layout == null && isHunspell())) {
      readHunspell();
    } else if (options.allowsZyzzyva() && zyzzyva.fit()) {
      zyzzyva.read(report, entries);
    } else {
      readTable(layout);
    }
  }

  private String line(int index) {
    return Row.trim(lines.get(index));
  }

  /** The indexes of the lines that are neither empty nor comments. */
  private IntStream content(int from) {
    return IntStream.range(from, lines.size()).filter(i -> hasContent(line(i)));
  }

  private static boolean hasContent(String line) {
    return !line.isEmpty()
        && (Character.isLetter(line.charAt(0)) || !COMMENT.matcher(line).lookingAt());
  }

  private List<String> sample(int from) {
    return content(from).limit(SAMPLE).mapToObj(this::line).toList();
  }

  private void skipTitle(int index) {
    report.skip(index + 1, line(index), ImportReport.Reason.TITLE);
    lines.set(index, "");
  }

  private boolean isHunspell() {
    List<String> sample = sample(0);
    return sample.size() > 1
        && sample.get(0).matches("\\d+")
        && (input.hasExtension("dic")
            || sample.stream().anyMatch(line -> line.matches("(?s)[^\\s/]+/\\S+.*")));
  }

  private void readHunspell() {
    report.detected("a Hunspell dictionary");
    report.warn(
        "a Hunspell dictionary holds stems only, so inflected forms such as plurals are missing.");
    content(0).limit(1).filter(i -> line(i).matches("\\d+")).forEach(this::skipTitle);
    content(0)
        .filter(i -> !lines.get(i).startsWith("\t"))
        .forEach(
            i -> entries.add(i + 1, line(i).replaceFirst("(?s)(/|\t| \\w\\w:).*", ""), "", ""));
  }

  private void readTable(@Nullable Layout layout) {
    content(0).limit(1).filter(i -> line(i).matches("(?i)\"?sep=.\"?")).forEach(this::skipTitle);
    if (layout != Layout.LINES
        && sample(0).stream().filter(line -> BULLET.matcher(line).lookingAt()).count() * 2
            > sample(0).size()) {
      lines.replaceAll(line -> BULLET.matcher(Row.trim(line)).replaceFirst(""));
    }
    char separator = layout == Layout.LINES ? NONE : Separators.of(sample(0), options);
    if (options.skipLines() == null && layout != Layout.LINES) {
      while (skipOneTitle()) {
        separator = Separators.of(sample(0), options);
      }
    }
    if (options.separator() == null && separator != NONE) {
      separator = separatorOfWords(separator);
    }
    if (separator != NONE) {
      report.detected("separated by %s", Delimited.nameOf(separator));
    }
    var table = new TableReader(options, report, entries);
    if (SizeCheck.mayOverflow(lines.stream().mapToLong(line -> line.length() + 1).sum())
        && table.isFlow(head(separator), separator == ' ')) {
      SizeCheck.words(lines);
    }
    table.read(rows(lines, separator), input.hasExtension("csv", "tsv"), separator == ' ');
  }

  /** What follows a line's first number may not be what sets its word apart: "9: 4 apple". */
  private char separatorOfWords(char first) {
    if (first == '\t'
        || ColumnRoles.mostly(head(' '), 0, cell -> cell.chars().anyMatch(Character::isLetter))) {
      return first;
    }
    for (char separator : (first + "\t,;| ").toCharArray()) {
      if (ColumnRoles.hasWords(head(separator))) {
        return separator;
      }
    }
    return first;
  }

  /** The first rows, to judge the rest by. */
  private List<Row> head(char separator) {
    return rows(
        sample(0).stream().map(line -> line.substring(0, Math.min(SAMPLE, line.length()))).toList(),
        separator);
  }

  /** Skips the first line if it is prose that does not have the shape of the lines below it. */
  private boolean skipOneTitle() {
    int first = content(0).findFirst().orElse(lines.size());
    List<String> below = sample(first + 1);
    if (below.isEmpty()
        || first > 4 * MOST_TITLE_LINES
        || Row.isWord(line(first))
        || ColumnRoles.isHeader(Row.of(0, List.of(SPACES.split(line(first)))))) {
      return false;
    }
    String title = line(first);
    boolean setApart =
        line(first + 1).isEmpty()
            && content(first + 1)
                .limit(5)
                .anyMatch(i -> i + 1 < lines.size() && !line(i + 1).isEmpty());
    boolean otherCase =
        LetterCase.of(SPACES.split(title, 2)[0])
            != LetterCase.usual(below.stream().map(line -> SPACES.split(line, 2)[0]));
    char usual = Separators.of(below, options);
    boolean prose = Separators.firstIn(title) == ' ' || title.matches("[\\p{L} ]+:( .*)?");
    boolean isTitle =
        prose
            && switch (usual) {
              case ' ' -> otherCase || setApart;
              case NONE -> LetterCase.of(title) != LetterCase.LOWER && (otherCase || setApart);
              default -> title.indexOf(usual) < 0;
            };
    if (isTitle) {
      skipTitle(first);
    }
    return isTitle;
  }

  private static List<Row> rows(List<String> lines, char separator) {
    if (separator != NONE && separator != ' ') {
      return Delimited.rows(lines, separator).stream()
          .filter(row -> row.filled() > 0 && hasContent(Row.trim(lines.get(row.line() - 1))))
          .toList();
    }
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = Row.trim(lines.get(i));
      if (hasContent(line)) {
        rows.add(new Row(i + 1, separator == NONE ? List.of(line) : List.of(SPACES.split(line))));
      }
    }
    return rows;
  }
}
