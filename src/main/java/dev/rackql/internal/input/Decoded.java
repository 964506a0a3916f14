package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.rackql.internal.BadInputException;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** The text of an input. It is decoded again each time that it is read, to save memory. */
public record Decoded(Input input, Charset encoding) {
  static final Charset WESTERN = Charset.forName("windows-1252");
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern JSON =
      Pattern.compile(
          "\\s*(?:(?://|```).*\\s*){0,9}(?:\\[\\s*(?:[\\[{\"']|](?!\\h*\\p{L}))|\\{\\s*[\"'}])");
  private static final Pattern MARKUP =
      Pattern.compile("(?i)\\s*(?:<[!?]|<html|<head|<body|<h1|<div|\\{\\\\rtf)");

  /** Uses the given encoding, or else the detected one, and refuses bytes that are not text. */
  public static Decoded of(Input input, @Nullable Charset given) {
    try {
      var decoded = new Decoded(input, given != null ? given : detect(input));
      decoded.checkIsText();
      return decoded;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Detects Unicode. Any other text is taken to be in Windows-1252, because the detector's choice
   * among code pages is unreliable for short files: it often takes German for Cyrillic or Greek.
   */
  private static Charset detect(Input input) throws IOException {
    String name = "" + UniversalDetector.detectCharset(new ByteArrayInputStream(input.bytes()));
    return name.startsWith("UTF-") ? Charset.forName(name) : isUtf8(input) ? UTF_8 : WESTERN;
  }

  /** The detector overlooks UTF-8 that has only a few letters beyond ASCII. */
  private static boolean isUtf8(Input input) throws IOException {
    try (Reader strict = strictReader(input, UTF_8)) {
      strict.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  private static Reader strictReader(Input input, Charset encoding) {
    return new InputStreamReader(new ByteArrayInputStream(input.bytes()), encoding.newDecoder());
  }

  private void checkIsText() throws IOException {
    if (input.startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
      throw new BadInputException(
          input.name() + " is an old or protected Office file. Save it as xlsx or CSV.");
    }
    String start = start();
    if (start.startsWith("SQLite format 3\0")) {
      throw new BadInputException(input.name() + " is a SQLite database. Save its table as CSV.");
    }
    if (start.startsWith("%PDF-")
        || start.chars().filter(Decoded::isBinary).count() > start.length() / 50) {
      throw binary();
    }
    char[] buffer = new char[1 << 14];
    try (Reader strict = strictReader(input, encoding)) {
      for (int read = strict.read(buffer); read >= 0; read = strict.read(buffer)) {
        if (new String(buffer, 0, read).indexOf(0) >= 0) {
          throw binary();
        }
      }
    } catch (CharacterCodingException e) {
      throw BadInputException.of(
          "%s is not valid %s: it is damaged, or in another encoding.[ Name that with {encoding}.]",
          input.name(), encoding);
    }
  }

  /** Text may hold Ctrl-Z, which ends old DOS files, and the escape of a terminal's colours. */
  private static boolean isBinary(int c) {
    return c < ' ' && !Character.isWhitespace(c) && c != 0x1a && c != 0x1b;
  }

  private BadInputException binary() {
    return BadInputException.of(
        "%s is a binary file, not text.[ If it is UTF-16, set {encoding} to UTF-16LE.]",
        input.name());
  }

  public String text() {
    return new String(input.bytes(), encoding).replace(BYTE_ORDER_MARK, "");
  }

  /** The first few thousand characters. */
  public String start() {
    byte[] bytes = input.bytes();
    return new String(bytes, 0, Math.min(bytes.length, 1 << 15), encoding)
        .replace(BYTE_ORDER_MARK, "");
  }

  /** The text from its start, without a byte-order mark. */
  public BufferedReader reader() {
    var text =
        new BufferedReader(
            new InputStreamReader(new ByteArrayInputStream(input.bytes()), encoding));
    try {
      text.mark(1);
      if (text.read() != BYTE_ORDER_MARK.charAt(0)) {
        text.reset();
      }
      return text;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean looksLikeJson() {
    return JSON.matcher(start()).lookingAt();
  }

  /** Refuses a web page or the like. The error says what was wanted, such as "a word list". */
  public void refuseMarkup(String wanted) {
    if (MARKUP.matcher(start()).lookingAt()) {
      throw BadInputException.of(
          "%s is a web page or a formatted document, not %s.", input.name(), wanted);
    }
  }
}
