package dev.rackql.internal.disk;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets one thread of one process at a time work on a database. The system drops the lock when its
 * process dies, so the file itself can stay.
 */
public record LockFile(Path file, Path database) {
  private static final long LONGEST_PAUSE_MILLIS = 100;

  /** A file lock belongs to the whole process, so its threads take turns on these first. */
  private static final Map<Path, Object> THREAD_LOCKS = new ConcurrentHashMap<>();

  /** Does the work under the lock. It runs {@code waiting} first if another process has that. */
  public <T> T holding(Runnable waiting, Disk.Work<T> work) throws IOException {
    synchronized (THREAD_LOCKS.computeIfAbsent(file, path -> new Object())) {
      try (FileChannel lock = open()) {
        if (lock.tryLock() == null) {
          waiting.run();
          await(lock);
        }
        return work.run();
      }
    }
  }

  /** Polls, because Unix sees a deadlock when two threads each wait for another process. */
  private static void await(FileChannel lock) throws IOException {
    for (long pause = 1;
        lock.tryLock() == null;
        pause = Math.min(pause + 1, LONGEST_PAUSE_MILLIS)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted while waiting for another rackql");
      }
    }
  }

  private FileChannel open() throws IOException {
    Privacy.match(database, Privacy.ensureFile(file), Privacy.Audience.WRITERS);
    try {
      return Disk.retrying(() -> FileChannel.open(file, WRITE));
    } catch (AccessDeniedException e) {
      throw new FailureException(
          "Cannot open the lock file %s, which belongs to %s: permission denied. It holds no data, so delete it while no rackql is writing."
              .formatted(file, Files.getOwner(file).getName()),
          e);
    }
  }
}
