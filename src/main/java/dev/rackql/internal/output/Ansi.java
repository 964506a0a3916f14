package dev.rackql.internal.output;

/** A terminal's styles. */
final class Ansi {
  private Ansi() {}

  static String bold(String text) {
    return styled("1", text);
  }

  static String styled(String codes, String text) {
    return "\u001b[" + codes + "m" + text + "\u001b[0m";
  }
}
