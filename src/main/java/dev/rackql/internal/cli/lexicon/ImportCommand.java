package dev.rackql.internal.cli.lexicon;

import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FileOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.ImportReport;
import dev.rackql.internal.wordlist.ReadOptions;
import dev.rackql.internal.words.ImportRequest;
import dev.rackql.internal.words.Lexicons;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin ListOptions list = new ListOptions();

  @Override
  public void run(Session session) {
    ReadOptions options = list.options();
    OutputFile rejectsFile = rejects == null ? null : new OutputFile(Input.path(rejects), force);

    Supplier<Input> input = FileOptions.opener(source, session);
    TileSet set = tiles == null ? null : Lexicons.tileSet(tiles);
    var imported = session.run(new ImportRequest(name, input, set, options, replace));
    ImportReport report = imported.report();
    session.streams.note(
        "Imported %s as %s; skipped %s."
            .formatted(
                Counts.of(imported.lexicon().words(), "word"), name, report.rejects().size()));
    report.lines(session.console.wording()).forEach(session.streams::note);
    if (rejectsFile != null) {
      rejectsFile.writeReport(report.rows(session.console.wording()));
    }
  }
}
