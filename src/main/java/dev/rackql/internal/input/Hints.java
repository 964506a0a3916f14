package dev.rackql.internal.input;

import java.nio.charset.Charset;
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

  public Hints withSeparator(char other) {
    return new Hints(encoding, part, other, skipLines, header, decimalMark);
  }
}
