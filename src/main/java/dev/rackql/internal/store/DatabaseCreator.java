package dev.rackql.internal.store;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.store.copies.SpareCopy;
import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.internal.wordlist.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Restores or creates a database that is missing. The caller must hold the writers' lock. */
record DatabaseCreator(Storage storage, Caller caller) {
  /** Puts the spare copy in the database's place. Returns false if there is none. */
  boolean restoreSpare() {
    Optional<SpareCopy> found =
        storage.files().flatMap(DatabaseFiles::spare).filter(SpareCopy::exists);
    found.ifPresent(spare -> restoreSpare(spare, storage.files().orElseThrow()));
    return found.isPresent();
  }

  private void restoreSpare(SpareCopy spare, DatabaseFiles files) {
    if (Files.exists(files.journal())) {
      // The file was only moved. Answers added to the spare would be lost when it came back.
      throw FailureException.saying(
          "%s is missing, though its journal is there. Put it back[, or use its spare copy with"
              + " `data restore %s`].",
          files.file(), spare.file());
    }
    try {
      if (FileChecksum.of(spare.file()) == FileChecksum.BROKEN) {
        throw DamageException.badChecksum(
            files.file() + " is missing, and its spare copy " + spare.file(), null);
      }
      new FileStorage(files).copyWhole(spare.file(), files.file());
      if (Files.exists(spare.journal())) {
        Disk.sync(Disk.copy(spare.journal(), files.journal()));
      }
    } catch (IOException e) {
      throw FailureException.of("Cannot bring back " + files.file() + " from " + spare.file(), e);
    }
    caller.tell(
        "%s was missing, so it was brought back from its spare copy in %s. To start afresh, delete"
            + " both.",
        files.file(), spare.folder());
  }

  /** Copies the starter database if that is intact, or else loads the bundled words. */
  void create(@Nullable Path starter, Supplier<WordList> bundled) {
    boolean hasJournal = storage.files().filter(files -> Files.exists(files.journal())).isPresent();
    Consumer<WriteTransaction> saveId = tx -> Provenance.fresh(!hasJournal).save(tx.admin());
    if (starter == null || !startFrom(starter, saveId)) {
      caller.tell("Loading the bundled words. This is done once.");
      Consumer<WriteTransaction> load = tx -> tx.create(bundled);
      storage.rewrite(caller, List.of(WriteTransaction.step(caller, load.andThen(saveId))));
    }
    storage.files().ifPresent(this::tellOfLeftovers);
  }

  private boolean startFrom(Path starter, Consumer<WriteTransaction> saveId) {
    try {
      return FileChecksum.of(starter) == FileChecksum.INTACT
          && storage.rewrite(
              caller, starter, List.of(WriteTransaction.step(caller, saveId)), () -> true);
    } catch (IOException | FailureException e) {
      // A load needs no starter. If it meets the same trouble, it will report it.
      return storage.version() != null;
    }
  }

  private void tellOfLeftovers(DatabaseFiles files) {
    if (Files.exists(files.journal())) {
      caller.tell(
          "%s was missing, so this is a new one. The answers in the journal beside it wait until"
              + " the old one is put back.",
          files.file());
    } else if (!files.states().list().isEmpty()) {
      caller.tell(
          "%s was missing, so this is a new one.[ `data history` lists the states that are kept of"
              + " the old one.]",
          files.file());
    }
    for (SpareCopy orphan : files.spare().map(SpareCopy::orphans).orElse(List.of())) {
      caller.tell(
          "The database %s is gone, but its spare copy is not.[ To go on with it here, run `data"
              + " restore %s`.]",
          orphan.database(), orphan.file());
    }
  }
}
