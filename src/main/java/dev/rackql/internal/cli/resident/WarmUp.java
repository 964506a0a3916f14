package dev.rackql.internal.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.words.SqlRequest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * Commands that a new resident runs for itself, so that Java has compiled their code before a user
 * needs it. Each step is short, as a real command may be waiting for it to end.
 */
final class WarmUp {
  private static final int ROUNDS = 32;
  private static final int RACKS_A_ROUND = 150;

  private final BiConsumer<Streams, String[]> commands;
  private List<String> racks = List.of();
  private final Queue<String[]> waiting = new ArrayDeque<>();
  private int round;

  WarmUp(BiConsumer<Streams, String[]> commands) {
    this.commands = commands;
  }

  boolean isDone() {
    return round >= ROUNDS && waiting.isEmpty();
  }

  void step(Path database) {
    if (racks.isEmpty()) {
      // A lexicon's own words make racks in any language.
      String words = "find --length 7 --limit 3000 --sort alphagram --format words";
      racks = (run(database, "", words.split(" ")) + "?").lines().toList();
      return;
    }
    if (waiting.isEmpty()) {
      plan(round++);
    }
    run(database, someRacks(), waiting.remove());
  }

  private void plan(int turn) {
    String rack = racks.get(turn % racks.size());
    waiting.add(new String[] {"find", turn % 4 == 0 ? rack + "?" : rack});
    waiting.add(new String[] {"sql", SqlRequest.SAMPLES.get(turn % SqlRequest.SAMPLES.size())});
    waiting.add(
        turn % 4 == 1 ? new String[] {"moves", "--rack", rack} : new String[] {"check", rack});
    waiting.add(new String[] {"find", "-", "--format", turn % 2 == 0 ? "table" : "tsv"});
  }

  private String someRacks() {
    int from = round * RACKS_A_ROUND % racks.size();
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
