package dev.rackql.internal.output;

/** A terminal's styles. */
public final class Ansi {
  private Ansi() {}

  static String bold(String text) {
    return styled("1", text);
  }

  public static String styled(String codes, String text) {
    return "\u001b[" + codes + "m" + text + "\u001b[0m";
  }
}
