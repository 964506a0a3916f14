package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Finder;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers each line of standard input, in one result whose first column tells the line. A bad line
 * is reported, and the rest are still answered.
 */
final class EachLine {
  private final Session session;

  private boolean afterReturn;

  EachLine(Session session) {
    this.session = session;
  }

  /**
   * The columns are known beforehand, so that there is a header even if no line is good. A label of
   * text holds the line itself, and any other its number.
   */
  Rows answer(
      Column label,
      List<Column> columns,
      Function<Finder, Function<String, ? extends Rows>> answerer) {
    return session.scope().rows(finder -> rows(label, columns, answerer.apply(finder)));
  }

  private Rows rows(Column label, List<Column> columns, Function<String, ? extends Rows> answers) {
    return sink -> {
      sink.start(Stream.concat(Stream.of(label), columns.stream()).toList());
      try {
        BufferedReader in = reader();
        int number = 0;
        for (String line = readLine(in); line != null; line = readLine(in)) {
          number++;
          try {
            if (!line.isBlank()) {
              write(label.isNumeric() ? number : line, answers.apply(line), sink);
            }
          } catch (BadInputException e) {
            session.exitCode = Cli.report(e.at("Line " + number), session);
          }
          // A program that writes a line and waits for its answer must get it.
          if (afterReturn || !in.ready()) {
            sink.flush();
          }
        }
      } catch (IOException e) {
        throw FailureException.of("Cannot read standard input", e);
      }
    };
  }

  private BufferedReader reader() throws IOException {
    var in = new BufferedInputStream(session.streams.in());
    in.mark(1);
    int first = in.read();
    in.reset();
    // Windows saves "Unicode" text as UTF-16, which starts with one of these.
    return new BufferedReader(
        new InputStreamReader(in, first >= 0xfe ? StandardCharsets.UTF_16 : UTF_8));
  }

  /** As BufferedReader's, but it gives up on a line without end. */
  private @Nullable String readLine(BufferedReader in) throws IOException {
    var line = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (!secondHalf && (c == '\n' || c == '\r')) {
        return line.toString();
      }
      if (!secondHalf && c != '\uFEFF') {
        line.append((char) c);
      }
      if (line.length() > Limits.LINE_CHARS) {
        throw new BadInputException(
            "A line is longer than the limit of " + Limits.LINE_CHARS + " characters.");
      }
    }
    return line.isEmpty() ? null : line.toString();
  }

  private static void write(Object label, Rows rows, RowSink sink) {
    rows.forEach(
        cells -> {
          Object[] labelled = new Object[cells.length + 1];
          labelled[0] = label;
          System.arraycopy(cells, 0, labelled, 1, cells.length);
          sink.row(labelled);
        });
  }
}
