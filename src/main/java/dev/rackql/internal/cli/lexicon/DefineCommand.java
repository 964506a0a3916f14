package dev.rackql.internal.cli.lexicon;

import dev.rackql.internal.Counts;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.FileOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.words.DefineRequest;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "define",
    description = "Give definitions to a lexicon's words that have none.",
    footer = {
      "  rackql lexicon define csw",
      "  rackql lexicon define ods sens.csv",
      "  rackql lexicon define english mine.tsv --replace"
    })
final class DefineCommand extends Action {
  @Parameters(index = "0", paramLabel = "NAME", description = "The lexicon.")
  String name = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE_OR_URL",
      description = "A list with definitions, as for import; else WordNet.")
  @Nullable String source;

  @Option(names = "--replace", description = "Overwrite the definitions that words have.")
  boolean replace;

  @Mixin ListOptions list = new ListOptions();

  @Override
  public void run(Session session) {

    Supplier<Input> input = source == null ? null : FileOptions.opener(source, session);
    DefineRequest.Defined result =
        session.run(new DefineRequest(name, input, list.options(), replace));
    session.streams.note(
        "Defined %s of %s, which leaves %s with no definition."
            .formatted(Counts.of(result.defined(), "word"), name, result.lacking()));
    if (result.kept() > 0) {
      session.streams.note(
          "Kept the definitions that %s had; --replace overwrites them."
              .formatted(Counts.of(result.kept(), "word")));
    }
    if (result.unknownWords() > 0) {
      session.streams.note(
          "Left out %s that %s lacks.".formatted(Counts.of(result.unknownWords(), "word"), name));
    }
    if (source != null) {
      result.report().lines(session.console.wording()).forEach(session.streams::note);
    }
  }
}
