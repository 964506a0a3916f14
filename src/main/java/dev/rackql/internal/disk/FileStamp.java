package dev.rackql.internal.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells whether a file has changed. Unix's ctime shows every change, as no program can set it. */
public final class FileStamp {
  private FileStamp() {}

  /** Text that changes whenever the file does, or null if there is no such file. */
  public static @Nullable String of(Path file) {
    boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    try {
      var attributes =
          new TreeMap<>(
              Files.readAttributes(
                  file, isUnix ? "unix:dev,ino,ctime,size" : "creationTime,lastModifiedTime,size"));
      // Formatting a time as text would load much of java.time, which is slow.
      attributes.replaceAll(
          (name, value) -> value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value);
      return List.of(file, attributes).toString();
    } catch (IOException gone) {
      return null;
    }
  }
}
