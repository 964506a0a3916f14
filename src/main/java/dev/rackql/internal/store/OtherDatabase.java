package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.disk.SpaceReclaimer;
import dev.rackql.internal.wordlist.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A second database, of any release, to be read beside the user's own. It is upgraded and has its
 * journal applied in a temporary folder, so the file itself stays as it is.
 */
public final class OtherDatabase {
  private final Path source;
  private final Path folder;
  private final SpaceReclaimer reclaimer;
  private final DatabaseFiles files;
  private final Database database;
  private @Nullable Snapshot snapshot;

  OtherDatabase(
      Path source, Path folder, SpaceReclaimer reclaimer, List<WriteHook> hooks, Caller caller) {
    this.source = source;
    this.folder = folder;
    this.reclaimer = reclaimer;
    this.files = DatabaseFiles.of(folder.resolve("other.mv.db"));
    // The user need not hear that a copy is being upgraded.
    var quiet =
        new Caller(
            new Progress() {
              @Override
              public void update(String task, long done, long total) {
                caller.update(task, done, total);
              }
            },
            warning -> caller.warn(warning),
            caller);
    this.database = new Database(new WorkingCopy(), WordList::bundled, hooks, quiet).neverCreate();
  }

  OtherDatabase copyAndOpen(boolean withJournal) {
    try {
      Privacy.createFolders(folder).toFile().deleteOnExit();
      Stream.of(files.file(), files.lock(), files.journal(), files.beside(".journal-lock"))
          .forEach(file -> file.toFile().deleteOnExit());
      // The journal goes first, as a write may empty it meanwhile. Applying it twice is harmless.
      Path journal = DatabaseFiles.isDatabase(source) ? DatabaseFiles.of(source).journal() : null;
      if (withJournal && journal != null && Files.exists(journal)) {
        copyJournal(journal);
      }
      reclaimer.retryWhenFull(
          folder, Files.size(source), () -> Disk.linkOrCopy(source.toRealPath(), files.file()));
    } catch (IOException e) {
      throw FailureException.of("Cannot copy " + source + " to " + folder.getParent(), e);
    }
    try {
      database.asWriter("", DatabaseWriter::applyJournal);
      database.failIfDamaged();
      snapshot = database.read();
    } catch (DamageException e) {
      throw new FailureException(
          "%s is damaged: %s. Nothing was changed.".formatted(source, e.how), e);
    }
    return this;
  }

  private void copyJournal(Path journal) throws IOException {
    try {
      reclaimer.retryWhenFull(
          folder, Files.size(journal), () -> Disk.copy(journal, files.journal()));
    } catch (NoSuchFileException appliedMeanwhile) {
      // Then the file has its lines.
    }
  }

  public Snapshot snapshot() {
    return requireNonNull(snapshot);
  }

  Path file() {
    return files.file();
  }

  /** Saves this database as a file, which appears whole and checked, or not at all. */
  public void saveAs(Path target) throws IOException {
    Path part = target.resolveSibling(".rackql-" + Disk.uniqueEnding() + ".part");
    part.toFile().deleteOnExit();
    try {
      Disk.sync(Disk.copy(files.file(), part));
      if (Files.mismatch(files.file(), part) >= 0) {
        throw new IOException("the copy does not read back as it was written");
      }
      Privacy.inherit(target, part);
      Privacy.makeReadOnly(part);
      Replacement.put(part, target);
    } finally {
      Disk.discard(part);
    }
  }

  void close() {
    if (snapshot != null) {
      snapshot.close();
    }
    database.close();
    Disk.discard(folder);
  }

  /** The temporary copy. Messages call it by the original's name, which the user knows. */
  private final class WorkingCopy extends FileStorage {
    WorkingCopy() {
      super(files);
    }

    @Override
    public String name() {
      return source.toString();
    }

    @Override
    public SpaceReclaimer reclaimer() {
      return reclaimer;
    }

    @Override
    public boolean keepsStates() {
      return false;
    }

    /** The copy is read only once, so the result is not worth a {@link ChecksumNote}. */
    @Override
    public void checkNewState() {
      Verification.checkChecksum(this);
    }
  }
}
