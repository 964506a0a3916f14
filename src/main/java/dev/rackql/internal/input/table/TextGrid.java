package dev.rackql.internal.input.table;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Delimited;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Lines of text, cut into cells.
 *
 * @param skipped how many lines at the top are not read at all, whatever quotes they hold
 * @param byLine whether a quote is only a character where it does not wrap a cell within its line
 */
record TextGrid(Decoded text, char separator, int skipped, boolean byLine, TextCells cells)
    implements Grid {
  /** A character that no text has, for a file of one column. */
  static final char NONE = 0;

  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern EXCEL_SEPARATOR = Pattern.compile("(?is)\"?sep=(.)\"?\\R.*");

  TextGrid(Decoded text, char separator, int skipped, boolean byLine) {
    this(text, separator, skipped, byLine, new TextCells());
  }

  static TextGrid of(Decoded text, Hints hints, Findings findings) {
    var stated = EXCEL_SEPARATOR.matcher(text.start());
    int skipped = requireNonNullElse(hints.skipLines(), stated.matches() ? 1 : 0);
    char separator =
        hints.separator() != null
            ? hints.separator()
            : stated.matches() ? stated.group(1).charAt(0) : SeparatorGuess.of(text, skipped);
    if (separator != NONE) {
      findings.detected("separated by %s", Delimited.nameOf(separator));
    }
    var grid = new TextGrid(text, separator, skipped, separator == ' ');
    if (separator != ' ' && grid.isPadded()) {
      findings.detected("spaces round cells dropped");
    }
    int stray = grid.byLine || !text.hasQuotes() ? 0 : grid.parse(line -> true);
    if (stray > 0) {
      findings.warn(
          "line %s has a quote that wraps no whole cell. Such quotes were kept, and each line read"
              + " as one row.",
          stray);
    }
    return stray > 0 ? new TextGrid(text, separator, skipped, true) : grid;
  }

  @Override
  public boolean isTyped() {
    return false;
  }

  @Override
  public void report(Findings findings) {
    cells.report(findings);
  }

  @Override
  public void read(Predicate<Line> visitor) {
    if (!byLine) {
      parse(visitor);
      return;
    }
    try (BufferedReader lines = open()) {
      int number = skipped;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!visitor.test(line(++number, cut(line)))) {
          return;
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> cut(String line) {
    return separator == ' ' && line.indexOf('"') < 0
        ? List.of(SPACES.split(line.strip()))
        : Delimited.oneLine(line, separator).stream().map(String::strip).toList();
  }

  /** Returns the line at which it stops being CSV, or else 0. */
  private int parse(Predicate<Line> visitor) {
    int number = skipped + 1;
    try (CSVParser parser = CSVParser.parse(open(), Delimited.format(separator, true))) {
      for (CSVRecord record : parser) {
        if (!visitor.test(line(number, List.of(record.values())))) {
          break;
        }
        number = skipped + (int) parser.getCurrentLineNumber() + 1;
      }
      return 0;
    } catch (IOException | UncheckedIOException notCsv) {
      return number;
    }
  }

  /** Whether a space outside quotes starts or ends a cell. */
  private boolean isPadded() {
    char[] buffer = new char[1 << 14];
    boolean quoted = false;
    char last = '\n';
    try (BufferedReader in = open()) {
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        for (int i = 0; i < read; last = buffer[i++]) {
          if (!quoted && (pads(last, buffer[i]) || pads(buffer[i], last))) {
            return true;
          }
          quoted ^= buffer[i] == '"';
        }
      }
      return pads(last, '\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean pads(char space, char edge) {
    return (edge == separator || edge == '\n' || edge == '\r')
        && space != separator
        && (space == ' ' || space == '\t');
  }

  private BufferedReader open() throws IOException {
    var lines = new BufferedReader(text.reader());
    for (int line = 0; line < skipped && lines.readLine() != null; ) {
      line++;
    }
    return lines;
  }

  private Line line(int number, List<String> typed) {
    List<@Nullable Object> kept = new ArrayList<>(typed.size());
    typed.forEach(cell -> kept.add(cells.value(cell)));
    return new Line(number, kept);
  }
}
