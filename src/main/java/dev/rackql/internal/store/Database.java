package dev.rackql.internal.store;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.wordlist.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jooq.exception.DataAccessException;
import org.jspecify.annotations.Nullable;

/** The way in: snapshots for reading, drafts for writing. Any thread may use it. */
public final class Database implements AutoCloseable {
  private final Storage storage;
  private final Supplier<WordList> bundled;
  private final List<Upkeep> upkeep;
  private final Progress progress;
  private final List<OwnTable> borrowed = new CopyOnWriteArrayList<>();
  private @Nullable Snapshot current;
  private @Nullable Object currentStamp;

  /** Is read in place of an old file that cannot be written. */
  private @Nullable Database upgradedCopy;

  private volatile @Nullable Path starter;
  private volatile boolean closed;
  private volatile boolean longLived;
  private volatile boolean mustExist;
  private volatile boolean hasToldOfForeignLines;

  Database(Storage storage, Supplier<WordList> bundled, List<Upkeep> upkeep, Progress progress) {
    this.upkeep = upkeep;
    this.storage = storage;
    this.bundled = bundled;
    this.progress = progress;
  }

  /** Touches nothing yet. The first use makes the file if it is missing, with the bundled list. */
  public static Database at(
      Path file, Supplier<WordList> bundled, List<Upkeep> upkeep, Progress progress) {
    return new Database(new FileStorage(DatabaseFiles.of(file)), bundled, upkeep, progress);
  }

  public static Database inMemory(Supplier<WordList> bundled, List<Upkeep> upkeep) {
    return new Database(new MemoryStorage(), bundled, upkeep, Progress.SILENT);
  }

  /** Names a database that has the bundled list loaded, to copy in place of a first load. */
  public Database startingFrom(Path file) {
    starter = file;
    return this;
  }

  /** For a process that serves another, which has the database open. */
  public Database neverNew() {
    mustExist = true;
    return this;
  }

  /** The database as it is now. The caller closes it. */
  public Snapshot read() {
    Snapshot snapshot = latest();
    if (snapshot == null) {
      Database copy = upgradedCopy();
      if (copy == null) {
        exclusively(this::prepare);
      }
      snapshot = copy == null ? latest() : copy.read();
    }
    if (snapshot == null) {
      throw new FailureException(storage.name() + " was removed while it was being opened.");
    }
    if (longLived) {
      snapshot.cacheGenerously();
    }
    try {
      for (OwnTable table : borrowed) {
        snapshot.borrow(table, progress);
      }
    } catch (RuntimeException e) {
      snapshot.close();
      throw e;
    }
    return snapshot;
  }

  /** Does some reading, on one state of the database throughout. */
  public <T> T read(Function<Snapshot, T> work) {
    try (Snapshot snapshot = read()) {
      try {
        return work.apply(snapshot);
      } catch (DataAccessException e) {
        SQLException cause = e.getCause(SQLException.class);
        throw Health.diagnose(storage, cause == null ? e : SqlErrors.explain(cause));
      } catch (RuntimeException e) {
        throw Health.diagnose(storage, e);
      }
    }
  }

  /** Lets a user's SQL name the table until this is closed, and leaves the file as it is. */
  public void borrow(OwnTable table) {
    try (Snapshot snapshot = read()) {
      snapshot.borrow(table, progress);
    }
    borrowed.removeIf(earlier -> earlier.name().equals(table.name()));
    borrowed.add(table);
  }

  /** Says that many queries will follow, so that it pays to cache what they read. */
  public Database expectManyQueries() {
    longLived = true;
    return this;
  }

  /** Makes a change, wholly or not at all. The journal is folded in along with it. */
  public void write(Consumer<Draft> change) {
    // What is no database of ours is refused before a lock file is left beside it.
    isReady();
    exclusively(() -> rewrite(change, true, progress));
  }

  private void exclusively(Runnable work) {
    if (storage.stamp() == null) {
      refuseNew();
      storage.files().ifPresent(Database::makeFolder);
    }
    storage.exclusively(progress, work);
  }

  private static void makeFolder(DatabaseFiles files) {
    try {
      Privacy.createFolders(files.folder());
    } catch (IOException e) {
      throw FailureException.of("Cannot write " + files.file(), e);
    }
  }

  /** What went into a new one would be lost when the true file came back. */
  private void refuseNew() {
    if (mustExist) {
      throw new FailureException(
          storage.name() + " has been moved or deleted. Put it back, and try again.");
    }
  }

