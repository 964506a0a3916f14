package dev.rackql.internal.cli;

import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Adds an option for each {@link Filter} to the command that it is mixed into. */
final class FilterOptions {
  @Option(
      names = "--lax",
      order = 41,
      description = "Widen --probability over words that are equally likely.")
  boolean lax;

  private final List<OptionSpec> options = new ArrayList<>();

  @Spec(Spec.Target.MIXEE)
  void addTo(CommandSpec command) {
    for (Filter filter : Filter.values()) {
      options.add(
          OptionSpec.builder("--" + filter.option())
              .paramLabel(filter.label())
              .type(List.class)
              .auxiliaryTypes(String.class)
              .description(filter.help())
              .order(40)
              .build());
    }

    options.forEach(command::addOption);
  }

  Search search() {
    Search search = Search.ALL.with(Search.Flag.LAX, lax);
    for (OptionSpec option : options) {
      for (String argument : option.stringValues()) {
        search = search.withOption(option.longestName().substring(2), argument);
      }
    }
    return search;
  }
}
