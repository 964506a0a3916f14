package dev.rackql.internal.tools.download;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The native code of SQLite and JLine, which the jar holds for many kinds of computer. */
final class NativeFiles {
  private static final int LIBRARIES = 2;

  private NativeFiles() {}

  static List<Path> all(FileSystem jar) throws IOException {
    try (Stream<Path> files = Files.walk(jar.getPath("/org"))) {
      return files.filter(file -> file.toString().matches(".*\\.(so|dll|dylib|jnilib)")).toList();
    }
  }

  /** Copies out those for one kind of computer. */
  static void unpack(Path jar, Jdk jdk, Path folder) throws IOException {
    String system =
        switch (jdk.os()) {
          case LINUX -> "Linux";
          case MACOS -> "Mac";
          case WINDOWS -> "Windows";
        };
    String place =
        ".*/%s/(%s)/.*".formatted(system, jdk.processor().replace("aarch64", "aarch64|arm64"));
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      List<Path> files =
          all(contents).stream().filter(file -> file.toString().matches(place)).toList();
      if (files.size() != LIBRARIES) {
        throw FailureException.saying("SQLite or JLine has no native code for %s.", jdk.label());
      }
      for (Path file : files) {
        Files.copy(file, Files.createDirectories(folder).resolve(file.getFileName().toString()));
      }
    }
  }
}
