package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.LockFile;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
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
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A database file that is never changed in place. H2 lets many processes read a file or one write
 * it, so a writer changes a copy and renames that over the original.
 */
class FileStorage implements Storage {
  static final String SUFFIX = ".mv.db";
  private static final String COPY = ".rackql-copy";

  /**
   * H2's usual page holds three rows of words, and a scan spends a third of its time on pages. Its
   * tidying in the background can drop the newest chunk of an old file, and so fail the write.
   */
  static final String WRITING =
      ";PAGE_SIZE=65536;AUTO_COMPACT_FILL_RATE=0;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";

  /** As the user gave it, which may be a link. */
  private final Path given;

  /** Where it is: the rename must replace the file that a link leads to, and not the link. */
  private final Path file;

  FileStorage(Path path) {
    Path absolute = path.toAbsolutePath();
    if (absolute.toString().contains(";")) {
      throw new BadInputException("H2 cannot open a path with ';' in it: " + path);
    }
    Path suffixed = isDatabase(absolute) ? absolute : Path.of(absolute + SUFFIX);
    boolean linksToOne =
        Files.isSymbolicLink(absolute)
            && (isDatabase(followLinks(absolute)) || !Files.exists(absolute));
    given = linksToOne && !Files.exists(suffixed) ? absolute : suffixed;
    if (Files.isDirectory(given)) {
      throw new BadInputException(given + " is a folder. Name a database file.");
    }
    Links.refuseDangling(given);
    file = followLinks(given);
    if (!isDatabase(file)) {
      throw BadInputException.of(
          "%s is a link to %s, and H2 opens only files that end in .mv.db.", given, file);
    }
  }

  private static boolean isDatabase(Path path) {
    return path.toString().endsWith(SUFFIX);
  }

  private static Path followLinks(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThereYet) {
      return path.normalize();
    }
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public @Nullable Object stamp() {
    if (!Replacement.exists(file)) {
      Links.refuseDangling(given);
    }
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      // H2 would take an empty file for a new database, and a short one for an earlier state.
      if (attributes.size() == 0 || attributes.size() % Seal.BLOCK != 0) {
        throw Health.damaged(
            name(), attributes.size() == 0 ? "it is empty" : "it is cut off, or no database");
      }
      return Arrays.asList(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
    } catch (NoSuchFileException e) {
      return null;
    } catch (IOException e) {
      throw FailureException.of("Cannot open " + file, e);
    }
  }

  @Override
  public Seal seal() {
    try {
      return Seal.of(file);
    } catch (IOException e) {
      throw FailureException.of("Cannot read " + file, e);
    }
  }

  private Path folder() {
    return requireNonNull(file.getParent());
  }

  private String base() {
    return name().substring(0, name().length() - SUFFIX.length());
  }

  private Path lockFile() {
    return Path.of(base() + ".lock");
  }

  /** A name of its own, as it is deleted on exit, when another process may be the writer. */
  private String nameOfCopy() {
    String name = base() + COPY + "." + Disk.uniqueEnding();
    Stream.of("", ".tempFile", ".newFile")
        .forEach(compacted -> new File(name + SUFFIX + compacted).deleteOnExit());
    return name;
  }

  @Override
  public Optional<Journal> journal() {
    return Optional.of(new Journal(Path.of(base() + ".journal"), file));
  }

  @Override
  public Scratch scratch() {
    return new Scratch(file);
  }

  @Override
  public String readUrl() {
    return readUrl(base());
  }

  private static String readUrl(String base) {
    return "jdbc:h2:"
        + SnapshotPath.fresh(base)
        + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;DB_CLOSE_ON_EXIT=FALSE";
  }

  @Override
  public String publicUrl() {
    return "jdbc:h2:" + base() + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE";
  }

  @Override
  public void exclusively(Progress progress, Runnable work) {
    try {
      Links.refuseDangling(given);
      Privacy.createFolders(folder());
      new LockFile(lockFile(), file)
          .holding(
              () -> progress.update("Waiting for another rackql to finish writing", 0, 0),
              () -> {
                work.run();
                return true;
              });
    } catch (IOException e) {
      throw FailureException.of("Cannot write " + file, e);
    } finally {
      progress.finish();
    }
  }

  @Override
  public void rewrite(Progress progress, List<Consumer<String>> steps) {
    String name = nameOfCopy();
    Path copy = Path.of(name + SUFFIX);
    try {
      deleteCopies();
      try {
        if (Files.exists(file)) {
          Disk.copy(file, copy);
        }
        for (Consumer<String> step : steps) {
          changeAndClose(
              progress, "jdbc:h2:" + DraftPath.of(name) + ";DB_CLOSE_ON_EXIT=FALSE", step);
        }
        Seal.put(copy);
        Snapshot.open(this, readUrl(name)).close();
        install(copy, file);
      } finally {
        deleteCopies();
      }
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | SQLException | RuntimeException e) {
      if (Health.isDamage(e)) {
        throw (FailureException) e;
      }
      throw new FailureException(
          "Cannot write " + file + ": " + FailureException.reason(e) + ". Nothing was changed.", e);
    }
  }

  @Override
  public boolean startFrom(Path starter) {
    try {
      boolean isWhole = Files.isReadable(starter) && Seal.of(starter) == Seal.INTACT;
      if (isWhole) {
        deleteCopies();
        copyWhole(starter, file);
      }
      return isWhole;
    } catch (IOException e) {
      // A load does without it, or else meets the same trouble and tells of it.
      return false;
    }
  }

  /** No earlier backup is overwritten, and one left by an upgrade that was killed is used again. */
  @Override
  public Optional<Path> backUp() {
    // Earlier releases left it open to all, so that is no choice of the user's.
    Privacy.closeIfOpenToAll(file);
    try {
      for (int number = 1; ; number++) {
        Path backup =
            Path.of(base() + "-before-upgrade" + (number == 1 ? "" : "-" + number) + SUFFIX);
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

  /** To a path in this file's folder, where it appears whole or not at all. */
  void copyWhole(Path from, Path to) throws IOException {
    Path copy = Disk.copy(from, Path.of(nameOfCopy() + SUFFIX));
    Disk.sync(copy);
    install(copy, to);
  }

  @Override
  public Optional<Storage> standIn() {
    boolean writable =
        Files.isWritable(folder()) && (Files.isWritable(lockFile()) || !Files.exists(lockFile()));
    return writable ? Optional.empty() : Optional.of(CachedCopy.of(file, String.valueOf(stamp())));
  }

  private static void changeAndClose(Progress progress, String url, Consumer<String> change)
      throws SQLException {
    try (Connection admin = Account.ADMIN.connect(url + WRITING);
        Statement sql = admin.createStatement()) {
      Supplier<Optional<RuntimeException>> panic = H2.panic(admin);
      try {
        change.accept(url);
        progress.update("Saving", 0, 0);
        // Without this, H2 loses a commit on a full disk in silence.
        sql.execute("checkpoint sync");
      } catch (SQLException | RuntimeException e) {
        panic
            .get()
            .ifPresent(
                cause -> {
                  throw cause;
                });
        throw e;
      }
      sql.execute(H2.isSparse(admin) ? "shutdown compact" : "shutdown");
    }
  }

  /**
   * Without write permission, even a client with a plain URL opens it read-only and locks no one
   * out.
   */
  private void install(Path copy, Path to) throws IOException {
    Privacy.inherit(file, copy);
    Privacy.makeReadOnly(copy);
    Replacement.put(copy, to);
  }

  private void deleteCopies() {
    Disk.discardAllLike(Path.of(base() + COPY + "."));
  }

  @Override
  public void close() {}
}
