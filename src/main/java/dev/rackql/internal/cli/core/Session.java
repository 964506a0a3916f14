package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.term.ShellWords;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.store.Database;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** One run of a command: its streams and options, and the database, which opens on first use. */
public final class Session implements AutoCloseable {
  public final GlobalOptions options = new GlobalOptions();
  public final Signals signals = new Signals();
  public final Streams streams;
  public final Console console;

  /** The exit code, unless an error ends the command. */
  public int exitCode = ExitCode.DONE;

  private final Host host;
  private String commandLine = "";
  private @Nullable Database database;

  public Session(Streams streams, Host host) {
    this.host = host;
    this.streams = streams;
    this.console = new Console(streams);
  }

  /** Call it once the line is parsed, with the command that it names. */
  public void begin(CommandSpec command, String... args) {
    commandLine = ShellWords.command(args);
    console.useWording(new OptionWording(command, program()));
  }

  public void perform(Action command) {
    host.admit(command, this);
    command.run(this);
    printAdvice();
  }

  /** The database's file, if the command has used it. */
  public Optional<Path> usedFile() {
    return Optional.ofNullable(database).map(used -> used.files().given());
  }

  /** How a command line must start to reach the same database. */
  public String program() {
    return options.db == null ? "rackql" : "rackql --db " + ShellWords.argument(options.db);
  }

  public Scope scope() {
    var caller = new Caller(console, console, signals);
    if (database == null) {
      database = host.open(databaseFile(), caller).forCommand(commandLine);
    }
    return new Scope(database, options.lexicon, caller);
  }

  /** The scope for the lexicon that a command's own argument names, if it names one. */
  public Scope scope(@Nullable String name) {
    return name == null ? scope() : scope().withLexicon(name);
  }

  public <R> R run(Request<R> request) {
    return request.run(scope());
  }

  private Path databaseFile() {
    if (options.db != null && options.db.isBlank()) {
      throw new BadInputException("--db needs the name of a file.");
    }
    return Optional.ofNullable(options.db)
        .or(() -> streams.variable("RACKQL_DB"))
        .map(Input::path)
        .orElseGet(() -> streams.folders().databaseFolder(Installation.code()).resolve("rackql"));
  }

  /** A file whose name is the database's, with this ending. */
  public Path besideDatabase(String ending) {
    return Path.of(databaseFile().toString().replaceFirst("\\.mv\\.db$", "") + ending);
  }

  /** For a command that takes answers. They reach the tables when it ends, even by Ctrl-C. */
  public void applyJournalAtEnd() {
    signals.atEnd(scope()::withJournalApplied);
  }

  /** Points out conflicted copies of the database, and says how to undo what the command did. */
  public void printAdvice() {
    if (database == null) {
      return;
    }
    for (Path copy : database.files().conflicted().find()) {
      console.warn(
          "%s seems to be a conflicted copy from a synced folder. To add its work, run: %s data"
              + " merge %s",
          requireNonNull(copy.getFileName()), program(), ShellWords.argument(copy.toString()));
    }
    if (database.hasWrittenUndoable()) {
      streams.note("To take this back, run: " + program() + " data undo");
    }
  }

  @Override
  public void close() {
    if (signals.close() && database != null) {
      host.close(database);
    }
  }
}
