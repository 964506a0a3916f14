package dev.rackql.internal.cli.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.cli.core.Action;
import dev.rackql.internal.cli.core.ExitCode;
import dev.rackql.internal.cli.core.OutputOptions;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.cli.term.Terminals;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.CheckRequest;
import dev.rackql.internal.words.JudgeRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {"Judge and score words.", "Exits with 1 if any is invalid."},
    footer = {
      "  rackql check qi za ok",
      "  rackql check mangle --rack eobmagl",
      "  rackql check --judge quine qis"
    })
public final class CheckCommand extends Action {
  @Parameters(
      paramLabel = "WORD",
      arity = "0..*",
      description = "The words. A - reads them from standard input.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--rack",
      paramLabel = "R",
      description = "Also name the tiles that this rack lacks.")
  @Nullable String rack;

  @Option(
      names = "--judge",
      description =
          "Give one verdict on all the words, as for a challenge. With none, keep asking.")
  boolean judge;

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public boolean suitsResident(Streams streams) {
    return output.printsText() && !words.isEmpty();
  }

  @Override
  public void run(Session session) {
    if (judge && rack != null) {
      throw new BadInputException("Give --judge or --rack, not both.");
    }
    if (judge && words.isEmpty()) {
      Terminals.withPrompt(session.streams, TerminalJudge.END, new TerminalJudge(session)::run);
      return;
    }
    String typed =
        words.equals(List.of("-"))
            ? session.streams.read("-", Limits.LIST_BYTES)
            : String.join(" ", words);
    List<String> each = CheckRequest.wordsIn(typed).toList();
    if (judge) {
      judge(each, session);
    } else {
      check(each, session);
    }
  }

  private void judge(List<String> play, Session session) {
    JudgeRequest.Verdict verdict = session.scope().read(new JudgeRequest(play)::judge);
    if (output.formatName().isPresent() || output.toFile() || output.columns != null) {
      output.print(verdict.rows(), session.streams);
    } else {
      new TerminalJudge(session).print(verdict);
    }
    session.exitCode = verdict.isAcceptable() ? ExitCode.DONE : ExitCode.INVALID_WORD;
  }

  private void check(List<String> each, Session session) {
    Rows checked = session.scope().read(new CheckRequest(each, rack)::answer);
    output.print(checked, session.streams);
    if (checked.column("score", Integer.class).contains(null)) {
      session.exitCode = ExitCode.BAD_INPUT;
    } else if (checked.column("valid", Boolean.class).contains(false)) {
      session.exitCode = ExitCode.INVALID_WORD;
    }
  }
}
