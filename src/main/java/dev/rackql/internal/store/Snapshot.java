package dev.rackql.internal.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Progress;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.PlanListener;
import dev.rackql.internal.store.h2.RowPacker;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Jooq;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.store.usersql.Account;
import dev.rackql.internal.store.usersql.OwnTable;
import dev.rackql.internal.store.usersql.UserSql;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.h2.jdbcx.JdbcDataSource;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * The database as it was at one moment, for reading. Any thread may use it. It stays open, whatever
 * writers do meanwhile, until everyone who took it has closed it.
 */
public final class Snapshot implements AutoCloseable {
  private static final int POOL_SIZE = 32;

  /** SQL that runs for longer than this is reading rows again, and needs a larger cache. */
  private static final int ONE_PASS_MILLIS = 1500;

  private final Storage storage;
  private final String url;

  /** Keeps the file open between queries. */
  private final Connection connection;

  private final boolean upToDate;
  private final List<Object> traces;
  private final AtomicInteger holders = new AtomicInteger(1);
  private final Map<String, HikariDataSource> pools = new ConcurrentHashMap<>();
  private final Map<String, WordTable> tables = new ConcurrentHashMap<>();
  private @Nullable Catalog catalog;
  private @Nullable Provenance provenance;
  private @Nullable ScratchCopy scratch;
  private CacheSize cache = CacheSize.NONE;

  private Snapshot(Storage storage, String url, Connection connection, boolean upToDate) {
    this.storage = storage;
    this.url = url;
    this.connection = connection;
    this.upToDate = upToDate;
    this.traces = H2.traces(connection);
  }

  static Snapshot open(Storage storage, String url) {
    try {
      Connection admin = Account.ADMIN.connect(url);
      try {
        H2.sizeCache(admin, CacheSize.NONE);
        return new Snapshot(storage, url, admin, OpeningChecks.check(storage, admin));
      } catch (SQLException | RuntimeException e) {
        admin.close();
        throw e;
      }
    } catch (SQLException e) {
      throw switch (e.getErrorCode()) {
        case ErrorCode.DATABASE_ALREADY_OPEN_1 ->
            new FailureException(
                Message.of(
                    "Another program has %s open for writing. Close it[, and give it the read-only"
                        + " URL from `lexicon info`].",
                    storage.name()),
                e);
        case ErrorCode.FILE_VERSION_ERROR_1 ->
            new FailureException(
                "%s is from a newer release of rackql, or another version of H2. It was left as it is."
                    .formatted(storage.name()),
                e);
        default ->
            isRefusedBySystem(e)
                ? FailureException.of("Cannot open the database", e)
                : new DamageException(storage.name(), "it is cut off, or no rackql database", e);
      };
    }
  }

  /** Whether the system would not open the file at all, as for want of permission. */
  private static boolean isRefusedBySystem(SQLException e) {
    return FailureException.causes(e, IOException.class)
        .anyMatch(
            cause ->
                cause instanceof FileNotFoundException || cause instanceof FileSystemException);
  }

  boolean isUpToDate() {
    return upToDate;
  }

  /** False once H2 has closed the database, as it does when a query runs out of memory. */
  synchronized boolean isAlive() {
    return H2.isAlive(connection) && (scratch == null || scratch.isAlive());
  }

  /** Whether no query has left anything behind that a later one could see. */
  boolean isAsOpened() {
    return isAlive() && traces.equals(H2.traces(connection));
  }

  /** Loads the table into a scratch copy, on which the user's SQL runs from now on. */
  synchronized void addTemporary(OwnTable table, Progress progress) {
    scratch = scratch == null ? storage.scratch() : scratch;
    try {
      if (!scratch.has(table)) {
        scratch.load(table, catalog().get(table.lexicon()).name(), progress);
      }
    } catch (RuntimeException e) {
      // The copy may hold half a table, so it is dropped. The next reader makes another.
      scratch.close();
      throw e;
    }
  }

  /** Keeps much of what it reads in memory from now on, for a caller that will come back to it. */
  public void cacheGenerously() {
    cacheAtLeast(CacheSize.GENEROUS);
  }

  private synchronized void cacheAtLeast(CacheSize least) {
    if (cache.compareTo(least) < 0 && isAlive()) {
      if (least == CacheSize.GENEROUS && storage.files().isPresent()) {
        catalog()
            .names()
            .forEach(name -> RowPacker.install(connection, Lexicon.schema(name), "WORDS"));
        List.of("CARDS", "ANSWERS")
            .forEach(table -> RowPacker.install(connection, "PUBLIC", table));
      }
      H2.sizeCache(connection, least);
      cache = least;
    }
  }

  /** Reads the whole database, and throws if any of it is damaged. */
  public void verify() {
    Verification.run(storage, this);
  }

  Snapshot retain() {
    holders.incrementAndGet();
    return this;
  }

  public synchronized Catalog catalog() {
    if (catalog == null) {
      catalog = Catalog.read(connection);
    }
    return catalog;
  }

  public synchronized Provenance provenance() {
    if (provenance == null) {
      provenance = Provenance.read(connection);
    }
    return provenance;
  }

  /** Runs queries on the tables that all lexicons share. */
  public DSLContext publicSql() {
    return table(null).publicSql();
  }

  /** The administrator's connection, which only one thread may use at a time. */
  Connection admin() {
    return connection;
  }

  public DataCounts holdings() {
    return DataCounts.read(connection);
  }

  /** The journal beside the file, as this database reads it. */
  public Journal journal() {
    return new Journal(storage.files().orElseThrow(), provenance());
  }

  /** The table of the lexicon with that name, or of the default one for null. */
  public WordTable table(@Nullable String name) {
    Lexicon lexicon = catalog().get(name);
    return tables.computeIfAbsent(
        lexicon.name(),
        key -> new WordTable(lexicon, DSL.using(pool(key), SQLDialect.H2, Jooq.settings(key))));
  }

  /** Select-only connections on which {@code words} is that lexicon's. */
  public DataSource pool(@Nullable String name) {
    return pools.computeIfAbsent(
        catalog().get(name).name(),
        key -> {
          var h2 = new JdbcDataSource();
          h2.setURL(url + Lexicon.urlSettings(key));
          h2.setUser(Account.READER.user());
          var config = new HikariConfig();
          config.setPoolName("rackql-" + key);
          config.setDataSource(h2);
          config.setMinimumIdle(0);
          config.setMaximumPoolSize(POOL_SIZE);
          config.setInitializationFailTimeout(-1);
          return new HikariDataSource(config);
        });
  }

  /** Opens a new connection for a user's queries, which streams their rows. */
  public synchronized UserSql userSql(@Nullable String name) {
    cacheAtLeast(CacheSize.ONE_PASS);
    CompletableFuture.delayedExecutor(ONE_PASS_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
        .execute(this::cacheGenerously);
    return UserSql.open(
        (scratch == null ? url : scratch.url())
            + Lexicon.urlSettings(catalog().get(name).name())
            + ";LAZY_QUERY_EXECUTION=TRUE",
        Account.READER);
  }

  /** The JDBC URL that gives an outside client the same view. */
  public String publicUrl(Lexicon lexicon) {
    return storage.publicUrl() + PlanListener.URL_SETTINGS + Lexicon.urlSettings(lexicon.name());
  }

  @Override
  public synchronized void close() {
    if (holders.decrementAndGet() == 0) {
      pools.values().forEach(HikariDataSource::close);
      if (scratch != null) {
        scratch.close();
      }
      if (H2.isAlive(connection)) {
        H2.close(connection);
      }
    }
  }
}
