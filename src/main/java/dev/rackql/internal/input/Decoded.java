package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of some bytes, and the encoding that they are in. */
public final class Decoded {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int SAMPLE = 8192;
  private static final Pattern JSON = Pattern.compile("\\s*(?:\\[\\s*[\\[\\]{\"']|\\{\\s*[\"'}])");
  private static final Pattern MARKUP =
      Pattern.compile("(?i)\\s*(?:<[!?]|<html|<head|<body|<h1|<div|\\{\\\\rtf)");

  private final Charset encoding;
  private final byte[] bytes;

  /** Another, where the bytes had to be mended first. */
  private final Charset encodingOfBytes;

  private Decoded(Charset encoding, byte[] bytes, Charset encodingOfBytes) {
    this.encoding = encoding;
    this.bytes = bytes;
    this.encodingOfBytes = encodingOfBytes;
  }

  /** Refuses a document, which is not the thing that is wanted, such as "a word list". */
  public static Decoded ofPlain(Input input, @Nullable Charset given, String wanted) {
    if (input.startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
      throw new BadInputException(
          input.name() + " is an old or protected Office file. Save it as xlsx or CSV.");
    }
    Decoded decoded = of(input, given);
    if (MARKUP.matcher(decoded.start()).lookingAt()) {
      throw BadInputException.of(
          "%s is a web page or a formatted document, not %s.", input.name(), wanted);
    }
    return decoded;
  }

  /** Decodes in the given encoding, or else by a byte-order mark, or else by what fits. */
  public static Decoded of(Input input, @Nullable Charset given) {
    Charset stated = given != null ? given : declared(input);
    Charset encoding = requireNonNullElse(stated, UTF_8);
    boolean isValid = isValid(input, encoding);
    if (!isValid && stated != null) {
      throw new BadInputException(
          input.name() + " is not valid " + stated + ": it is damaged, or in another encoding.");
    }
    Decoded decoded = isValid ? new Decoded(encoding, input.bytes(), encoding) : mixed(input);
    if (decoded.isBinary()) {
      throw new BadInputException(input.name() + " is a binary file, not text.");
    }
    return decoded;
  }

  public Charset encoding() {
    return encoding;
  }

  public String text() {
    return new String(bytes, encodingOfBytes).replace("\uFEFF", "");
  }

  /** The first few thousand characters. */
  public String start() {
    return new String(bytes, 0, Math.min(bytes.length, 4 * SAMPLE), encodingOfBytes)
        .replace("\uFEFF", "");
  }

  /** The same as {@link #text}, for one that is too large to hold twice. */
  public Reader reader() {
    return new FilterReader(
        new InputStreamReader(new ByteArrayInputStream(bytes), encodingOfBytes)) {
      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        int kept = 0;
        for (int i = offset; i < offset + read; i++) {
          if (into[i] != '\uFEFF') {
            into[offset + kept++] = into[i];
          }
        }
        return read <= 0 ? read : kept > 0 ? kept : read(into, offset, length);
      }
    };
  }

  public boolean looksLikeJson() {
    return JSON.matcher(start()).lookingAt();
  }

  /** False only if it has no double quote. */
  public boolean hasQuotes() {
    return has('"');
  }

  private boolean has(int sought) {
    for (byte each : bytes) {
      if (each == sought) {
        return true;
      }
    }
    return false;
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

  private static boolean isValid(Input input, Charset encoding) {
    try (var in =
        new InputStreamReader(new ByteArrayInputStream(input.bytes()), encoding.newDecoder())) {
      in.transferTo(Writer.nullWriter());
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** Windows-1252, except for lines that are valid UTF-8: lists get pasted together from both. */
  private static Decoded mixed(Input input) {
    byte[] bytes = input.bytes();
    var mended = new ByteArrayOutputStream(bytes.length + bytes.length / 8);
    int start = 0;
    for (int end = 1; end <= bytes.length; end++) {
      if (end == bytes.length || bytes[end - 1] == '\n') {
        String line = new String(bytes, start, end - start, UTF_8);
        boolean isUtf8 = line.indexOf('\uFFFD') < 0;
        mended.writeBytes(
            (isUtf8 ? line : new String(bytes, start, end - start, WINDOWS_1252)).getBytes(UTF_8));
        start = end;
      }
    }
    return new Decoded(WINDOWS_1252, mended.toByteArray(), UTF_8);
  }

  private boolean isBinary() {
    String text = start();
    int sampled = Math.min(text.length(), SAMPLE);
    // Ctrl-Z ends old DOS files, and an escape starts a terminal's colours.
    long controls =
        text.chars()
            .limit(sampled)
            .filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1a && c != 0x1b)
            .count();
    boolean hasNul = has(0) && text().indexOf(0) >= 0;
    return controls > sampled / 50 || hasNul || text.startsWith("%PDF-");
  }
}
