package dev.rackql.internal.store.h2;

import static org.h2.command.CommandInterface.*;

import java.sql.Connection;
import java.sql.SQLException;
import org.h2.command.Command;
import org.h2.command.CommandContainer;
import org.h2.message.DbException;

/** What a user's statement would do, according to H2's parser. */
public enum StatementKind {
  QUERY,
  /** It can add to the database, but not delete or replace anything. */
  ADDS,
  CHANGES_ROWS,
  /** It sets a variable, or one of H2's settings. */
  SETS,
  ROLLS_BACK,
  /** It reaches beyond a user's own tables, or it is several statements in one. */
  FORBIDDEN,
  /** Any other statement, such as DROP or ALTER, may delete or replace something. */
  OTHER;

  public static StatementKind of(Connection connection, String sql) throws SQLException {
    try (Command command = (Command) H2.session(connection).prepareCommand(sql)) {
      return command instanceof CommandContainer ? of(command.getCommandType()) : FORBIDDEN;
    } catch (DbException e) {
      throw e.getSQLException();
    }
  }

  /** Whether H2 commits an open transaction in order to run the statement. */
  public static boolean commits(Connection connection, String sql) throws SQLException {
    try (Command command = (Command) H2.session(connection).prepareCommand(sql)) {
      return !command.isTransactional();
    } catch (DbException e) {
      throw e.getSQLException();
    }
  }

  private static StatementKind of(int type) {
    return switch (type) {
      case SELECT, CALL, EXPLAIN, EXPLAIN_ANALYZE, HELP, NO_OPERATION -> QUERY;
      case UPDATE, DELETE, MERGE -> CHANGES_ROWS;
      case SET -> SETS;
      case ROLLBACK -> ROLLS_BACK;
      case INSERT,
          CREATE_TABLE,
          CREATE_VIEW,
          CREATE_INDEX,
          CREATE_SEQUENCE,
          CREATE_DOMAIN,
          CREATE_CONSTANT,
          CREATE_SYNONYM,
          BEGIN,
          COMMIT,
          SAVEPOINT,
          ROLLBACK_TO_SAVEPOINT,
          ANALYZE ->
          ADDS;
      case UNKNOWN,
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
          CREATE_MATERIALIZED_VIEW ->
          FORBIDDEN;
      default -> OTHER;
    };
  }
}
