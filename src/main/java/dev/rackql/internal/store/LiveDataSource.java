package dev.rackql.internal.store;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Wording;
import dev.rackql.internal.store.h2.PlanListener;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jooq.tools.jdbc.DefaultConnection;
import org.jspecify.annotations.Nullable;

/** Pooled, select-only connections, each to the database as it is when the connection is taken. */
public final class LiveDataSource implements DataSource {
  private final Database database;
  private final @Nullable String lexicon;

  public LiveDataSource(Database database, @Nullable String lexicon) {
    this.database = database;
    this.lexicon = lexicon;
  }

  @Override
  public Connection getConnection() throws SQLException {
    try {
      database.applyJournal(Caller.logging(Wording.NONE));
      try (Snapshot snapshot = database.read()) {
        Connection connection = snapshot.pool(lexicon).getConnection();
        PlanListener.install(connection);
        return holding(connection, snapshot.retain());
      }
    } catch (BadInputException | FailureException e) {
      throw new SQLException(e.getMessage(), e);
    }
  }

  /** The snapshot stays open until the connection is closed. */
  private static Connection holding(Connection connection, Snapshot snapshot) {
    var open = new AtomicBoolean(true);
    return new DefaultConnection(connection) {
      @Override
      public void close() throws SQLException {
        try {
          super.close();
        } finally {
          if (open.getAndSet(false)) {
            snapshot.close();
          }
        }
      }
    };
  }

  @Override
  public Connection getConnection(String user, String password) throws SQLException {
    throw unsupported();
  }

  @Override
  public @Nullable PrintWriter getLogWriter() {
    return null;
  }

  @Override
  public void setLogWriter(PrintWriter out) throws SQLException {
    throw unsupported();
  }

  @Override
  public int getLoginTimeout() {
    return 0;
  }

  @Override
  public void setLoginTimeout(int seconds) throws SQLException {
    throw unsupported();
  }

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw unsupported();
  }

  @Override
  public <T> T unwrap(Class<T> type) throws SQLException {
    if (!isWrapperFor(type)) {
      throw unsupported();
    }
    return type.cast(this);
  }

  @Override
  public boolean isWrapperFor(Class<?> type) {
    return type.isInstance(this);
  }

  private static SQLFeatureNotSupportedException unsupported() {
    return new SQLFeatureNotSupportedException("rackql's data source has no settings");
  }
}
