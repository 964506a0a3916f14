package dev.rackql.internal.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.cli.games.GamesCommand;
import dev.rackql.internal.cli.games.ReplayCommand;
import dev.rackql.internal.cli.lexicon.LexiconCommand;
import dev.rackql.internal.cli.play.AnalyzeCommand;
import dev.rackql.internal.cli.play.MovesCommand;
import dev.rackql.internal.cli.play.PlayCommand;
import dev.rackql.internal.cli.play.SelfPlayCommand;
import dev.rackql.internal.cli.sql.SqlCommand;
import dev.rackql.internal.cli.study.StudyCommand;
import dev.rackql.internal.cli.words.CheckCommand;
import dev.rackql.internal.cli.words.ExportCommand;
import dev.rackql.internal.cli.words.FindCommand;
import dev.rackql.internal.cli.words.OddsCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The one list of commands, by what people come for. */
final class Commands {
  private record Named(String name, Class<?> type) {}

  private record Group(String heading, List<Named> commands) {}

  private static final List<Group> GROUPS =
      List.of(
          new Group(
              "Find words",
              List.of(
                  new Named("find", FindCommand.class),
                  new Named("check", CheckCommand.class),
                  new Named("odds", OddsCommand.class),
                  new Named("export", ExportCommand.class),
                  new Named("lexicon", LexiconCommand.class))),
          new Group(
              "Play",
              List.of(
                  new Named("play", PlayCommand.class),
                  new Named("moves", MovesCommand.class),
                  new Named("analyze", AnalyzeCommand.class),
                  new Named("selfplay", SelfPlayCommand.class))),
          new Group(
              "Review and study",
              List.of(
                  new Named("games", GamesCommand.class),
                  new Named("replay", ReplayCommand.class),
                  new Named("study", StudyCommand.class))),
          new Group(
              "All of it",
              List.of(
                  new Named("sql", SqlCommand.class),
                  new Named("serve", ServeCommand.class),
                  new Named("data", DataCommand.class))));

  private Commands() {}

  /** Reading a command's annotations takes time, so if one is named, only that is added. */
  static void addTo(CommandLine root, String firstWord) {
    List<Named> all = GROUPS.stream().flatMap(group -> group.commands.stream()).toList();
    List<Named> named = all.stream().filter(command -> command.name.equals(firstWord)).toList();
    (named.isEmpty() ? all : named).forEach(each -> root.addSubcommand(each.name, each.type));
  }

  /** The first help, which is to fit a terminal of 80 by 24. */
  static String overview(CommandLine root) {
    var text = new StringBuilder("Usage: rackql COMMAND [OPTIONS]\n");
    text.append(summary(root.getCommandSpec())).append('\n');
    for (Group group : GROUPS) {
      text.append(group.heading).append(":\n");
      for (Named command : group.commands) {
        CommandSpec spec = requireNonNull(root.getSubcommands().get(command.name)).getCommandSpec();
        text.append("  %-10s%s\n".formatted(command.name, summary(spec)));
      }
    }
    return text
        + root.getCommandSpec().options().stream()
            .map(Commands::synopsis)
            .collect(joining(", ", "Options: ", "\n"))
        + "Try 'rackql find eobmagl'. 'rackql COMMAND --help' has options and examples.\n";
  }

  private static String summary(CommandSpec command) {
    return command.usageMessage().description()[0];
  }

  private static String synopsis(OptionSpec option) {
    return String.join("/", option.names())
        + (option.typeInfo().isBoolean() ? "" : " " + option.paramLabel());
  }
}
