package dev.rackql.internal.input;

import dev.rackql.internal.BadInputException;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Overrides for the guesses that reading any file of rows makes. Null leaves the guess to be made.
 *
 * @param part the file in a zip, the sheet in a workbook, or the list in JSON
 * @param skipLines how many lines of title come first
 */
public record Hints(
    @Nullable Charset encoding,
    @Nullable String part,
    @Nullable Character separator,
    @Nullable Integer skipLines,
    @Nullable Boolean header,
    @Nullable Character decimalMark) {
  public static final Hints NONE = new Hints(null, null, null, null, null, null);

  /** Takes the separator as a user types it, which may be the word tab or space. */
  public static Hints of(
      @Nullable Charset encoding,
      @Nullable String part,
      @Nullable String separator,
      @Nullable Integer skipLines,
      @Nullable Boolean header,
      @Nullable Character decimalMark) {
    if (decimalMark != null && ".,".indexOf(decimalMark) < 0) {
      throw BadInputException.of("{decimal-mark} is a point or a comma.");
    }
    return new Hints(
        encoding,
        part,
        separator == null ? null : character(separator),
        skipLines,
        header,
        decimalMark);
  }

  private static char character(String typed) {
    String text = Map.of("tab", "\t", "\\t", "\t", "space", " ").getOrDefault(typed, typed);
    if (!text.matches("[^\"\r\n]")) {
      throw BadInputException.of("{separator} is one character, tab or space.");
    }
    return text.charAt(0);
  }

  public Hints withSeparator(char other) {
    return new Hints(encoding, part, other, skipLines, header, decimalMark);
  }
}
