package dev.rackql.internal.cli.lexicon;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.words.GraphRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "graph",
    description = "Draw the minimal word graph of a few words, as Graphviz DOT.",
    footer = {
      "  rackql lexicon graph car cars cat cats --highlight cats | dot -Tsvg > dawg.svg",
      "  rackql lexicon graph --starts qua --length 4"
    })
final class GraphCommand extends Action {
  @Parameters(
      paramLabel = "WORD",
      arity = "0..*",
      description = "The words; else those that pass the filters.")
  List<String> words = new ArrayList<>();

  @Option(names = "--highlight", paramLabel = "WORD", description = "Colour this word's path.")
  @Nullable String highlight;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file.")
  @Nullable String file;

  @Option(names = "--force", description = "Overwrite the file if it exists.")
  boolean force;

  @Mixin FilterOptions filters = new FilterOptions(Search.FILTERS);

  @Override
  public void run(Session session) {
    String dot = session.run(new GraphRequest(words, filters.search(), highlight)).dot();
    if (file == null) {
      session.streams.print(dot);
    } else {
      new OutputFile(Input.path(file), force).write(dot);
    }
  }
}
