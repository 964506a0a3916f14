package dev.rackql.internal.store;

import static dev.rackql.internal.store.DatabaseFiles.SUFFIX;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.LockFile;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.disk.SpaceReclaimer;
import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.h2.SnapshotPath;
import dev.rackql.internal.store.h2.WritablePath;
import dev.rackql.internal.store.usersql.Account;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A database file that is never changed in place. H2 lets many processes read a file or one write
 * it, so a writer changes a copy and renames that over the original.
 */
class FileStorage implements Storage {

  static final String REPLACED =
      "another program moved or replaced it during the write, as one that syncs folders may. Try"
          + " again";

  private static final String COPY = ".rackql-copy";

  /**
   * Settings for writing. H2's default page holds only three rows of words, so a scan would spend a
   * third of its time on pages. Compaction in the background is off, because it can drop the newest
   * chunk of an old file and so fail the write.
   */
  static final String WRITING =
      ";PAGE_SIZE=65536;AUTO_COMPACT_FILL_RATE=0;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";

  private final DatabaseFiles files;
  private final Path file;

  FileStorage(DatabaseFiles files) {
    this.files = files;
    this.file = files.file();
  }

  @Override
  public Optional<DatabaseFiles> files() {
    return Optional.of(files);
  }

  @Override
  public SpaceReclaimer reclaimer() {
    return files.states();
  }

  @Override
  public boolean keepsStates() {
    return true;
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public @Nullable Object version() {
    if (!Replacement.exists(file)) {
      Links.refuseDangling(files.given());
    }
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      // H2 would take an empty file for a new database, and a short one for an earlier state.
      if (attributes.size() == 0 || attributes.size() % FileChecksum.BLOCK != 0) {
        throw new DamageException(
            name(), attributes.size() == 0 ? "it is empty" : "it is cut off, or no database");
      }
      // Windows has no file keys, and some of its file systems count time in steps of 2 seconds.
      Object key = attributes.fileKey() == null ? FileChecksum.number(file) : attributes.fileKey();
      return List.of(key, attributes.lastModifiedTime(), attributes.size());
    } catch (NoSuchFileException e) {
      return null;
    } catch (IOException e) {
      throw FailureException.of("Cannot open " + file, e);
    }
  }

  @Override
  public void checkNewState() {
    var tested = new ChecksumNote(file);
    if (!tested.isKnownGood() && Verification.checkChecksum(this)) {
      tested.noteGood();
    }
  }

