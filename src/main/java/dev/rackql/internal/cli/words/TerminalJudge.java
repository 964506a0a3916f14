package dev.rackql.internal.cli.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.term.Prompter;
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

  private static final String PROMPT = "Words: ";

  void run(Prompter ask) {
    String line = askAfresh(ask, "");
    while (!line.equals(END)) {
      line = !line.isBlank() && judge(line) && isScreen() ? askOverVerdict(ask) : ask.apply(PROMPT);
    }
    clear();
  }

  private boolean isScreen() {
    return session.streams.inIsTerminal() && session.streams.outIsTerminal();
  }

  private void clear() {
    session.streams.print(isScreen() ? Ansi.CLEAR_ALL : "");
  }

  private String askAfresh(Prompter ask, String begun) {
    clear();
    session.streams.print(
        "Word judge for %s. Type every challenged word, then press Enter. Ctrl-C ends.\n"
            .formatted(session.scope().read(Finder::name)));
    return ask.ask(PROMPT, begun, null).text();
  }

  /**
   * The next play may be begun while a verdict shows. To drop a part of it could make it
   * acceptable.
   */
  private String askOverVerdict(Prompter ask) {
    Prompter.Reply reply = ask.ask("\nNext play: ", "", SHOWN_FOR);
    if (!reply.isEntered() || reply.text().isBlank()) {
      return askAfresh(ask, reply.text());
    }
    clear();
    return reply.text();
  }

  /** Returns whether the line got a verdict. */
  private boolean judge(String line) {
    try {
      print(session.scope().read(new JudgeRequest(List.of(line))::judge));
      return true;
    } catch (BadInputException e) {
      session.streams.print(Cells.oneLine(e.getMessage()) + "\n");
      return false;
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
