package dev.rackql.internal.store;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.store.copies.DataCounts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes to a database while holding the writers' lock. Each write copies the file, applies the
 * journal to the copy, makes its change there, keeps the old file if that is needed for an undo,
 * and renames the copy into place. It is for one thread.
 */
public final class DatabaseWriter {
  private final Database database;
  private final Storage storage;
  private final List<WriteHook> hooks;
  private final Caller caller;
  private final String command;
  private final List<OtherDatabase> opened = new ArrayList<>();
  private @Nullable Object expected;

  DatabaseWriter(
      Database database, Storage storage, List<WriteHook> hooks, Caller caller, String command) {
    this.database = database;
    this.storage = storage;
    this.hooks = hooks;
    this.caller = caller;
    this.command = command;
  }

  /** Makes a change, wholly or not at all. */
  public <T> T write(Function<WriteTransaction, T> change) {
    List<T> result = new ArrayList<>();
    new Write(presentProvenance()).run(tx -> result.add(change.apply(tx)));
    return result.get(0);
  }

  /** Applies the journal to the tables. Returns whether it has lines of another database. */
  public boolean applyJournal() {
    var write = new Write(presentProvenance());
    if (write.waiting.lines().isEmpty()) {
      write.dropApplied();
    } else {
      write.isSmall = write.waiting.lines().size() < Journal.SHORT;
      write.run(tx -> {});
    }
    return !write.waiting.foreign().isEmpty();
  }

  /** Makes the next write fail if another program replaces the database before then. */
  public void failIfReplaced() {
    expected = storage.version();
  }

  private Provenance presentProvenance() {
    database.prepare();
    return database.read(Snapshot::provenance);
  }

  /** Opens another database with its journal applied. It is closed along with this writer. */
  public OtherDatabase open(Path file) {
    return open(file, true);
  }

  /** Opens another database, and ignores its journal. */
  public OtherDatabase openAlone(Path file) {
    return open(file, false);
  }

  private OtherDatabase open(Path file, boolean withJournal) {
    storage.files().orElseThrow().states().reserve(file);
    if (opened.isEmpty()) {
      Disk.discardAllLike(workFolders());
    }
    var other =
        new OtherDatabase(
            file, Path.of(workFolders() + Disk.uniqueEnding()), storage.reclaimer(), hooks, caller);
    opened.add(other);
    return other.copyAndOpen(withJournal);
  }

  private Path workFolders() {
    return storage.files().orElseThrow().beside(".rackql-other.");
  }

  /** Replaces this database, which may be damaged or missing, with the other one. */
  public void restore(OtherDatabase other) {
    new Write(other.snapshot().provenance()).runFrom(other, WriteTransaction::markUndoable);
  }

  /** Replaces this database with an earlier state, after carrying newer work over to it. */
  public void goBackTo(OtherDatabase earlier, Consumer<WriteTransaction> carryOver) {
    new Write(earlier.snapshot().provenance())
        .runFrom(
            earlier,
            carryOver
                .andThen(WriteTransaction::followLexicons)
                .andThen(WriteTransaction::markFinal));
  }

  void close() {
    opened.forEach(OtherDatabase::close);
    if (storage.keepsStates()) {
      storage.files().orElseThrow().states().releaseAll();
      Disk.discardAllLike(workFolders());
    }
  }

  /** One write. {@code start} is the provenance of the file that it copies and changes. */
  private final class Write {
    private final Provenance start;
    private final Optional<Journal> journal;
    private final Optional<SafetyCopies> safetyCopies =
        storage
            .files()
            .filter(files -> storage.keepsStates())
            .map(files -> new SafetyCopies(files, caller));
    private Journal.Tail waiting;
    private @Nullable DataCounts unapplied;
    private @Nullable DataCounts holdings;
    private @Nullable String change;
    private boolean joinsLast;
    private boolean isAbandoned;
    private boolean isSmall;

    Write(Provenance start) {
      this.start = start;
      this.journal = storage.files().map(files -> new Journal(files, start));
      this.waiting = journal.map(Journal::readAll).orElse(Journal.Tail.NONE);
    }

    void run(Consumer<WriteTransaction> work) {
      database.failIfDamaged();
      // An undo must not lose the answers that came just before the change.
      replace(
          null,
          work,
          () ->
              change == null
                  ? new SafetyCopies.ReplacedFile(start, unapplied, "")
                  : new SafetyCopies.ReplacedFile(start, holdings, waitingLines()));
    }

    void runFrom(OtherDatabase base, Consumer<WriteTransaction> work) {
      SafetyCopies.ReplacedFile old = replacedFile();
      replace(base.file(), work, () -> old);
    }

    /** Describes the file to be replaced. If that is another database, it keeps its answers. */
    private SafetyCopies.ReplacedFile replacedFile() {
      try {
        if (storage.version() == null) {
          return SafetyCopies.ReplacedFile.UNREADABLE;
        }
        boolean isOther = !presentProvenance().id().equals(start.id());
        if (isOther) {
          applyJournal();
          waiting = journal.orElseThrow().readAll();
        }
        return database.read(
            snapshot ->
                new SafetyCopies.ReplacedFile(
                    snapshot.provenance(), snapshot.holdings(), isOther ? "" : waitingLines()));
      } catch (FailureException damagedOrNewer) {
        return SafetyCopies.ReplacedFile.UNREADABLE;
      }
    }

    private String waitingLines() {
      return journal.orElseThrow().stored(waiting.lines());
    }

    private void replace(
        @Nullable Path base,
        Consumer<WriteTransaction> work,
        Supplier<SafetyCopies.ReplacedFile> old) {
      // A large write needs the memory of the readers' cache. During a small one, a quiz may be
      // going on.
      if (!isSmall) {
        database.shared().release();
      }
      BooleanSupplier goAhead =
          () -> {
            if (!isAbandoned && !joinsLast) {
              safetyCopies.ifPresent(
                  each ->
                      each.beforeReplacing(
                          old.get(), command, change, change != null || base != null));
            }
            database.shared().expectReplacement();
            return !isAbandoned;
          };
      try {
        if (!storage.rewrite(
            caller,
            base,
            List.of(WriteTransaction.step(caller, tx -> change(tx, work))),
            goAhead)) {
          return;
        }
      } catch (RuntimeException e) {
        safetyCopies.ifPresent(SafetyCopies::cancel);
        throw e;
      }
      safetyCopies.ifPresent(each -> each.afterReplacing(start.after(change).lastChange()));
      dropApplied();
      if (change != null && safetyCopies.filter(SafetyCopies::hasKept).isPresent()) {
        database.noteUndoable();
      }
    }

    private void change(WriteTransaction tx, Consumer<WriteTransaction> work) {
      if (!Provenance.read(tx.admin()).equals(start)
          || (expected != null && !expected.equals(storage.version()))) {
        throw new FailureException(FileStorage.REPLACED);
      }
      unapplied = DataCounts.read(tx.admin());
      tx.begin(start, hooks, waiting.lines());
      holdings = DataCounts.read(tx.admin());
      work.accept(tx);
      tx.followLexicons();
      isAbandoned = tx.isAbandoned();
      joinsLast = tx.change() != null && Objects.equals(tx.change(), start.lastChange());
      change = joinsLast ? null : tx.change();
      if (!joinsLast && !start.after(change).equals(start)) {
        start.after(change).save(tx.admin());
      }
    }

    void dropApplied() {
      journal.ifPresent(each -> each.drop(waiting, caller));
    }
  }
}
