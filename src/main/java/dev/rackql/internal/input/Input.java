package dev.rackql.internal.input;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.disk.Replacement;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The bytes of a file, a download or standard input, and the name to call them by. */
public final class Input {
  private final String name;
  private final byte[] bytes;

  public Input(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** A word list from a path or an http(s) URL. */
  public static Input list(String place) {
    return isUrl(place)
        ? Download.fetch(place, Download.TIMEOUT)
        : file(path(place), Limits.LIST_BYTES);
  }

  static boolean isUrl(String place) {
    return place.matches("(?is)https?://.*");
  }

  public static Path path(String typed) {
    try {
      return typed.startsWith("file:/") ? Path.of(URI.create(typed)) : Path.of(typed);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(BadInputException.quote(typed) + " is no file name.", e);
    }
  }

  public static Input file(Path path, int limit) {
    Path file = WorkingFolder.locate(path);
    if (Replacement.exists(file) && Files.isDirectory(file)) {
      throw new BadInputException(path + " is a folder. Name a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > limit) {
        throw tooLarge(path.toString(), limit);
      }
      // A pipe reports a size of 0, so its bytes are counted as they arrive.
      return Files.size(file) > 0
          ? new Input(path.toString(), Files.readAllBytes(file))
          : stream(path.toString(), in, limit);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot read " + path + ": " + FailureException.reason(e) + ".", e);
    }
  }

  public static Input stream(String name, InputStream in, int limit) throws IOException {
    // The chunks are counted before they are joined, so a refusal needs little more memory than
    // the limit.
    List<byte[]> chunks = new ArrayList<>();
    int size = 0;
    for (byte[] chunk = in.readNBytes(1 << 18); chunk.length > 0; chunk = in.readNBytes(1 << 18)) {
      size += chunk.length;
      if (size > limit) {
        throw tooLarge(name, limit);
      }
      chunks.add(chunk);
    }
    var joined = ByteBuffer.allocate(size);
    chunks.forEach(joined::put);
    return new Input(name, joined.array());
  }

  public static BadInputException tooLarge(String name, int limit) {
    return new BadInputException(name + " is larger than the limit of " + (limit >> 20) + " MB.");
  }

  public String name() {
    return name;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The whole text, in the encoding that is detected. */
  public String text() {
    return Decoded.of(this, null).text();
  }

  public boolean hasExtension(String... extensions) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(extensions).anyMatch(extension -> lower.endsWith("." + extension));
  }

  public boolean startsWith(int... magic) {
    return bytes.length >= magic.length
        && IntStream.range(0, magic.length).allMatch(i -> (bytes[i] & 0xff) == magic[i]);
  }
}
