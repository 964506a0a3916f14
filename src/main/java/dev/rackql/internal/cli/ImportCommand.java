package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.words.ImportRequest;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Import a word list. Its form is detected; options override each guess.",
    footer = {
      "  rackql lexicon import csw CSW21.txt",
      "  rackql lexicon import ods mots.csv --tiles french --rejects skipped.csv",
      "  rackql lexicon import enable https://example.org/enable1.txt"
    })
@LongRunning
final class ImportCommand extends Action {
  @Parameters(index = "0", paramLabel = "NAME", description = "The lexicon's name.")
  String name = "";

  @Parameters(
      index = "1",
      paramLabel = "FILE_OR_URL",
      description = "Text, CSV, JSON, xlsx, gzip or zip. A - is standard input.")
  String source = "";

  @Option(
      names = "--tiles",
      paramLabel = "T",
      description =
          "english (the default), french, german, spanish, polish, dutch, italian, wwf, super or a"
              + " file.")
  @Nullable String tiles;

  @Option(names = "--replace", description = "Replace a lexicon of that name.")
  boolean replace;

  @Option(
      names = "--rejects",
      paramLabel = "FILE",
      description = "List every skipped entry in this file.")
  @Nullable String rejects;

  @Option(names = "--force", description = "Overwrite the --rejects file if it exists.")
  boolean force;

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

  @Override
  void run(Session session) {
    if (decimalMark != null && ".,".indexOf(decimalMark) < 0) {
      throw new BadInputException("--decimal-mark is a point or a comma.");
    }
    var options =
        new ReadOptions(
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
    OutputFile rejectsFile = rejects == null ? null : new OutputFile(Input.path(rejects), force);
    var report = new ImportReport();
    Supplier<Input> input =
        () ->
            source.equals("-")
                ? session.streams.standardInput(Limits.LIST_BYTES)
                : Input.list(source);
    int words =
        new ImportRequest(name, input, tiles, options, replace).run(session.scope(), report);
    session.streams.note(
        "Imported %s as %s; skipped %s."
            .formatted(Counts.of(words, "word"), name, report.rejects().size()));
    report.lines(session).forEach(session.streams::note);
    if (rejectsFile != null) {
      rejectsFile.write(
          report.rows(session),
          Format.ofFile(rejectsFile.path())
              .filter(format -> format != Format.WORDS && format.studyColumns().isEmpty())
              .orElse(Format.TSV));
    }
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
