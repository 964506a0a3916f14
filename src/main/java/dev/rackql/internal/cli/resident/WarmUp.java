package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.words.SqlRequest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Commands that a new resident runs for itself, so that Java has compiled their code before a user
 * needs it. Each step is short, as a real command may be waiting for it to end.
 */
final class WarmUp {
  private static final int ROUNDS = Integer.getInteger("rounds", 100);
  private static final int RACKS_A_ROUND = 150;

  private final BiConsumer<Streams, String[]> commands;
  private List<String> racks = List.of();
  private int step;

  WarmUp(BiConsumer<Streams, String[]> commands) {
    this.commands = commands;
  }

  boolean isDone() {
    return step >= 4 * ROUNDS;
  }

  void step(Path database) {
    if (step == 0) {
      // A lexicon's own words make racks in any language.
      String words = "find --length 7 --limit 3000 --sort alphagram --format words";
      racks = run(database, "", words.split(" ")).lines().toList();
    }
    int round = step / 4;
    String rack = racks.isEmpty() ? "?" : racks.get(step % racks.size());
    switch (step++ % 4) {
      case 0 -> run(database, "", "find", round % 4 == 0 ? rack + "?" : rack);
      case 1 -> run(database, "", "sql", SqlRequest.SAMPLES.get(round % SqlRequest.SAMPLES.size()));
      case 2 ->
          run(
              database,
              "",
              round % 2 == 0 ? "check" : "moves",
              "--rack",
              rack,
              round % 2 == 0 ? rack : "--limit=5");
      default -> run(database, someRacks(round), "find", "-");
    }
  }

  private String someRacks(int round) {
    int from = round * RACKS_A_ROUND % Math.max(1, racks.size());
    return String.join("\n", racks.subList(from, Math.min(racks.size(), from + RACKS_A_ROUND)));
  }

  private String run(Path database, String input, String... arguments) {
    var out = new ByteArrayOutputStream();
    commands.accept(
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
            Map.of("RACKQL_DB", database.toString()),
            ""),
        arguments);
    return out.toString(UTF_8);
  }
}
