package dev.rackql.internal.input.table;

import static dev.rackql.internal.input.table.Table.NO_SEPARATOR;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Findings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Cuts text into cells. It is read as CSV if it has valid quotes, and otherwise line by line. */
final class TextGrid implements Grid {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
  private static final Pattern BULLET =
      Pattern.compile(
          "^\\h*(?:(?:[-*•|]|\\d+[.)]|(?:[-*] )?\\[[ xX]?])\\h+(?!\\[)|\\d+[.)](?=\\p{L}{2}))");
  private static final Pattern CONTINUATION = Pattern.compile("\\h+[\\p{Ll}\\d(]");
  private static final Pattern EXCEL_SEPARATOR = Pattern.compile("(?is)\"?sep=(.)\"?\\R.*");
  private static final Pattern OPENING_QUOTE = Pattern.compile("[\t;|,] ?\"");
  private static final Pattern FORMULA_GUARD = Pattern.compile("'\\s*[=+\\-@]");

  private final Decoded text;
  private final Findings findings;
  private final boolean isWordList;
  private final BitSet comments;

  /** 1 if the first line is Excel's note of the separator, and otherwise 0. */
  private final int notes;

  /** How many lines at the top are not cut into cells, whatever quotes they hold. */
  private final int skipped;

  private final char separator;
  private final boolean hasBullets;
  private final boolean isCsv;

  /** Whether words in capitals have definitions, which may go on over indented lines. */
  private final boolean mayWrap;

  private boolean hasQuotes;
  private boolean isInQuotes;
  private int nextCsvLine;

  /** It sets the numbers of a word list's comment lines in {@code comments} as it passes them. */
  TextGrid(Decoded text, TableRequest request, BitSet comments) {
    this.text = text;
    this.comments = comments;
    findings = request.findings();
    isWordList = request.isWordList();
    var stated = EXCEL_SEPARATOR.matcher(text.start());
    notes = stated.matches() ? 1 : 0;
    skipped = Math.max(notes, requireNonNullElse(request.hints().skipLines(), 0));
    List<String> sample =
        Sample.of(
            TextLine.all(text)
                .skip(skipped)
                .filter(this::startsRow)
                .map(line -> Row.trim(line.start().text())));
    Character given = request.hints().separator();
    hasBullets = isWordList && Sample.share(sample, BULLET.asPredicate()) > 0.5;
    separator =
        given != null
            ? given
            : stated.matches()
                ? stated.group(1).charAt(0)
                : new SeparatorGuess(sample.stream().map(this::withoutBullet).toList(), isWordList)
                    .best();
    mayWrap =
        isWordList
            && separator == ' '
            && Sample.share(sample, line -> SeparatorGuess.DEFINED.matcher(line).lookingAt()) > 0.3;
    isCsv = hasQuotes && separator != ' ' && !hasBullets && isValidCsv();
    if (separator == NO_SEPARATOR) {
      return;
    }
    findings.detected(
        "separated by %s",
        separator == ' ' ? "spaces" : separator == '\t' ? "tabs" : "'" + separator + "'");
    String padded = ".*(%1$s | %1$s).*".formatted(Pattern.quote("" + separator));
    if (!isWordList
        && separator != ' '
        && sample.stream().anyMatch(line -> SeparatorGuess.withoutQuoted(line).matches(padded))) {
      findings.detected("spaces round cells dropped");
    }
  }

  char separator() {
    return separator;
  }

  /** Passes over empty lines, comments, and the later lines of a cell that is in quotes. */
  private boolean startsRow(TextLine line) {
    if (!isInQuotes && (line.isBlank() || (isWordList && line.isComment()))) {
      return false;
    }
    boolean wasInQuotes = isInQuotes;
    if (line.text().indexOf('"') >= 0) {
      hasQuotes = true;
      boolean isOdd = line.text().chars().filter(c -> c == '"').count() % 2 == 1;
      isInQuotes ^= isOdd && (isInQuotes || OPENING_QUOTE.matcher(line.text()).find());
    }
    return !wasInQuotes;
  }

  private String withoutBullet(String line) {
    return hasBullets ? BULLET.matcher(line).replaceFirst("") : line;
  }

