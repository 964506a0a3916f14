package dev.rackql.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** The files that ship inside the jar. */
public final class Resources {
  private Resources() {}

  public static Optional<byte[]> bytes(String path) {
    try (InputStream in = Resources.class.getResourceAsStream("/dev/rackql/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw FailureException.of("Cannot read the bundled " + path, e);
    }
  }

  public static String text(String path) {
    return new String(bytes(path).orElseThrow(), UTF_8);
  }
}
