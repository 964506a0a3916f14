package dev.rackql.internal.web.http;

import java.time.Duration;

/** What one request may ask of the server. docs/web-api.md states each of these. */
public final class WebLimits {
  public static final int REQUEST_BYTES = 1 << 20;
  public static final int RESPONSE_BYTES = 64 << 20;
  public static final int ROWS = 300_000;
  public static final int SHOWN_ROWS = 10_000;
  public static final Duration QUERY_TIME = Duration.ofSeconds(15);
  public static final Duration ANALYSIS_TIME = Duration.ofSeconds(60);

  private WebLimits() {}
}