  private boolean isValidCsv() {
    try {
      csvRows().forEach(row -> {});
      return true;
    } catch (UncheckedIOException notCsv) {
      // People type quotes in definitions, so in a word list they need no warning.
      if (!isWordList) {
        findings.warn(
            "line %s has a quote that wraps no whole cell. Such quotes were kept, and each line"
                + " read as one row.",
            nextCsvLine);
      }
      return false;
    }
  }

  @Override
  public Stream<Row> rows() {
    Stream<Row> titles =
        TextLine.all(text)
            .limit(skipped)
            .skip(notes)
            .map(line -> new Row(line.number(), List.of(line.text())));
    Stream<Row> rest =
        isCsv
            ? csvRows()
            : unwrapped(TextLine.all(text).skip(skipped).filter(line -> !isComment(line)))
                .map(line -> row(line.number(), cut(withoutBullet(line.text()))));
    return Stream.concat(titles, rest);
  }

  /** Joins each indented line that starts with no capital to the line before it. */
  private Stream<TextLine> unwrapped(Stream<TextLine> lines) {
    if (!mayWrap) {
      return lines;
    }
    TextLine[] open = {new TextLine(0, "")};
    return Stream.concat(lines, Stream.of(new TextLine(0, "")))
        .mapMulti(
            (line, whole) -> {
              if (!open[0].isBlank() && CONTINUATION.matcher(line.text()).lookingAt()) {
                open[0] = new TextLine(open[0].number(), open[0].text() + line.text());
                comments.set(line.number());
              } else {
                whole.accept(open[0]);
                open[0] = line;
              }
            });
  }

  private boolean isComment(TextLine line) {
    boolean isComment = isWordList && line.isComment();
    comments.set(line.number(), isComment);
    return isComment;
  }

  private Stream<Row> csvRows() {
    BufferedReader reader = text.reader();
    reader.lines().limit(skipped).forEach(title -> {});
    CSVParser parser = Uncheck.get(() -> CSVParser.parse(reader, format()));
    Iterator<CSVRecord> records = parser.iterator();
    return Grid.untilNull(
        () -> {
          while (true) {
            nextCsvLine = skipped + (int) parser.getCurrentLineNumber() + 1;
            if (!records.hasNext()) {
              return null;
            }
            String[] cells = records.next().values();
            if (!isComment(new TextLine(nextCsvLine, String.join("" + separator, cells)))) {
              return row(nextCsvLine, cells);
            }
          }
        });
  }

  private CSVFormat format() {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  /** A quote that wraps no whole cell within the line is an ordinary character. */
  private String[] cut(String line) {
    if (line.indexOf('"') >= 0 && !(isWordList && separator == ' ')) {
      try (CSVParser parser = CSVParser.parse(line, format())) {
        return parser.getRecords().get(0).values();
      } catch (IOException | UncheckedIOException notCsv) {
        // It is cut at every separator, below.
      }
    }
    if (separator == ' ') {
      return SPACES.split(Row.trim(line));
    }
    // String.split compiles no pattern for one character, even with a backslash before it.
    String[] cells = line.split((Character.isLetterOrDigit(separator) ? "" : "\\") + separator, -1);
    Arrays.setAll(cells, i -> cells[i].strip());
    return cells;
  }

  private Row row(int line, String[] cells) {
    List<@Nullable Object> values = new ArrayList<>(cells.length);
    for (String cell : cells) {
      values.add(value(cell));
    }
    return new Row(line, values);
  }

  /** A cell without what is no part of its value, or null if it is empty. */
  private @Nullable String value(String cell) {
    if (cell.isEmpty()) {
      return null;
    }
    if (isInvisible(cell.charAt(0)) || isInvisible(cell.charAt(cell.length() - 1))) {
      findings.detected("invisible characters round cells dropped");
      return value(Row.trim(cell));
    }
    if (cell.charAt(0) == '\'' && FORMULA_GUARD.matcher(cell).lookingAt()) {
      findings.detected("a spreadsheet's apostrophe before =, +, - or @ dropped");
      return cell.substring(1);
    }
    return cell;
  }

  /** Such as a no-break space, or the Ctrl-Z that ends old DOS files. */
  private static boolean isInvisible(char c) {
    return c == '\u001a' || (c > ' ' && Row.isSpace(c));
  }
}
