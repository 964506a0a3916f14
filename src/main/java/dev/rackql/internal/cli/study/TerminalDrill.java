package dev.rackql.internal.cli.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.cli.term.BoardPicture;
import dev.rackql.internal.cli.term.ExplanationText;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.output.Cells;
import dev.rackql.internal.study.Drill;
import dev.rackql.internal.study.Prompt;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The conversation about one card of the kind position: show the board, take a move, and say why.
 */
record TerminalDrill(Drill drill, Streams streams) {
  private static final String HOW =
      "Type the best move (8H WORD across, H8 WORD down, exchange QV or pass), or hint.\n";

  void show(Prompt prompt, String counts) {
    Position position = drill.puzzle().position();
    streams.print(
        "\n%s  %s\n%sScore: you %s, your opponent %s\n%sRack: %s\n%s"
            .formatted(
                Cells.oneLine(drill.introduction(prompt.seen())),
                counts,
                BoardPicture.board(position.board(), position.board(), streams.colour()),
                position.score(),
                position.opponentScore(),
                BoardPicture.unseen(position),
                BoardPicture.rack(position.rack(), streams.colour()),
                HOW));
    drill.prepare();
  }

  /**
   * Returns nothing if the player leaves the card.
   *
   * @param runIfCommand runs a line that is a command of the quiz, and tells whether it was one
   */
  Optional<Drill.Result> ask(
      UnaryOperator<String> ask,
      Predicate<String> runIfCommand,
      BooleanSupplier hasLeft,
      Runnable onHint) {
    Position position = drill.puzzle().position();
    List<String> hints = drill.puzzle().hints();
    int taken = 0;
    while (!hasLeft.getAsBoolean()) {
      String line = ask.apply("> ").strip();
      try {
        if (line.matches("(?i)[/:.]?hint")) {
          onHint.run();
          say(
              taken < hints.size()
                  ? hints.get(taken++)
                  : "There are no more hints. Enter shows the answer.");
        } else if (line.isEmpty()) {
          return Optional.of(drill.answer(null, taken));
        } else if (!runIfCommand.test(line)) {
          Limits.within(Limits.TYPED_CHARS, line);
          return Optional.of(
              drill.answer(MoveText.parse(position.board(), position.rack(), line), taken));
        }
      } catch (BadInputException slip) {
        say(String.valueOf(slip.getMessage()));
      }
    }
    return Optional.empty();
  }

  void explain(Drill.Result result) {
    say(result.remark());
    Explanation why = result.verdict().explanation();
    Move worse = result.verdict().compared();
    Move best = drill.puzzle().best();
    streams.print(
        ExplanationText.of(
            result.label(),
            scored(worse, why.cause() == Cause.PHONY ? 0 : worse.score()),
            scored(best, best.score()),
            why));
    drill.definition().ifPresent(this::say);
  }

  private ExplanationText.Scored scored(Move move, int score) {
    return new ExplanationText.Scored(MoveText.of(drill.puzzle().position().board(), move), score);
  }

  private void say(String line) {
    streams.print(ExplanationText.wrapped(Cells.oneLine(line)));
  }
}
