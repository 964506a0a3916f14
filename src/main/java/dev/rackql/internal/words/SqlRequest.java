package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Messages;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.app.Watchdog;
import dev.rackql.internal.rows.Caption;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Recording;
import dev.rackql.internal.rows.ResultSets;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.usersql.OwnTable;
import dev.rackql.internal.store.usersql.Parameters;
import dev.rackql.internal.store.usersql.SqlErrors;
import dev.rackql.internal.store.usersql.SqlHints;
import dev.rackql.internal.store.usersql.UserSql;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A user's SQL. With {@code write}, a script that changes anything takes effect wholly or not at
 * all.
 *
 * @param timeout in seconds
 * @param limit the most rows of each result
 */
public record SqlRequest(
    String text,
    Parameters parameters,
    boolean write,
    @Nullable Double timeout,
    @Nullable Long limit)
    implements Request<Rows> {
  /** Short queries of the usual kinds, which make Java load and compile what others will need. */
  public static final List<String> SAMPLES =
      List.of(
          "select 1",
          "select word, score from words where length = 3 and greatest(a - 1, 0) + b <= 1 order by"
              + " score desc, word",
          "select word, definition from words where length = 4 and definition like '%an%' order by"
              + " word",
          "select w.score, count(*), avg(w.e), max(x.word) from words w join words x using"
              + " (alphagram) where w.length = 4 group by w.score having count(*) > 1",
          "select count(*) from words where s = 1 and n = 1 and r = 1 and i = 1 and t = 1 and (z >="
              + " 2 or x + j >= 1)");

  /**
   * Where the warnings of SQL functions go. H2 calls a function on the thread that runs its
   * statement.
   */
  private static final ThreadLocal<Caller> LISTENER =
      ThreadLocal.withInitial(() -> Caller.logging(Wording.NONE));

  public SqlRequest {
    if (timeout != null && !(timeout > 0)) {
      throw BadInputException.of("{timeout} must be more than 0 seconds.");
    }
  }

  /** Tells of each parameter that the SQL has no place for, as it may be misspelt. */
  public SqlRequest warningOfUnused(Messages messages) {
    parameters.unusedIn(text).forEach(name -> messages.warn("the SQL has no :%s.", name));
    return this;
  }

  /** Where an SQL function's warnings go: to whoever sent the statement, or else to the log. */
  public static Caller listener() {
    return LISTENER.get();
  }

  public static SqlRequest readOnly(String text) {
    return new SqlRequest(text, Parameters.NONE, false, null, null);
  }

  /** Whether the text ends with a semicolon that is outside quotes, comments and transactions. */
  public static boolean isComplete(String text) {
    // If it does, a word that is added after it becomes a statement of its own.
    List<String> statements = UserSql.split(text + "\nnext");
    return !statements.isEmpty()
        && statements.get(statements.size() - 1).equals("next")
        && !UserSql.leavesOpen(statements);
  }

  /** Each query's result in turn. Interrupting the writing thread cancels it. */
  @Override
  public Rows run(Scope scope) {
    return keeping(List.of(), scope);
  }

  /** The same, after making these tables in the same write. With any, it need have no SQL. */
  public Rows keeping(List<OwnTable> tables, Scope scope) {
    List<String> statements = UserSql.split(text);
    if (tables.isEmpty() && statements.isEmpty()) {
      throw new BadInputException("There is no SQL to run.");
    }
    if (tables.isEmpty() && (!write || statements.stream().allMatch(UserSql::looksLikeQuery))) {
      return sink -> read(scope.withJournalApplied()).writeTo(sink);
    }
    return sink -> {
      // Results are shown only after the write is saved, so that closing the output early cannot
      // undo it.
      var results = new Recording();
      scope
          .database()
          .write(
              tx -> {
                tables.forEach(tx::load);
                change(
                    () -> tx.userSql(scope.lexicon()),
                    statements,
                    new Run(results, scope.caller()));
              });
      results.writeTo(sink);
    };
  }

  /** Reads the tables as they are, without first applying the journal. */
  Rows read(Scope scope) {
    return sink ->
        scope
            .database()
            .read(
                snapshot -> {
                  String lexicon = snapshot.catalog().get(scope.lexicon()).name();
                  sink.caption(new Caption("Study sheet", withoutComments(), lexicon, false));
                  return new Run(sink, scope.caller())
                      .watch(() -> snapshot.userSql(scope.lexicon()), UserSql.split(text));
                });
  }

  private String withoutComments() {
    return text.replaceAll("(?m)^\\s*-{2}.*|;\\s*\\z", "").strip();
  }

  private static void change(Supplier<UserSql> connect, List<String> statements, Run run) {
    run.watch(connect, statements);
    try (UserSql sql = connect.get()) {
      for (String name : sql.hidingTables()) {
        run.warnings.warn(
            "your own %s hides rackql's table of that name from your SQL. Rename it.", name);
      }
    }
  }

  /** One run, which another thread may cancel. */
  private final class Run {
    private final RowSink sink;
    private final Caller caller;
    private final Parameters values = parameters.orDefaultsOf(text);
    private final Messages warnings;
    private volatile @Nullable Statement running;
    private volatile boolean cancelled;

    Run(RowSink sink, Caller caller) {
      this.sink = sink;
      this.caller = caller;
      // H2 may call a function many times for one answer, and a function has no options to advise.
      Messages plain = warning -> caller.warn("%s", warning.in(Wording.NONE));
      this.warnings = plain.distinct();
    }

    boolean watch(Supplier<UserSql> connect, List<String> statements) {
      double millis = Math.ceil(1000 * requireNonNullElse(timeout, Double.MAX_VALUE));
      return Watchdog.run(
          Duration.ofMillis((long) millis),
          caller,
          this::cancel,
          () -> {
            LISTENER.set(Caller.hearing(warnings));
            try (UserSql sql = connect.get()) {
              for (String statement : statements) {
                execute(sql, statement, requireNonNullElse(limit, Rows.NO_LIMIT));
              }
              sql.finish();
              return true;
            } catch (SQLException e) {
              throw SqlErrors.explain(e);
            }
          });
    }

    private void execute(UserSql sql, String query, long most) {
      try (PreparedStatement statement = sql.prepare(query, values)) {
        running = statement;
        SqlHints.warningFor(query).ifPresent(warnings::warn);
        if (cancelled || !sql.execute(statement, query)) {
          return;
        }
        try (ResultSet rows = statement.getResultSet()) {
          List<Column> columns = ResultSets.columns(rows.getMetaData());
          // Rows stream, so most errors come with the first. No header is shown before one.
          boolean more = most > 0 && rows.next();
          if (!cancelled) {
            sink.start(columns);
          }
          for (long written = 0; more && !cancelled; more = ++written < most && rows.next()) {
            sink.row(ResultSets.cells(rows, columns));
          }
        }
      } catch (SQLException e) {
        throw SqlErrors.explain(e, query);
      }
    }

    private void cancel() {
      cancelled = true;
      Statement statement = running;
      try {
        if (statement != null) {
          statement.cancel();
        }
      } catch (SQLException alreadyDone) {
        // It finished by itself meanwhile.
      }
    }
  }
}
