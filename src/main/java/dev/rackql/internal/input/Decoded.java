package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Text, and the encoding that its bytes were in. */
public record Decoded(String text, Charset encoding) {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int SAMPLE = 8192;

  /** Decodes in the given encoding, or else by a byte-order mark, or else by what fits. */
  public static Decoded of(Input input, @Nullable Charset given) {
    Charset encoding = given != null ? given : declared(input);
    String text = strictly(input, encoding != null ? encoding : UTF_8);
    if (text == null && encoding != null) {
      throw new BadInputException(
          input.name() + " is not valid " + encoding + ": it is damaged, or in another encoding.");
    }
    Decoded decoded =
        text != null
            ? new Decoded(text.replace("\uFEFF", ""), requireNonNullElse(encoding, UTF_8))
            : mixed(input);
    if (decoded.isBinary()) {
      throw new BadInputException(input.name() + " is a binary file, not text.");
    }
    return decoded;
  }

  private static @Nullable Charset declared(Input input) {
    if (input.startsWith(0xff, 0xfe, 0, 0)) {
      return Charset.forName("UTF-32LE");
    }
    if (input.startsWith(0xff, 0xfe)) {
      return UTF_16LE;
    }
    if (input.startsWith(0xfe, 0xff)) {
      return UTF_16BE;
    }
    // UTF-16 without a mark: in a Latin script, most high bytes are zero.
    byte[] bytes = input.bytes();
    int pairs = Math.min(bytes.length, SAMPLE) / 2;
    int[] zeros = new int[2];
    for (int i = 0; i < 2 * pairs; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.min(zeros[0], zeros[1]) > pairs / 20 || Math.max(zeros[0], zeros[1]) <= pairs / 2) {
      return null;
    }
    return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
  }

  private static @Nullable String strictly(Input input, Charset encoding) {
    try {
      return encoding.newDecoder().decode(ByteBuffer.wrap(input.bytes())).toString();
    } catch (CharacterCodingException e) {
      return null;
    }
  }

  /** Windows-1252, except for lines that are valid UTF-8: lists get pasted together from both. */
  private static Decoded mixed(Input input) {
    byte[] bytes = input.bytes();
    var text = new StringBuilder(bytes.length);
    int start = 0;
    for (int end = 1; end <= bytes.length; end++) {
      if (end == bytes.length || bytes[end - 1] == '\n') {
        String line = new String(bytes, start, end - start, UTF_8);
        text.append(
            line.indexOf('\uFFFD') < 0
                ? line
                : new String(bytes, start, end - start, WINDOWS_1252));
        start = end;
      }
    }
    return new Decoded(text.toString().replace("\uFEFF", ""), WINDOWS_1252);
  }

  private boolean isBinary() {
    int sampled = Math.min(text.length(), SAMPLE);
    // Ctrl-Z ends old DOS files, and an escape starts a terminal's colours.
    long controls =
        text.chars()
            .limit(sampled)
            .filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1a && c != 0x1b)
            .count();
    return controls > sampled / 50 || text.indexOf(0) >= 0 || text.startsWith("%PDF-");
  }
}
