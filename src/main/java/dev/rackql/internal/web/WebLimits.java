package dev.rackql.internal.web;

import java.time.Duration;

/** What one request may ask of the server. docs/web.md states each of these. */
final class WebLimits {
  static final int REQUEST_BYTES = 1 << 20;
  static final int RESPONSE_BYTES = 64 << 20;
  static final int ROWS = 300_000;
  static final int SHOWN_ROWS = 10_000;
  static final Duration QUERY_TIME = Duration.ofSeconds(15);
  static final Duration ANALYSIS_TIME = Duration.ofSeconds(60);

  private WebLimits() {}
}
