package dev.rackql.internal.store.copies;

import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The files that a syncing program leaves beside a database that two computers have changed at
 * once. Each holds work that the database lacks.
 *
 * @param notes the folder in which to note those that have been merged
 */
public record ConflictedCopies(Path database, Path notes) {
  private static final String MERGED = "merged-";

  /**
   * What follows the database's name. Most programs take {@code .db} for the extension and put
   * their mark just before that, and some put it before {@code .mv.db}.
   */
  private static final String MARKED =
      "(?i)\\.mv(?!\\.db).+\\.db|( ?\\(\\d+\\)|(\\.sync-|_| \\(.*)conflict.*)\\.mv\\.db";

  /** Finds the conflicted copies that have not been merged yet. */
  public List<Path> find() {
    String own = String.valueOf(database.getFileName());
    String base = own.substring(0, own.length() - ".mv.db".length());
    List<Path> found = new ArrayList<>();
    for (String name : Disk.namesIn(database.resolveSibling("."))) {
      if (name.startsWith(base)
          && name.substring(base.length()).matches(MARKED)
          && !Files.exists(noteOf(database.resolveSibling(name)))) {
        found.add(database.resolveSibling(name));
      }
    }
    Collections.sort(found);
    return found;
  }

  /** Stops reporting the file, unless it changes. Returns whether it was a conflicted copy. */
  public boolean noteMerged(Path file) {
    try {
      for (Path copy : find()) {
        if (Files.isSameFile(copy, file)) {
          Privacy.createFolders(notes);
          Privacy.ensureFile(noteOf(copy));
          return true;
        }
      }
    } catch (IOException e) {
      // The copy will be reported again, and a second merge changes nothing.
    }
    return false;
  }

  private Path noteOf(Path copy) {
    File file = copy.toFile();
    return notes.resolve(
        MERGED
            + Integer.toHexString(
                Objects.hash(file.getName(), file.length(), file.lastModified())));
  }
}
