package dev.rackql.internal.study.model;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Reads and writes times in ISO 8601, and relates them to the user's time zone. */
public final class Times {
  private static final DateTimeFormatter TYPED =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .appendPattern("[XXX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(java.time.format.ResolverStyle.STRICT);

  /**
   * Two clocks may differ by up to this much, through travel or a wrong zone, and still be trusted.
   */
  public static final Duration CLOCK_SLACK = Duration.ofDays(1);

  private Times() {}

  public static OffsetDateTime now(ZoneId zone) {
    return OffsetDateTime.now(zone).truncatedTo(ChronoUnit.MILLIS);
  }

  /**
   * Reads a typed time. One with an offset keeps it, as the local time of wherever the user was.
   * One in UTC, or with no offset, is put into the given zone. A date alone means the start of that
   * day of study.
   */
  public static OffsetDateTime parse(String typed, ZoneId zone, IntSupplier dayStarts) {
    OffsetDateTime time;
    try {
      TemporalAccessor parts = TYPED.parse(typed.strip().replaceFirst(" +", "T"));
      LocalTime hour =
          Optional.ofNullable(parts.query(TemporalQueries.localTime()))
              .orElseGet(() -> LocalTime.of(dayStarts.getAsInt(), 0));
      ZoneOffset offset = parts.query(TemporalQueries.offset());
      var stated = LocalDate.from(parts).atTime(hour).atZone(offset == null ? zone : offset);
      time =
          (ZoneOffset.UTC.equals(offset) ? stated.withZoneSameInstant(zone) : stated)
              .toOffsetDateTime();
    } catch (DateTimeException e) {
      throw BadInputException.of(
          "%s is no time. Write one as 2026-03-01T19:30, with an offset if you like.",
          quote(typed));
    }
    if (!isPossible(time.toEpochSecond())) {
      throw BadInputException.of("%s is not in the years from 1970 to 2999.", quote(typed));
    }
    return time.truncatedTo(ChronoUnit.MILLIS);
  }

  /** The time in epoch milliseconds. */
  public static long millis(OffsetDateTime time) {
    return 1000 * time.toEpochSecond() + time.getNano() / 1_000_000;
  }

  public static boolean isPossible(long epochSecond) {
    return epochSecond >= 0 && epochSecond < 32_503_680_000L;
  }

  public static String text(OffsetDateTime time) {
    return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.truncatedTo(ChronoUnit.SECONDS));
  }

  /**
   * The zone that a time was taken in, as far as it can be known: this computer's, if that had the
   * same offset then. Only a zone tells when summer time begins.
   */
  public static ZoneId zoneOf(OffsetDateTime time) {
    ZoneId own = ZoneId.systemDefault();
    return own.getRules().getOffset(time.toInstant()).equals(time.getOffset())
        ? own
        : time.getOffset();
  }

  /** The time as a clock will show it in the zone that the user is in now. */
  public static OffsetDateTime local(OffsetDateTime time, OffsetDateTime now) {
    return time.atZoneSameInstant(zoneOf(now)).toOffsetDateTime();
  }

  /**
   * The latest time that a real answer can have, in epoch milliseconds. It also uses the system's
   * clock, since a report may be asked for as of an earlier day.
   */
  public static long horizon(OffsetDateTime now) {
    return Math.max(millis(now), System.currentTimeMillis()) + CLOCK_SLACK.toMillis();
  }
}
