package dev.rackql.internal.cli.words;

import dev.rackql.internal.Limits;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.CheckRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {"Judge and score words.", "Exits with 1 if any is invalid."},
    footer = {"  rackql check qi za ok", "  rackql check mangle --rack eobmagl"})
public final class CheckCommand extends Action {
  @Parameters(
      paramLabel = "WORD",
      arity = "1..*",
      description = "The words. A - reads them from standard input.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--rack",
      paramLabel = "R",
      description = "Also name the tiles that this rack lacks.")
  @Nullable String rack;

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    return output.printsText();
  }

  @Override
  public void run(Session session) {
    String typed =
        words.equals(List.of("-"))
            ? session.streams.read("-", Limits.LIST_BYTES)
            : String.join(" ", words);
    List<String> each =
        Pattern.compile("[\\h\\v,]+").splitAsStream(typed).filter(word -> !word.isEmpty()).toList();
    Rows checked = session.scope().read(new CheckRequest(each, rack)::answer);
    output.print(checked, session.streams);
    if (checked.column("score", Integer.class).contains(null)) {
      session.exitCode = ExitCode.BAD_INPUT;
    } else if (checked.column("valid", Boolean.class).contains(false)) {
      session.exitCode = ExitCode.INVALID_WORD;
    }
  }
}
