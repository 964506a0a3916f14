package dev.rackql.internal.store.usersql;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.PlanListener;
import dev.rackql.internal.store.h2.StatementKind;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jooq.impl.DSL;

/**
 * A connection that runs what a user typed. The account's rights keep it from files, Java code and
 * the lexicons. But any account may change its password or settings, so statements are vetted too.
 */
public final class UserSql implements AutoCloseable {
  /** Our tables that a user's table of the same name would hide. */
  static final List<String> OUR_TABLES = List.of("words", "tiles", "lexicons");

  /** The ways in which even a query, or a statement that adds, can delete or replace something. */
  private static final Pattern REPLACING =
      Pattern.compile(
          "(?i)\\b(create\\s+or\\s+replace|analyze\\s+(delete|update|merge)|(old|new|final)\\s+table\\s*\\()");

  private static final Pattern BEGINS = Pattern.compile("(?i)(begin|start)(\\s+\\w+)?");
  private static final Pattern ENDS = Pattern.compile("(?i)(commit|rollback|end)(\\s+\\w+)?");
  private static final Pattern VARIABLE = Pattern.compile("(?i)\\s*set\\s+@");
  private static final Pattern QUERY =
      Pattern.compile("(?i)[\\s(]*(?:select|with|values|table|explain|show|help|call)\\b");

  private final Connection connection;
  private final Account account;

  /** Runs after each statement that has deleted or replaced something. */
  private final Runnable onLoss;

  private StatementKind lastPrepared = StatementKind.QUERY;

  /** Whether a statement of the open transaction has made H2 commit what came before it. */
  private boolean hasCommittedEarly;

  private UserSql(Connection connection, Account account, Runnable onLoss) {
    this.onLoss = onLoss;
    this.connection = connection;
    this.account = account;
  }

  public static UserSql open(String url, Account account) {
    return open(url, account, () -> {});
  }

  public static UserSql open(String url, Account account, Runnable onLoss) {
    try {
      Connection connection = account.connect(url);
      PlanListener.install(connection);
      return new UserSql(connection, account, onLoss);
    } catch (SQLException e) {
      throw FailureException.of("Cannot connect to the database", e);
    }
  }

  /** Splits a script into its statements, and drops their comments. */
  public static List<String> split(String script) {
    return H2.statements(script);
  }

  /** Whether a transaction begins among these statements, and does not end. */
  public static boolean leavesOpen(List<String> statements) {
    return statements.stream()
        .filter(
            statement -> BEGINS.matcher(statement).matches() || ENDS.matcher(statement).matches())
        .reduce((earlier, later) -> later)
        .filter(last -> BEGINS.matcher(last).matches())
        .isPresent();
  }

  /** Guesses whether a statement needs no writer. The guess only saves copying the file. */
  public static boolean looksLikeQuery(String statement) {
    return QUERY.matcher(statement).lookingAt();
  }

  /**
   * Refuses a condition that would break out of a query's parentheses or add a statement. It also
   * turns on the plan corrections that a user's SQL needs, and returns the condition to run.
   */
  public static String checkCondition(Connection connection, String table, String condition) {
    try {
      PlanListener.install(connection);
      String start = "select 1 from " + table + " where ";
      for (String form : List.of("%s", "(%s\n)")) {
        String query = start + form.formatted(condition);
        if (StatementKind.of(connection, query) != StatementKind.QUERY) {
          throw new BadInputException("Give one condition, such as \"q > 0 or z > 0\".");
        }
      }
      return Decimals.kept(start + condition, connection).substring(start.length());
    } catch (SQLException e) {
      throw SqlErrors.explain(e);
    }
  }

  public PreparedStatement prepare(String statement, Parameters parameters) throws SQLException {
    Parameters.Bound bound = parameters.bind(statement);
    String sql = Decimals.kept(bound.sql(), connection);
    lastPrepared = StatementKind.of(connection, sql);
    refuseForbidden(sql);
    refuseFalseRollback(sql);
    // If this fails, the statement closes with its connection.
    PreparedStatement prepared = connection.prepareStatement(sql);
    Parameters.fill(prepared, bound.values());
    return prepared;
  }

  /** Runs the statement that was prepared last, and returns whether it has rows. */
  public boolean execute(PreparedStatement prepared, String statement) throws SQLException {
    boolean hasRows = prepared.execute();
    boolean mayLose =
        lastPrepared == StatementKind.CHANGES_ROWS
            ? prepared.getLargeUpdateCount() > 0
            : lastPrepared == StatementKind.OTHER;
    if (account == Account.WRITER && (mayLose || REPLACING.matcher(statement).find())) {
      onLoss.run();
    }
    return hasRows;
  }

  private void refuseForbidden(String statement) throws SQLException {
    boolean sets = lastPrepared == StatementKind.SETS;
    if (lastPrepared == StatementKind.FORBIDDEN
        || (sets && !VARIABLE.matcher(statement).lookingAt())) {
      throw BadInputException.of(
          "Refused: %s. SQL here reads the lexicons[ and, with {write}, keeps your own tables and"
              + " views].",
          quote(statement));
    }
    if (account == Account.READER && lastPrepared != StatementKind.QUERY && !sets) {
      throw BadInputException.of(
          "Refused: SQL is read-only.[ Add {write} to keep tables and views of your own.][ Lexicons"
              + " change only through `lexicon`, and cards through `study`.]");
    }
  }

  private void refuseFalseRollback(String statement) throws SQLException {
    boolean isOpen = !connection.getAutoCommit();
    if (lastPrepared == StatementKind.ROLLS_BACK && !isOpen) {
      throw new BadInputException(
          "There is nothing to roll back: what was sent before this is saved already.");
    }
    if (lastPrepared == StatementKind.ROLLS_BACK && hasCommittedEarly) {
      throw new BadInputException(
          "Nothing was saved, because H2 cannot roll back past CREATE, ALTER, DROP or TRUNCATE.");
    }
    hasCommittedEarly =
        isOpen && (hasCommittedEarly || StatementKind.commits(connection, statement));
  }

  public void load(OwnTable table, Progress progress) {
    if (table.replace() && !tablesAmong(List.of(table.name())).isEmpty()) {
      onLoss.run();
    }
    table.create(connection, progress);
  }

  /** Refuses a script that leaves a transaction open, as its connection ends with it. */
  public void finish() throws SQLException {
    if (!connection.getAutoCommit()) {
      throw new BadInputException(
          "Nothing was saved: BEGIN needs its COMMIT or ROLLBACK in the same script, or line of the"
              + " shell.");
    }
  }

  /** The user's own tables that have the name of one of ours, and so come before it. */
  public List<String> hidingTables() {
    return tablesAmong(OUR_TABLES);
  }

  private List<String> tablesAmong(List<String> names) {
    return DSL.using(connection)
        .resultQuery(
            "select lower(table_name) from information_schema.tables where table_schema = ? and"
                + " table_name = any(?)",
            Lexicon.USER_SCHEMA,
            names.stream().map(name -> name.toUpperCase(Locale.ROOT)).toArray(String[]::new))
        .fetch(0, String.class);
  }

  @Override
  public void close() {
    H2.close(connection);
  }
}
