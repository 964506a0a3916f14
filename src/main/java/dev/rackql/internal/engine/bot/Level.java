package dev.rackql.internal.engine.bot;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import java.util.Locale;

/**
 * How well the computer plays. As in Maven, Brian Sheppard's Scrabble program, a weaker level
 * throws moves away at random, and plays the best of the rest.
 *
 * @param number from 1 to 10, or less for the players that only self-play has
 */
public record Level(int number) {
  public static final Level GREEDY = new Level(0);
  public static final Level POSITIONAL = new Level(-1);
  public static final Level STATIC = new Level(9);
  public static final Level CHAMPION = new Level(10);
  private static final double WEAKEST_SHARE = 0.08;

  public static Level parse(String typed) {
    return switch (typed.strip().toLowerCase(Locale.ROOT)) {
      case "greedy" -> GREEDY;
      case "static" -> STATIC;
      case "positional" -> POSITIONAL;
      case "champion" -> CHAMPION;
      default -> {
        if (!typed.strip().matches("[1-9]|10")) {
          throw BadInputException.of(
              "There is no player %s. Choose greedy, static, positional, champion, or a level from"
                  + " 1 to 10.",
              quote(typed));
        }
        yield new Level(Integer.parseInt(typed.strip()));
      }
    };
  }

  /** Whether it knows only some of the words, where challenges are allowed. */
  public boolean isAmateur() {
    return number >= 1 && number < STATIC.number;
  }

  /** How far it has come toward knowing every word, from above 0 to 1. */
  double learning() {
    return (double) number / STATIC.number;
  }

  /** The share of the moves that it considers. Each level has 1.37 times that of the one below. */
  double share() {
    return Math.pow(WEAKEST_SHARE, Math.max(0, STATIC.number - number) / (STATIC.number - 1.0));
  }

  @Override
  public String toString() {
    return equals(GREEDY) ? "greedy" : equals(POSITIONAL) ? "positional" : String.valueOf(number);
  }
}
