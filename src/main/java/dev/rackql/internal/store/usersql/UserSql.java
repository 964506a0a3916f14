package dev.rackql.internal.store.usersql;

import static dev.rackql.internal.BadInputException.quote;
import static org.h2.command.CommandInterface.*;
import static org.h2.command.CommandInterface.ANALYZE;
import static org.h2.command.CommandInterface.BEGIN;
import static org.h2.command.CommandInterface.COMMIT;
import static org.h2.command.CommandInterface.CREATE_CONSTANT;
import static org.h2.command.CommandInterface.CREATE_DOMAIN;
import static org.h2.command.CommandInterface.CREATE_INDEX;
import static org.h2.command.CommandInterface.CREATE_SEQUENCE;
import static org.h2.command.CommandInterface.CREATE_SYNONYM;
import static org.h2.command.CommandInterface.CREATE_TABLE;
import static org.h2.command.CommandInterface.CREATE_VIEW;
import static org.h2.command.CommandInterface.DELETE;
import static org.h2.command.CommandInterface.INSERT;
import static org.h2.command.CommandInterface.MERGE;
import static org.h2.command.CommandInterface.ROLLBACK_TO_SAVEPOINT;
import static org.h2.command.CommandInterface.SAVEPOINT;
import static org.h2.command.CommandInterface.UPDATE;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.PlanListener;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.h2.util.ScriptReader;
import org.h2.util.StringUtils;
import org.jooq.impl.DSL;

/**
 * A connection that runs what a user typed. The account's rights keep it from files, Java code and
 * the lexicons. But any account may change its password or settings, so statements are vetted too.
 */
public final class UserSql implements AutoCloseable {
  /** Those that a user's table of the same name would hide. */
  static final List<String> OUR_TABLES = List.of("words", "tiles", "lexicons");

  private static final Set<Integer> QUERIES =
      Set.of(SELECT, CALL, EXPLAIN, EXPLAIN_ANALYZE, HELP, NO_OPERATION);
  private static final Set<Integer> NEVER =
      Set.of(
          -1,
          UNKNOWN,
          SET,
          ALTER_USER_ADMIN,
          ALTER_USER_RENAME,
          ALTER_USER_SET_PASSWORD,
          ALTER_SCHEMA_RENAME,
          DROP_SCHEMA,
          DROP_ALL_OBJECTS,
          GRANT,
          REVOKE,
          PREPARE,
          EXECUTE,
          EXECUTE_IMMEDIATELY,
          PREPARE_COMMIT,
          SCRIPT,
          RUNSCRIPT,
          BACKUP,
          SHUTDOWN,
          SHUTDOWN_COMPACT,
          SHUTDOWN_DEFRAG,
          SHUTDOWN_IMMEDIATELY,
          CREATE_ALIAS,
          CREATE_AGGREGATE,
          CREATE_TRIGGER,
          CREATE_LINKED_TABLE,
          CREATE_SCHEMA,
          CREATE_USER,
          CREATE_ROLE,
          // H2 cannot open a file again that holds one.
          CREATE_MATERIALIZED_VIEW);

  /** Those that only add, beside the queries. Any other may delete or replace something. */
  private static final Set<Integer> ADDING =
      Set.of(
          INSERT,
          CREATE_TABLE,
          CREATE_VIEW,
          CREATE_INDEX,
          CREATE_SEQUENCE,
          CREATE_DOMAIN,
          CREATE_CONSTANT,
          CREATE_SYNONYM,
          SET,
          BEGIN,
          COMMIT,
          ROLLBACK,
          SAVEPOINT,
          ROLLBACK_TO_SAVEPOINT,
          ANALYZE);

  private static final Set<Integer> ON_ROWS = Set.of(UPDATE, DELETE, MERGE);

  /** The ways in which even one of those can. */
  private static final Pattern REPLACING =
      Pattern.compile(
          "(?i)\\b(create\\s+or\\s+replace|analyze\\s+(delete|update|merge)|(old|new|final)\\s+table\\s*\\()");

  private static final Pattern VARIABLE = Pattern.compile("(?i)\\s*set\\s+@");
  private static final Pattern QUERY =
      Pattern.compile("(?i)[\\s(]*(?:select|with|values|table|explain|show|help|call)\\b");

  private final Connection connection;
  private final Account account;

  /** Is told of each statement that has deleted or replaced something. */
  private final Runnable onLoss;

  /** Of the statement that was prepared last. */
  private int type;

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

  /** The statements of a script, without their comments. */
  public static List<String> split(String script) {
    List<String> statements = new ArrayList<>();
    try (var reader = new ScriptReader(new StringReader(script))) {
      reader.setSkipRemarks(true);
      for (String sql = reader.readStatement(); sql != null; sql = reader.readStatement()) {
        if (!sql.isBlank()) {
          statements.add(sql.strip());
        }
      }
    }
    return statements;
  }

  /** Whether a statement needs no writer. A guess, which only saves copying the file. */
  public static boolean looksLikeQuery(String statement) {
    return QUERY.matcher(statement).lookingAt();
  }

  /**
   * Readies the database for a user's condition. Refuses text that would be more than one, once it
   * is put into a query's parentheses.
   */
  public static void checkCondition(Connection connection, String table, String condition) {
    try {
      PlanListener.install(connection);
      for (String form : List.of("%s", "(%s\n)")) {
        if (H2.statementType(
                connection, "select 1 from " + table + " where " + form.formatted(condition))
            != SELECT) {
          throw new BadInputException("Give one condition, such as \"q > 0 or z > 0\".");
        }
      }
    } catch (SQLException e) {
      throw SqlErrors.explain(e);
    }
  }

  public PreparedStatement prepare(String statement, Parameters parameters) throws SQLException {
    Parameters.Bound bound = parameters.bind(statement);
    type = H2.statementType(connection, bound.sql());
    refuseForbidden(bound.sql());
    // If this fails, the statement closes with its connection.
    PreparedStatement prepared = connection.prepareStatement(bound.sql());
    Parameters.fill(prepared, bound.values());
    return prepared;
  }

  /** Runs the statement that was prepared last, and returns whether it has rows. */
  public boolean execute(PreparedStatement prepared, String statement) throws SQLException {
    boolean hasRows = prepared.execute();
    boolean mayLose =
        ON_ROWS.contains(type)
            ? prepared.getLargeUpdateCount() > 0
            : !QUERIES.contains(type) && !ADDING.contains(type);
    if (account == Account.WRITER && (mayLose || REPLACING.matcher(statement).find())) {
      onLoss.run();
    }
    return hasRows;
  }

  private void refuseForbidden(String statement) throws SQLException {
    boolean variable = type == SET && VARIABLE.matcher(statement).lookingAt();
    if (NEVER.contains(type) && !variable) {
      throw BadInputException.of(
          "Refused: %s. SQL here reads the lexicons[ and, with {write}, keeps your own tables and"
              + " views].",
          quote(statement));
    }
    if (account == Account.READER && !QUERIES.contains(type) && !variable) {
      throw BadInputException.of(
          "Refused: SQL is read-only.[ Add {write} to keep tables and views of your own.][ Lexicons"
              + " change only through `lexicon`, and cards through `study`.]");
    }
    if (type == ROLLBACK && connection.getAutoCommit()) {
      throw new BadInputException(
          "There is nothing to roll back: what was sent before this is saved already.");
    }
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
            names.stream().map(StringUtils::toUpperEnglish).toArray(String[]::new))
        .fetch(0, String.class);
  }

  @Override
  public void close() {
    H2.close(connection);
  }
}