  @Override
  public FileChecksum checksum() {
    try {
      return FileChecksum.of(file);
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + file, e);
    }
  }

  /** The name is unique, because it is deleted on exit, when another process may be writing. */
  private String nameOfCopy() {
    String name = files.base() + COPY + "." + Disk.uniqueEnding();
    Stream.of("", ".tempFile", ".newFile")
        .forEach(compacted -> new File(name + SUFFIX + compacted).deleteOnExit());
    return name;
  }

  @Override
  public ScratchCopy scratch() {
    return new ScratchCopy(file);
  }

  @Override
  public String readUrl() {
    return readUrl(files.base());
  }

  private static String readUrl(String base) {
    return "jdbc:h2:"
        + SnapshotPath.fresh(base)
        + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;DB_CLOSE_ON_EXIT=FALSE";
  }

  @Override
  public String publicUrl() {
    return "jdbc:h2:" + files.base() + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE";
  }

  @Override
  public void exclusively(Caller caller, Runnable work) {
    try {
      Links.refuseDangling(files.given());

      new LockFile(files.lock(), file)
          .holding(
              () -> caller.update("Waiting for another rackql to finish writing", 0, 0),
              () -> {
                work.run();
                return true;
              });
    } catch (IOException e) {
      throw FailureException.of("Cannot write " + file, e);
    } finally {
      caller.finish();
    }
  }

  @Override
  public boolean rewrite(
      Caller caller, @Nullable Path base, List<Consumer<String>> steps, BooleanSupplier goAhead) {
    String name = nameOfCopy();
    Path copy = Path.of(name + SUFFIX);
    String path = WritablePath.open(name, reclaimer());
    try {
      deleteCopies();
      Object copied = state();
      if (base != null || Files.exists(file)) {
        Path from = requireNonNullElse(base, file);
        reclaimer().retryWhenFull(files.folder(), Files.size(from), () -> Disk.copy(from, copy));
      }
      for (Consumer<String> step : steps) {
        changeAndClose(caller, "jdbc:h2:" + path + ";DB_CLOSE_ON_EXIT=FALSE", step);
      }
      FileChecksum.put(copy);
      Snapshot.open(this, readUrl(name)).close();
      refuseIfReplaced(copied);
      if (!goAhead.getAsBoolean()) {
        return false;
      }
      refuseIfReplaced(copied);
      install(copy, file);
      return true;
    } catch (BadInputException | DamageException e) {
      throw e;
    } catch (IOException | SQLException | RuntimeException e) {
      throw new FailureException(
          "Cannot write " + name() + ": " + FailureException.reason(e) + ". Nothing was changed.",
          e);
    } finally {
      WritablePath.close(name);
      deleteCopies();
    }
  }

  /** Unlike the version, this works on a damaged file, and sees a swap that kept the time. */
  private Object state() throws IOException {
    if (!Replacement.exists(file)) {
      return List.of();
    }
    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
    return Arrays.asList(
        attributes.fileKey(),
        attributes.lastModifiedTime(),
        attributes.size(),
        FileChecksum.number(file));
  }

  /** A program that syncs the folder ignores our lock, and may replace the file at any time. */
  private void refuseIfReplaced(Object copied) throws IOException {
    if (!state().equals(copied)) {
      throw new IOException(REPLACED);
    }
  }

  /** No earlier backup is overwritten, and one left by an upgrade that was killed is used again. */
  @Override
  public Optional<Path> backUp() {
    if (!keepsStates()) {
      // This is a copy, so the file that it was made from is the backup.
      return Optional.empty();
    }
    // Earlier releases made these files readable by all, so the user did not choose that.
    Stream.of(file, files.journal(), files.beside(".journal-lock"), files.beside(".history"))
        .forEach(Privacy::closeIfOpenToAll);
    try {
      for (int number = 1; ; number++) {
        Path backup =
            Path.of(files.base() + "-before-upgrade" + (number == 1 ? "" : "-" + number) + SUFFIX);
        if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
          copyWhole(file, backup);
          return Optional.of(backup);
        }
        if (Files.isRegularFile(backup, LinkOption.NOFOLLOW_LINKS)
            && Files.mismatch(file, backup) < 0) {
          return Optional.of(backup);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies a file to a path in the database's folder, where it appears whole or not at all. */
  void copyWhole(Path from, Path to) throws IOException {
    Path copy = Path.of(nameOfCopy() + SUFFIX);
    reclaimer().retryWhenFull(files.folder(), Files.size(from), () -> Disk.copy(from, copy));
    Disk.sync(copy);
    install(copy, to);
  }

  @Override
  public Optional<Storage> cachedCopy() {
    boolean writable =
        Files.isWritable(files.folder())
            && (Files.isWritable(files.lock()) || !Files.exists(files.lock()));
    return writable
        ? Optional.empty()
        : Optional.of(CachedCopy.of(file, String.valueOf(version())));
  }

  private static void changeAndClose(Caller caller, String url, Consumer<String> change)
      throws SQLException {
    try (Connection admin = Account.ADMIN.connect(url + WRITING);
        Statement sql = admin.createStatement()) {
      Supplier<@Nullable RuntimeException> panic = H2.panic(admin);
      try {
        change.accept(url);
        caller.update("Saving", 0, 0);
        // Without this, H2 silently loses a commit when the disk is full.
        sql.execute("checkpoint sync");
      } catch (SQLException | RuntimeException e) {
        if (panic.get() != null) {
          throw panic.get();
        }
        throw e;
      }
      sql.execute(H2.isSparse(admin) ? "shutdown compact" : "shutdown");
    }
  }

  /** The file is read-only, so that even a client with a plain URL cannot lock others out. */
  private void install(Path copy, Path to) throws IOException {
    Privacy.inherit(file, copy);
    Privacy.makeReadOnly(copy);
    Replacement.put(copy, to);
  }

  private void deleteCopies() {
    Disk.discardAllLike(Path.of(files.base() + COPY + "."));
  }

  @Override
  public void close() {}
}
