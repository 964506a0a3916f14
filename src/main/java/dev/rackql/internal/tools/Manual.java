package dev.rackql.internal.tools;

import dev.rackql.internal.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Writes the man page and the shell completion from the commands themselves. The build runs it. */
public final class Manual {
  private Manual() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    CommandLine rackql = Cli.commandLine();
    Files.writeString(folder.resolve("completion"), AutoComplete.bash("rackql", rackql));
    Files.writeString(folder.resolve("rackql.1"), manPage(rackql));
  }

  /** The root, and every command below it. */
  public static Stream<CommandSpec> commands(CommandLine root) {
    return Stream.concat(
        Stream.of(root.getCommandSpec()),
        root.getSubcommands().values().stream().flatMap(Manual::commands));
  }

  private static String manPage(CommandLine rackql) {
    var page =
        new StringBuilder(
            """
            .TH RACKQL 1
            .SH NAME
            rackql \\- a word table that you can query
            .SH SYNOPSIS
            .B rackql
            COMMAND [OPTIONS]
            .SH DESCRIPTION
            """);
    describe(page, rackql.getCommandSpec());
    page.append(".SH COMMANDS\n");
    commands(rackql)
        .skip(1)
        .forEach(
            command -> {
              page.append(".SS ").append(command.qualifiedName()).append('\n');
              describe(page, command);
            });
    return page
        + """
        .SH ENVIRONMENT
        RACKQL_DB names the database, RACKQL_OPTS holds options for the JVM, and NO_COLOR turns colour off.
        RACKQL_RESIDENT is how many idle seconds the background process for quick answers stays (600), or 0 for none.
        JAVA_HOME picks the JVM.
        .SH FILES
        The usual database is rackql/rackql.mv.db in $XDG_DATA_HOME or ~/.local/share. It holds the words, your games and your cards.
        .SH EXIT STATUS
        0 for done, 1 if check found an invalid word, 2 for bad input, and 3 for any other failure.
        .SH SEE ALSO
        The manual, in share/doc/rackql.
        """;
  }

  private static void describe(StringBuilder page, CommandSpec command) {
    page.append(roff(command.usageMessage().description()));
    command
        .positionalParameters()
        .forEach(
            argument ->
                page.append(".TP\n.B ")
                    .append(argument.paramLabel())
                    .append('\n')
                    .append(roff(argument.description())));
    command.options().stream()
        .filter(option -> !option.hidden() && !option.inherited())
        .forEach(
            option ->
                page.append(".TP\n.B ")
                    .append(
                        roff(
                            String.join(", ", option.names()),
                            option.typeInfo().isBoolean() ? "" : option.paramLabel()))
                    .append(roff(option.description())));
    page.append(".PP\n.nf\n");
    Stream.of(command.usageMessage().footer())
        .filter(line -> line.startsWith(" "))
        .forEach(example -> page.append(roff(example)));
    page.append(".fi\n");
  }

  private static String roff(String... words) {
    return "\\&"
        + String.join(" ", words)
            .stripTrailing()
            .replace("\\", "\\e")
            .replace("-", "\\-")
            .replace("'", "\\(aq")
        + "\n";
  }
}
