package dev.rackql.internal.cli.study;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.output.Cells;
import dev.rackql.internal.study.Attempt;
import dev.rackql.internal.study.Receipt;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** What the quiz in the terminal says of guesses, answers and grades. */
final class QuizText {
  private QuizText() {}

  static String remark(Attempt.Guess guess) {
    String word = guess.word();
    return switch (guess.verdict()) {
      case RIGHT -> word;
      case NOT_A_WORD -> word + " is not a word.";
      case TYPO -> word + " does not fit this card's tiles, so it is taken for a typo.";
      case REPEATED -> "You have typed " + word + " already.";
      case NOT_TILES -> quote(word) + " cannot be made of tiles, so it is ignored.";
      case NO_END -> "Type the whole word, or say which end: %s- or -%s.".formatted(word, word);
    };
  }

  static String comesBack(Receipt receipt) {
    if (!receipt.grade().isRight() || receipt.days() == 0) {
      return "comes back soon";
    }
    return receipt.days() == 1 ? "due tomorrow" : "due in " + receipt.days() + " days";
  }

  /**
   * A line for each answer, with its hooks. {@code marksNew} leaves room for the mark of a new
   * word.
   */
  static List<String> answers(
      Attempt attempt, TileSet tiles, boolean marksNew, BinaryOperator<String> styled) {
    List<String> lines = new ArrayList<>();
    int front = widest(attempt, Attempt.Shown::frontHooks);
    int back = widest(attempt, Attempt.Shown::backHooks);
    String noMark = marksNew ? " " : "";
    for (Attempt.Shown answer : attempt.answers()) {
      boolean isFound = attempt.found().contains(answer.word());
      String mark = attempt.typed().isEmpty() ? " " : isFound ? "✓" : "✗";
      String line =
          "%s %s %s %s  %s"
              .formatted(
                  styled.apply(isFound ? "32" : "31", mark),
                  " ".repeat(front - answer.frontHooks().length()) + answer.frontHooks(),
                  styled.apply("1", tiles.upper(answer.word())) + (answer.isNew() ? "+" : noMark),
                  answer.backHooks() + " ".repeat(back - answer.backHooks().length()),
                  Cells.oneLine(answer.definition()));
      lines.add(line.stripTrailing());
    }
    return lines.isEmpty() ? List.of("It takes no hook.") : lines;
  }

  private static int widest(Attempt attempt, Function<Attempt.Shown, String> part) {
    return attempt.answers().stream().map(part).mapToInt(String::length).max().orElse(0);
  }
}
