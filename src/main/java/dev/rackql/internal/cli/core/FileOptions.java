package dev.rackql.internal.cli.core;

import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that override the guesses about any file of rows, whether a word list or a table. */
public final class FileOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Such as UTF-8, UTF-16 or ISO-8859-2.")
  @Nullable Charset encoding;

  @Option(
      names = "--part",
      paramLabel = "NAME",
      description = "The file in a zip, the sheet in a workbook, or the list in JSON.")
  @Nullable String part;

  @Option(
      names = "--separator",
      paramLabel = "CHAR",
      description = "What stands between columns: a character, tab or space.")
  @Nullable String separator;

  @Option(
      names = "--skip-lines",
      paramLabel = "N",
      description = "How many lines of title come first.")
  @Nullable Integer skipLines;

  @Option(
      names = "--header",
      negatable = true,
      description = "Whether the first row names the columns.")
  @Nullable Boolean header;

  @Option(
      names = "--decimal-mark",
      paramLabel = "CHAR",
      description = "The point or the comma, in numbers.")
  @Nullable Character decimalMark;

  public static Supplier<Input> opener(String source, Session session) {
    return () ->
        source.equals("-") ? session.streams.standardInput(Limits.LIST_BYTES) : Input.list(source);
  }

  public Hints hints() {
    return Hints.of(encoding, part, separator, skipLines, header, decimalMark);
  }
}
