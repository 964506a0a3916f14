package dev.rackql.internal.cli.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Prompter;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.output.Ansi;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.words.JudgeRequest;
import java.time.Duration;
import java.util.List;

/** The word judge of a club: it asks for one play after another, and leaves none on the screen. */
record TerminalJudge(Session session) {
  private static final Duration SHOWN_FOR = Duration.ofSeconds(10);

  /** The reply at the end of the input. Any word that could end it might also be challenged. */
  static final String END = "\0";

  void run(Prompter ask) {
    Streams streams = session.streams;
    boolean isScreen = streams.inIsTerminal() && streams.outIsTerminal();
    String line = "";
    while (!line.equals(END)) {
      if (line.isBlank()) {
        line = askForPlay(ask, isScreen);
      } else {
        show(line);
        // Whatever is typed over a verdict is the next play.
        line = isScreen ? ask.within(SHOWN_FOR, "").orElse("") : ask.apply("Words: ");
        streams.print(isScreen ? Ansi.CLEAR_ALL : "");
      }
    }
  }

  private String askForPlay(Prompter ask, boolean isScreen) {
    session.streams.print(
        "%sWord judge for %s. Type every challenged word, then press Enter. Ctrl-C ends.\n"
            .formatted(isScreen ? Ansi.CLEAR_ALL : "", session.scope().read(Finder::name)));
    return ask.apply("Words: ");
  }

  private void show(String line) {
    try {
      print(session.scope().read(new JudgeRequest(List.of(line))::judge));
    } catch (BadInputException e) {
      session.streams.print(Cells.oneLine(e.getMessage()) + "\n");
    }
  }

  void print(JudgeRequest.Verdict verdict) {
    String text =
        session.streams.colour()
            ? Ansi.styled(verdict.isAcceptable() ? "1;32" : "1;31", verdict.text())
            : verdict.text();
    session.streams.print(
        "%s\nWords: %s\nLexicon: %s\n".formatted(text, verdict.words(), verdict.lexicon()));
  }
}
