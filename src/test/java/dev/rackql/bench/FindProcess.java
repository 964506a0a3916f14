package dev.rackql.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.testing.Launch;
import dev.rackql.testing.TestDb;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One {@code rackql find -} process, kept warm and fed through a pipe. */
final class FindProcess implements AutoCloseable {
  /** A rack with one word, whose row marks the end of a batch. */
  private static final String LAST = "z,z,z";

  private final Process process;
  private final BufferedReader rows;

  FindProcess(TestDb db) throws IOException {
    process =
        Launch.builder(db, "", "find", "-", "--format", "tsv")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    rows = process.inputReader(UTF_8);
  }

  /** Returns how many words were printed. */
  long answer(List<String> racks) throws IOException {
    var writer =
        CompletableFuture.runAsync(
            () -> {
              var in = new PrintStream(process.getOutputStream(), true, UTF_8);
              in.println(String.join("\n", racks) + "\n" + LAST);
            });
    long words = 0;
    for (String row = rows.readLine(); !row.startsWith(LAST); row = rows.readLine()) {
      words += row.startsWith("rack\t") ? 0 : 1;
    }
    writer.join();
    return words;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
