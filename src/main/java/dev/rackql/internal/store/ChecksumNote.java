package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.disk.FileStamp;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Remembers, in the user's cache, that a file's checksum was right, because testing it takes a
 * twentieth of a short command's time. The note holds until the file changes, and for an hour at
 * the most, since a failing disk can corrupt a file with no sign of change.
 */
final class ChecksumNote {
  private static final long TRUSTED_MILLIS = 3_600_000;

  /** The most notes that are kept. Files that share a note are just tested more often. */
  private static final int NOTES = 64;

  private final Path note;
  private final @Nullable String stamp;

  ChecksumNote(Path file) {
    String name = Integer.toString(Math.floorMod(file.toString().hashCode(), NOTES));
    note = UserFolders.ofProcess().cache().resolve("tested").resolve(name);
    stamp = FileStamp.of(file);
  }

  boolean isKnownGood() {
    try {
      long age = System.currentTimeMillis() - Files.getLastModifiedTime(note).toMillis();
      return Math.abs(age) < TRUSTED_MILLIS && Files.readString(note).equals(stamp);
    } catch (IOException none) {
      return false;
    }
  }

  void noteGood() {
    try {
      if (stamp != null) {
        Privacy.createFolders(requireNonNull(note.getParent()));
        Files.writeString(note, stamp);
      }
    } catch (IOException noCache) {
      // Then every command tests the file.
    }
  }
}
