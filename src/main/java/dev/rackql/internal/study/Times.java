package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import java.time.DateTimeException;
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

/** Times as users write them and read them: in ISO 8601, and by their own day. */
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

  private Times() {}

  public static OffsetDateTime now(ZoneId zone) {
    return OffsetDateTime.now(zone).truncatedTo(ChronoUnit.MILLIS);
  }

  /**
   * A time with an offset is local to wherever that was. One in UTC tells no place, so it is taken
   * into the zone, as is one with no offset.
   */
  public static OffsetDateTime parse(String typed, ZoneId zone) {
    OffsetDateTime time;
    try {
      TemporalAccessor parts = TYPED.parse(typed.strip().replaceFirst(" +", "T"));
      LocalTime hour = requireNonNullElse(parts.query(TemporalQueries.localTime()), LocalTime.MIN);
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

  static boolean isPossible(long epochSecond) {
    return epochSecond >= 0 && epochSecond < 32_503_680_000L;
  }

  public static String text(OffsetDateTime time) {
    return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.truncatedTo(ChronoUnit.SECONDS));
  }

  /** As the clock reads where it is now. */
  static OffsetDateTime local(OffsetDateTime time, OffsetDateTime now) {
    return time.withOffsetSameInstant(now.getOffset());
  }

  /** Each has its own local day. Travel or a clock set back may reverse them, which counts as 0. */
  static int daysBetween(OffsetDateTime earlier, OffsetDateTime later) {
    return (int) Math.max(0, later.toLocalDate().toEpochDay() - earlier.toLocalDate().toEpochDay());
  }
}
