package dev.rackql.internal.engine.board;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;

/** The time that each player has for all of their turns, and what it costs to take longer. */
public record Clock(Duration allowed) {
  /** A player who goes this far over loses the game. */
  public static final Duration MOST_OVERTIME = Duration.ofMinutes(10);

  private static final int POINTS_A_MINUTE = 10;
  private static final BigDecimal MINUTE = BigDecimal.valueOf(60_000);

  /** Both players together play about this many tiles in a round. */
  private static final int TILES_A_ROUND = 8;

  /** The computer saves time for so many more turns than it expects. */
  private static final int SPARE_TURNS = 3;

  public static Clock parse(String minutes) {
    String number = minutes.strip().replace(',', '.');
    if (!number.matches("\\d{1,3}(\\.\\d{1,2})?|\\.\\d{1,2}")
        || new BigDecimal(number).signum() == 0) {
      throw BadInputException.of(
          "{clock} takes the minutes for each side, from 0.01 to 999, not %s.", quote(minutes));
    }
    return new Clock(Duration.ofMillis(new BigDecimal(number).multiply(MINUTE).longValue()));
  }

  /** What {@link #parse} reads. */
  public String minutes() {
    return BigDecimal.valueOf(allowed.toMillis()).divide(MINUTE).toPlainString();
  }

  /** The points that a player loses who ends with this much time left, which may be below zero. */
  public static int penalty(Duration left) {
    long minutesBegun = -Math.floorDiv(left.toMillis(), MINUTE.longValue());
    return POINTS_A_MINUTE * (int) Math.max(0, Math.min(MOST_OVERTIME.toMinutes(), minutesBegun));
  }

  /** How much of the time that is left a player can spend on this turn. */
  public static Duration share(Duration left, Position position) {
    int tilesToCome = position.unseen().size() + position.rack().size();
    return left.dividedBy(tilesToCome / TILES_A_ROUND + (long) SPARE_TURNS);
  }

  /** Writes time that is left as a clock shows it: 24:05, or -0:30 in overtime. */
  public static String face(Duration left) {
    long seconds = Math.abs(Math.floorDiv(left.toMillis(), 1000));
    return String.format(
        Locale.ROOT, "%s%d:%02d", left.isNegative() ? "-" : "", seconds / 60, seconds % 60);
  }
}
