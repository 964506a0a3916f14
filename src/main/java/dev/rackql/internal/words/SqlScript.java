package dev.rackql.internal.words;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Recording;
import dev.rackql.internal.rows.ResultSets;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.UserSql;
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
 * @param limit the most rows of each result
 */
public record SqlScript(String text, boolean write, @Nullable Duration timeout, long limit) {
  public static SqlScript readOnly(String text) {
    return new SqlScript(text, false, null, Rows.NO_LIMIT);
  }

  /** Whether the text ends with a semicolon that is outside quotes and comments. */
  public static boolean isComplete(String text) {
    // Only then does what follows stand as a statement of its own.
    List<String> statements = UserSql.split(text + "\nnext");
    return !statements.isEmpty() && statements.get(statements.size() - 1).equals("next");
  }

  /** Each query's result in turn. Interrupting the writing thread cancels it. */
  public Rows run(Scope scope) {
    List<String> statements = UserSql.split(text);
    if (statements.isEmpty()) {
      throw new BadInputException("There is no SQL to run.");
    }
    if (write && !statements.stream().allMatch(UserSql::looksLikeQuery)) {
      return sink -> {
        // Shown once it is saved: a reader who leaves early must not undo it.
        var results = new Recording();
        scope
            .database()
            .write(
                draft -> {
                  new Run(results).watch(() -> draft.userSql(scope.lexicon()), statements, this);
                  try (UserSql sql = draft.userSql(scope.lexicon())) {
                    sql.hidingTables()
                        .forEach(
                            name ->
                                scope
                                    .progress()
                                    .warn(
                                        "your own %s hides rackql's table of that name from your"
                                            + " SQL. Rename it.",
                                        name));
                  }
                });
        results.writeTo(sink);
      };
    }
    return sink -> {
      try (Snapshot snapshot = scope.database().read()) {
        new Run(sink).watch(() -> snapshot.userSql(scope.lexicon()), statements, this);
      }
    };
  }

  /** One run, which another thread may cancel. */
  private static final class Run {
    private final RowSink sink;
    private volatile @Nullable Statement running;
    private volatile boolean cancelled;

    Run(RowSink sink) {
      this.sink = sink;
    }

    void watch(Supplier<UserSql> connect, List<String> statements, SqlScript script) {
      Watchdog.run(
          requireNonNullElse(script.timeout(), Watchdog.NO_LIMIT),
          this::cancel,
          () -> {
            try (UserSql sql = connect.get()) {
              for (String statement : statements) {
                execute(sql, statement, script.limit());
              }
              sql.finish();
              return true;
            } catch (SQLException e) {
              throw UserSql.explain(e);
            }
          });
    }

    private void execute(UserSql sql, String text, long limit) throws SQLException {
      try (PreparedStatement statement = sql.prepare(text)) {
        running = statement;
        if (cancelled || !statement.execute()) {
          return;
        }
        try (ResultSet rows = statement.getResultSet()) {
          List<Column> columns = ResultSets.columns(rows.getMetaData());
          // Rows stream, so most errors come with the first. No header is shown before one.
          boolean more = limit > 0 && rows.next();
          if (!cancelled) {
            sink.start(columns);
          }
          for (long written = 0; more && !cancelled; more = ++written < limit && rows.next()) {
            sink.row(ResultSets.cells(rows, columns));
          }
        }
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
