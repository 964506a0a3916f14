package dev.rackql.internal.cli.core;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.term.Lines;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Answers each line of standard input, in one result whose first column tells the line. A bad line
 * is reported, and the rest are still answered.
 */
public final class EachLine {
  private final Session session;

  public EachLine(Session session) {
    this.session = session;
  }

  /**
   * The columns are given beforehand, so that there is a header even if no line is good. The column
   * {@code label} holds the line itself if it is text, and otherwise the line's number.
   */
  public Rows answer(
      Column label,
      List<Column> columns,
      Function<Finder, Function<String, ? extends Rows>> answerer) {
    return session.scope().rows(finder -> rows(label, columns, answerer.apply(finder)));
  }

  private Rows rows(Column label, List<Column> columns, Function<String, ? extends Rows> answers) {
    return sink -> {
      sink.start(Stream.concat(Stream.of(label), columns.stream()).toList());
      var lines = new Lines(session.streams.in());
      try (var queue = new AnswerQueue()) {
        for (String line = lines.next(); line != null; line = lines.next()) {
          Object cell = label.isNumeric() ? lines.number() : line;
          if (!line.isBlank()) {
            Rows answer = answerOrError(answers, line);
            boolean isEarly = answer instanceof Rows.Portable && lines.hasMoreReady();
            int number = lines.number();
            queue.add(answer, isEarly, rows -> write(cell, number, rows, sink));
          }
          // A program that writes a line and waits for its answer must get it.
          if (!lines.hasMoreReady()) {
            queue.finish();
            sink.flush();
          }
        }
        queue.finish();
      }
    };
  }

  /**
   * Puts off an error until its rows are written, so that errors come in the order of the lines.
   */
  private static Rows answerOrError(Function<String, ? extends Rows> answers, String line) {
    try {
      return answers.apply(line);
    } catch (BadInputException e) {
      return sink -> {
        throw e;
      };
    }
  }

  private void write(Object label, int number, Rows rows, RowSink sink) {
    try {
      rows.forEach(
          cells -> {
            Object[] labelled = new Object[cells.length + 1];
            labelled[0] = label;
            System.arraycopy(cells, 0, labelled, 1, cells.length);
            sink.row(labelled);
          });
    } catch (BadInputException e) {
      session.exitCode = ExitCode.report(e.at("Line " + number), session);
    }
  }
}
