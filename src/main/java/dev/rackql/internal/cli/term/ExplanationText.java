package dev.rackql.internal.cli.term;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.games.review.Explanation;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sets a move beside the best one, and says why it is worse. */
public final class ExplanationText {
  /** Lines are broken at spaces, so that they fit a narrow terminal. */
  private static final Pattern LINE = Pattern.compile("(.{1,76})(?: |$)");

  public record Scored(String move, int score) {}

  private ExplanationText() {}

  /** {@code label} says what the worse move is. */
  public static String of(String label, Scored played, Scored best, Explanation why) {
    String row =
        "  %-"
            + (label.length() + 1)
            + "s %-"
            + Math.max(played.move.length(), best.move.length())
            + "s  %5s  %s";
    return Stream.concat(
            Stream.of(
                row.formatted("", "move", "score", "leave"),
                row.formatted(label, played.move, played.score, why.played().leave()),
                row.formatted("best", best.move, best.score, why.best().leave())),
            Stream.concat(Stream.of(why.why()), why.details().stream())
                .map(ExplanationText::wrapped))
        .map(line -> line.stripTrailing() + "\n")
        .collect(joining());
  }

  public static String wrapped(String text) {
    return LINE.matcher(text).replaceAll("  $1\n");
  }
}
