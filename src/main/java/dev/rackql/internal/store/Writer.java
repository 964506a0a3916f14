package dev.rackql.internal.store;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.store.copies.Holdings;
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
 * What one can do to a database while no other writer can. Each write folds the journal into a
 * draft, makes its change there, keeps the old file if that is called for, and puts the draft in
 * its place. It is for one thread.
 */
public final class Writer {
  private final Database database;
  private final Storage storage;
  private final List<Upkeep> upkeep;
  private final Progress progress;
  private final String command;
  private final List<OtherDatabase> opened = new ArrayList<>();
  private @Nullable Object expected;

  Writer(
      Database database, Storage storage, List<Upkeep> upkeep, Progress progress, String command) {
    this.database = database;
    this.storage = storage;
    this.upkeep = upkeep;
    this.progress = progress;
    this.command = command;
  }

  /** Makes a change, wholly or not at all. */
  public <T> T write(Function<Draft, T> change) {
    List<T> told = new ArrayList<>();
    new Write(present()).run(draft -> told.add(change.apply(draft)));
    return told.get(0);
  }

  /** Has the tables take in the journal. Returns whether it also has lines of another database. */
  public boolean fold() {
    var write = new Write(present());
    if (write.waiting.lines().isEmpty()) {
      write.dropFolded();
    } else {
      write.run(draft -> {});
    }
    return !write.waiting.foreign().isEmpty();
  }

  /** Has the next write fail if another program replaces the database between now and then. */
  public void insistOnPresent() {
    expected = storage.stamp();
  }

  private Provenance present() {
    database.prepare();
    return database.read(Snapshot::provenance);
  }

  /** Another database, with the answers of its journal. It is open until the writer's turn ends. */
  public OtherDatabase open(Path file) {
    return open(file, true);
  }

  /** The same without its journal. */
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
            file, Path.of(workFolders() + Disk.uniqueEnding()), storage.room(), upkeep, progress);
    opened.add(other);
    return other.ready(withJournal);
  }

  private Path workFolders() {
    return storage.files().orElseThrow().beside(".rackql-other.");
  }

  /** Puts the other in the place of the database, which may be damaged or missing. */
  public void restore(OtherDatabase other) {
    new Write(other.snapshot().provenance()).runFrom(other, Draft::markUndoable);
  }

  /** Puts an earlier state in its place, with whatever is to be carried over into that. */
  public void goBackTo(OtherDatabase earlier, Consumer<Draft> carryOver) {
    new Write(earlier.snapshot().provenance())
        .runFrom(earlier, carryOver.andThen(Draft::followLexicons).andThen(Draft::markFinal));
  }

  void close() {
    opened.forEach(OtherDatabase::close);
    if (storage.keepsStates()) {
      storage.files().orElseThrow().states().releaseAll();
      Disk.discardAllLike(workFolders());
    }
  }

  /** One write, whose draft starts with this provenance. */
  private final class Write {
    private final Provenance start;
    private final Optional<Journal> journal;
    private final Optional<Safekeeping> safekeeping =
        storage
            .files()
            .filter(files -> storage.keepsStates())
            .map(files -> new Safekeeping(files, progress));
    private Journal.Tail waiting;
    private @Nullable Holdings unfolded;
    private @Nullable Holdings holdings;
    private @Nullable String change;
    private boolean joinsLast;
    private boolean isAbandoned;

    Write(Provenance start) {
      this.start = start;
      this.journal = storage.files().map(files -> new Journal(files, start));
      this.waiting = journal.map(Journal::settled).orElse(Journal.Tail.NONE);
    }

    void run(Consumer<Draft> work) {
      database.refuseDamage();
      // An undo must not lose the answers that came just before the change.
      replace(
          null,
          work,
          () ->
              change == null
                  ? new Safekeeping.Outgoing(start, unfolded, "")
                  : new Safekeeping.Outgoing(start, holdings, waitingLines()));
    }

    void runFrom(OtherDatabase base, Consumer<Draft> work) {
      Safekeeping.Outgoing old = outgoing();
      replace(base.file(), work, () -> old);
    }

    /**
     * If the present file is of another database, its answers go with it, and not into the draft.
     */
    private Safekeeping.Outgoing outgoing() {
      try {
        if (storage.stamp() == null) {
          return Safekeeping.Outgoing.UNREADABLE;
        }
        boolean isOther = !present().id().equals(start.id());
        if (isOther) {
          fold();
          waiting = journal.orElseThrow().settled();
        }
        return database.read(
            snapshot ->
                new Safekeeping.Outgoing(
                    snapshot.provenance(), snapshot.holdings(), isOther ? "" : waitingLines()));
      } catch (FailureException damagedOrNewer) {
        return Safekeeping.Outgoing.UNREADABLE;
      }
    }

    private String waitingLines() {
      return journal.orElseThrow().stored(waiting.lines());
    }

    private void replace(
        @Nullable Path base, Consumer<Draft> work, Supplier<Safekeeping.Outgoing> old) {
      // Windows replaces a file in one step only if nobody has it open.
      database.forget();
      BooleanSupplier goAhead =
          () -> {
            if (!isAbandoned && !joinsLast) {
              safekeeping.ifPresent(
                  each ->
                      each.beforeReplacing(
                          old.get(), command, change, change != null || base != null));
            }
            return !isAbandoned;
          };
      try {
        if (!storage.rewrite(
            progress, base, List.of(Draft.step(progress, draft -> change(draft, work))), goAhead)) {
          return;
        }
      } catch (RuntimeException e) {
        safekeeping.ifPresent(Safekeeping::cancel);
        throw e;
      }
      safekeeping.ifPresent(each -> each.afterReplacing(start.after(change).lastChange()));
      dropFolded();
      if (change != null && safekeeping.filter(Safekeeping::hasKept).isPresent()) {
        database.noteUndoable();
      }
    }

    private void change(Draft draft, Consumer<Draft> work) {
      if (!Provenance.read(draft.admin()).equals(start)
          || (expected != null && !expected.equals(storage.stamp()))) {
        throw new FailureException(FileStorage.REPLACED);
      }
      unfolded = Holdings.read(draft.admin());
      draft.begin(start, upkeep, waiting.lines());
      holdings = Holdings.read(draft.admin());
      work.accept(draft);
      draft.followLexicons();
      isAbandoned = draft.isAbandoned();
      joinsLast = draft.change() != null && Objects.equals(draft.change(), start.lastChange());
      change = joinsLast ? null : draft.change();
      if (!joinsLast && !start.after(change).equals(start)) {
        start.after(change).save(draft.admin());
      }
    }

    void dropFolded() {
      journal.ifPresent(each -> each.drop(waiting, progress));
    }
  }
}
