package dev.rackql.internal.output;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.input.Input;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that one program at a time saves to, again and again, and never over another's change. */
public final class SoleFile implements AutoCloseable {
  private final OutputFile file;
  private final Path lockFile;
  private final FileChannel lock;
  private @Nullable String known;

  /** Refuses a file that another rackql holds. */
  public SoleFile(Path path) {
    file = new OutputFile(path, true);
    try {
      // The file itself is replaced at each save, so a lock on it would not last.
      Path real = Files.exists(path) ? path.toRealPath() : path;
      lockFile = real.resolveSibling("." + real.getFileName() + ".lock");
      lock = Disk.retrying(() -> FileChannel.open(Privacy.ensureFile(lockFile), WRITE));
      if (!tryLock()) {
        lock.close();
        throw BadInputException.of(
            "%s is in use by another rackql. Quit that one first[, or start another game with {new}"
                + " and no file].",
            path);
      }
    } catch (IOException e) {
      throw FailureException.of("Cannot write " + path, e);
    }
    known = present();
  }

  /** The last holder deletes the lock file, and a lock on a deleted file keeps no one out. */
  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null && Files.exists(lockFile);
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  private @Nullable String present() {
    return Files.isRegularFile(path()) ? Input.file(path(), Limits.SMALL_FILE_BYTES).text() : null;
  }

  public Path path() {
    return file.path();
  }

  /** The text that was last read or saved, or null if there is no such file yet. */
  public @Nullable String text() {
    return known;
  }

  public void save(String text) {
    String present = present();
    if (present != null && !present.equals(known)) {
      throw new FailureException(
          "Something else has changed "
              + path()
              + ", so it was left as it is, and the last move was not saved.");
    }
    file.write(text);
    known = text;
  }

  @Override
  public void close() {
    try (lock) {
      Files.deleteIfExists(lockFile);
    } catch (IOException e) {
      // It is empty, and the next holder takes it over.
    }
  }
}
