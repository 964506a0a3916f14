package dev.rackql.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Runs a user's SQL or regular expression in a process of its own. H2 cannot always cancel a query,
 * and one that runs out of memory closes the database for all; a process can be killed.
 */
final class Sandbox {
  private static final Duration START_UP = Duration.ofSeconds(3);

  private final List<String> rackql;
  private final Path database;
  private final Lane lane = new Lane(4);

  /** {@code rackql} is the command that starts the command line. */
  Sandbox(List<String> rackql, Path database) {
    this.rackql = rackql;
    this.database = database;
  }

  /** What the command prints. Its error becomes ours. */
  byte[] run(String command, List<String> arguments, String input, BooleanSupplier stopped) {
    List<String> line =
        Stream.of(rackql, List.of(command, "--db=" + database), arguments)
            .flatMap(List::stream)
            .toList();
    if (line.stream()
        .anyMatch(argument -> argument.indexOf(0) >= 0 || argument.length() > 30_000)) {
      throw new BadInputException("A parameter is too long, or is not text.");
    }
    return lane.run(
        () -> {
          try {
            Process process = new ProcessBuilder(line).start();
            try {
              return finish(process, input, stopped);
            } finally {
              process.destroyForcibly();
            }
          } catch (IOException | InterruptedException | ExecutionException e) {
            throw FailureException.of("Cannot run the query", e);
          }
        });
  }

  private static byte[] finish(Process process, String input, BooleanSupplier stopped)
      throws IOException, InterruptedException, ExecutionException {
    long deadline = System.nanoTime() + WebLimits.QUERY_TIME.plus(START_UP).toNanos();
    Future<byte[]> out =
        inBackground(
            () -> {
              try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
              } catch (IOException endedEarly) {
                // Its exit code and its message tell why.
              }
              return process.getInputStream().readNBytes(WebLimits.RESPONSE_BYTES + 1);
            });
    Future<byte[]> err = inBackground(() -> process.getErrorStream().readAllBytes());
    while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
      if (stopped.getAsBoolean()) {
        throw new BadInputException("Cancelled.");
      }
      if (System.nanoTime() - deadline > 0) {
        throw new BadInputException(
            "The query timed out after " + WebLimits.QUERY_TIME.toSeconds() + " s.");
      }
      if (out.isDone() && out.get().length > WebLimits.RESPONSE_BYTES) {
        break;
      }
    }
    if (out.get().length > WebLimits.RESPONSE_BYTES) {
      throw Reply.tooLarge();
    }
    if (process.exitValue() == 0) {
      return out.get();
    }
    String message =
        new String(err.get(), UTF_8)
            .lines()
            .filter(text -> !text.contains("Picked up "))
            .findFirst()
            .orElse("The query failed.");
    throw message.contains("of memory")
        ? new BadInputException(
            "The query needs more memory than the server gives one. Narrow it, or use 'rackql"
                + " sql'.")
        : process.exitValue() == 2 ? new BadInputException(message) : new FailureException(message);
  }

  private static <T> Future<T> inBackground(Callable<T> work) {
    var task = new FutureTask<>(work);
    var thread = new Thread(task, "rackql-sandbox");
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}
