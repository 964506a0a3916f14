package dev.rackql.internal.cli.lexicon;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.cli.core.FileOptions;
import dev.rackql.internal.wordlist.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that override the guesses about how a word list is laid out. */
final class ListOptions {
  @Mixin FileOptions file = new FileOptions();

  @Option(
      names = "--layout",
      paramLabel = "KIND",
      description = "lines, columns, flow (many words a line), json, hunspell or zyzzyva.")
  @Nullable String layout;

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
      names = "--keep-names",
      negatable = true,
      description = "Whether capitalised entries are words.")
  @Nullable Boolean keepNames;

  @Option(
      names = "--drop-marks",
      negatable = true,
      description = "Read ZO# and OK+ as the words ZO and OK (the default), or else skip them.")
  @Nullable Boolean dropMarks;

  ReadOptions options() {
    return new ReadOptions(
        file.hints(),
        layout == null ? null : Choices.parse(ReadOptions.Layout.class, "layout", layout),
        wordColumn,
        definitionColumn,
        frequencyColumn,
        keepNames,
        requireNonNullElse(dropMarks, true));
  }
}
