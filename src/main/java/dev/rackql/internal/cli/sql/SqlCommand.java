package dev.rackql.internal.cli.sql;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FileOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.store.usersql.Parameters;
import dev.rackql.internal.words.LoadRequest;
import dev.rackql.internal.words.SqlRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Run SQL on the words, your games, your cards and your own files.",
      "With no query, on a terminal, open a shell."
    },
    footer = {
      "  rackql sql \"select word, score from words where q > 0 and u = 0\"",
      "  rackql sql \"select * from rack_words('aeinrs?')\" -o words.xlsx",
      "  rackql sql --file db/queries/bingos-from-a-stem.sql --param stem=retina",
      "  rackql sql --load mine=mine.csv \"select * from mine join words using (word)\"",
      "  rackql sql --write \"create table to_learn as select word from words where length = 3\""
    })
public final class SqlCommand extends Action {
  @picocli.CommandLine.Parameters(
      paramLabel = "QUERY",
      arity = "0..1",
      description = "One statement or several. A - reads them from standard input.")
  @Nullable String query;

  @Option(names = "--file", paramLabel = "F", description = "Read the SQL from a file.")
  @Nullable String file;

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "The value of :NAME in the SQL. Give it once for each name.")
  List<String> params = new ArrayList<>();

  @Option(names = "--write", description = "Allow changes to tables and views of your own.")
  boolean write;

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up after this long.")
  @Nullable Double timeout;

  @Option(
      names = "--load",
      paramLabel = "NAME=FILE",
      description = "A CSV, TSV, JSON or xlsx file as a table: for this run, or kept with --write.")
  List<String> loads = new ArrayList<>();

  @Option(names = "--replace", description = "Let --load --write replace a table of that name.")
  boolean replace;

  @Mixin FileOptions reading = new FileOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    return !write && loads.isEmpty() && !opensShell(streams) && output.printsText();
  }

  @Override
  public void run(Session session) {
    if (query != null && file != null) {
      throw new BadInputException("Give a query or --file, not both.");
    }

    Parameters.parse(params);
    List<LoadRequest> files = files(session);
    if (opensShell(session.streams)) {
      files.forEach(each -> load(each, session));
      new SqlShell(this, session).run();
      return;
    }
    SqlRequest request = request(text(session.streams), List.of()).warningOfUnused(session.console);
    if (output.toFile()) {
      // Refused now, and not after the files are read.
      output.target();
    }
    Scope scope = session.scope();
    if (write) {
      output.print(
          request.keeping(files.stream().map(each -> each.run(scope)).toList(), scope),
          session.streams);
    } else if (!files.isEmpty() && request.text().isBlank()) {
      throw new BadInputException("Give the SQL to run on it, or add --write to keep the table.");
    } else {
      files.forEach(each -> each.addTemporary(scope));
      print(request, session);
    }
  }

  private boolean opensShell(Streams streams) {
    return query == null && file == null && streams.inIsTerminal();
  }

  private List<LoadRequest> files(Session session) {
    Hints hints = reading.hints();
    if (loads.isEmpty() && (replace || !hints.equals(Hints.NONE))) {
      throw new BadInputException("The options on how to read a file need --load NAME=FILE.");
    }
    Map<String, LoadRequest> files = new LinkedHashMap<>();
    boolean inIsTaken = "-".equals(requireNonNullElse(query, requireNonNullElse(file, "-")));
    for (String load : loads) {
      String[] parts = load.split("=", 2);
      if (parts.length < 2 || parts[1].isEmpty()) {
        throw BadInputException.of(
            "{load} takes NAME=FILE, as in mine=mine.csv, not %s.", quote(load));
      }
      if (parts[1].equals("-") && inIsTaken) {
        throw new BadInputException("Standard input can hold one table, or else the SQL.");
      }
      inIsTaken |= parts[1].equals("-");
      var request =
          new LoadRequest(
              parts[0], FileOptions.opener(atHome(parts[1], session), session), hints, replace);
      if (files.put(request.name(), request) != null) {
        throw BadInputException.of(
            "Two files are to be the table %s. Name them apart.", request.name());
      }
    }
    return List.copyOf(files.values());
  }

  /** Expands a leading ~, which no shell does after NAME= or inside the SQL shell. */
  static String atHome(String path, Session session) {
    return path.startsWith("~/") ? session.streams.folders().home() + path.substring(1) : path;
  }

  /** Loads one file with no SQL to run, as the SQL shell does. */
  void load(LoadRequest file, Session session) {
    Scope scope = session.scope();
    if (write) {
      request("", List.of()).keeping(List.of(file.run(scope)), scope).forEach(none -> {});
    } else {
      file.addTemporary(scope);
    }
  }

  private String text(Streams streams) {
    if (query != null && query.matches("\\S+\\.sql")) {
      throw new BadInputException("To run a file, write --file " + query + ".");
    }
    return query != null && !query.equals("-")
        ? query
        : streams.read(requireNonNullElse(file, "-"), Limits.SCRIPT_BYTES);
  }

  SqlRequest request(String sql, List<String> moreParams) {
    List<String> all = Stream.concat(params.stream(), moreParams.stream()).toList();
    return new SqlRequest(sql, Parameters.parse(all), write, timeout, output.limit);
  }

  void print(SqlRequest request, Session session) {
    output.print(request.run(session.scope()), session.streams);
  }
}
