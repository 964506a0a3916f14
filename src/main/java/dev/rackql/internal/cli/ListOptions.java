package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.wordlist.ReadOptions;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What overrides the guesses that reading a word list makes. */
final class ListOptions {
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
      names = "--layout",
      paramLabel = "KIND",
      description = "lines, columns, flow (many words a line), json, hunspell or zyzzyva.")
  @Nullable String layout;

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
      names = "--word-column",
      paramLabel = "C",
      description = "A name from the header or a number from 1, or several: 2,3.")
  @Nullable String wordColumn;

  @Option(names = "--definition-column", paramLabel = "C", description = "The same, or none.")
  @Nullable String definitionColumn;

  @Option(names = "--frequency-column", paramLabel = "C", description = "The same, or none.")
  @Nullable String frequencyColumn;

  @Option(
      names = "--decimal-mark",
      paramLabel = "CHAR",
      description = "The point or the comma, in frequencies.")
  @Nullable Character decimalMark;

  @Option(
      names = "--keep-names",
      negatable = true,
      description = "Whether capitalised entries are words.")
  @Nullable Boolean keepNames;

  @Option(
      names = "--drop-marks",
      description = "Read ZO#, OK+ and the like as the words without their marks.")
  boolean dropMarks;

  static Supplier<Input> opener(String source, Session session) {
    return () ->
        source.equals("-") ? session.streams.standardInput(Limits.LIST_BYTES) : Input.list(source);
  }

  ReadOptions options() {
    if (decimalMark != null && ".,".indexOf(decimalMark) < 0) {
      throw new BadInputException("--decimal-mark is a point or a comma.");
    }
    return new ReadOptions(
        encoding,
        part,
        layout == null ? null : Choices.parse(ReadOptions.Layout.class, "layout", layout),
        separator(),
        skipLines,
        header,
        wordColumn,
        definitionColumn,
        frequencyColumn,
        decimalMark,
        keepNames,
        dropMarks);
  }

  private @Nullable Character separator() {
    if (separator == null) {
      return null;
    }
    String text = Map.of("tab", "\t", "\\t", "\t", "space", " ").getOrDefault(separator, separator);
    if (!text.matches("[^\"\r\n]")) {
      throw new BadInputException("--separator is one character, tab or space.");
    }
    return text.charAt(0);
  }
}
