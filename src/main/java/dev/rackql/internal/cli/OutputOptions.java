package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.rows.Rows;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where rows go, and in what form. */
final class OutputOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table, words, csv, tsv, json, jsonl, markdown, xlsx, sql or sqlite; for words also html,"
              + " anki or zyzzyva.")
  @Nullable String format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file, in the format that its extension names.")
  @Nullable String file;

  @Option(names = "--force", description = "Overwrite the file if it exists.")
  boolean force;

  @Option(names = "--columns", paramLabel = "A,B", description = "The columns to show, or all.")
  @Nullable String columns;

  @Option(names = "--limit", paramLabel = "N", description = "Show at most N rows.")
  @Nullable Long limit;

  Format format() {
    if (format != null) {
      return Format.named(format);
    }
    if (!toFile()) {
      return Format.TABLE;
    }
    Path path = Input.path(requireNonNull(file));
    return Format.ofFile(path)
        .orElseThrow(
            () ->
                BadInputException.of(
                    "The name %s tells no format. End it in .txt, .csv, .tsv, .json, .jsonl, .md,"
                        + " .xlsx, .sql, .sqlite, .html (to print), .anki or .zyzzyva, or add"
                        + " --format.",
                    path));
  }

  /** As it was typed, or else the file's extension. */
  Optional<String> formatName() {
    return Optional.ofNullable(format)
        .or(
            () ->
                Optional.ofNullable(file)
                    .filter(name -> toFile())
                    .map(name -> name.substring(name.lastIndexOf('.') + 1)));
  }

  boolean toFile() {
    return file != null && !file.equals("-");
  }

  Shape shape() {
    return Shape.of(format(), columns, limit);
  }

  void print(Rows rows, Streams streams) {
    write(shape().trim(rows), streams);
  }

  /** Writes rows that have their columns and limit already. */
  void write(Rows rows, Streams streams) {
    write(rows, streams, () -> {});
  }

  /** {@code written} is told once a file is in place. */
  void write(Rows rows, Streams streams, Runnable written) {
    if (toFile()) {
      OutputFile target = target();
      target.write(rows, format());
      written.run();
      format().advice(target.path()).ifPresent(streams::note);
    } else if (format().isBinary() && streams.outIsTerminal()) {
      throw BadInputException.of(
          "That format cannot be shown in a terminal. Add -o FILE.%s.", format().extension());
    } else {
      format()
          .write(
              streams.outIsTerminal() ? Cells.harmless(rows) : rows,
              streams.out(),
              streams.colour());
    }
  }

  void write(String text, Streams streams) {
    if (toFile()) {
      target().write(text);
    } else {
      streams.print(text);
    }
  }

  OutputFile target() {
    return new OutputFile(Input.path(requireNonNull(file)), force);
  }
}
