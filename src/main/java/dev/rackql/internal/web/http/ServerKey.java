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
 * a host. Any thread may use it.
 */
public final class ServerKey {
  private static final String SCHEME = "Bearer ";
  private static final int BYTES = 24;

  private final Path file;
  private String lastRead = "";

  /** The request needs the key, and lacks it. */
  public static final class MissingException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private ServerKey(Path file) {
    this.file = file;
    if (text().isEmpty()) {
      change();
    }
  }

  /** Beside the database, or in the user's data folder if the database is not theirs to write. */
  public static ServerKey of(DatabaseFiles database) {
    Path beside = database.beside(".key");
    boolean isOurs =
        Files.exists(beside)
            ? Files.isWritable(beside)
            : Files.isWritable(beside.resolveSibling("."));
    return new ServerKey(isOurs ? beside : UserFolders.ofProcess().data().resolve("server.key"));
  }

  /** Where it is kept, which only its owner can read. */
  public Path file() {
    return file;
  }

  /**
   * Reads the file each time, so that a change reaches every server of this database. A key that
   * others could read is ignored, as it is not secret and they may even have chosen it.
   */
  public synchronized String text() {
    try {
      if (Replacement.exists(file) && Privacy.isPrivate(file)) {
        String text = new String(Files.readAllBytes(file), UTF_8).strip();
        lastRead = text.matches("[0-9a-f]{" + 2 * BYTES + "}") ? text : lastRead;
      }
      return lastRead;
    } catch (IOException e) {
      throw FailureException.of("Cannot read the server's key in " + file, e);
    }
  }

  /** Replaces the key with a new one, and returns that. */
  public synchronized String change() {
    byte[] random = new byte[BYTES];
    new SecureRandom().nextBytes(random);
    String text = HexFormat.of().formatHex(random);
    Path part = Path.of(file + "." + Disk.uniqueEnding());
    try {
      Privacy.createFolders(requireNonNull(file.getParent()));
      Files.writeString(Privacy.createFile(part), text + "\n");
      Disk.sync(part);
      Replacement.put(part, file);
    } catch (IOException e) {
      throw FailureException.of("Cannot keep the server's key in " + file, e);
    } finally {
      Disk.discard(part);
    }
    lastRead = text;
    return text;
  }

  boolean isIn(@Nullable String authorization) {
    return authorization != null
        && authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
        && MessageDigest.isEqual(
            text().getBytes(UTF_8),
            authorization.substring(SCHEME.length()).strip().getBytes(UTF_8));
  }

  /** The error for a request from this machine that lacks the key. */
  public String refusal(boolean isPage) {
    return "This needs the server's key, which is in %s.".formatted(file)
        + (isPage ? "" : " Send it in the header 'Authorization: Bearer KEY'.");
  }

  /** The advice for a page that was opened without the key. */
  public String advice() {
    return "This page was opened without its key, or with one that has since been changed, so it cannot show your games and cards, or run SQL. Open the address that rackql showed when it started or when you changed the key, or add ?key= and the key to this one. The key is in %s."
        .formatted(file);
  }
}
