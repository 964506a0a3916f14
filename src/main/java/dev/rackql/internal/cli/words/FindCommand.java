package dev.rackql.internal.cli.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.words.FindRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Find the words that fit a rack, or that pass the filters.",
    footer = {
      "  rackql find eobmagl",
      "  rackql find 'aeinrs?' --anagram --bonus",
      "  rackql find eobmagl --through '??r*'",
      "  rackql find --pattern 'c?t*' --length 5",
      "  rackql find --length 7 --probability 1-500 --sort probability",
      "  rackql find --only galenic --includes g --length 4- --common",
      "  rackql find --wordle crane=g.y.. --sort commonness",
      "  rackql find 'clint eastwood' --phrase --common",
      "  rackql find - --limit 1 < racks.txt"
    })
public final class FindCommand extends Action {
  @Parameters(
      paramLabel = "RACK",
      arity = "0..*",
      description =
          "Letters, with ? for a blank and [aeiou] for a choice. A - reads a rack a line from"
              + " standard input.")
  List<String> rack = new ArrayList<>();

  @Mixin FilterOptions options = new FilterOptions(Search.OPTIONS);

  @Option(names = "--count", description = "Show only how many words there are.")
  boolean count;

  @Option(
      names = "--show-sql",
      description = "Print the statement, ready for 'rackql sql', and do not run it.")
  boolean showSql;

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    // If the resident ended halfway through the racks, a second run would shuffle them otherwise.
    return output.printsText() && !(rack.contains("-") && options.search(rack).isShuffled());
  }

  @Override
  public void run(Session session) {
    FindRequest request = FindRequest.of(options.search(rack), output.shape()).counting(count);
    if (!showSql) {
      var found = new AtomicLong();
      output.write(RackAnswers.answer(request, session).counted(found), session.streams);
      if (found.get() == 0 && request.search().mayHavePhrases()) {
        session.streams.note("No one word uses every tile. Try --phrase.");
      }
    } else if (RackAnswers.areListed(request)) {
      throw new BadInputException("--show-sql takes one rack, not a list of them.");
    } else {
      output.write(session.scope().read(request::sql) + "\n", session.streams);
    }
  }
}
