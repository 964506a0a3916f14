package dev.rackql.internal.wordlist;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/**
 * Writes the bundled definitions, once in each build. The launcher's build runs it twice: on the
 * spare core while the program is compiled, and again after that, to wait for the first run.
 */
public final class DefinitionsFile {
  private DefinitionsFile() {}

  /** Takes the file to write, a folder to work in, and the time at which the build began. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    try (var turn =
        FileChannel.open(
            Path.of(args[1], "definitions.lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      turn.lock();
      if (file.toFile().lastModified() < Instant.parse(args[2]).toEpochMilli()) {
        Path whole =
            Files.writeString(Path.of(args[1], "definitions.tsv"), DefinitionBuilder.build());
        Files.move(whole, file, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }
}
