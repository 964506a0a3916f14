package dev.rackql.internal.store.h2;

import dev.rackql.internal.FailureException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Supplier;
import org.h2.command.Command;
import org.h2.command.CommandContainer;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;

/**
 * What we need of H2 that JDBC does not offer. Only this, BulkLoad, the two kinds of path and the
 * package h2 use its internals.
 */
public final class H2 {
  private H2() {}

  public static SessionLocal session(Connection connection) throws SQLException {
    return (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
  }

  private static MVStore store(Connection connection) throws SQLException {
    return session(connection).getDatabase().getStore().getMvStore();
  }

  public static boolean isAlive(Connection connection) {
    try {
      return !connection.isClosed() && !session(connection).getDatabase().isClosing();
    } catch (SQLException e) {
      return false;
    }
  }

  /** The parser's code for what kind of statement this is, or -1 if it is several. */
  public static int statementType(Connection connection, String sql) throws SQLException {
    try {
      Command command = (Command) session(connection).prepareCommand(sql);
      int type = command instanceof CommandContainer ? command.getCommandType() : -1;
      command.close();
      return type;
    } catch (DbException e) {
      throw e.getSQLException();
    }
  }

  /** The first schema on the connection's search path, if it has one. */
  public static @Nullable String firstOnPath(Connection connection) throws SQLException {
    String[] path = session(connection).getSchemaSearchPath();
    return path == null || path.length == 0 ? null : path[0];
  }

  /** Whether compacting, which rewrites the whole file, would save a third of it. */
  public static boolean isSparse(Connection connection) throws SQLException {
    var file = store(connection).getFileStore();
    return file.size() > (1 << 20) && file.getFillRate() * file.getChunksFillRate() < 67 * 100;
  }

  /**
   * Whether H2 missed the last state that the file's header names, and quietly took an earlier one.
   */
  public static boolean fellBack(Connection connection) throws SQLException {
    MVStore store = store(connection);
    return store.isPersistent()
        && DataUtils.readHexLong(store.getStoreHeader(), "version", 0) > store.getCurrentVersion();
  }

  /** SET CACHE_SIZE would change the file. */
  public static void sizeCache(Connection connection, CacheSize cache) {
    try {
      store(connection).setCacheSize(cache.kilobytes());
    } catch (SQLException e) {
      throw FailureException.of("Cannot size the cache", e);
    }
  }

  /** Of every table and index, and of H2's own lists. */
  public static void readEveryPage(Connection connection) throws SQLException {
    MVStore store = store(connection);
    for (String name : store.getMapNames()) {
      MVMap<Object, Object> map = store.openMap(name);
      long entries = 0;
      for (var keys = map.keyIterator(null); keys.hasNext(); keys.next()) {
        entries++;
      }
      if (entries != map.sizeAsLong()) {
        throw new SQLException("Entries are missing from " + name);
      }
    }
  }

  /** Tells, later, what made H2 shut the file. A full disk shows as any other error after that. */
  public static Supplier<Optional<RuntimeException>> panic(Connection connection)
      throws SQLException {
    MVStore store = store(connection);
    return () -> Optional.ofNullable(store.getPanicException());
  }

  public static void close(Connection connection) {
    try {
      connection.close();
    } catch (SQLException e) {
      throw FailureException.of("Cannot close the database", e);
    }
  }
}
