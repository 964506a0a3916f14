package dev.rackql.internal.cli.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.GameMessages;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.play.EquipmentOptions;
import dev.rackql.internal.games.fetch.FetchGames;
import dev.rackql.internal.games.fetch.GameLink;
import dev.rackql.internal.games.fetch.Sites;
import dev.rackql.internal.games.report.ExportGames;
import dev.rackql.internal.games.report.GamesRequest;
import dev.rackql.internal.games.stored.DeleteGames;
import dev.rackql.internal.games.stored.GameIds;
import dev.rackql.internal.games.stored.ImportGames;
import dev.rackql.internal.games.stored.MergePlayers;
import dev.rackql.internal.games.stored.SetGameLexicon;
import dev.rackql.internal.input.FileCollector;
import dev.rackql.internal.output.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on stored games. */
@Command(
    description = "Keep your games, review them, and find your mistakes.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExamples:%n",
    subcommands = {
      GamesCommand.Import.class,
      GameReports.Listing.class,
      ReviewCommand.class,
      GameReports.Mistakes.class,
      GameReports.Stats.class,
      GamesCommand.SetLexicon.class,
      GamesCommand.Merge.class,
      GamesCommand.Export.class,
      GamesCommand.Delete.class
    },
    footer = {
      "  rackql games import season/",
      "  rackql games review",
      "  rackql games mistakes --player me"
    })
public final class GamesCommand {
  /** Which games a command is about. */
  static final class Ids {
    @Parameters(paramLabel = "ID", arity = "0..*", description = "Games, such as 3 or 3-7.")
    List<String> typed = new ArrayList<>();

    GameIds get() {
      return new GameIds(typed);
    }

    GamesRequest events(OutputOptions output) {
      return new GamesRequest(GamesRequest.Report.EVENTS, get(), null, null, null, output.shape());
    }
  }

  @Command(
      name = "import",
      description = "Store games, each once. A bad file is named, and the rest go in.",
      footer = {
        "  rackql games import season/",
        "  rackql games import nationals.zip friday.gcg -l csw",
        "  rackql games import woogles:NICK --limit 50"
      })
  static final class Import extends Action {
    @Parameters(
        paramLabel = "PATH",
        arity = "1..*",
        description =
            "GCG files, folders, zips or URLs; a game's link on Woogles or cross-tables; or"
                + " woogles:NICK for a player's games. A - is standard input.")
    List<String> places = new ArrayList<>();

    @Option(
        names = "--limit",
        paramLabel = "N",
        description = "Only a Woogles player's newest N games.")
    @Nullable Long limit;

    @Mixin EquipmentOptions equipment = new EquipmentOptions();

    @Override
    public void run(Session session) {
      FileCollector files = ImportGames.collector();
      List<GameLink> links = new ArrayList<>();
      for (String place : places) {
        if (place.equals("-")) {
          files.add(session.streams.standardInput(Limits.IMPORT_BYTES));
        } else {
          GameLink.parse(place).ifPresentOrElse(links::add, () -> files.add(place));
        }
      }
      var request = new ImportGames(files, equipment.spec(), session.options.lexicon != null);
      var fetch = new FetchGames(links, Sites.of(session.streams::variable), limit, request);
      if (!links.isEmpty()) {
        session.signals.stopGently();
      }
      FetchGames.Report report = session.run(fetch);
      GameMessages.tell(request, report, session.console);
      ImportGames.Report imported = report.imported();
      boolean isWhole = imported.faults().isEmpty() && imported.games().size() + report.had() > 0;
      session.exitCode =
          report.failure().isPresent()
              ? ExitCode.FAILURE
              : isWhole ? ExitCode.DONE : ExitCode.BAD_INPUT;
    }
  }

  @Command(
      name = "lexicon",
      description = "Give games another lexicon. Their reviews are then due again.",
      footer = {"  rackql games lexicon csw 3 7-9", "  rackql games lexicon english --for NWL2023"})
  static final class SetLexicon extends Action {
    @Parameters(
        index = "0",
        paramLabel = "NAME",
        description = "The lexicon that is to judge them.")
    String name = "";

