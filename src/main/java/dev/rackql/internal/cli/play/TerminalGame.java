package dev.rackql.internal.cli.play;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.cli.term.BoardPicture;
import dev.rackql.internal.cli.term.Prompter;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.games.play.Announcements;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.SoleFile;
import dev.rackql.internal.rows.Rows;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Plays a game in the terminal: it shows the board, reads a move, and lets the computer reply. */
record TerminalGame(Match match, SoleFile file, Streams streams) {
  private static final String HELP =
      """
        8H WORD       play across from row 8, column H; H8 WORD plays down.
                      Spell the whole word. A blank stands in where you lack a letter,
                      or where you put a small letter among capitals: 8H WOrD.
        exchange QV   put tiles back
        pass, hint, undo, resign, board, quit
      """;

  private static final String CHALLENGE_HELP =
      "  challenge     doubt the last play. Any other move accepts it\n";

  void run(Prompter ask) {
    help();
    advance();
    while (!match.isOver()) {
      String line = think(ask);
      if (line.matches("(?i)quit|exit|q")) {
        streams.print("Saved. To go on: rackql play " + argument() + "\n");
        return;
      }
      try {
        obey(line);
      } catch (BadInputException e) {
        streams.print(Cells.oneLine(e.getMessage()) + "\n");
      }
    }
    streams.print(match.result() + "\n");
  }

  /** Asks for a line while the person's clock runs, which it does only then. */
  private String think(Prompter ask) {
    Duration left = match.timeLeft(Match.PERSON).orElse(null);
    if (left == null) {
      return ask.apply("Your move: ").strip();
    }
    Duration toForfeit = left.plus(Clock.MOST_OVERTIME);
    long begun = System.nanoTime();
    Optional<String> line = ask.within(toForfeit, "Your move (" + Clock.face(left) + "): ");
    match.spend(line.isEmpty() ? toForfeit : Duration.ofNanos(System.nanoTime() - begun));
    save();
    return line.filter(typed -> !match.isOver()).orElse("board").strip();
  }

  private void obey(String line) {
    switch (line.toLowerCase(Locale.ROOT)) {
      case "help", "?", "" -> help();
      case "board" -> show();
      case "hint" -> hint();
      case "undo" -> change(match::undo);
      case "resign" -> change(match::resign);
      case "challenge" -> change(match::challenge);
      default -> change(() -> match.play(match.read(line)));
    }
  }

  private void help() {
    streams.print(HELP + (match.setup().challenge() == ChallengeRule.VOID ? "" : CHALLENGE_HELP));
  }

  private void hint() {
    Rows moves = match.hint().select(List.of("square", "word", "score", "leave", "value", "win"));
    save();
    Format.TABLE.write(moves, streams.out(), streams.colour());
  }

  /** Returns the file's name, quoted for a shell if it needs to be. */
  private String argument() {
    String name = file.path().toString();
    return name.matches("[\\w./:\\\\-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
  }

  private void change(Runnable change) {
    change.run();
    advance();
  }

  private void advance() {
    save();
    if (match.isComputersTurn()) {
      match.playComputer();
      save();
    }
    show();
  }

  private void save() {
    file.save(GcgWriter.write(match.record()));
  }

  private void show() {
    Position view = match.view();
    List<Match.Turn> turns = match.turns();
    var text =
        new StringBuilder("\n")
            .append(
                BoardPicture.board(
                    turns.isEmpty() ? view.board() : turns.get(turns.size() - 1).before(),
                    view.board(),
                    streams.colour()))
            .append('\n');
    match
        .recentTurns()
        .forEach(
            turn ->
                text.append(
                    String.format(
                        Locale.ROOT,
                        "%-7s %-22s %+4d\n",
                        turn.seat() == Match.PERSON ? "You" : "rackql",
                        turn.move(),
                        turn.score())));
    match.verdicts().forEach(verdict -> text.append(verdict).append('\n'));
    text.append("Score: you ")
        .append(match.score(Match.PERSON))
        .append(", rackql ")
        .append(match.score(Match.COMPUTER))
        .append('\n');
    match
        .timeLeft(Match.PERSON)
        .ifPresent(
            own ->
                text.append(
                    "Time: you %s, rackql %s\n"
                        .formatted(
                            Clock.face(own),
                            Clock.face(match.timeLeft(Match.COMPUTER).orElseThrow()))));
    streams.print(
        match.isOver()
            ? text.toString()
            : text
                + BoardPicture.unseen(view)
                + "\nRack: "
                + BoardPicture.rack(view.rack(), streams.colour())
                + "\n"
                + Announcements.stage(match).map(stage -> stage + "\n").orElse(""));
  }
}
