package dev.rackql.internal.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** File operations that survive a crash, and succeed while other programs read the files. */
public final class Disk {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private static final Duration RETRY_TIME = Duration.ofSeconds(4);
  private static final Duration PAUSE = Duration.ofMillis(25);

  public interface Work<T> {
    T run() throws IOException;
  }

  public interface Action {
    void run() throws IOException;
  }

  private Disk() {}

  /** Retries on Windows, where a virus scanner or an indexer may hold a new file for a moment. */
  public static <T> T retrying(Work<T> work) throws IOException {
    long end = System.nanoTime() + RETRY_TIME.toNanos();
    while (true) {
      try {
        return work.run();
      } catch (NoSuchFileException | FileAlreadyExistsException lasting) {
        throw lasting;
      } catch (FileSystemException | FileNotFoundException maybeHeld) {
        if (!IS_WINDOWS || System.nanoTime() - end > 0) {
          throw maybeHeld;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  /** Renames in one atomic step, replacing any file of that name. */
  public static void rename(Path from, Path to) throws IOException {
    retrying(() -> Files.move(from, to, ATOMIC_MOVE));
  }

  /** Makes a private copy, without syncing it to disk. If it fails, it leaves no copy. */
  public static Path copy(Path from, Path to) throws IOException {
    try (var in = retrying(() -> FileChannel.open(from, READ))) {
      Privacy.createFile(to);
      try (var out = retrying(() -> FileChannel.open(to, WRITE))) {
        for (long done = 0; done < in.size(); ) {
          done += in.transferTo(done, in.size() - done, out);
        }
      } catch (IOException e) {
        discard(to);
        throw e;
      }
    }
    return to;
  }

  /** Makes a hard link, which takes no space, or else a copy. The file must never change. */
  public static Path linkOrCopy(Path from, Path to) throws IOException {
    try {
      return Files.createLink(to, from);
    } catch (FileSystemException noLinksThere) {
      sync(copy(from, to));
      Privacy.inherit(from, to);
      return to;
    }
  }

  /** Waits until what was written to the file is on the disk. */
  public static void sync(Path file) throws IOException {
    try (var written = retrying(() -> FileChannel.open(file, WRITE))) {
      written.force(true);
    }
  }

  /** Syncs the file's folder, without which a crash may undo a rename. */
  public static void syncFolderOf(Path file) {
    try (var folder = FileChannel.open(file.resolveSibling("."), READ)) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Windows cannot sync a folder. The file has its name all the same.
    }
  }

  /** Deletes a file or a folder of ours that is of no more use, if it can. */
  public static void discard(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      namesIn(path).forEach(name -> discard(path.resolve(name)));
    }
    path.toFile().delete();
  }

  /** Discards everything in the path's folder whose name starts with the path's name. */
  public static void discardAllLike(Path start) {
    String prefix = String.valueOf(start.getFileName());
    for (String name : namesIn(start.resolveSibling("."))) {
      if (name.startsWith(prefix)) {
        discard(start.resolveSibling(name));
      }
    }
  }

  /** Lists a folder. One that is missing or cannot be read counts as empty. */
  public static List<String> namesIn(Path folder) {
    return List.of(requireNonNullElse(folder.toFile().list(), new String[0]));
  }

  /** An ending that makes a file's name unlike any other. */
  public static String uniqueEnding() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
