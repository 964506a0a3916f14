package dev.rackql.internal.cli;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.words.CheckedWord;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Judge and score words. Exits with 1 if any is invalid.",
    footer = {"  rackql check qi za ok", "  rackql check mangle --rack eobmagl"})
final class CheckCommand extends Action {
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

  CheckCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    String typed =
        words.equals(List.of("-"))
            ? session.streams.standardInput(Limits.LIST_BYTES).text()
            : String.join(" ", words);
    List<String> each =
        Pattern.compile("[\\h\\v,]+").splitAsStream(typed).filter(word -> !word.isEmpty()).toList();
    if (each.isEmpty()) {
      throw new BadInputException("There is no word to check.");
    }
    List<CheckedWord> verdicts =
        session
            .scope()
            .read(
                finder ->
                    each.stream().map(word -> CheckedWord.of(finder.table(), word, rack)).toList());
    output.print(CheckedWord.rows(verdicts), session.streams);
    return verdicts.stream().allMatch(CheckedWord::valid) ? Cli.DONE : Cli.INVALID_WORD;
  }
}
