package dev.rackql.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.LongStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Stands for the key in an address that a browser is started with. On Linux, every user can read a
 * command line, so a ticket is exchanged for the key only within a few minutes, and only over a
 * connection that this user's own program has made.
 */
public final class Ticket {
  private static final int MINUTES = 5;

  /** The columns of Linux's tables of sockets. */
  private static final int OWN_END = 1;

  private static final int FAR_END = 2;
  private static final int USER = 7;
  private static final int INODE = 9;

  private Ticket() {}

  public static String issue(ServerKey key, Instant now) {
    return ofMinute(key, now.getEpochSecond() / 60);
  }

  private static String ofMinute(ServerKey key, long minute) {
    try {
      var mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(key.text().getBytes(UTF_8), mac.getAlgorithm()));
      return HexFormat.of().formatHex(mac.doFinal(("ticket " + minute).getBytes(UTF_8)), 0, 16);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether the request may have the key for this ticket. */
  public static boolean admits(String ticket, ServerKey key, Context request) {
    long now = Instant.now().getEpochSecond() / 60;
    return Guard.isAtLocalhost(request)
        && LongStream.rangeClosed(now - MINUTES, now)
            .mapToObj(minute -> ofMinute(key, minute).getBytes(UTF_8))
            .anyMatch(good -> MessageDigest.isEqual(good, ticket.getBytes(UTF_8)))
        && isFromThisUser(request.req().getRemotePort(), request.req().getLocalPort());
  }

  /**
   * Every socket between these ports must be ours, as another user can borrow a port's number at a
   * second loopback address. One that has been closed has no inode, and no owner to believe.
   */
  private static boolean isFromThisUser(int from, int to) {
    try {
      String user = Files.getAttribute(Path.of("/proc/self"), "unix:uid").toString();
      List<String> lines = new ArrayList<>();
      for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
        lines.addAll(Files.exists(table) ? Files.readAllLines(table) : List.of());
      }
      List<String[]> sockets =
          lines.stream()
              .map(line -> line.strip().split(" +", -1))
              .filter(socket -> socket[OWN_END].endsWith(":%04X".formatted(from)))
              .filter(socket -> socket[FAR_END].endsWith(":%04X".formatted(to)))
              .toList();
      return !sockets.isEmpty()
          && sockets.stream()
              .allMatch(socket -> socket[USER].equals(user) && !socket[INODE].equals("0"));
    } catch (IOException | UnsupportedOperationException cannotTell) {
      return false;
    }
  }
}
