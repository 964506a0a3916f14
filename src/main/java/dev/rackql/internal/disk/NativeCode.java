package dev.rackql.internal.disk;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The libraries that come with native code, which they unpack into a folder and run from there.
 * Some systems forbid that in the temporary folder.
 */
public enum NativeCode {
  SQLITE("org.sqlite.lib.path", "org.sqlite.tmpdir"),
  JLINE("library.jline.path", "jline.tmpdir");

  /** Where a download's Java has the code ready, within its home. */
  public static final String UNPACKED = "lib/native";

  private final String unpackedProperty;
  private final String folderProperty;

  NativeCode(String unpackedProperty, String folderProperty) {
    this.unpackedProperty = unpackedProperty;
    this.folderProperty = folderProperty;
  }

  /**
   * Call it before the library's first use. It leaves alone a folder that the user has chosen.
   *
   * @throws FailureException if there is no folder in which the code can run
   */
  public synchronized void prepare() {
    if (System.getProperty(unpackedProperty, System.getProperty(folderProperty)) != null) {
      return;
    }
    Path unpacked = Path.of(System.getProperty("java.home"), UNPACKED);
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    Path cache = UserFolders.ofProcess().cache();
    if (Files.isDirectory(unpacked)) {
      System.setProperty(unpackedProperty, unpacked.toString());
    } else if (runsPrograms(temporary)) {
      System.setProperty(folderProperty, temporary.toString());
    } else if (runsPrograms(cache)) {
      System.setProperty(folderProperty, cache.toString());
    } else {
      throw FailureException.saying(
          "This needs a folder in which programs may run, and neither %s nor %s is one. Set"
              + " XDG_CACHE_HOME to such a folder.",
          temporary, cache);
    }
  }

  private static boolean runsPrograms(Path folder) {
    try {
      Path trial = Files.createTempFile(Privacy.createFolders(folder), "rackql-", "");
      boolean runs = trial.toFile().setExecutable(true) && Files.isExecutable(trial);
      Disk.discard(trial);
      return runs;
    } catch (IOException notOursToWrite) {
      return false;
    }
  }
}
