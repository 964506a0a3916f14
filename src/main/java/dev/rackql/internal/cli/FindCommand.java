package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Finder;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "find",
    description = "Find the words that fit a rack, or that pass the filters.",
    footer = {
      "  rackql find eobmagl",
      "  rackql find 'aeinrs?' --anagram --bonus",
      "  rackql find eobmagl --through '??r*'",
      "  rackql find --pattern 'c?t*' --length 5",
      "  rackql find --length 7 --probability 1-500 --sort probability",
      "  rackql find - --limit 1 < racks.txt"
    })
final class FindCommand extends Action {
  @Parameters(
      paramLabel = "RACK",
      arity = "0..*",
      description = "Letters, with ? for a blank. A - reads a rack a line from standard input.")
  List<String> rack = new ArrayList<>();

  @Mixin SearchOptions options = new SearchOptions(Search.OPTIONS);
  @Mixin OutputOptions output = new OutputOptions();

  @Option(names = "--count", order = 52, description = "Show only how many words there are.")
  boolean count;

  @Option(
      names = "--show-sql",
      order = 53,
      description = "Print the statement, ready for 'rackql sql', and do not run it.")
  boolean showSql;

  FindCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Search search = options.search(rack).withLimit(output.limit(Rows.NO_LIMIT));

    if (rack.equals(List.of("-"))) {
      return eachRack(search);
    }
    if (showSql) {
      output.write(
          session
                  .scope()
                  .read(
                      finder ->
                          count
                              ? finder.countSql(search)
                              : finder.findSql(search, output.columns()))
              + "\n",
          session.streams);
    } else {
      List<String> columns = output.wordColumns();
      output.write(
          session
              .scope()
              .rows(finder -> count ? finder.count(search) : finder.find(search, columns)),
          session.streams);
    }
    return Cli.DONE;
  }

  private int eachRack(Search search) {
    if (showSql) {
      throw new BadInputException("--show-sql takes one rack, not a list of them.");
    }
    List<String> named =
        output.wordColumns().stream().filter(column -> !column.equals("rack")).toList();
    List<String> columns = named.isEmpty() ? List.of("word", "score", "blanks") : named;
    var lines = new EachLine(session);
    session.scope().database().expectManyQueries();
    output.write(
        session
            .scope()
            .rows(
                finder -> {
                  // A wrong filter is told once, and not for every line.
                  finder.countSql(search.withRack("?"));
                  return lines.answer(
                      Column.text("rack"),
                      count ? List.of(Column.integer("count")) : Finder.columns(columns),
                      (number, line) ->
                          new EachLine.Answer(
                              line,
                              count
                                  ? finder.count(search.withRack(line))
                                  : finder.find(search.withRack(line), columns)));
                }),
        session.streams);
    return lines.exitCode();
  }
}
