package dev.rackql.internal.cli;

import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.CardReports;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.data.Backup;
import dev.rackql.internal.data.Merge;
import dev.rackql.internal.data.Merged;
import dev.rackql.internal.data.Restore;
import dev.rackql.internal.data.StateHistory;
import dev.rackql.internal.data.Undo;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.copies.DataCounts;
import dev.rackql.internal.study.model.Times;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on all that a user has stored. */
@Command(
    description = "Undo a change, back up, restore, or merge another computer's.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      DataCommand.ShowHistory.class,
      DataCommand.UndoLast.class,
      DataCommand.BackUp.class,
      DataCommand.GoBack.class,
      DataCommand.MergeIn.class
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  rackql data undo",
      "  rackql data backup backup.mv.db",
      "  rackql data merge laptop.mv.db"
    })
final class DataCommand {
  @Command(
      name = "history",
      description = "List the earlier states of the database that are kept.",
      footer = "  rackql data history")
  static final class ShowHistory extends Action {
    @Mixin OutputOptions output = new OutputOptions();

    @Override
    public void run(Session session) {
      output.print(session.run(new StateHistory()), session.streams);
    }
  }

  @Command(
      name = "undo",
      description = "Take back the last delete or replacement. Answers and games since then stay.",
      footer = "  rackql data undo")
  static final class UndoLast extends Action {
    @Override
    public void run(Session session) {
      Undo.Report report = session.run(new Undo());
      session.streams.note(
          "Took back '%s', of %s."
              .formatted(report.state().before(), Times.text(report.state().keptAt())));
      report
          .since()
          .map(DataCommand::additions)
          .filter(added -> !added.isEmpty())
          .ifPresent(
              added ->
                  session.streams.note(
                      "Kept what has come since: " + String.join(", ", added) + "."));
    }
  }

  @Command(
      name = "backup",
      description = "Write a checked, complete copy of the database. It is safe during a quiz.",
      footer = "  rackql data backup backup.mv.db --force")
  static final class BackUp extends Action {
    @Parameters(paramLabel = "FILE", description = "The copy, such as backup.mv.db.")
    String file = "";

    @Option(names = "--force", description = "Overwrite the file if it exists.")
    boolean force;

    @Override
    public void run(Session session) {
      DataCounts held = session.run(new Backup(Input.path(file), force));
      session.streams.note("Backed up to %s, with %s.".formatted(file, held.describe()));
    }
  }

  @Command(
      name = "restore",
      description = "Go back to a kept state or a backup. The present file is kept.",
      footer = {"  rackql data restore 7", "  rackql data restore backup.mv.db"})
  static final class GoBack extends Action {
    @Parameters(
        paramLabel = "ID_OR_FILE",
        description = "An id from 'rackql data history', or a database file.")
    String idOrFile = "";

    @Override
    public void run(Session session) {
      DataCounts held = session.run(new Restore(idOrFile));
      session.streams.note(
          "Restored the database from %s. It now has %s."
              .formatted(
                  idOrFile.matches("\\d+") ? "state " + idOrFile : idOrFile, held.describe()));
    }
  }

  @Command(
      name = "merge",
      description = "Add another database's cards, answers, games, lexicons and tables.",
      footer = "  rackql data merge laptop.mv.db")
  static final class MergeIn extends Action {
    @Parameters(paramLabel = "FILE", description = "A database of any release. It stays as it is.")
    String file = "";

    @Override
    public void run(Session session) {
      Merge.Report report = session.run(new Merge(Input.path(file)));
      Merged merged = report.merged();
      session.streams.note(
          !merged.hasChanged()
              ? "There was nothing to add from " + file + "."
              : additions(merged).isEmpty()
                  ? "Merged " + file + "."
                  : "Merged %s, which added %s."
                      .formatted(file, String.join(", ", additions(merged))));
      merged
          .study()
          .settings()
          .ifPresent(
              settings ->
                  session.streams.note(
                      "Its study settings were chosen later, so the cards are now scheduled for "
                          + CardReports.of(settings)
                          + "."));
      if (merged.games().fuller() > 0) {
        session.streams.note(
            "To review the turns that a fuller record has brought, run: "
                + session.program()
                + " games review");
      }
      if (report.wasConflicted()) {
        session.streams.note(
            merged.hasLeftAny()
                ? "Keep that conflicted copy for as long as you need what could not be merged."
                : "You can now delete that conflicted copy.");
      }
    }
  }

  /** Names each kind of thing that a merge added. */
  private static List<String> additions(Merged merged) {
    List<String> added = new ArrayList<>();
    added.add(Counts.of(merged.study().cards(), "card"));
    added.add(Counts.of(merged.study().answers(), "answer"));
    added.add(Counts.of(merged.games().games(), "game"));
    added.add(Counts.of(merged.unfinished().games(), "unfinished game"));
    added.add(Counts.of(merged.games().fuller(), "fuller record"));
    added.add(Counts.of(merged.games().turns(), "reviewed turn"));
    added.add(Counts.of(merged.games().nicknames(), "nickname"));
    added.removeIf(count -> count.startsWith("0 "));
    merged.lexicons().added().forEach(name -> added.add("the lexicon " + name));
    List<String> tables = merged.tables().added();
    if (!tables.isEmpty()) {
      added.add(
          (tables.size() == 1 ? "your table or view " : "your tables and views ")
              + Counts.some(tables));
    }
    return added;
  }
}
