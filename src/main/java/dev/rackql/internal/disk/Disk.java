package dev.rackql.internal.disk;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** What it takes for a change of a file's name to last. */
public final class Disk {
  private Disk() {}

  public static void syncFolderOf(Path file) {
    try (var folder = FileChannel.open(file.resolveSibling("."), READ)) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Windows cannot sync a folder. The file has its name all the same.
    }
  }
}