  private void rewrite(Consumer<Draft> change, boolean always, Progress listener) {
    prepare();
    Optional<Journal> journal = hasJournal() ? Optional.of(journal()) : Optional.empty();
    Journal.Tail waiting = journal.map(Journal::settled).orElse(Journal.Tail.NONE);
    if (always || !waiting.lines().isEmpty()) {
      refuseDamage();
      forget();
      Consumer<Draft> all =
          draft -> {
            upkeep.forEach(each -> each.fold(draft, waiting.lines()));
            Catalog before = draft.catalog();
            change.accept(draft);
            upkeep.forEach(each -> each.follow(draft, before));
          };
      storage.rewrite(progress, List.of(Draft.step(progress, all)));
    }
    journal.ifPresent(each -> each.drop(waiting, progress));
    if (!waiting.foreign().isEmpty() && !hasToldOfForeignLines) {
      hasToldOfForeignLines = true;
      listener.warn(
          "%s holds answers of another database, which wait there until that one is put back.",
          storage.files().orElseThrow().journal());
    }
  }

  public boolean hasJournal() {
    return storage.files().filter(files -> Files.exists(files.journal())).isPresent();
  }

  public Journal journal() {
    return read(Snapshot::journal);
  }

  /**
   * Has the tables take in the journal, if there is one. Its lines are safe where they are, so a
   * failure is only a warning.
   */
  public void fold(Progress listener) {
    try {
      if (hasJournal()) {
        exclusively(() -> rewrite(draft -> {}, false, listener));
      }
    } catch (FailureException e) {
      listener.warn(
          "the latest answers are safe in the journal, but not in the tables yet. %s",
          String.valueOf(e.getMessage()));
    }
  }

  /** Changes with every write. */
  public int stamp() {
    return Objects.hashCode(storage.stamp());
  }

  /** Whether no write has come since it was taken. */
  public boolean isAt(Snapshot snapshot) {
    try (Snapshot latest = read()) {
      return latest == snapshot;
    }
  }

  /** Makes the file or upgrades it, unless another process has done so while this one waited. */
  private void prepare() {
    if (isReady()) {
      return;
    }
    forget();
    if (storage.stamp() != null) {
      Upgrade.run(storage, upkeep, progress);
    } else {
      refuseNew();
      create();
    }
  }

  private void create() {
    Consumer<Draft> naming = draft -> Provenance.fresh(!hasJournal()).save(draft.admin());
    if (!startFromStarter(naming)) {
      progress.tell("Loading the bundled words. This is done once.");
      Consumer<Draft> load = draft -> draft.create(bundled);
      storage.rewrite(progress, List.of(Draft.step(progress, load.andThen(naming))));
    }
  }

  private boolean startFromStarter(Consumer<Draft> naming) {
    Path loaded = starter;
    try {
      return loaded != null
          && Seal.of(loaded) == Seal.INTACT
          && storage.rewrite(progress, loaded, List.of(Draft.step(progress, naming)), () -> true);
    } catch (IOException | FailureException e) {
      // A load does without it, or else meets the same trouble and tells of it.
      return storage.stamp() != null;
    }
  }

  private synchronized @Nullable Database upgradedCopy() {
    if (upgradedCopy == null && current != null) {
      upgradedCopy =
          storage.standIn().map(copy -> new Database(copy, bundled, upkeep, progress)).orElse(null);
    }
    return upgradedCopy;
  }

  /** A change would carry the damage along, and seal it in. */
  private void refuseDamage() {
    if (!Verification.checkSeal(storage)) {
      try (Snapshot snapshot = Snapshot.open(storage, storage.readUrl())) {
        snapshot.verify();
      }
    }
  }

  private boolean isReady() {
    try (Snapshot snapshot = latest()) {
      return snapshot != null;
    }
  }

  /** Null if the database has yet to be made or upgraded. */
  private synchronized @Nullable Snapshot latest() {
    if (closed) {
      throw new BadInputException("The database has been closed.");
    }
    Object stamp = storage.stamp();
    if (current == null || !Objects.equals(stamp, currentStamp) || !current.isAlive()) {
      forget();
      current = stamp == null ? null : open(stamp);
      currentStamp = stamp;
    }
    return current != null && current.isUpToDate() ? current.retain() : null;
  }

  /** Null if it was replaced just then. */
  private @Nullable Snapshot open(Object stamp) {
    try {
      storage.checkNewState();
      Snapshot snapshot = Snapshot.open(storage, storage.readUrl());
      mustExist = true;
      return snapshot;
    } catch (FailureException e) {
      if (stamp.equals(storage.stamp())) {
        throw e;
      }
      return null;
    }
  }

  private synchronized void forget() {
    if (current != null) {
      current.close();
      current = null;
    }
    if (upgradedCopy != null) {
      upgradedCopy.forget();
      upgradedCopy = null;
    }
  }

  @Override
  public void close() {
    closed = true;
    forget();
    storage.close();
  }
}
