package dev.rackql.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that ship inside the jar. */
public final class Resources {
  private Resources() {}

  public static Optional<byte[]> bytes(String path) {
    try (InputStream in = Resources.class.getResourceAsStream("/dev/rackql/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw FailureException.of("Cannot read the bundled " + path, e);
    }
  }

  public static String text(String path) {
    return new String(bytes(path).orElseThrow(), UTF_8);
  }

  /** The names of the files in a bundled folder, in order. */
  public static List<String> list(String folder) {
    try {
      Path code =
          Path.of(Resources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      // In a download, the code is a folder within the Java runtime.
      try (FileSystem jar = Files.isDirectory(code) ? null : FileSystems.newFileSystem(code);
          Stream<Path> files =
              Files.list((jar == null ? code : jar.getPath("/")).resolve("dev/rackql/" + folder))) {
        return files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
      }
    } catch (IOException | URISyntaxException e) {
      throw FailureException.of("Cannot list the bundled " + folder, e);
    }
  }
}
