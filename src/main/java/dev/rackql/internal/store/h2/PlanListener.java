package dev.rackql.internal.store.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.h2.api.DatabaseEventListener;
import org.h2.command.CommandContainer;
import org.h2.command.Prepared;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;

/**
 * Applies {@link PlanCorrections} to every statement. H2 calls it between planning a statement and
 * running it, on the thread that runs it, however the statement was sent.
 */
public final class PlanListener implements DatabaseEventListener {
  /**
   * The first connection to a database must turn off an optimisation. From {@code a = word} and
   * {@code word = b}, H2 would conclude that {@code a = b}, which is false if they differ in case.
   */
  public static final String URL_SETTINGS = ";OPTIMIZE_TWO_EQUALS=FALSE";

  private final Database database;

  /** A load runs the same statement millions of times, and it needs correcting only once. */
  private final Set<Prepared> corrected =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private PlanListener(Database database) {
    this.database = database;
  }

  /** Installs the listener for all connections to this connection's database. */
  public static void install(Connection connection) throws SQLException {
    Database database = H2.session(connection).getDatabase();
    database.setEventListener(new PlanListener(database));
  }

  @Override
  public void setProgress(int state, String sql, long done, long total) {
    if (state != STATE_STATEMENT_START) {
      return;
    }
    for (SessionLocal session : database.getSessions(false)) {
      if (session.isLockedByCurrentThread()
          && session.getCurrentCommand() instanceof CommandContainer command) {
        correct(PlanTree.get(command, "prepared", Prepared.class));
      }
    }
  }

  private void correct(Prepared statement) {
    if (!corrected.contains(statement)) {
      try {
        PlanCorrections.apply(statement);

      } catch (RuntimeException e) {
        // H2 ignores a listener's exceptions, and would run the plan as it is.
        throw new LinkageError("Cannot correct the plan: " + e, e);
      }
      corrected.add(statement);
    }
  }
}
