package dev.rackql.internal.study.zyzzyva;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * A temporary copy of a SQLite file, with its logs. To read a file in WAL mode, SQLite makes others
 * beside it, which it cannot do in a folder that is read-only, and may leave behind in any other.
 */
final class SqliteCopy implements AutoCloseable {
  private static final String NAME = "copy.db";

  private final Path folder;

  SqliteCopy(Path original) throws IOException {
    Path real = original.toRealPath();
    folder = Files.createTempDirectory("rackql-");
    try {
      for (String suffix : List.of("", "-wal", "-journal")) {
        Path part = real.resolveSibling(real.getFileName() + suffix);
        if (Files.exists(part)) {
          // As a stream, so that the copy is not read-only too.
          try (InputStream bytes = Files.newInputStream(part)) {
            Files.copy(bytes, folder.resolve(NAME + suffix));
          }
        }
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  Path file() {
    return folder.resolve(NAME);
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(folder);
  }
}
