package dev.rackql.internal.cli.lexicon;

import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.words.DeriveRequest;
import dev.rackql.internal.words.EditRequest;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.ResetRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on lexicons. The short ones are here. */
@Command(
    description = "Import, list, change and delete word lists.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      ImportCommand.class,
      LexiconCommand.ListAll.class,
      LexiconCommand.Info.class,
      LexiconCommand.Use.class,
      LexiconCommand.Edit.class,
      DefineCommand.class,
      LexiconCommand.Derive.class,
      LexiconCommand.Reset.class,
      LexiconCommand.Delete.class,
      LexiconCommand.Verify.class,
      GraphCommand.class,
      TrainCommand.class
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  rackql lexicon import csw CSW21.txt",
      "  rackql lexicon use csw",
      "  rackql lexicon list"
    })
public final class LexiconCommand {

  @Command(name = "list", description = "List the lexicons.", footer = "  rackql lexicon list")
  static final class ListAll extends Action {
    @Mixin OutputOptions output = new OutputOptions();

    @Override
    public void run(Session session) {
      output.print(session.run(Lexicons::list), session.streams);
    }
  }

  @Command(
      name = "info",
      description = "Describe a lexicon, with the JDBC URL for an outside client.",
      footer = "  rackql lexicon info english")
  static final class Info extends Action {
    @Parameters(
        paramLabel = "NAME",
        arity = "0..1",
        description = "The lexicon; else the default one.")
    @Nullable String name;

    @Mixin OutputOptions output = new OutputOptions();

    @Override
    public void run(Session session) {
      Rows info = output.shape().trim(Lexicons.info(session.scope(name)));
      // One row this wide reads better down the screen.
      output.write(
          output.format() != Format.TABLE
              ? info
              : Rows.of(
                  info.toMaps().stream().flatMap(row -> row.entrySet().stream()).toList(),
                  List.of(Column.text("property"), Column.text("value")),
                  cell -> List.of(cell.getKey(), cell.getValue())),
          session.streams);
    }
  }

  @Command(
      name = "use",
      description = "Make a lexicon the default one.",
      footer = "  rackql lexicon use csw")
  static final class Use extends Action {
    @Parameters(paramLabel = "NAME", description = "The lexicon.")
    String name = "";

    @Override
    public void run(Session session) {
      session.streams.note(
          "The default lexicon is now " + session.run(new Lexicons.Use(name)).name() + ".");
    }
  }

  @Command(
      name = "edit",
      description = "Add words, remove them, or say which are offensive.",
      footer = {
        "  rackql lexicon edit english --add yeet,yeets --remove zzz",
        "  rackql lexicon edit english --offensive damn,damns --inoffensive fart"
      })
  static final class Edit extends Action {
    @Parameters(paramLabel = "NAME", description = "The lexicon.")
    String name = "";

    @Option(
        names = "--add",
        paramLabel = "W",
        split = "[,\\s]+",
        splitSynopsisLabel = ",",
        description = "Words to add.")
    List<String> add = new ArrayList<>();

    @Option(
        names = "--remove",
        paramLabel = "W",
        split = "[,\\s]+",
        splitSynopsisLabel = ",",
        description = "Words to remove.")
    List<String> remove = new ArrayList<>();

    @Option(
        names = "--offensive",
        paramLabel = "W",
        split = "[,\\s]+",
        splitSynopsisLabel = ",",
        description = "Words for --clean to leave out. Name each form.")
    List<String> offensive = new ArrayList<>();

    @Option(
        names = "--inoffensive",
        paramLabel = "W",
        split = "[,\\s]+",
        splitSynopsisLabel = ",",
        description = "Words for --clean to keep.")
    List<String> inoffensive = new ArrayList<>();

    @Override
    public void run(Session session) {
      int words = session.run(new EditRequest(name, add, remove, offensive, inoffensive)).words();
      if (!add.isEmpty() || !remove.isEmpty()) {
        session.streams.note(name + " now has " + Counts.of(words, "word") + ".");
      }
      if (!offensive.isEmpty()) {
        session.streams.note("--clean now leaves out " + Counts.some(offensive) + ".");
      }
      if (!inoffensive.isEmpty()) {
        session.streams.note("--clean now keeps " + Counts.some(inoffensive) + ".");
      }
    }
  }

  @Command(
      name = "derive",
      description = "Make a lexicon of the words that pass the filters.",
      footer = {
        "  rackql lexicon derive short --length 2-8",
        "  rackql lexicon derive friends --tiles wwf"
      })
  static final class Derive extends Action {
    @Parameters(paramLabel = "NAME", description = "The new lexicon's name.")
    String name = "";

    @Option(
        names = "--tiles",
        paramLabel = "T",
        description = "Give it another tile set, by name or from a file.")
    @Nullable String tiles;

    @Option(names = "--replace", description = "Replace a lexicon of that name.")
    boolean replace;

    @Mixin FilterOptions filters = new FilterOptions(Search.FILTERS);

    @Override
    public void run(Session session) {
      int words = session.run(new DeriveRequest(name, filters.search(), tiles, replace)).words();
      session.streams.note("Made " + name + " with " + Counts.of(words, "word") + ".");
    }
  }

  @Command(
      name = "reset",
      description = "Drop a lexicon's training. The bundled one also gets its own words back.",
      footer = "  rackql lexicon reset english")
  static final class Reset extends Action {
    @Parameters(
        paramLabel = "NAME",
        arity = "0..1",
        description = "The lexicon; else the default one.")
    @Nullable String name;

    @Override
    public void run(Session session) {
      ResetRequest.Report report = session.run(new ResetRequest(name));
      session.streams.note(
          report.lexicon()
              + switch (report.outcome()) {
                case AS_SHIPPED -> " is now as it was shipped.";
                case UNTRAINED -> " has lost its training, and keeps its words.";
                case HAD_NO_TRAINING -> " has no training to drop.";
              });
    }
  }

  @Command(
      name = "delete",
      description = "Delete a lexicon.",
      footer = "  rackql lexicon delete short")
  static final class Delete extends Action {
    @Parameters(paramLabel = "NAME", description = "The lexicon.")
    String name = "";

    @Override
    public void run(Session session) {
      session.streams.note("Deleted " + session.run(new Lexicons.Delete(name)).name() + ".");
    }
  }

  @Command(
      name = "verify",
      description = "Read the whole database, to find any damage.",
      footer = "  rackql lexicon verify")
  static final class Verify extends Action {
    @Override
    public void run(Session session) {
      List<Lexicon> lexicons = session.run(Lexicons::verify);
      session.streams.print(
          "No damage: read %s in %s, and all other tables.\n"
              .formatted(
                  Counts.of(lexicons.stream().mapToLong(Lexicon::words).sum(), "word"),
                  Counts.of(lexicons.size(), "lexicon")));
    }
  }
}
