package dev.rackql.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Privacy;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.disk.UserFolders;
import dev.rackql.internal.store.DatabaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The secret that lets a browser or a script at the user's own data, since every user of the
 * machine can reach the port. It travels in a header, as a browser sends a cookie to every port of
 * a host.
 *
 * @param file where it is kept, which only its owner can read
 */
public record ServerKey(String text, Path file) {
  private static final String SCHEME = "Bearer ";
  private static final int BYTES = 24;

  /** The request needs the key, and lacks it. */
  public static final class MissingException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Beside the database, or in the user's data folder if the database is not theirs to write. */
  public static ServerKey of(DatabaseFiles database) {
    Path beside = database.beside(".key");
    boolean isOurs =
        Files.exists(beside)
            ? Files.isWritable(beside)
            : Files.isWritable(beside.resolveSibling("."));
    Path file = isOurs ? beside : UserFolders.ofProcess().data().resolve("server.key");
    try {
      if (!isUsable(file)) {
        renew(file);
      }
      return new ServerKey(read(file), file);
    } catch (IOException e) {
      throw FailureException.of("Cannot keep the server's key in " + file, e);
    }
  }

  /** A key that others could read is not secret, and they may even have chosen it. */
  private static boolean isUsable(Path file) throws IOException {
    return Replacement.exists(file)
        && Privacy.isPrivate(file)
        && read(file).matches("[0-9a-f]{" + 2 * BYTES + "}");
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).strip();
  }

  private static void renew(Path file) throws IOException {
    byte[] random = new byte[BYTES];
    new SecureRandom().nextBytes(random);
    Privacy.createFolders(requireNonNull(file.getParent()));
    Path part = Privacy.createFile(Path.of(file + "." + Disk.uniqueEnding()));
    try {
      Files.writeString(part, HexFormat.of().formatHex(random) + "\n");
      Disk.sync(part);
      Replacement.put(part, file);
    } finally {
      Disk.discard(part);
    }
  }

  public boolean isIn(@Nullable String authorization) {
    return authorization != null
        && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
        && MessageDigest.isEqual(
            text.getBytes(UTF_8), authorization.substring(SCHEME.length()).strip().getBytes(UTF_8));
  }

  /** The error for a request that lacks the key. */
  public String refusal(boolean isPage) {
    return "This needs the server's key, which is in %s.".formatted(file)
        + (isPage ? "" : " Send it in the header 'Authorization: Bearer KEY'.");
  }

  /** The advice for a page that was opened without the key. */
  public String advice() {
    return "This page was opened without its key, so it cannot show your games and cards, or run SQL. Open the address that rackql showed when it started, or add ?key= and the key to this one. The key is in %s."
        .formatted(file);
  }

  @Override
  public String toString() {
    return "the key in " + file;
  }
}
