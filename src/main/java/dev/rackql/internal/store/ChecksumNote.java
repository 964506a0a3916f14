package dev.rackql.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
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
  private final byte @Nullable [] state;

  ChecksumNote(Path file) {
    String name = Integer.toString(Math.floorMod(file.toString().hashCode(), NOTES));
    note = UserFolders.ofProcess().cache().resolve("tested").resolve(name);
    state = stateOf(file);
  }

  /** Unix's ctime shows every change to a file, because no program can set it. */
  private static byte @Nullable [] stateOf(Path file) {
    boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    try {
      var attributes =
          new TreeMap<>(
              Files.readAttributes(
                  file, isUnix ? "unix:dev,ino,ctime,size" : "creationTime,lastModifiedTime,size"));
      // Formatting a time as text would load much of java.time, which is slow.
      attributes.replaceAll(
          (name, value) -> value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value);
      return List.of(file, attributes).toString().getBytes(UTF_8);
    } catch (IOException gone) {
      return null;
    }
  }

  boolean isKnownGood() {
    try {
      long age = System.currentTimeMillis() - Files.getLastModifiedTime(note).toMillis();
      return Math.abs(age) < TRUSTED_MILLIS && Arrays.equals(Files.readAllBytes(note), state);
    } catch (IOException none) {
      return false;
    }
  }

  void noteGood() {
    try {
      if (state != null) {
        Privacy.createFolders(requireNonNull(note.getParent()));
        Files.write(note, state);
      }
    } catch (IOException noCache) {
      // Then every command tests the file.
    }
  }
}
