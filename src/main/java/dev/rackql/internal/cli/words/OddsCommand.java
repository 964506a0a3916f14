package dev.rackql.internal.cli.words;

import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FilterOptions;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.OddsTable;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.OddsRequest;
import dev.rackql.internal.words.OddsRequest.Listing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Give the exact odds of drawing a word.",
      "With no word, those of any that passes the filters."
    },
    footer = {
      "  rackql odds retains",
      "  rackql odds --times 2",
      "  rackql odds --by-length --blanks 2",
      "  rackql odds --keep aeinst --bag 'aeioqrsvz?' --draws"
    })
public final class OddsCommand extends Action {
  @Parameters(
      paramLabel = "WORD",
      arity = "0..*",
      description = "The words to draw. With none, any word of --length tiles (7 by default).")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--blanks",
      paramLabel = "K",
      description = "At most K blanks are wild; else a row for each of 0, 1 and 2.")
  @Nullable Integer blanks;

  @Option(
      names = "--times",
      paramLabel = "N",
      description = "The same letters in N racks running, none put back.")
  @Nullable Integer times;

  @Option(
      names = "--keep",
      paramLabel = "TILES",
      description = "Hold these tiles, and draw the rest.")
  @Nullable String keep;

  @Option(
      names = "--bag",
      paramLabel = "TILES",
      description = "Draw from these unseen tiles, not from a full bag.")
  @Nullable String bag;

  @Option(names = "--draws", description = "With --keep, list the draws that make a word.")
  boolean draws;

  @Option(names = "--by-length", description = "Answer for each length, with a chart.")
  boolean byLength;

  @Mixin FilterOptions filters = new FilterOptions(Search.FILTERS);
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    return output.printsText();
  }

  @Override
  public void run(Session session) {
    var request =
        new OddsRequest(
            words,
            filters.search(),
            blanks,
            times,
            keep,
            bag,
            byLength,
            draws ? Listing.DRAWS : Listing.CHANCES);
    Rows odds = output.shape().trim(request.run(session.scope()));
    output.write(output.format() == Format.TABLE ? OddsTable.of(odds) : odds, session.streams);
  }
}
