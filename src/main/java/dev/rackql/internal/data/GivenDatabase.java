package dev.rackql.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.DatabaseFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A database file that a user names, to restore or to merge. */
final class GivenDatabase {
  private static final byte[] MARK = "H:2,".getBytes(UTF_8);

  private GivenDatabase() {}

  /**
   * Finds the file, whose name may be given without {@code .mv.db}. A file that is not H2's is
   * refused.
   */
  static Path find(Path named, Database own) {
    Path suffixed = Path.of(named + DatabaseFiles.SUFFIX);
    Path file = !Files.isRegularFile(named) && Files.isRegularFile(suffixed) ? suffixed : named;
    if (Files.isDirectory(file)) {
      throw BadInputException.of("%s is a folder. Name a database file.", file);
    }
    if (own.files().isAt(file)) {
      throw BadInputException.of("%s is the database itself. Name another one.", file);
    }
    if (Files.exists(file) && (!Files.isRegularFile(file) || !startsLikeOne(file))) {
      throw BadInputException.of("%s is no rackql database.", file);
    }
    if (!Files.exists(file)) {
      throw BadInputException.of("There is no file %s.", file);
    }
    return file;
  }

  private static boolean startsLikeOne(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(MARK.length), MARK);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot read " + file + ": " + FailureException.reason(e) + ".", e);
    }
  }
}
