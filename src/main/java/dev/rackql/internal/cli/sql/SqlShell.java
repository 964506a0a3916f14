package dev.rackql.internal.cli.sql;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.Installation;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Terminals;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Lexicons;
import dev.rackql.internal.words.SchemaListing;
import dev.rackql.internal.words.SqlRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jooq.ParseContext;
import org.jspecify.annotations.Nullable;

/** The SQL shell. It holds no lock between statements, and each sees the database as it then is. */
final class SqlShell {
  private static final String HELP =
      """
      End a statement with a semicolon. Tab completes; Ctrl-C cancels a query.
        .tables            list the tables and views
        .schema [TABLE]    list the columns
        .format FORMAT     table, words, csv, tsv, json, jsonl or markdown
        .output [FILE]     write the next result to a file (.output FILE --force overwrites)
        .import FILE NAME  load a CSV, TSV, JSON or xlsx file as a table, with any options of --load
        .read FILE         run the SQL in a file, with any --param NAME=VALUE
        .lexicon [NAME]    list the lexicons, or switch to one
        .quit              leave, as Ctrl-D does
      """;
  private static final String WORDS_TO_COMPLETE =
      ".import .read .tables .schema .format .output .lexicon .help .quit select from where order"
          + " group having limit distinct rack_words word_score moves leave_value reverse fits";

  private final SqlCommand command;
  private final Session session;
  private final OutputOptions output;
  private @Nullable String screenFormat;

  SqlShell(SqlCommand command, Session session) {
    this.command = command;
    this.session = session;
    this.output = command.output;
    this.screenFormat = output.format;
  }

  void run() {
    session.scope().database().expectManyQueries();
    session.options.lexicon = session.scope().read(Finder::name);
    try (Terminal terminal = Terminals.open()) {
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new StatementParser())
              .completer((unused, line, candidates) -> complete(candidates))
              .variable(LineReader.HISTORY_FILE, historyFile())
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.CASE_INSENSITIVE, true)
              .option(LineReader.Option.INSERT_TAB, true)
              .build();
      Thread shell = Thread.currentThread();
      terminal.handle(Terminal.Signal.INT, signal -> shell.interrupt());
      String mode = command.write ? "" : ", read-only";
      session.streams.note("rackql " + Installation.version() + mode + ". Type .help for help.");
      while (step(reader)) {
        // A Ctrl-C that came with the last statement must not cancel the next.
        Thread.interrupted();
      }
    } catch (IOException e) {
      throw FailureException.of("Cannot use the terminal", e);
    }
  }

  private boolean step(LineReader reader) {
    try {
      String line = reader.readLine(session.options.lexicon + "> ").strip();
      if (line.matches("(?i)(\\.?(quit|exit)|[.\\\\]q)\\s*;?")) {
        return false;
      }
      if (line.startsWith(".") || line.startsWith("\\")) {
        dotCommand(line.replaceFirst(";$", "").split("\\s+", 2));
      } else if (!line.isEmpty()) {
        execute(line, List.of());
      }
    } catch (EndOfFileException e) {
      return false;
    } catch (UserInterruptException e) {
      // Ctrl-C at the prompt drops the line.
    } catch (BadInputException | FailureException e) {
      ExitCode.report(e, session);
    }
    return true;
  }

  private void execute(String sql, List<String> params) {
    command.print(command.request(sql, params), session);
    if (output.toFile()) {
      session.streams.note("Wrote " + output.file + ".");
      toScreen();
    }
  }

  private void toScreen() {
    output.file = null;
    output.format = screenFormat;
  }

  private void dotCommand(String[] parts) {
    String argument = parts.length > 1 ? parts[1].strip() : null;
    switch (parts[0]) {
      case ".help" -> session.streams.print(HELP);
      case ".tables" -> show(SchemaListing.tables(session.scope()));
      case ".schema" -> show(SchemaListing.columns(session.scope(), argument));
      case ".format" -> {
        Format format = Format.named(requireNonNullElse(argument, "table"));
        if (format.isBinary()) {
          throw BadInputException.of(
              "That format goes to a file: .output FILE.%s", format.extension());
        }
        screenFormat = Choices.name(format);
        output.format = screenFormat;
      }
      case ".import" -> load(requireNonNullElse(argument, ""));
      case ".read" -> read(requireNonNullElse(argument, ""));
      case ".output" -> output(argument);
      case ".lexicon" -> {
        if (argument == null) {
          show(Lexicons.list(session.scope()));
        } else {
          session.options.lexicon = session.scope().withLexicon(argument).read(Finder::name);
        }
      }
      default ->
          throw BadInputException.of(
              "There is no command %s. Type .help for help.", quote(parts[0]));
    }
  }

  private void load(String arguments) {
    var file = ShellFiles.parse(new ShellFiles.Import(), arguments);
    command.load(file.request(session, command.replace), session);
  }

  private void read(String arguments) {
    var script = ShellFiles.parse(new ShellFiles.Read(), arguments);
    execute(script.text(session), script.params);
  }

  private String path(String typed) {
    return SqlCommand.atHome(typed.replaceAll("^['\"]|['\"]$", ""), session);
  }

  private void output(@Nullable String argument) {
    toScreen();
    if (argument != null && !argument.equals("stdout")) {
      Path path = Input.path(path(argument.replaceFirst("\\s+--force$", "")));
      output.force = argument.endsWith(" --force");
      output.file = new OutputFile(path, output.force).path().toString();
      output.format =
          Format.ofFile(path).isPresent() ? null : requireNonNullElse(screenFormat, "table");
    }
  }

  private void show(Rows rows) {
    Format.TABLE.write(rows, session.streams.out(), session.streams.colour());
  }

  private void complete(List<Candidate> candidates) {
    Set<String> names = new TreeSet<>(List.of(WORDS_TO_COMPLETE.split(" ")));
    names.addAll(SchemaListing.tables(session.scope()).column("name", String.class));
    names.addAll(SchemaListing.columns(session.scope(), null).column("column", String.class));
    names.addAll(Lexicons.list(session.scope()).column("name", String.class));
    names.forEach(name -> candidates.add(new Candidate(name)));
  }

  /** Asks for more lines until a statement has its semicolon. */
  private static final class StatementParser extends DefaultParser {
    StatementParser() {
      setEscapeChars(null);
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
      boolean whole =
          line.strip().matches("(?is)|[.\\\\].*|quit|exit") || SqlRequest.isComplete(line);
      if (context == ParseContext.ACCEPT_LINE && !whole) {
        throw new EOFError(-1, -1, "The statement goes on", "");
      }
      return super.parse(line, cursor, context);
    }

    @Override
    public boolean isDelimiterChar(CharSequence buffer, int position) {
      return "(),;=<>+|".indexOf(buffer.charAt(position)) >= 0
          || super.isDelimiterChar(buffer, position);
    }
  }

  /** Creates the history file with the database's permissions. JLine would let everyone read it. */
  private Path historyFile() {
    Path file = session.besideDatabase(".history");
    try {
      Privacy.match(
          session.besideDatabase(".mv.db"), Privacy.ensureFile(file), Privacy.Audience.WRITERS);
    } catch (IOException readOnlyFolder) {
      // The history then lasts as long as the shell does.
    }
    return file;
  }
}