    @Parameters(
        index = "1..*",
        paramLabel = "ID",
        arity = "0..*",
        description = "Games, such as 3 or 3-7; else all of them.")
    List<String> ids = new ArrayList<>();

    @Option(
        names = "--for",
        paramLabel = "LEXICON",
        description = "The games whose records name this one, now and later.")
    @Nullable String named;

    @Override
    public void run(Session session) {
      var report = session.run(new SetGameLexicon(name, new GameIds(ids), named));
      String later =
          named == null ? "" : " of " + named.strip() + ", and any that you import later";
      session.console.tell(
          "%s now judges %s%s.", report.lexicon(), Counts.of(report.games(), "game"), later);
    }
  }

  @Command(
      name = "merge",
      description =
          "Make one player of several nicknames, in the games that you have and those to come.",
      footer = {
        "  rackql games merge me you JSmith j_smith",
        "  rackql games merge --undo j_smith"
      })
  static final class Merge extends Action {
    @Parameters(
        paramLabel = "NAME",
        arity = "1..*",
        description = "The name to keep, which may be new, and then the others.")
    List<String> names = new ArrayList<>();

    @Option(names = "--undo", description = "Let these nicknames stand alone again.")
    boolean undo;

    @Override
    public void run(Session session) {
      if (undo) {
        int games = session.run(new MergePlayers.Undo(names));
        session.console.tell("Put the records' own nicks back in %s.", Counts.of(games, "game"));
      } else if (names.size() < 2) {
        throw new BadInputException(
            "Give the name to keep, and then the nicknames to merge into it.");
      } else {
        var merged = session.run(new MergePlayers(names.get(0), names.subList(1, names.size())));
        session.console.tell(
            "%s now has %s, as %s.",
            merged.player(), Counts.of(merged.games(), "game"), Counts.some(merged.nicks()));
      }
    }
  }

  @Command(
      name = "export",
      description = {
        "Write a game's record (gcg), its review as a page (html), or many records (zip).",
        "In a format of rows, it writes their turns."
      },
      footer = {
        "  rackql games export 3",
        "  rackql games export 3 -o review.html",
        "  rackql games export -o season.zip",
        "  rackql games export 3-7 -o turns.xlsx"
      })
  static final class Export extends Action {
    @Mixin Ids ids = new Ids();
    @Mixin OutputOptions output = new OutputOptions();

    @Override
    public void run(Session session) {
      Optional<ExportGames.Form> form =
          ExportGames.Form.named(output.formatName().orElse(output.columns == null ? "gcg" : ""));
      if (form.isEmpty()) {
        output.write(session.run(ids.events(output)), session.streams);
      } else if (output.columns != null || output.limit != null) {
        throw new BadInputException(
            "--columns and --limit need a format of rows, such as --format csv.");
      } else if (output.toFile()) {
        output.target().write(session.run(new ExportGames(ids.get(), form.get())));
      } else if (form.get() == ExportGames.Form.ZIP) {
        throw new BadInputException("A zip needs a file. Add -o FILE.zip.");
      } else {
        String text = new String(session.run(new ExportGames(ids.get(), form.get())), UTF_8);
        session.streams.print(
            session.streams.outIsTerminal()
                ? text.lines().map(Cells::oneLine).collect(joining("\n", "", "\n"))
                : text);
      }
    }
  }

  @Command(
      name = "delete",
      description = "Delete games, with their reviews. Their cards stay.",
      footer = "  rackql games delete 3 7-9")
  static final class Delete extends Action {
    @Mixin Ids ids = new Ids();

    @Option(names = "--all", description = "Every game.")
    boolean all;

    @Override
    public void run(Session session) {
      int games = session.run(new DeleteGames(ids.get(), all));
      session.console.tell("Deleted %s.", Counts.of(games, "game"));
    }
  }
}
