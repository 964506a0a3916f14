package dev.rackql.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.UserFolders;
import dev.rackql.internal.wordlist.Bundled;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A copy, in the user's cache, of an old file that cannot be upgraded where it is. It is upgraded
 * as any file is, and then only read.
 */
final class CachedCopy extends FileStorage {
  private final Path original;
  private final Path copy;

  private CachedCopy(Path original, Path copy) {
    super(DatabaseFiles.of(copy));
    this.original = original;
    this.copy = copy;
  }

  /** Each original has its own folder. The copy's name changes with its version and format. */
  static CachedCopy of(Path original, String version) {
    String name =
        digest(List.of(version, Migrations.CATALOG, Migrations.LEXICON, Bundled.FACTS_VERSION));
    try {
      return new CachedCopy(original, folderFor(original).resolve(name + ".mv.db"));
    } catch (IOException e) {
      throw FailureException.of(original + " needs an upgrade, and there is no room for a copy", e);
    }
  }

  private static String digest(Object key) {
    return UUID.nameUUIDFromBytes(key.toString().getBytes(UTF_8)).toString();
  }

  /** If the cache cannot be written, this process uses a temporary folder of its own. */
  private static Path folderFor(Path original) throws IOException {
    Path folder = UserFolders.ofProcess().cache().resolve("upgraded").resolve(digest(original));
    try {
      if (Files.isWritable(Privacy.createFolders(folder))) {
        return folder.toAbsolutePath();
      }
    } catch (IOException noCache) {
      // The temporary folder is tried next.
    }
    Path temporary = Files.createTempDirectory("rackql");
    temporary.toFile().deleteOnExit();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> deleteFiles(temporary, name -> true)));
    return temporary;
  }

  private static void deleteFiles(Path folder, Predicate<String> isUnwanted) {
    File[] files = folder.toFile().listFiles((parent, name) -> isUnwanted.test(name));
    Stream.of(requireNonNullElse(files, new File[0])).forEach(File::delete);
  }

  /** The first process to get the lock makes the copy, and deletes any outdated ones. */
  @Override
  public void exclusively(Caller caller, Runnable work) {
    super.exclusively(
        caller,
        () -> {
          if (!Files.exists(copy)) {
            caller.tell("%s cannot be upgraded where it is, so a copy is read instead.", original);
            String lock = String.valueOf(copy.getFileName()).replace(".mv.db", ".lock");
            deleteFiles(requireNonNull(copy.getParent()), name -> !name.equals(lock));
            try {
              copyWhole(original, copy);
            } catch (IOException e) {
              throw FailureException.of("Cannot write " + copy, e);
            }
          }
          work.run();
        });
  }

  @Override
  public boolean keepsStates() {
    return false;
  }
}
