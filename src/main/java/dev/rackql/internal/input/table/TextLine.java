package dev.rackql.internal.input.table;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of text, and its number counting from 1. */
public record TextLine(int number, String text) {
  private static final Pattern COMMENT = Pattern.compile("#(?![,;\t])|//|```|[-=*_~|: ]{3,}$");

  public static Stream<TextLine> all(Decoded text) {
    int[] number = {0};
    return text.reader()
        .lines()
        .map(
            line -> {
              if (line.length() > Limits.LINE_CHARS) {
                throw BadInputException.of(
                    "%s, line %s is longer than the limit of %s characters.",
                    text.input().name(), number[0] + 1, Limits.LINE_CHARS);
              }
              return new TextLine(++number[0], line);
            });
  }

  boolean isBlank() {
    return Row.trim(text).isEmpty();
  }

  /** Whether a word list would have it as a comment or as a rule between sections. */
  boolean isComment() {
    String line = Row.trim(text);
    return !line.isEmpty()
        && !Character.isLetter(line.charAt(0))
        && COMMENT.matcher(line).lookingAt();
  }

  public boolean hasContent() {
    return !isBlank() && !isComment();
  }

  /** Enough of the line to guess its form from. */
  public TextLine start() {
    return new TextLine(number, text.substring(0, Math.min(text.length(), 5000)));
  }
}
