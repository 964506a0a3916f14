package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.disk.Links;
import dev.rackql.internal.disk.UserFolders;
import dev.rackql.internal.store.copies.ConflictedCopies;
import dev.rackql.internal.store.copies.KeptStates;
import dev.rackql.internal.store.copies.SpareCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a database is, and the files beside it that serve it.
 *
 * @param given the path that the user gave, which may be a link
 * @param file the real file, which a write must replace in order to keep the link
 */
public record DatabaseFiles(Path given, Path file) {
  public static final String SUFFIX = ".mv.db";

  /** The path may leave out {@link #SUFFIX}. */
  public static DatabaseFiles of(Path path) {
    Path absolute = path.toAbsolutePath();
    if (absolute.toString().contains(";")) {
      throw new BadInputException("H2 cannot open a path with ';' in it: " + path);
    }
    Path suffixed = isDatabase(absolute) ? absolute : Path.of(absolute + SUFFIX);
    boolean linksToOne =
        Files.isSymbolicLink(absolute)
            && (isDatabase(followLinks(absolute)) || !Files.exists(absolute));
    Path given = linksToOne && !Files.exists(suffixed) ? absolute : suffixed;
    if (Files.isDirectory(given)) {
      throw new BadInputException(given + " is a folder. Name a database file.");
    }
    Links.refuseDangling(given);
    Path file = followLinks(given);
    if (!isDatabase(file)) {
      throw BadInputException.of(
          "%s is a link to %s, and H2 opens only files that end in .mv.db.", given, file);
    }
    return new DatabaseFiles(given, file);
  }

  /** Whether kept states or a journal beside the file show that someone works in it. */
  public static boolean isInUse(Path path) {
    return isDatabase(path)
        && (!of(path).states().list().isEmpty() || Files.exists(of(path).journal()));
  }

  static boolean isDatabase(Path path) {
    return path.toString().endsWith(SUFFIX);
  }

  private static Path followLinks(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThereYet) {
      return path.normalize();
    }
  }

  /** Whether the path names this database, directly or through links. */
  public boolean isAt(Path path) {
    return followLinks(path.toAbsolutePath()).equals(file);
  }

  Path folder() {
    return requireNonNull(file.getParent());
  }

  /** Its path without the suffix, which is what H2 calls it. */
  String base() {
    return file.toString().substring(0, file.toString().length() - SUFFIX.length());
  }

  /** The file whose name is the database's, with this ending in place of the suffix. */
  public Path beside(String ending) {
    return Path.of(base() + ending);
  }

  Path lock() {
    return beside(".lock");
  }

  public KeptStates states() {
    return new KeptStates(beside(".states"), file);
  }

  public ConflictedCopies conflicted() {
    return new ConflictedCopies(file, beside(".states"));
  }

  Optional<SpareCopy> spare() {
    return SpareCopy.of(file, UserFolders.ofProcess());
  }

  Path journal() {
    return beside(".journal");
  }
}
