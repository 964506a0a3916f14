package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.cli.term.Streams;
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
public final class OutputOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "table, words, csv, tsv, json, jsonl, markdown, xlsx, sql or sqlite; for words also html,"
              + " anki or zyzzyva.")
  public @Nullable String format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file, in the format that its extension names.")
  public @Nullable String file;

  @Option(names = "--force", description = "Overwrite the file if it exists.")
  public boolean force;

  @Option(names = "--columns", paramLabel = "A,B", description = "The columns to show, or all.")
  public @Nullable String columns;

  @Option(names = "--limit", paramLabel = "N", description = "Show at most N rows.")
  public @Nullable Long limit;

  public Format format() {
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

  /** The format that was typed, or else the file's extension. */
  public Optional<String> formatName() {
    return Optional.ofNullable(format)
        .or(
            () ->
                Optional.ofNullable(file)
                    .filter(name -> toFile())
                    .map(name -> name.substring(name.lastIndexOf('.') + 1)));
  }

  public boolean toFile() {
    return file != null && !file.equals("-");
  }

  public boolean printsText() {
    return !toFile() && !format().isBinary();
  }

  public Shape shape() {
    return Shape.of(format(), columns, limit);
  }

  public void print(Rows rows, Streams streams) {
    write(shape().trim(rows), streams);
  }

  /** Writes rows that have their columns and limit already. */
  public void write(Rows rows, Streams streams) {
    write(rows, streams, () -> {});
  }

  /** Writes the rows. If they go to a file, {@code written} runs once the file is in place. */
  public void write(Rows rows, Streams streams, Runnable written) {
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

  public void write(String text, Streams streams) {
    if (toFile()) {
      target().write(text);
    } else {
      streams.print(text);
    }
  }

  public OutputFile target() {
    return new OutputFile(Input.path(requireNonNull(file)), force);
  }
}
