package dev.rackql.internal.cli.core;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.query.FindOption;
import dev.rackql.internal.query.Search;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** Adds the options of a search to the command that it is mixed into. */
@Command
public final class FilterOptions {
  private final List<FindOption> offered;
  private final Map<FindOption, OptionSpec> specs = new HashMap<>();

  public FilterOptions(List<FindOption> offered) {
    this.offered = offered;
  }

  @Spec(Spec.Target.MIXEE)
  void addTo(CommandSpec command) {
    for (FindOption option : offered) {
      var spec = OptionSpec.builder("--" + option.field()).description(option.help());
      if (!option.label().isEmpty()) {
        spec.paramLabel(option.label()).type(List.class).auxiliaryTypes(String.class);
      }
      specs.put(option, spec.build());
      command.addOption(specs.get(option));
    }
  }

  public Search search() {
    return Search.of(offered, option -> requireNonNull(specs.get(option)).stringValues());
  }

  /** The search with a rack, whose parts are joined again if the shell has split it at spaces. */
  public Search search(List<String> rack) {
    return search().withRack(rack.isEmpty() ? null : String.join(" ", rack));
  }
}
