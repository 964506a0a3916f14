package dev.rackql.internal.output;

import dev.rackql.internal.output.StudyWriter.Answer;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Estimates how much room the words of one section of a sheet need, in em. The browser then makes
 * as many columns as fit on the paper.
 */
final class SheetWidths {
  /** The usual widths of a bold capital and of a hook, and the gaps around a word. */
  private static final double CAPITAL = 0.76;

  private static final double HOOK = 0.45;
  private static final double GAPS = 0.8;
  private static final double BLANKS_BOX = 2.2;

  /** Two such columns fit on A4 or Letter. */
  private static final double WITH_DEFINITIONS = 24;

  /** This share of the words stand in line. The longer front hooks of the rest push them aside. */
  private static final double ALIGNED = 0.75;

  /** This share of the words have room for their hooks on one line. */
  private static final double UNWRAPPED = 0.96;

  private SheetWidths() {}

  /** The variables of the style sheet. */
  static String of(List<Answer> words, boolean hasAlphagrams) {
    double front = HOOK * width(words, ALIGNED, word -> word.frontHooks().length());
    double longest = CAPITAL * width(words, 1, word -> word.dotted().length());
    double line =
        width(
            words,
            UNWRAPPED,
            word ->
                Math.max(front, HOOK * word.frontHooks().length())
                    + CAPITAL * (word.word() + word.mark()).length()
                    + HOOK * (word.backHooks() + word.order()).length());
    double alphagram =
        width(
            words,
            1,
            word -> CAPITAL * word.word().length() + (word.blanks().isEmpty() ? 0 : BLANKS_BOX));
    double question = hasAlphagrams ? alphagram + GAPS : 0;
    boolean isDefined = words.stream().anyMatch(word -> !word.definition().isEmpty());
    double column = question + Math.max(line, front + longest) + GAPS;
    return String.format(
        Locale.ROOT,
        "--front: %.1fem; --question: %.1fem; --column: %.1fem",
        front,
        question,
        isDefined ? Math.max(column, WITH_DEFINITIONS) : column);
  }

  /** The width that is enough for this share of the words. */
  private static double width(List<Answer> words, double share, ToDoubleFunction<Answer> of) {
    double[] widths = words.stream().mapToDouble(of).sorted().toArray();
    return widths[(int) (share * (widths.length - 1))];
  }
}
