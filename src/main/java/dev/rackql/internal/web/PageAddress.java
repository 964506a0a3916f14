package dev.rackql.internal.web;

import dev.rackql.internal.web.http.ServerKey;
import dev.rackql.internal.web.http.Ticket;
import java.time.Instant;

/** Where a browser on this machine finds the page. */
public record PageAddress(int port, ServerKey key) {
  public String withKey() {
    return page() + "?key=" + key.text();
  }

  /** An address that other users may see. It leads only this user's browser to the key. */
  public String withTicket() {
    return page() + "?ticket=" + Ticket.issue(key, Instant.now());
  }

  private String page() {
    return "http://127.0.0.1:" + port + "/";
  }
}
