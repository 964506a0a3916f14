package dev.rackql.internal.disk;

import dev.rackql.internal.FailureException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Symbolic links that lead nowhere, as to a drive that is unplugged. */
public final class Links {
  private Links() {}

  /** Behind such a link a file only seems to be missing, and a new one would replace the link. */
  public static void refuseDangling(Path path) {
    for (Path part = path; part != null && !Files.exists(part); part = part.getParent()) {
      if (Files.isSymbolicLink(part)) {
        throw new FailureException(
            "%s is a link to %s, which is not there. Plug its drive in, or remove the link."
                .formatted(part, target(part)));
      }
    }
  }

  private static Path target(Path link) {
    try {
      return Files.readSymbolicLink(link);
    } catch (IOException e) {
      throw FailureException.of("Cannot read the link " + link, e);
    }
  }
}
