package dev.rackql.internal.engine.board;

/** What ends a game once the bag is empty, and what the tiles that are left count for. */
public enum EndRule {
  /** A player who goes out gains twice the value of the other's rack. */
  DOUBLE,
  /**
   * A player who goes out gains the value of the other's rack, and the other loses it. This is
   * Wordfeud's rule, under which an exchange does not count among the scoreless turns that end a
   * game.
   */
  TRANSFER,
  /** Each player has one more turn, and the tiles that are left count for nothing. */
  LAST_TURNS;

  /** How many turns follow the one that empties the bag, under {@link #LAST_TURNS}. */
  public static final int TURNS = 2;

  /** Whether going out ends the game, and the tiles that are left cost points. */
  public boolean countsRacks() {
    return this != LAST_TURNS;
  }

  /** What a player who goes out gains, if the other's tiles have this face value. */
  public int bonus(int faceValue) {
    return switch (this) {
      case DOUBLE -> 2 * faceValue;
      case TRANSFER -> faceValue;
      case LAST_TURNS -> 0;
    };
  }

  /** What a player loses for being left with tiles of this face value. */
  public int penalty(int faceValue, boolean otherIsOut) {
    return this == LAST_TURNS || (this == DOUBLE && otherIsOut) ? 0 : faceValue;
  }

  /** What going out adds to the spread: the bonus and the other's penalty together. */
  public int swing(int faceValue) {
    return bonus(faceValue) + penalty(faceValue, true);
  }
}
