package dev.rackql.internal.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Tells whether a client has closed its connection. Jetty finds out only when it answers. */
final class DisconnectWatch {
  private static final long LOOK_EVERY_NANOS = 100_000_000;

  private final SocketChannel socket;
  private final AtomicLong lastLook = new AtomicLong(System.nanoTime());
  private volatile boolean gone;

  DisconnectWatch(Context request) {
    socket =
        (SocketChannel)
            ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .getTransport();
  }

  /** Cheap enough for a search to ask at each step, on any thread. */
  boolean hasHappened() {
    long last = lastLook.get();
    long now = System.nanoTime();
    if (!gone && now - last > LOOK_EVERY_NANOS && lastLook.compareAndSet(last, now)) {
      gone = isAtEnd();
    }
    return gone;
  }

  /**
   * A closed socket is ready to be read and has no bytes. This reads none, as they would be the
   * client's next request.
   */
  private boolean isAtEnd() {
    try (Selector selector = Selector.open()) {
      socket.register(selector, SelectionKey.OP_READ);
      return selector.selectNow() > 0 && socket.socket().getInputStream().available() == 0;
    } catch (IOException closed) {
      return true;
    }
  }
}
