package dev.rackql.internal.cli.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.words.FindRequest;
import dev.rackql.internal.words.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Write words to a file: a list, a sheet to print, a workbook.",
      "The file's extension names the format."
    },
    footer = {
      "  rackql export threes.xlsx --length 3",
      "  rackql export sevens.html --length 7 --probability 1-500 --sort probability",
      "  rackql export short.html --length 2-3 --compact",
      "  rackql export club.html --club --clean",
      "  rackql export cards.txt --format anki --length 2",
      "  rackql export rack.csv 'aeinrs?'"
    })
public final class ExportCommand extends Action {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description =
          "txt, csv, tsv, json, jsonl, md, xlsx, sql, sqlite, html, anki or zyzzyva. A - is"
              + " standard output.")
  String file = "";

  @Parameters(
      index = "1..*",
      paramLabel = "RACK",
      arity = "0..*",
      description =
          "Only the words that fit these letters. A - reads a rack a line from standard input.")
  List<String> rack = new ArrayList<>();

  @Mixin FilterOptions options = new FilterOptions(Search.OPTIONS);

  @Option(names = "--compact", description = "Make a cheat sheet, with hooks and no definitions.")
  boolean compact;

  @Option(
      names = "--club",
      description = "Make a club's cheat sheet: twos, threes, J, Q, X and Z words, vowel dumps.")
  boolean club;

  @Option(names = "--title", paramLabel = "TEXT", description = "The heading of a sheet.")
  @Nullable String title;

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Session session) {
    if (output.file != null) {
      throw new BadInputException("export takes its file as the first argument, not with -o.");
    }
    output.file = file;
    var written = new AtomicLong();
    FindRequest request =
        FindRequest.export(options.search(rack), output.shape(), new Sheet(title, compact, club));
    String noun = request.search().has(Setting.PHRASE) ? "phrase" : "word";
    output.write(
        RackAnswers.answer(request, session).counted(written),
        session.streams,
        () -> {
          // A word may be in several of a club's lists.
          String what = club ? "the club sheet" : Counts.of(written.get(), noun);
          session.streams.note("Wrote " + what + " to " + file + ".");
        });
  }
}
