package dev.rackql.internal.store.h2;

import dev.rackql.internal.FailureException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbc.JdbcException;
import org.h2.jdbc.JdbcResultSet;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.schema.Schema;
import org.h2.util.ParserUtil;
import org.h2.util.ScriptReader;
import org.h2.util.StringUtils;
import org.h2.value.ValueVarcharIgnoreCase;
import org.jspecify.annotations.Nullable;

/** The small things that rackql needs from H2, and that JDBC does not offer. */
public final class H2 {
  private H2() {}

  static SessionLocal session(Connection connection) throws SQLException {
    return (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
  }

  /** An object that is the same for all the connections that H2 makes to one session. */
  public static Object sessionKey(Connection connection) throws SQLException {
    return session(connection);
  }

  /** Whether H2 is still opening the file, or rackql is writing to a copy of it. */
  public static boolean isOpeningOrWriting(Connection connection) throws SQLException {
    Database database = session(connection).getDatabase();
    return database.isStarting() || database.getName().startsWith(WritablePath.SCHEME + ":");
  }

  /** Runs a function's own queries. While H2 is parsing a view, they would find no rows. */
  public static <T> T outsideViewParsing(Connection connection, Supplier<T> queries)
      throws SQLException {
    SessionLocal session = session(connection);
    int depth = 0;
    for (; session.isParsingCreateView(); depth++) {
      session.setParsingCreateView(false);
    }
    try {
      return queries.get();
    } finally {
      for (; depth > 0; depth--) {
        session.setParsingCreateView(true);
      }
    }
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

  /** What even a query can change in a read-only database: its sequences, and variables. */
  public static List<Object> traces(Connection connection) {
    try {
      Database database = session(connection).getDatabase();
      List<Object> traces = new ArrayList<>();
      for (Schema schema : database.getAllSchemasNoMeta()) {
        schema.getAllSequences().forEach(sequence -> traces.add(sequence.getBaseValue()));
      }
      for (SessionLocal session : database.getSessions(false)) {
        traces.addAll(List.of(session.getVariableNames()));
      }
      return traces;
    } catch (SQLException e) {
      throw FailureException.of("Cannot read the database", e);
    }
  }

  /** Splits a script into its statements, and drops their comments. */
  public static List<String> statements(String script) {
    try (var reader = new ScriptReader(new StringReader(script))) {
      reader.setSkipRemarks(true);
      return Stream.generate(reader::readStatement)
          .takeWhile(Objects::nonNull)
          .filter(sql -> !sql.isBlank())
          .map(String::strip)
          .toList();
    }
  }

  public static boolean isKeyword(String name) {
    return ParserUtil.isKeyword(name, true);
  }

  public static String quoteName(String name) {
    return StringUtils.quoteIdentifier(name);
  }

  public static String quoteText(String text) {
    return StringUtils.quoteStringSQL(text);
  }

  /** A value for a function to return, which H2 compares without regard to case. */
  public static Object ignoringCase(String text) {
    return ValueVarcharIgnoreCase.get(text);
  }

  /** H2's own result set, which is quicker to read than jOOQ's wrapper around it. */
  public static ResultSet unwrap(ResultSet rows) throws SQLException {
    return rows.unwrap(JdbcResultSet.class);
  }

  /** H2's message, without the statement and the error code that it appends. */
  public static String complaint(SQLException e) {
    return String.valueOf(e instanceof JdbcException h2 ? h2.getOriginalMessage() : e.getMessage());
  }

  public static String failedStatement(SQLException e) {
    return e instanceof JdbcException h2 ? String.valueOf(h2.getSQL()) : "";
  }

  public static boolean isCorruption(Throwable error) {
    return hasStoreError(error, DataUtils.ERROR_FILE_CORRUPT);
  }

  /** Whether H2 could not write to its file, as when the disk is full. */
  public static boolean isWriteFailure(Throwable error) {
    return hasStoreError(error, DataUtils.ERROR_WRITING_FAILED);
  }

  private static boolean hasStoreError(Throwable error, int code) {
    return FailureException.causes(error, MVStoreException.class)
        .anyMatch(cause -> cause.getErrorCode() == code);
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

  /** Whether H2 failed to find the state that the header names, and took an earlier one. */
  public static boolean fellBack(Connection connection) throws SQLException {
    MVStore store = store(connection);
    return store.isPersistent()
        && DataUtils.readHexLong(store.getStoreHeader(), "version", 0) > store.getCurrentVersion();
  }

  /** Sizes the cache directly, because SET CACHE_SIZE would change the file. */
  public static void sizeCache(Connection connection, CacheSize cache) {
    try {
      store(connection).setCacheSize(cache.kilobytes());
    } catch (SQLException e) {
      throw FailureException.of("Cannot size the cache", e);
    }
  }

  /** Reads every page of every table and index, and of H2's own metadata. */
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

  /** Supplies the error that made H2 close the file, such as a full disk. Later errors hide it. */
  public static Supplier<@Nullable RuntimeException> panic(Connection connection)
      throws SQLException {
    return store(connection)::getPanicException;
  }

  public static void close(Connection connection) {
    try {
      connection.close();
    } catch (SQLException e) {
      throw FailureException.of("Cannot close the database", e);
    }
  }
}
