package dev.rackql.internal.engine.notation;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What rackql writes in a record's notes, as GCG has no event or pragma for it, and other programs
 * refuse a line that they do not know. Saved games depend on these very words.
 */
public final class Notes {
  /** On a pass. */
  public static final String LOST_TURN = "The turn was lost to a challenge.";

  /** On a bonus or a penalty. */
  public static final String SET_BY_HAND = "The score was set by hand.";

  /** On a play that ends the game, while the other player has not yet answered it. */
  public static final String STILL_OPEN = "This play may still be challenged.";

  /**
   * On a play of Crossplay that leaves the person no rack to record, while the computer has a turn
   * to come.
   */
  public static final String REPLY_TO_COME = "The last turn is still to come.";

  public static final String RESIGNED = "You resigned.";
  public static final String LOST_ON_TIME = "You lost on time.";

  /** These tell how far a game had got, so they do not hold in a later record of it. */
  public static final Set<String> OF_THE_END =
      Set.of(STILL_OPEN, REPLY_TO_COME, RESIGNED, LOST_ON_TIME);

  /** Labels the time that a turn took. */
  static final String TIME = "Time";

  /** Labels the time that has gone since the last turn. A record keeps it among its pragmas. */
  public static final String TIME_SO_FAR = "Time so far";

  private static final Pattern TIMED = Pattern.compile("([A-Za-z ]+): (\\d{1,7})\\.(\\d) s");
  private static final Duration TENTH = Duration.ofMillis(100);

  private Notes() {}

  /** Rounds a time down to what a note can hold. */
  public static Duration recordable(Duration time) {
    return TENTH.multipliedBy(time.dividedBy(TENTH));
  }

  public static BigDecimal seconds(Duration time) {
    return BigDecimal.valueOf(time.dividedBy(TENTH), 1);
  }

  public static String ofTime(String label, Duration time) {
    return label + ": " + seconds(time) + " s";
  }

  /** Reads what {@link #ofTime} wrote with this label. */
  public static Optional<Duration> timeIn(String label, String note) {
    return Optional.of(TIMED.matcher(note))
        .filter(timed -> timed.matches() && timed.group(1).equals(label))
        .map(timed -> TENTH.multipliedBy(Long.parseLong(timed.group(2) + timed.group(3))));
  }
}
