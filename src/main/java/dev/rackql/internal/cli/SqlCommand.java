package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.store.Parameters;
import dev.rackql.internal.words.SqlRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run SQL on the word table. With no query, on a terminal, open a shell.",
    footer = {
      "  rackql sql \"select word, score from words where q > 0 and u = 0\"",
      "  rackql sql \"select * from rack_words('aeinrs?')\" -o words.xlsx",
      "  rackql sql --file db/queries/bingos-from-a-stem.sql --param stem=retina",
      "  rackql sql --write \"create table to_learn as select word from words where length = 3\""
    })
@LongRunning
final class SqlCommand extends Action {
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

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  void run(Session session) {
    if (query != null && file != null) {
      throw new BadInputException("Give a query or --file, not both.");
    }

    if (query == null && file == null && session.streams.inIsTerminal()) {
      new SqlShell(this, session).run();
    } else {
      print(request(text(session.streams)).warningOfUnused(session.progress), session);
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

  SqlRequest request(String sql) {
    return new SqlRequest(sql, Parameters.parse(params), write, timeout, output.limit);
  }

  void print(SqlRequest request, Session session) {
    output.print(request.rows(session.scope()), session.streams);
  }
}
