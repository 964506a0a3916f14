package dev.rackql.internal.cli.study;

import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.CardReports;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.study.zyzzyva.ExportCardbox;
import dev.rackql.internal.study.zyzzyva.ImportCardbox;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that move cards in from Zyzzyva, and out to it. */
final class CardboxCommands {
  private static final String KIND =
      "anagrams or hooks; else anagrams, unless the file is Hooks.db.";

  private CardboxCommands() {}

  @Command(
      name = "import",
      description = "Make cards of a Zyzzyva cardbox, with its due dates and counts.",
      footer = "  rackql study import Zyzzyva/quiz/data/CSW21/Anagrams.db -l csw")
  static final class Import extends Action {
    @Parameters(paramLabel = "FILE.db", description = "The cardbox.")
    String file = "";

    @Option(names = "--deck", paramLabel = "D", description = "The deck to add to (zyzzyva).")
    @Nullable String deck;

    @Option(names = "--kind", paramLabel = "K", description = KIND)
    @Nullable String kind;

    @Option(
        names = "--rejects",
        paramLabel = "FILE",
        description = "List every skipped row in this file.")
    @Nullable String rejects;

    @Option(names = "--force", description = "Overwrite the --rejects file if it exists.")
    boolean force;

    @Override
    public void run(Session session) {
      OutputFile skipped = rejects == null ? null : new OutputFile(Input.path(rejects), force);
      var report = session.run(ImportCardbox.of(Input.path(file), kind, deck));
      CardReports.of(report).forEach(session.streams::note);
      if (skipped != null) {
        skipped.writeReport(report.rejects());
      }
    }
  }

  @Command(
      name = "export",
      description = "Write the cards as a Zyzzyva cardbox.",
      footer = "  rackql study export Anagrams.db")
  static final class Export extends Action {
    @Parameters(paramLabel = "FILE.db", description = "The file to write.")
    String file = "";

    @Mixin DeckOption only = new DeckOption();

    @Option(names = "--kind", paramLabel = "K", description = KIND)
    @Nullable String kind;

    @Option(names = "--force", description = "Overwrite the file if it exists.")
    boolean force;

    @Override
    public void run(Session session) {
      var request = ExportCardbox.of(new OutputFile(Input.path(file), force), kind, only.deck);
      int cards = session.run(request).cards();
      session.streams.note(
          "Wrote " + Counts.of(cards, "card") + " to " + file + ", as a Zyzzyva cardbox.");
    }
  }
}
