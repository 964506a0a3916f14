package dev.rackql.internal.cli;

import dev.rackql.internal.query.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a rack is used, and the order of the words. */
final class SearchOptions {
  @Option(
      names = "--anagram",
      order = 10,
      description = "Only words that use every tile of the rack.")
  boolean anagram;

  @Option(
      names = "--bonus",
      order = 11,
      description = "Add the bonus to words that take a full rack of seven.")
  boolean bonus;

  @Option(
      names = "--through",
      paramLabel = "PATTERN",
      order = 12,
      description = "Match a pattern whose fixed letters are on the board already.")
  @Nullable String through;

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      order = 50,
      description = "score (the default), word, length, probability or alphagram.")
  String sort = "score";

  @Option(names = "--reverse", order = 51, description = "Reverse the order.")
  boolean reverse;

  Search search(FilterOptions filters, @Nullable String rack) {
    return filters
        .search()
        .withRack(rack)
        .withThrough(through)
        .withOption("sort", sort)
        .with(Search.Flag.ANAGRAM, anagram)
        .with(Search.Flag.BONUS, bonus)
        .with(Search.Flag.REVERSE, reverse);
  }
}
