package dev.rackql.internal.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Puts a finished file in the place of another, which other programs may be reading.
 *
 * <p>Unix does that with one rename. Windows refuses to rename over a file that is open, but lets
 * that file be renamed. There it takes three steps:
 *
 * <ol>
 *   <li>The new file gets a name that says it is next.
 *   <li>The old file moves aside.
 *   <li>The new file takes its name.
 * </ol>
 *
 * <p>Between the last two there is no file. Whoever finds it missing calls {@link #exists}, which
 * takes the third step for a writer that is slow or was killed.
 */
public final class Replacement {
  private Replacement() {}

  /** Once it returns, the disk holds the new name. If it throws, the old file is in place. */
  public static void put(Path finished, Path target) throws IOException {
    Disk.discard(next(target));
    try {
      Files.move(finished, target, ATOMIC_MOVE);
    } catch (FileSystemException refused) {
      if (!Disk.IS_WINDOWS) {
        throw refused;
      }
      putInSteps(finished, target);
    }
    Disk.syncFolderOf(target);
    if (Disk.IS_WINDOWS) {
      Disk.discardAllLike(aside(target, ""));
    }
  }

  private static void putInSteps(Path finished, Path target) throws IOException {
    Path old = aside(target, Disk.uniqueEnding());
    Disk.rename(finished, next(target));
    try {
      if (Files.exists(target)) {
        Disk.rename(target, old);
      }
      finish(target);
    } catch (IOException e) {
      if (!Files.exists(target) && Files.exists(old)) {
        Disk.rename(old, target);
      }
      Disk.discard(next(target));
      throw e;
    }
  }

  /** Whether the file is there, once any replacement that was cut short is finished. */
  public static boolean exists(Path target) {
    try {
      finish(target);
    } catch (IOException e) {
      throw FailureException.of("Cannot put " + next(target) + " in its place", e);
    }
    return Files.exists(target);
  }

  private static void finish(Path target) throws IOException {
    try {
      if (!Files.exists(target) && Files.exists(next(target))) {
        Disk.retrying(() -> Files.move(next(target), target));
      }
    } catch (NoSuchFileException | FileAlreadyExistsException doneMeanwhile) {
      // Another process took the step.
    }
  }

  private static Path next(Path target) {
    return target.resolveSibling("." + target.getFileName() + ".rackql-next");
  }

  /** A reader may keep an old file for as long as it runs, so each has a name of its own. */
  private static Path aside(Path target, String ending) {
    return target.resolveSibling("." + target.getFileName() + ".rackql-old-" + ending);
  }
}
