package dev.rackql.internal.cli.study;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Lines;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.Receipt;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "answer",
    description = "Record an answer, and print a line for it once it is safe.",
    footer = {
      "  rackql study answer aeinrst good",
      "  rackql study answer aeinrst again --at 2026-03-01T19:30",
      "  rackql study answer - < answers.txt"
    })
final class AnswerCommand extends Action {
  /** Up to this many answers share one sync of the journal, if they arrive that fast. */
  private static final int BATCH = 1000;

  /** The journal is read whole, so it must not grow without end. */
  private static final int MOST_UNAPPLIED = 100_000;

  @Parameters(
      index = "0",
      paramLabel = "QUESTION",
      description =
          "The card. A - reads lines of question, grade and optional time from standard input.")
  String question = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "GRADE",
      description = "again, hard, good or easy; or 1 to 4.")
  @Nullable String grade;

  @Option(names = "--at", paramLabel = "TIME", description = "A time in place of now, in ISO 8601.")
  @Nullable String at;

  @Mixin KindOption named = new KindOption();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "Print rows as csv, tsv or jsonl, with the cards' stability and difficulty.")
  @Nullable String format;

  private @Nullable TypedTimes times;
  private boolean hasWarned;

  @Override
  public void run(Session session) {
    if (question.equals("-") != (grade == null)) {
      throw new BadInputException("Give a question and its grade, or - alone.");
    }
    Kind only = named.kind();
    if (at != null) {
      // Read now, so that a bad time is reported once and not for each line.
      time(at, session);
    }
    session.applyJournalAtEnd();
    if (grade == null) {
      print(receipts -> recordLines(only, receipts, session), session);
    } else {
      var request = request(question, only, grade, at, session);
      print(receipts -> receipts.accept(List.of(session.run(request))), session);
    }
  }

  /** A time in the future is most likely a slip. */
  private OffsetDateTime time(String typed, Session session) {
    times = times == null ? new TypedTimes(session.scope()) : times;
    OffsetDateTime time = times.parse(typed);
    if (!hasWarned && time.isAfter(session.scope().now().plusDays(1))) {
      hasWarned = true;
      session.console.warn("%s is in the future. `study undo` takes an answer back.", quote(typed));
    }
    return time;
  }

  /** Runs the work, and gives it a function that prints receipts at once. */
  private void print(Consumer<Consumer<List<Receipt>>> work, Session session) {
    Streams streams = session.streams;
    if (format == null) {
      work.accept(some -> streams.print(some.stream().map(AnswerCommand::line).collect(joining())));
      return;
    }
    Format chosen = Format.named(format);
    if (chosen.isBinary() || !chosen.studyColumns().isEmpty()) {
      throw new BadInputException("That format cannot show a line at a time. Try csv or jsonl.");
    }
    Rows rows =
        sink -> {
          sink.start(Receipt.COLUMNS.header());
          work.accept(
              some -> {
                some.forEach(receipt -> sink.row(Receipt.COLUMNS.cells(receipt).toArray()));
                sink.flush();
              });
        };
    chosen.write(rows, streams.out(), false);
  }

  private static String line(Receipt receipt) {
    return receipt.question().text()
        + " "
        + Choices.name(receipt.grade())
        + " due "
        + Times.text(receipt.due())
        + "\n";
  }

  private void recordLines(@Nullable Kind kind, Consumer<List<Receipt>> receipts, Session session) {
    Scope scope = session.scope();
    var lines = new Lines(session.streams.in());
    List<AnswerRequest> batch = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    ObjIntConsumer<BadInputException> refuse =
        (e, number) -> session.exitCode = ExitCode.report(e.at("Line " + number), session);
    int unapplied = 0;
    for (String line = ""; line != null; ) {
      line = lines.next();
      try {
        if (line != null && !isSkipped(line)) {
          batch.add(parse(line, kind, session));
          numbers.add(lines.number());
        }
      } catch (BadInputException e) {
        refuse.accept(e, lines.number());
      }
      if (line == null || batch.size() == BATCH || !lines.hasMoreReady()) {
        receipts.accept(
            AnswerRequest.recordAll(batch, scope, (e, i) -> refuse.accept(e, numbers.get(i))));
        unapplied += batch.size();
        batch.clear();
        numbers.clear();
      }
      if (unapplied >= MOST_UNAPPLIED) {
        scope.withJournalApplied();
        unapplied = 0;
      }
    }
  }

  /** An empty line, a comment, or a header. */
  private static boolean isSkipped(String line) {
    return line.matches("(?is)[\\s,;]*(#.*)?|\\W*question\\W+grade\\b.*");
  }

  private AnswerRequest parse(String line, @Nullable Kind kind, Session session) {
    String[] fields = line.replace("\"", "").strip().split("[\\h,;]+", 3);
    if (fields.length < 2) {
      throw BadInputException.of("%s needs a grade after it.", quote(line));
    }
    String time = fields.length == 2 ? "" : fields[2].replaceFirst("[\\h,;]+$", "");
    return request(fields[0], kind, fields[1], time.isEmpty() ? at : time, session);
  }

  private AnswerRequest request(
      String card, @Nullable Kind kind, String given, @Nullable String typed, Session session) {
    var request = AnswerRequest.of(card, kind, given, typed == null ? null : time(typed, session));
    return typed != null && !typed.contains(":") ? request.onItsDate() : request;
  }
}
