package dev.rackql.internal.games.review;

import dev.rackql.internal.Choices;

/** The main reason why a turn lost something. The first that applies counts. */
public enum Cause {
  /** The play formed a word that the lexicon lacks, or was challenged off. */
  PHONY,
  /** The player challenged an acceptable play, or let a phony stand. */
  CHALLENGE,
  /** The best play needs an uncommon word that the player has not shown they know. */
  WORD,
  /** The player knows the words of a play that scores more, and missed it. */
  SPOT,
  /** The best move keeps better tiles. */
  LEAVE,
  /** The best move leaves a better board. */
  BOARD,
  /** The bag was empty. */
  ENDGAME;

  public static Cause parse(String typed) {
    return Choices.parse(Cause.class, "cause", typed);
  }
}
