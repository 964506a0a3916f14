package dev.rackql.internal.cli.play;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.cli.term.BoardPicture;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.output.SoleFile;
import dev.rackql.internal.rows.Rows;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Plays a game in the terminal: it shows the board, reads a move, and lets the computer reply. */
record TerminalGame(Match match, SoleFile file, Streams streams) {
  private static final String PROMPT = "Your move: ";
  private static final String HELP =
      """
        8H WORD       play across from row 8, column H; H8 WORD plays down.
                      Spell the whole word. A blank stands in where you lack a letter,
                      or where you put a small letter among capitals: 8H WOrD.
        exchange QV   put tiles back
        pass, hint, undo, resign, board, quit
      """;

  void run(UnaryOperator<String> ask) {
    streams.print(HELP);
    advance();
    while (!match.isOver()) {
      String line = ask.apply(PROMPT).strip();
      try {
        switch (line.toLowerCase(Locale.ROOT)) {
          case "quit", "exit", "q" -> {
            streams.print("Saved. To go on: rackql play " + argument() + "\n");
            return;
          }
          case "help", "?", "" -> streams.print(HELP);
          case "board" -> show();
          case "hint" -> hint();
          case "undo" -> change(match::undo);
          case "resign" -> change(match::resign);
          default -> change(() -> match.play(match.read(line)));
        }
      } catch (BadInputException e) {
        streams.print(Cells.oneLine(e.getMessage()) + "\n");
      }
    }
    streams.print(result() + "\n");
  }

  private void hint() {
    Rows moves = match.hint().select(List.of("square", "word", "score", "leave", "value", "win"));
    save();
    Format.TABLE.write(moves, streams.out(), streams.colour());
  }

  private String result() {
    int own = match.score(Match.PERSON);
    int other = match.score(Match.COMPUTER);
    String winner = own == other ? "A tie" : own > other ? "You win" : "rackql wins";
    return match.isResigned()
        ? "You resigned."
        : winner + ", " + Math.max(own, other) + " to " + Math.min(own, other) + ".";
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
    List<Match.Turn> recent =
        turns.subList(Math.max(0, turns.size() - (match.isOver() ? 3 : 2)), turns.size());
    var text =
        new StringBuilder("\n")
            .append(
                BoardPicture.board(
                    turns.isEmpty() ? view.board() : turns.get(turns.size() - 1).before(),
                    view.board(),
                    streams.colour()))
            .append('\n');
    recent.forEach(
        turn ->
            text.append(
                String.format(
                    Locale.ROOT,
                    "%-7s %-22s %+4d\n",
                    turn.seat() == Match.PERSON ? "You" : "rackql",
                    turn.move(),
                    turn.score())));
    text.append("Score: you ")
        .append(match.score(Match.PERSON))
        .append(", rackql ")
        .append(match.score(Match.COMPUTER))
        .append('\n');
    streams.print(
        match.isOver()
            ? text.toString()
            : text
                + BoardPicture.unseen(view)
                + "\nRack: "
                + BoardPicture.rack(view.rack(), streams.colour())
                + "\n");
  }
}
