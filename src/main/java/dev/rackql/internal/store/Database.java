package dev.rackql.internal.store;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.disk.SpaceReclaimer;
import dev.rackql.internal.store.copies.SpareCopy;
import dev.rackql.internal.store.h2.H2Version;
import dev.rackql.internal.store.usersql.OwnTable;
import dev.rackql.internal.store.usersql.SqlErrors;
import dev.rackql.internal.wordlist.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/**
 * The entry point to a database. Readers take a {@link Snapshot}, and writers get a {@link
 * WriteTransaction}. The file is created or upgraded on first use. Any thread may use it.
 */
public final class Database implements AutoCloseable {
  private final Storage storage;
  private final Supplier<WordList> bundled;
  private final List<WriteHook> hooks;
  private final Caller caller;
  private final List<OwnTable> temporaryTables = new CopyOnWriteArrayList<>();
  private final SharedSnapshot shared;
  private volatile @Nullable Path starter;
  private volatile boolean longLived;
  private volatile String command = "a program";
  private volatile boolean mustExist;
  private volatile Runnable beforeWriting = () -> {};
  private volatile boolean hasWrittenUndoable;
  private volatile boolean hasToldOfForeignLines;

  Database(Storage storage, Supplier<WordList> bundled, List<WriteHook> hooks, Caller caller) {
    this.hooks = hooks;
    this.storage = storage;
    this.bundled = bundled;
    this.caller = caller;
    this.shared = new SharedSnapshot(storage, copy -> new Database(copy, bundled, hooks, caller));
  }

  /** Touches nothing yet. The first use makes the file if it is missing, with the bundled list. */
  public static Database at(
      Path file, Supplier<WordList> bundled, List<WriteHook> hooks, Caller caller) {
    H2Version.check();
    return new Database(new FileStorage(DatabaseFiles.of(file)), bundled, hooks, caller);
  }

  public static Database inMemory(Supplier<WordList> bundled, List<WriteHook> hooks) {
    H2Version.check();
    return new Database(new MemoryStorage(), bundled, hooks, Caller.SILENT);
  }

  /** Names a database that has the bundled list loaded, to copy in place of a first load. */
  public Database startingFrom(Path file) {
    starter = file;
    return this;
  }

  /** Names the running command, which the history shows beside the states that it keeps. */
  public Database forCommand(String line) {
    command = line;
    return this;
  }

  /** Makes a missing file an error, as in a child process whose parent has it open. */
  public Database neverCreate() {
    mustExist = true;
    return this;
  }

  /** Names what runs before anything is created, upgraded or written. It may throw, to refuse. */
  public Database beforeWriting(Runnable guard) {
    beforeWriting = guard;
    return this;
  }

  /** Returns a snapshot of the database as it is now. The caller closes it. */
  public Snapshot read() {
    Snapshot snapshot = shared.latest();
    if (snapshot == null) {
      beforeWriting.run();
      Database copy = shared.upgradedCopy();
      if (copy == null) {
        exclusively(this::prepare);
      }
      snapshot = copy == null ? shared.latest() : copy.read();
    }
    if (snapshot == null) {
      throw new FailureException(storage.name() + " was removed while it was being opened.");
    }
    if (longLived) {
      snapshot.cacheGenerously();
    }
    try {
      for (OwnTable table : temporaryTables) {
        snapshot.addTemporary(table, caller);
      }
    } catch (RuntimeException e) {
      snapshot.close();
      throw e;
    }
    return snapshot;
  }

  /** Runs the work on one snapshot, so that it sees the same state throughout. */
  public <T> T read(Function<Snapshot, T> work) {
    try (Snapshot snapshot = read()) {
      try {
        return work.apply(snapshot);
      } catch (DataAccessException e) {
        SQLException cause = e.getCause(SQLException.class);
        throw OpeningChecks.diagnose(storage, cause == null ? e : SqlErrors.explain(cause));
      } catch (RuntimeException e) {
        throw OpeningChecks.diagnose(storage, e);
      }
    }
  }

  /** Lets a user's SQL name the table until this is closed, and leaves the file as it is. */
  public void addTemporary(OwnTable table) {
    try (Snapshot snapshot = read()) {
      snapshot.addTemporary(table, caller);
    }
    temporaryTables.removeIf(earlier -> earlier.name().equals(table.name()));
    temporaryTables.add(table);
  }

  /** Says that many queries will follow, so that it pays to cache what they read. */
  public Database expectManyQueries() {
    longLived = true;
    return this;
  }

  /** Makes a change, wholly or not at all. The same write applies the journal. */
  public <T> T write(String by, Function<WriteTransaction, T> change) {
    // Refuses a file that is no rackql database, before a lock file is left beside it.
    isReady();
    return asWriter(by, writer -> writer.write(change));
  }

  /** Makes a change that has no result, in the name of the running command. */
  public void write(Consumer<WriteTransaction> change) {
    write(
        command,
        tx -> {
          change.accept(tx);
          return true;
        });
  }

