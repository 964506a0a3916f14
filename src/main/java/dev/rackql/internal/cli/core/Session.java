package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Progress;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.term.ShellWords;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.model.Times;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command: the options that every command takes, and the database that they lead to. */
@Command(
    name = "rackql",
    synopsisSubcommandLabel = "COMMAND",
    description = "A word table that you can query, with your games and study cards beside it.",
    footer = {
      "%nExamples:",
      "  rackql find eobmagl",
      "  rackql sql \"select word from words where q > 0 and u = 0\"",
      "  rackql find --help"
    })
public final class Session implements Wording, AutoCloseable {
  @Option(
      names = "--db",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "The database file; else RACKQL_DB; else the usual one.")
  @Nullable String db;

  @Option(
      names = {"-l", "--lexicon"},
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "The lexicon to use in place of the default one.")
  public @Nullable String lexicon;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  public boolean debug;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  public boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  public boolean version;

  public final Streams streams;
  public final Progress progress;

  /** The command that was named, once the line is parsed. */
  public @Nullable CommandSpec command;

  /** As it was typed, for the history of the database. */
  public String commandLine = "";

  /** For a command that runs to its end. */
  public int exitCode = ExitCode.DONE;

  /** Why an answer lacks its end, to be told after the rest of it. */
  public @Nullable Message cutShort;

  /** Whether a signal has asked the work to stop. */
  volatile boolean stopping;

  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private @Nullable Thread stopOnSignal;
  private @Nullable Database database;
  private @Nullable Integer dayStarts;
  private @Nullable Thread applyOnSignal;

  public Session(Streams streams) {
    this.streams = streams;
    this.progress = new ProgressBar(streams, this);
  }

  /** A field is the command's option of that name. */
  @Override
  public @Nullable String of(String field) {
    if (field.equals("each-line")) {
      return "-";
    }
    String option = "--" + field;
    // Any command that misses a model or a game's lexicon tells how to provide it.
    boolean offered =
        field.equals("model-only")
            || field.equals("for")
            || (command != null
                && (command.findOption(option) != null
                    || command.negatedOptionsMap().containsKey(option)));
    return offered ? option : null;
  }

  public Scope scope() {
    if (database == null) {
      database =
          Databases.open(databaseFile(), progress)
              .startingFrom(Installation.starter())
              .forCommand(commandLine);
    }
    return new Scope(database, lexicon, progress);
  }

  /** On the lexicon that a command's own argument names, if it has one. */
  public Scope scope(@Nullable String name) {
    return name == null ? scope() : scope().withLexicon(name);
  }

  /** Once the command is done, tells what the user may want to do about their data. */
  public void printAdvice() {
    if (database == null) {
      return;
    }
    String rackql = db == null ? "rackql" : "rackql --db " + ShellWords.argument(db);
    for (Path copy : database.files().conflicted().find()) {
      progress.warn(
          "%s seems to be a conflicted copy from a synced folder. To add its work, run: %s data"
              + " merge %s",
          requireNonNull(copy.getFileName()), rackql, ShellWords.argument(copy.toString()));
    }
    if (database.hasWrittenUndoable()) {
      streams.note("To take this back, run: " + rackql + " data undo");
    }
  }

  /** For a command that takes answers: the journal is folded however it ends, but for a kill. */
  public void applyJournalAtEnd() {
    applyOnSignal = new Thread(scope()::withJournalApplied, "rackql-fold");
    Runtime.getRuntime().addShutdownHook(applyOnSignal);
  }

  /** For work that can stop and save: Ctrl-C asks it to, and the process waits until it has. */
  public void stopOnSignal() {
    stopOnSignal =
        new Thread(
            () -> {
              stopping = true;
              closed.join();
            },
            "rackql-stop");
    Runtime.getRuntime().addShutdownHook(stopOnSignal);
  }

  /** That work is over, so from now on Ctrl-C ends the process at once. */
  public void endOnSignal() {
    if (cancel(stopOnSignal)) {
      stopOnSignal = null;
    }
  }

  /** False if the process is ending already. */
  private static boolean cancel(@Nullable Thread onSignal) {
    try {
      return onSignal == null || Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException running) {
      return false;
    }
  }

  /** The time that was typed, or for null the present. */
  public OffsetDateTime time(@Nullable String typed) {
    ZoneId zone = ZoneId.systemDefault();
    return typed == null ? Times.now(zone) : Times.parse(typed, zone, this::dayStarts);
  }

  private int dayStarts() {
    if (dayStarts == null) {
      dayStarts = Quiz.dayStarts(scope());
    }
    return dayStarts;
  }

  Path databaseFile() {
    if (db != null && db.isBlank()) {
      throw new BadInputException("--db needs the name of a file.");
    }
    return Optional.ofNullable(db)
        .or(() -> streams.variable("RACKQL_DB"))
        .map(Input::path)
        .orElseGet(() -> Installation.dataFolder(streams).resolve("rackql"));
  }

  /** A file whose name is the database's, with this ending. */
  public Path besideDatabase(String ending) {
    return Path.of(databaseFile().toString().replaceFirst("\\.mv\\.db$", "") + ending);
  }

  @Override
  public void close() {
    closed.complete(true);
    if (applyOnSignal != null) {
      scope().withJournalApplied();
    }
    // A hook that is running needs the database, and the process ends with it.
    if (cancel(applyOnSignal) && cancel(stopOnSignal) && database != null) {
      database.close();
    }
  }
}
