package dev.rackql.internal.store;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.usersql.Account;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A database in memory. It changes in place, so readers may see a change half made. */
final class MemoryStorage implements Storage {
  private final String url = "jdbc:h2:mem:rackql-" + UUID.randomUUID() + ";DB_CLOSE_ON_EXIT=FALSE";

  /** H2 drops the database with its last connection. */
  private final Connection connection;

  private final AtomicInteger changes = new AtomicInteger();

  MemoryStorage() {
    try {
      connection = Account.ADMIN.connect(url);
    } catch (SQLException e) {
      throw FailureException.of("Cannot make a database in memory", e);
    }
  }

  @Override
  public String name() {
    return "The database in memory";
  }

  @Override
  public @Nullable Object version() {
    return changes.get() == 0 ? null : changes.get();
  }

  @Override
  public String readUrl() {
    return url;
  }

  @Override
  public String publicUrl() {
    return url;
  }

  @Override
  public synchronized void exclusively(Caller caller, Runnable work) {
    work.run();
  }

  @Override
  public boolean rewrite(
      Caller caller, @Nullable Path base, List<Consumer<String>> steps, BooleanSupplier goAhead) {
    steps.forEach(step -> step.accept(url));
    changes.incrementAndGet();
    return true;
  }

  @Override
  public void close() {
    H2.close(connection);
  }
}
