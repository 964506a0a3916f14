package dev.rackql.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.internal.wordlist.WordListReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Reference data that lies beside the checkout. Tests that need it skip without it, except in CI.
 */
public final class Shared {
  private static final Path DATA = Path.of("..", "shared", "data");

  private Shared() {}

  public static Path data(String name) {
    require(Files.exists(DATA), "the reference data is not at " + DATA);
    return DATA.resolve(name);
  }

  /** The rows of a TSV file, less its header. */
  public static List<List<String>> table(String name) throws IOException {
    return table(data(name));
  }

  /** The same for a file of our own, which every clone has. */
  public static List<List<String>> ownTable(String name) throws IOException {
    return table(Path.of("src/test/resources", name));
  }

  private static List<List<String>> table(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .toList();
  }

  public static WordList list(String name) {
    return WordListReader.read(
        Input.list(data("wordlists/" + name + ".txt").toString()),
        TileSet.builtIn("english"),
        ReadOptions.GUESS,
        new ImportReport());
  }

  /** A program on the PATH. */
  public static Path program(String name) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), name + " is not on the PATH");
    return found.orElseThrow();
  }

  public static void require(boolean present, String otherwise) {
    if (!present && System.getenv("CI") != null) {
      throw new AssertionError(otherwise);
    }
    assumeTrue(present, otherwise);
  }
}