  /** Does the work while no other writer can. The database may be damaged, or missing. */
  public <T> T asWriter(String by, Function<DatabaseWriter, T> work) {
    List<T> result = new ArrayList<>();
    exclusively(
        () -> {
          var writer = new DatabaseWriter(this, storage, hooks, caller, by);
          try {
            result.add(work.apply(writer));
          } finally {
            shared.expectNoReplacement();
            writer.close();
          }
        });
    return result.get(0);
  }

  private void exclusively(Runnable work) {
    beforeWriting.run();
    storage.files().filter(files -> !Files.isDirectory(files.folder())).ifPresent(this::makeFolder);
    storage.exclusively(caller, work);
  }

  private void makeFolder(DatabaseFiles files) {
    Links.refuseDangling(files.given());
    refuseNew();
    try {
      Privacy.createFolders(files.folder());
    } catch (IOException e) {
      throw FailureException.of("Cannot write " + files.file(), e);
    }
  }

  /** Whatever went into a new database would be lost when the real file came back. */
  private void refuseNew() {
    if (mustExist || shared.hasOpened()) {
      throw new FailureException(
          storage.name() + " has been moved or deleted. Put it back, and try again.");
    }
  }

  /** Whether the file exists, even if damaged. It may restore a spare, but creates nothing. */
  public boolean exists() {
    DatabaseFiles files = files();
    if (!Replacement.exists(files.file()) && files.spare().filter(SpareCopy::exists).isPresent()) {
      exclusively(
          () -> {
            if (!Files.exists(files.file())) {
              new DatabaseCreator(storage, caller).restoreSpare();
            }
          });
    }
    return Files.exists(files.file());
  }

  /** Runs the work on a copy with the journal applied, so no writer or quiz has to wait. */
  public <T> T onCopy(Function<OtherDatabase, T> work) {
    Path folder =
        Path.of(System.getProperty("java.io.tmpdir"), "rackql-" + Provenance.randomName());
    var copy = new OtherDatabase(files().file(), folder, SpaceReclaimer.NONE, hooks, caller);
    try {
      return work.apply(copy.copyAndOpen(true));
    } finally {
      copy.close();
      caller.finish();
    }
  }

  /** The words that a new database starts with. */
  public WordList bundledWords() {
    return bundled.get();
  }

  public DatabaseFiles files() {
    return storage.files().orElseThrow();
  }

  /** The running command, which labels a kept state unless the write gives another name. */
  public String command() {
    return command;
  }

  void noteUndoable() {
    hasWrittenUndoable = true;
  }

  /** Whether any write through this object has deleted or replaced something. */
  public boolean hasWrittenUndoable() {
    return hasWrittenUndoable;
  }

  /** Whether its folder takes new files, as every write and the journal need. */
  public boolean isWritable() {
    return storage.files().filter(files -> Files.isWritable(files.folder())).isPresent();
  }

  public boolean hasJournal() {
    return storage.files().filter(files -> Files.exists(files.journal())).isPresent();
  }

  public Journal journal() {
    return read(Snapshot::journal);
  }

  /** Applies any journal to the tables. Its lines are safe on disk, so a failure only warns. */
  public void applyJournal(Caller caller) {
    try {
      if (hasJournal()
          && asWriter(command, DatabaseWriter::applyJournal)
          && !hasToldOfForeignLines) {
        hasToldOfForeignLines = true;
        caller.warn(
            "%s holds answers of another database, which wait there until that one is put back.",
            files().journal());
      }
    } catch (FailureException e) {
      caller.warn(
          "the latest answers are safe in the journal, but not in the tables yet. %s",
          FailureException.describe(e));
    }
  }

  /** A number that changes with every write. */
  public int version() {
    return Objects.hashCode(storage.version());
  }

  /** Whether the snapshot is still current: nothing has been written since it was taken. */
  public boolean isAt(Snapshot snapshot) {
    try (Snapshot latest = read()) {
      return latest == snapshot;
    }
  }

  /** Makes the file or upgrades it, unless another process has done so while this one waited. */
  void prepare() {
    if (isReady()) {
      return;
    }
    shared.release();
    if (storage.version() != null) {
      upgrade();
      return;
    }
    refuseNew();
    var creation = new DatabaseCreator(storage, caller);
    if (creation.restoreSpare()) {
      prepare();
    } else {
      creation.create(starter, bundled);
    }
  }

  private void upgrade() {
    Runnable upgrade = () -> Upgrade.run(storage, hooks, caller);
    if (storage.keepsStates()) {
      new SafetyCopies(files(), caller).aroundUpgrade(upgrade);
    } else {
      upgrade.run();
    }
  }

  /** A write would copy any damage, and then hide it under a fresh checksum. */
  void failIfDamaged() {
    if (!Verification.checkChecksum(storage)) {
      try (Snapshot snapshot = Snapshot.open(storage, storage.readUrl())) {
        snapshot.verify();
      }
    }
  }

  private boolean isReady() {
    try (Snapshot snapshot = shared.latest()) {
      return snapshot != null;
    }
  }

  /** Makes sure that later readers see nothing that a query has set, such as a variable. */
  public void dropTraces() {
    shared.dropTraces();
  }

  SharedSnapshot shared() {
    return shared;
  }

  @Override
  public void close() {
    shared.close();
    storage.close();
  }
}
