package dev.rackql.internal.output;

/** A terminal's styles. */
public final class Ansi {
  /** Clears the screen, and what has scrolled off it. */
  public static final String CLEAR_ALL = "\u001b[H\u001b[2J\u001b[3J";

  private Ansi() {}

  static String bold(String text) {
    return styled("1", text);
  }

  public static String styled(String codes, String text) {
    return "\u001b[" + codes + "m" + text + "\u001b[0m";
  }
}
