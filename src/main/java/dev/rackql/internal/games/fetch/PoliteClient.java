package dev.rackql.internal.games.fetch;

import static java.util.function.Predicate.not;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Counts;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.input.Download;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Asks a site one thing at a time, and waits whenever the site says that it is asked too often. */
record PoliteClient(Caller caller) {
  private static final int TOO_MANY_REQUESTS = 429;
  private static final int MOST_WAITS = 5;
  private static final int MOST_BYTES = 16 << 20;

  /** If a site does not say how long to wait, the waits double from this one. */
  private static final Duration FIRST_WAIT = Duration.ofSeconds(2);

  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
  private static final long NAP_MILLIS = 50;

  /** The user has stopped the work. */
  static final class StoppedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Throws if the answer says that the fault is the site's. */
  static Download.Answer inOrder(String site, Download.Answer answer) {
    if (answer.status() >= 500) {
      throw FailureException.saying(
          "%s is out of order: it answered %s. Try again later.", site, answer.status());
    }
    return answer;
  }

  /** Returns any answer but a request to wait. */
  Download.Answer ask(String site, String url, @Nullable String json) {
    for (int waits = 0; ; waits++) {
      pause(Duration.ZERO);
      Download.Answer answer = Download.ask(url, json, MOST_BYTES);
      if (answer.status() != TOO_MANY_REQUESTS) {
        return answer;
      }
      Duration wait =
          answer
              .headers()
              .firstValue("Retry-After")
              .flatMap(PoliteClient::wait)
              .orElse(FIRST_WAIT.multipliedBy(1L << waits));
      String seconds = Counts.of(wait.plusMillis(999).toSeconds(), "second");
      if (waits == MOST_WAITS) {
        throw FailureException.saying("%s still has too many requests. Try again later.", site);
      }
      if (wait.compareTo(LONGEST_WAIT) > 0) {
        throw FailureException.saying(
            "%s has had too many requests, and asks for a pause of %s.", site, seconds);
      }
      caller.update("Waiting " + seconds + ", as " + site + " asks", 0, 0);
      pause(wait);
    }
  }

  /** The header holds a number of seconds, or a date. */
  private static Optional<Duration> wait(String header) {
    if (header.strip().matches("\\d{1,12}")) {
      return Optional.of(Duration.ofSeconds(Long.parseLong(header.strip())));
    }
    try {
      var until = ZonedDateTime.parse(header.strip(), DateTimeFormatter.RFC_1123_DATE_TIME);
      return Optional.of(Duration.between(Instant.now(), until.toInstant()))
          .filter(not(Duration::isNegative));
    } catch (DateTimeParseException neither) {
      return Optional.empty();
    }
  }

  private void pause(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    while (!caller.isStopped() && System.nanoTime() - end < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(NAP_MILLIS));
    }
    if (caller.isStopped()) {
      throw new StoppedException();
    }
  }
}
